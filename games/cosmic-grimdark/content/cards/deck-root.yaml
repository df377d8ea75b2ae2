# yaml-language-server: $schema=../baked/schema/cards.json

- id: seedling
  name: Seedling
  type: number
  group: root
  rank: 1
  corner: "A"
  abilities: [root: 2]
  flavour: "He always said he had an idea in there."
  art: {figure: seedling, place: graves, sky: rays, sigil: none, texture: spores, colours: ["#5f8a24", "#e4ff90"]}

- id: bramble
  name: Bramble
  type: number
  group: root
  rank: 2
  corner: "2"
  abilities: [root: 3]
  flavour: "It asks everyone to stay, and some do."
  art: {figure: bramble, place: none, sky: moon, sigil: none, texture: mist, colours: ["#4d8a2c", "#d8f570"]}

- id: corpse-caps
  name: Corpse Caps
  type: number
  group: root
  rank: 3
  corner: "3"
  abilities: [root: 3]
  flavour: "Pick them where the ground is the shape of a man."
  art: {figure: fungus, place: graves, sky: nebula, sigil: none, texture: spores, colours: ["#2f8040", "#b8ff90"]}

- id: hedge-hare
  name: Hedge Hare
  type: number
  group: root
  rank: 4
  corner: "4"
  abilities: [root: 4]
  flavour: "Born running, and has yet to be proved wrong."
  art: {figure: hare, place: orchard, sky: moon, sigil: none, texture: mist, colours: ["#5f8a24", "#e4ff90"]}

- id: sap-kettle
  name: Sap Kettle
  type: number
  group: root
  rank: 5
  corner: "5"
  abilities: [root: 4]
  flavour: "Boil it down, skim off the voices, serve warm."
  art: {figure: cauldron, place: forest, sky: stars, sigil: none, texture: spores, colours: ["#4d8a2c", "#d8f570"]}

- id: yew-archer
  name: Yew Archer
  type: number
  group: root
  rank: 6
  corner: "6"
  abilities: [root: 5]
  flavour: "The bow is still growing. So are the arrows, afterwards."
  art: {figure: rogue, head: elf, hat: hood, holds: [bow], place: forest, sky: aurora, sigil: none, texture: mist, colours: ["#2f8040", "#b8ff90"]}

- id: scarecrow
  name: Scarecrow
  type: number
  group: root
  rank: 7
  corner: "7"
  abilities: [root: 5]
  flavour: "Last year's volunteer is wearing well."
  art: {figure: scarecrow, place: orchard, sky: storm, sigil: none, texture: rain, colours: ["#5f8a24", "#e4ff90"]}

- id: grasping-root
  name: Grasping Root
  type: number
  group: root
  rank: 8
  corner: "8"
  abilities: [root: 6]
  flavour: "Stone takes it forty years. You would be a rest."
  art: {figure: hand, made: wood, effects: [vines], place: cavern, sky: vortex, sigil: none, texture: spores, colours: ["#4d8a2c", "#d8f570"]}

- id: pear-tree
  name: Pear Tree
  type: number
  group: root
  rank: 9
  corner: "9"
  abilities: [root: 6]
  flavour: "Plant anyway. It keeps the weeds down."
  art: {figure: fruit-tree, place: none, sky: rays, sigil: none, texture: spores, colours: ["#2f8040", "#b8ff90"]}

- id: oak-giant
  name: Oak Giant
  type: number
  group: root
  rank: 10
  corner: "10"
  abilities: [root: 7]
  flavour: "He sat down to think before the Shaft was made, and has decided."
  art: {figure: tree, made: wood, place: forest, sky: eclipse, sigil: none, texture: mist, colours: ["#5f8a24", "#e4ff90"]}

- id: hob
  name: Hob the Grafter
  type: face
  group: root
  rank: 11
  corner: J
  abilities:
    - root: 7
    - played: [heal: 2]
  flavour: "Tell him plainly which end you want the hand."
  art: {figure: worker, head: bearded, hat: brim, holds: [hook, pear], place: orchard, sky: rays, sigil: none, texture: spores, colours: ["#4d8a2c", "#d8f570"]}

- id: mother-yew
  name: Mother Yew
  type: face
  group: root
  rank: 12
  corner: Q
  abilities:
    - root: 7
    - played: [calm: 4]
  flavour: "Each ring is somebody's worst night. She is forty feet round."
  art: {figure: lady, head: crone, hat: wreath, pose: reach, made: wood, effects: [branches], place: forest, sky: moon, sigil: none, texture: spores, colours: ["#2f8040", "#b8ff90"]}

- id: barrow-king
  name: The Barrow King
  type: face
  group: root
  rank: 13
  corner: K
  abilities:
    - root: 7
    - played: [per: {every: 1, of: kills, do: [deal: 1]}]
  flavour: "A fair landlord: one basket in ten, and yourself at the end."
  art: {figure: noble, head: skull, hat: antlers, holds: [axe, acorn], place: graves, sky: eclipse, sigil: none, texture: mist, colours: ["#5f8a24", "#e4ff90"]}
