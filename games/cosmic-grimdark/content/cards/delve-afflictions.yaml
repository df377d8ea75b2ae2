# yaml-language-server: $schema=../baked/schema/cards.json

- id: shakes
  name: The Shakes
  type: affliction
  abilities: [always: {cramped: 1}]
  flavour: "You carry five things and look about for the sixth."
  art: {figure: hand, effects: [ripples], place: gloom, sky: storm, sigil: none, texture: rain, colours: ["#6230b0", "#d9a0ff"]}

- id: glass-bones
  name: Glass Bones
  type: affliction
  abilities: [always: {exposed: 2}]
  flavour: "Twice the surgeon has found that the patient was right."
  art: {figure: skull, made: glass, place: gloom, sky: stars, sigil: none, texture: ash, colours: ["#2f6fc0", "#bfe6ff"]}

- id: night-ears
  name: Night Ears
  type: affliction
  abilities: [always: {unnerved: 2}]
  flavour: "Anyone can hear it climbing. You hear your name."
  art: {figure: lady, pose: raise, effects: [ripples], place: gloom, sky: vortex, sigil: none, texture: grain, colours: ["#7a2ca8", "#f0a0ff"]}

- id: thin-blood
  name: Thin Blood
  type: affliction
  abilities: [always: {fester: 30}]
  flavour: "The body has had the news and sees no sense in repairs."
  art: {figure: goblet, made: bone, place: graves, sky: nebula, sigil: none, texture: rain, colours: ["#c8381a", "#ffb347"]}

- id: tally
  name: The Tally
  type: affliction
  abilities:
    - when: {moment: room-entered, do: [eldritch: 2]}
  flavour: "No leaving a room until it has been counted."
  art: {figure: hourglass, count: 7, place: gloom, sky: rays, sigil: none, texture: grain, colours: ["#2f8040", "#b8ff90"]}

- id: ash-mouth
  name: Ash Mouth
  type: affliction
  abilities:
    - always: {dull: {force: flame, power: 2}}
  flavour: "Thank you, you are quite well."
  art: {figure: worker, made: stone, pose: stand, place: gloom, sky: nebula, sigil: none, texture: ash, colours: ["#b82a20", "#ff9a52"]}
