# yaml-language-server: $schema=../baked/schema/theme.json
name: Ember
scheme: dark

colours:
  page: "#0d060b"
  surface: "#190d15"
  raised: "#2a1420"
  line: "#5d4526"
  text: "#f3e7cf"
  muted: "#bfa995"
  accent: "#e0b65f"
  on-accent: "#1f1204"
  good: "#8fdc9b"
  danger: "#ff8d7e"
  focus: "#9bd8ff"
  shadow: "#000000b0"
  veil: "#060208d6"
  back-ink: "#d9ab52"

gradients:
  backdrop: "repeating-linear-gradient(0deg, #f3e7cf08 0 1px, #00000000 1px 44px), repeating-linear-gradient(90deg, #f3e7cf08 0 1px, #00000000 1px 44px), radial-gradient(55% 60% at 80% 28%, #6b142866, #00000000), radial-gradient(50% 55% at 12% 85%, #3d176059, #00000000)"
  felt: "radial-gradient(100% 80% at 50% 20%, #4a1123, #130711 80%)"
  back: "radial-gradient(80% 70% at 50% 45%, #6a1324, #22070f)"

fonts:
  display: Cinzel, Georgia, serif
  text: Inter, system-ui, sans-serif
  index: Inter, system-ui, sans-serif

motion: {pace: 1050}
reduced_motion: {pace: 1050}

# Besides the archetypes, these colour the rarities, the badges, the lanes and the buttons.
groups:
  ashborne: {colour: "#ff9142", ink: "#ffa361"}
  blood-oath: {colour: "#ff5c72", ink: "#ff7d8e"}
  moonfang: {colour: "#b9d2ff", ink: "#c6daff"}
  gravebind: {colour: "#4fd8bd", ink: "#6ee2cb"}
  verdant-rot: {colour: "#a8d93f", ink: "#b8e25f"}
  storm-relic: {colour: "#4aa8ff", ink: "#72bcff"}
  void-choir: {colour: "#c983ff", ink: "#d5a0ff"}
  iron-coven: {colour: "#d8bf8a", ink: "#e0cca1"}
  common: {colour: "#8d8892", ink: "#b5b0ba"}
  rare: {colour: "#3f8fff", ink: "#7fb4ff"}
  epic: {colour: "#ad55f5", ink: "#cc93fb"}
  legendary: {colour: "#ffc13d", ink: "#ffd273"}
  cost: {colour: "#1c5cc4", ink: "#ffffff"}
  attack: {colour: "#b5202a", ink: "#ffffff"}
  health: {colour: "#1b7a3a", ink: "#ffffff"}
  enemy: {colour: "#c2303f", ink: "#ff8d7e"}
  ally: {colour: "#3d6fd1", ink: "#9bc2ff"}
  button: {colour: "#8c1424", ink: "#fbeed4"}

frames:
  default: {layout: banner, stock: "linear-gradient(170deg, #241420, #110910)", ink: "#f3e7cf", edge: "#5d4526", radius: 6, corner: cost, stats: [attack, health]}

icons:
  back: back.svg

terms:
  game: battle
  cost: cost
  attack: attack
  health: health
  ashborne: Ashborne
  blood-oath: Blood Oath
  moonfang: Moonfang
  gravebind: Gravebind
  verdant-rot: Verdant Rot
  storm-relic: Storm Relic
  void-choir: Void Choir
  iron-coven: Iron Coven
  common: Common
  rare: Rare
  epic: Epic
  legendary: Legendary
  mana: {word: mana, help: "Pays for cards and the Active. It refills each turn, and its maximum grows."}
  armor: {word: armor, help: "Absorbs damage to a hero first, and lasts until used."}
  poison: {word: poison, help: "At the start of its owner's turn a card takes this much damage, past any {ward}, and then has one less."}
  stunned: {word: stunned, help: "Cannot attack or use its active until its owner's next turn is over. It still hits back."}
  tired: {word: tired, help: "Arrived this turn, so cannot attack yet."}
  fatigue: {word: Fatigue, help: "Each draw from an empty deck damages the hero, by one more each time."}
  charge: Charge
  revenant: Revenant
  ward: Ward
  hexsong: Hexsong
  venom: Venom
  lifedrain: Lifedrain
  frenzy: Frenzy
  scorch: Scorch
  howl: Pack Howl
  arc: Arc
  insight: Insight
  bulwark: Bulwark
  regrowth: Regrowth
  cinder: Cinder
  harvest: Harvest
  burn: Burn
  heal: Heal
  guard: Guard
  draw: Draw
  rally: Rally
  freeze: Freeze
  summon: Summon
  snipe: Snipe
  fortify: Fortify
  bleed: Bleed
  silence: Silence

words:
  effect.passive: "Passive · {it}"
  effect.charge: "{charge}: can attack at once"
  effect.revenant: "{revenant}: when it dies, returns to hand once, with 1 health"
  effect.ward: "{ward}: takes {it} less damage"
  effect.hexsong: "{hexsong}: cards it damages in combat lose {it} attack"
  effect.venom: "{venom}: cards it damages in combat gain {it} {poison}"
  effect.lifedrain: "{lifedrain}: after it attacks, heal your hero {it}"
  effect.frenzy: "{frenzy}: gains {it} attack when it survives damage, poison aside"
  effect.scorch: "{scorch}: when played, deal {it} to the enemy hero"
  effect.howl: "{howl}: when played, other allies gain {it} attack"
  effect.arc: "{arc}: when played, deal {it} to the enemy card it would attack"
  effect.insight: "{insight}: when played, draw {it}"
  effect.bulwark: "{bulwark}: gain {it} {armor} as your turn ends"
  effect.regrowth: "{regrowth}: heals {it} as your turn starts"
  effect.cinder: "{cinder}: when it dies, deal {it} to the enemy hero"
  effect.harvest: "{harvest}: gains {it} attack when an ally dies"
  effect.active: "Active · {it}"
  effect.burn: "{burn}: deal {it} to the first enemy card, else the hero"
  effect.heal: "{heal}: heal your hero {it}"
  effect.guard: "{guard}: gain {it} {armor}"
  effect.draw: "{draw}: draw {it|a card|# cards}"
  effect.rally: "{rally}: allies gain {it} attack"
  effect.poison: "{Poison}: enemy cards gain {it} {poison}"
  effect.freeze: "{freeze}: the strongest enemy card is {stunned}"
  effect.summon: "{summon}: create an {it}"
  effect.snipe: "{snipe}: deal {it} to the last enemy card, else the hero"
  effect.fortify: "{fortify}: allies gain {it} health"
  effect.bleed: "{bleed}: deal {it} to the enemy hero"
  effect.silence: "{silence}: enemy cards lose {it} attack"

  rules.text: |-
    Bring the enemy hero to 0 health. Each turn you draw a card, and your {mana} refills and grows by one.

    Press a card in your hand to play it into the first empty slot. It is {tired} until your next turn. Press a ready card to attack: it strikes the card opposite, else the first enemy card, else the hero. Cards hit back at the same moment, and heroes do not. The result is written under each card before you press it.

    Once a turn, the Active button spends {mana} on the active ability of your first card.

    Winning a PvE Hunt earns a pack. Right-click or long-press any card for its details.
  menu.keys: "Keys: 1 to 8 play cards, Tab and Enter attack, A is the Active, E ends the turn, H gives a hint, and ? shows a card's details."
  menu.concede.ask: Give up? You lose the battle, and a Hunt counts against your tally.
  nav.menu: Options
  nav.front: Menu
  nav.rules: Rules
  end.again: Fight again
  end.leave: Return to menu
  seat.bot: Rival
  seat.person: Player {n}
  table.log: Combat log

  landing.pill: Dark fantasy tactical card RPG
  landing.title: "Ash\nand\nBlood"
  landing.copy: Command ember mages, gravebound monsters, moon beasts, relic knights and plague cults. Win the Hunt, tear open what it pays, and build a deck that the dark will remember.
  menu.hunt: PvE Hunt
  menu.pvp: Local PvP
  menu.deck: Deck Builder
  menu.packs: Open Packs
  menu.bestiary: Bestiary
  menu.resume: Resume the battle
  menu.back: Return to menu
  stat.packs: Packs
  stat.tally: Wins / losses
  stat.found: Collected
  stat.deck: Deck
  stat.average: Average mana
  stat.owned: Owned
  vault.summary: "{found} of {all} cards, {packs|1 pack|# packs}, {wins|1 win|# wins} and {losses|1 loss|# losses}."
  card.details: Details of {name}

  pvp.about: On this device both sides use your deck, {deck}. Online, each brings their own. A duel changes neither your packs nor your tally.
  pvp.person: A friend on this device
  pvp.online: A friend online
  pvp.starter: The starter deck
  pvp.bot: The rival
  short.title: Your deck is short
  short.about: A battle needs {size} cards, and your deck has {n}. Quick Fill keeps them and adds more of your own.
  short.fill: Quick Fill and fight

  packs.open: Open a pack
  packs.again: Open another
  packs.revealed: Your new cards
  packs.new: New
  packs.left: "You have {n|1 pack|# packs} of {size} cards."
  packs.none: No packs remain. Win a PvE Hunt to earn another.
  packs.odds: Each card is

  filter.label: Archetype
  filter.all: All
  bestiary.owned: "{n} owned"
  bestiary.unowned: Not found yet
  unlock.button: Unlock all
  unlock.ask: This gives you every card, in as many copies as a deck may hold. Packs will then have nothing new in them.
  unlock.yes: Unlock all
  unlock.no: Keep hunting

  deck.fill: Quick Fill
  deck.clear: Clear Deck
  deck.empty: Press a card to add it.
  deck.held: "{n} of {most} in deck"
  deck.remove: Remove one {name}
  deck.curve: "Cards at each cost, from 1: {counts}"
  refuse.packs: No packs remain. Win a PvE Hunt to earn another.
  refuse.full: The deck already has {size} cards. Remove one first.
  refuse.limit: The deck has as many copies of that card as its rarity allows.
  refuse.spare: Every copy that you own is already in the deck.
  refuse.unknown: That cannot be done here.

  mode.hunt: PvE Hunt
  mode.person: Local PvP
  mode.bot: Local PvP
  mode.online: Online PvP
  hud.turn: "{who}'s turn"
  hud.turn.yours: Your turn
  hud.over: Battle over
  hud.health: "{n} health"
  hud.armor: "{n} {armor}"
  hud.mana: "{n}/{most} {mana}"
  hud.cards: Hand {hand} · Deck {deck}
  hud.end: End Turn
  hud.active: Active
  hud.active.of: "Active ({n} mana): {word}"
  bar.active.empty: Uses your first card
  bar.active.inactive: Your first card has none
  bar.mana: Not enough mana
  bar.full: No free slot
  bar.stunned: It is stunned
  bar.used: Used this turn
  lane.label: "Lane: {who}"
  status.poison: "{Poison} {n}"
  status.stunned: "{Stunned}"
  status.tired: "{Tired}"
  status.attacked: Spent
  status.risen: Risen
  forecast.hero: Hits hero
  forecast.slot: Hits slot {n}
  forecast.change: "{before} → {after}"
  forecast.foe: foe {before} → {after}
  forecast.own: self {before} → {after}
  forecast.kills: kills it
  forecast.dies: and dies

  hud.active.result: "{name}: {what}"
  will.draw: Draw a card
  will.lost: Lose a card to a full hand
  log.card: a card
  log.cause: "{what} ({word})"
  log.turn: "Turn {number}: {who}"
  log.draw: "{who} drew {name}"
  log.lost: "{who} lost {name} to a full hand"
  log.arrive: "{who} played {name}"
  log.arrive.summoned: "{name} joins the lane"
  log.attack: "{name} attacked slot {target}"
  log.attack.hero: "{name} attacked the hero"
  log.active: "{name} used {word}"
  log.hurt: "{n} damage to {name}"
  log.hurt.softened: "{n} damage to {name}, {stopped} warded"
  log.wound: "{who}: −{n} health"
  log.wound.softened: "{who}: −{n} health, −{stopped} {armor}"
  log.heal: "{who}: {change} health"
  log.armor: "{who}: {change} {armor}"
  log.strength: "{change} attack for {name}"
  log.health: "{change} health for {name}"
  log.poison: "{change} {poison} on {name}"
  log.stun: "{name} is {stunned}"
  log.death: "{name} dies"
  log.return: "{name} returns to hand"
  log.nothing: "{word} finds no target"
  log.won: "Victory: {who}"
  log.conceded: "{who} gave up"

  ending.won: Victory
  ending.lost: Defeat
  ending.person: "{who} wins"
  ending.won.hunt: "The Hunt is yours. You earn {n|1 pack|# packs}."
  ending.lost.hunt: The rival keeps the field, and the Hunt counts as a loss.
  ending.friendly: Your packs and tally are unchanged.
