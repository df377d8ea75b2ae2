# yaml-language-server: $schema=../baked/schema/theme.json
name: Torchlight
extends: night

colours:
  page: "#12100f"
  surface: "#1d1917"
  raised: "#2c2521"
  line: "#54463a"
  text: "#f4ecdd"
  muted: "#bcae9c"
  accent: "#f0bd5a"

gradients:
  backdrop: "radial-gradient(120% 80% at 50% 0%, #261e19, #12100f 70%)"
  felt: "radial-gradient(80% 110% at 18% 45%, #5a3a1b, #221a17 75%)"
  back: "linear-gradient(150deg, #5a3a1b, #221a17)"

fonts:
  display: Marcellus, Georgia, serif

# A group named after a number colours its badge.
groups:
  beast: {colour: "#7ed08a", ink: "#9be0a5"}
  rogue: {colour: "#ff9a6b", ink: "#ffb08a"}
  shade: {colour: "#b3a6ff", ink: "#c5bbff"}
  hoard: {colour: "#f0bd5a", ink: "#f5d28c"}
  might: {colour: "#9c2a22", ink: "#ffffff"}
  gold: {colour: "#f0bd5a", ink: "#1d1604"}

frames:
  default: {layout: banner, stock: "linear-gradient(170deg, #2c2521, #161210)", ink: "#f4ecdd", edge: "#75614e", corner: might, flavour: true}
  treasure: {edge: "#f0bd5a", corner: gold}

terms:
  beast: Beast
  rogue: Rogue
  shade: Shade
  hoard: Treasure
  draw: Draw
  loot: Loot
  rally: Rally
  scare: Scare
  might: {word: might, help: The band with the most takes the treasure.}
  gold: {word: gold, help: Whoever has the most after the last raid wins.}
  band: {word: band, help: The raiders that you have sent on this raid.}

words:
  # Rules text is generated from these. A small card shows just the first term.
  effect.draw: "{draw} {it|a card|# cards}"
  effect.loot: "{loot}: gain {it} {gold}"
  effect.rally: "{rally}: +{it} {might} for each of its kind already in your {band}"
  effect.scare: "{scare}: every other {band} loses {it} {might}"

  raid.count: Raid {n} of {of}
  raid.next: Next
  raid.prompt: Send a raider, or withdraw
  raid.withdraw: Withdraw
  raid.out: Withdrawn
  raid.gold: "{n} {gold}"
  raid.might: "{might}"

  rules.text: |-
    Each raid is for one treasure, and you can see which comes next. Whoever has the most {gold} after the last raid wins.

    On your turn, send a raider from your hand to your {band}, or withdraw from this raid. A raider adds its {might}, and does what it says. Its kind is Beast, Rogue or Shade.

    The raid ends when everyone has withdrawn, or the last {band} in is ahead. The mightiest takes the treasure and leads the next raid. After a tie the treasure stays, and the next one joins it.

    Every raider sent is spent, win or lose, and you draw only a few between raids. Choose your fights.
