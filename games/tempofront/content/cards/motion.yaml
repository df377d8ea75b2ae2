# yaml-language-server: $schema=../baked/schema/cards.json
- id: "061"
  name: Post Rider
  type: entity
  group: motion
  rarity: common
  subtypes: [rider]
  focus: 1
  time: 1
  power: 1
  vitality: 3
  presence: 1
  strike: 2
  keywords: [mobile]

- id: "062"
  name: Sling Scout
  type: entity
  group: motion
  rarity: common
  subtypes: [ranger]
  focus: 1
  time: 1
  power: 1
  vitality: 2
  presence: 1
  strike: 2
  keywords: [ranged]

- id: "063"
  name: Dune Archer
  type: entity
  group: motion
  rarity: common
  subtypes: [ranger]
  focus: 2
  time: 2
  power: 2
  vitality: 3
  presence: 1
  strike: 3
  keywords: [ranged]

- id: "064"
  name: Gale Dancer
  type: entity
  group: motion
  rarity: uncommon
  subtypes: [mystic]
  focus: 2
  time: 2
  power: 2
  vitality: 3
  presence: 1
  strike: 2
  keywords: [mobile]
  abilities:
    - on_shift: [modify: {by: [power: 1], to: self, lasts: persistent}]

- id: "065"
  name: Swiftwing Kestrel
  type: entity
  group: motion
  rarity: common
  subtypes: [beast]
  focus: 2
  time: 1
  power: 3
  vitality: 2
  presence: 1
  strike: 2
  keywords: [rapid, mobile]

- id: "066"
  name: Outrider Lancer
  type: entity
  group: motion
  rarity: common
  subtypes: [rider]
  focus: 3
  time: 2
  power: 4
  vitality: 4
  presence: 1
  strike: 3
  keywords: [mobile]

- id: "067"
  name: Pathfinder
  type: entity
  group: motion
  rarity: uncommon
  subtypes: [ranger]
  focus: 3
  time: 2
  power: 3
  vitality: 3
  presence: 2
  strike: 3
  abilities:
    - on_deploy: [shift: any]

- id: "068"
  name: Skirmish Slinger
  type: entity
  group: motion
  rarity: rare
  subtypes: [ranger]
  focus: 3
  time: 3
  power: 2
  vitality: 3
  presence: 1
  strike: 2
  keywords: [ranged, mobile]
  abilities:
    - on_shift: [damage: {n: 1, to: enemies_here}]

- id: "069"
  name: Longbow Sentinel
  type: entity
  group: motion
  rarity: common
  subtypes: [ranger]
  focus: 4
  time: 3
  power: 3
  vitality: 5
  presence: 1
  strike: 3
  keywords: [ranged, support_only]

- id: "070"
  name: Banner Courier
  type: entity
  group: motion
  rarity: uncommon
  subtypes: [rider]
  focus: 4
  time: 2
  power: 4
  vitality: 4
  presence: 2
  strike: 3
  keywords: [mobile]
  abilities:
    - on_shift: [modify: {by: [presence: 1], to: self, lasts: this-cycle}]

- id: "071"
  name: Storm Roc
  type: entity
  group: motion
  rarity: uncommon
  subtypes: [beast]
  focus: 5
  time: 3
  power: 4
  vitality: 5
  presence: 2
  strike: 3
  keywords: [rapid, mobile]

- id: "072"
  name: Horizon Ballista
  type: entity
  group: motion
  rarity: rare
  subtypes: [construct]
  focus: 6
  time: 4
  power: 4
  vitality: 6
  presence: 2
  strike: 3
  keywords: [ranged, support_only]
  abilities:
    - on_strike: [damage: {n: 1, to: enemy}]

- id: "073"
  name: Zephyrine, Wind's Heir
  type: entity
  group: motion
  rarity: unique
  subtypes: [mystic]
  focus: 6
  time: 3
  power: 3
  vitality: 5
  presence: 2
  strike: 2
  keywords: [ranged, mobile]
  abilities:
    - on_shift: [draw: 1]
    - on_cycle_end: [pay: {costs: 1, do: [shift: self]}]

- id: "074"
  name: Sidestep
  type: tactic
  group: motion
  rarity: common
  focus: 0
  time: 1
  abilities:
    - do: [shift: ally, status: {give: {protected: 1}, to: it, lasts: this-cycle}]

- id: "075"
  name: Snap Shot
  type: tactic
  group: motion
  rarity: common
  focus: 1
  time: 1
  abilities:
    - do: [damage: {n: 2, to: enemy}]

- id: "076"
  name: Arrow Volley
  type: tactic
  group: motion
  rarity: uncommon
  focus: 3
  time: 2
  abilities:
    - do: [damage: {n: 2, to: {enemies: {min: 1, max: 2}}}]

- id: "077"
  name: Forced March
  type: tactic
  group: motion
  rarity: rare
  focus: 3
  time: 2
  keywords: [prepare: 1]
  abilities:
    - do: [shift: {allies: {min: 1, max: 2}}, modify: {by: [power: 1, vitality: 1], to: them, lasts: persistent}]

- id: "078"
  name: Crosswind
  type: tactic
  group: motion
  rarity: uncommon
  focus: 2
  time: 1
  abilities:
    - do: [shift: enemy, draw: 1]

- id: "079"
  name: Slip Away
  type: reaction
  group: motion
  rarity: common
  focus: 1
  time: 1
  abilities:
    - react: [shift: ally, heal: {n: 2, to: it}]

- id: "080"
  name: Parting Arrow
  type: reaction
  group: motion
  rarity: common
  focus: 2
  time: 1
  abilities:
    - react: [damage: {n: 2, to: enemy}]

- id: "081"
  name: Dust Devil
  type: reaction
  group: motion
  rarity: rare
  focus: 2
  time: 1
  keywords: [prepare: 1]
  abilities:
    - react: [shift: enemy, damage: {n: 1, to: it}, delay: 1]

- id: "082"
  name: Windrunner Boots
  type: attachment
  group: motion
  rarity: rare
  focus: 2
  time: 1
  abilities:
    - boost: {by: [power: 1, vitality: 1, presence: 1], to: host}
    - activate: {costs: 1, takes: 1, do: [shift: host]}

- id: "083"
  name: Compass of the Four Winds
  type: relic
  group: motion
  rarity: unique
  focus: 3
  time: 2
  abilities:
    - boost: {by: [power: 1], to: supports}
    - activate_once: {costs: 1, takes: 1, do: [shift: any]}

- id: "084"
  name: Relay Station
  type: site
  group: motion
  rarity: uncommon
  focus: 2
  time: 1
  presence: 1
  abilities:
    - activate_once: {costs: 1, takes: 1, do: [damage: {n: 1, to: enemies_here}]}
