# yaml-language-server: $schema=../baked/schema/cards.json

- id: warm-wells
  name: Warm Wells
  type: twist
  token: true
  rank: 1
  abilities: [always: {fester: 25}]
  flavour: "The town has taken to bathing."

- id: leaning-lamps
  name: Leaning Lamps
  type: twist
  token: true
  rank: 2
  abilities: [always: {tough: 30}]
  flavour: "Every flame in Lidgate points at the square."

- id: short-line
  name: Short Line
  type: twist
  token: true
  rank: 3
  abilities:
    - when: {moment: room-entered, do: [eldritch: 1]}
  flavour: "This month she did it with a clothes prop."

- id: lifting-hatch
  name: Lifting Hatch
  type: twist
  token: true
  rank: 4
  abilities:
    - when: {moment: turn-starts, do: [if: {holds: late, do: [hurt: 2]}]}
  flavour: "They have put the anvil on it, and the smith."

- id: nine-thousand
  name: Nine Thousand
  type: twist
  token: true
  rank: 5
  abilities: [always: {relentless: {}}]
  flavour: "The figure is read from the steps to nobody."
