# yaml-language-server: $schema=../baked/schema/cards.json

- id: widows-lantern
  name: Widow's Lantern
  type: relic
  group: flame
  price: 45
  abilities:
    - always: {attune: {force: flame, power: 2}}
  flavour: "She found the part of him that was burning."
  art: {figure: lantern, place: gloom, sky: stars, sigil: none, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: marshals-horn
  name: Marshal's Horn
  type: relic
  group: flame
  price: 40
  abilities:
    - when: {moment: fight-starts, do: [empower: 7]}
  flavour: "One note, meaning forward. There was never a call for the other."
  art: {figure: horn, place: gloom, sky: rays, sigil: compass, texture: embers, colours: ["#b82a20", "#ff9a52"]}

- id: kiln-key
  name: Kiln Key
  type: relic
  group: flame
  price: 25
  abilities:
    - when: {moment: foe-falls, do: [gold: 8]}
  flavour: "It was at a christening when they needed it."
  art: {figure: key, place: gloom, sky: stars, sigil: triangle, texture: embers, colours: ["#c8381a", "#ffb347"]}

- id: stokers-glove
  name: Stoker's Glove
  type: relic
  group: flame
  price: 40
  souls: 20
  abilities: [always: {tempered: 2}]
  flavour: "The last owner shakes out. Or leave him in, for the grip."
  art: {figure: glove, place: gloom, sky: nebula, sigil: thorns, texture: embers, colours: ["#d2541c", "#ffd27a"]}

- id: hand-bellows
  name: Hand Bellows
  type: relic
  group: flame
  price: 50
  souls: 35
  abilities: [always: {forgiving: {}}]
  flavour: "Do not lend it, even for a moment."
  art: {figure: bellows, place: gloom, sky: vortex, sigil: petals, texture: embers, colours: ["#b82a20", "#ff9a52"]}

- id: branding-iron
  name: Branding Iron
  type: relic
  group: flame
  price: 40
  abilities: [always: {exploit: 50}]
  flavour: "For stock, as the company understood the word."
  art: {figure: brand, place: gloom, sky: storm, sigil: runes, texture: embers, colours: ["#c8381a", "#ffb347"]}

- id: powder-keg
  name: Powder Keg
  type: relic
  group: flame
  price: 40
  abilities:
    - when: {moment: fight-starts, do: [deal: 14, hurt: 1]}
  flavour: "Sold eleven times. Always found in a clean patch."
  art: {figure: keg, place: gloom, sky: rays, sigil: star, texture: ash, colours: ["#d2541c", "#ffd27a"]}

- id: hour-candle
  name: Hour Candle
  type: relic
  group: flame
  price: 35
  abilities:
    - when: {moment: foe-falls, do: [rewind: 2]}
  flavour: "Seven inches left. She lit it for meals."
  art: {figure: candle, place: gloom, sky: stars, sigil: orbits, texture: grain, colours: ["#b82a20", "#ff9a52"]}

- id: grinders-lens
  name: Grinder's Lens
  type: relic
  group: crystal
  price: 45
  abilities:
    - always: {pierce: {}}
    - always: {humble: 1}
  flavour: "Never look at the cook."
  art: {figure: lens, place: gloom, sky: rays, sigil: orbits, texture: grain, colours: ["#2488c0", "#a8f0ff"]}

- id: tuning-fork
  name: Tuning Fork
  type: relic
  group: crystal
  price: 40
  abilities:
    - when: {moment: harmony-sounds, do: [block: 5]}
  flavour: "Also does toast."
  art: {figure: tuning-fork, place: gloom, sky: stars, sigil: none, texture: grain, colours: ["#2f6fc0", "#bfe6ff"]}

- id: pane-buckler
  name: Pane Buckler
  type: relic
  group: crystal
  price: 35
  abilities:
    - when: {moment: fight-starts, do: [block: 6]}
    - always: {retain: 2}
  flavour: "Knocked off a brother and given a handle."
  art: {figure: buckler, place: gloom, sky: aurora, sigil: none, texture: ash, colours: ["#1c94b0", "#c8fff8"]}

- id: abbesss-mirror
  name: Abbess's Mirror
  type: relic
  group: crystal
  price: 40
  souls: 20
  abilities:
    - when: {moment: parried, do: [deal: 9]}
  flavour: "It has kept nearly all of her face."
  art: {figure: mirror, place: gloom, sky: nebula, sigil: petals, texture: mist, colours: ["#2488c0", "#a8f0ff"]}

- id: assay-scales
  name: Assay Scales
  type: relic
  group: crystal
  price: 25
  souls: 15
  abilities: [always: {haggle: 40}]
  flavour: "The chancellor came to one herring."
  art: {figure: scales, place: gloom, sky: rays, sigil: triangle, texture: grain, colours: ["#2f6fc0", "#bfe6ff"]}

- id: stopped-hourglass
  name: Stopped Hourglass
  type: relic
  group: crystal
  price: 35
  souls: 15
  abilities:
    - always: {patience: 4}
    - always: {enduring: {}}
  flavour: "He got thirty years out of it by picking quarrels."
  art: {figure: hourglass, place: gloom, sky: vortex, sigil: compass, texture: ash, colours: ["#1c94b0", "#c8fff8"]}

- id: salt-helm
  name: Salt Helm
  type: relic
  group: crystal
  price: 40
  abilities: [always: {composure: 2}]
  flavour: "Keep it from rain and goats."
  art: {figure: helmet, made: bone, place: gloom, sky: stars, sigil: thorns, texture: ash, colours: ["#2488c0", "#a8f0ff"]}

- id: glass-eye
  name: Glass Eye
  type: relic
  group: crystal
  price: 55
  souls: 40
  abilities:
    - always: {hand: 1}
    - when: {moment: fight-starts, do: [stress: 1]}
  flavour: "You do have to make room for it."
  art: {figure: eyeball, place: gloom, sky: nebula, sigil: star, texture: grain, colours: ["#2f6fc0", "#bfe6ff"]}

- id: pruning-hook
  name: Pruning Hook
  type: relic
  group: root
  price: 40
  souls: 20
  abilities: [always: {court: 2}]
  flavour: "There were nine children. It left one."
  art: {figure: hook, place: gloom, sky: stars, sigil: thorns, texture: spores, colours: ["#5f8a24", "#e4ff90"]}

- id: iron-pear
  name: Iron Pear
  type: relic
  group: root
  price: 40
  abilities: [gained: [vigour: 12]]
  flavour: "It only wants another week."
  art: {figure: pear, place: gloom, sky: rays, sigil: petals, texture: grain, colours: ["#4d8a2c", "#d8f570"]}

- id: barrow-acorn
  name: Barrow Acorn
  type: relic
  group: root
  price: 50
  souls: 30
  abilities: [always: {lives: 12}]
  flavour: "Save it for something better than a ladder."
  art: {figure: acorn, place: gloom, sky: nebula, sigil: runes, texture: spores, colours: ["#2f8040", "#b8ff90"]}

- id: briar-ring
  name: Briar Ring
  type: relic
  group: root
  price: 35
  abilities:
    - gained: [wither: 3]
    - when: {moment: wounded, do: [deal: 8]}
  flavour: "He thought of her every time he closed his hand."
  art: {figure: ring, place: gloom, sky: stars, sigil: none, texture: spores, colours: ["#5f8a24", "#e4ff90"]}

- id: dead-mans-boots
  name: Dead Man's Boots
  type: relic
  group: root
  price: 45
  abilities:
    - when: {moment: room-entered, do: [heal: 2]}
  flavour: "Five times to the bottom, and never asked to go up."
  art: {figure: boots, place: gloom, sky: aurora, sigil: compass, texture: mist, colours: ["#4d8a2c", "#d8f570"]}

- id: surgeons-saw
  name: Surgeon's Saw
  type: relic
  group: root
  price: 35
  souls: 15
  abilities:
    - gained: [wither: 8]
    - when: {moment: foe-falls, do: [if: {holds: bloodied, do: [heal: 6]}]}
  flavour: "The patient rises smaller, but he rises."
  art: {figure: saw, place: gloom, sky: storm, sigil: triangle, texture: grain, colours: ["#2f8040", "#b8ff90"]}

- id: poppy-flask
  name: Poppy Flask
  type: relic
  group: root
  price: 35
  abilities:
    - when: {moment: foe-falls, do: [calm: 3]}
  flavour: "Filled on Mondays, and lately on Thursdays."
  art: {figure: flask, place: gloom, sky: vortex, sigil: petals, texture: mist, colours: ["#5f8a24", "#e4ff90"]}

- id: plumb-bob
  name: Plumb Bob
  type: relic
  group: void
  price: 45
  abilities:
    - when: {moment: turn-starts, do: [if: {holds: foe-striking, do: [block: 3]}]}
  flavour: "Eleven pounds going down, twelve coming up."
  art: {figure: plumb, place: gloom, sky: stars, sigil: compass, texture: grain, colours: ["#6230b0", "#d9a0ff"]}

- id: tongueless-bell
  name: Tongueless Bell
  type: relic
  group: void
  price: 35
  abilities:
    - when: {moment: void-played, do: [calm: 1]}
  flavour: "The neighbours remark how well you are bearing up."
  art: {figure: bell, place: gloom, sky: nebula, sigil: orbits, texture: mist, colours: ["#4c30b0", "#b9a8ff"]}

- id: ravains-cup
  name: Ravain's Cup
  type: relic
  group: void
  price: 45
  souls: 25
  abilities:
    - when: {moment: foe-falls, do: [heal: 3, eldritch: 1]}
  flavour: "Often lent. It comes back full."
  art: {figure: goblet, place: gloom, sky: rays, sigil: thorns, texture: mist, colours: ["#7a2ca8", "#f0a0ff"]}

- id: knucklebones
  name: Knucklebones
  type: relic
  group: void
  price: 35
  abilities:
    - when: {moment: fight-starts, do: [if: {holds: even, do: [haste: 1, draw: 1]}, if: {holds: odd, do: [stress: 1]}]}
  flavour: "They drum on the table when kept waiting."
  art: {figure: dice, place: gloom, sky: vortex, sigil: star, texture: ash, colours: ["#6230b0", "#d9a0ff"]}

- id: black-compass
  name: Black Compass
  type: relic
  group: void
  price: 40
  abilities:
    - when: {moment: harmony-sounds, do: [per: {every: 4, of: eldritch, do: [deal: 1]}]}
  flavour: "The needle used only to dip."
  art: {figure: compass, place: gloom, sky: stars, sigil: none, texture: grain, colours: ["#4c30b0", "#b9a8ff"]}

- id: ferry-coin
  name: Ferry Coin
  type: relic
  group: void
  price: 30
  abilities:
    - when: {moment: room-entered, do: [if: {holds: resting, do: [rewind: 2]}]}
    - always: {wild_aces: {}}
  flavour: "Sixty crowns. The story is free."
  art: {figure: coin, place: gloom, sky: aurora, sigil: none, texture: mist, colours: ["#7a2ca8", "#f0a0ff"]}

- id: wraith-jar
  name: Wraith Jar
  type: relic
  group: void
  price: 40
  souls: 25
  abilities:
    - when: {moment: turn-ends, do: [per: {every: 3, of: stress, do: [deal: 1]}]}
  flavour: "Between loans, do not keep it on your desk."
  art: {figure: jar, place: gloom, sky: nebula, sigil: runes, texture: spores, colours: ["#6230b0", "#d9a0ff"]}
