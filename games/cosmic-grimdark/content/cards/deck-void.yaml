# yaml-language-server: $schema=../baked/schema/cards.json

- id: snuffed-wick
  name: Snuffed Wick
  type: number
  group: void
  rank: 1
  corner: "A"
  abilities: [void: 2]
  flavour: "The dark was here first and kept its seat."
  art: {figure: snuffed, place: nave, sky: moon, sigil: none, texture: mist, colours: ["#6230b0", "#d9a0ff"]}

- id: cut-rope
  name: Cut Rope
  type: number
  group: void
  rank: 2
  corner: "2"
  abilities: [void: 3]
  flavour: "One end is a good deal lighter now."
  art: {figure: rope, place: cavern, sky: nebula, sigil: none, texture: ash, colours: ["#4c30b0", "#b9a8ff"]}

- id: dry-well
  name: Dry Well
  type: number
  group: void
  rank: 3
  corner: "3"
  abilities: [void: 3]
  flavour: "Drop a stone. Years later, something drops it back."
  art: {figure: well, place: graves, sky: stars, sigil: none, texture: mist, colours: ["#7a2ca8", "#f0a0ff"]}

- id: night-raven
  name: Night Raven
  type: number
  group: void
  rank: 4
  corner: "4"
  abilities: [void: 4]
  flavour: "It has stopped waiting for people to finish dying."
  art: {figure: raven, place: ruins, sky: moon, sigil: none, texture: ash, colours: ["#6230b0", "#d9a0ff"]}

- id: empty-throne
  name: Empty Throne
  type: number
  group: void
  rank: 5
  corner: "5"
  abilities: [void: 4]
  flavour: "Petitions are heard as usual, with the same results."
  art: {figure: throne, place: nave, sky: rays, sigil: none, texture: ash, colours: ["#4c30b0", "#b9a8ff"]}

- id: blank-mask
  name: Blank Mask
  type: number
  group: void
  rank: 6
  corner: "6"
  abilities: [void: 5]
  flavour: "Take it off and there is the strap."
  art: {figure: mask, place: gloom, sky: vortex, sigil: thorns, texture: grain, colours: ["#7a2ca8", "#f0a0ff"]}

- id: ferry
  name: The Ferry
  type: number
  group: void
  rank: 7
  corner: "7"
  abilities: [void: 5]
  flavour: "No charge for the return, as it has never come up."
  art: {figure: boat, place: none, sky: planet, sigil: none, texture: mist, colours: ["#6230b0", "#d9a0ff"]}

- id: down-stair
  name: Down Stair
  type: number
  group: void
  rank: 8
  corner: "8"
  abilities: [void: 6]
  flavour: "Whichever way you face, it is the same stair."
  art: {figure: stair, place: none, sky: vortex, sigil: none, texture: ash, colours: ["#4c30b0", "#b9a8ff"]}

- id: dead-planet
  name: Dead Planet
  type: number
  group: void
  rank: 9
  corner: "9"
  abilities: [void: 6]
  flavour: "They had a hole too."
  art: {figure: world, place: none, sky: nebula, sigil: none, texture: grain, colours: ["#7a2ca8", "#f0a0ff"]}

- id: black-sun
  name: Black Sun
  type: number
  group: void
  rank: 10
  corner: "10"
  abilities: [void: 7]
  flavour: "It rises on time and the cocks keep quiet."
  art: {figure: black-sun, place: town, sky: stars, sigil: none, texture: ash, colours: ["#6230b0", "#d9a0ff"]}

- id: nix
  name: Nix the Ropecutter
  type: face
  group: void
  rank: 11
  corner: J
  abilities:
    - void: 7
    - played: [haste: 1]
  flavour: "Twenty years old, and on his twelfth partner."
  art: {figure: rogue, hat: bandana, holds: [dagger, rope], place: ropes, sky: moon, sigil: none, texture: rain, colours: ["#4c30b0", "#b9a8ff"]}

- id: maud
  name: Maud the Sounder
  type: face
  group: void
  rank: 12
  corner: Q
  abilities:
    - void: 7
    - played: [rewind: 2]
  flavour: "She writes down one figure and reads out another."
  art: {figure: lady, head: crone, hat: brim, holds: [plumb, book], place: town, sky: stars, sigil: compass, texture: rain, colours: ["#7a2ca8", "#f0a0ff"]}

- id: emperor-ravain
  name: Emperor Ravain
  type: face
  group: void
  rank: 13
  corner: K
  abilities:
    - void: 7
    - played: [leech: {}, eldritch: 2]
  flavour: "Half of what he takes is spilled. The Treasury does worse."
  art: {figure: noble, head: vampire, hat: crown, holds: [goblet], pose: reach, place: nave, sky: eclipse, sigil: none, texture: mist, colours: ["#6230b0", "#d9a0ff"]}
