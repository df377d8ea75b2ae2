# yaml-language-server: $schema=../baked/schema/cards.json
- id: "157"
  name: Village Levy
  type: entity
  group: neutral
  rarity: common
  subtypes: [warrior]
  focus: 0
  time: 1
  power: 1
  vitality: 1
  presence: 1
  strike: 3
  keywords: [limit: 4]

- id: "158"
  name: Standard Bearer
  type: entity
  group: neutral
  rarity: common
  subtypes: [warrior]
  focus: 2
  time: 2
  power: 1
  vitality: 4
  presence: 2
  strike: 3

- id: "159"
  name: Hired Crossbow
  type: entity
  group: neutral
  rarity: common
  subtypes: [ranger]
  focus: 3
  time: 3
  power: 3
  vitality: 3
  presence: 1
  strike: 3
  keywords: [ranged]

- id: "160"
  name: Caravan Guard
  type: entity
  group: neutral
  rarity: common
  subtypes: [warrior]
  focus: 3
  time: 3
  power: 3
  vitality: 5
  presence: 1
  strike: 3

- id: "161"
  name: Field Surgeon
  type: entity
  group: neutral
  rarity: common
  subtypes: [mystic]
  focus: 2
  time: 2
  power: 2
  vitality: 3
  presence: 1
  strike: 3
  abilities:
    - on_deploy: [heal: {n: 3, to: own_leader}]

- id: "162"
  name: Pack Mule
  type: entity
  group: neutral
  rarity: common
  subtypes: [beast]
  focus: 2
  time: 2
  power: 2
  vitality: 4
  presence: 1
  strike: 3
  keywords: [mobile]

- id: "163"
  name: Toll Bridge
  type: entity
  group: neutral
  rarity: uncommon
  subtypes: [structure]
  focus: 3
  time: 3
  power: 1
  vitality: 5
  presence: 2
  strike: 3
  keywords: [structure]
  abilities:
    - on_cycle_start: [delay: 1]

- id: "164"
  name: Veteran Sellsword
  type: entity
  group: neutral
  rarity: common
  subtypes: [warrior]
  focus: 4
  time: 3
  power: 5
  vitality: 4
  presence: 1
  strike: 3

- id: "165"
  name: Wandering Scholar
  type: entity
  group: neutral
  rarity: uncommon
  subtypes: [mystic]
  focus: 4
  time: 3
  power: 3
  vitality: 4
  presence: 2
  strike: 3
  abilities:
    - on_deploy: [draw: 1]

- id: "166"
  name: Lantern Ghost
  type: entity
  group: neutral
  rarity: uncommon
  subtypes: [spirit]
  focus: 4
  time: 3
  power: 3
  vitality: 3
  presence: 2
  strike: 3
  keywords: [barrier]
  abilities:
    - on_defeat: [heal: {n: 2, to: own_leader}]

- id: "167"
  name: Stone Golem
  type: entity
  group: neutral
  rarity: common
  subtypes: [construct]
  focus: 5
  time: 4
  power: 4
  vitality: 6
  presence: 2
  strike: 4
  keywords: [armor: 1]

- id: "168"
  name: Aether Leviathan
  type: entity
  group: neutral
  rarity: common
  subtypes: [beast]
  focus: 7
  time: 5
  power: 7
  vitality: 8
  presence: 3
  strike: 4

- id: "169"
  name: Tamsin, Free Captain
  type: entity
  group: neutral
  rarity: unique
  subtypes: [warrior]
  focus: 5
  time: 4
  power: 4
  vitality: 5
  presence: 2
  strike: 3
  abilities:
    - on_deploy: [modal: [mode: [damage: {n: 2, to: enemy}], mode: [heal: {n: 4, to: own_leader}], mode: [shift: ally]]]

- id: "170"
  name: The Hourglass Knight
  type: entity
  group: neutral
  rarity: unique
  subtypes: [construct]
  focus: 6
  time: 4
  power: 4
  vitality: 6
  presence: 2
  strike: 3
  keywords: [armor: 1, prepare: 1]
  abilities:
    - on_strike: [delay: 1]
    - on_defeat: [draw: 1]

- id: "171"
  name: Field Rations
  type: tactic
  group: neutral
  rarity: common
  focus: 1
  time: 2
  abilities:
    - do: [heal: {n: 2, to: ally}, draw: 1]

- id: "172"
  name: Catapult Stone
  type: tactic
  group: neutral
  rarity: common
  focus: 4
  time: 3
  abilities:
    - do: [damage: {n: 5, to: enemy}]

- id: "173"
  name: Rally the Ranks
  type: tactic
  group: neutral
  rarity: uncommon
  focus: 3
  time: 2
  abilities:
    - do: [modify: {by: [power: 1, vitality: 1], to: {allies: {min: 1, max: 3}}, lasts: persistent}]

- id: "174"
  name: Council of War
  type: tactic
  group: neutral
  rarity: rare
  focus: 2
  time: 2
  abilities:
    - do: [modal: [mode: [scout: 3], mode: [modify: {by: [presence: 2], to: ally, lasts: this-cycle}], mode: [damage: {n: 2, to: enemy}]]]

- id: "175"
  name: The Aether Breaks
  type: tactic
  group: neutral
  rarity: unique
  focus: 7
  time: 4
  keywords: [prepare: 2]
  abilities:
    - do: [damage: {n: 3, to: {entities: {min: 1, max: 3}}}, delay: 2]

- id: "176"
  name: Take Cover
  type: reaction
  group: neutral
  rarity: common
  focus: 1
  time: 1
  abilities:
    - react: [barrier: ally]

- id: "177"
  name: Flag of Truce
  type: reaction
  group: neutral
  rarity: rare
  focus: 3
  time: 2
  abilities:
    - react: [set: {stat: power, value: 0, to: enemy, lasts: this-cycle}, draw: 1, pay: {costs: 1, do: [delay: 2]}]

- id: "178"
  name: Officer's Sash
  type: attachment
  group: neutral
  rarity: uncommon
  focus: 2
  time: 2
  abilities:
    - boost: {by: [power: 1, vitality: 2], to: host}
    - boost: {by: [power: 1], to: others_here}

- id: "179"
  name: Crossroads Market
  type: site
  group: neutral
  rarity: uncommon
  focus: 3
  time: 3
  presence: 1
  abilities:
    - on_deploy: [draw: 1]

- id: "180"
  name: The Aether Well
  type: site
  group: neutral
  rarity: unique
  focus: 5
  time: 4
  presence: 2
  abilities:
    - on_cycle_start: [pay: {costs: 2, do: [draw: 1]}]
    - activate: {costs: 2, takes: 2, do: [heal: {n: 2, to: own_leader}]}
