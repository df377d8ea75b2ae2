# yaml-language-server: $schema=../baked/schema/cards.json

- id: cinder-hound
  name: Cinder Hound
  type: foe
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
  art: {figure: hound, place: kilns, sky: nebula, sigil: none, texture: embers, colours: ["#c8381a", "#ffb347"]}

- id: slag-stoker
  name: Slag Stoker
  type: foe
  group: flame
  act: 1
  health: 64
  strike: 10
  dread: 9
  intents: [guard, dread, signature]
  abilities:
    - signature: [per: {every: 1, of: turns, do: [strike: 6]}]
  flavour: "Nobody has rung the bell, so the shift goes on."
  art: {figure: worker, head: skull, hat: cap, holds: [shovel, fireball], place: kilns, sky: rays, sigil: none, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: cullet-beetle
  name: Cullet Beetle
  type: foe
  group: crystal
  act: 1
  health: 58
  strike: 10
  intents: [guard, strike, signature]
  abilities:
    - signature: [strike: 10, guard: 6]
    - when: {moment: flame-played, do: [hurt: 1]}
  flavour: "Its shell was a good year for claret."
  art: {figure: beetle, place: cavern, sky: nebula, sigil: none, texture: ash, colours: ["#1c94b0", "#c8fff8"]}

- id: salt-sentry
  name: Salt Sentry
  type: foe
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
  art: {figure: soldier, made: bone, head: bearded, hat: kettle, holds: [spear], pose: stand, effects: [shards], place: cavern, sky: rays, sigil: none, texture: ash, colours: ["#2488c0", "#a8f0ff"]}

- id: walking-prop
  name: Walking Prop
  type: foe
  group: root
  act: 1
  health: 66
  strike: 10
  intents: [guard, guard, signature]
  abilities: [signature: [strike: 20]]
  flavour: "Holds the roof up until you are under it."
  art: {figure: pit-prop, place: cavern, sky: nebula, sigil: none, texture: ash, colours: ["#2f8040", "#b8ff90"]}

- id: tithe-rat
  name: Tithe Rat
  type: foe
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
  art: {figure: vermin, with: fungus, place: kilns, sky: rays, sigil: none, texture: spores, colours: ["#5f8a24", "#e4ff90"]}

- id: snuffer-moth
  name: Snuffer Moth
  type: foe
  group: void
  act: 1
  health: 58
  dread: 9
  intents: [signature, dread, invoke]
  abilities:
    - signature: [dread: 7, fumble: 2]
  flavour: "Lamps it has sat on never take a flame again."
  art: {figure: moth, place: cavern, sky: moon, sigil: none, texture: ash, colours: ["#6230b0", "#d9a0ff"]}

- id: toll-ghoul
  name: Toll Ghoul
  type: foe
  group: void
  act: 1
  health: 60
  strike: 10
  dread: 9
  intents: [dread, signature, strike]
  abilities:
    - signature: [strike: 10, if: {holds: penniless, do: [strike: 5]}, steal: 10]
  flavour: "Unpaid since the year 260, and still at his post."
  art: {figure: rogue, head: ghoul, hat: cap, holds: [coin, scroll], place: cavern, sky: nebula, sigil: none, texture: mist, colours: ["#4c30b0", "#b9a8ff"]}

- id: bellows-ogre
  name: Bellows Ogre
  type: elite
  group: flame
  act: 1
  health: 92
  strike: 12
  dread: 10
  intents: [invoke, dread, signature, strike]
  abilities: [signature: [strike: 20]]
  flavour: "Eleven feet tall, and paid by the stroke."
  art: {figure: brute, holds: [bellows], effects: [smoke], place: kilns, sky: vortex, sigil: none, texture: embers, colours: ["#b82a20", "#ff9a52"]}

- id: pane-knight
  name: Pane Knight
  type: elite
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
  art: {figure: soldier, made: glass, head: helm, holds: [sword, buckler], effects: [panes], place: cavern, sky: rays, sigil: none, texture: grain, colours: ["#2488c0", "#a8f0ff"]}

- id: furnace-bishop
  name: The Furnace Bishop
  type: boss
  group: flame
  act: 1
  health: 124
  strike: 12
  dread: 10
  intents: [strike, signature, dread, strike]
  abilities:
    - signature: [strike: 15, enrage: 2]
  flavour: "He preached that the fire was coming, and tired of waiting."
  art: {figure: idol, place: kilns, sky: eclipse, sigil: none, texture: embers, colours: ["#d2541c", "#ffd27a"]}
