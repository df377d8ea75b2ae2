currencies: [{id: crowns, name: Crowns}]
start: {amounts: {crowns: 10}}
max_decks: 3

queues:
  ranked:
    win: {amounts: {crowns: 7}, xp: 10, mastery: 2}
    loss: {amounts: {crowns: 3}, xp: 4}
  casual:
    win: {amounts: {crowns: 2}}
    loss: {amounts: {crowns: 1}}
  min_length: 2

pairing: {within: 5, widen_by: 5, every_seconds: 4}
friend_code: {minutes: 2}
clocks: {decision_seconds: 10, timeouts: 2, reconnect_seconds: 25}

rating:
  start: 100
  k: 20
  scale: 400
  tiers: [{id: yard, name: Yard, from: 0}, {id: lists, name: Lists, from: 105}]
seasons: {months: 1, format: open, keep: 0}
progress:
  xp_per_level: 10
  unlocks: [{level: 2, leader: dusk-captain}]

craft: {plain: {crowns: 2}, fine: {crowns: 8}}
quests:
  - {id: riders, period: daily, name: Send out 4 riders, goal: {count: played, of: [rider], target: 4}, reward: {amounts: {crowns: 5}}}
flags: {queue.ranked: true, mode.pve: true, economy.crafting: true}

scenarios:
  - id: first-tilt
    kind: tutorial
    name: The first tilt
    decks: [sun, moon]
    seed: tilt
    bot: random
    goal: {say: Send out a rider., teaches: {moves: [ride]}, reach: {event: rode}}
    steps: [{say: Choose a rider from your hand.}]
    reward: {amounts: {crowns: 4}}
