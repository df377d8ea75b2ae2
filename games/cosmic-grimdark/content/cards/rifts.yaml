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

- id: gaping-rift
  name: Gaping Rift
  type: rift
  group: rift
  corner: R
  abilities:
    - rift: 4
    - played: [eldritch: 1]
  flavour: "Reach in for whatever you need. Something shakes your hand."
