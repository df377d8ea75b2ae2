# yaml-language-server: $schema=../baked/schema/cards.json
- id: "037"
  name: Shield Squire
  type: entity
  group: bastion
  rarity: common
  subtypes: [warrior]
  focus: 1
  time: 2
  power: 1
  vitality: 2
  presence: 1
  strike: 3
  keywords: [armor: 1]

- id: "038"
  name: Boundary Stone
  type: entity
  group: bastion
  rarity: common
  subtypes: [structure]
  focus: 1
  time: 2
  power: 0
  vitality: 3
  presence: 2
  strike: 3
  keywords: [structure]

- id: "039"
  name: Gate Warden
  type: entity
  group: bastion
  rarity: common
  subtypes: [warrior]
  focus: 2
  time: 2
  power: 2
  vitality: 5
  presence: 1
  strike: 3

- id: "040"
  name: Watchtower
  type: entity
  group: bastion
  rarity: uncommon
  subtypes: [structure]
  focus: 3
  time: 3
  power: 2
  vitality: 4
  presence: 1
  strike: 3
  keywords: [structure, ranged]
  abilities:
    - boost: {by: [vitality: 1], to: others_here}

- id: "041"
  name: Oathbound Guard
  type: entity
  group: bastion
  rarity: uncommon
  subtypes: [warrior]
  focus: 3
  time: 3
  power: 2
  vitality: 5
  presence: 1
  strike: 3
  keywords: [armor: 1]
  abilities:
    - redirect: others_here

- id: "042"
  name: Iron Pikeman
  type: entity
  group: bastion
  rarity: common
  subtypes: [warrior]
  focus: 3
  time: 3
  power: 3
  vitality: 3
  presence: 1
  strike: 3
  keywords: [armor: 1]

- id: "043"
  name: Granite Bulwark
  type: entity
  group: bastion
  rarity: common
  subtypes: [structure]
  focus: 3
  time: 3
  power: 2
  vitality: 5
  presence: 2
  strike: 3
  keywords: [structure, vanguard_only]

- id: "044"
  name: Aegis Chaplain
  type: entity
  group: bastion
  rarity: uncommon
  subtypes: [mystic]
  focus: 3
  time: 3
  power: 2
  vitality: 3
  presence: 2
  strike: 3
  abilities:
    - on_deploy: [barrier: ally]

- id: "045"
  name: Silver Paladin
  type: entity
  group: bastion
  rarity: common
  subtypes: [warrior]
  focus: 4
  time: 3
  power: 3
  vitality: 4
  presence: 2
  strike: 3
  keywords: [barrier]

- id: "046"
  name: Spiked Barbican
  type: entity
  group: bastion
  rarity: rare
  subtypes: [structure]
  focus: 4
  time: 3
  power: 2
  vitality: 5
  presence: 2
  strike: 3
  keywords: [structure, armor: 1]
  abilities:
    - on_damaged: [damage: {n: 1, to: enemies_here}]

- id: "047"
  name: Siege Mason
  type: entity
  group: bastion
  rarity: rare
  subtypes: [warrior]
  focus: 5
  time: 4
  power: 4
  vitality: 5
  presence: 2
  strike: 3
  keywords: [armor: 1]
  abilities:
    - on_deploy: [pay: {costs: 1, do: [spawn: t03]}]

- id: "048"
  name: Adamant Colossus
  type: entity
  group: bastion
  rarity: uncommon
  subtypes: [construct]
  focus: 6
  time: 4
  power: 5
  vitality: 7
  presence: 2
  strike: 4
  keywords: [armor: 2, vanguard_only]

- id: "049"
  name: Highspire, the Unfallen
  type: entity
  group: bastion
  rarity: unique
  subtypes: [structure]
  focus: 7
  time: 5
  power: 3
  vitality: 8
  presence: 3
  strike: 3
  keywords: [structure, ranged]
  abilities:
    - redirect: own_leader
    - set_hits: {on: self, value: 2}

- id: "050"
  name: Raise the Wall
  type: tactic
  group: bastion
  rarity: common
  focus: 1
  time: 2
  abilities:
    - do: [spawn: t03]

- id: "051"
  name: Hold the Line
  type: tactic
  group: bastion
  rarity: uncommon
  focus: 2
  time: 2
  keywords: [prepare: 1]
  abilities:
    - do: [modify: {by: [vitality: 1, presence: 1], to: own_front, lasts: persistent}]

- id: "052"
  name: Iron Sentence
  type: tactic
  group: bastion
  rarity: rare
  focus: 3
  time: 3
  abilities:
    - do: [status: {give: stunned, to: enemy, lasts: next-cycle}, status: {give: rooted, to: it, lasts: next-cycle}, set: {stat: presence, value: 0, to: it, lasts: next-cycle}]

- id: "053"
  name: Brace
  type: reaction
  group: bastion
  rarity: common
  focus: 0
  time: 1
  abilities:
    - react: [status: {give: {protected: 2}, to: ally, lasts: this-cycle, merge: add}]

- id: "054"
  name: Shield Wall
  type: reaction
  group: bastion
  rarity: uncommon
  focus: 2
  time: 1
  keywords: [prepare: 1]
  abilities:
    - react: [barrier: own_front]

- id: "055"
  name: Sally Port
  type: reaction
  group: bastion
  rarity: rare
  focus: 3
  time: 2
  abilities:
    - react: [spawn: t03, damage: {n: 2, to: enemy}]

- id: "056"
  name: Tower Shield
  type: attachment
  group: bastion
  rarity: common
  focus: 1
  time: 2
  abilities:
    - boost: {by: [power: 1, vitality: 3], to: host}

- id: "057"
  name: Martyr's Plate
  type: attachment
  group: bastion
  rarity: rare
  focus: 3
  time: 3
  abilities:
    - boost: {by: [vitality: 3], to: host}
    - redirect: others_here
    - on_cycle_start: [status: {give: {protected: 1}, to: host, lasts: this-cycle, merge: replace}]

- id: "058"
  name: Crown of the Nine Gates
  type: relic
  group: bastion
  rarity: unique
  focus: 4
  time: 3
  abilities:
    - boost: {by: [vitality: 1], to: vanguards}
    - activate_once: {costs: 1, takes: 2, do: [modify: {by: [presence: 1], to: ally, lasts: this-cycle}, heal: {n: 1, to: it}]}

- id: "059"
  name: Walled Redoubt
  type: site
  group: bastion
  rarity: common
  focus: 2
  time: 2
  presence: 1
  abilities:
    - boost: {by: [vitality: 1], to: allies_here}

- id: "060"
  name: Hallowed Rampart
  type: site
  group: bastion
  rarity: uncommon
  focus: 4
  time: 3
  presence: 2
  abilities:
    - on_cycle_start: [status: {give: {protected: 2}, to: allies_here, lasts: this-cycle}]
