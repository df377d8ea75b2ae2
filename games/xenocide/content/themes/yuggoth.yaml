# yaml-language-server: $schema=../baked/schema/theme.json
# A signal from the ninth planet, on a phosphor tube.
name: Yuggoth
extends: mythos
scheme: dark

colours:
  page: "#020703"
  surface: "#06110a"
  raised: "#0c1f12"
  line: "#1f5a30"
  text: "#b8ffc8"
  muted: "#6fcb88"
  accent: "#4dff7c"
  on-accent: "#01200a"
  good: "#d6ff6b"
  danger: "#ff9a6b"
  focus: "#ffffff"
  shadow: "#000000aa"
  veil: "#000300d8"
  back-ink: "#4dff7c"

gradients:
  backdrop: "repeating-linear-gradient(0deg, #4dff7c0d 0 1px, #4dff7c00 1px 4px), radial-gradient(#07190c, #010301)"
  felt: "repeating-linear-gradient(0deg, #4dff7c12 0 1px, #4dff7c00 1px 4px), radial-gradient(#0a2411, #020703)"
  back: "repeating-linear-gradient(0deg, #4dff7c26 0 1px, #4dff7c00 1px 3px), linear-gradient(165deg, #06200d, #031007)"

fonts:
  display: VT323, monospace
  text: Courier Prime, monospace
  index: VT323, monospace

motion: {move: 160, quick: 0}

groups:
  blood: {colour: "#ff8c88", ink: "#ff8c88"}
  dream: {colour: "#86c2ff", ink: "#86c2ff"}
  swarm: {colour: "#addc74", ink: "#addc74"}
  void: {colour: "#cdb0ff", ink: "#cdb0ff"}
  gold: {colour: "#f0c94f", ink: "#f0c94f"}
  silver: {colour: "#cdd5df", ink: "#cdd5df"}
  bronze: {colour: "#e8ad80", ink: "#e8ad80"}

frames:
  default: {stock: "repeating-linear-gradient(0deg, #4dff7c12 0 1px, #4dff7c00 1px 3px), linear-gradient(165deg, #04120a, #020805)", ink: "#9dffb6", edge: "#2fb457", radius: 2}
  entity: {stock: "repeating-linear-gradient(0deg, #ffb63d14 0 1px, #ffb63d00 1px 3px), linear-gradient(165deg, #1c1002, #0d0701)", ink: "#ffc65c", edge: "#c98a1c"}
  heretic: {stock: "repeating-linear-gradient(0deg, #c58cff14 0 1px, #c58cff00 1px 3px), linear-gradient(165deg, #190a2e, #0b0416)", ink: "#dfbdff", edge: "#9a5fe0"}

icons: {back: back-gate.svg}

sounds:
  pick: {wave: square, hertz: [1319], length: 25}
  move: {wave: square, hertz: [440, 880], length: 35}
  kill: {wave: square, hertz: [1047, 784, 523, 262, 131], length: 45}
