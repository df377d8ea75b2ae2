# yaml-language-server: $schema=../baked/schema/cards.json
- id: "013"
  name: Cinder Recruit
  type: entity
  group: force
  rarity: common
  subtypes: [warrior]
  focus: 1
  time: 2
  power: 3
  vitality: 2
  presence: 1
  strike: 3

- id: "014"
  name: Spark Hound
  type: entity
  group: force
  rarity: common
  subtypes: [beast]
  focus: 1
  time: 2
  power: 2
  vitality: 1
  presence: 0
  strike: 2
  keywords: [rapid]

- id: "015"
  name: Pit Brawler
  type: entity
  group: force
  rarity: common
  subtypes: [warrior]
  focus: 2
  time: 2
  power: 4
  vitality: 2
  presence: 1
  strike: 3

- id: "016"
  name: Torch Runner
  type: entity
  group: force
  rarity: common
  subtypes: [warrior]
  focus: 2
  time: 2
  power: 3
  vitality: 2
  presence: 1
  strike: 3
  abilities:
    - on_deploy: [damage: {n: 1, to: enemy}]

- id: "017"
  name: Keg Sapper
  type: entity
  group: force
  rarity: uncommon
  subtypes: [warrior]
  focus: 2
  time: 2
  power: 3
  vitality: 1
  presence: 1
  strike: 3
  abilities:
    - on_defeat: [damage: {n: 2, to: enemies_here}]

- id: "018"
  name: Ashblade Duelist
  type: entity
  group: force
  rarity: common
  subtypes: [warrior]
  focus: 3
  time: 3
  power: 3
  vitality: 3
  presence: 1
  strike: 3
  keywords: [rapid]

- id: "019"
  name: Warhorn Captain
  type: entity
  group: force
  rarity: uncommon
  subtypes: [warrior]
  focus: 3
  time: 3
  power: 3
  vitality: 4
  presence: 2
  strike: 3
  abilities:
    - boost: {by: [power: 1], to: others_here}

- id: "020"
  name: Furnace Ogre
  type: entity
  group: force
  rarity: common
  subtypes: [giant]
  focus: 4
  time: 3
  power: 6
  vitality: 4
  presence: 1
  strike: 4
  keywords: [vanguard_only]

- id: "021"
  name: Scarred Berserker
  type: entity
  group: force
  rarity: uncommon
  subtypes: [warrior]
  focus: 4
  time: 3
  power: 3
  vitality: 6
  presence: 1
  strike: 3
  abilities:
    - on_damaged: [modify: {by: [power: 2], to: self, lasts: persistent}]

- id: "022"
  name: Flamecaller
  type: entity
  group: force
  rarity: rare
  subtypes: [mystic]
  focus: 4
  time: 3
  power: 3
  vitality: 4
  presence: 2
  strike: 3
  keywords: [ranged]
  abilities:
    - on_strike: [damage: {n: 1, to: enemy_leader}]

- id: "023"
  name: Gatebreaker Ram
  type: entity
  group: force
  rarity: uncommon
  subtypes: [construct]
  focus: 5
  time: 4
  power: 5
  vitality: 6
  presence: 1
  strike: 3
  keywords: [vanguard_only]
  abilities:
    - on_strike: [damage: {n: 1, to: enemies_here}]

- id: "024"
  name: Magma Drake
  type: entity
  group: force
  rarity: rare
  subtypes: [beast]
  focus: 6
  time: 4
  power: 5
  vitality: 5
  presence: 2
  strike: 3
  keywords: [rapid]
  abilities:
    - on_deploy: [damage: {n: 2, to: {enemies: {min: 1, max: 2}}}]

- id: "025"
  name: Vorrak, the Last Charge
  type: entity
  group: force
  rarity: unique
  subtypes: [giant]
  focus: 7
  time: 5
  power: 7
  vitality: 6
  presence: 2
  strike: 4
  keywords: [rapid]
  abilities:
    - on_strike: [damage: {n: 2, to: enemy_leader}]
    - on_defeat: [damage: {n: 3, to: enemies_here}]

- id: "026"
  name: Firebolt
  type: tactic
  group: force
  rarity: common
  focus: 2
  time: 2
  abilities:
    - do: [damage: {n: 3, to: enemy}]

- id: "027"
  name: Battle Fury
  type: tactic
  group: force
  rarity: common
  focus: 1
  time: 1
  abilities:
    - do: [modify: {by: [power: 3], to: ally, lasts: next-cycle}]

- id: "028"
  name: Call the Embers
  type: tactic
  group: force
  rarity: uncommon
  focus: 3
  time: 2
  abilities:
    - do: [spawn: t04, spawn: t04]

- id: "029"
  name: Scorch the Line
  type: tactic
  group: force
  rarity: uncommon
  focus: 4
  time: 3
  keywords: [prepare: 1]
  abilities:
    - do: [damage: {n: 3, to: enemy_front}]

- id: "030"
  name: Meteor Writ
  type: tactic
  group: force
  rarity: rare
  focus: 5
  time: 4
  keywords: [prepare: 2]
  abilities:
    - do: [modal: [mode: [damage: {n: 6, to: enemy}], mode: [damage: {n: 5, to: enemy_leader}]]]

- id: "031"
  name: Riposte
  type: reaction
  group: force
  rarity: common
  focus: 1
  time: 1
  abilities:
    - react: [modify: {by: [power: 3], to: ally, lasts: this-cycle}]

- id: "032"
  name: Backdraft
  type: reaction
  group: force
  rarity: rare
  focus: 2
  time: 2
  abilities:
    - react: [damage: {n: 2, to: enemy}, pay: {costs: 1, do: [damage: {n: 2, to: enemy_leader}]}]

- id: "033"
  name: Serrated Edge
  type: attachment
  group: force
  rarity: common
  focus: 1
  time: 2
  abilities:
    - boost: {by: [power: 3], to: host}

- id: "034"
  name: Brand of Wrath
  type: attachment
  group: force
  rarity: rare
  focus: 3
  time: 3
  abilities:
    - boost: {by: [power: 2, vitality: 2], to: host}
    - on_cycle_end: [damage: {n: 1, to: enemies_here}]

- id: "035"
  name: The Everburning Forge
  type: relic
  group: force
  rarity: unique
  focus: 4
  time: 3
  abilities:
    - boost: {by: [power: 1], to: vanguards}
    - activate_once: {costs: 1, takes: 2, do: [modal: [mode: [damage: {n: 1, to: enemy}], mode: [damage: {n: 2, to: enemy_leader}]]]}

- id: "036"
  name: Scorched Pass
  type: site
  group: force
  rarity: uncommon
  focus: 2
  time: 2
  presence: 1
  abilities:
    - boost: {by: [power: 1], to: allies_here}
