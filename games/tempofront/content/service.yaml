# yaml-language-server: $schema=baked/schema/service.json
# The online service. A match's length is the Cycle in which it ended, and a seat's score is its Dominion.
currencies:
  - {id: shards, name: Shards, daily_cap: 1500}
  - {id: style, name: Style Tokens}

start:
  amounts: {shards: 3000, style: 600}
  cosmetics: [aetherfront-back, aetherfront-board]
max_decks: 50
guide: guide
reference: reference

queues:
  ranked:
    win: {amounts: {shards: 100}, xp: 120, mastery: 50}
    loss: {amounts: {shards: 50}, xp: 70, mastery: 30}
    xp_per_length: 2
    max_length_xp: 30
  casual:
    win: {amounts: {shards: 60}, xp: 80, mastery: 30}
    loss: {amounts: {shards: 30}, xp: 50, mastery: 20}
    xp_per_length: 2
    max_length_xp: 20
  min_length: 3

pairing: {within: 100, widen_by: 50, every_seconds: 10}
friend_code: {length: 6, minutes: 15}
clocks: {decision_seconds: 30, timeouts: 3, reconnect_seconds: 60}

rating:
  start: 1000
  k: 32
  scale: 400
  tiers:
    - {id: bronze, name: Bronze, from: 0, divisions: [850, 900]}
    - {id: silver, name: Silver, from: 950, divisions: [1000, 1050]}
    - {id: gold, name: Gold, from: 1100, divisions: [1150, 1200]}
    - {id: platinum, name: Platinum, from: 1250, divisions: [1300, 1350]}
    - {id: diamond, name: Diamond, from: 1400, divisions: [1450, 1500]}
    - {id: master, name: Master, from: 1550}

seasons: {months: 3, format: standard, keep: 50}

progress:
  xp_per_level: 500
  unlocks:
    - {level: 2, leader: "007"} # Siege
    - {level: 3, leader: "008"} # Raid
    - {level: 4, leader: "009"} # Ambush
    - {level: 5, leader: "010"} # Reclamation
    - {level: 6, leader: "011"} # Sanctuary
    - {level: 7, leader: "012"} # Null Control

craft:
  common: {shards: 100}
  uncommon: {shards: 250}
  rare: {shards: 600}
  unique: {shards: 1200}

cosmetics:
  - {id: aetherfront-back, slot: back, name: Aetherfront card back, theme: aetherfront}
  - {id: aetherfront-board, slot: board, name: Aetherfront board, theme: aetherfront}
  - {id: strike-effect, slot: strike, name: "Comet {strike}", colour: "#7fd8ff", price: {style: 150}}
  - {id: orbital-back, slot: back, name: Orbital card back, theme: orbital, price: {style: 200}}
  - {id: card-frame, slot: frame, name: Gilded card frame, colour: "#e6bd55", price: {style: 300}}
  - {id: orbital-board, slot: board, name: Orbital board, theme: orbital, price: {style: 350}}

quests:
  - id: daily-matches
    period: daily
    name: Play 2 matches
    goal: {count: matches, target: 2}
    reward: {amounts: {shards: 150}}
  - id: daily-dominion
    period: daily
    name: Gain 3 {dominion}
    goal: {count: score, target: 3}
    reward: {amounts: {shards: 175}}
  - id: weekly-reactions
    period: weekly
    name: Play 12 {reaction.plural}
    goal: {count: played, of: [reaction], target: 12}
    reward: {amounts: {shards: 500, style: 75}}
  - id: weekly-scenarios
    period: weekly
    name: Finish 3 scenarios
    goal: {count: scenarios, target: 3}
    reward: {amounts: {shards: 450, style: 50}}
  - id: season-wins
    period: season
    name: Win 6 matches
    goal: {count: wins, target: 6}
    reward: {cosmetics: [card-frame]}

events:
  - id: first-muster
    name: First Muster
    help: Play 3 Casual or Ranked matches.
    flag: event.first-muster
    days: 21
    goal: {count: matches, target: 3}
    reward: {amounts: {style: 100}}
  - id: proving-ground
    name: The Proving Ground
    help: Clear all three of the Academy's challenges.
    flag: event.proving-ground
    days: 21
    goal: {count: cleared, of: [challenge-1, challenge-2, challenge-3], target: 3}
    reward: {cosmetics: [strike-effect]}

flags:
  queue.ranked: true
  mode.pve: true
  economy.crafting: true
  economy.trading: false
  event.first-muster: true
  event.proving-ground: true

scenarios:
  - id: focus
    kind: tutorial
    name: "{focus}"
    reward: {amounts: {shards: 150}}
  - id: time
    kind: tutorial
    name: "{time}"
    reward: {amounts: {shards: 150}}
  - id: strikes
    kind: tutorial
    name: "{strike.plural}"
    reward: {amounts: {shards: 200}}
  - id: fronts
    kind: tutorial
    name: "{front.plural}"
    reward: {amounts: {shards: 250}}
  - id: responses
    kind: tutorial
    name: "{response.plural}"
    reward: {amounts: {shards: 300, style: 50}}
  - id: challenge-1
    kind: challenge
    name: Challenge 1
    reward: {amounts: {shards: 500, style: 75}}
  - id: challenge-2
    kind: challenge
    name: Challenge 2
    reward: {amounts: {shards: 650, style: 100}}
  - id: challenge-3
    kind: challenge
    name: Challenge 3
    reward: {amounts: {shards: 800, style: 150}}
