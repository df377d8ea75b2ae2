# yaml-language-server: $schema=../baked/schema/theme.json
# A ten-cent magazine: loud inks on cheap paper, and a cover that shouts.
name: Pulp
extends: mythos
scheme: light

colours:
  page: "#f9e7a8"
  surface: "#fff8df"
  raised: "#fbe9ae"
  line: "#2a1a12"
  text: "#1d120c"
  muted: "#533f2b"
  accent: "#a8160e"
  on-accent: "#fff8df"
  good: "#14592a"
  danger: "#a8160e"
  focus: "#0d4fa0"
  shadow: "#2a1a1260"
  veil: "#24120ab8"
  back-ink: "#ffe14a"

gradients:
  backdrop: "repeating-conic-gradient(at -6% -10%, #fbe5a0 0 4deg, #fdedb6 4deg 8deg)"
  felt: "repeating-conic-gradient(at 50% 30%, #fbe08a 0 9deg, #fdeeb8 9deg 18deg)"
  back: "repeating-radial-gradient(circle, #b81c12 0 5px, #9c130c 5px 10px)"

fonts:
  display: Oswald, system-ui, sans-serif
  text: Jost, system-ui, sans-serif
  index: Oswald, system-ui, sans-serif

groups:
  blood: {colour: "#9a161e", ink: "#ffb0a6"}
  dream: {colour: "#124a92", ink: "#86c2ff"}
  swarm: {colour: "#2a570f", ink: "#addc74"}
  void: {colour: "#4b278f", ink: "#cdb0ff"}
  gold: {colour: "#5f4700", ink: "#f0c94f"}
  silver: {colour: "#3f4854", ink: "#cdd5df"}
  bronze: {colour: "#6b3510", ink: "#e8ad80"}

frames:
  default: {stock: "linear-gradient(165deg, #15303a, #0b1b22)", ink: "#fff3c8", edge: "#0b1b22", radius: 7}
  entity: {stock: "radial-gradient(at 50% 42%, #701408, #3d0803)", ink: "#ffe14a", edge: "#2a0602"}
  heretic: {stock: "radial-gradient(at 50% 42%, #4a1c86, #250b4a)", ink: "#ffe9ff", edge: "#1a0736"}

icons: {back: back-coil.svg}

sounds:
  pick: {wave: sawtooth, hertz: [523], length: 35}
  move: {wave: sawtooth, hertz: [196, 262], length: 70}
  kill: {wave: sawtooth, hertz: [233, 233, 220, 311], length: 150}
