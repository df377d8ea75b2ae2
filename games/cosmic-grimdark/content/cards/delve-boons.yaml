# yaml-language-server: $schema=../baked/schema/cards.json

- id: second-stroke
  name: Second Stroke
  type: boon
  group: flame
  abilities: [harmony: [again: {}]]
  flavour: "The smith's rule: once for the iron, once for luck."
  art: {figure: hammer, effects: [slash], place: none, sky: rays, sigil: star, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: green-splint
  name: Green Splint
  type: boon
  group: root
  abilities: [harmony: [heal: 3]]
  flavour: "You are not required to believe in it."
  art: {figure: hand, effects: [vines], place: orchard, sky: rays, sigil: petals, texture: spores, colours: ["#5f8a24", "#e4ff90"]}

- id: yew-sleep
  name: Yew Sleep
  type: boon
  group: root
  souls: 12
  abilities: [harmony: [calm: 8]]
  flavour: "You wake unable to think what the fuss was."
  art: {figure: urchin, hat: wreath, pose: pray, effects: [branches], place: forest, sky: moon, sigil: none, texture: mist, colours: ["#4d8a2c", "#d8f570"]}

- id: false-mark
  name: False Mark
  type: boon
  group: void
  souls: 15
  abilities: [harmony: [rewind: 4]]
  flavour: "Knot a lie in the line. It stops to read."
  art: {figure: scroll, place: ropes, sky: stars, sigil: none, texture: grain, colours: ["#4c30b0", "#b9a8ff"]}

- id: dropped-beat
  name: Dropped Beat
  type: boon
  group: void
  souls: 25
  abilities: [harmony: [halve: {}]]
  flavour: "Whatever it was about to do, it has lost its place."
  art: {figure: fiend, effects: [bolts], place: none, sky: storm, sigil: none, texture: rain, colours: ["#7a2ca8", "#f0a0ff"]}

- id: durns-gate
  name: Durn's Gate
  type: boon
  group: crystal
  souls: 20
  abilities: [harmony: [block: 9]]
  flavour: "He did not fight them. He only stood in the way."
  art: {figure: pavise, effects: [ward], place: ruins, sky: rays, sigil: none, texture: grain, colours: ["#2488c0", "#a8f0ff"]}

- id: skipping-rhyme
  name: Skipping Rhyme
  type: boon
  group: crystal
  souls: 40
  abilities: [harmony: [haste: 1, draw: 1]]
  flavour: "Wait for the rope to come round, and go in."
  art: {figure: urchin, pose: raise, place: town, sky: stars, sigil: orbits, texture: ash, colours: ["#2f6fc0", "#bfe6ff"]}

- id: widows-visit
  name: Widow's Visit
  type: boon
  group: flame
  souls: 30
  abilities: [harmony: [burn: 9]]
  flavour: "She asks how your name is spelled."
  art: {figure: hall, effects: [flames], place: town, sky: moon, sigil: none, texture: embers, colours: ["#b82a20", "#ff9a52"]}
