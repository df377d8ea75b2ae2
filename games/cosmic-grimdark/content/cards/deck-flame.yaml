# yaml-language-server: $schema=../baked/schema/cards.json

- id: first-spark
  name: First Spark
  type: number
  group: flame
  rank: 1
  corner: "A"
  abilities: [flame: 2]
  flavour: "Every ruin in the Kilns was once this size."
  art: {figure: flint, place: gloom, sky: stars, sigil: none, texture: embers, colours: ["#c8381a", "#ffb347"]}

- id: pitch-torch
  name: Pitch Torch
  type: number
  group: flame
  rank: 2
  corner: "2"
  abilities: [flame: 3]
  flavour: "It shows you ten feet of road, and shows you to the rest."
  art: {figure: torch, place: cavern, sky: nebula, sigil: none, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: fire-arrows
  name: Fire Arrows
  type: number
  group: flame
  rank: 3
  corner: "3"
  abilities: [flame: 3]
  flavour: "Aim is a courtesy."
  art: {figure: arrow, count: 5, place: battlefield, sky: storm, sigil: none, texture: embers, colours: ["#b82a20", "#ff9a52"]}

- id: anvil-work
  name: Anvil Work
  type: number
  group: flame
  rank: 4
  corner: "4"
  abilities: [flame: 4]
  flavour: "Hit it until it is the shape you meant."
  art: {figure: anvil, place: kilns, sky: rays, sigil: none, texture: embers, colours: ["#c8381a", "#ffb347"]}

- id: watch-brazier
  name: Watch Brazier
  type: number
  group: flame
  rank: 5
  corner: "5"
  abilities: [flame: 4]
  flavour: "Three sentries warmed their hands here. Count the hands."
  art: {figure: brazier, place: ruins, sky: stars, sigil: none, texture: ash, colours: ["#d2541c", "#ffd27a"]}

- id: slag-pour
  name: Slag Pour
  type: number
  group: flame
  rank: 6
  corner: "6"
  abilities: [flame: 5]
  flavour: "The foreman shouts a warning, most days."
  art: {figure: crucible, place: kilns, sky: nebula, sigil: none, texture: embers, colours: ["#b82a20", "#ff9a52"]}

- id: burning-bridge
  name: Burning Bridge
  type: number
  group: flame
  rank: 7
  corner: "7"
  abilities: [flame: 5]
  flavour: "Nobody was going back anyway."
  art: {figure: bridge, effects: [flames], place: none, sky: stars, sigil: none, texture: ash, colours: ["#c8381a", "#ffb347"]}

- id: salamander
  name: Salamander
  type: number
  group: flame
  rank: 8
  corner: "8"
  abilities: [flame: 6]
  flavour: "Cold, for her, is anything that has not melted."
  art: {figure: salamander, place: cavern, sky: vortex, sigil: none, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: bombard
  name: Bombard
  type: number
  group: flame
  rank: 9
  corner: "9"
  abilities: [flame: 6]
  flavour: "Cast from the bell that used to call them to prayer."
  art: {figure: cannon, place: battlefield, sky: storm, sigil: none, texture: ash, colours: ["#b82a20", "#ff9a52"]}

- id: ninth-furnace
  name: The Ninth Furnace
  type: number
  group: flame
  rank: 10
  corner: "10"
  abilities: [flame: 7]
  flavour: "Output is up by a third."
  art: {figure: furnace, effects: [smoke], place: kilns, sky: rays, sigil: none, texture: embers, colours: ["#c8381a", "#ffb347"]}

- id: wick
  name: Wick the Lamp-Boy
  type: face
  group: flame
  rank: 11
  corner: J
  abilities:
    - flame: 7
    - played: [draw: 1]
  flavour: "If the air is bad he falls over, and then they know."
  art: {figure: urchin, hat: candle, holds: [torch], place: cavern, sky: nebula, sigil: none, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: oda
  name: Oda the Kiln Widow
  type: face
  group: flame
  rank: 12
  corner: Q
  abilities:
    - flame: 7
    - played: [burn: 2]
  flavour: "She lit one from the other. The chapel was only in the way."
  art: {figure: lady, hat: hood, holds: [lantern], pose: akimbo, place: town, sky: moon, sigil: none, texture: embers, colours: ["#b82a20", "#ff9a52"]}

- id: marshal-korr
  name: Marshal Korr
  type: face
  group: flame
  rank: 13
  corner: K
  abilities:
    - flame: 7
    - played: [hurt: 1, deal: 6]
  flavour: "The surgeons give him six years, at the rate he is being used."
  art: {figure: soldier, head: bearded, hat: plume, holds: [sword], effects: [flames], place: battlefield, sky: storm, sigil: none, texture: embers, colours: ["#c8381a", "#ffb347"]}
