# yaml-language-server: $schema=../baked/schema/theme.json
# The Antarctic expedition: glare, cut ice and stencilled instruments.
name: Plateau
extends: mythos
scheme: light

colours:
  page: "#e3eff6"
  surface: "#f7fbfe"
  raised: "#e1edf5"
  line: "#93b2c6"
  text: "#0c2233"
  muted: "#3c566a"
  accent: "#0a5480"
  on-accent: "#f4fbff"
  good: "#11603a"
  danger: "#a81f22"
  focus: "#a34400"
  shadow: "#12405f38"
  veil: "#0b2233b0"
  back-ink: "#e8f7ff"

gradients:
  backdrop: "conic-gradient(from 150deg at 22% 38%, #ffffff70 0 62deg, #ffffff00 62deg), conic-gradient(from 146deg at 74% 24%, #ffffff60 0 70deg, #ffffff00 70deg), linear-gradient(#d3e6f2, #eef6fb)"
  felt: "linear-gradient(#d3e6f2, #f7fbfe)"
  back: "conic-gradient(from 20deg, #0d4f78, #1b76a8, #0d4f78, #1b76a8, #0d4f78)"

fonts:
  display: Michroma, system-ui, sans-serif
  text: Inter, system-ui, sans-serif
  index: Oswald, system-ui, sans-serif

groups:
  blood: {colour: "#9a161e", ink: "#9a161e"}
  dream: {colour: "#124a92", ink: "#124a92"}
  swarm: {colour: "#2a570f", ink: "#2a570f"}
  void: {colour: "#4b278f", ink: "#4b278f"}
  gold: {colour: "#5f4700", ink: "#5f4700"}
  silver: {colour: "#3f4854", ink: "#3f4854"}
  bronze: {colour: "#6b3510", ink: "#6b3510"}

frames:
  default: {stock: "linear-gradient(125deg, #ffffff 48%, #e9f4fb 48%)", ink: "#0c2233", edge: "#7fb0cf", radius: 9}
  entity: {stock: "linear-gradient(125deg, #fff0dc 48%, #fbe0c0 48%)", ink: "#12283a", edge: "#d98a3d"}
  heretic: {stock: "linear-gradient(125deg, #efe8ff 48%, #dfd4fa 48%)", ink: "#221452", edge: "#8b76d6"}

icons: {back: back-gate.svg}

sounds:
  pick: {wave: sine, hertz: [1568], length: 30}
  move: {wave: sine, hertz: [1047, 1397], length: 60}
  kill: {wave: sine, hertz: [1760, 1480, 1760, 1319], length: 90}
