# yaml-language-server: $schema=../baked/schema/theme.json
# Arkham's morning paper: newsprint, heavy rules, and hardly any colour.
name: Gazette
extends: mythos
scheme: light

colours:
  page: "#e7e4dd"
  surface: "#f5f3ee"
  raised: "#e6e3db"
  line: "#55524c"
  text: "#121212"
  muted: "#474540"
  accent: "#121212"
  on-accent: "#f8f6f0"
  good: "#1b5428"
  danger: "#9a1410"
  focus: "#11529b"
  shadow: "#00000030"
  veil: "#161513b8"
  back-ink: "#121212"

gradients:
  backdrop: "repeating-linear-gradient(90deg, #0000000f 0 1px, #00000000 1px 240px), repeating-linear-gradient(45deg, #00000006 0 1px, #00000000 1px 3px), linear-gradient(#efece6, #e7e4dd)"
  felt: "linear-gradient(#f3f1eb, #dfdcd3)"
  back: "repeating-linear-gradient(45deg, #12121240 0 1px, #12121200 1px 4px), linear-gradient(165deg, #f5f3ee, #e6e3db)"

fonts:
  display: Playfair Display, Georgia, serif
  text: Alegreya, Georgia, serif
  index: Playfair Display, Georgia, serif

groups:
  blood: {colour: "#9a161e", ink: "#9a161e"}
  dream: {colour: "#1c3a63", ink: "#1c3a63"}
  swarm: {colour: "#33471c", ink: "#33471c"}
  void: {colour: "#121212", ink: "#121212"}
  gold: {colour: "#5f4700", ink: "#5f4700"}
  silver: {colour: "#3f4854", ink: "#3f4854"}
  bronze: {colour: "#6b3510", ink: "#6b3510"}

frames:
  default: {stock: "linear-gradient(165deg, #fcfbf7, #f1efe8)", ink: "#121212", edge: "#121212", radius: 0}
  entity: {stock: "linear-gradient(165deg, #f8e3d0, #f0d3ba)", ink: "#121212", edge: "#121212"}
  heretic: {stock: "linear-gradient(165deg, #e7e0f0, #dad0e8)", ink: "#121212", edge: "#121212"}

icons: {back: back-web.svg}

sounds:
  pick: {wave: triangle, hertz: [784], length: 20}
  move: {wave: square, hertz: [110, 110], length: 45}
  kill: {wave: square, hertz: [330, 330, 330, 220], length: 70}
