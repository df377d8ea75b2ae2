# yaml-language-server: $schema=../baked/schema/cards.json

- id: ember-wasp
  name: Ember Wasp
  type: foe
  group: flame
  act: 2
  health: 70
  strike: 10
  dread: 10
  intents: [signature, dread, strike]
  abilities:
    - signature: [strike: 4, strike: 4, strike: 4]
    - when: {moment: turn-starts, do: [if: {holds: late, do: [hurt: 2]}]}
  flavour: "Smoke only encourages it."
  art: {figure: wasp, place: orchard, sky: rays, sigil: none, texture: embers, colours: ["#b82a20", "#ff9a52"]}

- id: wicker-reaper
  name: Wicker Reaper
  type: foe
  group: flame
  act: 2
  health: 76
  strike: 11
  dread: 10
  intents: [signature, dread, strike]
  abilities:
    - signature: [strike: 13, if: {holds: bloodied, do: [strike: 7]}]
  flavour: "Stand up straight as he goes by, and do not cough."
  art: {figure: wraith, made: wood, head: sack, holds: [scythe], pose: reach, effects: [flames], place: orchard, sky: moon, sigil: none, texture: embers, colours: ["#c8381a", "#ffb347"]}

- id: prism-spider
  name: Prism Spider
  type: foe
  group: crystal
  act: 2
  health: 72
  strike: 11
  dread: 10
  intents: [signature, strike, dread]
  abilities:
    - signature: [dread: 9, snap: {}]
  flavour: "Travellers walk a whole day toward the rainbow."
  art: {figure: spider, made: glass, place: orchard, sky: aurora, sigil: none, texture: grain, colours: ["#2f6fc0", "#bfe6ff"]}

- id: mirror-nun
  name: Mirror Nun
  type: foe
  group: crystal
  act: 2
  health: 75
  strike: 11
  dread: 10
  intents: [signature, dread, guard]
  abilities:
    - signature: [per: {every: 1, of: last-hit, do: [strike: 1]}]
  flavour: "The vows are taken with a brush."
  art: {figure: priest, head: mirror, hat: veil, pose: pray, place: orchard, sky: moon, sigil: none, texture: mist, colours: ["#1c94b0", "#c8fff8"]}

- id: graft-boar
  name: Graft Boar
  type: foe
  group: root
  act: 2
  health: 68
  strike: 11
  intents: [strike, signature, guard]
  abilities:
    - signature: [strike: 16]
    - when: {moment: turn-ends, do: [mend: 5]}
  flavour: "Somebody's grandfather put a quince on a pig."
  art: {figure: boar, effects: [boughs], place: orchard, sky: rays, sigil: none, texture: spores, colours: ["#4d8a2c", "#d8f570"]}

- id: puffball-friar
  name: Puffball Friar
  type: foe
  group: root
  act: 2
  health: 66
  strike: 11
  dread: 10
  intents: [dread, guard, signature]
  abilities:
    - signature: [dread: 12, mend: 6]
    - when: {moment: foe-falls, do: [stress: 4]}
  flavour: "He owns nothing, and wants you to have some."
  art: {figure: priest, head: puffball, pose: reach, place: orchard, sky: nebula, sigil: none, texture: spores, colours: ["#2f8040", "#b8ff90"]}

- id: void-wraith
  name: Void Wraith
  type: foe
  group: void
  act: 2
  health: 72
  dread: 10
  intents: [dread, dread, signature]
  abilities: [signature: [dread: 15]]
  flavour: "It never lays a finger on you, and it never lies."
  art: {figure: wraith, head: fire, pose: raise, effects: [smoke], place: gloom, sky: vortex, sigil: none, texture: spores, colours: ["#7a2ca8", "#f0a0ff"]}

- id: cistern-eel
  name: Cistern Eel
  type: foe
  group: void
  act: 2
  health: 70
  strike: 6
  dread: 10
  intents: [strike, dread, signature]
  abilities:
    - signature: [strike: 9]
    - always: {phasing: {}}
  flavour: "Draw water in pairs. Let the other one hold the bucket."
  art: {figure: eel, place: nave, sky: moon, sigil: none, texture: rain, colours: ["#6230b0", "#d9a0ff"]}

- id: mulch-toad
  name: Mulch Toad
  type: elite
  group: root
  act: 2
  health: 112
  strike: 13
  dread: 11
  intents: [signature, strike, dread, guard]
  abilities:
    - signature: [strike: 10, fumble: 2, enrage: 1]
  flavour: "Eleven forks and a nephew, so far."
  art: {figure: toad, effects: [vines], place: orchard, sky: nebula, sigil: none, texture: spores, colours: ["#2f8040", "#b8ff90"]}

- id: glazed-stag
  name: Glazed Stag
  type: elite
  group: crystal
  act: 2
  health: 116
  strike: 13
  dread: 11
  intents: [guard, signature, dread, signature]
  abilities:
    - signature: [strike: 15, deal: 10, enrage: 3]
  flavour: "Sealed for years, he still lowers his head to the grass."
  art: {figure: stag, made: glass, effects: [shards], place: gloom, sky: stars, sigil: none, texture: ash, colours: ["#1c94b0", "#c8fff8"]}

- id: espalier
  name: The Espalier
  type: boss
  group: root
  act: 2
  health: 150
  strike: 13
  dread: 11
  intents: [dread, signature, strike, invoke]
  abilities:
    - signature: [strike: 4, per: {every: 1, of: turns, do: [strike: 3]}]
    - when: {moment: harmony-sounds, do: [weaken: 1]}
  flavour: "Her father tied her there until she should be sensible."
  art: {figure: espalier, place: orchard, sky: rays, sigil: none, texture: spores, colours: ["#4d8a2c", "#d8f570"]}
