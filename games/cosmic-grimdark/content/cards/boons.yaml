# yaml-language-server: $schema=../baked/schema/cards.json

- id: second-stroke
  name: Second Stroke
  type: boon
  token: true
  group: flame
  abilities: [harmony: [again: {}]]
  flavour: "The smith's rule: once for the iron, once for luck."

- id: green-splint
  name: Green Splint
  type: boon
  token: true
  group: root
  abilities: [harmony: [heal: 3]]
  flavour: "You are not required to believe in it."

- id: yew-sleep
  name: Yew Sleep
  type: boon
  token: true
  group: root
  souls: 12
  abilities: [harmony: [calm: 8]]
  flavour: "You wake unable to think what the fuss was."

- id: false-mark
  name: False Mark
  type: boon
  token: true
  group: void
  souls: 15
  abilities: [harmony: [rewind: 4]]
  flavour: "Knot a lie in the line. It stops to read."

- id: dropped-beat
  name: Dropped Beat
  type: boon
  token: true
  group: void
  souls: 25
  abilities: [harmony: [halve: {}]]
  flavour: "Whatever it was about to do, it has lost its place."

- id: durns-gate
  name: Durn's Gate
  type: boon
  token: true
  group: crystal
  souls: 20
  abilities: [harmony: [block: 9]]
  flavour: "He did not fight them. He only stood in the way."

- id: skipping-rhyme
  name: Skipping Rhyme
  type: boon
  token: true
  group: crystal
  souls: 40
  abilities: [harmony: [haste: 1, draw: 1]]
  flavour: "Wait for the rope to come round, and go in."

- id: widows-visit
  name: Widow's Visit
  type: boon
  token: true
  group: flame
  souls: 30
  abilities: [harmony: [burn: 9]]
  flavour: "She asks how your name is spelled."
