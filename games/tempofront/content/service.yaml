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
friend_code: {minutes: 15}
clocks: {decision_seconds: 30, timeouts: 3, idle_move: pass, reconnect_seconds: 60}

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

# Every scenario has a fixed deal that is known to be winnable. docs/academy.md says how they were chosen.
scenarios:
  - id: focus
    kind: tutorial
    name: "{focus}"
    about: Cards cost {focus}. You start with 5, and your rival with 2.
    decks: [breakthrough, citadel]
    options: {start: '[{"focus":5},{"focus":2}]'}
    seed: focus-1
    bot: greedy
    goal: {say: "Play a card, and reach {cycle} 2.", teaches: {moves: [play]}, reach: {event: cycle, least: {cycle: 2}}}
    steps:
      - say: This is your opening hand. Each card's {focus} cost is at its top left. These will do, so keep them.
        until: {moves: [keep, mulligan]}
      - say: You have 5 {focus}. Choose one {entity} from your hand, then an empty slot, and watch your {focus} fall.
        until: {moves: [play]}
      - say: "{Focus} does not carry over, so spend what you can. Then pass. The next {cycle} refills it, one higher than before."
        until: {moves: [pass]}
      - say: The {cycle} ends once your rival has finished too.
    reward: {amounts: {shards: 150}}

  - id: time
    kind: tutorial
    name: "{time}"
    about: There are no turns. Whoever has spent less {time} acts next. You both start with 6 {focus}.
    decks: [relay, breakthrough]
    options: {start: '[{"focus":6},{"focus":6}]'}
    seed: time-3
    bot: greedy
    goal: {say: "Use your {command}, and reach {cycle} 3.", teaches: {moves: [command]}, reach: {event: cycle, least: {cycle: 3}}}
    steps:
      - say: Under each card's {focus} cost is the {time} that it takes. Keep this hand.
        until: {moves: [keep, mulligan]}
      - say: Play one {entity}, and keep 1 {focus} back. Your marker moves along the {timeline}, and whoever is behind acts next.
        until: {moves: [play]}
      - say: Quick actions keep you behind, so you may act twice running. Your {command} takes just 1 {time}. Choose your {leader}, then your {entity}.
        until: {moves: [command]}
      - say: Act for as long as it pays, then pass. Passing ends your {cycle}, and so does reaching the end of the {timeline}.
        until: {event: cycle, least: {cycle: 2}}
      - say: Both markers are back at 0, and the {initiative}, which breaks ties, has changed sides. Play this {cycle} out.
    reward: {amounts: {shards: 150}}

  - id: strikes
    kind: tutorial
    name: "{strike.plural}"
    about: Your rival's {leader} has only 12 {integrity}. Bring it down.
    decks: [breakthrough, relay]
    options: {start: '[{},{"integrity":12}]'}
    seed: strikes-23
    bot: greedy
    goal: {say: "Make a {strike}, and win by {integrity}.", teaches: {moves: [strike]}, win: integrity}
    steps:
      - say: Each {entity} deals damage equal to its {power}, the first number at its foot. Keep this hand.
        until: {moves: [keep, mulligan]}
      - say: Play one {entity} to a {vanguard} slot. Most enter spent, and are ready in the next {cycle}.
        until: {moves: [play]}
      - say: Once it is ready, choose it and then a target on its {front}. That is a {strike}. Until then, play more cards or pass.
        until: {moves: [strike]}
      - say: An enemy {vanguard} hits back, and shields its {leader}. Where a {front} has none, aim at the {leader}. Bring its {integrity} to 0 before anyone has 6 {dominion}.
    reward: {amounts: {shards: 200}}

  - id: fronts
    kind: tutorial
    name: "{front.plural}"
    about: You lead by 4 {dominion} to 3. Hold two {front.plural} until you have 6.
    decks: [brood, citadel]
    options: {start: '[{"dominion":4},{"dominion":3}]'}
    seed: fronts-29
    bot: greedy
    goal: {say: "Make a {shift}, and win by {dominion}.", teaches: {moves: [shift]}, win: dominion}
    steps:
      - say: The side with more {presence} on a {front} controls it. Keep this hand.
        until: {moves: [keep, mulligan]}
      - say: Play one {entity}, and watch the {presence} on its {front}.
        until: {moves: [play]}
      - say: A {shift} moves one {entity} to a neighbouring {front}, for 2 {time} and no {focus}. Choose yours, then an empty slot. The lesson counts only once you have.
        until: {moves: [shift]}
      - say: Whoever controls two {front.plural} as the {cycle} ends gains 1 {dominion}. Spread out, and reach 6.
    reward: {amounts: {shards: 250}}

  - id: responses
    kind: tutorial
    name: "{response.plural}"
    about: Answer your rival's actions before they happen. You both start with 8 {focus}.
    decks: [protocol, breakthrough]
    options: {start: '[{"focus":8},{"focus":8}]'}
    seed: responses-29
    bot: greedy
    goal: {say: "Play a {reaction}, and win.", teaches: {moves: [react]}, win: any}
    steps:
      - say: A {reaction} is played only in answer to your rival. You hold one, so keep this hand.
        until: {moves: [keep, mulligan]}
      - say: Keep enough {focus} for your {reaction}. When your rival acts you are offered a {response}. Play it then.
        until: {moves: [react]}
      - say: The last card played resolves first, and its {time} is charged at once. Now win, by {dominion} or by {integrity}.
    reward: {amounts: {shards: 300, style: 50}}

  - id: challenge-1
    kind: challenge
    name: Storm the Walls
    about: Your rival starts with 4 {dominion}, 26 {integrity} and 6 {focus}.
    decks: [raid, citadel]
    options: {start: '[{},{"dominion":4,"integrity":26,"focus":6}]'}
    seed: challenge-1-90
    bot: greedy
    goal: {say: Win., win: any}
    reward: {amounts: {shards: 500, style: 75}}

  - id: challenge-2
    kind: challenge
    name: The Long Vigil
    about: You have 3 {dominion} but only 9 {integrity}, and your rival starts with 7 {focus}.
    decks: [sanctuary, afterlife]
    options: {start: '[{"integrity":9,"dominion":3},{"focus":7}]'}
    seed: challenge-2-57
    bot: greedy
    goal: {say: "Win by {dominion}.", win: dominion}
    reward: {amounts: {shards: 650, style: 100}}

  - id: challenge-3
    kind: challenge
    name: The Last Word
    about: You have 14 {integrity}. Your rival has 24, and starts with 8 {focus}.
    decks: [null-control, ambush]
    options: {start: '[{"integrity":14},{"integrity":24,"focus":8}]'}
    seed: challenge-3-29
    bot: greedy
    goal: {say: "Win by {integrity}.", win: integrity}
    reward: {amounts: {shards: 800, style: 150}}
