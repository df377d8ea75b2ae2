# yaml-language-server: $schema=../baked/schema/cards.json
- id: teapot
  name: Dented Teapot
  type: treasure
  group: hoard
  copies: 1
  gold: 2
  flavour: Still warm.
  art: {figure: teapot, sky: stars, colours: ["#c99a2e"]}

- id: ring
  name: Wedding Ring
  type: treasure
  group: hoard
  copies: 2
  gold: 3
  flavour: The finger comes free.
  art: {figure: ring, sky: moon, colours: ["#c99a2e"]}

- id: goblet
  name: Feast Goblet
  type: treasure
  group: hoard
  copies: 2
  gold: 4
  flavour: Rinse it first.
  art: {figure: goblet, sky: aurora, colours: ["#c99a2e"]}

- id: horn
  name: Hunting Horn
  type: treasure
  group: hoard
  copies: 2
  gold: 5
  flavour: Do not blow it down here.
  art: {figure: horn, sky: storm, colours: ["#c99a2e"]}

- id: crown
  name: Iron Crown
  type: treasure
  group: hoard
  copies: 1
  gold: 7
  flavour: Gold, under the rust.
  art: {figure: crown, sky: rays, colours: ["#c99a2e"]}

- id: chest
  name: Royal Hoard
  type: treasure
  group: hoard
  copies: 1
  gold: 9
  flavour: Four to lift it, and one to run off with it.
  art: {figure: chest, place: cavern, sky: none, colours: ["#c99a2e"]}
