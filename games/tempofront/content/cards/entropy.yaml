# yaml-language-server: $schema=../baked/schema/cards.json
- id: "133"
  name: Grave Rat
  type: entity
  group: entropy
  rarity: common
  subtypes: [beast]
  focus: 1
  time: 2
  power: 2
  vitality: 1
  presence: 1
  strike: 3
  abilities:
    - on_defeat: [damage: {n: 1, to: enemy_leader}]

- id: "134"
  name: Wisp of Ruin
  type: entity
  group: entropy
  rarity: common
  subtypes: [spirit]
  focus: 1
  time: 2
  power: 1
  vitality: 2
  presence: 1
  strike: 3
  abilities:
    - on_defeat: [damage: {n: 1, to: enemy}]

- id: "135"
  name: Rust Acolyte
  type: entity
  group: entropy
  rarity: common
  subtypes: [mystic]
  focus: 2
  time: 2
  power: 2
  vitality: 3
  presence: 1
  strike: 3
  abilities:
    - on_deploy: [status: {give: {exposed: 2}, to: enemy, lasts: next-cycle}]

- id: "136"
  name: Restless Shade
  type: entity
  group: entropy
  rarity: common
  subtypes: [spirit]
  focus: 2
  time: 2
  power: 2
  vitality: 2
  presence: 1
  strike: 3
  abilities:
    - on_defeat: [spawn: t02]

- id: "137"
  name: Carrion Ghoul
  type: entity
  group: entropy
  rarity: uncommon
  subtypes: [spirit]
  focus: 3
  time: 3
  power: 2
  vitality: 4
  presence: 1
  strike: 3
  abilities:
    - on_ally_defeat: [modify: {by: [power: 1, vitality: 1], to: self, lasts: persistent}]

- id: "138"
  name: Last Confessor
  type: entity
  group: entropy
  rarity: common
  subtypes: [mystic]
  focus: 3
  time: 3
  power: 3
  vitality: 3
  presence: 1
  strike: 3
  abilities:
    - on_defeat: [draw: 1]

- id: "139"
  name: Blight Archer
  type: entity
  group: entropy
  rarity: uncommon
  subtypes: [spirit]
  focus: 3
  time: 3
  power: 2
  vitality: 3
  presence: 1
  strike: 3
  keywords: [ranged]
  abilities:
    - on_strike: [status: {give: {exposed: 1}, to: enemies_here, lasts: persistent, merge: add}]

- id: "140"
  name: Bone Collector
  type: entity
  group: entropy
  rarity: uncommon
  subtypes: [mystic]
  focus: 4
  time: 3
  power: 3
  vitality: 3
  presence: 2
  strike: 3
  abilities:
    - on_deploy: [salvage: entity]

- id: "141"
  name: Mourning Bell
  type: entity
  group: entropy
  rarity: rare
  subtypes: [structure]
  focus: 4
  time: 3
  power: 2
  vitality: 5
  presence: 2
  strike: 3
  keywords: [structure]
  abilities:
    - on_ally_defeat: [damage: {n: 1, to: enemy_leader}, heal: {n: 1, to: own_leader}]

- id: "142"
  name: Barrow Wight
  type: entity
  group: entropy
  rarity: common
  subtypes: [spirit]
  focus: 5
  time: 4
  power: 5
  vitality: 5
  presence: 2
  strike: 3
  abilities:
    - on_defeat: [damage: {n: 2, to: enemies_here}]

- id: "143"
  name: Plague Hulk
  type: entity
  group: entropy
  rarity: uncommon
  subtypes: [giant]
  focus: 5
  time: 4
  power: 4
  vitality: 7
  presence: 1
  strike: 3
  keywords: [vanguard_only]
  abilities:
    - on_damaged: [status: {give: {exposed: 1}, to: enemies_here, lasts: next-cycle, merge: add}]

- id: "144"
  name: Tithe Reaper
  type: entity
  group: entropy
  rarity: rare
  subtypes: [spirit]
  focus: 6
  time: 4
  power: 5
  vitality: 5
  presence: 2
  strike: 3
  abilities:
    - on_deploy: [modify: {by: [power: -2, vitality: -2], to: enemy, lasts: persistent}]
    - on_defeat: [salvage: tactic]

- id: "145"
  name: Morwen, the Final Hour
  type: entity
  group: entropy
  rarity: unique
  subtypes: [spirit]
  focus: 7
  time: 5
  power: 5
  vitality: 7
  presence: 3
  strike: 3
  abilities:
    - on_ally_defeat: [damage: {n: 1, to: enemy}]
    - on_defeat: [spawn: t02, spawn: t02]

- id: "146"
  name: Exhume
  type: tactic
  group: entropy
  rarity: common
  focus: 1
  time: 2
  abilities:
    - do: [salvage: entity]

- id: "147"
  name: Corrode
  type: tactic
  group: entropy
  rarity: common
  focus: 2
  time: 2
  abilities:
    - do: [damage: {n: 2, to: enemy}, status: {give: {exposed: 2}, to: it, lasts: persistent}]

- id: "148"
  name: Blood Price
  type: tactic
  group: entropy
  rarity: uncommon
  focus: 1
  time: 2
  abilities:
    - do: [damage: {n: 3, to: ally}, draw: 2]

- id: "149"
  name: Withering
  type: tactic
  group: entropy
  rarity: rare
  focus: 4
  time: 3
  keywords: [prepare: 1]
  abilities:
    - do: [modify: {by: [power: -2, vitality: -2], to: enemy_front, lasts: persistent}]

- id: "150"
  name: Into the Dust
  type: tactic
  group: entropy
  rarity: rare
  focus: 4
  time: 3
  keywords: [prepare: 1]
  abilities:
    - do: [archive: enemy, damage: {n: 4, to: own_leader}]

- id: "151"
  name: Crack the Shell
  type: reaction
  group: entropy
  rarity: common
  focus: 1
  time: 1
  abilities:
    - react: [status: {give: {exposed: 3}, to: enemy, lasts: this-cycle}]

- id: "152"
  name: Grave Silence
  type: reaction
  group: entropy
  rarity: uncommon
  focus: 2
  time: 2
  abilities:
    - react: [status: {give: silenced, to: enemy, lasts: persistent}, modify: {by: [power: -2], to: it, lasts: this-cycle}]

- id: "153"
  name: Bone Mail
  type: attachment
  group: entropy
  rarity: common
  focus: 2
  time: 2
  abilities:
    - boost: {by: [power: 3, vitality: 2], to: host}

- id: "154"
  name: Widow's Locket
  type: attachment
  group: entropy
  rarity: rare
  focus: 2
  time: 2
  abilities:
    - boost: {by: [power: 1, vitality: 1], to: host}
    - on_ally_defeat: [pay: {costs: 1, do: [draw: 1]}]

- id: "155"
  name: Urn of Last Breaths
  type: relic
  group: entropy
  rarity: unique
  focus: 3
  time: 3
  abilities:
    - on_ally_defeat: [status: {give: {exposed: 1}, to: enemy, lasts: persistent, merge: add}]
    - activate_once: {costs: 2, takes: 2, do: [spawn: t02]}

- id: "156"
  name: Sunken Ossuary
  type: site
  group: entropy
  rarity: uncommon
  focus: 3
  time: 3
  presence: 1
  abilities:
    - boost: {by: [vitality: -1], to: enemies_here}
