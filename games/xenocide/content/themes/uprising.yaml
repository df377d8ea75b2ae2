# yaml-language-server: $schema=../baked/schema/theme.json
# The system's words. They name nothing of any world, so another can take this file as it is.
name: Uprising
base: true
extends: night

motion: {pace: 1400}
reduced_motion: {pace: 1400}

groups:
  blood: {colour: "#ff7a78", ink: "#a11a22"}
  dream: {colour: "#72b8ff", ink: "#15509c"}
  swarm: {colour: "#a2d665", ink: "#2f5f12"}
  void: {colour: "#c3a1ff", ink: "#3a1f6b"}
  gold: {colour: "#f0c94f", ink: "#5f4700"}
  silver: {colour: "#cdd5df", ink: "#3f4854"}
  bronze: {colour: "#dd9c6b", ink: "#6b3510"}

frames:
  default: {corner: value}
  entity: {stats: [dominion, strike]}

sounds:
  move: {wave: sine, hertz: [147], length: 140}
  kill: {wave: sawtooth, hertz: [220, 165, 110], length: 110}
  heretic: {wave: triangle, hertz: [311, 440, 622], length: 120}

# A world gives each of these its word.
terms:
  unbound: {help: "You, and whoever is with you. You win or lose together."}
  entity: {help: "A foe. There are twelve, faced one at a time."}
  pantheon: {help: "The pile of {entity.plural}: four {lurker.plural}, four {elder.plural}, then four {god.plural}."}
  lurker: {help: "One of the first four {entity.plural}."}
  elder: {help: "One of the middle four {entity.plural}."}
  god: {help: "One of the last four {entity.plural}."}
  dominion: {help: "The {ruin} that the {entity} can still take."}
  strike: {help: "The {entity}'s blow, which follows every play that does not kill it."}
  ruin: {help: "Harm to the {entity}. A play deals its {value}."}
  value: {word: value, help: "What a card is worth, to play or to pay. N is a play's total."}
  gathering: {help: "The cards still to be drawn."}
  grave: {help: "Spent cards, face up."}
  field: {help: "The cards played at this {entity}."}
  force: {help: "A card's kind, and its power: {blood}, {dream}, {swarm} or {void}."}
  blood: {help: "Returns cards from the {grave} to the bottom of the {gathering}."}
  dream: {help: "Deals cards round the table. Nobody draws just for taking a turn."}
  swarm: {help: "Multiplies a play's {ruin}."}
  void: {help: "Adds to the {bank}."}
  bank: {help: "{Void} set against the {strike}, until this {entity} dies."}
  due: {word: due, help: "The {strike} less the {bank}. You pay it with cards from your hand."}
  denied: {help: "Without its power. The card still adds its {value}."}
  captured: {word: captured, help: "Brought to exactly 0 {dominion}, and put on top of the {gathering} to be drawn."}
  heretic: {help: "Gives a {force} its power back. Alone, you invoke one instead, for a fresh hand."}
  companion: {help: "Any 1. It may be played with any one other card."}

words:
  effect.blood: "{blood}: return {it|N|# × N} cards from the {grave}"
  effect.dream: "{dream}: deal {it|N|# × N} cards round the table"
  effect.swarm: "{swarm}: the {ruin} is {it|N|# × N}"
  effect.void: "{void}: add {it|N|# × N} to the {bank}"
  effect.deny: "while faced, denies {it}"
  effect.lift: "lift the denial, and name who goes next"

  rules.text: |-
    Put down all twelve {entity.plural} of the {pantheon}. If one of the {unbound} falls, all do.

    On your turn, play one card, a {companion} (any 1) with one other card, or a set of one rank that totals 10 or less. The play deals its total {value} as {ruin}, and each {force} in it acts once at that total, unless the {entity} denies it.

    If the {entity} lives, its {strike} falls on you. Pay what is {due} with cards from your hand; if you cannot, the {game} is lost. It is lost too if you must play and have no cards. You draw through {dream}, up to your hand limit, so keep some.

    Bring the {entity} to exactly 0 and it is {captured}: you will draw it as a mighty card. After any kill you go again, and pay nothing.

    With allies you may yield instead of playing, unless all the others just did, and a {heretic} lifts the denial. Nobody may say what they hold or ask for a play; after a {heretic}, each may say only whether they want to go next. Alone, you may invoke a {heretic} to trade your hand for a fresh one, and each one that you spare improves your medal.

    The mechanics are those of Regicide, by Badgers From Mars.
  menu.keys: "Keys: 1 to 8, or ← → and Enter, choose cards. A, S and D commit. O picks another payment, Y yields, I invokes, H gives a hint, and Esc clears."
  menu.theme: Skin
  nav.front: Home
  lobby.bot: Allies
  seat.bot: Ally P{n}
  bot.seer: Sharp
  option.solo: Variant
  option.solo.reinforced: Reinforced
  option.solo.reinforced.help: Some kills bring you a fresh card.
  option.solo.classic: Classic
  option.solo.classic.help: No help but your {heretic.plural}.
  vault.summary: "{wins} won of {n} played."

  tier.0: "{Lurker.plural}"
  tier.1: "{Elder.plural}"
  tier.2: "{God.plural}"
  stage.kills: "{n} of 12 {entity.plural} put down"
  stage.denies: "{force} is {denied}"
  stage.freed: "The {heretic} has freed {force}"
  stage.undenied: Nothing is {denied}
  stage.dominion: "{Dominion}"
  stage.strike: "{Strike}"
  stage.bank: "{bank}"
  stage.bank.denied: "{bank}, {denied}"
  stage.due: "{due}"
  stage.field: "{Field}"
  stage.gathering: "{Gathering}"
  stage.grave: "{Grave}"
  stage.grave.holds: "It holds {n|1 card|# cards}."
  stage.aside: "{Heretic.plural}"
  stage.aside.medal: "{Heretic.plural}: for {medal}"
  stage.account: The turn, step by step
  stage.held: "{n} of {limit}"
  stage.draws: "+{n} {n|card|cards}"
  stage.skipped: "full: skipped"
  stage.handover: "Next: {who}"

  prompt.play: Choose what to play
  prompt.first: Pick a card to see all that it will do. Nothing happens until you commit.
  prompt.commit: If you commit
  prompt.swapped: Only a 1, or a small set, goes together
  prompt.hinted: Try this
  prompt.pay: Pay {n} from your hand
  prompt.invoke: Only a {heretic} can save you
  prompt.heretic: The {heretic} speaks
  prompt.named: The {heretic} named you. Choose what to play
  button.yield: Yield
  button.invoke: Invoke
  button.other: Other…
  button.best: Back to the best
  commit.play: Play
  commit.draw: Play and draw
  commit.yield: Yield
  commit.invoke: Invoke the {heretic}
  commit.doomed: Go on and lose
  commit.play.and: Play and pay with
  commit.yield.and: Yield and pay with
  commit.pay: Pay
  commit.strands: loses
  commit.short: "{n} of {owed} so far. Pick cards to pay."
  commit.excess: Paying stops once {owed} is covered. Take a card back.
  commit.next: Who goes next?

  caption.ruin: "{n} {ruin}"
  caption.joins: "→ {n}"
  caption.due: "{due} {n}"
  caption.short: "{due} {n}!"
  caption.captured: capture
  caption.buried: kill
  caption.played: chosen
  caption.pays: pays {n}
  caption.worth: worth {n}
  caption.heretic: lifts

  will.blood: "{Blood} returns {returns|1 card|# cards} from the {grave}."
  will.dream: "{Dream} deals {n}: {draws}."
  will.swarm: "{Swarm} raises the {ruin} from {worth} to {n}."
  will.void: "{Void} adds {n} to the {bank}."
  will.blood.denied: "{Blood} is {denied}: nothing returns."
  will.dream.denied: "{Dream} is {denied}: {n|1 draw is|# draws are} lost."
  will.swarm.denied: "{Swarm} is {denied}: the {ruin} stays at {worth}."
  will.void.denied: "{Void} is {denied}: the {bank} counts as 0 against this {entity}."
  will.void.denied.liftable: "{Void} is {denied}: {n} is put by, but counts as 0 until a {heretic} is played."
  will.ruin: "{n} {ruin}: {dominion} {before} → {after}."
  will.captured: "Exactly {n} {ruin}: {captured}! You go again."
  will.buried: "{n} {ruin} against {before}: a kill. You go again."
  will.win: "{n} {ruin} against {before}: the last of the twelve falls, and you win."
  will.reinforce: "Reinforcement: {draws}."
  will.strike: "{Strike} {blow}: {n} will be {due}."
  will.strike.banked: "{Strike} {blow} − {bank} {banked}: {n} will be {due}."
  will.strike.denied: "{Strike} {blow}, {bank} {denied}: {n} will be {due}."
  will.pay.later: Pay after the draw.
  will.lift: "{force} is no longer {denied}, and {due} stands at {owed}. No {strike} follows."
  will.lift.nothing: Nothing is {denied}, and {due} stays at {owed}. No {strike} follows.
  will.invoke: "Your {n|card goes|# cards go} to the {grave}, and you draw afresh: {draws}."
  draws.drawn: "{who} +{n}"
  draws.skipped: "{who} skipped {n|once|# times} (hand full)"
  draws.lost: "{n|1 draw|# draws} lost ({why})"
  draws.join: ", "
  why.denied: "{denied}"
  why.empty: "{gathering} empty"
  why.full: all hands full
  warning.draw: Whether you can pay depends on the draw.
  warning.struck: The hand left cannot cover that. You would be struck.
  warning.invoke: The hand left cannot cover that. You would have to invoke a {heretic}.
  warning.stranded: The next to act would have no cards and could not yield. The {game} would be lost.

  did.blood: "{Blood} returned {returns|1 card|# cards} from the {grave}."
  did.dream: "{Dream} had {n} to deal."
  did.swarm: "{Swarm} raised the {ruin} from {worth} to {n}."
  did.void: "{Void} added {n} to the {bank}."
  did.blood.denied: "{Blood} was {denied}: nothing returned."
  did.dream.denied: "{Dream} was {denied}: {n|1 draw was|# draws were} lost."
  did.swarm.denied: "{Swarm} was {denied}: the {ruin} stayed at {worth}."
  did.void.denied: "{Void} was {denied}: {n} went to the {bank}, but counted as 0."
  did.ruin: "{n} {ruin}: {dominion} {before} → {after}."
  did.captured: "Exactly {n} {ruin}: {name} was {captured}."
  did.buried: "{n} {ruin} against {before}: {name} was slain."
  did.strike: "{Strike} {blow}: {n} {due}."
  did.strike.banked: "{Strike} {blow} − {bank} {banked}: {n} {due}."
  did.strike.denied: "{Strike} {blow}, {bank} {denied}: {n} {due}."
  did.heretic: "The {heretic} lifted the denial, and no {strike} followed. Next: {who}."
  log.turn: Turn {n}, {name}
  log.deal: The deal.
  log.play: played
  log.yield: yielded
  log.pay: paid
  log.invoke: invoked a {heretic}
  log.captured: "{name} {captured}"
  log.buried: "{name} slain"
  log.drew: "{who} drew {n}"
  log.skipped: "Skipped (hand full, {limit} of {limit}): {who}"
  log.skips: "{who} ×{n}"

  guide.goal: You win or lose together. Bring each {entity}'s {dominion} to 0, twelve times over. Never say what you hold.
  guide.pick: Your turn. Tap a card to see all that it would do to {name}; nothing happens yet. Never say what you hold.
  guide.commit: Its {strike} will cost you cards. Each button below plays, and pays with those shown.
  guide.pay: Now meet the {strike} with cards worth at least what is {due}. If any of you cannot, all of you lose.
  guide.draws: Nobody draws for taking a turn. Only {dream} refills the hands, and {void} lowers the {strike} for all of you.
  guide.together: You can play cards together. A 1 goes with any other card, and equal ranks go together up to 10.
  guide.capture: One of your plays brings its {dominion} to exactly 0. That captures it, to be drawn as a mighty card.
  guide.yield: To save your cards you may yield. You play nothing, but still pay what is {due}.
  guide.heretic: You hold a {heretic}. It unchains the {denied} {force}, costs no {strike}, and lets you choose who goes next.
  guide.handover: Ask aloud who wants to go next. That is all that anyone may say.
  guide.invoke: Your hand is thin. Invoke a {heretic} to trade it for a full one.
  guide.void: "Bring {name}'s {dominion} to 0. A card deals its number as {ruin}, and has a power too. Tap "
  guide.void.chosen: "{Void} lowers this {strike} and every later one. The rest is {due}, in cards from your hand: press the lit button below."
  guide.swarm: "If you ever cannot pay, you lose, so kill quickly. {Swarm} doubles the {ruin}. Tap "
  guide.swarm.chosen: The {bank} still stands, so little is {due}. The cheapest way to pay comes first.
  guide.dream: "You draw nothing for taking a turn: only {dream} deals you cards. Tap "
  guide.dream.chosen: Exactly 0 captures it, to be drawn later as a mighty card. After any kill you pay nothing.
  guide.companion: "A 1 joins any other card, and both powers act at the total. Tap both of "
  guide.companion.chosen: "{Blood} feeds the {gathering}, which nothing else refills. With the {strike} covered, nothing is {due}."
  guide.set: "Equal ranks go together, up to a total of 10. Tap both of "
  guide.set.chosen: "Each {entity} denies its own {force}, shown in chains. The card still adds its number."
  guide.alone: That is every rule. Ten remain, and this once each kill brings two cards. Keep some {dream}, and ask for hints.

  ending.won: The {pantheon} is empty
  ending.won.why: All twelve were put down in {turns} turns.
  ending.struck: Struck down
  ending.struck.why: "{who} could not pay {owed} to {name}. {n} of 12 were put down."
  ending.stranded: Stranded
  ending.stranded.why: "{who} faced {name} with no cards. {n} of 12 were put down."
  ending.conceded: You turned back
  ending.conceded.why: "{n} of 12 were put down."
  ending.medal: "{medal} medal, {variant}"
  medal.Gold: Gold
  medal.Silver: Silver
  medal.Bronze: Bronze
  variant.classic: classic
  variant.reinforced: reinforced {n}

  home.new: New here? Five plays teach it all.
  home.guided: Take a guided {game}
  home.friends: Play with friends
  home.shelf: Pages
  descents.title: Archive
  descents.about: Every {game} that you have finished, turn by turn.
  deck.title: Cards
  deck.about: The whole deck, to read or to print.
  lexicon.title: Glossary
  lexicon.about: Each word, and the one thing that it means.

  pantheon.title: The {pantheon}
  pantheon.about: The twelve, and what each costs to put down.
  pantheon.numbers: "{Dominion} {n}, {strike} {blow}"
  pantheon.cost: Cost to put down
  pantheon.played: "{n} played, ranking {rank} of 12"
  pantheon.paid: "{n} paid"
  pantheon.sample: "± {margin}, from {n} kills"
  pantheon.method: The cost is the mean {value} of the cards played at it, and paid to its {strike}, until it dies. It was measured by letting the Steady bot play alone.

  reckoning.title: Statistics
  reckoning.about: Your results beside the bots', and your medals.
  reckoning.rates: How often it is won
  reckoning.company: Company
  reckoning.people: You
  reckoning.bots: Bots alone
  reckoning.own: "{wins} of {n}"
  reckoning.sample: of {n}
  reckoning.none: None yet
  reckoning.method: Yours were finished on this device, and one given up counts as lost. The guided {game} and pasted ones do not count. The bots are Steady ones, which look one move ahead. A few dozen results can mislead either way.
  reckoning.online: Results with friends
  reckoning.medals: Medals
  reckoning.medals.about: Win alone with no {heretic} invoked for Gold, one for Silver, or two for Bronze.
  reckoning.medal: "{medal} × {n}"
  company.solo: Alone, reinforced
  company.classic: Alone, classic
  company.2: With 1 bot
  company.3: With 2 bots
  company.4: With 3 bots

  scorekeeper.title: Scorekeeper
  scorekeeper.about: For a table with real cards. Tap what was played, and it does the sums.
  keeper.reveal: Which {entity} is turned up?
  keeper.tap: Tap the cards that were played. Whoever yields just pays what is {due}.
  keeper.enter: Played
  keeper.undo: Undo
  keeper.afresh: Start over
  keeper.refused: That cannot happen now, so nothing was changed.
  keeper.blood: Shuffle the {grave}, and put {n} from it under the {gathering}.
  keeper.dream: Deal {n} round the table, skipping full hands.
  keeper.swarm: "{Swarm} raises the {ruin} from {worth} to {n}."
  keeper.void: "{Void} adds {n} to the {bank}."
  keeper.ruin: "{n} {ruin}. {owed} is {due}."
  keeper.captured: "{name} is {captured}: put it on the {gathering}, and the {field} in the {grave}. Go again."
  keeper.buried: "{name} is slain: put it and the {field} in the {grave}. Go again."
  keeper.win: "{n} {ruin}. {name} is the last to fall, and you win."
  keeper.heretic: The denial is lifted, and no {strike} follows. Name who goes next.

  tomes.title: Rules
  tomes.about: Every rule, with examples that the table plays out.
  tome.credit: The mechanics are those of Regicide, by Badgers From Mars.
  tome.example: "Against {name}: {dominion} {n}, {strike} {blow}."
  tome.tier: Tier
  tome.worth: Worth in a hand
  tome.limit: Hand limit
  tome.heretics: "{Heretic.plural} shuffled in"
  tome.aim.title: The aim
  tome.aim: |-
    Twelve {entity.plural} wait in the {pantheon}, and you face them one at a time. Put down the last and all of you win.

    All of you lose as soon as one cannot pay what is {due}, or must play with no cards and may not yield.
  tome.deal.title: The deal
  tome.deal: |-
    Shuffle each tier, and stack {lurker.plural} on {elder.plural} on {god.plural}. Turn up the top one.

    Shuffle the forty numbered cards, with any {heretic.plural}, to make the {gathering}. Deal until every hand is full.
  tome.turn.title: A turn
  tome.turn: |-
    - Play one card; or a {companion} with one other; or a set of one rank that totals {limit} or less.
    - Each {force} in the play acts once, at the play's total {value}.
    - That total comes off the {entity}'s {dominion}, as {ruin}.
    - If it lives, its {strike} less the {bank} is {due}. Pay cards to the {grave} until that is covered. Paid cards have no powers.
  tome.forces.title: The four {force.plural}
  tome.forces: |-
    Powers are compulsory, and {blood} acts before {dream}. What {blood} returns is picked at random, and nobody sees it.

    {Dream} deals one card at a time, starting with whoever played it. A full hand is skipped, and uses up no draw. Draws are lost once every hand is full or the {gathering} is empty.

    The {bank} is shared by all of you, and lasts until the {entity} dies.
  tome.kill.title: Kills and captures
  tome.kill: |-
    At 0 {dominion} or below, the {entity} dies. The {field} goes to the {grave}, the {bank} empties and the next is turned up. Whoever killed it pays nothing, and goes again.

    At exactly 0 it is {captured}, and goes on top of the {gathering} instead of to the {grave}. In a hand it is a card of its {force}, to play or to pay.
  tome.denial.title: Denial and the {heretic}
  tome.denial: |-
    Each {entity} denies its own {force}. Such a card adds its {value}, but has no power. {Void} that is {denied} still goes to the {bank}, where it counts as 0.

    A {heretic} is played alone, and lifts the denial until this {entity} dies. The {bank} then counts in full, but earlier plays gain nothing else. No {strike} follows, and whoever played it names any {seat} to go next.
  tome.yield.title: Yielding
  tome.yield: Instead of playing, you may go straight to the {strike}. You may not if every other {seat} yielded on its own latest turn.
  tome.alone.title: Alone
  tome.alone: |-
    You never yield, and {aside} {heretic.plural} wait aside. Invoke one before playing or before paying: your hand goes to the {grave}, and you draw a full one. It lifts no denial.

    Win with none invoked for Gold, one for Silver or two for Bronze. The reinforced variant also deals you {cards|1 card|# cards}, spread over the first eleven kills.
  tome.talk.title: What may be said
  tome.talk: Anything on the table may be discussed, and so may the size of any hand or pile. Nobody may state or hint at their own cards, or ask for a play. After a {heretic}, each may say only whether they want to go next.
