# yaml-language-server: $schema=../baked/schema/theme.json
# The default theme. It holds all of Xenocide's words; other skins extend it.
name: Abyss
scheme: dark

colours:
  page: "#0a0c12"
  surface: "#12151f"
  raised: "#1d2230"
  line: "#333b50"
  text: "#ece7da"
  muted: "#a3a9bb"
  accent: "#dcb965"
  on-accent: "#1a1405"
  good: "#8fd9a8"
  danger: "#f2796f"
  focus: "#8fd3ff"
  shadow: "#00000099"
  veil: "#05060acc"
  back-ink: "#b9a05f"

gradients:
  backdrop: "radial-gradient(90% 70% at 40% 22%, #182334, #0a0c12 75%)"
  felt: "radial-gradient(100% 80% at 50% 20%, #22304a, #0d1019 80%)"
  back: "linear-gradient(160deg, #23304a, #111727)"

fonts:
  display: Cinzel, Georgia, serif
  text: Inter, system-ui, sans-serif
  index: Inter, system-ui, sans-serif

motion: {pace: 1100}
reduced_motion: {pace: 1100}

groups:
  blood: {colour: "#ff7a78", ink: "#a11a22"}
  dream: {colour: "#72b8ff", ink: "#15509c"}
  swarm: {colour: "#a2d665", ink: "#2f5f12"}
  void: {colour: "#c3a1ff", ink: "#3a1f6b"}

frames:
  default: {stock: "linear-gradient(165deg, #f3eddc, #ddd3b8)", ink: "#1d1a17", edge: "#a2956f", radius: 6, corner: value}
  entity: {stock: "linear-gradient(165deg, #f3dcae, #dbb377)", ink: "#22150b", edge: "#8a622b", stats: [dominion, strike]}
  heretic: {stock: "linear-gradient(165deg, #e0d0f6, #b9a0e0)", ink: "#24123f", edge: "#6f52a3"}

icons:
  blood: blood.svg
  dream: dream.svg
  swarm: swarm.svg
  void: void.svg
  chains: chains.svg
  grave: grave.svg
  back: back.svg

sounds:
  move: {wave: sine, hertz: [147], length: 140}
  kill: {wave: sawtooth, hertz: [220, 165, 110], length: 110}

terms:
  game: descent
  unbound: {word: Unbound, help: "You, and whoever descends with you. You win or lose together."}
  entity: {word: entity, plural: entities, help: "A foe. There are twelve, faced one at a time."}
  pantheon: {word: Pantheon, help: "The pile of {entity.plural}: four Lurkers, four Elders, then four Gods."}
  dominion: {word: Dominion, help: "The {ruin} that an {entity} can still take."}
  strike: {word: Strike, help: "An {entity}'s blow, which follows every play that does not kill it."}
  ruin: {word: Ruin, help: "Harm to an {entity}. A play deals its {value}."}
  value: {word: value, help: "What a card is worth, to play or to pay. N is a play's total."}
  gathering: {word: Gathering, help: "The cards still to be drawn."}
  grave: {word: Grave, help: "Spent cards, face up."}
  field: {word: Field, help: "The cards played at this {entity}."}
  force: {word: Force, help: "A card's kind, and its power: {blood}, {dream}, {swarm} or {void}."}
  blood: {word: Blood, help: "Returns cards from the {grave} to the bottom of the {gathering}."}
  dream: {word: Dream, help: "Deals cards round the table. Nobody draws just for taking a turn."}
  swarm: {word: Swarm, help: "Multiplies a play's {ruin}."}
  void: {word: Void, help: "Adds to the {bank}."}
  bank: {word: bank, help: "{Void} set against the {strike}, until this {entity} dies."}
  due: {word: due, help: "The {strike} less the {bank}. You pay it with cards from your hand."}
  denied: {word: denied, help: "Without its power. The card still adds its {value}."}
  captured: {word: captured, help: "Brought to exactly 0 {dominion}, and put on top of the {gathering} to be drawn."}
  heretic: {word: Heretic, help: "Lifts the denial. Alone, you invoke one instead, for a fresh hand."}
  companion: {word: Companion, help: "May be played with any one other card."}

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

    If the {entity} lives, it Strikes. Pay what is {due} with cards from your hand; if you cannot, the {game} is lost. It is lost too if you must play and have no cards. You draw through {dream}, up to your hand limit, so keep some.

    Bring an {entity} to exactly 0 and it is {captured}: you will draw it as a mighty card. After any kill you go again, and pay nothing.

    With allies you may yield instead of playing, unless all the others just did, and a {heretic} lifts the denial. Nobody may say what they hold or ask for a play; after a {heretic}, each may say only whether they want to go next. Alone, you may invoke a {heretic} to trade your hand for a fresh one, and each one that you spare improves your medal.

    The mechanics are those of Regicide, by Badgers From Mars.
  menu.keys: "Keys: 1 to 8, or ← → and Enter, choose cards. A, S and D commit. O picks another payment, Y yields, I invokes, H gives a hint, and Esc clears."
  end.again: Descend again
  lobby.start: Descend
  lobby.bot: Allies
  seat.bot: Ally P{n}
  bot.seer: Sharp
  option.solo: Variant
  option.solo.reinforced: Reinforced
  option.solo.reinforced.help: Some kills bring you a fresh card.
  option.solo.classic: Classic
  option.solo.classic.help: No help but your {heretic.plural}.

  tier.0: Lurkers
  tier.1: Elders
  tier.2: Gods
  stage.kills: "{n} of 12 {entity.plural} put down"
  stage.denies: "{force} is {denied}"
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

  prompt.play: Choose what to play
  prompt.first: Pick a card to see all that it will do. Nothing happens until you commit.
  prompt.commit: If you commit
  prompt.swapped: Only a 1, or a small set, goes together
  prompt.hinted: Try this
  prompt.pay: Pay {n} from your hand
  prompt.invoke: Only a {heretic} can save you
  prompt.heretic: The {heretic} speaks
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
  will.void.denied.liftable: "{Void} is {denied}: {n} is banked, but counts as 0 until a {heretic} is played."
  will.ruin: "N is {worth}, and the {ruin} {n}: {dominion} {before} → {after}."
  will.captured: "N is {worth}, and the {ruin} exactly {n}: {captured}! You go again."
  will.buried: "N is {worth}, and the {ruin} {n} against {before}: a kill. You go again."
  will.reinforce: "Reinforcement: {draws}."
  will.pay: "{n} will be {due}."
  will.pay.later: "{n} will be {due}: pay after the draw."
  will.pay.nothing: Nothing will be {due}.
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

  log.turn: Turn {n}, {name}
  log.deal: The deal.
  log.play: played
  log.yield: yielded
  log.pay: paid
  log.invoke: invoked a {heretic}
  log.heretic: "played the {heretic}. Next: {who}"
  log.denied: "{force} {denied}"
  log.ruin: "{n} {ruin} ({before} → {after})"
  log.captured: "{name} {captured}"
  log.buried: "{name} slain"
  log.bank: "{bank} {before} → {after}"
  log.due: "{due} {n}"
  log.returned: "{Blood} returned {n}"
  log.drew: "{who} drew {n}"
  log.skipped: "{who}: skipped {n|once|# times} (hand full, {limit} of {limit})"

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
