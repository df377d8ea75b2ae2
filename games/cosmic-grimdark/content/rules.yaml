# yaml-language-server: $schema=baked/schema/rules.json
hand_size: 6
plays: 3
links: [100, 150, 200, 250]
weakness: 150
yields:
  - {force: flame, damage: 100}
  - {force: crystal, damage: 50, block: 100}
  - {force: root, damage: 50, calm: 50}
  - {force: void, damage: 150, eldritch: 1}
invoke: 2

health: 50
stress_limit: 30
after_breaking: 15

clock:
  room: 1
  free_turns: 3
  turn: 1
  reshuffle: 2
  thresholds: [25, 50]
  rise: 1
  doom: 75
  per_point: 1
  per_skipped: 25

rests: [event, event, shrine, pedlar]
wares: 3
spoils:
  - {for: foe, gold: 12, souls: 1, experience: 2}
  - {for: elite, gold: 20, souls: 3, experience: 4, relics: 1}
  - {for: boss, gold: 30, souls: 5, experience: 8, heal: 15}
  - {for: thing, gold: 50, souls: 15, experience: 20}
depth_damage: 9

guild:
  gold_kept: 50
  provisions: 2
  veteran: [yew-sleep, durns-gate, padded-jack, packed-dinner]
  lesson:
    foe: tithe-rat
    deck: [fire-arrows, prism, sap-kettle, cut-rope, first-spark, splinter, slag-pour, shield-wall, bramble, night-raven, corpse-caps]
