# yaml-language-server: $schema=../baked/schema/cards.json
- id: "109"
  name: Alley Informant
  type: entity
  group: cunning
  rarity: common
  subtypes: [spy]
  focus: 1
  time: 2
  power: 2
  vitality: 2
  presence: 1
  strike: 3
  abilities:
    - on_deploy: [delay: 1]

- id: "110"
  name: Mirror Adept
  type: entity
  group: cunning
  rarity: common
  subtypes: [mystic]
  focus: 2
  time: 2
  power: 2
  vitality: 2
  presence: 1
  strike: 3
  keywords: [barrier]

- id: "111"
  name: Patient Knife
  type: entity
  group: cunning
  rarity: common
  subtypes: [spy]
  focus: 2
  time: 2
  power: 3
  vitality: 2
  presence: 1
  strike: 3
  keywords: [prepare: 1]

- id: "112"
  name: Cipher Clerk
  type: entity
  group: cunning
  rarity: common
  subtypes: [spy]
  focus: 3
  time: 3
  power: 2
  vitality: 4
  presence: 1
  strike: 3
  abilities:
    - on_deploy: [scout: 2]

- id: "113"
  name: Spellthief
  type: entity
  group: cunning
  rarity: uncommon
  subtypes: [spy]
  focus: 3
  time: 3
  power: 3
  vitality: 4
  presence: 1
  strike: 3
  abilities:
    - on_reaction: [draw: 1]

- id: "114"
  name: Hush Agent
  type: entity
  group: cunning
  rarity: uncommon
  subtypes: [spy]
  focus: 3
  time: 3
  power: 3
  vitality: 3
  presence: 2
  strike: 3
  abilities:
    - on_deploy: [status: {give: silenced, to: enemy, lasts: next-cycle}]

- id: "115"
  name: Clockwork Sentry
  type: entity
  group: cunning
  rarity: common
  subtypes: [construct]
  focus: 4
  time: 3
  power: 4
  vitality: 4
  presence: 2
  strike: 3
  keywords: [prepare: 1]

- id: "116"
  name: Mesmerist
  type: entity
  group: cunning
  rarity: uncommon
  subtypes: [mystic]
  focus: 4
  time: 3
  power: 4
  vitality: 4
  presence: 2
  strike: 3
  abilities:
    - activate_once: {costs: 1, takes: 2, do: [status: {give: stunned, to: enemy, lasts: this-cycle}]}

- id: "117"
  name: Glass Assassin
  type: entity
  group: cunning
  rarity: rare
  subtypes: [spy]
  focus: 5
  time: 4
  power: 4
  vitality: 4
  presence: 2
  strike: 3
  keywords: [prepare: 2]
  abilities:
    - on_deploy: [damage: {n: 3, to: enemies_here}]

- id: "118"
  name: Riddle Sphinx
  type: entity
  group: cunning
  rarity: rare
  subtypes: [beast]
  focus: 6
  time: 4
  power: 5
  vitality: 6
  presence: 2
  strike: 3
  keywords: [barrier]
  abilities:
    - on_deploy: [modal: [mode: [scout: 3], mode: [set: {stat: power, value: 1, to: enemy, lasts: next-cycle}]]]

- id: "119"
  name: Nyx, the Seventh Mask
  type: entity
  group: cunning
  rarity: unique
  subtypes: [spy]
  focus: 6
  time: 4
  power: 3
  vitality: 5
  presence: 2
  strike: 3
  keywords: [ranged, prepare: 2]
  abilities:
    - on_reaction: [damage: {n: 2, to: enemy}]
    - on_deploy: [salvage: reaction]

- id: "120"
  name: Read the Signs
  type: tactic
  group: cunning
  rarity: common
  focus: 1
  time: 1
  abilities:
    - do: [scout: 3]

- id: "121"
  name: Stolen Dispatches
  type: tactic
  group: cunning
  rarity: common
  focus: 3
  time: 2
  abilities:
    - do: [draw: 2]

- id: "122"
  name: False Colours
  type: tactic
  group: cunning
  rarity: uncommon
  focus: 2
  time: 2
  keywords: [prepare: 1]
  abilities:
    - do: [spawn: t06, draw: 1]

- id: "123"
  name: Shrinking Hex
  type: tactic
  group: cunning
  rarity: uncommon
  focus: 3
  time: 2
  abilities:
    - do: [set: {stat: power, value: 1, to: enemy, lasts: persistent}, set: {stat: presence, value: 0, to: it, lasts: persistent}]

- id: "124"
  name: Erase the Name
  type: tactic
  group: cunning
  rarity: rare
  focus: 5
  time: 3
  keywords: [prepare: 1]
  abilities:
    - do: [archive: enemy, delay: 1]

- id: "125"
  name: Denial
  type: reaction
  group: cunning
  rarity: common
  focus: 3
  time: 2
  abilities:
    - react: [cancel]

- id: "126"
  name: Stall for Time
  type: reaction
  group: cunning
  rarity: common
  focus: 1
  time: 1
  abilities:
    - react: [delay: 2, draw: 1]

- id: "127"
  name: Hidden Snare
  type: reaction
  group: cunning
  rarity: uncommon
  focus: 3
  time: 1
  keywords: [prepare: 2]
  abilities:
    - react: [damage: {n: 4, to: enemy}]

- id: "128"
  name: Foreseen
  type: reaction
  group: cunning
  rarity: rare
  focus: 5
  time: 2
  keywords: [prepare: 2]
  abilities:
    - react: [cancel, scout: 2]

- id: "129"
  name: Forged Seal
  type: attachment
  group: cunning
  rarity: common
  focus: 1
  time: 1
  abilities:
    - boost: {by: [vitality: 1, presence: 1], to: host}

- id: "130"
  name: Cloak of Mirrors
  type: attachment
  group: cunning
  rarity: rare
  focus: 2
  time: 2
  abilities:
    - boost: {by: [power: 1, vitality: 1], to: host}
    - set_hits: {on: host, value: 2}
    - on_reaction: [barrier: host]

- id: "131"
  name: The Stopped Clock
  type: relic
  group: cunning
  rarity: unique
  focus: 3
  time: 2
  abilities:
    - on_cycle_start: [delay: 2]
    - on_reaction: [pay: {costs: 1, do: [draw: 1]}]

- id: "132"
  name: Whispering Gallery
  type: site
  group: cunning
  rarity: uncommon
  focus: 3
  time: 2
  presence: 2
  abilities:
    - boost: {by: [power: -1], to: enemies_here}
