# yaml-language-server: $schema=baked/schema/rules.json
integrity: 20
dominion: 6
timeline: 12
first_focus: 3
max_focus: 8
opening_hand: 5
hand_limit: 9

deck_size: 40
min_entities: 12
max_copies: 3

formats:
  - {id: standard, sets: [core], states: [released], date: "2026-12-01"}
  - {id: playtest, sets: [core], states: [draft, preview, released], date: "2026-12-01"}

standards:
  set: core
  types: {leader: 12, entity: 90, tactic: 32, reaction: 18, attachment: 12, relic: 6, site: 10}
  rarities: {common: 72, uncommon: 48, rare: 32, unique: 16}
  per_aspect: 24
  complexity:
    common: {min: 0, max: 3}
    uncommon: {min: 2, max: 4}
    rare: {min: 3, max: 6}
    unique: {min: 4, max: 9}
  per_trigger: 3
  per_mechanic: 2
  max_plain: 15
  min_prepare: 12
  min_reactions: 2

starters:
  - id: breakthrough
    leader: "001" # Kaelra, the First Through
    cards:
      "013": 2 # Cinder Recruit
      "014": 2 # Spark Hound
      "015": 3 # Pit Brawler
      "016": 3 # Torch Runner
      "017": 2 # Keg Sapper
      "018": 3 # Ashblade Duelist
      "019": 3 # Warhorn Captain
      "020": 2 # Furnace Ogre
      "021": 2 # Scarred Berserker
      "022": 2 # Flamecaller
      "023": 1 # Gatebreaker Ram
      "024": 3 # Magma Drake
      "025": 1 # Vorrak, the Last Charge
      "026": 3 # Firebolt
      "028": 1 # Call the Embers
      "029": 1 # Scorch the Line
      "030": 1 # Meteor Writ
      "031": 1 # Riposte
      "032": 1 # Backdraft
      "033": 1 # Serrated Edge
      "035": 1 # The Everburning Forge
      "036": 1 # Scorched Pass
  - id: citadel
    leader: "002" # Castellan Odrun
    cards:
      "037": 2 # Shield Squire
      "039": 3 # Gate Warden
      "040": 3 # Watchtower
      "041": 2 # Oathbound Guard
      "042": 3 # Iron Pikeman
      "044": 2 # Aegis Chaplain
      "045": 3 # Silver Paladin
      "046": 2 # Spiked Barbican
      "047": 2 # Siege Mason
      "048": 2 # Adamant Colossus
      "049": 1 # Highspire, the Unfallen
      "053": 2 # Brace
      "054": 2 # Shield Wall
      "055": 2 # Sally Port
      "056": 1 # Tower Shield
      "058": 1 # Crown of the Nine Gates
      "059": 1 # Walled Redoubt
      "159": 2 # Hired Crossbow
      "164": 2 # Veteran Sellsword
      "172": 2 # Catapult Stone
  - id: relay
    leader: "003" # Ysolde of the Far Posts
    cards:
      "061": 2 # Post Rider
      "062": 1 # Sling Scout
      "063": 3 # Dune Archer
      "064": 3 # Gale Dancer
      "065": 1 # Swiftwing Kestrel
      "066": 3 # Outrider Lancer
      "067": 2 # Pathfinder
      "068": 3 # Skirmish Slinger
      "069": 3 # Longbow Sentinel
      "070": 2 # Banner Courier
      "071": 2 # Storm Roc
      "072": 2 # Horizon Ballista
      "073": 1 # Zephyrine, Wind's Heir
      "075": 2 # Snap Shot
      "076": 2 # Arrow Volley
      "077": 1 # Forced March
      "078": 1 # Crosswind
      "079": 1 # Slip Away
      "080": 1 # Parting Arrow
      "081": 1 # Dust Devil
      "084": 1 # Relay Station
      "169": 1 # Tamsin, Free Captain
      "170": 1 # The Hourglass Knight
  - id: brood
    leader: "004" # Mother Myrrow
    cards:
      "085": 2 # Moss Fawn
      "086": 2 # Seed Carrier
      "087": 3 # Bramble Boar
      "088": 1 # Grove Tender
      "089": 3 # Hive Matron
      "090": 2 # Ironbark Sentry
      "091": 3 # Thicket Bear
      "092": 3 # Swelling Toad
      "093": 1 # Spore Mound
      "094": 2 # Elder Stag
      "095": 3 # Canopy Titan
      "096": 1 # Wildmother Dryad
      "097": 1 # Ouroth, the Walking Wood
      "098": 1 # Sudden Bloom
      "100": 2 # Strangling Vines
      "101": 1 # Wake the Thorns
      "102": 1 # Thick Hide
      "103": 1 # Ambush Roots
      "104": 1 # Heartwood Graft
      "105": 1 # Queen's Nectar
      "106": 1 # The Verdant Seed
      "107": 1 # Healing Spring
      "108": 1 # Teeming Hollow
      "160": 1 # Caravan Guard
      "168": 1 # Aether Leviathan
  - id: protocol
    leader: "005" # Archivist Quill
    cards:
      "109": 3 # Alley Informant
      "110": 2 # Mirror Adept
      "111": 3 # Patient Knife
      "112": 1 # Cipher Clerk
      "113": 2 # Spellthief
      "114": 3 # Hush Agent
      "115": 1 # Clockwork Sentry
      "116": 3 # Mesmerist
      "117": 1 # Glass Assassin
      "118": 1 # Riddle Sphinx
      "119": 1 # Nyx, the Seventh Mask
      "120": 1 # Read the Signs
      "121": 1 # Stolen Dispatches
      "122": 1 # False Colours
      "123": 1 # Shrinking Hex
      "124": 1 # Erase the Name
      "125": 1 # Denial
      "126": 2 # Stall for Time
      "127": 2 # Hidden Snare
      "128": 1 # Foreseen
      "129": 2 # Forged Seal
      "130": 1 # Cloak of Mirrors
      "131": 1 # The Stopped Clock
      "132": 1 # Whispering Gallery
      "157": 1 # Village Levy
      "158": 1 # Standard Bearer
      "161": 1 # Field Surgeon
  - id: afterlife
    leader: "006" # Sexton Vael
    cards:
      "133": 1 # Grave Rat
      "134": 3 # Wisp of Ruin
      "135": 3 # Rust Acolyte
      "136": 3 # Restless Shade
      "137": 3 # Carrion Ghoul
      "138": 3 # Last Confessor
      "139": 2 # Blight Archer
      "140": 2 # Bone Collector
      "141": 1 # Mourning Bell
      "142": 3 # Barrow Wight
      "143": 1 # Plague Hulk
      "144": 3 # Tithe Reaper
      "145": 1 # Morwen, the Final Hour
      "147": 2 # Corrode
      "148": 1 # Blood Price
      "149": 1 # Withering
      "150": 2 # Into the Dust
      "151": 1 # Crack the Shell
      "152": 1 # Grave Silence
      "153": 1 # Bone Mail
      "154": 1 # Widow's Locket
      "156": 1 # Sunken Ossuary
  - id: siege
    leader: "007" # Marshal Brannoch
    cards:
      "013": 1 # Cinder Recruit
      "015": 1 # Pit Brawler
      "016": 2 # Torch Runner
      "018": 2 # Ashblade Duelist
      "019": 2 # Warhorn Captain
      "020": 2 # Furnace Ogre
      "021": 2 # Scarred Berserker
      "022": 1 # Flamecaller
      "023": 2 # Gatebreaker Ram
      "024": 2 # Magma Drake
      "025": 1 # Vorrak, the Last Charge
      "026": 3 # Firebolt
      "029": 1 # Scorch the Line
      "031": 1 # Riposte
      "036": 1 # Scorched Pass
      "037": 2 # Shield Squire
      "039": 3 # Gate Warden
      "042": 3 # Iron Pikeman
      "045": 1 # Silver Paladin
      "047": 2 # Siege Mason
      "048": 2 # Adamant Colossus
      "053": 1 # Brace
      "057": 1 # Martyr's Plate
      "172": 1 # Catapult Stone
  - id: raid
    leader: "008" # Rhee Emberspur
    cards:
      "015": 2 # Pit Brawler
      "016": 3 # Torch Runner
      "018": 3 # Ashblade Duelist
      "019": 2 # Warhorn Captain
      "022": 3 # Flamecaller
      "024": 2 # Magma Drake
      "025": 1 # Vorrak, the Last Charge
      "026": 2 # Firebolt
      "027": 1 # Battle Fury
      "028": 1 # Call the Embers
      "031": 1 # Riposte
      "033": 1 # Serrated Edge
      "034": 1 # Brand of Wrath
      "061": 1 # Post Rider
      "063": 2 # Dune Archer
      "065": 3 # Swiftwing Kestrel
      "066": 3 # Outrider Lancer
      "068": 1 # Skirmish Slinger
      "071": 2 # Storm Roc
      "073": 1 # Zephyrine, Wind's Heir
      "075": 2 # Snap Shot
      "080": 1 # Parting Arrow
      "159": 1 # Hired Crossbow
  - id: ambush
    leader: "009" # The Veiled Huntress
    cards:
      "061": 2 # Post Rider
      "063": 3 # Dune Archer
      "064": 1 # Gale Dancer
      "066": 2 # Outrider Lancer
      "068": 2 # Skirmish Slinger
      "069": 2 # Longbow Sentinel
      "071": 1 # Storm Roc
      "075": 1 # Snap Shot
      "076": 1 # Arrow Volley
      "079": 1 # Slip Away
      "080": 2 # Parting Arrow
      "081": 2 # Dust Devil
      "083": 1 # Compass of the Four Winds
      "109": 2 # Alley Informant
      "110": 2 # Mirror Adept
      "111": 2 # Patient Knife
      "113": 3 # Spellthief
      "114": 2 # Hush Agent
      "115": 1 # Clockwork Sentry
      "117": 1 # Glass Assassin
      "119": 1 # Nyx, the Seventh Mask
      "125": 1 # Denial
      "126": 1 # Stall for Time
      "127": 2 # Hidden Snare
      "130": 1 # Cloak of Mirrors
  - id: reclamation
    leader: "010" # Old Mulchmaw
    cards:
      "086": 2 # Seed Carrier
      "087": 3 # Bramble Boar
      "089": 3 # Hive Matron
      "091": 3 # Thicket Bear
      "093": 1 # Spore Mound
      "094": 1 # Elder Stag
      "096": 1 # Wildmother Dryad
      "098": 1 # Sudden Bloom
      "100": 1 # Strangling Vines
      "108": 1 # Teeming Hollow
      "134": 2 # Wisp of Ruin
      "136": 3 # Restless Shade
      "137": 3 # Carrion Ghoul
      "138": 3 # Last Confessor
      "140": 2 # Bone Collector
      "141": 2 # Mourning Bell
      "142": 2 # Barrow Wight
      "144": 2 # Tithe Reaper
      "145": 1 # Morwen, the Final Hour
      "147": 2 # Corrode
      "149": 1 # Withering
  - id: sanctuary
    leader: "011" # Abbess Linden
    cards:
      "037": 1 # Shield Squire
      "039": 3 # Gate Warden
      "041": 2 # Oathbound Guard
      "042": 2 # Iron Pikeman
      "045": 3 # Silver Paladin
      "047": 1 # Siege Mason
      "052": 1 # Iron Sentence
      "054": 1 # Shield Wall
      "060": 1 # Hallowed Rampart
      "085": 1 # Moss Fawn
      "087": 2 # Bramble Boar
      "088": 2 # Grove Tender
      "090": 3 # Ironbark Sentry
      "091": 3 # Thicket Bear
      "092": 2 # Swelling Toad
      "094": 2 # Elder Stag
      "095": 2 # Canopy Titan
      "096": 1 # Wildmother Dryad
      "099": 1 # Mending Rain
      "100": 2 # Strangling Vines
      "102": 1 # Thick Hide
      "105": 1 # Queen's Nectar
      "107": 1 # Healing Spring
      "170": 1 # The Hourglass Knight
  - id: null-control
    leader: "012" # The Unwritten
    cards:
      "109": 1 # Alley Informant
      "110": 2 # Mirror Adept
      "111": 2 # Patient Knife
      "112": 1 # Cipher Clerk
      "114": 3 # Hush Agent
      "115": 2 # Clockwork Sentry
      "116": 2 # Mesmerist
      "118": 1 # Riddle Sphinx
      "123": 1 # Shrinking Hex
      "124": 1 # Erase the Name
      "125": 2 # Denial
      "127": 1 # Hidden Snare
      "132": 1 # Whispering Gallery
      "133": 1 # Grave Rat
      "134": 2 # Wisp of Ruin
      "135": 3 # Rust Acolyte
      "138": 2 # Last Confessor
      "139": 2 # Blight Archer
      "142": 1 # Barrow Wight
      "143": 1 # Plague Hulk
      "144": 1 # Tithe Reaper
      "147": 2 # Corrode
      "149": 1 # Withering
      "150": 1 # Into the Dust
      "151": 1 # Crack the Shell
      "152": 1 # Grave Silence
      "180": 1 # The Aether Well
