# yaml-language-server: $schema=../baked/schema/theme.json
# Science fiction: dark glass and hard corners on a plotting screen, with relays and sirens.
name: Orbital style
base: true
extends: orbital-terms

colours:
  page: "#04090f"
  surface: "#0a1620"
  raised: "#122534"
  line: "#27506a"
  text: "#e3f4fb"
  muted: "#93b4c6"
  accent: "#45e6d2"
  on-accent: "#00201c"
  good: "#8cf08a"
  danger: "#ff8b96"
  focus: "#ffe27a"
  shadow: "#000000a6"
  veil: "#01050ad1"
  back-ink: "#45e6d2"

gradients:
  backdrop: "radial-gradient(150% 60% at 50% 112%, #0d3350, #04090f 70%)"
  felt: "repeating-linear-gradient(0deg, #45e6d214 0 1px, #45e6d200 1px 36px), repeating-linear-gradient(90deg, #45e6d214 0 1px, #45e6d200 1px 36px), radial-gradient(90% 90% at 50% 50%, #0c2b40, #050d17)"
  back: "linear-gradient(160deg, #0f3044, #040c14)"

fonts:
  display: "Michroma, system-ui, sans-serif"

motion: {quick: 90, move: 240, effect: 1100}

groups:
  force: {colour: "#ff7468", ink: "#ff948a"}
  bastion: {colour: "#ffc83d", ink: "#ffd56b"}
  motion: {colour: "#33dcf5", ink: "#6fe6f8"}
  growth: {colour: "#7dec5b", ink: "#9df183"}
  cunning: {colour: "#7d9dff", ink: "#a2b8ff"}
  entropy: {colour: "#e67dff", ink: "#eda1ff"}
  neutral: {colour: "#b4c3cc", ink: "#c9d5db"}
  common: {colour: "#40596a", ink: "#ffffff"}
  uncommon: {colour: "#b9dcec", ink: "#04141c"}
  rare: {colour: "#ffb52e", ink: "#241600"}
  unique: {colour: "#ff4fa8", ink: "#26000f"}
  own: {colour: "#4fd2ff", ink: "#001b26"}
  foe: {colour: "#ff9a4d", ink: "#2a1100"}
  focus: {colour: "#ffe14d", ink: "#211b00"}
  time: {colour: "#d5e9f2", ink: "#06161f"}
  power: {colour: "#ff7a66", ink: "#290500"}
  strike: {colour: "#d5e9f2", ink: "#06161f"}
  vitality: {colour: "#63e69a", ink: "#00210e"}
  presence: {colour: "#b79cff", ink: "#150638"}
  integrity: {colour: "#63e69a", ink: "#00210e"}
  dominion: {colour: "#45e6d2", ink: "#00201c"}
  barrier: {colour: "#8fdcff", ink: "#001c29"}

frames:
  default: {stock: "linear-gradient(180deg, #14242f, #070e14)", ink: "#e3f4fb", edge: "#40596a", radius: 1}
  leader: {stock: "linear-gradient(180deg, #0d403f, #04161a)", edge: "#45e6d2", radius: 3}
  tactic: {stock: "linear-gradient(180deg, #142a5c, #080f26)"}
  reaction: {stock: "linear-gradient(180deg, #4d1420, #1c070d)"}
  attachment: {stock: "linear-gradient(180deg, #34383d, #131518)"}
  relic: {stock: "linear-gradient(180deg, #351c55, #130922)"}
  site: {stock: "linear-gradient(180deg, #1b3a1e, #08150b)"}

sounds:
  pick: {wave: square, hertz: [1760], length: 20}
  move: {wave: square, hertz: [523, 784], length: 30}
  refuse: {wave: sawtooth, hertz: [110, 104, 110], length: 60}
  deploy: {wave: sawtooth, hertz: [110, 165, 247, 370], length: 40}
  shift: {wave: sine, hertz: [300, 600, 1200, 2400], length: 28}
  strike: {wave: sawtooth, hertz: [1800, 1200, 800, 500, 300], length: 20}
  protect: {wave: sine, hertz: [988, 932, 988, 932], length: 40}
  defeat: {wave: square, hertz: [196, 131, 87, 58], length: 75}
  control: {wave: sine, hertz: [1319, 1319, 1760], length: 90}
  react: {wave: square, hertz: [880, 659, 880, 659], length: 55}
  win: {wave: square, hertz: [330, 440, 554, 659, 880, 1109, 1319], length: 85}
  lose: {wave: sawtooth, hertz: [466, 330, 466, 330, 165, 82], length: 190}

icons:
  focus: orbital-focus.svg
  time: orbital-time.svg
  integrity: orbital-integrity.svg
  dominion: orbital-dominion.svg
  initiative: orbital-initiative.svg
  power: orbital-power.svg
  vitality: orbital-vitality.svg
  presence: orbital-presence.svg
  armor: orbital-armor.svg
  barrier: orbital-barrier.svg
  strike: orbital-strike.svg
  shift: orbital-shift.svg
  ranged: orbital-ranged.svg
  stunned: orbital-stunned.svg
  rooted: orbital-rooted.svg
  silenced: orbital-silenced.svg
  exposed: orbital-exposed.svg
  protected: orbital-protected.svg
  attachment: orbital-attachment.svg
  deck: orbital-deck.svg
  hand: orbital-hand.svg
  discard: orbital-discard.svg
  reserve: orbital-reserve.svg
  relic: orbital-relic.svg
  site: orbital-site.svg
  vanguard: orbital-vanguard.svg
  support: orbital-support.svg
  reaction: orbital-reaction.svg
  cycle: orbital-cycle.svg
  force: orbital-force.svg
  bastion: orbital-bastion.svg
  motion: orbital-motion.svg
  growth: orbital-growth.svg
  cunning: orbital-cunning.svg
  entropy: orbital-entropy.svg
  neutral: orbital-neutral.svg
  back: orbital-back.svg
  lane-left: orbital-lane-left.svg
  lane-center: orbital-lane-center.svg
  lane-right: orbital-lane-right.svg
