# yaml-language-server: $schema=../baked/schema/theme.json
# An old press: laid paper, worn type, and the deck inverted to pale ink on black.
name: Parchment
extends: mythos
scheme: light

colours:
  page: "#ece2ca"
  surface: "#f7f0de"
  raised: "#e8ddc1"
  line: "#b9a980"
  text: "#261e13"
  muted: "#564a36"
  accent: "#7c3a12"
  on-accent: "#fff6e4"
  good: "#1d5a2d"
  danger: "#9c1d18"
  focus: "#11529b"
  shadow: "#3a2a1045"
  veil: "#2a2010b0"
  back-ink: "#e6cf94"

gradients:
  backdrop: "repeating-linear-gradient(90deg, #6b4f1a0c 0 1px, #6b4f1a00 1px 28px), repeating-linear-gradient(0deg, #6b4f1a08 0 1px, #6b4f1a00 1px 3px), radial-gradient(90% 70% at 40% 22%, #faf3df, #e9ddc1 85%)"
  felt: "radial-gradient(100% 80% at 50% 20%, #faf3df, #e6d8b6 85%)"
  back: "linear-gradient(160deg, #6b2a1c, #3d150e)"

fonts:
  display: IM Fell English SC, Georgia, serif
  text: Alegreya, Georgia, serif
  index: Cinzel, Georgia, serif

groups:
  blood: {colour: "#9a161e", ink: "#ff8c88"}
  dream: {colour: "#124a92", ink: "#86c2ff"}
  swarm: {colour: "#2a570f", ink: "#addc74"}
  void: {colour: "#4b278f", ink: "#cdb0ff"}
  gold: {colour: "#5f4700", ink: "#f0c94f"}
  silver: {colour: "#3f4854", ink: "#cdd5df"}
  bronze: {colour: "#6b3510", ink: "#e8ad80"}

frames:
  default: {stock: "linear-gradient(165deg, #2a2724, #141210)", ink: "#efe6cf", edge: "#6f6449", radius: 3}
  entity: {stock: "linear-gradient(165deg, #3d2715, #1d1108)", ink: "#f6e0b2", edge: "#a87a38"}
  heretic: {stock: "linear-gradient(165deg, #38235e, #1b1030)", ink: "#e8dbff", edge: "#9273cc"}

icons: {back: back-star.svg}

sounds:
  pick: {wave: triangle, hertz: [587], length: 40}
  move: {wave: triangle, hertz: [196, 294], length: 70}
  kill: {wave: triangle, hertz: [392, 349, 294, 196], length: 110}
