# yaml-language-server: $schema=../baked/schema/cards.json

- id: hairline-rift
  name: Hairline Rift
  type: rift
  group: rift
  corner: R
  abilities:
    - rift: 4
    - played: [eldritch: 1]
  flavour: "The Sounder hangs her coat over it."
  art: {figure: crack, place: town, sky: stars, sigil: none, texture: grain, colours: ["#a02a80", "#9ff6ff"]}

- id: gaping-rift
  name: Gaping Rift
  type: rift
  group: rift
  corner: R
  abilities:
    - rift: 4
    - played: [eldritch: 1]
  flavour: "Reach in for whatever you need. Something shakes your hand."
  art: {figure: rift, place: none, sky: vortex, sigil: none, texture: spores, colours: ["#a02a80", "#9ff6ff"]}
