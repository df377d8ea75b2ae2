# yaml-language-server: $schema=../baked/schema/cards.json
- id: "001"
  name: Kaelra, the First Through
  type: leader
  focus: 0
  time: 0
  group: force
  abilities:
    - command: {costs: 1, takes: 3, do: [modify: {by: [power: 2], to: ally, lasts: this-cycle}, damage: {n: 1, to: enemy_leader}]}

- id: "002"
  name: Castellan Odrun
  type: leader
  focus: 0
  time: 0
  group: bastion
  abilities:
    - command: {costs: 1, takes: 1, do: [status: {give: {protected: 1}, to: ally, lasts: this-cycle}, modify: {by: [power: 1, presence: 1], to: it, lasts: this-cycle}]}
    - demands: {subtype: structure, count: 6}

- id: "003"
  name: Ysolde of the Far Posts
  type: leader
  focus: 0
  time: 0
  group: motion
  abilities:
    - command: {costs: 1, takes: 1, do: [shift: ally, modify: {by: [power: 2], to: it, lasts: this-cycle}]}

- id: "004"
  name: Mother Myrrow
  type: leader
  focus: 0
  time: 0
  group: growth
  abilities:
    - command: {costs: 2, takes: 2, do: [spawn: t01]}
    - demands: {subtype: beast, count: 8}

- id: "005"
  name: Archivist Quill
  type: leader
  focus: 0
  time: 0
  group: cunning
  abilities:
    - command: {costs: 4, takes: 3, do: [scout: 2]}

- id: "006"
  name: Sexton Vael
  type: leader
  focus: 0
  time: 0
  group: entropy
  abilities:
    - command: {costs: 3, takes: 2, do: [salvage: entity, damage: {n: 1, to: own_leader}]}
    - demands: {subtype: spirit, count: 8}

- id: "007"
  name: Marshal Brannoch
  type: leader
  focus: 0
  time: 0
  group: force
  also: bastion
  abilities:
    - command: {costs: 2, takes: 2, do: [barrier: ally, modify: {by: [power: 1], to: it, lasts: this-cycle}]}

- id: "008"
  name: Rhee Emberspur
  type: leader
  focus: 0
  time: 0
  group: force
  also: motion
  abilities:
    - command: {costs: 2, takes: 2, do: [spawn: t04]}

- id: "009"
  name: The Veiled Huntress
  type: leader
  focus: 0
  time: 0
  group: motion
  also: cunning
  abilities:
    - command: {costs: 2, takes: 2, do: [shift: enemy]}
    - on_reaction: [damage: {n: 1, to: enemy}]

- id: "010"
  name: Old Mulchmaw
  type: leader
  focus: 0
  time: 0
  group: growth
  also: entropy
  abilities:
    - command: {costs: 4, takes: 3, do: [damage: {n: 3, to: ally}, spawn: t05]}
    - on_ally_defeat: [heal: {n: 1, to: own_leader}]

- id: "011"
  name: Abbess Linden
  type: leader
  focus: 0
  time: 0
  group: bastion
  also: growth
  abilities:
    - command: {costs: 1, takes: 2, do: [heal: {n: 3, to: own_front}, heal: {n: 1, to: own_leader}]}

- id: "012"
  name: The Unwritten
  type: leader
  focus: 0
  time: 0
  group: cunning
  also: entropy
  abilities:
    - command: {costs: 1, takes: 2, do: [status: {give: silenced, to: enemy, lasts: next-cycle}, modify: {by: [power: -2], to: it, lasts: next-cycle}]}
