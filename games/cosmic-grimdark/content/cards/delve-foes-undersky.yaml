# yaml-language-server: $schema=../baked/schema/cards.json

- id: comet-drake
  name: Comet Drake
  type: foe
  group: flame
  act: 3
  health: 96
  intents: [invoke, signature, invoke]
  abilities: [signature: [strike: 22]]
  flavour: "Count three breaths, and let nobody talk to you."
  art: {figure: drake, place: none, sky: stars, sigil: orbits, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: tallow-angel
  name: Tallow Angel
  type: foe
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
  art: {figure: priest, made: bone, head: woman, hat: candle, holds: [sword], pose: raise, effects: [wings], place: ropes, sky: nebula, sigil: none, texture: embers, colours: ["#b82a20", "#ff9a52"]}

- id: orrery-warden
  name: Orrery Warden
  type: foe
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
  art: {figure: orrery, place: none, sky: planet, sigil: none, texture: grain, colours: ["#2488c0", "#a8f0ff"]}

- id: geode-crab
  name: Geode Crab
  type: foe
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
  art: {figure: crab, place: crystals, sky: stars, sigil: none, texture: ash, colours: ["#2f6fc0", "#bfe6ff"]}

- id: lung-bloom
  name: Lung Bloom
  type: foe
  group: root
  act: 3
  health: 88
  strike: 12
  intents: [guard, signature, strike]
  abilities:
    - signature: [dread: 8, hurt: 3]
    - when: {moment: turn-starts, do: [per: {every: 1, of: turns, do: [stress: 1]}]}
  flavour: "A meadow as tall as you are, going in and out."
  art: {figure: bloom, place: none, sky: planet, sigil: none, texture: spores, colours: ["#5f8a24", "#e4ff90"]}

- id: hanged-delver
  name: Hanged Delver
  type: foe
  group: root
  act: 3
  health: 88
  strike: 12
  dread: 11
  intents: [signature, strike, dread]
  abilities:
    - signature: [strike: 12, bind: 1]
  flavour: "All he wants is for you to hold him a minute."
  art: {figure: gibbet, place: ropes, sky: nebula, sigil: none, texture: spores, colours: ["#4d8a2c", "#d8f570"]}

- id: star-leech
  name: Star Leech
  type: foe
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
  art: {figure: leech, place: none, sky: stars, sigil: orbits, texture: spores, colours: ["#4c30b0", "#b9a8ff"]}

- id: drift-bell
  name: Drift Bell
  type: foe
  group: void
  act: 3
  health: 92
  dread: 11
  intents: [dread, signature, invoke]
  abilities:
    - signature: [dread: 9, eldritch: 3]
    - when: {moment: turn-ends, do: [eldritch: 1]}
  flavour: "You hear it in your back teeth."
  art: {figure: jellyfish, effects: [ripples], place: ropes, sky: nebula, sigil: none, texture: grain, colours: ["#7a2ca8", "#f0a0ff"]}

- id: imperial-taster
  name: Imperial Taster
  type: elite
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
  art: {figure: worker, head: vampire, hat: wreath, holds: [fork, flask], place: ropes, sky: planet, sigil: none, texture: ash, colours: ["#6230b0", "#d9a0ff"]}

- id: noon-lion
  name: Noon Lion
  type: elite
  group: flame
  act: 3
  health: 132
  strike: 14
  dread: 12
  intents: [strike, dread, signature, guard]
  abilities:
    - signature: [sunder: {}, strike: 12]
  flavour: "Sent down to frighten the dark, which has grown fond of him."
  art: {figure: lion, place: ropes, sky: stars, sigil: none, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: last-astronomer
  name: The Last Astronomer
  type: boss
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
  art: {figure: priest, head: lens, holds: [staff, orb], place: none, sky: nebula, sigil: orbits, texture: grain, colours: ["#1c94b0", "#c8fff8"]}

- id: thing
  name: The Thing
  type: thing
  group: void
  health: 150
  strike: 12
  dread: 11
  intents: [dread, strike, signature, invoke, guard]
  abilities:
    - signature: [strike: 18, dread: 10]
    - when: {moment: turn-ends, do: [shift: {}]}
  flavour: "For four hundred years the Sounders wrote it down as the floor."
  art: {figure: abyss, place: none, sky: vortex, sigil: none, texture: ash, colours: ["#6230b0", "#d9a0ff"]}
