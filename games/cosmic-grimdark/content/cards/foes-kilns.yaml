# yaml-language-server: $schema=../baked/schema/cards.json

- id: cinder-hound
  name: Cinder Hound
  type: foe
  token: true
  group: flame
  act: 1
  health: 56
  strike: 9
  dread: 9
  intents: [strike, signature, dread]
  abilities:
    - signature: [strike: 6, strike: 6]
    - when: {moment: turn-ends, do: [if: {holds: foe-bloodied, do: [enrage: 1]}]}
  flavour: "It still comes to the door and scratches."

- id: slag-stoker
  name: Slag Stoker
  type: foe
  token: true
  group: flame
  act: 1
  health: 64
  strike: 10
  dread: 9
  intents: [guard, dread, signature]
  abilities:
    - signature: [per: {every: 1, of: turns, do: [strike: 6]}]
  flavour: "Nobody has rung the bell, so the shift goes on."

- id: cullet-beetle
  name: Cullet Beetle
  type: foe
  token: true
  group: crystal
  act: 1
  health: 58
  strike: 10
  intents: [guard, strike, signature]
  abilities:
    - signature: [strike: 10, guard: 6]
    - when: {moment: flame-played, do: [hurt: 1]}
  flavour: "Its shell was a good year for claret."

- id: salt-sentry
  name: Salt Sentry
  type: foe
  token: true
  group: crystal
  act: 1
  health: 50
  strike: 10
  dread: 9
  intents: [signature, strike, dread]
  abilities:
    - signature: [dread: 6, strike: 6]
    - when: {moment: fight-starts, do: [guard: 20]}
  flavour: "Told to stand until relieved."

- id: walking-prop
  name: Walking Prop
  type: foe
  token: true
  group: root
  act: 1
  health: 66
  strike: 10
  intents: [guard, guard, signature]
  abilities: [signature: [strike: 20]]
  flavour: "Holds the roof up until you are under it."

- id: tithe-rat
  name: Tithe Rat
  type: foe
  token: true
  group: root
  act: 1
  health: 56
  strike: 10
  dread: 9
  intents: [strike, dread, signature]
  abilities:
    - signature: [strike: 14, mend: 6]
    - when: {moment: wounded, do: [mend: 5]}
  flavour: "A tenth is all it takes. There is always another rat."

- id: snuffer-moth
  name: Snuffer Moth
  type: foe
  token: true
  group: void
  act: 1
  health: 58
  dread: 9
  intents: [signature, dread, invoke]
  abilities:
    - signature: [dread: 7, fumble: 2]
  flavour: "Lamps it has sat on never take a flame again."

- id: toll-ghoul
  name: Toll Ghoul
  type: foe
  token: true
  group: void
  act: 1
  health: 60
  strike: 10
  dread: 9
  intents: [dread, signature, strike]
  abilities:
    - signature: [strike: 10, if: {holds: penniless, do: [strike: 5]}, steal: 10]
  flavour: "Unpaid since the year 260, and still at his post."

- id: bellows-ogre
  name: Bellows Ogre
  type: elite
  token: true
  group: flame
  act: 1
  health: 92
  strike: 12
  dread: 10
  intents: [invoke, dread, signature, strike]
  abilities: [signature: [strike: 20]]
  flavour: "Eleven feet tall, and paid by the stroke."

- id: pane-knight
  name: Pane Knight
  type: elite
  token: true
  group: crystal
  act: 1
  health: 80
  strike: 12
  dread: 10
  intents: [strike, signature, dread]
  abilities:
    - signature: [strike: 9, guard: 14]
    - when: {moment: turn-starts, do: [guard: 4]}
  flavour: "With the light behind him you can see what is left inside."

- id: furnace-bishop
  name: The Furnace Bishop
  type: boss
  token: true
  group: flame
  act: 1
  health: 124
  strike: 12
  dread: 10
  intents: [strike, signature, dread, strike]
  abilities:
    - signature: [strike: 15, enrage: 2]
  flavour: "He preached that the fire was coming, and tired of waiting."
