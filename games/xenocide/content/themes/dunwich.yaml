# yaml-language-server: $schema=../baked/schema/theme.json
# A grimoire by firelight: black letter, oxblood boards and bone.
name: Dunwich
extends: mythos
scheme: dark

colours:
  page: "#140707"
  surface: "#200d0c"
  raised: "#321614"
  line: "#613029"
  text: "#f3e4d4"
  muted: "#c4a597"
  accent: "#f0a060"
  on-accent: "#240e02"
  good: "#a6d68f"
  danger: "#ff9088"
  focus: "#9fd8ff"
  shadow: "#000000aa"
  veil: "#0a0202d0"
  back-ink: "#e8c9a0"

gradients:
  backdrop: "repeating-linear-gradient(92deg, #00000026 0 2px, #00000000 2px 74px), radial-gradient(100% 70% at 50% 105%, #431408, #120606 80%)"
  felt: "radial-gradient(100% 80% at 50% 100%, #4a170b, #140707 85%)"
  back: "repeating-linear-gradient(45deg, #00000030 0 1px, #00000000 1px 7px), linear-gradient(165deg, #6e1712, #380a08)"

fonts:
  display: UnifrakturCook, Georgia, serif
  text: Alegreya, Georgia, serif
  index: Playfair Display, Georgia, serif

groups:
  blood: {colour: "#ff8c88", ink: "#9a161e"}
  dream: {colour: "#86c2ff", ink: "#124a92"}
  swarm: {colour: "#addc74", ink: "#2a570f"}
  void: {colour: "#cdb0ff", ink: "#4b278f"}
  gold: {colour: "#f0c94f", ink: "#5f4700"}
  silver: {colour: "#cdd5df", ink: "#3f4854"}
  bronze: {colour: "#e8ad80", ink: "#6b3510"}

frames:
  default: {stock: "radial-gradient(#f4ecdc 45%, #dccbb0)", ink: "#24100c", edge: "#6e1712", radius: 4}
  entity: {stock: "radial-gradient(#f8dfb4 45%, #e8bf8e)", ink: "#350c07", edge: "#6e1712"}
  heretic: {stock: "radial-gradient(#e8daf3 45%, #d0bbe4)", ink: "#2a1040", edge: "#53307f"}

icons: {back: back-web.svg}

sounds:
  pick: {wave: sawtooth, hertz: [196], length: 40}
  move: {wave: sawtooth, hertz: [73, 110], length: 130}
  kill: {wave: sawtooth, hertz: [147, 139, 104, 73], length: 200}
