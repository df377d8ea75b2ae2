# yaml-language-server: $schema=../baked/schema/theme.json
# The screens' sentences. Every word of the game in them is a term, so a theme changes them all by renaming its terms.
name: Screens
base: true
extends: rulebook

motion: {pace: 900}
reduced_motion: {pace: 900}

groups:
  own: {colour: "#6fd0ff", ink: "#06202e"}
  foe: {colour: "#ff8f7d", ink: "#300a05"}
  focus: {colour: "#9db4ff", ink: "#0b1233"}
  time: {colour: "#e8d9b0", ink: "#241c08"}
  power: {colour: "#ffb057", ink: "#2b1600"}
  vitality: {colour: "#8fe0a0", ink: "#07230d"}
  presence: {colour: "#d5b3ff", ink: "#1f0b38"}
  integrity: {colour: "#ff9aa5", ink: "#33060c"}
  dominion: {colour: "#f2cd66", ink: "#271d02"}
  barrier: {colour: "#b5f1ff", ink: "#06242b"}

terms:
  left: Left
  center: Center
  right: Right
  guide: Field Guide

words:
  rules.text: "There are no turns. Every action costs {time}, and whoever has spent less of it acts next.\n\nPress a card in your hand or on the board to see what it can do, then press a lit place; or drag it there. The {timeline} shows where that would leave you. A right click or a long press shows any card's details.\n\nWhen both sides have passed or run out of {time}, whoever has more {presence} on two of the three {front.plural} gains 1 {dominion}. Win with 6, or by taking the enemy {leader} to 0 {integrity}.\n\nThe {guide}, in the main menu, teaches all this in a few minutes."
  menu.keys: "Keys: 1 to 9 pick a card in your hand, and each lit place shows its letter. The rest are under Options, beside your hand."
  seat.bot: Bot
  seat.person: "Player {n}"
  notice.unknown: That cannot be done here.
  vault.summary: "{won} of {played} won against bots; {guide} {right} of {all}"
  glossary.term: "{It}"
  option.format: Format
  option.format.standard: Standard
  option.format.playtest: Playtest

  front.title: Every move costs {time}
  front.about: "A card duel with no turns. Whoever has spent less {time} acts next, so three quick plays can land before one slow one. Hold two {front.plural} of three, or break the enemy {leader}."
  front.learn: "Open the {guide}"
  front.play: Play
  front.friends: Play a friend online
  front.record: "You have won {won} of {played} against bots."
  front.guide: "{guide}"
  front.guide.about: Four ideas, and two quick checks on each.
  front.reference: Rules reference
  front.reference.about: Every rule and keyword, by topic.
  front.cards: Cards
  front.cards.about: The whole set, with each card's rules.
  front.replays: Replays
  front.replays.about: "Step through any {game} that you finished."

  play.title: "Set up a {game}"
  play.rival: Opponent
  play.begin: Begin
  play.side.0: Your deck
  play.side.1: The bot's deck
  play.side.person: "Player {n}'s deck"
  rival.random: Careless bot
  rival.random.about: Plays anything that is legal. Good for trying the controls.
  rival.greedy: Steady bot
  rival.greedy.about: Takes the move that looks best now.
  rival.ismcts: Sharp bot
  rival.ismcts.about: Thinks ahead, without seeing your hand or your deck.
  rival.hot-seat: Two on this device
  rival.hot-seat.about: Both hands are hidden whenever the device changes hands.
  deck.random: Surprise
  deck.random.about: "One of the starter decks, chosen when the {game} begins."
  deck.list: Decklist
  deck.list.about: "Paste a {leader}'s number and {size} cards, such as: 001 013x3 014x2"
  deck.named: "{name}: {card}"
  deck.copy: Edit as a decklist
  deck.copies: "×{n}"
  deck.check: Check the list
  deck.legal: This deck is legal.
  fault.notice: "{whose} cannot be played yet. {first}"
  fault.empty: "The list needs a {leader} and its cards."
  fault.long: The list is far longer than any deck.
  fault.leader: "The list names no {leader}."
  fault.size: "It has {have|1 card|# cards} besides its {leader}, and needs exactly {want}."
  fault.entities: "It needs at least {want} {entity.plural}, and has {have}."
  fault.unknown: "There is no card numbered {card}."
  fault.not-a-card: "{card} cannot be among the cards: a deck has one {leader} and no {token.plural}."
  fault.copies: "It has {have} copies of {card}, and may have {want}."
  fault.aspect: "{card} is {detail}, and the {leader} lacks that {aspect}."
  fault.demand: "{card} needs {want} {detail} cards, and the list has {have}."
  fault.rotated: "{card} is from the set {detail}, which has left this format."
  fault.banned: "{card} is banned."
  fault.state: "{card} is marked {detail}, which this format does not allow."
  fault.early: "{card} is not released until {detail}."
  fault.late: "{card} could be played only until {detail}."

  place.front: "{which} {front}"
  place.slot: "{which} {row}"
  place.card: "{card}, {where}"
  side.meter: "{what}: {n} of {most}"
  side.hand: "{n} in hand"
  side.deck: "{n} in the deck"
  side.discard: "{n} in the {discard}"
  side.reserve: "{n} in {reserve}"
  side.discard.title: "{discard}: {who}"
  side.discard.empty: Nothing is here yet.
  side.fatigue: "The deck is empty. {fatigue} takes {n} {integrity} at the next draw."
  timeline.passed: Passed
  timeline.next: Up next
  timeline.then: After this
  timeline.scoring: Scoring
  price: "Leaves you with {left} {focus}, at {time} {then}"
  mark: "{What}{lasts}"
  mark.amount: "{What} {n}{lasts}"
  mark.attachment: "{card}: {does}"
  fact.strike: "{strike}: {n} {time}"
  fact.damage: "{n} damage on {most} {vitality}"
  fact.spent: "{Spent}"
  fact.shifted: "{shift} used"
  fact.used: "Used this {cycle}"
  inspector.title: Card inspector

  prompt.label: What to do
  prompt.details: Details
  prompt.back: Back
  ask.mulligan: Choose any cards to redraw
  ask.action: Your action
  ask.response: "{response}: answer this, or decline"
  ask.counter: "{counter}: answer this, or decline"
  ask.barred: "{card}: {why}"
  ask.verb: "{card}: confirm below"
  ask.aim: "{card}: choose a lit place"
  ask.gather: "{card}: choose targets, then confirm"
  ask.targets: "{card}: choose a target"
  ask.targets.several: "{card}: choose {least} to {most} targets, then confirm"
  ask.front: "{card}: choose which {front}"
  ask.slot: "Choose a slot for {whom}"
  ask.scout: "{card}: take one card"
  ask.salvage: "{card}: take one card back"
  ask.mode: "{card}: choose one"
  ask.pay: "{card}: pay {n} {focus}?"
  ask.order: Choose which resolves next
  note.mulligan: You do this once. What you send back is shuffled in after you draw.
  note.order: Several of your abilities fired together, and you set their order.
  note.action: "Press or drag a glowing card. Pass when you are done for this {cycle}."
  note.only-pass: "Nothing is left to play this {cycle}."
  tray.mulligan: Your opening hand
  tray.scout: "{scouting}: the top of your deck"
  tray.salvage: "Your {discard}"
  tray.whose: "{who} · {what}"
  mulligan.rival: "You face {card}. First {initiative}: {who}."
  mulligan.marked: Redraw
  mulligan.keep: Keep this hand
  mulligan.redraw: "Redraw {n|1 card|# cards}"
  choice.answers: Choices
  choice.mode: "{It}."
  choice.mode.numbered: "Choice {n}"
  verb.deploy: "{deploy}"
  verb.play: Play
  verb.react: Play
  verb.prepare: "{prepare}"
  verb.activate: "{activate}"
  verb.activate.other: "{activate} {n}"
  verb.command: "{command}"
  verb.strike: "{strike}"
  verb.shift: "{shift}"
  verb.aim: Confirm
  verb.slot: Place
  verb.pay: Pay
  verb.pass: Pass
  verb.pass.help: "Take no more actions this {cycle}. You can still play {reaction.plural}."
  verb.decline: Decline
  aim.label: "{what}: {where} {outlook}"
  outlook.target.falls: Falls
  outlook.target.hit: "Takes {n}"
  outlook.attacker.falls: Yours falls
  outlook.attacker.hit: "Yours takes {n}"
  outlook.front.falls: "{n|1 falls|# fall}"
  outlook.front.hit: "{n} damage"
  outlook.control: Takes the lead

  why.not-now: not at this moment
  why.not-held: you do not hold it
  why.needs-window: "it waits for your {response}"
  why.not-reaction: "only {reaction.plural} can answer"
  why.too-dear: "not enough {focus}"
  why.no-room: there is no room for it
  why.wrong-place: it cannot go there
  why.no-target: it has no target
  why.wrong-targets: it cannot take those targets
  why.no-prepare: "it lacks {prepare}"
  why.reserve-full: "your {reserve} is full"
  why.not-yours: the enemy's card
  why.no-ability: it has no action of its own
  why.used: "already used this {cycle}"
  why.disabled: a status or keyword stops it
  why.spent: "{spent} until the next {cycle}"
  why.behind: "it cannot {strike} from {support}"
  why.out-of-reach: nothing is in reach
  why.not-offered: that is not on offer

  settings.title: Options
  settings.decline: Decline for me when I have nothing to play
  settings.decline.online: Online, each decline then waits a random moment, so that its timing says nothing about your hand.
  settings.still: Skip FX
  keys.title: Keys
  keys.hand: 1 to 9, R
  keys.hand.do: "A card in your hand or on offer; your {reserve}."
  keys.own: Q W E, A S D
  keys.own.do: "Your {vanguard} and {support} slots."
  keys.foe: U I O, J K L
  keys.foe.do: "The enemy's {vanguard} and {support} slots."
  keys.fronts: Z X C
  keys.fronts.do: "The three {front.plural} and their {site.plural}."
  keys.leaders: V, T
  keys.leaders.do: "Your {leader}, and theirs."
  keys.verbs: F G M, Y, B
  keys.verbs.do: The picked card's actions; confirm; back.
  keys.answers: P, N
  keys.answers.do: Pass; decline.
  keys.more: H, ?, Tab
  keys.more.do: A hint; a card's details; everything else.

  summary.title: The board
  summary.side: "{who}: {life} {integrity}, {held} {dominion}, {left} {focus}, {cards} in hand."
  summary.cycle: "{cycle} {n}. {initiative}: {who}."
  summary.time: "{who}: {time} {n}{passed|, passed|}."
  summary.front: "{where}. {presence}: {one} {n}, {other} {m}."
  summary.site: "{site} ({who}): {card}."
  summary.empty: "{where} ({who}): empty."
  summary.piece: "{where} ({who}): {card}"
  summary.leader: "{n} {integrity}"
  summary.entity: "{hits} {power}, {left} {vitality} left, {holds} {presence}"

  fx.amount: "{n.signed}"
  fx.blocked: Stopped
  fx.cancelled: "{Cancel}!"
  fx.scored: "+1 {dominion}"
  fx.cycle: "{cycle} {n}"
  end.victory: Victory
  end.loss: Beaten
  end.named: "{who} wins"
  end.leave: Main menu
  end.by.dominion: "{winner} beat {loser} on {dominion}, {held} to {against}, in {cycle} {n}."
  end.by.integrity: "{winner} broke {loser} in {cycle} {n}, with {life} {integrity} left."
  end.by.concession: "{loser} gave way to {winner} in {cycle} {n}."

  log.unseen: a card
  log.aim: " on {whom}"
  log.aim.strike: " at {whom}"
  log.aim.slot: " to {where}"
  log.began: "{who} took the first {initiative}."
  log.decided: "{who} settled on a hand."
  log.redrew: "{who} redrew {n|1 card|# cards}."
  log.redrew.none: "{who} kept every card."
  log.cycle: "{cycle} {n}. {initiative}: {who}."
  log.passed: "{who} passed."
  log.delayed: "{who} had to spend {n} {time}."
  log.drew: "{who} drew {card}."
  log.overflowed: "{who} had no room in hand for {card}."
  log.scouted: "{who} looked at {n|1 card|# cards}."
  log.took: "{who} took {card}."
  log.salvaged: "{who} took {card} from the {discard}."
  log.prepared: "{who} put {card} in {reserve}."
  log.returned: "{who} took {card} back from {reserve}."
  log.declared.play: "{who} played {card}{aim}."
  log.declared.react: "{who} answered with {card}{aim}."
  log.declared.prepare: "{who} began to {prepare} {card}."
  log.declared.activate: "{who} used {card}{aim}."
  log.declared.command: "{who} used the {command} of {card}{aim}."
  log.declared.strike: "{who} sent {card} to {strike}{aim}."
  log.declared.shift: "{who} sent {card}{aim}."
  log.fizzled.cancelled: It did not resolve.
  log.fizzled.source-gone: "It failed: the card had left play."
  log.fizzled.host-gone: "It failed: its {host} had left play."
  log.fizzled.slot-full: "It failed: the slot was full."
  log.fizzled.illegal: "It failed: it was no longer legal."
  log.dropped: "{n|1 ability|# abilities} over the limit did not resolve."
  log.controlled: "{who} held the {where}, {n} to {m}."
  log.controlled.nobody: "The {where} was tied at {n}."
  log.scored: "{who} gained 1 {dominion}, making {n}."
  log.won.dominion: "{who} won on {dominion}."
  log.won.integrity: "{who} won: the other {leader} fell."
  log.triggered: "{card}. {does}"
  log.mode: "{who} took choice {n} of {card}."
  log.paid: "{who} paid {n} {focus} for {card}."
  log.cancelled: "{card} stopped what it answered."
  log.skipped.no-target: "{card} had no target."
  log.skipped.no-slot: "{card} found no empty slot."
  log.skipped.empty-deck: "{card} found the deck empty."
  log.skipped.nothing-to-salvage: "{card} found nothing in the {discard}."
  log.skipped.cannot-pay: "{who} lacked the {focus} for {card}."
  log.skipped.unhurt: "{card} had no damage to heal."
  log.skipped.has-barrier: "{card} kept its {barrier}."
  log.skipped.cannot-move: "{card} could not be moved."
  log.skipped.no-majority: "Nobody held two {front.plural}."
  log.spawned: "{card} appeared at {where}."
  log.moved: "{card} moved to {where}."
  log.redirected: "{card} took the hit instead."
  log.adjusted.set: "The hit on {card} was changed by {n}."
  log.adjusted.exposed: "{exposed} added {n} to the hit on {card}."
  log.adjusted.barrier: "{barrier} stopped the hit on {card}."
  log.adjusted.protected: "{protected} took {n} off the hit on {card}."
  log.adjusted.armor: "{armor} took {n} off the hit on {card}."
  log.hit: "{card} took {n} damage, leaving {left}."
  log.fatigued: "{fatigue} cost {card} {n} {integrity}, leaving {left}."
  log.healed: "{card} healed {n}, to {left}."
  log.warded: "{card} gained {barrier}."
  log.afflicted: "{card} became {what}."
  log.modified: "{card} got {what}."
  log.rebased: "The base {what} of {card} became {n}."
  log.expired: "An effect on {card} ended."
  log.defeated: "{card} fell."
  log.archived: "{card} went to the {archive}."
  log.discarded: "{card} went to the {discard}."
  log.conceded: "{who} gave way."
  log.quiet.declined: "{who} declined."
  log.quiet.aimed: "{who} chose targets for {card}."
  log.quiet.ordered: "{who} put {card} next."
  log.quiet.resolving: "{card} resolved."
  log.quiet.struck: "{card} attacked."
  log.quiet.entered: "{card} entered play."

  guide.rival: Rival
  guide.check: "Check {n} of {all}"
  guide.right: Correct.
  guide.wrong: Not so.
  guide.next: Continue
  guide.again: Start over
  guide.score: "{right} of {all} checks correct"
  guide.done: You know all that you need for a first game. Each card explains the rest.
  guide.missed: Only first answers count. Look back at any idea above, or learn the rest by playing.
  guide.unfinished: Some checks are still open.
  guide.answer.you: You
  guide.answer.rival: Your rival
  guide.answer.nobody: Nobody
  guide.answer.falls: It falls
  guide.answer.stands: It is unharmed
  guide.timeline: "{timeline}"
  guide.timeline.title: There are no turns
  guide.timeline.text.1: "Cards cost {focus}, and every action also costs {time}, which moves your marker along the {timeline}. Whoever is further behind acts next. On a tie, the side with {initiative} does."
  guide.timeline.text.2: "You act until you pass or reach {end}. When both sides have stopped, the {cycle} is scored and a new one starts from 0."
  guide.ask.behind: "You are at {time} 2 and your rival is at 6. You {shift} {recruit}, which costs 2 {time}. Who acts next?"
  guide.why.behind: At 4 you are still behind, so you act again. Cheap actions let you make several in a row.
  guide.ask.level: "Now you are at 4, and your rival, who has {initiative}, is at 6. You {shift} again for 2 {time}. Who acts next?"
  guide.why.level: "Both markers are at 6, and {initiative} breaks the tie. It changes sides every {cycle}."
  guide.fronts: "{front.plural}"
  guide.fronts.title: "Hold two {front.plural} of three"
  guide.fronts.text.1: "Each {front} has two slots for your {entity.plural}: {vanguard} ahead, and {support} behind. The middle number on each is its {presence}, and the totals head the {front}."
  guide.fronts.text.2: "When the {cycle} ends, the higher total controls each {front}. Controlling two or more gains 1 {dominion}."
  guide.ask.split: "Your rival has passed, and you pass too. Who gains {dominion}?"
  guide.why.split: "You control only the {center} {front}. A tie belongs to nobody, and one {front} is not enough."
  guide.ask.spread: "Your rival has passed. You {shift} {brawler} to the {left} {front}, and then pass. Who gains {dominion}?"
  guide.why.spread: "You hold both the {left} and {center} {front.plural} by 2 to 1. A bigger lead on one {front} is worth nothing more."
  guide.responses: "{response.plural}"
  guide.responses.title: Every action can be answered
  guide.responses.text.1: "After any action but a pass, the other side may play one {reaction}: the {response}. If they do, the side that acted may play one more: the {counter}."
  guide.responses.text.2: "The last card played resolves first. You are asked even when you hold no answer, so that being asked gives nothing away."
  guide.ask.denied: "You aim {bolt}, for 3 damage, at {warden}. Your rival answers with {denial}, to {cancel} it. You decline. What becomes of {warden}?"
  guide.why.denied: "{denial} resolves first and stops {bolt}. The {focus} and {time} that you paid are not given back."
  guide.ask.countered: "The same again, but you answer their {denial} with your own. What becomes of {warden}?"
  guide.why.countered: "Yours resolves first and stops theirs, so {bolt} lands. Each {reaction} also moved its player along the {timeline}."
  guide.victory: Victory
  guide.victory.title: Two ways to win
  guide.victory.text.1: "Reach {goal} {dominion}, or take the enemy {leader} from {life} {integrity} to 0. Either wins at once."
  guide.victory.text.2: "{entity.plural} can {strike} from the {cycle} after they enter, on their own {front}. They hit the {vanguard}, else the {support}, and with no enemy there, the {leader}."
  guide.ask.open: "Your rival leads on {dominion}, but has 3 {integrity}. You {strike} with {brawler}, which has 3 {power}, and there is no answer. Who wins?"
  guide.why.open: "Nothing guards the {right} {front}, so the hit reaches the {leader}. No lead in {dominion} saves a side at 0."
  guide.ask.held: "Your rival is down to 1 {integrity}, has 5 {dominion}, and has passed. You pass too. Who wins?"
  guide.why.held: "Your rival controls the {left} and {center} {front.plural}, and gains the last {dominion}. Watch both races."

  reference.winning: Winning
  reference.winning.text.1: "You win at once with {goal} {dominion}, or when the enemy {leader} has no {integrity}. If both {leader.plural} fall together, more {dominion} wins, and then {initiative}."
  reference.cycle: "The {cycle}"
  reference.cycle.text.1: "Each side draws {opening} cards, may redraw any of them once, and starts with {first} {focus}."
  reference.cycle.text.2: "Each later {cycle} swaps {initiative}, raises maximum {focus} by 1 up to {most} and refills it, readies your {entity.plural}, and draws you a card. A hand holds {full}; more go to the {discard}."
  reference.cycle.text.3: "A side may act while it has not passed and its {time} is under {end}. Its last action may take it past that."
  reference.board: The board
  reference.board.text.1: "The {center} {front} is next to both others. Each has two slots for each side, and one shared place for a {site}."
  reference.cards: Cards and decks
  reference.cards.text.1: "A deck is one {leader} and {size} cards, with at least {least} {entity.plural} and at most {copies} copies of a card. Where a card and these rules differ, the card wins."
  reference.cards.text.2: "At a card's top left are its costs: {focus} above, and {time} below. Along the foot of any {entity} are its {power}, the {time} that its {strike} costs, its {presence} and its {vitality}."
  reference.actions: Actions
  reference.actions.text.1: "Play a card, or take one of the actions below. Passing is free, and final for the {cycle}."
  reference.chain: Answers and abilities
  reference.chain.text.1: "Costs are paid and targets fixed when an action is declared, and nothing is refunded. The last card played resolves first. An action that is no longer legal by then does nothing."
  reference.chain.text.2: "Abilities that fire wait until the card that caused them is done. The side with {initiative} orders and resolves its own, and then the other side does. They cannot be answered."
  reference.damage: Damage
  reference.damage.text.1: "A defender hits back at the same moment if it is {ranged}, or if both are in {vanguard}."
  reference.damage.text.2: "A hit is first redirected, then set to a number, if any card says so. Then {exposed}, {barrier}, {protected} and {armor} apply in that order, stopping once it is 0."
  reference.words: Keywords, statuses and effects
  reference.words.text.1: "What lasts this {cycle} ends after its scoring. Anything with no duration stays while the card is in play."

  journey.starter.breakthrough: "Hit hard and early, and go for the enemy {leader}. The simplest to learn."
  journey.starter.citadel: "Dig in behind {armor}, and win by holding {front.plural}."
  journey.starter.relay: "Act often with quick cards, and move to where your rival is weak."
  journey.starter.brood: "Fill the board with small {entity.plural}, heal, and follow with huge ones."
  journey.starter.protocol: "Look ahead, and undo your rival's plans. It rewards patience."
  journey.starter.afterlife: "Profit when your {entity.plural} fall, and bring them back."
  journey.starter.siege: "Push forward in {armor}, and trade blows that your side survives."
  journey.starter.raid: "Attack early and often, wherever a {front} is left open."
  journey.starter.ambush: "Keep {focus} back, and punish each action with a {reaction}."
  journey.starter.reclamation: "Spend small {entity.plural} freely, and grow large ones from their loss."
  journey.starter.sanctuary: "Heal what is hurt, and outlast your rival on two {front.plural}."
  journey.starter.null-control: "Weaken and remove each threat until your rival has none."
