# yaml-language-server: $schema=../baked/schema/theme.json
# Drowned stone, worn round, with ripples of green light and a slow bell.
name: R'lyeh
extends: mythos
scheme: dark

colours:
  page: "#03110f"
  surface: "#08201d"
  raised: "#10312c"
  line: "#27564d"
  text: "#ddf3e6"
  muted: "#93bdb0"
  accent: "#5fe3b8"
  on-accent: "#02201a"
  good: "#b5ea86"
  danger: "#ff9486"
  focus: "#ffe08a"
  shadow: "#00000099"
  veil: "#010806cc"
  back-ink: "#5fe3b8"

gradients:
  backdrop: "repeating-radial-gradient(circle at 50% -20%, #5fe3b800 0 46px, #5fe3b80d 58px, #5fe3b800 70px), linear-gradient(#0a2c27, #020b0a)"
  felt: "radial-gradient(100% 80% at 50% 0%, #0f3f38, #03110f 85%)"
  back: "radial-gradient(#0f4a40, #041a17)"

fonts:
  display: Uncial Antiqua, Georgia, serif
  text: Alegreya, Georgia, serif
  index: Cinzel, Georgia, serif

motion: {move: 520, quick: 220}

groups:
  blood: {colour: "#ff8c88", ink: "#ff8c88"}
  dream: {colour: "#86c2ff", ink: "#86c2ff"}
  swarm: {colour: "#addc74", ink: "#addc74"}
  void: {colour: "#cdb0ff", ink: "#cdb0ff"}
  gold: {colour: "#f0c94f", ink: "#f0c94f"}
  silver: {colour: "#cdd5df", ink: "#cdd5df"}
  bronze: {colour: "#e8ad80", ink: "#e8ad80"}

frames:
  default: {stock: "radial-gradient(at 30% 15%, #173b36, #081c1a)", ink: "#d8f2e4", edge: "#3e8574", radius: 15}
  entity: {stock: "radial-gradient(at 30% 15%, #3a3512, #171505)", ink: "#eee9ad", edge: "#9b9440"}
  heretic: {stock: "radial-gradient(at 30% 15%, #34245a, #150e2b)", ink: "#e4d9ff", edge: "#8a72c6"}

icons: {back: back-coil.svg}

sounds:
  pick: {wave: sine, hertz: [330], length: 120}
  move: {wave: sine, hertz: [98], length: 420}
  kill: {wave: sine, hertz: [131, 98, 65], length: 380}
