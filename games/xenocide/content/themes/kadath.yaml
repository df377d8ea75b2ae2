# yaml-language-server: $schema=../baked/schema/theme.json
# The sunset city of a dream: dusk colours, soft corners and chimes.
name: Kadath
extends: mythos
scheme: dark

colours:
  page: "#120f2e"
  surface: "#1b1740"
  raised: "#2a2458"
  line: "#4b4388"
  text: "#f3eeff"
  muted: "#bdb5e4"
  accent: "#ffc2a0"
  on-accent: "#2c1206"
  good: "#9fe8c4"
  danger: "#ff9db0"
  focus: "#9fe4ff"
  shadow: "#05031a99"
  veil: "#08061ccc"
  back-ink: "#ffe3c9"

gradients:
  backdrop: "radial-gradient(120% 55% at 50% 112%, #4d2248, #4d224800), linear-gradient(#0c0b28, #1d1648)"
  felt: "linear-gradient(#14123a, #44214a)"
  back: "linear-gradient(180deg, #3b3290, #a04a78)"

fonts:
  display: Marcellus, Georgia, serif
  text: Jost, system-ui, sans-serif
  index: Marcellus, Georgia, serif

motion: {move: 480}

groups:
  blood: {colour: "#ff8c88", ink: "#9a161e"}
  dream: {colour: "#86c2ff", ink: "#124a92"}
  swarm: {colour: "#addc74", ink: "#2a570f"}
  void: {colour: "#cdb0ff", ink: "#4b278f"}
  gold: {colour: "#f0c94f", ink: "#5f4700"}
  silver: {colour: "#cdd5df", ink: "#3f4854"}
  bronze: {colour: "#e8ad80", ink: "#6b3510"}

frames:
  default: {stock: "linear-gradient(180deg, #f2f5ff, #d6defa)", ink: "#1c1848", edge: "#8f97d6", radius: 13}
  entity: {stock: "linear-gradient(180deg, #ffe9c9, #ffc9b3)", ink: "#2b1238", edge: "#d68a76"}
  heretic: {stock: "linear-gradient(180deg, #f0dcff, #d6bcfa)", ink: "#2a1256", edge: "#9468d8"}

icons: {back: back-star.svg}

sounds:
  pick: {wave: sine, hertz: [1175], length: 110}
  move: {wave: sine, hertz: [587, 880], length: 160}
  kill: {wave: sine, hertz: [880, 1109, 1319, 1760], length: 150}
