# yaml-language-server: $schema=../baked/schema/cards.json

- id: wayside-shrine
  name: Wayside Shrine
  type: shrine
  abilities:
    - choice: [heal: 15]
    - choice: [calm: 12]
    - choice: [hone: 2]
  flavour: "A niche, a candle and a box for letters. The saint has been worn down to a thumb."
  art: {figure: shrine, place: cavern, sky: rays, sigil: none, texture: mist, colours: ["#a8701e", "#ffe596"]}

- id: dorcas-gammage
  name: Dorcas Gammage
  type: pedlar
  abilities:
    - choice: [pay: 20, heal: 12]
    - choice: [pay: 20, remove: {}]
  flavour: "Closer, it's only a mule. Everything on this blanket has been sworn by."
  art: {figure: lady, head: crone, hat: bandana, holds: [none, basket], with: mule, place: cavern, sky: stars, sigil: none, texture: ash, colours: ["#a8701e", "#ffe596"]}

- id: pay-window
  name: The Pay Window
  type: event
  act: 1
  abilities:
    - choice: [gold: 35, stress: 6]
    - choice: [hurt: 4, hone: 3]
    - walk: {}
  flavour: "A shutter in the rock, a ledger, and a clerk burnt to the shape of a clerk. Three hundred packets wait in their pigeonholes. He dips his pen and asks your name."
  art: {figure: worker, made: shadow, head: skull, hat: goggles, holds: [scroll, coin], place: nave, sky: stars, sigil: none, texture: embers, colours: ["#c8381a", "#ffb347"]}

- id: shift-bell
  name: The Shift Bell
  type: event
  act: 1
  abilities:
    - choice: [hurt: 5, souls: 6]
    - choice: [gold: 25, stress: 4]
  flavour: "It hangs over Number Six with the rope tied up out of reach. Below it forty men are shovelling, and have been for years. The rope is smoking."
  art: {figure: bell, made: gold, effects: [ripples], place: kilns, sky: rays, sigil: none, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: a-dog-in-the-ash
  name: A Dog in the Ash
  type: event
  act: 1
  abilities:
    - choice: [calm: 14, eldritch: 2]
    - choice: [hone: 2]
  flavour: "Something thumps its tail in the ash pit. It is only alight at one end so far, and it has brought you a stick."
  art: {figure: wolf, with: torch, place: kilns, sky: stars, sigil: none, texture: ash, colours: ["#b82a20", "#ff9a52"]}

- id: cooling-pour
  name: The Cooling Pour
  type: event
  act: 1
  abilities:
    - choice: [hurt: 8, relic: {}]
    - choice: [eldritch: 3, gold: 25]
    - walk: {}
  flavour: "A river of glass has skinned over across the road. On the far side lies a delver with a full pack. He got that far, or the top half did."
  art: {figure: bridge, made: glass, place: cavern, sky: aurora, sigil: none, texture: mist, colours: ["#2488c0", "#a8f0ff"]}

- id: company-store
  name: The Company Store
  type: event
  act: 1
  abilities:
    - choice: [heal: 14, stress: 5]
    - choice: [pay: 10, calm: 12]
    - choice: [remove: {}]
  flavour: "Shelves of green bread, and a slate on a string. A card says that credit is always available. The slate already has your name on it, spelled correctly."
  art: {figure: stall, place: kilns, sky: nebula, sigil: none, texture: ash, colours: ["#2f8040", "#b8ff90"]}

- id: pells-wheel
  name: Pell's Wheel
  type: event
  act: 2
  abilities:
    - choice: [hone: 3]
    - choice: [souls: 6, stress: 5]
    - choice: [heal: 10]
  flavour: "A glass woman sits by the path with her arms round her knees. There is a grindstone beside her, and nine feet off, a scorched patch heaped with dead wasps."
  art: {figure: grindstone, place: orchard, sky: rays, sigil: none, texture: ash, colours: ["#1c94b0", "#c8fff8"]}

- id: long-walk
  name: The Long Walk
  type: event
  act: 2
  abilities:
    - choice: [calm: 20, eldritch: 4]
    - choice: [stress: 10, relic: {}]
  flavour: "Under the great yew the ground is worn into hollows the shape of sleepers. One is your size. An axe has been left against the trunk."
  art: {figure: tree, with: axe, place: orchard, sky: moon, sigil: none, texture: mist, colours: ["#4d8a2c", "#d8f570"]}

- id: hobs-bench
  name: Hob's Bench
  type: event
  act: 2
  abilities:
    - choice: [vigour: 8, hurt: 6]
    - choice: [pay: 15, heal: 16]
    - walk: {}
  flavour: "The grafter looks you over and sucks his teeth. He has a bucket of wet bast, a bundle of medlar wood, and part of a heron."
  art: {figure: worker, head: bearded, hat: brim, holds: [saw, hand], place: orchard, sky: nebula, sigil: none, texture: spores, colours: ["#2f8040", "#b8ff90"]}

- id: quarter-day
  name: Quarter Day
  type: event
  act: 2
  abilities:
    - choice: [pay: 25, vigour: 7]
    - choice: [remove: {}]
    - choice: [hurt: 6, souls: 8]
  flavour: "Tenants wait at a long mound with baskets. Antlers move in the doorway. The steward points out that you have been standing on the land for some minutes."
  art: {figure: barrow, with: basket, place: orchard, sky: stars, sigil: none, texture: mist, colours: ["#5f8a24", "#e4ff90"]}

- id: a-boiling-kettle
  name: A Boiling Kettle
  type: event
  act: 2
  abilities:
    - choice: [heal: 16, stress: 7]
    - choice: [gold: 40, eldritch: 4]
    - choice: [souls: 4]
  flavour: "Six delvers sit in a ring with their weapons by them and not a mark on any. Their kettle is just coming to the boil. There are seven cups."
  art: {figure: teapot, place: orchard, sky: moon, sigil: none, texture: mist, colours: ["#6230b0", "#d9a0ff"]}

- id: silk-line
  name: The Silk Line
  type: event
  act: 3
  abilities:
    - choice: [rewind: 10, stress: 6]
    - choice: [heal: 16, eldritch: 5]
  flavour: "A thread comes down out of the dark and goes on down into it. It is the Sounder's. Far overhead, a woman with eight fingers is waiting to write something."
  art: {figure: plumb, effects: [beam], place: ropes, sky: nebula, sigil: none, texture: spores, colours: ["#4c30b0", "#b9a8ff"]}

- id: supper-with-a-gentleman
  name: Supper with a Gentleman
  type: event
  act: 3
  abilities:
    - choice: [hurt: 12, relic: {}]
    - choice: [stress: 6, gold: 45]
    - choice: [eldritch: 4]
  flavour: "A table is laid on the stair, with one chair and no food. The gentleman says that he has been let down by a duchess, and wonders if you could oblige."
  art: {figure: noble, head: vampire, hat: brim, holds: [candle], pose: reach, place: none, sky: planet, sigil: none, texture: mist, colours: ["#b82a20", "#ff9a52"]}

- id: wrong-stars
  name: The Wrong Stars
  type: event
  act: 3
  abilities:
    - choice: [stress: 5, hone: 5]
    - choice: [calm: 15, eldritch: 4]
  flavour: "The landing has a rail, a bench and a brass plate naming the constellations. Every name has been scratched out but one, and that one is looking this way."
  art: {figure: orbs, place: none, sky: nebula, sigil: orbits, texture: grain, colours: ["#2488c0", "#a8f0ff"]}

- id: all-the-cut-ropes
  name: All the Cut Ropes
  type: event
  act: 3
  abilities:
    - choice: [stress: 3, remove: {}]
    - choice: [hurt: 9, relic: {}]
    - walk: {}
  flavour: "They hang in thousands, from nothing. One has your own knot in it, the one you tie wrong. It is taut, and whoever is on the end has started to climb."
  art: {figure: gibbet, count: 3, place: ropes, sky: stars, sigil: none, texture: mist, colours: ["#2f8040", "#b8ff90"]}

- id: boatman
  name: The Boatman
  type: event
  act: 3
  abilities:
    - choice: [pay: 30, rewind: 12]
    - choice: [hurt: 6, souls: 10]
    - walk: {}
  flavour: "A punt lies against the last step but one. The boatman holds out a hand, and you can see stars through the palm. He knows a quieter way."
  art: {figure: boat, place: ropes, sky: nebula, sigil: none, texture: spores, colours: ["#1c94b0", "#c8fff8"]}
