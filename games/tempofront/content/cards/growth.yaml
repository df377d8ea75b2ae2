# yaml-language-server: $schema=../baked/schema/cards.json
- id: "085"
  name: Moss Fawn
  type: entity
  group: growth
  rarity: common
  subtypes: [beast]
  focus: 1
  time: 2
  power: 2
  vitality: 3
  presence: 1
  strike: 3

- id: "086"
  name: Seed Carrier
  type: entity
  group: growth
  rarity: common
  subtypes: [beast]
  focus: 1
  time: 2
  power: 1
  vitality: 1
  presence: 1
  strike: 3
  abilities:
    - on_defeat: [spawn: t01]

- id: "087"
  name: Bramble Boar
  type: entity
  group: growth
  rarity: common
  subtypes: [beast]
  focus: 2
  time: 2
  power: 3
  vitality: 4
  presence: 1
  strike: 3

- id: "088"
  name: Grove Tender
  type: entity
  group: growth
  rarity: common
  subtypes: [mystic]
  focus: 2
  time: 2
  power: 2
  vitality: 4
  presence: 1
  strike: 3
  abilities:
    - on_deploy: [heal: {n: 3, to: ally}]

- id: "089"
  name: Hive Matron
  type: entity
  group: growth
  rarity: uncommon
  subtypes: [beast]
  focus: 3
  time: 3
  power: 3
  vitality: 4
  presence: 1
  strike: 3
  abilities:
    - on_deploy: [spawn: t01]

- id: "090"
  name: Ironbark Sentry
  type: entity
  group: growth
  rarity: uncommon
  subtypes: [plant]
  focus: 3
  time: 3
  power: 3
  vitality: 4
  presence: 1
  strike: 3
  abilities:
    - on_cycle_start: [heal: {n: 2, to: self}]

- id: "091"
  name: Thicket Bear
  type: entity
  group: growth
  rarity: common
  subtypes: [beast]
  focus: 4
  time: 3
  power: 4
  vitality: 5
  presence: 2
  strike: 3

- id: "092"
  name: Swelling Toad
  type: entity
  group: growth
  rarity: uncommon
  subtypes: [beast]
  focus: 4
  time: 3
  power: 3
  vitality: 4
  presence: 2
  strike: 3
  abilities:
    - on_cycle_start: [modify: {by: [power: 1, vitality: 1], to: self, lasts: persistent}]

- id: "093"
  name: Spore Mound
  type: entity
  group: growth
  rarity: rare
  subtypes: [plant]
  focus: 4
  time: 3
  power: 2
  vitality: 6
  presence: 1
  strike: 3
  keywords: [vanguard_only]
  abilities:
    - on_damaged: [pay: {costs: 1, do: [spawn: t01]}]
    - on_defeat: [heal: {n: 2, to: own_leader}]

- id: "094"
  name: Elder Stag
  type: entity
  group: growth
  rarity: uncommon
  subtypes: [beast]
  focus: 5
  time: 4
  power: 4
  vitality: 6
  presence: 2
  strike: 3
  abilities:
    - boost: {by: [vitality: 2], to: others_here}

- id: "095"
  name: Canopy Titan
  type: entity
  group: growth
  rarity: common
  subtypes: [giant]
  focus: 6
  time: 4
  power: 6
  vitality: 8
  presence: 2
  strike: 4

- id: "096"
  name: Wildmother Dryad
  type: entity
  group: growth
  rarity: rare
  subtypes: [plant]
  focus: 6
  time: 4
  power: 4
  vitality: 6
  presence: 3
  strike: 3
  abilities:
    - on_deploy: [modal: [mode: [spawn: t05], mode: [heal: {n: 5, to: own_leader}, draw: 1]]]

- id: "097"
  name: Ouroth, the Walking Wood
  type: entity
  group: growth
  rarity: unique
  subtypes: [giant]
  focus: 8
  time: 5
  power: 7
  vitality: 9
  presence: 2
  strike: 4
  keywords: [vanguard_only]
  abilities:
    - on_cycle_start: [spawn: t01]
    - on_cycle_end: [heal: {n: 2, to: allies_here}]

- id: "098"
  name: Sudden Bloom
  type: tactic
  group: growth
  rarity: common
  focus: 2
  time: 2
  abilities:
    - do: [spawn: t01, spawn: t01]

- id: "099"
  name: Mending Rain
  type: tactic
  group: growth
  rarity: common
  focus: 1
  time: 2
  abilities:
    - do: [heal: {n: 3, to: own_front}, heal: {n: 2, to: own_leader}]

- id: "100"
  name: Strangling Vines
  type: tactic
  group: growth
  rarity: uncommon
  focus: 3
  time: 3
  abilities:
    - do: [damage: {n: 3, to: enemy}, status: {give: rooted, to: it, lasts: persistent}, status: {give: stunned, to: it, lasts: this-cycle}]

- id: "101"
  name: Wake the Thorns
  type: tactic
  group: growth
  rarity: rare
  focus: 6
  time: 4
  keywords: [prepare: 2]
  abilities:
    - do: [spawn: t05, spawn: t05]

- id: "102"
  name: Thick Hide
  type: reaction
  group: growth
  rarity: common
  focus: 1
  time: 1
  abilities:
    - react: [modify: {by: [vitality: 2], to: ally, lasts: persistent}]

- id: "103"
  name: Ambush Roots
  type: reaction
  group: growth
  rarity: rare
  focus: 2
  time: 2
  abilities:
    - react: [status: {give: stunned, to: enemy, lasts: this-cycle}, status: {give: rooted, to: it, lasts: this-cycle}, spawn: t01]

- id: "104"
  name: Heartwood Graft
  type: attachment
  group: growth
  rarity: common
  focus: 2
  time: 2
  abilities:
    - boost: {by: [power: 2, vitality: 3], to: host}

- id: "105"
  name: Queen's Nectar
  type: attachment
  group: growth
  rarity: rare
  focus: 3
  time: 3
  abilities:
    - boost: {by: [power: 1, vitality: 2, presence: 1], to: host}
    - on_cycle_start: [heal: {n: 2, to: host}]

- id: "106"
  name: The Verdant Seed
  type: relic
  group: growth
  rarity: unique
  focus: 4
  time: 3
  abilities:
    - on_deploy: [spawn: t01]
    - activate_once: {costs: 2, takes: 2, do: [modal: [mode: [spawn: t01], mode: [modify: {by: [power: 1, vitality: 1], to: ally, lasts: persistent}]]]}

- id: "107"
  name: Healing Spring
  type: site
  group: growth
  rarity: uncommon
  focus: 2
  time: 2
  presence: 1
  abilities:
    - on_cycle_end: [heal: {n: 2, to: allies_here}]

- id: "108"
  name: Teeming Hollow
  type: site
  group: growth
  rarity: uncommon
  focus: 4
  time: 3
  presence: 1
  abilities:
    - on_deploy: [spawn: t01]
    - boost: {by: [vitality: 1], to: allies_here}
