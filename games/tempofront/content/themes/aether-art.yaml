# yaml-language-server: $schema=../baked/schema/theme.json
# Aetherfront's pictures. The hue tells the Aspect; a sigil marks a Leader, a Unique or equipment.
name: Aether art
base: true
extends: aether-style

cards:
  # Leaders
  "001": {art: {figure: soldier, head: woman, holds: [sword, torch], effects: [flames], place: ruins, sky: rays, sigil: triangle, texture: embers, colours: ["#b82a24", "#ff9a5c"]}} # Kaelra, the First Through
  "002": {art: {figure: soldier, head: bearded, hat: crown, holds: [key, shield], place: nave, sky: rays, sigil: star, texture: none, colours: ["#c9a845", "#fff6d8"]}} # Castellan Odrun
  "003": {art: {figure: rogue, head: woman, hat: plume, holds: [scroll, horn], place: peaks, effects: [wings], sky: rays, sigil: compass, texture: none, colours: ["#2aa5b5", "#d8fff6"]}} # Ysolde of the Far Posts
  "004": {art: {figure: lady, head: crone, hat: antlers, holds: [staff, acorn], effects: [boughs], place: forest, sky: moon, sigil: petals, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # Mother Myrrow
  "005": {art: {figure: priest, head: elder, hat: wizard, holds: [book, lens], place: nave, sky: aurora, sigil: runes, texture: none, colours: ["#2f60c8", "#a8dcff"]}} # Archivist Quill
  "006": {art: {figure: priest, head: ghoul, hat: brim, holds: [shovel, lantern], place: graves, sky: moon, sigil: thorns, texture: mist, colours: ["#7d35ad", "#e9a8ff"]}} # Sexton Vael
  "007": {art: {figure: soldier, head: man, hat: kettle, holds: [hammer, pavise], place: battlefield, effects: [blast], sky: eclipse, sigil: triangle, texture: embers, colours: ["#b82a24", "#fff0b8"]}} # Marshal Brannoch
  "008": {art: {figure: rogue, head: woman, hat: plume, holds: [torch, spear], with: horse, place: town, sky: rays, sigil: triangle, texture: embers, colours: ["#d2561a", "#ffd27a"]}} # Rhee Emberspur
  "009": {art: {figure: rogue, head: elf, hat: veil, holds: [bow], place: forest, sky: moon, sigil: compass, texture: none, colours: ["#2aa5b5", "#b8d4ff"]}} # The Veiled Huntress
  "010": {art: {figure: brute, head: puffball, holds: [fork], effects: [vines], place: cavern, with: fungus, sky: moon, sigil: petals, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # Old Mulchmaw
  "011": {art: {figure: priest, head: woman, hat: wreath, holds: [crozier], effects: [boughs], place: orchard, sky: stars, sigil: star, texture: none, colours: ["#c9a845", "#e4f58a"]}} # Abbess Linden
  "012": {art: {figure: priest, head: shadow, hat: hood, holds: [scroll], sky: eclipse, place: ruins, sigil: runes, texture: none, colours: ["#3a55c4", "#e9a8ff"]}} # The Unwritten

  # Force
  "013": {art: {figure: urchin, hat: kettle, holds: [torch], place: town, sky: rays, sigil: none, texture: embers, colours: ["#b82a24", "#ff9a5c"]}} # Cinder Recruit
  "014": {art: {figure: hound, effects: [flames], place: town, sky: eclipse, sigil: none, texture: embers, colours: ["#d2561a", "#ffd27a"]}} # Spark Hound
  "015": {art: {figure: brute, head: man, hat: bandana, pose: raise, place: cavern, sky: eclipse, sigil: none, texture: embers, colours: ["#c8401c", "#ffb347"]}} # Pit Brawler
  "016": {art: {figure: rogue, head: woman, holds: [torch], place: town, effects: [smoke], sky: rays, sigil: none, texture: embers, colours: ["#b82a24", "#ff9a5c"]}} # Torch Runner
  "017": {art: {figure: worker, head: bearded, hat: candle, holds: [keg], place: cavern, effects: [blast], sky: rays, sigil: none, texture: embers, colours: ["#d2561a", "#ffd27a"]}} # Keg Sapper
  "018": {art: {figure: noble, head: woman, hat: plume, holds: [sword], effects: [slash], place: ruins, sky: storm, sigil: none, texture: embers, colours: ["#c8401c", "#ffb347"]}} # Ashblade Duelist
  "019": {art: {figure: soldier, head: bearded, hat: horns, holds: [horn, axe], effects: [ripples], place: battlefield, sky: storm, sigil: none, texture: embers, colours: ["#b82a24", "#ff9a5c"]}} # Warhorn Captain
  "020": {art: {figure: brute, head: ogre, holds: [hammer], effects: [flames], place: kilns, sky: rays, sigil: none, texture: embers, colours: ["#d2561a", "#ffd27a"]}} # Furnace Ogre
  "021": {art: {figure: brute, head: bearded, hat: horns, holds: [axe, axe], effects: [slash], place: peaks, sky: rays, sigil: none, texture: embers, colours: ["#c8401c", "#ffb347"]}} # Scarred Berserker
  "022": {art: {figure: priest, head: woman, holds: [fireball, staff], place: peaks, sky: eclipse, sigil: none, texture: embers, colours: ["#b82a24", "#ff9a5c"]}} # Flamecaller
  "023": {art: {figure: ram, place: battlefield, effects: [blast], sky: eclipse, sigil: none, texture: embers, colours: ["#d2561a", "#ffd27a"]}} # Gatebreaker Ram
  "024": {art: {figure: drake, effects: [flames], place: peaks, sky: rays, sigil: none, texture: embers, colours: ["#c8401c", "#ffb347"]}} # Magma Drake
  "025": {art: {figure: fiend, effects: [flames], place: battlefield, sky: rays, sigil: triangle, texture: embers, colours: ["#b82a24", "#ff9a5c"]}} # Vorrak, the Last Charge
  "026": {art: {figure: priest, head: fire, pose: reach, effects: [bolts], with: fireball, place: ruins, sky: storm, sigil: none, texture: embers, colours: ["#d2561a", "#ffd27a"]}} # Firebolt
  "027": {art: {figure: axe, effects: [slash, flames], place: battlefield, sky: storm, sigil: none, texture: embers, colours: ["#c8401c", "#ffb347"]}} # Battle Fury
  "028": {art: {figure: brazier, effects: [flames], with: fireball, place: ruins, sky: rays, sigil: none, texture: embers, colours: ["#b82a24", "#ff9a5c"]}} # Call the Embers
  "029": {art: {figure: crucible, effects: [flames], place: battlefield, sky: rays, sigil: none, texture: embers, colours: ["#d2561a", "#ffd27a"]}} # Scorch the Line
  "030": {art: {figure: comet, place: peaks, sky: eclipse, sigil: none, texture: embers, colours: ["#c8401c", "#ffb347"]}} # Meteor Writ
  "031": {art: {figure: sword, effects: [slash], place: nave, sky: eclipse, sigil: none, texture: embers, colours: ["#b82a24", "#ff9a5c"]}} # Riposte
  "032": {art: {figure: gate, effects: [flames, smoke], place: kilns, sky: rays, sigil: none, texture: embers, colours: ["#d2561a", "#ffd27a"]}} # Backdraft
  "033": {art: {figure: dagger, effects: [slash], place: cavern, sky: rays, sigil: triangle, texture: embers, colours: ["#c8401c", "#ffb347"]}} # Serrated Edge
  "034": {art: {figure: brand, effects: [flames], place: kilns, sky: storm, sigil: triangle, texture: embers, colours: ["#b82a24", "#ff9a5c"]}} # Brand of Wrath
  "035": {art: {figure: anvil, effects: [flames], place: kilns, sky: storm, sigil: triangle, texture: embers, colours: ["#d2561a", "#ffd27a"]}} # The Everburning Forge
  "036": {art: {figure: crack, effects: [flames], place: peaks, sky: rays, sigil: none, texture: embers, colours: ["#c8401c", "#ffb347"]}} # Scorched Pass

  # Bastion
  "037": {art: {figure: urchin, holds: [shield], place: nave, sky: rays, sigil: none, texture: none, colours: ["#b8892f", "#ffe08a"]}} # Shield Squire
  "038": {art: {figure: obelisk, made: stone, place: orchard, sky: rays, sigil: none, texture: none, colours: ["#c9a845", "#fff6d8"]}} # Boundary Stone
  "039": {art: {figure: soldier, head: man, hat: kettle, holds: [spear, key], place: town, sky: rays, sigil: none, texture: none, colours: ["#c79a2e", "#fff0b8"]}} # Gate Warden
  "040": {art: {figure: watchtower, place: peaks, sky: stars, sigil: none, texture: none, colours: ["#b8892f", "#ffe08a"]}} # Watchtower
  "041": {art: {figure: soldier, head: helm, holds: [pavise], effects: [arrows], place: battlefield, sky: stars, sigil: none, texture: none, colours: ["#c9a845", "#fff6d8"]}} # Oathbound Guard
  "042": {art: {figure: soldier, head: helm, hat: plume, holds: [spear], count: 3, place: battlefield, sky: rays, sigil: none, texture: none, colours: ["#c79a2e", "#fff0b8"]}} # Iron Pikeman
  "043": {art: {figure: wall, made: stone, place: peaks, sky: rays, sigil: none, texture: none, colours: ["#b8892f", "#ffe08a"]}} # Granite Bulwark
  "044": {art: {figure: priest, head: woman, hat: mitre, holds: [buckler], effects: [ward], place: nave, sky: rays, sigil: none, texture: none, colours: ["#c9a845", "#fff6d8"]}} # Aegis Chaplain
  "045": {art: {figure: knight, effects: [beam], place: nave, sky: rays, sigil: none, texture: none, colours: ["#c79a2e", "#fff0b8"]}} # Silver Paladin
  "046": {art: {figure: gate, effects: [shards], place: battlefield, sky: stars, sigil: none, texture: none, colours: ["#b8892f", "#ffe08a"]}} # Spiked Barbican
  "047": {art: {figure: worker, head: bearded, hat: cap, holds: [hammer, plumb], with: wall, place: ruins, sky: stars, sigil: none, texture: none, colours: ["#c9a845", "#fff6d8"]}} # Siege Mason
  "048": {art: {figure: golem, made: gold, place: town, sky: rays, sigil: none, texture: none, colours: ["#c79a2e", "#fff0b8"]}} # Adamant Colossus
  "049": {art: {figure: tower, effects: [ward], place: peaks, sky: rays, sigil: star, texture: none, colours: ["#b8892f", "#ffe08a"]}} # Highspire, the Unfallen
  "050": {art: {figure: hammer, with: wall, effects: [beam], place: forest, sky: rays, sigil: none, texture: none, colours: ["#c9a845", "#fff6d8"]}} # Raise the Wall
  "051": {art: {figure: banner, count: 3, place: battlefield, sky: rays, sigil: none, texture: none, colours: ["#c79a2e", "#fff0b8"]}} # Hold the Line
  "052": {art: {figure: gibbet, place: town, sky: stars, sigil: none, texture: none, colours: ["#b8892f", "#ffe08a"]}} # Iron Sentence
  "053": {art: {figure: buckler, effects: [arrows], place: battlefield, sky: stars, sigil: none, texture: none, colours: ["#c9a845", "#fff6d8"]}} # Brace
  "054": {art: {figure: pavise, count: 5, effects: [arrows], place: battlefield, sky: rays, sigil: none, texture: none, colours: ["#c79a2e", "#fff0b8"]}} # Shield Wall
  "055": {art: {figure: knight, with: gate, effects: [slash], place: gloom, sky: rays, sigil: none, texture: none, colours: ["#b8892f", "#ffe08a"]}} # Sally Port
  "056": {art: {figure: pavise, place: town, sky: rays, sigil: star, texture: none, colours: ["#c9a845", "#fff6d8"]}} # Tower Shield
  "057": {art: {figure: armour, effects: [arrows, beam], place: nave, sky: rays, sigil: star, texture: none, colours: ["#c79a2e", "#fff0b8"]}} # Martyr's Plate
  "058": {art: {figure: crown, effects: [beam], place: nave, sky: stars, sigil: star, texture: none, colours: ["#b8892f", "#ffe08a"]}} # Crown of the Nine Gates
  "059": {art: {figure: furnace, with: banner, place: battlefield, sky: stars, sigil: none, texture: none, colours: ["#c9a845", "#fff6d8"]}} # Walled Redoubt
  "060": {art: {figure: shrine, effects: [ward], place: ruins, sky: rays, sigil: none, texture: none, colours: ["#c79a2e", "#fff0b8"]}} # Hallowed Rampart

  # Motion
  "061": {art: {figure: horse, with: scroll, place: town, sky: aurora, sigil: none, texture: none, colours: ["#2fae9f", "#e0fff0"]}} # Post Rider
  "062": {art: {figure: urchin, hat: bandana, holds: [rope], place: peaks, sky: rays, sigil: none, texture: none, colours: ["#3a9fc4", "#d6f6ff"]}} # Sling Scout
  "063": {art: {figure: rogue, head: bearded, hat: bandana, holds: [bow], place: ruins, sky: rays, sigil: none, texture: none, colours: ["#2aa5b5", "#d8fff6"]}} # Dune Archer
  "064": {art: {figure: lady, head: elf, pose: raise, effects: [ripples], place: peaks, sky: vortex, sigil: none, texture: none, colours: ["#2fae9f", "#e0fff0"]}} # Gale Dancer
  "065": {art: {figure: eagle, place: orchard, sky: storm, sigil: none, texture: none, colours: ["#3a9fc4", "#d6f6ff"]}} # Swiftwing Kestrel
  "066": {art: {figure: rider, effects: [slash], place: battlefield, sky: aurora, sigil: none, texture: none, colours: ["#2aa5b5", "#d8fff6"]}} # Outrider Lancer
  "067": {art: {figure: rogue, head: woman, hat: brim, holds: [compass, staff], place: forest, sky: aurora, sigil: none, texture: none, colours: ["#2fae9f", "#e0fff0"]}} # Pathfinder
  "068": {art: {figure: rogue, head: man, hat: bandana, holds: [rope, flint], effects: [arrows], place: peaks, sky: rays, sigil: none, texture: none, colours: ["#3a9fc4", "#d6f6ff"]}} # Skirmish Slinger
  "069": {art: {figure: soldier, head: elf, hat: hood, holds: [bow], effects: [arrows], place: forest, sky: rays, sigil: none, texture: none, colours: ["#2aa5b5", "#d8fff6"]}} # Longbow Sentinel
  "070": {art: {figure: soldier, head: woman, hat: plume, holds: [banner], with: horse, place: peaks, sky: storm, sigil: none, texture: none, colours: ["#2fae9f", "#e0fff0"]}} # Banner Courier
  "071": {art: {figure: eagle, effects: [bolts], sky: storm, place: peaks, sigil: none, texture: none, colours: ["#3a9fc4", "#d6f6ff"]}} # Storm Roc
  "072": {art: {figure: ballista, place: peaks, sky: aurora, sigil: none, texture: none, colours: ["#2aa5b5", "#d8fff6"]}} # Horizon Ballista
  "073": {art: {figure: lady, head: woman, hat: crown, holds: [staff], effects: [wings], sky: vortex, place: peaks, sigil: compass, texture: none, colours: ["#2fae9f", "#e0fff0"]}} # Zephyrine, Wind's Heir
  "074": {art: {figure: hare, effects: [slash], place: orchard, sky: rays, sigil: none, texture: none, colours: ["#3a9fc4", "#d6f6ff"]}} # Sidestep
  "075": {art: {figure: arrow, effects: [ripples], place: forest, sky: rays, sigil: none, texture: none, colours: ["#2aa5b5", "#d8fff6"]}} # Snap Shot
  "076": {art: {figure: arrow, count: 7, place: battlefield, sky: storm, sigil: none, texture: none, colours: ["#2fae9f", "#e0fff0"]}} # Arrow Volley
  "077": {art: {figure: boots, count: 3, place: peaks, sky: storm, sigil: none, texture: none, colours: ["#3a9fc4", "#d6f6ff"]}} # Forced March
  "078": {art: {figure: banner, count: 3, effects: [slash], place: peaks, sky: storm, sigil: none, texture: none, colours: ["#2aa5b5", "#d8fff6"]}} # Crosswind
  "079": {art: {figure: boat, effects: [smoke], place: forest, sky: moon, sigil: none, texture: none, colours: ["#2fae9f", "#e0fff0"]}} # Slip Away
  "080": {art: {figure: bow, effects: [crosshair], place: ruins, sky: rays, sigil: none, texture: none, colours: ["#3a9fc4", "#d6f6ff"]}} # Parting Arrow
  "081": {art: {figure: wisp, effects: [smoke], place: ruins, sky: vortex, sigil: none, texture: none, colours: ["#2aa5b5", "#d8fff6"]}} # Dust Devil
  "082": {art: {figure: boots, effects: [wings], place: peaks, sky: storm, sigil: compass, texture: none, colours: ["#2fae9f", "#e0fff0"]}} # Windrunner Boots
  "083": {art: {figure: compass, effects: [ripples], place: peaks, sky: storm, sigil: compass, texture: none, colours: ["#3a9fc4", "#d6f6ff"]}} # Compass of the Four Winds
  "084": {art: {figure: hall, with: horse, place: peaks, sky: aurora, sigil: none, texture: none, colours: ["#2aa5b5", "#d8fff6"]}} # Relay Station

  # Growth
  "085": {art: {figure: stag, with: seedling, place: orchard, sky: rays, sigil: none, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # Moss Fawn
  "086": {art: {figure: vermin, with: acorn, place: forest, sky: aurora, sigil: none, texture: spores, colours: ["#62a02c", "#f2ffb0"]}} # Seed Carrier
  "087": {art: {figure: boar, effects: [vines], place: forest, sky: aurora, sigil: none, texture: spores, colours: ["#3f9a36", "#e4f58a"]}} # Bramble Boar
  "088": {art: {figure: worker, head: elder, hat: wreath, holds: [hook, basket], place: orchard, sky: moon, sigil: none, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # Grove Tender
  "089": {art: {figure: wasp, with: wasp, effects: [boughs], place: orchard, sky: moon, sigil: none, texture: spores, colours: ["#62a02c", "#f2ffb0"]}} # Hive Matron
  "090": {art: {figure: soldier, head: helm, made: wood, holds: [spear], effects: [branches], place: forest, sky: rays, sigil: none, texture: spores, colours: ["#3f9a36", "#e4f58a"]}} # Ironbark Sentry
  "091": {art: {figure: bear, place: forest, sky: rays, sigil: none, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # Thicket Bear
  "092": {art: {figure: toad, place: cavern, sky: aurora, sigil: none, texture: spores, colours: ["#62a02c", "#f2ffb0"]}} # Swelling Toad
  "093": {art: {figure: fungus, effects: [smoke], place: forest, sky: aurora, sigil: none, texture: spores, colours: ["#3f9a36", "#e4f58a"]}} # Spore Mound
  "094": {art: {figure: stag, effects: [branches, beam], place: forest, sky: moon, sigil: none, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # Elder Stag
  "095": {art: {figure: golem, made: wood, effects: [boughs], place: forest, sky: moon, sigil: none, texture: spores, colours: ["#62a02c", "#f2ffb0"]}} # Canopy Titan
  "096": {art: {figure: lady, head: elf, made: wood, hat: wreath, pose: raise, effects: [boughs], place: orchard, sky: rays, sigil: none, texture: spores, colours: ["#3f9a36", "#e4f58a"]}} # Wildmother Dryad
  "097": {art: {figure: tree, effects: [vines], with: seedling, place: peaks, sky: rays, sigil: petals, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # Ouroth, the Walking Wood
  "098": {art: {figure: seedling, count: 3, effects: [beam], place: orchard, sky: aurora, sigil: none, texture: spores, colours: ["#62a02c", "#f2ffb0"]}} # Sudden Bloom
  "099": {art: {figure: fruit-tree, sky: storm, texture: rain, place: orchard, sigil: none, colours: ["#3f9a36", "#e4f58a"]}} # Mending Rain
  "100": {art: {figure: bramble, effects: [vines], place: ruins, sky: moon, sigil: none, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # Strangling Vines
  "101": {art: {figure: hound, count: 3, made: wood, effects: [shards], sky: moon, place: forest, sigil: none, texture: spores, colours: ["#62a02c", "#f2ffb0"]}} # Wake the Thorns
  "102": {art: {figure: boar, made: stone, effects: [arrows, ward], place: peaks, sky: rays, sigil: none, texture: spores, colours: ["#3f9a36", "#e4f58a"]}} # Thick Hide
  "103": {art: {figure: hand, made: wood, effects: [vines], place: forest, sky: rays, sigil: none, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # Ambush Roots
  "104": {art: {figure: armour, made: wood, effects: [branches], place: orchard, sky: aurora, sigil: petals, texture: spores, colours: ["#62a02c", "#f2ffb0"]}} # Heartwood Graft
  "105": {art: {figure: goblet, with: wasp, effects: [boughs], place: orchard, sky: aurora, sigil: petals, texture: spores, colours: ["#3f9a36", "#e4f58a"]}} # Queen's Nectar
  "106": {art: {figure: acorn, effects: [beam, vines], place: forest, sky: moon, sigil: petals, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # The Verdant Seed
  "107": {art: {figure: well, effects: [boughs], place: orchard, sky: moon, sigil: none, texture: spores, colours: ["#62a02c", "#f2ffb0"]}} # Healing Spring
  "108": {art: {figure: barrow, effects: [vines], with: hare, place: forest, sky: rays, sigil: none, texture: spores, colours: ["#3f9a36", "#e4f58a"]}} # Teeming Hollow

  # Cunning
  "109": {art: {figure: urchin, hat: cap, holds: [coin], place: town, sky: stars, sigil: none, texture: none, colours: ["#4450b8", "#d0d4ff"]}} # Alley Informant
  "110": {art: {figure: priest, head: mirror, holds: [mirror], place: crystals, sky: moon, sigil: none, texture: none, colours: ["#2f60c8", "#a8dcff"]}} # Mirror Adept
  "111": {art: {figure: rogue, head: woman, hat: hood, holds: [dagger], place: gloom, sky: moon, sigil: none, texture: none, colours: ["#3a55c4", "#b8d4ff"]}} # Patient Knife
  "112": {art: {figure: noble, head: elder, hat: cap, holds: [scroll, lens], place: nave, sky: aurora, sigil: none, texture: none, colours: ["#4450b8", "#d0d4ff"]}} # Cipher Clerk
  "113": {art: {figure: rogue, head: elf, hat: bandana, holds: [orb, key], place: town, sky: moon, sigil: none, texture: none, colours: ["#2f60c8", "#a8dcff"]}} # Spellthief
  "114": {art: {figure: rogue, head: shadow, hat: brim, holds: [snuffed], place: town, sky: stars, sigil: none, texture: none, colours: ["#3a55c4", "#b8d4ff"]}} # Hush Agent
  "115": {art: {figure: soldier, head: robot, hat: kettle, holds: [spear, key], place: nave, sky: stars, sigil: none, texture: none, colours: ["#4450b8", "#d0d4ff"]}} # Clockwork Sentry
  "116": {art: {figure: noble, head: vampire, holds: [plumb], effects: [ripples], sky: vortex, place: none, sigil: none, texture: none, colours: ["#2f60c8", "#a8dcff"]}} # Mesmerist
  "117": {art: {figure: rogue, head: woman, made: glass, holds: [shard, dagger], place: gloom, sky: moon, sigil: none, texture: none, colours: ["#3a55c4", "#b8d4ff"]}} # Glass Assassin
  "118": {art: {figure: lion, effects: [wings], place: ruins, sky: moon, sigil: none, texture: none, colours: ["#4450b8", "#d0d4ff"]}} # Riddle Sphinx
  "119": {art: {figure: mask, count: 7, sky: eclipse, place: nave, sigil: runes, texture: none, colours: ["#2f60c8", "#a8dcff"]}} # Nyx, the Seventh Mask
  "120": {art: {figure: teapot, effects: [smoke], place: gloom, sky: stars, sigil: none, texture: none, colours: ["#3a55c4", "#b8d4ff"]}} # Read the Signs
  "121": {art: {figure: raven, with: scroll, place: town, sky: stars, sigil: none, texture: none, colours: ["#4450b8", "#d0d4ff"]}} # Stolen Dispatches
  "122": {art: {figure: banner, with: mask, place: battlefield, sky: moon, sigil: none, texture: none, colours: ["#2f60c8", "#a8dcff"]}} # False Colours
  "123": {art: {figure: urchin, head: bearded, hat: horns, pose: raise, effects: [ripples], place: gloom, sky: moon, sigil: none, texture: none, colours: ["#3a55c4", "#b8d4ff"]}} # Shrinking Hex
  "124": {art: {figure: book, effects: [smoke], place: gloom, sky: aurora, sigil: none, texture: none, colours: ["#4450b8", "#d0d4ff"]}} # Erase the Name
  "125": {art: {figure: hand, effects: [ward], place: nave, sky: aurora, sigil: none, texture: none, colours: ["#2f60c8", "#a8dcff"]}} # Denial
  "126": {art: {figure: scroll, with: candle, place: nave, sky: stars, sigil: none, texture: none, colours: ["#3a55c4", "#b8d4ff"]}} # Stall for Time
  "127": {art: {figure: rope, effects: [shards], place: forest, sky: stars, sigil: none, texture: none, colours: ["#4450b8", "#d0d4ff"]}} # Hidden Snare
  "128": {art: {figure: orb, effects: [beam], place: crystals, sky: moon, sigil: none, texture: none, colours: ["#2f60c8", "#a8dcff"]}} # Foreseen
  "129": {art: {figure: ring, with: scroll, place: nave, sky: moon, sigil: runes, texture: none, colours: ["#3a55c4", "#b8d4ff"]}} # Forged Seal
  "130": {art: {figure: mirror, count: 3, place: crystals, sky: aurora, sigil: runes, texture: none, colours: ["#4450b8", "#d0d4ff"]}} # Cloak of Mirrors
  "131": {art: {figure: hourglass, effects: [ward], place: nave, sky: aurora, sigil: runes, texture: none, colours: ["#2f60c8", "#a8dcff"]}} # The Stopped Clock
  "132": {art: {figure: window, effects: [ripples], place: nave, sky: stars, sigil: none, texture: none, colours: ["#3a55c4", "#b8d4ff"]}} # Whispering Gallery

  # Entropy
  "133": {art: {figure: vermin, place: graves, sky: moon, sigil: none, texture: mist, colours: ["#8f2f9c", "#ffb0ec"]}} # Grave Rat
  "134": {art: {figure: wisp, place: ruins, sky: storm, sigil: none, texture: mist, colours: ["#6d3aa8", "#d8b8ff"]}} # Wisp of Ruin
  "135": {art: {figure: priest, head: sack, holds: [flask], place: ruins, sky: storm, sigil: none, texture: mist, colours: ["#7d35ad", "#e9a8ff"]}} # Rust Acolyte
  "136": {art: {figure: wraith, head: shadow, hat: hood, pose: reach, place: graves, sky: moon, sigil: none, texture: mist, colours: ["#8f2f9c", "#ffb0ec"]}} # Restless Shade
  "137": {art: {figure: wraith, head: ghoul, with: raven, place: battlefield, sky: stars, sigil: none, texture: mist, colours: ["#6d3aa8", "#d8b8ff"]}} # Carrion Ghoul
  "138": {art: {figure: priest, head: elder, hat: hood, holds: [candle, book], place: gloom, sky: moon, sigil: none, texture: mist, colours: ["#7d35ad", "#e9a8ff"]}} # Last Confessor
  "139": {art: {figure: wraith, head: skull, hat: hood, holds: [bow], place: forest, sky: moon, sigil: none, texture: mist, colours: ["#8f2f9c", "#ffb0ec"]}} # Blight Archer
  "140": {art: {figure: worker, head: crone, hat: hood, holds: [basket], with: skull, place: graves, sky: storm, sigil: none, texture: mist, colours: ["#6d3aa8", "#d8b8ff"]}} # Bone Collector
  "141": {art: {figure: bell, effects: [ripples], place: graves, sky: storm, sigil: none, texture: mist, colours: ["#7d35ad", "#e9a8ff"]}} # Mourning Bell
  "142": {art: {figure: king, with: barrow, place: graves, sky: stars, sigil: none, texture: mist, colours: ["#8f2f9c", "#ffb0ec"]}} # Barrow Wight
  "143": {art: {figure: brute, head: sack, effects: [smoke], holds: [hook], place: town, sky: stars, sigil: none, texture: mist, colours: ["#6d3aa8", "#d8b8ff"]}} # Plague Hulk
  "144": {art: {figure: wraith, head: skull, hat: brim, holds: [scythe, scales], place: orchard, sky: moon, sigil: none, texture: mist, colours: ["#7d35ad", "#e9a8ff"]}} # Tithe Reaper
  "145": {art: {figure: lady, head: skull, hat: veil, holds: [hourglass, scythe], effects: [bat-wings], sky: eclipse, place: graves, sigil: thorns, texture: mist, colours: ["#8f2f9c", "#ffb0ec"]}} # Morwen, the Final Hour
  "146": {art: {figure: shovel, with: skull, place: graves, sky: moon, sigil: none, texture: mist, colours: ["#6d3aa8", "#d8b8ff"]}} # Exhume
  "147": {art: {figure: helmet, effects: [smoke], place: cavern, sky: storm, sigil: none, texture: mist, colours: ["#7d35ad", "#e9a8ff"]}} # Corrode
  "148": {art: {figure: chalice, with: dagger, place: gloom, sky: stars, sigil: none, texture: mist, colours: ["#8f2f9c", "#ffb0ec"]}} # Blood Price
  "149": {art: {figure: tree, effects: [smoke], sky: eclipse, place: graves, sigil: none, texture: mist, colours: ["#6d3aa8", "#d8b8ff"]}} # Withering
  "150": {art: {figure: skull, effects: [smoke, shards], place: ruins, sky: moon, sigil: none, texture: mist, colours: ["#7d35ad", "#e9a8ff"]}} # Into the Dust
  "151": {art: {figure: shield, effects: [bolts, slash], place: cavern, sky: moon, sigil: none, texture: mist, colours: ["#8f2f9c", "#ffb0ec"]}} # Crack the Shell
  "152": {art: {figure: snuffed, place: graves, sky: storm, sigil: none, texture: mist, colours: ["#6d3aa8", "#d8b8ff"]}} # Grave Silence
  "153": {art: {figure: armour, made: bone, place: cavern, sky: storm, sigil: thorns, texture: mist, colours: ["#7d35ad", "#e9a8ff"]}} # Bone Mail
  "154": {art: {figure: mirror, with: snuffed, place: gloom, sky: stars, sigil: thorns, texture: mist, colours: ["#8f2f9c", "#ffb0ec"]}} # Widow's Locket
  "155": {art: {figure: jar, effects: [smoke], place: nave, sky: stars, sigil: thorns, texture: mist, colours: ["#6d3aa8", "#d8b8ff"]}} # Urn of Last Breaths
  "156": {art: {figure: barrow, with: skull, effects: [smoke], place: cavern, sky: moon, sigil: none, texture: mist, colours: ["#7d35ad", "#e9a8ff"]}} # Sunken Ossuary

  # Neutral
  "157": {art: {figure: worker, hat: brim, holds: [fork], place: orchard, sky: rays, sigil: none, texture: none, colours: ["#7c7c80", "#f4f0e4"]}} # Village Levy
  "158": {art: {figure: soldier, head: man, holds: [banner], place: battlefield, sky: storm, sigil: none, texture: none, colours: ["#8c7f74", "#ffe8c8"]}} # Standard Bearer
  "159": {art: {figure: rogue, head: bearded, hat: kettle, holds: [bow, coin], place: town, sky: storm, sigil: none, texture: none, colours: ["#857c70", "#fff0d4"]}} # Hired Crossbow
  "160": {art: {figure: soldier, head: bearded, hat: veil, holds: [spear], with: mule, place: peaks, sky: moon, sigil: none, texture: none, colours: ["#7c7c80", "#f4f0e4"]}} # Caravan Guard
  "161": {art: {figure: worker, head: woman, hat: bandana, holds: [saw, flask], with: tent, place: battlefield, sky: moon, sigil: none, texture: none, colours: ["#8c7f74", "#ffe8c8"]}} # Field Surgeon
  "162": {art: {figure: mule, place: peaks, sky: rays, sigil: none, texture: none, colours: ["#857c70", "#fff0d4"]}} # Pack Mule
  "163": {art: {figure: bridge, place: forest, sky: rays, sigil: none, texture: none, colours: ["#7c7c80", "#f4f0e4"]}} # Toll Bridge
  "164": {art: {figure: soldier, head: crone, holds: [sword, coin], place: ruins, sky: storm, sigil: none, texture: none, colours: ["#8c7f74", "#ffe8c8"]}} # Veteran Sellsword
  "165": {art: {figure: priest, head: bearded, hat: brim, holds: [book, staff], place: peaks, sky: storm, sigil: none, texture: none, colours: ["#857c70", "#fff0d4"]}} # Wandering Scholar
  "166": {art: {figure: wraith, head: woman, made: glass, holds: [lantern], place: gloom, sky: moon, sigil: none, texture: none, colours: ["#7c7c80", "#f4f0e4"]}} # Lantern Ghost
  "167": {art: {figure: golem, place: cavern, sky: moon, sigil: none, texture: none, colours: ["#8c7f74", "#ffe8c8"]}} # Stone Golem
  "168": {art: {figure: serpent, sky: aurora, sigil: none, texture: none, colours: ["#857c70", "#fff0d4"]}} # Aether Leviathan
  "169": {art: {figure: noble, head: woman, hat: brim, holds: [sword, flask], place: town, sky: rays, sigil: compass, texture: none, colours: ["#7c7c80", "#f4f0e4"]}} # Tamsin, Free Captain
  "170": {art: {figure: soldier, head: helm, made: gold, holds: [hourglass, sword], place: ruins, sky: storm, sigil: compass, texture: none, colours: ["#8c7f74", "#ffe8c8"]}} # The Hourglass Knight
  "171": {art: {figure: basket, with: keg, place: battlefield, sky: storm, sigil: none, texture: none, colours: ["#857c70", "#fff0d4"]}} # Field Rations
  "172": {art: {figure: catapult, place: battlefield, sky: moon, sigil: none, texture: none, colours: ["#7c7c80", "#f4f0e4"]}} # Catapult Stone
  "173": {art: {figure: horn, effects: [ripples], with: banner, place: battlefield, sky: moon, sigil: none, texture: none, colours: ["#8c7f74", "#ffe8c8"]}} # Rally the Ranks
  "174": {art: {figure: tent, with: banner, sky: moon, place: forest, sigil: none, texture: none, colours: ["#857c70", "#fff0d4"]}} # Council of War
  "175": {art: {figure: rift, effects: [bolts], place: peaks, sky: rays, sigil: compass, texture: none, colours: ["#7c7c80", "#f4f0e4"]}} # The Aether Breaks
  "176": {art: {figure: keg, effects: [arrows], place: battlefield, sky: storm, sigil: none, texture: none, colours: ["#8c7f74", "#ffe8c8"]}} # Take Cover
  "177": {art: {figure: banner, with: raven, made: bone, sky: storm, place: ruins, sigil: none, texture: none, colours: ["#857c70", "#fff0d4"]}} # Flag of Truce
  "178": {art: {figure: armour, with: sword, made: cloth, place: nave, sky: moon, sigil: compass, texture: none, colours: ["#7c7c80", "#f4f0e4"]}} # Officer's Sash
  "179": {art: {figure: stall, place: town, sky: moon, sigil: none, texture: none, colours: ["#8c7f74", "#ffe8c8"]}} # Crossroads Market
  "180": {art: {figure: well, effects: [beam], sky: aurora, place: crystals, sigil: compass, texture: none, colours: ["#857c70", "#fff0d4"]}} # The Aether Well

  # Tokens
  "t01": {art: {figure: seedling, place: forest, sky: rays, sigil: none, texture: spores, colours: ["#2f8f4a", "#c8ff9a"]}} # Sapling
  "t02": {art: {figure: wraith, head: skull, place: graves, sky: storm, sigil: none, texture: mist, colours: ["#6d3aa8", "#d8b8ff"]}} # Husk
  "t03": {art: {figure: wall, made: wood, place: battlefield, sky: rays, sigil: none, texture: none, colours: ["#c79a2e", "#fff0b8"]}} # Palisade
  "t04": {art: {figure: fireball, place: kilns, sky: rays, sigil: none, texture: embers, colours: ["#b82a24", "#ff9a5c"]}} # Ember
  "t05": {art: {figure: hound, made: wood, effects: [vines, shards], place: forest, sky: moon, sigil: none, texture: spores, colours: ["#62a02c", "#f2ffb0"]}} # Thornbeast
  "t06": {art: {figure: scarecrow, place: battlefield, sky: stars, sigil: none, texture: none, colours: ["#3a55c4", "#b8d4ff"]}} # Decoy
