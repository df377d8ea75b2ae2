# yaml-language-server: $schema=../baked/schema/theme.json
name: Lamplight
scheme: dark

colours:
  page: "#09080f"
  surface: "#14121d"
  raised: "#211d2e"
  line: "#453d58"
  text: "#eee8da"
  muted: "#b0a8bd"
  accent: "#e6c27a"
  on-accent: "#1c1405"
  good: "#93dfa4"
  danger: "#ff9182"
  focus: "#9bdcff"
  shadow: "#000000b8"
  veil: "#05040ad9"
  back-ink: "#e6c27a"

gradients:
  backdrop: "radial-gradient(90% 55% at 50% 108%, #33165c66, #00000000), radial-gradient(70% 45% at 50% -8%, #5c351633, #00000000)"
  felt: "radial-gradient(100% 80% at 50% 20%, #2d1a52, #0d0a17 80%)"
  back: "radial-gradient(80% 70% at 50% 45%, #33205c, #110c20)"

fonts:
  display: Cinzel, Georgia, serif
  text: Inter, system-ui, sans-serif
  index: Inter, system-ui, sans-serif

# Besides the Forces, these colour the tracks.
groups:
  flame: {colour: "#ff8f5a", ink: "#ffa578"}
  crystal: {colour: "#6cc8f2", ink: "#8ad5f7"}
  root: {colour: "#8fd167", ink: "#a5dd83"}
  void: {colour: "#bb94ff", ink: "#c9a9ff"}
  rift: {colour: "#f2dfae", ink: "#f5e6bf"}
  health: {colour: "#ff8080", ink: "#ff9a9a"}
  stress: {colour: "#e9d16a", ink: "#efdc8a"}
  rank: {colour: "#2b2440", ink: "#f5efe0"}
  eldritch: {colour: "#dd92f5", ink: "#e5aaf7"}

frames:
  default: {layout: banner, stock: "linear-gradient(170deg, #201b2d, #0e0c16)", ink: "#eee8da", edge: "#6b5d3f", radius: 6, corner: rank}

icons:
  flame: marks/flame.svg
  crystal: marks/crystal.svg
  root: marks/root.svg
  void: marks/void.svg
  rift: marks/rift.svg
  hall: guildhall.svg
  back: marks/eye.svg
  damage: marks/sword.svg
  block: marks/shield.svg
  health: marks/heart.svg
  stress: marks/bolt.svg
  eldritch: marks/eye.svg
  gold: marks/coins.svg
  souls: marks/wisp.svg
  foe: marks/sword.svg
  elite: marks/horns.svg
  boss: marks/crown.svg
  thing: marks/eye.svg
  event: marks/scroll.svg
  shrine: marks/candle.svg
  pedlar: marks/coins.svg
  relic: marks/star.svg
  signature: marks/star.svg
  harmony: marks/star.svg
  cards: marks/cards.svg

sounds:
  link-1: {wave: triangle, hertz: [220], length: 110}
  link-2: {wave: triangle, hertz: [277], length: 110}
  link-3: {wave: triangle, hertz: [330], length: 110}
  link-4: {wave: triangle, hertz: [220, 277, 330, 440], length: 90}
  struck: {wave: sawtooth, hertz: [110, 73], length: 90}
  felled: {wave: sine, hertz: [330, 440, 554], length: 110}

terms:
  game: Delve
  flame: Flame
  crystal: Crystal
  root: Root
  void: Void
  rift: Rift
  force: {word: Force, help: "Flame, Crystal, Root or Void. They follow one another in that order, round and round."}
  power: {word: power, help: "What a card's numbers are worked from. The {chain} multiplies it."}
  chain: {word: chain, help: "Cards played in the order of the cycle. It carries from turn to turn, and any other card starts it again."}
  harmony: {word: Harmony, plural: Harmonies, help: "The fourth link. Fire one of your two {boon.plural}; then the {chain} ends."}
  boon: {word: Boon, help: "What {harmony} fires. You take two on each {game}."}
  health: {word: Health, help: "Carries through the {game}. At nought you die."}
  stress: {word: Stress, help: "At its limit you break. The first break brings an {affliction}; the second ends the {game}."}
  eldritch: {word: Eldritch, help: "The doom clock. It makes foes hit harder and feeds the Thing."}
  block: {word: Block, help: "Stops as much of a {strike}. It ends after the foe acts."}
  guard: {word: Guard, help: "Stops as much of your damage, until the foe next acts."}
  strike: {word: Strike, help: "The foe takes this much {health}, less your {block}."}
  dread: {word: Dread, help: "The foe adds this much {stress}. {block} does not help."}
  invoke: {word: Invoke, help: "The foe adds {eldritch}."}
  signature: {word: Signature, help: "A foe's own move."}
  burn: {word: Burn, help: "The foe loses this much before each of its acts, whatever its {guard}."}
  affliction: {word: Affliction, help: "Comes with your first break, and lasts the {game}."}
  gold: {word: Gold, help: "Spent at the pedlar, or brought home to buy provisions."}
  souls: {word: Souls, help: "Paid by every kill and never lost. They unlock {boon.plural} and relics."}
  depth: Depth
  foe: Foe
  elite: Elite
  boss: {word: Boss, plural: Bosses}
  thing: The Thing
  event: Event
  shrine: Shrine
  pedlar: Pedlar
  relic: Relic
  provision: Provision
  perk: Perk
  twist: Twist
  face: Face card
  rank: rank

words:
  # Rules text.
  effect.join: ", "
  effect.flame: "{power} {it}: deal it in full"
  effect.crystal: "{power} {it}: gain it as {block}, and deal half"
  effect.root: "{power} {it}: deal half, and ease half in {stress}"
  effect.void: "{power} {it}: deal 1½ times that. +1 {eldritch} unless it extends a {chain}"
  effect.rift: "{power} {it}, as the {force} that the {chain} needs"
  effect.played: "{it}"
  effect.harmony: "{harmony}: {it}"
  effect.signature: "{signature}: {it}"
  effect.choice: "{it}"
  effect.walk: nothing happens
  effect.gained: "{it}"
  effect.when: "{moment}: {do}"
  effect.always: "{it}"
  effect.if: "{do} {holds}"
  effect.per: "{do} for {every|each|every #} {of}"
  effect.deal: "deal {it}"
  effect.again: deal the last card's damage again
  effect.leech: heal half the damage dealt
  effect.burn: "give the foe {it} {burn}"
  effect.weaken: "its {strike} and {dread} fall by {it}"
  effect.halve: halve the foe's intent
  effect.block: "gain {it} {block}"
  effect.fortify: "keep your {block} after the foe acts"
  effect.draw: "draw {it|a card|# cards}"
  effect.haste: "play {it|one more card|# more cards} this turn"
  effect.empower: "your next card has +{it} {power}"
  effect.heal: "heal {it}"
  effect.hurt: "you lose {it} {health}"
  effect.vigour: "gain {it} maximum {health}"
  effect.wither: "lose {it} maximum {health}"
  effect.calm: "ease {it} {stress}"
  effect.stress: "+{it} {stress}"
  effect.eldritch: "+{it} {eldritch}"
  effect.rewind: "−{it} {eldritch}"
  effect.gold: "gain {it} {gold}"
  effect.steal: "it steals {it} {gold}"
  effect.souls: "gain {it} {souls}"
  effect.pay: "pay {it} {gold}"
  effect.relic: find a relic
  effect.hone: "hone a card by +{it} {power}"
  effect.remove: remove a card from your deck
  effect.strike: "{strike} {it}"
  effect.dread: "{dread} {it}"
  effect.guard: "it gains {it} {guard}"
  effect.mend: "it heals {it}"
  effect.enrage: "the foe's {strike} and {dread} rise by {it}"
  effect.sunder: "your {block} is removed"
  effect.snap: "your {chain} ends"
  effect.shift: "its {force} moves one along the cycle"
  effect.fumble: "you draw {it} fewer next turn"
  effect.bind: "you play {it} fewer next turn"
  effect.hand: "your hand is {it|one card|# cards} larger"
  effect.cramped: "your hand is {it|one card|# cards} smaller"
  effect.attune: "{force} cards have +{power} power"
  effect.dull: "{force} cards have −{power} power"
  effect.court: "face cards have +{it} {power}"
  effect.humble: "cards from Ace to 5 have +{it} {power}"
  effect.wild_aces: "Aces extend any {chain}, as the {force} that it needs"
  effect.tempered: "the card that you keep has +{it} {power}"
  effect.forgiving: "once a fight, any card extends a {chain} of two or more"
  effect.enduring: "your {chain} carries from fight to fight"
  effect.exploit: "a foe's weakness adds another {it}% damage"
  effect.pierce: "your damage ignores {guard}"
  effect.armour: "each {strike} is {it} less"
  effect.exposed: "each {strike} is {it} more"
  effect.composure: "each {dread} is {it} less"
  effect.unnerved: "each {dread} is {it} more"
  effect.phasing: "{block} does not stop its {strike.plural}"
  effect.relentless: no intent can be halved
  effect.retain: "up to {it} {block} stays after the foe acts"
  effect.resolve: "you can bear {it} more {stress}"
  effect.lives: "the first time you would die, rise with {it} {health}"
  effect.fester: "you heal {it}% less"
  effect.patience: "each fight has {it|one more turn|# more turns} before the clock runs"
  effect.haggle: "relics cost {it}% less"
  effect.tough: "foes have {it}% more health"
  word.flame-played: "when you play {flame}"
  word.crystal-played: "when you play {crystal}"
  word.root-played: "when you play {root}"
  word.void-played: "when you play {void}"
  word.harmony-sounds: "at each {harmony}"
  word.fight-starts: as a fight starts
  word.turn-starts: as your turn starts
  word.turn-ends: as your turn ends
  word.wounded: "when a {strike} wounds you"
  word.parried: "when you {block} a whole {strike}"
  word.foe-falls: when the foe falls
  word.room-entered: on entering a room
  word.bloodied: "if you have half your {health} or less"
  word.penniless: "if you have no {gold}"
  word.even: "if {eldritch} is even"
  word.odd: "if {eldritch} is odd"
  word.late: from the third turn on
  word.resting: if it holds no foe
  word.foe-bloodied: if it has half its health or less
  word.foe-striking: "if the foe's intent is {strike}"
  word.foe-biding: "unless its intent is {strike} or its {signature}"
  word.turns: turn of the fight
  word.kills: "kill in this {game}"
  word.last-hit: point that your last card dealt

  # What a move does, or did. Those with an icon begin with their number.
  result.dealt: "{n} damage"
  result.absorbed: "{n} to {guard}"
  result.block: "{n} {block}"
  result.parried: "{n} blocked"
  result.struck: "{n} damage"
  result.guarded: "{n} {guard}"
  result.healed: "+{n} {health}"
  result.hurt: "−{n} {health}"
  result.max-health: "{change} maximum {health}"
  result.calmed: "−{n} {stress}"
  result.stressed: "+{n} {stress}"
  result.eldritch: "{change} {eldritch}"
  result.gold: "{change} {gold}"
  result.souls: "+{n|1 Soul|# Souls}"
  result.draws: "+{n|1 card|# cards}"
  result.burning: "{n} {burn}"
  result.fortified: "{block} stays"
  result.rage: "foe's blows {change}"
  result.halved: intent halved
  result.not-halved: intent unchanged
  result.haste: "+{n|1 play|# plays}"
  result.empowered: "next card +{n}"
  result.mended: "it heals {n}"
  result.sundered: "{block} removed"
  result.snapped: "{chain} ends"
  result.shifted: "its {force} turns"
  result.fumbled: "draw {n} fewer"
  result.bound: "play {n} fewer"
  result.reshuffled: deck reshuffled
  result.threshold: "foes now hit +{n}"
  result.summoned: the Thing is coming
  result.broke: you break
  result.revived: "you rise with {n} {health}"
  result.no-relic: no relic is left
  result.felled: Kills
  result.slain: you die
  result.broken: your mind goes
  result.won: you win
  result.retreated: you turn back

  log.entered: "{name}"
  log.played: "{name}, link {link}"
  log.harmony: "{harmony}, {name}"
  log.kept: "Kept {name}"
  log.kept.nothing: Kept nothing
  log.acted: "{name}, {what}"
  log.felled: "{name} falls"
  log.chose: "{what}"
  log.gained: "Gained {name}"
  log.honed: "{name} is honed by +{n}"
  log.removed: "{name} leaves the deck"
  log.conceded.nothing: Gave up
  log.burn: "{burn}"
  log.delay: The fight drags on

  # A Delve.
  hud.room: "{act}, room {n} of {all}"
  hud.room.first: The hatch
  hud.room.last: The end of the line
  hud.depth: "{place} · {depth} {n}"
  hud.deck: "Deck {n}"
  hud.health.note: At 0 you die
  hud.stress.first: "At {n} you break"
  hud.stress.last: "At {n} all is lost"
  hud.clock.rise: "At {at}: foes hit +{n}"
  hud.clock.doom: "At {at}: the Thing"
  hud.clock.struck: The Thing is next
  hud.clock.here: The Thing is here
  purse.gold: "{gold}"
  purse.souls: "{n|Soul|Souls}"
  piles.title: Left to draw
  piles.about: "When these run out, the discards are shuffled back for +{n} {eldritch}."
  piles.looming: If you break
  piles.held: What you carry
  cycle.label: "The cycle of {force.plural}"
  cycle.links: "{Power} at each link"
  cycle.none: "No {chain}"
  cycle.any: any card starts one
  cycle.next: Next link
  cycle.boons: "{harmony} fires one of"
  foe.weak: weak to
  foe.guard: "{guard} {n}"
  foe.burn: "{burn} {n}"
  foe.rage: "Blows {change}"
  intent.label: Its intent
  intent.outlook: "If you end now:"
  intent.harmless: no harm
  intent.kills: it falls first
  intent.later: "Then:"
  orders.play: "Play {n|one more card|up to # cards}"
  orders.keep: Keep one card. Then the foe acts.
  orders.harmony: "{harmony}! Fire one {boon}."
  orders.turn: "Turn {n}"
  orders.end: End turn
  orders.back: Back
  orders.none: Keep none
  hand.keep: Keep
  hand.keep.lit: "Keep: it links"
  hand.harmony: "{harmony} {times}"
  hand.power: "{Power} {n}"
  hand.nothing: no effect
  doors.prompt: "{n|One way on|Choose a door}"
  doors.summoned: The clock has struck
  doors.label: Doors
  door.fight: "{n} health. Pays {gold} Gold and {souls|1 Soul|# Souls}."
  door.foe: ""
  door.elite: Carries a relic.
  door.boss: Past it you rest, and may turn back.
  door.thing: Kill it to win.
  door.event: A choice, and no fight.
  door.shrine: Heal, calm yourself or hone a card.
  door.pedlar: "Relics, healing and a lighter deck, from {n} {gold}."
  map.act: "Act {n} of {all}"
  map.stop: "{kind}: {name}"
  room.label: Choices
  room.choice: "Choice {n}"
  room.leave: Walk on
  room.change: "{what} {before} → {after}"
  room.lacking: "{n} short"
  price.gold: "{n} {gold}"
  bench.hone: "Choose a card to hone by +{n}"
  bench.hone.card: "{Power} {before} → {after}"
  bench.remove: Choose a card to leave behind
  bench.remove.card: "{Power} {before}"
  stairs.prompt: Go on, or go home?
  stairs.act: "Down to {act}"
  stairs.thing: Down to the Thing
  stairs.descend: "If the {game} is lost you keep {n} of your {all} {gold}, and all your {souls}."
  stairs.retreat: Retreat
  stairs.retreat.about: "The {game} ends without a win. You keep all {all} {gold}."
  ending.won: The Thing falls
  ending.retreated: You turned back
  ending.slain: "Killed by {name}"
  ending.broken: "Broken by {name}"
  ending.conceded: "You gave up the {game}"
  ending.kills: Kills
  ending.harmonies: "{harmony.plural}"
  ending.gold: "{gold} kept"
  ending.gold.of: "of {n}"
  ending.souls: "{souls}"
  ending.experience: Experience
  ending.opened: "{depth} {n} is open."
  inquest.health: "The last blow was {blow}, for {n} {health}."
  inquest.stress: "Your second break came from {blow}, for {n} {stress}."
  inquest.foe: "The foe had {n} of {all} health left."
  inquest.worst.health: "Where the most {health} went"
  inquest.worst.stress: "Where the most {stress} came from"
  end.again: "{game} again"
  end.leave: To the Guildhall

  # The guided first fight.
  lesson.title: Guide
  lesson.start: "Play up to three cards a turn. The numbers on each are exactly what it will do. Begin with the marked {flame} card."
  lesson.link: "That began a {chain}. {next} follows {last} in the cycle, so the {next} cards are lit: play one at {times} {power}."
  lesson.forces: "{flame} hurts, {crystal} gives {block}, {root} eases {stress} and {void} hurts most. Add the third link with {next}, at {times}."
  lesson.keep: "Your {chain} carries into the next turn, and so does one card. Keep a lit one. The foe then does what its intent shows."
  lesson.harmony: "One more link is {harmony}. Play {next}, at {times}."
  lesson.boon: "{harmony} fires one of your two {boon.plural}, and the {chain} ends. Choose either."
  lesson.afresh: "Any card starts a new {chain}. Look for one whose followers you hold. {void} adds {eldritch} unless it extends a {chain}."
  lesson.weakness: "A foe takes half as much again from the {force} before its own. This one is weak to {weak}."
  lesson.unlit: "Nothing in hand follows {last}. Any other card starts a new {chain} at one link."
  lesson.intent: "Read the intent before you end a turn. {block} stops a {strike}, but not {dread}, which adds {stress}."
  lesson.clock: "Finish it. Each turn after the first {free} adds {eldritch}, which makes foes hit harder and feeds the Thing."
  lesson.doors: "{health} and {stress} carry from room to room. A door leads straight on or one step aside, so read the map ahead. From here you go alone."

  # The Guildhall.
  nav.front: Guildhall
  hall.title: The Guildhall
  hall.back: ← The Guildhall
  hall.about: There is a hatch in the market square of Lidgate, and every month the line they let down it comes up shorter. Somebody has to go and look.
  hall.begin: Go down
  hall.begin.first: Go down with a guide
  hall.guided: Take the guide again
  hall.unguided: I know the way
  hall.carrying: You carry
  wing.news: "{souls} to spend"
  wing.daily: "{game} of the day"
  daily.untried: "{date}. One map and one outfit for everyone."
  daily.best: "{date}. Your best: room {n} of {all}."
  daily.won: "{date}. You killed the Thing."
  wing.boons: "{boon.plural}"
  wing.boons.note: "{n} of {all} unlocked. Choose the two that {harmony} fires."
  wing.relics: "{relic.plural}"
  wing.relics.note: "{n} of {all} can turn up below."
  wing.provisions: "{provision.plural}"
  wing.provisions.note: "{n} of {all} packed for the next {game}."
  wing.ranks: "Levels and {depth.plural}"
  wing.ranks.note: "Level {n}, with {opened|1 Depth|# Depths} open."
  wing.codex: Codex
  wing.codex.note: "{n} of {all} entries, each with its source."
  wing.chronicles: Chronicles
  wing.chronicles.note: The books that everything below comes from.
  wing.archive: "Past {game.plural}"
  wing.archive.note: "{n} finished and {wins} won, with replays."
  wing.vault: The Vault
  wing.vault.note: Back up your progress, or move it.
  archive.title: "Past {game.plural}"
  store.boons: "You take two on each {game}. {souls} unlock the others for good."
  store.relics: "{n} relics can turn up from the start, on elites and at the pedlar's. {souls} add these to them for good."
  store.provisions: "Bought with {gold}, and used up by your next {game}. You can carry {n}."
  store.unlock: "Unlock for {n} {souls}"
  store.unlocked: Can turn up below
  store.equipped: Equipped
  store.replace: "Replace {name}"
  store.pack: "Pack for {n} {gold}"
  store.packed: Packed
  store.unpack: "Sell for {n} {gold}"
  rank.none: Newcomer
  rank.level: "Level {n}: {name}"
  rank.title: Levels
  rank.about: "Every kill gives experience, and every level a lasting perk. You have {n}."
  rank.step: "Level {level} at {n}"
  depth.title: "{depth.plural}"
  depth.rule: "A win opens the next. Each adds {n}% to {strike} and {dread}, and its twist to those above it."
  depth.open: "{depth} {n}: open"
  depth.shut: "{depth} {n}: shut"
  depth.surface: As the Guild first found it.
  depth.about: "{strike} and {dread} are {n}% more."
  codex.about: "{n} of {all} are known. What you meet is written in when the {game} ends."
  codex.cards: See every card
  codex.relics: "{relic.plural}"
  codex.figures: Figures of the deck
  codex.unmet: Not yet met
  codex.foe: "{n} health. Its intents: {cycle}."
  codex.source: "{book}: {chapter}"
  codex.back: All entries
  chronicles.about: Every foe, relic and figure of the deck is taken from these, and the codex gives the passage.
  chronicles.chapters: Chapters
  chronicles.next: Next chapter
  chronicles.back: All the chronicles
  library.damaged: "The library cannot be read: {why}"
  vault.summary: "Level {level}, with {gold} Gold and {souls|1 Soul|# Souls}. {delves|1 Delve|# Delves} finished, {wins} won."
  refuse.unknown: The Guild does not offer that.
  refuse.souls: "You have too few {souls} for that. Every kill pays some."
  refuse.gold: "You have too little {gold} for that."
  refuse.locked: That is still locked.
  refuse.full: "You can carry only {n}. Sell one back first."
  rules.text: |-
    Go down through three acts, each of five rooms and a boss, and kill the Thing at the bottom. Health and Stress carry all the way.

    In a fight you draw up to six cards and play up to three. Then you keep one, and the foe does what its intent shows.

    The Forces run Flame, Crystal, Root, Void and back to Flame. A card that follows the last one adds a link to your chain, for ×1.5, ×2 and ×2.5 power. The chain carries from turn to turn. The fourth link is Harmony, which fires a Boon.

    Flame deals its power. Crystal deals half and gives Block. Root deals half and eases Stress. Void deals the most, but adds Eldritch unless it extends a chain. A foe takes half as much again from the Force before its own.

    Eldritch rises with each room and each long fight. It makes foes hit harder and feeds the Thing, which comes early if the clock fills.

    After a boss you may retreat with all your Gold. A lost Delve keeps half. Souls and experience are always kept.

  # The story.
  choice.wayside-shrine.1: Bind your wounds
  choice.wayside-shrine.2: Sit with the candle
  choice.wayside-shrine.3: Put an edge on something
  choice.dorcas-gammage.1: A hot dinner
  choice.dorcas-gammage.2: Lighten your pack
  act.1: The Kilns
  act.1.line: "The stone still burns, and the shift has not ended."
  act.2: The Orchard
  act.2.line: "Anything will take on anything in this soil."
  act.3: The Undersky
  act.3.line: "The walls stop. The stair does not."
  beat.won: "They ring the bells and ask if it is dead. You say that it came off."
  beat.retreated: "You come up into the rain with your pockets full. The hatch is a little warmer than you left it."
  beat.slain: "A day later a woman comes round the corner with a mule, and puts the dinner away again."
  beat.broken: "They find you sitting by the path without a mark on you. You tell them you are quite well."
  signature.cinder-hound: Second Bite
  beat.cinder-hound: "The light goes out between its ribs. The collar says Button."
  signature.slag-stoker: Full Head
  beat.slag-stoker: "He leans the shovel where the next man will find it."
  signature.cullet-beetle: Bottle Roll
  beat.cullet-beetle: "You sweep up, and there is no beetle in the heap."
  signature.salt-sentry: Who Goes There
  beat.salt-sentry: "You tell him he is relieved. He comes down in a heap, and you fill a bag."
  signature.walking-prop: Step Aside
  beat.walking-prop: "It splits along the grain. The roof, it turns out, was holding itself."
  signature.tithe-rat: One Tenth
  beat.tithe-rat: "Inside are nine buttons, a thumb and a company seal."
  signature.snuffer-moth: Lights Out
  beat.snuffer-moth: "It comes apart like wet ash, and a week of lamplight falls out."
  signature.toll-ghoul: Arrears
  beat.toll-ghoul: "With his last strength he writes you a receipt."
  signature.bellows-ogre: Long Breath
  beat.bellows-ogre: "He goes down slowly, on one note, for most of an hour."
  signature.pane-knight: Reglaze
  beat.pane-knight: "Rubies and blues all over the floor. The man in the middle would fit in a hat."
  signature.furnace-bishop: Last Sermon
  beat.furnace-bishop: "The grate swings open on a pair of small spectacles. Far off, someone rings the end of the shift."
  signature.ember-wasp: Smoulder
  beat.ember-wasp: "It ticks as it cools. The stings take longer."
  signature.wicker-reaper: Harvest Home
  beat.wicker-reaper: "The basket burns through. He had been tying off the row behind him as he fought."
  signature.prism-spider: Split Light
  beat.prism-spider: "She comes apart just behind the eyes, and the colours go back in order."
  signature.mirror-nun: Do Unto Others
  beat.mirror-nun: "You watch yourself die in forty pieces. You make a poor job of it."
  signature.graft-boar: Windfall
  beat.graft-boar: "Pork and fruit together. It is hard not to admire the thinking."
  signature.puffball-friar: Benediction
  beat.puffball-friar: "The habit stands a moment, empty. You hold your breath as long as you can."
  signature.void-wraith: Plain Truth
  beat.void-wraith: "The violet flame gutters out. What it said is still so."
  signature.cistern-eel: Slip Through
  beat.cistern-eel: "In the cut end there are small lights, a long way off."
  signature.mulch-toad: Gulp
  beat.mulch-toad: "The heap settles. You get back your own, and somebody's fork."
  signature.glazed-stag: Shatter Charge
  beat.glazed-stag: "The glaze falls from his muzzle. He gets one mouthful."
  signature.espalier: Thirty Hands
  beat.espalier: "The last wire parts and the door swings in. You prop what is left of her where it can see the stars."
  signature.comet-drake: Perihelion
  beat.comet-drake: "It misses the turn and goes straight on. There is a new star, getting smaller."
  signature.tallow-angel: Wick and Sword
  beat.tallow-angel: "A puddle, with a face in it looking up. The maker's mark is on the heel."
  signature.orrery-warden: Conjunction
  beat.orrery-warden: "The wheels run down. One small brass world goes on turning, with a hole in it."
  signature.geode-crab: Open Wide
  beat.geode-crab: "Two hundred crowns of amethyst, and no way to carry it but in the crab."
  signature.lung-bloom: Seed Breath
  beat.lung-bloom: "The petals let go one long sigh. You clear your throat, and listen."
  signature.hanged-delver: Take the Weight
  beat.hanged-delver: "You hear him for a long way down. He is saying that you had him."
  signature.star-leech: Down the Thread
  beat.star-leech: "The thread goes slack, then is reeled in from below."
  signature.drift-bell: Silent Toll
  beat.drift-bell: "It folds like wet washing. Some of the low stars come back."
  signature.imperial-taster: A Small Sip
  beat.imperial-taster: "He dabs his mouth, pronounces you safe, and falls off the stair."
  signature.noon-lion: High Noon
  beat.noon-lion: "Evening comes over him from the tail forward."
  signature.last-astronomer: Foregone Conclusion
  beat.last-astronomer: "The lens cracks across. His last note says that a somewhat larger one is needed."
  signature.thing: The Eye Opens
  beat.thing: "It comes off like a tooth and falls away. Overhead, a line runs clean off its winch."
  choice.pay-window.1: "Give a dead man's name"
  beat.pay-window.1: "The packet is warm. Somewhere down the gallery a shovel stops."
  choice.pay-window.2: "Give your own"
  beat.pay-window.2: "He finds it at once, on next week's page, and stamps your hand."
  choice.pay-window.3: "Walk on"
  beat.pay-window.3: "Behind you the pen goes on scratching."
  choice.shift-bell.1: "Climb up and ring it"
  beat.shift-bell.1: "Forty shovels drop. The men look round for their coats, and blow away."
  choice.shift-bell.2: "Take the clapper for scrap"
  beat.shift-bell.2: "Good bronze. One of them watches you do it, without missing a stroke."
  choice.a-dog-in-the-ash.1: "Throw the stick"
  beat.a-dog-in-the-ash.1: "You lose an hour and both eyebrows. It is the best hour of the week."
  choice.a-dog-in-the-ash.2: "Keep the stick"
  beat.a-dog-in-the-ash.2: "Fire-hardened, and a good weight. The dog waits for you to throw it until you are out of sight."
  choice.cooling-pour.1: "Run across"
  beat.cooling-pour.1: "The crust holds. The soles of your feet stay on it."
  choice.cooling-pour.2: "Wait for it to set"
  beat.cooling-pour.2: "By the time it bears you, the rats have had all but his purse."
  choice.cooling-pour.3: "Go round"
  beat.cooling-pour.3: "The long way smells of him for a mile."
  choice.company-store.1: "Eat on credit"
  beat.company-store.1: "It stays down. A figure appears on the slate, and begins to grow."
  choice.company-store.2: "Settle the account"
  beat.company-store.2: "Nobody has ever done that. The till has to be shown how."
  choice.company-store.3: "Leave something in pawn"
  beat.company-store.3: "The ticket says that you may redeem it on your way back."
  choice.pells-wheel.1: "Use the wheel"
  beat.pells-wheel.1: "The edge comes up so fine that it hums. You find you have said thank you."
  choice.pells-wheel.2: "Carry her letter"
  beat.pells-wheel.2: "It is addressed to a sister. You read it, of course, and wish you had not."
  choice.pells-wheel.3: "Sit in the warm spot"
  beat.pells-wheel.3: "She has worked out the curves very nicely."
  choice.long-walk.1: "Lie down"
  beat.long-walk.1: "You wake with needles in your hair. The tree is a little thicker."
  choice.long-walk.2: "Cut a bough"
  beat.long-walk.2: "It comes away easily, and so does a night that belonged to a man named Perrin."
  choice.hobs-bench.1: "Ask for the medlar"
  beat.hobs-bench.1: "It takes. You will need netting in the autumn."
  choice.hobs-bench.2: "Just a patch"
  beat.hobs-bench.2: "He uses the heron. You stand on one leg now when you are thinking."
  choice.hobs-bench.3: "Say you are quite well"
  beat.hobs-bench.3: "He says that he will keep the bucket wet."
  choice.quarter-day.1: "Pay the rent"
  beat.quarter-day.1: "You are entered in the roll, with a plot reserved."
  choice.quarter-day.2: "Pay in kind"
  beat.quarter-day.2: "A long brown hand takes it in, and something is heard being planted."
  choice.quarter-day.3: "Dispute the title"
  beat.quarter-day.3: "The court sits at once, on you."
  choice.a-boiling-kettle.1: "Take the seventh cup"
  beat.a-boiling-kettle.1: "Good tea. You catch yourself about to agree with something."
  choice.a-boiling-kettle.2: "Go through their packs"
  beat.a-boiling-kettle.2: "Each has a letter home, begun that morning, and a purse."
  choice.a-boiling-kettle.3: "Close their eyes"
  beat.a-boiling-kettle.3: "The captain's will not stay shut until you turn him from the trees."
  choice.silk-line.1: "Knot a false mark"
  beat.silk-line.1: "The line trembles for a while. Below you, something is moving its lips."
  choice.silk-line.2: "Give two pulls"
  beat.silk-line.2: "A basket comes down with a pie in it. Two pulls come from underneath, as well."
  choice.supper-with-a-gentleman.1: "Offer a wrist"
  beat.supper-with-a-gentleman.1: "He is very neat. He leaves something under the plate."
  choice.supper-with-a-gentleman.2: "Make conversation"
  beat.supper-with-a-gentleman.2: "He remembers your great-grandmother, and tells you what she was like with pepper."
  choice.supper-with-a-gentleman.3: "Plead an engagement"
  beat.supper-with-a-gentleman.3: "He quite understands. He dines on something else, and the stair shivers."
  choice.wrong-stars.1: "Look for the Plough"
  beat.wrong-stars.1: "You find it at last, from behind. After that your hand is very steady."
  choice.wrong-stars.2: "Sit with your eyes shut"
  beat.wrong-stars.2: "The warm wind comes up, and stops, and goes down again."
  choice.all-the-cut-ropes.1: "Cut it"
  beat.all-the-cut-ropes.1: "You feel lighter at once, and cannot remember your middle name."
  choice.all-the-cut-ropes.2: "Haul it up"
  beat.all-the-cut-ropes.2: "There is only a pack on the end. It has been better looked after than yours."
  choice.all-the-cut-ropes.3: "Hurry on"
  beat.all-the-cut-ropes.3: "For some time there is a second set of footsteps, with your limp."
  choice.boatman.1: "Pay the fare"
  beat.boatman.1: "The pole makes no sound. It does not go in very far."
  choice.boatman.2: "Take a turn at the pole"
  beat.boatman.2: "He sits down for the first time in four centuries. The pole takes the skin off both your hands."
  choice.boatman.3: "Keep to the stair"
  beat.boatman.3: "He shrugs. Everyone is a customer in the end."
  beat.wayside-shrine: "You leave the candle burning. Someone may be a day behind."
  beat.dorcas-gammage: "She asks which way you are headed, and whether you could walk slowly."
