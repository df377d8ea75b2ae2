# yaml-language-server: $schema=../baked/schema/cards.json

- id: shakes
  name: The Shakes
  type: affliction
  token: true
  abilities: [always: {cramped: 1}]
  flavour: "You carry five things and look about for the sixth."

- id: glass-bones
  name: Glass Bones
  type: affliction
  token: true
  abilities: [always: {exposed: 2}]
  flavour: "Twice the surgeon has found that the patient was right."

- id: night-ears
  name: Night Ears
  type: affliction
  token: true
  abilities: [always: {unnerved: 2}]
  flavour: "Anyone can hear it climbing. You hear your name."

- id: thin-blood
  name: Thin Blood
  type: affliction
  token: true
  abilities: [always: {fester: 30}]
  flavour: "The body has had the news and sees no sense in repairs."

- id: tally
  name: The Tally
  type: affliction
  token: true
  abilities:
    - when: {moment: room-entered, do: [eldritch: 2]}
  flavour: "No leaving a room until it has been counted."

- id: ash-mouth
  name: Ash Mouth
  type: affliction
  token: true
  abilities:
    - always: {dull: {force: flame, power: 2}}
  flavour: "Thank you, you are quite well."
