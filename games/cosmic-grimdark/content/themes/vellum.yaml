# yaml-language-server: $schema=../baked/schema/theme.json
name: Vellum
extends: lamplight
scheme: light

colours:
  page: "#efe6d2"
  surface: "#faf4e6"
  raised: "#f3ead6"
  line: "#a89877"
  text: "#241c2b"
  muted: "#51475a"
  accent: "#6e440a"
  on-accent: "#fff8e8"
  good: "#1a5c2c"
  danger: "#9c1d17"
  focus: "#0f4c7d"
  shadow: "#3a2a1455"
  veil: "#2a2030a6"

gradients:
  backdrop: "radial-gradient(90% 55% at 50% 108%, #6b46a81a, #00000000)"
  felt: "radial-gradient(100% 80% at 50% 20%, #faf4e6, #e6dac0 80%)"

# The cards stay dark, so only the colours on the page change.
groups:
  flame: {colour: "#96300a"}
  crystal: {colour: "#0b557a"}
  root: {colour: "#2a5a12"}
  void: {colour: "#5b2bab"}
  rift: {colour: "#5f4a12"}
  health: {colour: "#a01c26"}
  stress: {colour: "#634e00"}
  eldritch: {colour: "#7d1f96"}
