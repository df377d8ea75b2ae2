# yaml-language-server: $schema=../baked/schema/cards.json

- id: splinter
  name: Splinter
  type: number
  group: crystal
  rank: 1
  corner: "A"
  abilities: [crystal: 2]
  flavour: "Too small to find. You will know where it is."
  art: {figure: shard, place: gloom, sky: stars, sigil: star, texture: ash, colours: ["#2f6fc0", "#bfe6ff"]}

- id: glass-dagger
  name: Glass Dagger
  type: number
  group: crystal
  rank: 2
  corner: "2"
  abilities: [crystal: 3]
  flavour: "Good for one argument."
  art: {figure: dagger, made: glass, place: crystals, sky: rays, sigil: none, texture: grain, colours: ["#1c94b0", "#c8fff8"]}

- id: prism
  name: Prism
  type: number
  group: crystal
  rank: 3
  corner: "3"
  abilities: [crystal: 3]
  flavour: "White light goes in and confesses to seven things."
  art: {figure: prism, place: gloom, sky: stars, sigil: none, texture: grain, colours: ["#2488c0", "#a8f0ff"]}

- id: rose-window
  name: Rose Window
  type: number
  group: crystal
  rank: 4
  corner: "4"
  abilities: [crystal: 4]
  flavour: "The saints were leaded in while they could still pose."
  art: {figure: window, place: nave, sky: rays, sigil: none, texture: ash, colours: ["#2f6fc0", "#bfe6ff"]}

- id: shield-wall
  name: Shield Wall
  type: number
  group: crystal
  rank: 5
  corner: "5"
  abilities: [crystal: 4]
  flavour: "Lean on the man beside you. Do not check whether he is alive."
  art: {figure: soldier, hat: kettle, holds: [spear, pavise], count: 3, place: battlefield, sky: aurora, sigil: none, texture: ash, colours: ["#1c94b0", "#c8fff8"]}

- id: portcullis
  name: Portcullis
  type: number
  group: crystal
  rank: 6
  corner: "6"
  abilities: [crystal: 5]
  flavour: "It comes down on the count of three, whoever is on two."
  art: {figure: gate, place: none, sky: storm, sigil: none, texture: rain, colours: ["#2488c0", "#a8f0ff"]}

- id: pillar-of-salt
  name: Pillar of Salt
  type: number
  group: crystal
  rank: 7
  corner: "7"
  abilities: [crystal: 5]
  flavour: "She only wanted to see if they were gaining."
  art: {figure: lady, made: bone, pose: pray, effects: [shards], place: ruins, sky: moon, sigil: none, texture: ash, colours: ["#2f6fc0", "#bfe6ff"]}

- id: glassblower
  name: Glassblower
  type: number
  group: crystal
  rank: 8
  corner: "8"
  abilities: [crystal: 6]
  flavour: "One breath out makes a bottle. One breath in makes a vacancy."
  art: {figure: worker, head: bearded, hat: bandana, holds: [blowpipe], place: kilns, sky: nebula, sigil: none, texture: embers, colours: ["#1c94b0", "#c8fff8"]}

- id: shardfall
  name: Shardfall
  type: number
  group: crystal
  rank: 9
  corner: "9"
  abilities: [crystal: 6]
  flavour: "When the roof sings, stand under someone."
  art: {figure: shard, count: 5, place: cavern, sky: storm, sigil: none, texture: rain, colours: ["#2488c0", "#a8f0ff"]}

- id: clear-keep
  name: The Clear Keep
  type: number
  group: crystal
  rank: 10
  corner: "10"
  abilities: [crystal: 7]
  flavour: "From any room you can watch the siege going badly."
  art: {figure: tower, made: glass, place: crystals, sky: aurora, sigil: none, texture: mist, colours: ["#2f6fc0", "#bfe6ff"]}

- id: pell
  name: Pell the Lens-Grinder
  type: face
  group: crystal
  rank: 11
  corner: J
  abilities:
    - crystal: 7
    - played: [empower: 3]
  flavour: "Her customers are killed a good deal further down."
  art: {figure: worker, head: woman, hat: goggles, holds: [lens], place: crystals, sky: rays, sigil: none, texture: ash, colours: ["#1c94b0", "#c8fff8"]}

- id: abbess-ilvane
  name: Abbess Ilvane
  type: face
  group: crystal
  rank: 12
  corner: Q
  abilities:
    - crystal: 7
    - played: [per: {every: 2, of: block, do: [deal: 1]}]
  flavour: "A delver slapped her once. They buried him with the mark."
  art: {figure: priest, made: glass, head: woman, hat: veil, holds: [crozier, mirror], place: gloom, sky: stars, sigil: petals, texture: ash, colours: ["#2488c0", "#a8f0ff"]}

- id: castellan-durn
  name: Castellan Durn
  type: face
  group: crystal
  rank: 13
  corner: K
  abilities:
    - crystal: 7
    - played: [fortify: {}]
  flavour: "He has not sat down since before you were born."
  art: {figure: soldier, head: elder, holds: [hammer, pavise], place: ruins, sky: storm, sigil: none, texture: ash, colours: ["#2f6fc0", "#bfe6ff"]}
