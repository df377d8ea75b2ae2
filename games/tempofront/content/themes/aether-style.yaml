# yaml-language-server: $schema=../baked/schema/theme.json
# High fantasy: vellum and gilt on a war table at dusk, with horns and harps.
name: Aether style
base: true
extends: aether-terms

colours:
  page: "#130f1f"
  surface: "#1e1830"
  raised: "#2c2443"
  line: "#54466e"
  text: "#f5eddc"
  muted: "#bfb2c9"
  accent: "#f0c66e"
  on-accent: "#241803"
  good: "#97dfa0"
  danger: "#ff9c8c"
  focus: "#a8e0ff"
  shadow: "#05020c99"
  veil: "#0b0714cc"
  back-ink: "#f0c66e"

gradients:
  backdrop: "radial-gradient(130% 80% at 50% 0%, #2e2148, #130f1f 70%)"
  felt: "radial-gradient(70% 55% at 50% 50%, #c98f3c2e, #c98f3c00), linear-gradient(180deg, #3a1f36, #262040 45%, #172f3a)"
  back: "radial-gradient(circle at 50% 50%, #4b3585, #1d1440 75%)"

motion: {quick: 150, move: 420, effect: 1400}

groups:
  force: {colour: "#ff8a5c", ink: "#962408"}
  bastion: {colour: "#e9c75f", ink: "#654a00"}
  motion: {colour: "#5fd8e4", ink: "#005561"}
  growth: {colour: "#84d86c", ink: "#215a14"}
  cunning: {colour: "#8fa6ff", ink: "#2a3fa3"}
  entropy: {colour: "#d78cf0", ink: "#702592"}
  neutral: {colour: "#cdc5b6", ink: "#514a3f"}
  common: {colour: "#7d6547", ink: "#ffffff"}
  uncommon: {colour: "#a9c0d4", ink: "#101820"}
  rare: {colour: "#f2bb3c", ink: "#241803"}
  unique: {colour: "#ff6f91", ink: "#2a0610"}
  own: {colour: "#7cc8ff", ink: "#061c2e"}
  foe: {colour: "#ff927e", ink: "#2e0a04"}
  focus: {colour: "#2b52c4", ink: "#ffffff"}
  time: {colour: "#f3dc9a", ink: "#2e2104"}
  power: {colour: "#b8420c", ink: "#ffffff"}
  strike: {colour: "#f3dc9a", ink: "#2e2104"}
  vitality: {colour: "#1d7a3e", ink: "#ffffff"}
  presence: {colour: "#6d3fb5", ink: "#ffffff"}
  integrity: {colour: "#b3203c", ink: "#ffffff"}
  dominion: {colour: "#f0c66e", ink: "#241803"}
  barrier: {colour: "#b5ecff", ink: "#06242e"}

frames:
  default: {stock: "linear-gradient(170deg, #f8efd8, #e6d5ae)", ink: "#2a1d10", edge: "#7d6547", radius: 6}
  leader: {stock: "linear-gradient(170deg, #fbe9b4, #e8c982)", edge: "#f0c66e", radius: 10}
  tactic: {stock: "linear-gradient(170deg, #e9effa, #c9d5ee)"}
  reaction: {stock: "linear-gradient(170deg, #fce8e0, #f0c9be)"}
  attachment: {stock: "linear-gradient(170deg, #efefec, #d2d4d3)"}
  relic: {stock: "linear-gradient(170deg, #f3e8fa, #ddcaee)"}
  site: {stock: "linear-gradient(170deg, #ebf3da, #cbdcb0)"}

sounds:
  pick: {wave: sine, hertz: [880], length: 45}
  move: {wave: triangle, hertz: [294], length: 90}
  refuse: {wave: triangle, hertz: [156, 147], length: 90}
  deploy: {wave: triangle, hertz: [196, 294], length: 110}
  shift: {wave: sine, hertz: [392, 440, 587], length: 50}
  strike: {wave: sawtooth, hertz: [220, 110], length: 60}
  protect: {wave: sine, hertz: [1175, 1568], length: 110}
  defeat: {wave: triangle, hertz: [220, 175, 147], length: 140}
  control: {wave: triangle, hertz: [294, 294, 440], length: 130}
  react: {wave: sine, hertz: [587, 740, 880, 1175], length: 45}
  win: {wave: triangle, hertz: [294, 392, 494, 587, 494, 587, 784], length: 150}
  lose: {wave: sine, hertz: [440, 392, 349, 330, 294], length: 260}

icons:
  focus: aether-focus.svg
  time: aether-time.svg
  integrity: aether-integrity.svg
  dominion: aether-dominion.svg
  initiative: aether-initiative.svg
  power: aether-power.svg
  vitality: aether-vitality.svg
  presence: aether-presence.svg
  armor: aether-armor.svg
  barrier: aether-barrier.svg
  strike: aether-strike.svg
  shift: aether-shift.svg
  ranged: aether-ranged.svg
  stunned: aether-stunned.svg
  rooted: aether-rooted.svg
  silenced: aether-silenced.svg
  exposed: aether-exposed.svg
  protected: aether-protected.svg
  attachment: aether-attachment.svg
  deck: aether-deck.svg
  hand: aether-hand.svg
  discard: aether-discard.svg
  reserve: aether-reserve.svg
  relic: aether-relic.svg
  site: aether-site.svg
  vanguard: aether-vanguard.svg
  support: aether-support.svg
  reaction: aether-reaction.svg
  cycle: aether-cycle.svg
  force: aether-force.svg
  bastion: aether-bastion.svg
  motion: aether-motion.svg
  growth: aether-growth.svg
  cunning: aether-cunning.svg
  entropy: aether-entropy.svg
  neutral: aether-neutral.svg
  back: aether-back.svg
  lane-left: aether-lane-left.svg
  lane-center: aether-lane-center.svg
  lane-right: aether-lane-right.svg
