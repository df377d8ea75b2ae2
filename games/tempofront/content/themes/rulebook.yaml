# yaml-language-server: $schema=../baked/schema/theme.json
# What each frame shows, the glossary, and the wording of rules text. Both themes extend it.
name: Rulebook
base: true
extends: night

frames:
  default: {layout: banner, marks: [group, also], tags: [rarity, token, type, subtypes], flavour: true}
  entity: {corner: focus, side: [time], stats: [power, strike, presence, vitality]}
  tactic: {corner: focus, side: [time]}
  reaction: {corner: focus, side: [time]}
  attachment: {corner: focus, side: [time]}
  relic: {corner: focus, side: [time]}
  site: {corner: focus, side: [time], stats: [presence]}

terms:
  game: {word: match, plural: matches}
  force: Force
  bastion: Bastion
  motion: Motion
  growth: Growth
  cunning: Cunning
  entropy: Entropy
  neutral: Neutral
  common: Common
  uncommon: Uncommon
  rare: Rare
  unique: {word: Unique, help: "A deck may have only one copy."}

  breakthrough: Breakthrough
  citadel: Citadel
  relay: Relay
  brood: Brood
  protocol: Protocol
  afterlife: Afterlife
  siege: Siege
  raid: Raid
  ambush: Ambush
  reclamation: Reclamation
  sanctuary: Sanctuary
  null-control: Null Control

  warrior: Warrior
  beast: Beast
  giant: Giant
  mystic: Mystic
  construct: Construct
  rider: Rider
  ranger: Ranger
  plant: Plant
  spy: Spy
  spirit: Spirit

  leader: {word: Leader, help: "Starts in play, and decides which {aspect.plural} the deck may use. You lose when its {integrity} reaches 0."}
  entity: {word: Entity, plural: Entities, help: "Enters an empty slot of yours, {spent}. It fights, and its {presence} holds a {front}."}
  tactic: {word: Tactic, help: "Resolves once, and goes to your {discard}."}
  reaction: {word: Reaction, help: "Played only in a {response} or {counter} window. Its {debt} is added to your {time} at once."}
  attachment: {word: Attachment, help: "Played on one of your {entity.plural}, its {host}, and leaves play with it."}
  relic: {word: Relic, help: "Stays in play beside your {leader}. You have room for two."}
  site: {word: Site, help: "Played on a {front}, where it replaces any other. Its {presence} counts for its owner."}
  token: {word: Token, help: "Any {entity} made by an effect. It vanishes when it leaves play."}
  aspect: {word: Aspect, help: "A card's colour. A deck holds only {neutral} cards and those of its {leader}'s {aspect.plural}."}
  host: {word: host, help: "The {entity} that an {attachment} is on."}

  focus: {word: Focus, plural: Focus, help: "Pays for cards and abilities. It refills each {cycle}, and its maximum grows from 3 to 8."}
  time: {word: Time, plural: Time, help: "Every action costs some. Whoever has spent less acts next, until both have passed or reached 12."}
  timeline: {word: Timeline, help: "The track that shows how much {time} each side has spent this {cycle}."}
  debt: {word: Tempo Debt, help: "The {time} that a {reaction} adds."}
  cycle: {word: Cycle, help: "One round: both sides ready and draw, take actions, and then the {front.plural} are scored."}
  initiative: {word: Initiative, help: "Breaks a tie in {time}, and resolves its triggers first. It swaps every {cycle}."}
  integrity: {word: Integrity, help: "A {leader}'s life. It starts at 20."}
  dominion: {word: Dominion, help: "Control two {front.plural} at the end of any {cycle} to gain 1. Six wins."}
  fatigue: {word: Fatigue, help: "Each draw from an empty deck costs 1 more {integrity} than the last."}
  front: {word: Front, help: "One of three lanes. The side with more {presence} there controls it."}
  vanguard: {word: Vanguard, help: "The forward slot of a {front}. It can {strike}, and shields the {support} behind it."}
  support: {word: Support, help: "The rear slot of a {front}. Only a {ranged} {entity} can {strike} from it."}
  reserve: {word: Reserve, help: "Holds one card face down after you {prepare} it, until it is played or the next {cycle} begins."}
  discard: {word: Graveyard, help: "Where used and defeated cards go, face up."}
  archive: {word: Archive, help: "Out of the match for good. Going there is not a defeat."}
  response: {word: Response, help: "After any action but a pass, the other side may play one {reaction}. It resolves first."}
  counter: {word: Counter-Response, help: "After a {response}, the side that acted may play one {reaction}. It resolves before both."}

  power: {word: Power, help: "The damage that it deals in a {strike}."}
  vitality: {word: Vitality, help: "It is defeated when its damage reaches this. Damage stays until it is healed."}
  presence: {word: Presence, help: "Counts toward control of its {front}, even while it is {spent}."}
  spent: {word: spent, help: "Cannot {strike} until it readies, at the start of the next {cycle}."}
  strike: {word: Strike, help: "A ready {entity} attacks on its own {front}: the {vanguard}, else the {support}, else the {leader}. Two in {vanguard} hit each other. It costs the {time} at the foot of its card."}
  shift: {word: Shift, help: "Move one {entity} to an empty slot of its side on a neighbouring {front}. As an action it costs 2 {time}, once per {entity} each {cycle}."}
  command: {word: Command, help: "A {leader}'s own action, once per {cycle}."}
  activate: {word: Activate, help: "An action of a card in play. It need not be ready."}
  deploy: {word: Deploy, help: "Happens when this card is played into play."}
  defeat: {word: Defeat, help: "Happens when this {entity} is defeated."}
  scouting: {word: Scout, help: "Look at that many cards from the top of your deck. Take one, and put the rest on the bottom."}
  salvage: {word: salvage, help: "Return a card of that type from your {discard} to your hand."}
  spawn: {word: summon, help: "Put that {token} in an empty slot of yours."}
  delay: {word: Delay, help: "The enemy's {time} rises by that much."}
  cancel: {word: cancel, help: "What this answers does not resolve. Its costs stay paid."}

  armor: {word: Armor, help: "Every hit on it is that much less."}
  ranged: {word: Ranged, help: "Can {strike} from either slot, at either enemy on its {front}, and always hits back."}
  barrier: {word: Barrier, help: "Stops the next hit, and is then gone. {barrier.plural} do not stack."}
  mobile: {word: Mobile, help: "Its {shift} costs 1 {time}."}
  rapid: {word: Rapid, help: "Enters play ready."}
  structure: {word: Structure, help: "Cannot {strike} or be moved."}
  prepare: {word: Prepare, help: "For 1 {time}, put it in your {reserve}. Played from there, it costs that much less {focus}."}
  vanguard_only: {word: Vanguard only, help: "Never enters a {support} slot."}
  support_only: {word: Support only, help: "Never enters a {vanguard} slot."}
  limit: {word: Deck limit, help: "A deck may have this many copies."}

  stunned: {word: Stunned, help: "Cannot {strike} or use its activated abilities. It still hits back."}
  rooted: {word: Rooted, help: "Cannot be moved."}
  silenced: {word: Silenced, help: "Has no keywords or abilities."}
  exposed: {word: Exposed, help: "The next hit on it is that much more."}
  protected: {word: Protected, help: "The next hit on it is that much less."}

words:
  effect.join: ", then "
  effect.join.mode: "; or "
  effect.join.vitality: " and "
  effect.join.presence: " and "

  effect.do: "{it}"
  effect.react: "{reaction}: {it}"
  effect.command: "{command} ({costs} {focus}, {takes} {time}): {do}"
  effect.activate: "{activate} ({costs} {focus}, {takes} {time}): {do}"
  effect.activate_once: "once per {cycle} ({costs} {focus}, {takes} {time}): {do}"
  effect.on_deploy: "{deploy}: {it}"
  effect.on_defeat: "{defeat}: {it}"
  effect.on_ally_defeat: "when an ally is defeated, {it}"
  effect.on_strike: "after its {strike}, {it}"
  effect.on_damaged: "when this takes damage, {it}"
  effect.on_shift: "when this changes {front}, {it}"
  effect.on_reaction: "after your {reaction}, {it}"
  effect.on_cycle_start: "as each {cycle} starts, {it}"
  effect.on_cycle_end: "as each {cycle} ends, {it}"
  effect.boost: "{to} has {by}"
  effect.redirect: "hits on {it} go to this {entity} instead"
  effect.set_hits: "each hit on {on} becomes {value}"
  effect.demands: "your deck needs {count} {subtype} cards"

  effect.damage: "deal {n} damage to {to}"
  effect.heal: "heal {to} by {n}"
  effect.draw: "draw {it|a card|# cards}"
  effect.scout: "{scouting} {it}"
  effect.shift: "{shift} {it}"
  effect.spawn: "{spawn} one {it}"
  effect.again.spawn: another
  effect.salvage: "{salvage} one {it}"
  effect.barrier: "give {it} a {barrier}"
  effect.status: "make {to} {give}{lasts}{merge||#}"
  effect.modify: "give {to} {by}{lasts}"
  effect.set: "give {to} base {stat} {value}{lasts}"
  effect.archive: "send {it} to the {archive}"
  effect.delay: "{delay} {it}"
  effect.cancel: "{cancel} what this answers"
  effect.pay: "you may pay {costs} {focus} to {do}"
  effect.modal: "choose one: {it}"
  effect.mode: "{it}"

  effect.power: "{it.signed} {power}"
  effect.vitality: "{it.signed} {vitality}"
  effect.presence: "{it.signed} {presence}"
  effect.stunned: "{stunned}"
  effect.rooted: "{rooted}"
  effect.silenced: "{silenced}"
  effect.exposed: "{exposed} {it}"
  effect.protected: "{protected} {it}"
  word.this-cycle: " this {cycle}"
  word.next-cycle: " this {cycle} and next"
  word.persistent: ""
  word.add: " (it adds up)"
  word.highest: " (the higher stands)"
  word.replace: " (in place of any it had)"

  effect.self: this
  effect.host: "the {host}"
  effect.own_leader: "your {leader}"
  effect.enemy_leader: "the enemy {leader}"
  effect.allies_here: each ally here
  effect.others_here: the other ally here
  effect.enemies_here: each enemy here
  effect.vanguards: "each ally in {vanguard}"
  effect.supports: "each ally in {support}"
  effect.it: it
  effect.them: them
  effect.ally: an ally
  effect.enemy: "an enemy {entity}"
  effect.any: "any {entity}"
  effect.allies: "{min} to {max} allies"
  effect.enemies: "each of {min} to {max} enemy {entity.plural}"
  effect.entities: "each of {min} to {max} {entity.plural}"
  effect.own_front: "each ally on one {front}"
  effect.enemy_front: "each enemy on one {front}"
