# yaml-language-server: $schema=../baked/schema/cards.json
- id: "t01"
  name: Sapling
  type: entity
  token: true
  focus: 0
  time: 0
  group: growth
  subtypes: [plant]
  power: 1
  vitality: 2
  presence: 1
  strike: 3

- id: "t02"
  name: Husk
  type: entity
  token: true
  focus: 0
  time: 0
  group: entropy
  subtypes: [spirit]
  power: 2
  vitality: 1
  presence: 1
  strike: 3

- id: "t03"
  name: Palisade
  type: entity
  token: true
  focus: 0
  time: 0
  group: bastion
  subtypes: [structure]
  power: 0
  vitality: 4
  presence: 1
  strike: 3
  keywords: [structure]

- id: "t04"
  name: Ember
  type: entity
  token: true
  focus: 0
  time: 0
  group: force
  subtypes: [spirit]
  power: 2
  vitality: 1
  presence: 0
  strike: 2
  keywords: [rapid]

- id: "t05"
  name: Thornbeast
  type: entity
  token: true
  focus: 0
  time: 0
  group: growth
  subtypes: [beast]
  power: 3
  vitality: 4
  presence: 1
  strike: 3

- id: "t06"
  name: Decoy
  type: entity
  token: true
  focus: 0
  time: 0
  group: cunning
  subtypes: [construct]
  power: 0
  vitality: 1
  presence: 1
  strike: 3
  keywords: [barrier]
