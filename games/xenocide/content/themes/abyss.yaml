# yaml-language-server: $schema=../baked/schema/theme.json
# The default: ivory cards and gilt, in deep water.
name: Abyss
extends: mythos
scheme: dark

colours:
  page: "#0a0c12"
  surface: "#12151f"
  raised: "#1d2230"
  line: "#333b50"
  text: "#ece7da"
  muted: "#a3a9bb"
  accent: "#dcb965"
  on-accent: "#1a1405"
  good: "#8fd9a8"
  danger: "#f2796f"
  focus: "#8fd3ff"
  shadow: "#00000099"
  veil: "#05060acc"
  back-ink: "#b9a05f"

gradients:
  backdrop: "radial-gradient(90% 70% at 40% 22%, #182334, #0a0c12 75%)"
  felt: "radial-gradient(100% 80% at 50% 20%, #22304a, #0d1019 80%)"
  back: "linear-gradient(160deg, #23304a, #111727)"

fonts:
  display: Cinzel, Georgia, serif
  text: Inter, system-ui, sans-serif
  index: Inter, system-ui, sans-serif

groups:
  blood: {colour: "#ff8c88", ink: "#9a161e"}
  dream: {colour: "#86c2ff", ink: "#124a92"}
  swarm: {colour: "#addc74", ink: "#2a570f"}
  void: {colour: "#cdb0ff", ink: "#4b278f"}
  gold: {colour: "#f0c94f", ink: "#5f4700"}
  silver: {colour: "#cdd5df", ink: "#3f4854"}
  bronze: {colour: "#e8ad80", ink: "#6b3510"}

frames:
  default: {stock: "linear-gradient(165deg, #f3eddc, #e0d7be)", ink: "#1d1a17", edge: "#a2956f", radius: 6}
  entity: {stock: "linear-gradient(165deg, #f6e1b6, #e3c088)", ink: "#22150b", edge: "#8a622b"}
  heretic: {stock: "linear-gradient(165deg, #e4d6f8, #cdb9ec)", ink: "#24123f", edge: "#6f52a3"}

icons: {back: back-eye.svg}
