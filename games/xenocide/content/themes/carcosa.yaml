# yaml-language-server: $schema=../baked/schema/theme.json
# A first night in the twenties: black lacquer, yellow rays and square corners.
name: Carcosa
extends: mythos
scheme: dark

colours:
  page: "#0b0a06"
  surface: "#15130a"
  raised: "#242010"
  line: "#5c5020"
  text: "#f7efcf"
  muted: "#bfb588"
  accent: "#f5d020"
  on-accent: "#171300"
  good: "#a9dd8b"
  danger: "#ff8d75"
  focus: "#9fd8ff"
  shadow: "#000000aa"
  veil: "#050400d0"
  back-ink: "#171300"

gradients:
  backdrop: "repeating-conic-gradient(at 50% 108%, #f5d0200d 0 3deg, #f5d02000 3deg 7deg), linear-gradient(#0b0a06, #171406)"
  felt: "radial-gradient(100% 80% at 50% 100%, #332b08, #0b0a06 85%)"
  back: "linear-gradient(165deg, #f5d020, #d6ac0c)"

fonts:
  display: Poiret One, Jost, sans-serif
  text: Jost, system-ui, sans-serif
  index: Jost, system-ui, sans-serif

groups:
  blood: {colour: "#ff8c88", ink: "#ff8c88"}
  dream: {colour: "#86c2ff", ink: "#86c2ff"}
  swarm: {colour: "#addc74", ink: "#addc74"}
  void: {colour: "#cdb0ff", ink: "#cdb0ff"}
  gold: {colour: "#f0c94f", ink: "#f0c94f"}
  silver: {colour: "#cdd5df", ink: "#cdd5df"}
  bronze: {colour: "#e8ad80", ink: "#e8ad80"}

frames:
  default: {stock: "linear-gradient(180deg, #1b1a16, #090908)", ink: "#f7efcf", edge: "#c9a91c", radius: 0}
  entity: {stock: "repeating-conic-gradient(at 50% 45%, #3b2c05 0 6deg, #2a1f03 6deg 12deg)", ink: "#ffe055", edge: "#f5d020"}
  heretic: {stock: "linear-gradient(180deg, #35195c, #170a2b)", ink: "#efdfff", edge: "#b08ae8"}

icons: {back: back-star.svg}

sounds:
  pick: {wave: triangle, hertz: [932], length: 50}
  move: {wave: triangle, hertz: [466, 587], length: 80}
  kill: {wave: triangle, hertz: [698, 659, 554, 466, 370], length: 90}
