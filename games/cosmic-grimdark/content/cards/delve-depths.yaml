# yaml-language-server: $schema=../baked/schema/cards.json

- id: warm-wells
  name: Warm Wells
  type: twist
  rank: 1
  abilities: [always: {fester: 25}]
  flavour: "The town has taken to bathing."
  art: {figure: well, effects: [smoke], place: town, sky: moon, sigil: none, texture: mist, colours: ["#c8381a", "#ffb347"]}

- id: leaning-lamps
  name: Leaning Lamps
  type: twist
  rank: 2
  abilities: [always: {tough: 30}]
  flavour: "Every flame in Lidgate points at the square."
  art: {figure: lantern, count: 5, place: town, sky: storm, sigil: none, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: short-line
  name: Short Line
  type: twist
  rank: 3
  abilities:
    - when: {moment: room-entered, do: [eldritch: 1]}
  flavour: "This month she did it with a clothes prop."
  art: {figure: worker, head: crone, hat: hood, holds: [plumb], place: town, sky: moon, sigil: none, texture: ash, colours: ["#7a2ca8", "#f0a0ff"]}

- id: lifting-hatch
  name: Lifting Hatch
  type: twist
  rank: 4
  abilities:
    - when: {moment: turn-starts, do: [if: {holds: late, do: [hurt: 2]}]}
  flavour: "They have put the anvil on it, and the smith."
  art: {figure: anvil, effects: [tentacles], place: town, sky: eclipse, sigil: none, texture: ash, colours: ["#6230b0", "#d9a0ff"]}

- id: nine-thousand
  name: Nine Thousand
  type: twist
  rank: 5
  abilities: [always: {relentless: {}}]
  flavour: "The figure is read from the steps to nobody."
  art: {figure: hall, effects: [tentacles], place: town, sky: vortex, sigil: none, texture: ash, colours: ["#4c30b0", "#b9a8ff"]}
