# yaml-language-server: $schema=../baked/schema/theme.json
# Orbital Conflict's pictures. The hue tells the Aspect; a sigil marks a Leader, a Unique or equipment.
name: Orbital art
base: true
extends: orbital-style

cards:
  # Leaders
  "001": {art: {figure: noble, head: woman, hat: cap, holds: [pistol], effects: [blast], place: deck, sky: stars, sigil: circuit, texture: none, colours: ["#cc3820", "#ffd060"]}} # Admiral Sura Kade
  "002": {art: {figure: trooper, head: bearded, holds: [pavise], effects: [ward], place: deck, sky: planet, sigil: circuit, texture: none, colours: ["#bf9c1a", "#fffbd0"]}} # Warden-General Osei
  "003": {art: {figure: trooper, head: woman, hat: goggles, pose: akimbo, effects: [wings], place: orbit, sky: planet, sigil: orbits, texture: none, colours: ["#0e9cba", "#8affff"]}} # Wing Leader Juno Tal
  "004": {art: {figure: insect, effects: [tentacles], with: egg, place: cavern, sky: nebula, sigil: orbits, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # The Hatchery Queen
  "005": {art: {figure: noble, head: lens, holds: [orb], effects: [ripples], place: deck, sky: nebula, sigil: circuit, texture: none, colours: ["#1c56d4", "#8ae0ff"]}} # Oracle Nine
  "006": {art: {figure: worker, head: skull, hat: goggles, holds: [hook, chip], place: deck, effects: [smoke], sky: stars, sigil: orbits, texture: ash, colours: ["#8c22b4", "#ff7af0"]}} # Salvage Master Crake
  "007": {art: {figure: trooper, head: elder, hat: cap, holds: [rifle], effects: [crosshair], place: city, sky: stars, sigil: circuit, texture: none, colours: ["#cc3820", "#fff080"]}} # Commodore Ivo Brandt
  "008": {art: {figure: rogue, head: woman, hat: goggles, holds: [pistol, pistol], effects: [flames], place: orbit, sky: planet, sigil: circuit, texture: none, colours: ["#b81f38", "#ff8a6a"]}} # Redline Vasquez
  "009": {art: {figure: rogue, head: visor, hat: hood, holds: [rifle], effects: [crosshair], place: gloom, sky: planet, sigil: orbits, texture: none, colours: ["#0e9cba", "#6ec8ff"]}} # Contact Unknown
  "010": {art: {figure: reactor, effects: [tentacles], with: fungus, place: deck, sky: nebula, sigil: orbits, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # The Reclamation Vat
  "011": {art: {figure: lady, head: woman, hat: halo, holds: [flask], effects: [ward], place: deck, sky: nebula, sigil: circuit, texture: none, colours: ["#bf9c1a", "#c8ff3c"]}} # Surgeon-Captain Imre
  "012": {art: {figure: wraith, head: mirror, effects: [bolts], sky: eclipse, place: city, sigil: circuit, texture: none, colours: ["#2446d0", "#ff7af0"]}} # User Not Found

  # Force
  "013": {art: {figure: urchin, head: visor, holds: [pistol], place: deck, sky: stars, sigil: none, texture: none, colours: ["#cc3820", "#ffd060"]}} # Drop Cadet
  "014": {art: {figure: salamander, effects: [flames], place: deck, sky: planet, sigil: none, texture: none, colours: ["#b81f38", "#ff8a6a"]}} # Scorch Lizard
  "015": {art: {figure: brute, head: visor, holds: [hammer], place: deck, sky: planet, sigil: none, texture: none, colours: ["#c4262c", "#ffa040"]}} # Boarding Bruiser
  "016": {art: {figure: trooper, holds: [rifle, fireball], effects: [flames], place: city, sky: nebula, sigil: none, texture: none, colours: ["#cc3820", "#ffd060"]}} # Flamer Corporal
  "017": {art: {figure: mine, place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#b81f38", "#ff8a6a"]}} # Limpet Mine
  "018": {art: {figure: rogue, head: visor, holds: [sword], effects: [slash], place: city, sky: stars, sigil: none, texture: none, colours: ["#c4262c", "#ffa040"]}} # Plasma Fencer
  "019": {art: {figure: trooper, head: man, hat: cap, pose: raise, effects: [ripples], place: deck, sky: stars, sigil: none, texture: none, colours: ["#cc3820", "#ffd060"]}} # Gunnery Sergeant
  "020": {art: {figure: walker, effects: [blast], place: city, sky: planet, sigil: none, texture: none, colours: ["#b81f38", "#ff8a6a"]}} # Siege Walker
  "021": {art: {figure: trooper, head: ogre, holds: [axe], effects: [bolts], place: ruins, sky: planet, sigil: none, texture: none, colours: ["#c4262c", "#ffa040"]}} # Stim Trooper
  "022": {art: {figure: noble, head: visor, holds: [prism], effects: [beam], place: deck, sky: nebula, sigil: none, texture: none, colours: ["#cc3820", "#ffd060"]}} # Beam Officer
  "023": {art: {figure: tank, effects: [blast], place: ruins, sky: nebula, sigil: none, texture: none, colours: ["#b81f38", "#ff8a6a"]}} # Breacher Tank
  "024": {art: {figure: drake, effects: [blast], place: orbit, sky: eclipse, sigil: none, texture: none, colours: ["#c4262c", "#ffa040"]}} # Corona Wyrm
  "025": {art: {figure: cruiser, effects: [blast], place: orbit, sky: stars, sigil: circuit, texture: none, colours: ["#cc3820", "#ffd060"]}} # Dreadnought Last Word
  "026": {art: {figure: missile, effects: [crosshair], place: orbit, sky: planet, sigil: none, texture: none, colours: ["#b81f38", "#ff8a6a"]}} # Missile Lock
  "027": {art: {figure: reactor, effects: [bolts], place: deck, sky: planet, sigil: none, texture: none, colours: ["#c4262c", "#ffa040"]}} # Overcharge
  "028": {art: {figure: missile, count: 3, place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#cc3820", "#ffd060"]}} # Launch Hornets
  "029": {art: {figure: satellite, effects: [beam, flames], place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#b81f38", "#ff8a6a"]}} # Orbital Lance
  "030": {art: {figure: comet, effects: [crosshair], place: city, sky: stars, sigil: none, texture: none, colours: ["#c4262c", "#ffa040"]}} # Rod from Orbit
  "031": {art: {figure: turret, effects: [blast], place: deck, sky: stars, sigil: none, texture: none, colours: ["#cc3820", "#ffd060"]}} # Return Fire
  "032": {art: {figure: station, effects: [blast, smoke], place: orbit, sky: planet, sigil: none, texture: none, colours: ["#b81f38", "#ff8a6a"]}} # Vent the Core
  "033": {art: {figure: rifle, effects: [bolts], place: deck, sky: planet, sigil: circuit, texture: none, colours: ["#c4262c", "#ffa040"]}} # Rail Rifle
  "034": {art: {figure: trooper, head: fire, pose: akimbo, effects: [flames], place: deck, sky: nebula, sigil: circuit, texture: none, colours: ["#cc3820", "#ffd060"]}} # Fusion Harness
  "035": {art: {figure: black-sun, effects: [ward, flames], place: deck, sky: nebula, sigil: circuit, texture: none, colours: ["#b81f38", "#ff8a6a"]}} # The Captive Sun
  "036": {art: {figure: world, effects: [crosshair, blast], sky: stars, sigil: none, texture: none, colours: ["#c4262c", "#ffa040"]}} # Firing Range Moon

  # Bastion
  "037": {art: {figure: drone, effects: [ward], place: deck, sky: stars, sigil: none, texture: none, colours: ["#b98a1c", "#ffd84a"]}} # Shield Drone
  "038": {art: {figure: dish, effects: [ripples], place: peaks, sky: planet, sigil: none, texture: none, colours: ["#bf9c1a", "#fffbd0"]}} # Claim Beacon
  "039": {art: {figure: trooper, holds: [rifle], place: deck, sky: planet, sigil: none, texture: none, colours: ["#c8920e", "#fff080"]}} # Airlock Sentry
  "040": {art: {figure: turret, effects: [crosshair], place: peaks, sky: nebula, sigil: none, texture: none, colours: ["#b98a1c", "#ffd84a"]}} # Overwatch Turret
  "041": {art: {figure: cruiser, effects: [ward], with: starship, place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#bf9c1a", "#fffbd0"]}} # Escort Frigate
  "042": {art: {figure: trooper, holds: [rifle], count: 3, place: city, sky: stars, sigil: none, texture: none, colours: ["#c8920e", "#fff080"]}} # Hardsuit Line
  "043": {art: {figure: bulkhead, place: deck, sky: stars, sigil: none, texture: none, colours: ["#b98a1c", "#ffd84a"]}} # Blast Door
  "044": {art: {figure: worker, head: visor, holds: [orb], effects: [ward], place: deck, sky: planet, sigil: none, texture: none, colours: ["#bf9c1a", "#fffbd0"]}} # Field Projectionist
  "045": {art: {figure: trooper, made: gold, holds: [pavise], effects: [ward], place: ruins, sky: planet, sigil: none, texture: none, colours: ["#c8920e", "#fff080"]}} # Aegis Marine
  "046": {art: {figure: turret, count: 3, effects: [shards], place: city, sky: nebula, sigil: none, texture: none, colours: ["#b98a1c", "#ffd84a"]}} # Flak Bastion
  "047": {art: {figure: worker, hat: goggles, holds: [saw, hammer], with: bulkhead, place: city, sky: nebula, sigil: none, texture: none, colours: ["#bf9c1a", "#fffbd0"]}} # Combat Engineer
  "048": {art: {figure: machine, place: city, sky: stars, sigil: none, texture: none, colours: ["#c8920e", "#fff080"]}} # Citadel Frame
  "049": {art: {figure: station, effects: [ward], place: orbit, sky: stars, sigil: circuit, texture: none, colours: ["#b98a1c", "#ffd84a"]}} # Anchor Station
  "050": {art: {figure: drone, with: bulkhead, effects: [beam], place: gloom, sky: planet, sigil: none, texture: none, colours: ["#bf9c1a", "#fffbd0"]}} # Seal the Section
  "051": {art: {figure: cruiser, count: 3, place: orbit, sky: planet, sigil: none, texture: none, colours: ["#c8920e", "#fff080"]}} # Hold Station
  "052": {art: {figure: starship, effects: [beam, ward], place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#b98a1c", "#ffd84a"]}} # Tractor Clamp
  "053": {art: {figure: trooper, pose: pray, effects: [blast], place: deck, sky: nebula, sigil: none, texture: none, colours: ["#bf9c1a", "#fffbd0"]}} # Brace for Impact
  "054": {art: {figure: dome, effects: [ward, arrows], place: peaks, sky: stars, sigil: none, texture: none, colours: ["#c8920e", "#fff080"]}} # Phalanx Field
  "055": {art: {figure: turret, with: bulkhead, effects: [blast], place: gloom, sky: stars, sigil: none, texture: none, colours: ["#b98a1c", "#ffd84a"]}} # Pop-up Battery
  "056": {art: {figure: pavise, effects: [shards], place: deck, sky: planet, sigil: circuit, texture: none, colours: ["#bf9c1a", "#fffbd0"]}} # Ablative Slab
  "057": {art: {figure: satellite, effects: [bolts, crosshair], place: orbit, sky: planet, sigil: circuit, texture: none, colours: ["#c8920e", "#fff080"]}} # Lightning Rod Rig
  "058": {art: {figure: orrery, effects: [ward], place: deck, sky: nebula, sigil: circuit, texture: none, colours: ["#b98a1c", "#ffd84a"]}} # The Perimeter Engine
  "059": {art: {figure: dome, place: peaks, sky: nebula, sigil: none, texture: none, colours: ["#bf9c1a", "#fffbd0"]}} # Bunker Complex
  "060": {art: {figure: dish, count: 3, effects: [ward], place: orbit, sky: stars, sigil: none, texture: none, colours: ["#c8920e", "#fff080"]}} # Shield Array

  # Motion
  "061": {art: {figure: fighter, place: orbit, sky: stars, sigil: none, texture: none, colours: ["#0aa5a8", "#b8fff4"]}} # Courier Skiff
  "062": {art: {figure: drone, effects: [crosshair], place: peaks, sky: planet, sigil: none, texture: none, colours: ["#148cbc", "#9af0ff"]}} # Spotter Drone
  "063": {art: {figure: trooper, holds: [rifle], effects: [crosshair], place: peaks, sky: planet, sigil: none, texture: none, colours: ["#0e9cba", "#8affff"]}} # Crater Marksman
  "064": {art: {figure: lady, head: visor, holds: [compass], effects: [ripples], place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#0aa5a8", "#b8fff4"]}} # Slingshot Navigator
  "065": {art: {figure: moth, effects: [ripples], place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#148cbc", "#9af0ff"]}} # Void Skimmer
  "066": {art: {figure: starship, effects: [slash], place: orbit, sky: stars, sigil: none, texture: none, colours: ["#0e9cba", "#8affff"]}} # Interceptor
  "067": {art: {figure: worker, head: woman, hat: goggles, pose: reach, with: drone, place: deck, sky: stars, sigil: none, texture: none, colours: ["#0aa5a8", "#b8fff4"]}} # Traffic Controller
  "068": {art: {figure: drone, count: 3, effects: [arrows], place: city, sky: planet, sigil: none, texture: none, colours: ["#148cbc", "#9af0ff"]}} # Strafing Gunship
  "069": {art: {figure: turret, effects: [beam], with: trooper, place: orbit, sky: planet, sigil: none, texture: none, colours: ["#0e9cba", "#8affff"]}} # Railgun Crew
  "070": {art: {figure: trooper, head: woman, holds: [banner], with: fighter, place: peaks, sky: nebula, sigil: none, texture: none, colours: ["#0aa5a8", "#b8fff4"]}} # Flag Runner
  "071": {art: {figure: jellyfish, effects: [bolts, wings], place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#148cbc", "#9af0ff"]}} # Ion Manta
  "072": {art: {figure: tank, effects: [beam, crosshair], place: peaks, sky: stars, sigil: none, texture: none, colours: ["#0e9cba", "#8affff"]}} # Mass Driver
  "073": {art: {figure: starship, effects: [wings, ripples], place: orbit, sky: stars, sigil: orbits, texture: none, colours: ["#0aa5a8", "#b8fff4"]}} # Halcyon, Ace of Nine Moons
  "074": {art: {figure: fighter, effects: [slash], sky: vortex, place: none, sigil: none, texture: none, colours: ["#148cbc", "#9af0ff"]}} # Jink
  "075": {art: {figure: pistol, effects: [blast], place: deck, sky: planet, sigil: none, texture: none, colours: ["#0e9cba", "#8affff"]}} # Quick Draw
  "076": {art: {figure: missile, count: 7, place: city, sky: nebula, sigil: none, texture: none, colours: ["#0aa5a8", "#b8fff4"]}} # Missile Spread
  "077": {art: {figure: starship, count: 3, effects: [flames], place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#148cbc", "#9af0ff"]}} # Full Burn
  "078": {art: {figure: world, with: starship, sky: vortex, place: none, sigil: none, texture: none, colours: ["#0e9cba", "#8affff"]}} # Gravity Shear
  "079": {art: {figure: pod, effects: [smoke], place: orbit, sky: stars, sigil: none, texture: none, colours: ["#0aa5a8", "#b8fff4"]}} # Eject
  "080": {art: {figure: rifle, effects: [crosshair], place: orbit, sky: planet, sigil: none, texture: none, colours: ["#148cbc", "#9af0ff"]}} # Tail Gunner
  "081": {art: {figure: wisp, with: fighter, sky: vortex, place: none, sigil: none, texture: none, colours: ["#0e9cba", "#8affff"]}} # Wake Turbulence
  "082": {art: {figure: boots, made: steel, effects: [flames], place: city, sky: nebula, sigil: orbits, texture: none, colours: ["#0aa5a8", "#b8fff4"]}} # Jump Pack
  "083": {art: {figure: portal, effects: [bolts], place: deck, sky: nebula, sigil: orbits, texture: none, colours: ["#148cbc", "#9af0ff"]}} # The Fold Drive
  "084": {art: {figure: satellite, effects: [ripples], place: orbit, sky: stars, sigil: none, texture: none, colours: ["#0e9cba", "#8affff"]}} # Relay Satellite

  # Growth
  "085": {art: {figure: toad, with: flask, place: deck, sky: stars, sigil: none, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # Vat Pup
  "086": {art: {figure: beetle, place: crystals, sky: planet, sigil: none, texture: spores, colours: ["#4ea314", "#e8ff6a"]}} # Spore Tick
  "087": {art: {figure: crab, place: orbit, sky: planet, sigil: none, texture: spores, colours: ["#2c9c28", "#c8ff3c"]}} # Hull Grazer
  "088": {art: {figure: worker, head: alien, holds: [flask], effects: [vines], place: deck, sky: nebula, sigil: none, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # Xenomedic
  "089": {art: {figure: spider, with: egg, place: cavern, sky: nebula, sigil: none, texture: spores, colours: ["#4ea314", "#e8ff6a"]}} # Brood Carrier
  "090": {art: {figure: trooper, head: puffball, effects: [vines], place: crystals, sky: stars, sigil: none, texture: spores, colours: ["#2c9c28", "#c8ff3c"]}} # Regrowth Sentinel
  "091": {art: {figure: leech, place: cavern, sky: stars, sigil: none, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # Tunnel Mauler
  "092": {art: {figure: jar, effects: [tentacles], place: deck, sky: planet, sigil: none, texture: spores, colours: ["#4ea314", "#e8ff6a"]}} # Specimen 12
  "093": {art: {figure: fungus, effects: [ripples], place: orbit, sky: planet, sigil: none, texture: spores, colours: ["#2c9c28", "#c8ff3c"]}} # Mould Reef
  "094": {art: {figure: beetle, with: beetle, effects: [ward], place: peaks, sky: planet, sigil: none, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # Herd Alpha
  "095": {art: {figure: jellyfish, effects: [tentacles], place: orbit, sky: nebula, sigil: none, texture: spores, colours: ["#4ea314", "#e8ff6a"]}} # Gas Giant Grazer
  "096": {art: {figure: espalier, effects: [vines], place: deck, sky: stars, sigil: none, texture: spores, colours: ["#2c9c28", "#c8ff3c"]}} # Hydroponics Mother
  "097": {art: {figure: world, effects: [tentacles, vines], sky: stars, sigil: orbits, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # The Living Moon
  "098": {art: {figure: egg, count: 3, place: deck, sky: planet, sigil: none, texture: spores, colours: ["#4ea314", "#e8ff6a"]}} # Hatch Cycle
  "099": {art: {figure: flask, effects: [smoke, ripples], place: deck, sky: planet, sigil: none, texture: spores, colours: ["#2c9c28", "#c8ff3c"]}} # Nanite Mist
  "100": {art: {figure: starship, effects: [vines], place: orbit, sky: nebula, sigil: none, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # Hull Creeper
  "101": {art: {figure: bulkhead, effects: [tentacles], with: crab, place: cavern, sky: nebula, sigil: none, texture: spores, colours: ["#4ea314", "#e8ff6a"]}} # Open the Pens
  "102": {art: {figure: crab, effects: [ward, shards], place: crystals, sky: stars, sigil: none, texture: spores, colours: ["#2c9c28", "#c8ff3c"]}} # Rapid Carapace
  "103": {art: {figure: hand, effects: [tentacles], place: deck, sky: stars, sigil: none, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # Snare Tendrils
  "104": {art: {figure: helix, place: deck, sky: planet, sigil: orbits, texture: spores, colours: ["#4ea314", "#e8ff6a"]}} # Gene Splice
  "105": {art: {figure: eel, effects: [ripples], with: flask, place: deck, sky: planet, sigil: orbits, texture: spores, colours: ["#2c9c28", "#c8ff3c"]}} # Symbiont
  "106": {art: {figure: egg, effects: [beam, vines], place: crystals, sky: nebula, sigil: orbits, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # The Genesis Egg
  "107": {art: {figure: dome, effects: [boughs], place: peaks, sky: nebula, sigil: none, texture: spores, colours: ["#4ea314", "#e8ff6a"]}} # Garden Dome
  "108": {art: {figure: egg, count: 7, effects: [smoke], place: cavern, sky: stars, sigil: none, texture: spores, colours: ["#2c9c28", "#c8ff3c"]}} # Spawning Pit

  # Cunning
  "109": {art: {figure: drone, effects: [ripples], place: city, sky: stars, sigil: none, texture: none, colours: ["#3540c8", "#9ab8ff"]}} # Spam Relay
  "110": {art: {figure: noble, head: mirror, made: glass, effects: [ripples], place: deck, sky: planet, sigil: none, texture: none, colours: ["#1c56d4", "#8ae0ff"]}} # Hologram Double
  "111": {art: {figure: worker, head: man, holds: [pistol], place: gloom, sky: planet, sigil: none, texture: none, colours: ["#2446d0", "#6ec8ff"]}} # Sleeper Agent
  "112": {art: {figure: worker, head: lens, holds: [chip], with: console, place: deck, sky: nebula, sigil: none, texture: none, colours: ["#3540c8", "#9ab8ff"]}} # Signals Analyst
  "113": {art: {figure: rogue, head: robot, hat: hood, holds: [chip], place: city, sky: nebula, sigil: none, texture: none, colours: ["#1c56d4", "#8ae0ff"]}} # Packet Sniffer
  "114": {art: {figure: rogue, head: visor, holds: [hook], effects: [bolts], place: gloom, sky: stars, sigil: none, texture: none, colours: ["#2446d0", "#6ec8ff"]}} # Comms Cutter
  "115": {art: {figure: machine, made: steel, place: gloom, sky: stars, sigil: none, texture: none, colours: ["#3540c8", "#9ab8ff"]}} # Dormant Sentinel
  "116": {art: {figure: priest, head: alien, pose: raise, effects: [ripples], place: deck, sky: planet, sigil: none, texture: none, colours: ["#1c56d4", "#8ae0ff"]}} # Neural Hijacker
  "117": {art: {figure: trooper, made: glass, holds: [dagger], effects: [slash], place: gloom, sky: planet, sigil: none, texture: none, colours: ["#2446d0", "#6ec8ff"]}} # Cloaked Operative
  "118": {art: {figure: orbs, effects: [ward], place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#3540c8", "#9ab8ff"]}} # The Polite Anomaly
  "119": {art: {figure: lady, head: visor, hat: hood, holds: [chip, pistol], effects: [bolts], place: city, sky: nebula, sigil: circuit, texture: none, colours: ["#1c56d4", "#8ae0ff"]}} # Zero Day
  "120": {art: {figure: dish, effects: [beam], place: peaks, sky: stars, sigil: none, texture: none, colours: ["#2446d0", "#6ec8ff"]}} # Deep Scan
  "121": {art: {figure: console, effects: [bolts], place: deck, sky: stars, sigil: none, texture: none, colours: ["#3540c8", "#9ab8ff"]}} # Data Breach
  "122": {art: {figure: freighter, effects: [ripples], place: orbit, sky: planet, sigil: none, texture: none, colours: ["#1c56d4", "#8ae0ff"]}} # Spoofed Transponder
  "123": {art: {figure: walker, with: chip, effects: [ripples], place: gloom, sky: planet, sigil: none, texture: none, colours: ["#2446d0", "#6ec8ff"]}} # Forced Downgrade
  "124": {art: {figure: trooper, made: glass, effects: [shards, crosshair], place: none, sky: nebula, sigil: none, texture: none, colours: ["#3540c8", "#9ab8ff"]}} # Delete Record
  "125": {art: {figure: hand, made: glass, effects: [ward], place: deck, sky: nebula, sigil: none, texture: none, colours: ["#1c56d4", "#8ae0ff"]}} # Access Denied
  "126": {art: {figure: hourglass, effects: [ripples], place: deck, sky: stars, sigil: none, texture: none, colours: ["#2446d0", "#6ec8ff"]}} # Please Hold
  "127": {art: {figure: mine, effects: [bolts], with: chip, place: gloom, sky: stars, sigil: none, texture: none, colours: ["#3540c8", "#9ab8ff"]}} # Logic Bomb
  "128": {art: {figure: eyeball, effects: [crosshair], place: deck, sky: planet, sigil: none, texture: none, colours: ["#1c56d4", "#8ae0ff"]}} # Predictive Model
  "129": {art: {figure: chip, effects: [ward], place: city, sky: planet, sigil: circuit, texture: none, colours: ["#2446d0", "#6ec8ff"]}} # Forged Credentials
  "130": {art: {figure: prism, effects: [ripples], place: orbit, sky: nebula, sigil: circuit, texture: none, colours: ["#3540c8", "#9ab8ff"]}} # Scatter Cloak
  "131": {art: {figure: orrery, made: glass, effects: [ripples], place: gloom, sky: nebula, sigil: circuit, texture: none, colours: ["#1c56d4", "#8ae0ff"]}} # The Stasis Core
  "132": {art: {figure: dish, count: 5, effects: [ripples], place: peaks, sky: stars, sigil: none, texture: none, colours: ["#2446d0", "#6ec8ff"]}} # Listening Post

  # Entropy
  "133": {art: {figure: vermin, effects: [bolts], place: deck, sky: stars, sigil: none, texture: ash, colours: ["#a01c9c", "#ff9ae0"]}} # Reactor Rat
  "134": {art: {figure: wisp, effects: [ripples], place: orbit, sky: planet, sigil: none, texture: ash, colours: ["#7428c0", "#e08aff"]}} # Stray Signal
  "135": {art: {figure: worker, head: sack, hat: goggles, holds: [flask], effects: [smoke], place: deck, sky: planet, sigil: none, texture: ash, colours: ["#8c22b4", "#ff7af0"]}} # Corrosion Tech
  "136": {art: {figure: trooper, head: skull, pose: reach, place: gloom, sky: nebula, sigil: none, texture: ash, colours: ["#a01c9c", "#ff9ae0"]}} # Dead Man's Suit
  "137": {art: {figure: crab, made: steel, with: chip, effects: [smoke], place: ruins, sky: nebula, sigil: none, texture: ash, colours: ["#7428c0", "#e08aff"]}} # Scrap Feeder
  "138": {art: {figure: priest, head: robot, holds: [chip], place: gloom, sky: stars, sigil: none, texture: ash, colours: ["#8c22b4", "#ff7af0"]}} # Black Box Keeper
  "139": {art: {figure: wraith, head: visor, holds: [rifle], effects: [crosshair], place: ruins, sky: stars, sigil: none, texture: ash, colours: ["#a01c9c", "#ff9ae0"]}} # Isotope Sniper
  "140": {art: {figure: trooper, holds: [hook, lantern], with: wreck, place: orbit, sky: planet, sigil: none, texture: ash, colours: ["#7428c0", "#e08aff"]}} # Wreck Diver
  "141": {art: {figure: obelisk, effects: [ripples], place: orbit, sky: planet, sigil: none, texture: ash, colours: ["#8c22b4", "#ff7af0"]}} # Casualty Beacon
  "142": {art: {figure: wraith, head: ghoul, with: pod, effects: [shards], place: deck, sky: nebula, sigil: none, texture: ash, colours: ["#a01c9c", "#ff9ae0"]}} # Cryo Revenant
  "143": {art: {figure: freighter, effects: [smoke, bolts], place: orbit, sky: nebula, sigil: none, texture: ash, colours: ["#7428c0", "#e08aff"]}} # Leaking Hulk
  "144": {art: {figure: noble, head: skull, hat: cap, holds: [saw, chip], place: city, sky: stars, sigil: none, texture: ash, colours: ["#8c22b4", "#ff7af0"]}} # Repossessor
  "145": {art: {figure: wreck, effects: [tentacles], sky: eclipse, sigil: orbits, texture: ash, colours: ["#a01c9c", "#ff9ae0"]}} # Ghost Ship Perpetua
  "146": {art: {figure: pod, effects: [beam], place: deck, sky: planet, sigil: none, texture: ash, colours: ["#7428c0", "#e08aff"]}} # Restore from Backup
  "147": {art: {figure: flask, effects: [blast], place: city, sky: planet, sigil: none, texture: ash, colours: ["#8c22b4", "#ff7af0"]}} # Acid Round
  "148": {art: {figure: saw, with: drone, effects: [slash], place: deck, sky: nebula, sigil: none, texture: ash, colours: ["#a01c9c", "#ff9ae0"]}} # Strip for Parts
  "149": {art: {figure: black-sun, effects: [ripples], place: city, sky: nebula, sigil: none, texture: ash, colours: ["#7428c0", "#e08aff"]}} # Radiation Front
  "150": {art: {figure: portal, sky: vortex, with: cruiser, place: none, sigil: none, texture: ash, colours: ["#8c22b4", "#ff7af0"]}} # Event Horizon
  "151": {art: {figure: crack, effects: [crosshair], place: deck, sky: stars, sigil: none, texture: ash, colours: ["#a01c9c", "#ff9ae0"]}} # Hull Fracture
  "152": {art: {figure: satellite, effects: [smoke], sky: eclipse, sigil: none, texture: ash, colours: ["#7428c0", "#e08aff"]}} # Dead Air
  "153": {art: {figure: machine, made: bone, place: ruins, sky: planet, sigil: orbits, texture: ash, colours: ["#8c22b4", "#ff7af0"]}} # Salvaged Exoframe
  "154": {art: {figure: chip, effects: [smoke, ripples], place: gloom, sky: nebula, sigil: orbits, texture: ash, colours: ["#a01c9c", "#ff9ae0"]}} # Flight Recorder
  "155": {art: {figure: reactor, with: skull, effects: [smoke], place: gloom, sky: nebula, sigil: orbits, texture: ash, colours: ["#7428c0", "#e08aff"]}} # The Upload Vault
  "156": {art: {figure: wreck, count: 3, place: orbit, sky: stars, sigil: none, texture: ash, colours: ["#8c22b4", "#ff7af0"]}} # Ship Graveyard

  # Neutral
  "157": {art: {figure: worker, hat: cap, holds: [pistol], count: 3, place: peaks, sky: planet, sigil: none, texture: none, colours: ["#6e7278", "#ffffff"]}} # Colony Militia
  "158": {art: {figure: trooper, holds: [banner], effects: [ripples], place: peaks, sky: planet, sigil: none, texture: none, colours: ["#5f7076", "#d0fff8"]}} # Signal Officer
  "159": {art: {figure: rogue, head: alien, holds: [rifle], place: city, sky: planet, sigil: none, texture: none, colours: ["#66737e", "#e0f4ff"]}} # Contract Gunner
  "160": {art: {figure: starship, with: freighter, place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#6e7278", "#ffffff"]}} # Convoy Escort
  "161": {art: {figure: worker, head: robot, holds: [flask, saw], place: deck, sky: nebula, sigil: none, texture: none, colours: ["#5f7076", "#d0fff8"]}} # Ship's Medic
  "162": {art: {figure: beetle, with: chest, place: deck, sky: stars, sigil: none, texture: none, colours: ["#66737e", "#e0f4ff"]}} # Cargo Crawler
  "163": {art: {figure: station, effects: [crosshair], with: freighter, sky: stars, sigil: none, texture: none, colours: ["#6e7278", "#ffffff"]}} # Customs Gate
  "164": {art: {figure: trooper, head: crone, holds: [pistol, dagger], place: ruins, sky: planet, sigil: none, texture: none, colours: ["#5f7076", "#d0fff8"]}} # Veteran Mercenary
  "165": {art: {figure: lady, head: elder, hat: goggles, holds: [lens], place: crystals, sky: planet, sigil: none, texture: none, colours: ["#66737e", "#e0f4ff"]}} # Survey Scientist
  "166": {art: {figure: worker, head: robot, made: glass, pose: reach, effects: [beam], place: gloom, sky: nebula, sigil: none, texture: none, colours: ["#6e7278", "#ffffff"]}} # Legacy Autopilot
  "167": {art: {figure: walker, place: cavern, sky: nebula, sigil: none, texture: none, colours: ["#5f7076", "#d0fff8"]}} # Mining Mech
  "168": {art: {figure: kraken, sky: nebula, place: orbit, sigil: none, texture: none, colours: ["#66737e", "#e0f4ff"]}} # Deep Space Leviathan
  "169": {art: {figure: noble, head: woman, hat: bandana, holds: [pistol, dice], place: deck, sky: stars, sigil: orbits, texture: none, colours: ["#6e7278", "#ffffff"]}} # Captain Mags Okoro
  "170": {art: {figure: machine, effects: [ripples], with: hourglass, sky: vortex, place: none, sigil: orbits, texture: none, colours: ["#5f7076", "#d0fff8"]}} # The Chronoframe
  "171": {art: {figure: saw, with: drone, effects: [bolts], place: deck, sky: planet, sigil: none, texture: none, colours: ["#66737e", "#e0f4ff"]}} # Repair Kit
  "172": {art: {figure: comet, place: orbit, sky: nebula, sigil: none, texture: none, colours: ["#6e7278", "#ffffff"]}} # Redirected Asteroid
  "173": {art: {figure: trooper, count: 5, pose: raise, place: deck, sky: nebula, sigil: none, texture: none, colours: ["#5f7076", "#d0fff8"]}} # All Hands
  "174": {art: {figure: console, with: world, effects: [beam], place: deck, sky: stars, sigil: none, texture: none, colours: ["#66737e", "#e0f4ff"]}} # Bridge Briefing
  "175": {art: {figure: wisp, effects: [blast, ripples], place: none, sky: stars, sigil: orbits, texture: none, colours: ["#6e7278", "#ffffff"]}} # Supernova
  "176": {art: {figure: pod, effects: [ward], place: peaks, sky: planet, sigil: none, texture: none, colours: ["#5f7076", "#d0fff8"]}} # Emergency Bubble
  "177": {art: {figure: satellite, effects: [ward], with: dish, sky: planet, sigil: none, texture: none, colours: ["#66737e", "#e0f4ff"]}} # Ceasefire Hail
  "178": {art: {figure: chip, effects: [beam], place: deck, sky: nebula, sigil: orbits, texture: none, colours: ["#6e7278", "#ffffff"]}} # Command Implant
  "179": {art: {figure: dome, with: freighter, place: city, sky: nebula, sigil: none, texture: none, colours: ["#5f7076", "#d0fff8"]}} # Free Port
  "180": {art: {figure: portal, effects: [beam], place: ruins, sky: planet, sigil: orbits, texture: none, colours: ["#66737e", "#e0f4ff"]}} # The Precursor Gate

  # Tokens
  "t01": {art: {figure: egg, with: leech, place: cavern, sky: stars, sigil: none, texture: spores, colours: ["#169a4c", "#8cff7a"]}} # Hatchling
  "t02": {art: {figure: trooper, head: shadow, place: ruins, sky: planet, sigil: none, texture: ash, colours: ["#7428c0", "#e08aff"]}} # Empty Suit
  "t03": {art: {figure: wall, made: steel, place: city, sky: planet, sigil: none, texture: none, colours: ["#c8920e", "#fff080"]}} # Barricade
  "t04": {art: {figure: missile, place: city, sky: nebula, sigil: none, texture: none, colours: ["#cc3820", "#ffd060"]}} # Hornet
  "t05": {art: {figure: insect, place: crystals, sky: nebula, sigil: none, texture: spores, colours: ["#4ea314", "#e8ff6a"]}} # Ravager
  "t06": {art: {figure: starship, made: glass, effects: [ripples], place: gloom, sky: stars, sigil: none, texture: none, colours: ["#2446d0", "#6ec8ff"]}} # Sensor Ghost
