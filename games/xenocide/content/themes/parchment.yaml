# yaml-language-server: $schema=../baked/schema/theme.json
# A light page, and the deck inverted: pale ink on black stock.
name: Parchment
extends: abyss
scheme: light

colours:
  page: "#ece2ca"
  surface: "#f7f0de"
  raised: "#e4d8ba"
  line: "#b9a980"
  text: "#261e13"
  muted: "#5b4f3a"
  accent: "#7c3a12"
  on-accent: "#fff6e4"
  good: "#1d5f2f"
  danger: "#a3201a"
  focus: "#11529b"
  shadow: "#3a2a1045"
  veil: "#2a2010b0"
  back-ink: "#e6cf94"

gradients:
  backdrop: "radial-gradient(90% 70% at 40% 22%, #faf3df, #e6d9bb 85%)"
  felt: "radial-gradient(100% 80% at 50% 20%, #faf3df, #e0d0aa 85%)"
  back: "linear-gradient(160deg, #6b2a1c, #3d150e)"

groups:
  blood: {colour: "#a11a22", ink: "#ff8c88"}
  dream: {colour: "#15509c", ink: "#86c2ff"}
  swarm: {colour: "#2f5f12", ink: "#addc74"}
  void: {colour: "#54309a", ink: "#cdb0ff"}

frames:
  default: {stock: "linear-gradient(165deg, #2a2724, #141210)", ink: "#efe6cf", edge: "#6f6449", radius: 3}
  entity: {stock: "linear-gradient(165deg, #3d2715, #1d1108)", ink: "#f6e0b2", edge: "#a87a38"}
  heretic: {stock: "linear-gradient(165deg, #38235e, #1b1030)", ink: "#e8dbff", edge: "#9273cc"}
