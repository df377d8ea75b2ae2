# yaml-language-server: $schema=../baked/schema/cards.json

# Lurkers

- id: LB
  name: Brown Jenkin
  type: entity
  group: blood
  value: 10
  dominion: 20
  strike: 10
  abilities: [deny: blood, blood: 1]
  flavour: It has a rat's body, and small human hands.
  art: {file: brown-jenkin.svg, ink: true}

- id: LD
  name: Night-gaunt
  type: entity
  group: dream
  value: 10
  dominion: 20
  strike: 10
  abilities: [deny: dream, dream: 1]
  flavour: No face, no sound, and a very sure grip.
  art: {file: night-gaunt.svg, ink: true}

- id: LS
  name: Mi-Go
  type: entity
  group: swarm
  value: 10
  dominion: 20
  strike: 10
  abilities: [deny: swarm, swarm: 2]
  flavour: They mine the hills, and take the brain as a sample.
  art: {file: mi-go.svg, ink: true}

- id: LV
  name: Colour Out of Space
  type: entity
  group: void
  value: 10
  dominion: 20
  strike: 10
  abilities: [deny: void, void: 1]
  flavour: The well still shines. The orchard has gone to ash.
  art: {file: colour.svg, ink: true}

# Elders

- id: EB
  name: Dagon
  type: entity
  group: blood
  value: 15
  dominion: 30
  strike: 15
  abilities: [deny: blood, blood: 1]
  flavour: The nets came up full, and the town signed.
  art: {file: dagon.svg, ink: true}

- id: ED
  name: Hastur
  type: entity
  group: dream
  value: 15
  dominion: 30
  strike: 15
  abilities: [deny: dream, dream: 1]
  flavour: The second act is where the audience stops leaving.
  art: {file: hastur.svg, ink: true}

- id: ES
  name: Atlach-Nacha
  type: entity
  group: swarm
  value: 15
  dominion: 30
  strike: 15
  abilities: [deny: swarm, swarm: 2]
  flavour: The bridge is nearly spun.
  art: {file: atlach-nacha.svg, ink: true}

- id: EV
  name: Tsathoggua
  type: entity
  group: void
  value: 15
  dominion: 30
  strike: 15
  abilities: [deny: void, void: 1]
  flavour: It has never needed to rise for a meal.
  art: {file: tsathoggua.svg, ink: true}

# Gods

- id: GB
  name: Yog-Sothoth
  type: entity
  group: blood
  value: 20
  dominion: 40
  strike: 20
  abilities: [deny: blood, blood: 1]
  flavour: Every door you ever shut was a part of it.
  art: {file: yog-sothoth.svg, ink: true}

- id: GD
  name: Nyarlathotep
  type: entity
  group: dream
  value: 20
  dominion: 40
  strike: 20
  abilities: [deny: dream, dream: 1]
  flavour: He has a thousand faces and wears none at home.
  art: {file: nyarlathotep.svg, ink: true}

- id: GS
  name: Cthulhu
  type: entity
  group: swarm
  value: 20
  dominion: 40
  strike: 20
  abilities: [deny: swarm, swarm: 2]
  flavour: Numbers do not trouble him. He has drowned fleets.
  art: {file: cthulhu.svg, ink: true}

- id: GV
  name: Azathoth
  type: entity
  group: void
  value: 20
  dominion: 40
  strike: 20
  abilities: [deny: void, void: 1]
  flavour: The flutes must not stop.
  art: {file: azathoth.svg, ink: true}
