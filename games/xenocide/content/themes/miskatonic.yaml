# yaml-language-server: $schema=../baked/schema/theme.json
# The library's restricted catalogue: typed index cards on squared paper.
name: Miskatonic
extends: mythos
scheme: light

colours:
  page: "#e9e7dc"
  surface: "#f8f7f0"
  raised: "#ebe9dd"
  line: "#a8a696"
  text: "#1c1d20"
  muted: "#4d4f52"
  accent: "#8f1a1a"
  on-accent: "#fff8f0"
  good: "#1c5c30"
  danger: "#9c1d18"
  focus: "#11529b"
  shadow: "#22201540"
  veil: "#1d1c18b0"
  back-ink: "#efe6c8"

gradients:
  backdrop: "repeating-linear-gradient(0deg, #2d5a8c14 0 1px, #2d5a8c00 1px 22px), repeating-linear-gradient(90deg, #2d5a8c14 0 1px, #2d5a8c00 1px 22px), linear-gradient(#f0eee4, #e9e7dc)"
  felt: "linear-gradient(#f4f2e9, #e2dfd0)"
  back: "linear-gradient(165deg, #27483a, #183026)"

fonts:
  display: Courier Prime, monospace
  text: Courier Prime, monospace
  index: Courier Prime, monospace

motion: {move: 220}

groups:
  blood: {colour: "#9a161e", ink: "#9a161e"}
  dream: {colour: "#124a92", ink: "#124a92"}
  swarm: {colour: "#2a570f", ink: "#2a570f"}
  void: {colour: "#4b278f", ink: "#4b278f"}
  gold: {colour: "#5f4700", ink: "#5f4700"}
  silver: {colour: "#3f4854", ink: "#3f4854"}
  bronze: {colour: "#6b3510", ink: "#6b3510"}

frames:
  default: {stock: "repeating-linear-gradient(0deg, #2d5a8c1f 0 1px, #2d5a8c00 1px 11px), linear-gradient(165deg, #fffffb, #f7f6ee)", ink: "#1c1d20", edge: "#8a8878", radius: 1}
  entity: {stock: "linear-gradient(165deg, #f6e2b3, #ecd198)", ink: "#201a10", edge: "#9c7e3e"}
  heretic: {stock: "linear-gradient(165deg, #e8def7, #dccdf0)", ink: "#271548", edge: "#8068ad"}

icons: {back: back-gate.svg}

sounds:
  pick: {wave: square, hertz: [180], length: 14}
  move: {wave: square, hertz: [150, 210, 150], length: 18}
  kill: {wave: sine, hertz: [2093], length: 420}
