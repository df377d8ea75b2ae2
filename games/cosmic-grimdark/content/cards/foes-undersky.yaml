# yaml-language-server: $schema=../baked/schema/cards.json

- id: comet-drake
  name: Comet Drake
  type: foe
  token: true
  group: flame
  act: 3
  health: 96
  intents: [invoke, signature, invoke]
  abilities: [signature: [strike: 22]]
  flavour: "Count three breaths, and let nobody talk to you."

- id: tallow-angel
  name: Tallow Angel
  type: foe
  token: true
  group: flame
  act: 3
  health: 88
  strike: 16
  dread: 15
  intents: [signature, strike, dread]
  abilities:
    - signature: [strike: 17, dread: 6]
    - when: {moment: turn-ends, do: [weaken: 2]}
  flavour: "Made by chandlers. The fall convinced it."

- id: orrery-warden
  name: Orrery Warden
  type: foe
  token: true
  group: crystal
  act: 3
  health: 88
  strike: 12
  dread: 11
  intents: [strike, signature, dread, guard]
  abilities:
    - signature: [strike: 14, dread: 5]
    - when: {moment: turn-ends, do: [shift: {}]}
  flavour: "Lately it has been adding planets."

- id: geode-crab
  name: Geode Crab
  type: foe
  token: true
  group: crystal
  act: 3
  health: 76
  strike: 12
  dread: 11
  intents: [dread, signature, invoke, strike]
  abilities:
    - signature: [strike: 18]
    - when: {moment: turn-starts, do: [if: {holds: foe-biding, do: [guard: 18]}]}
  flavour: "Never sit down to eat in the Undersky."

- id: lung-bloom
  name: Lung Bloom
  type: foe
  token: true
  group: root
  act: 3
  health: 88
  strike: 12
  intents: [guard, signature, strike]
  abilities:
    - signature: [dread: 8, hurt: 3]
    - when: {moment: turn-starts, do: [per: {every: 1, of: turns, do: [stress: 1]}]}
  flavour: "A meadow as tall as you are, going in and out."

- id: hanged-delver
  name: Hanged Delver
  type: foe
  token: true
  group: root
  act: 3
  health: 88
  strike: 12
  dread: 11
  intents: [signature, strike, dread]
  abilities:
    - signature: [strike: 12, bind: 1]
  flavour: "All he wants is for you to hold him a minute."

- id: star-leech
  name: Star Leech
  type: foe
  token: true
  group: void
  act: 3
  health: 88
  strike: 12
  dread: 11
  intents: [strike, signature, dread]
  abilities:
    - signature: [strike: 14, eldritch: 3]
    - when: {moment: wounded, do: [eldritch: 1]}
  flavour: "Follow the tail. It does not end."

- id: drift-bell
  name: Drift Bell
  type: foe
  token: true
  group: void
  act: 3
  health: 92
  dread: 11
  intents: [dread, signature, invoke]
  abilities:
    - signature: [dread: 9, eldritch: 3]
    - when: {moment: turn-ends, do: [eldritch: 1]}
  flavour: "You hear it in your back teeth."

- id: imperial-taster
  name: Imperial Taster
  type: elite
  token: true
  group: void
  act: 3
  health: 124
  strike: 14
  dread: 12
  intents: [dread, signature, strike, invoke]
  abilities:
    - signature: [hurt: 5, mend: 10]
    - when: {moment: wounded, do: [mend: 8]}
  flavour: "Sixty years in service, and he still wears the napkin."

- id: noon-lion
  name: Noon Lion
  type: elite
  token: true
  group: flame
  act: 3
  health: 132
  strike: 14
  dread: 12
  intents: [strike, dread, signature, guard]
  abilities:
    - signature: [sunder: {}, strike: 12]
  flavour: "Sent down to frighten the dark, which has grown fond of him."

- id: last-astronomer
  name: The Last Astronomer
  type: boss
  token: true
  group: crystal
  act: 3
  health: 180
  strike: 14
  dread: 12
  intents: [invoke, strike, dread, signature, guard]
  abilities:
    - signature: [strike: 18, dread: 4, snap: {}]
    - when: {moment: harmony-sounds, do: [guard: 10]}
  flavour: "He kills visitors because they jog the instrument."

- id: thing
  name: The Thing
  type: thing
  token: true
  group: void
  health: 150
  strike: 12
  dread: 11
  intents: [dread, strike, signature, invoke, guard]
  abilities:
    - signature: [strike: 18, dread: 10]
    - when: {moment: turn-ends, do: [shift: {}]}
  flavour: "For four hundred years the Sounders wrote it down as the floor."
