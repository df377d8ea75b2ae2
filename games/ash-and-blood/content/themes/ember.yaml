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
  default: {stock: "linear-gradient(170deg, #241420, #110910)", ink: "#f3e7cf", edge: "#5d4526", radius: 6, corner: cost, stats: [attack, health]}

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
  poisoned: {word: poison, help: "At the start of its owner's turn a card takes this much damage, past any {ward}, and then has one less."}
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
  poison: Poison
  freeze: Freeze
  summon: Summon
  snipe: Snipe
  fortify: Fortify
  bleed: Bleed
  silence: Silence

words:
  effect.passive: "{it}"
  effect.charge: "{charge}: can attack at once"
  effect.revenant: "{revenant}: when it dies, returns to hand once, with 1 health"
  effect.ward: "{ward}: takes {it} less damage"
  effect.hexsong: "{hexsong}: cards it damages in combat lose {it} attack"
  effect.venom: "{venom}: cards it damages in combat gain {it} {poisoned}"
  effect.lifedrain: "{lifedrain}: after it attacks, heal your hero {it}"
  effect.frenzy: "{frenzy}: gains {it} attack when it survives a hit"
  effect.scorch: "{scorch}: when played, deal {it} to the enemy hero"
  effect.howl: "{howl}: when played, other allies gain {it} attack"
  effect.arc: "{arc}: when played, deal {it} to the card it would attack"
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
  effect.poison: "{poison}: enemy cards gain {it} {poisoned}"
  effect.freeze: "{freeze}: the strongest enemy card is {stunned}"
  effect.summon: "{summon}: create an {it}"
  effect.snipe: "{snipe}: deal {it} to the last enemy card, else the hero"
  effect.fortify: "{fortify}: allies gain {it} health"
  effect.bleed: "{bleed}: deal {it} to the enemy hero"
  effect.silence: "{silence}: enemy cards lose {it} attack"
