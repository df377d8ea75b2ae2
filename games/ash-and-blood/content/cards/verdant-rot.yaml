# yaml-language-server: $schema=../baked/schema/cards.json

- id: "005"
  name: Sump Fungus
  type: creature
  group: verdant-rot
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: [venom: 1], active: [poison: 1]]
  flavour: "Lore of the verdant-rot fungus, number 0, at about full length."
  art: {figure: fungus, sigil: triangle, sky: nebula, texture: spores, colours: ["#8aa91e", "#d6ffb0"]}

- id: "013"
  name: Bog Toad
  type: creature
  group: verdant-rot
  rarity: common
  cost: 3
  attack: 2
  health: 5
  abilities: [passive: [regrowth: 1], active: [summon: familiar]]
  flavour: "Lore of the verdant-rot toad, number 6, at about full length."
  art: {figure: toad, sigil: star, sky: moon, texture: rain, colours: ["#83a71f", "#d6ffb0"]}

- id: "021"
  name: Nettle Hood
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: [venom: 2], active: [fortify: 1]]
  flavour: "Lore of the verdant-rot hood, number 14, at about full length."
  art: {figure: hood, sigil: thorns, sky: aurora, texture: mist, colours: ["#649f20", "#d6ffb0"]}

- id: "029"
  name: Gall Toad
  type: creature
  group: verdant-rot
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: [regrowth: 1], active: [heal: 2]]
  flavour: "Lore of the verdant-rot toad, number 1, at about full length."
  art: {figure: toad, sigil: runes, sky: nebula, texture: spores, colours: ["#94ac1e", "#ffe066"]}

- id: "037"
  name: Weeping Tree
  type: creature
  group: verdant-rot
  rarity: common
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: [venom: 1], active: [poison: 1]]
  flavour: "Lore of the verdant-rot tree, number 3, at about full length."
  art: {figure: tree, sigil: runes, sky: storm, texture: mist, colours: ["#5a9d21", "#ffe066"]}

- id: "045"
  name: Blight Insect
  type: creature
  group: verdant-rot
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: [regrowth: 1], active: [fortify: 1]]
  flavour: "Lore of the verdant-rot insect, number 7, at about full length."
  art: {figure: insect, sigil: runes, sky: storm, texture: spores, colours: ["#6aa120", "#f2ff8a"]}

- id: "053"
  name: Mildew Toad
  type: creature
  group: verdant-rot
  rarity: common
  cost: 4
  attack: 3
  health: 5
  abilities: [passive: [venom: 2], active: [poison: 1]]
  flavour: "Lore of the verdant-rot toad, number 11, at about full length."
  art: {figure: toad, sigil: triangle, sky: rays, texture: rain, colours: ["#599c21", "#f2ff8a"]}

- id: "061"
  name: Hemlock Fungus
  type: creature
  group: verdant-rot
  rarity: common
  cost: 5
  attack: 4
  health: 7
  abilities: [passive: [regrowth: 2], active: [heal: 3]]
  flavour: "Lore of the verdant-rot fungus, number 15, at about full length."
  art: {figure: fungus, sigil: petals, sky: aurora, texture: spores, colours: ["#559b21", "#f2ff8a"]}

- id: "069"
  name: Mire Insect
  type: creature
  group: verdant-rot
  rarity: common
  cost: 6
  attack: 5
  health: 7
  abilities: [passive: [venom: 2], active: [summon: familiar]]
  flavour: "Lore of the verdant-rot insect, number 17, at about full length."
  art: {figure: insect, sigil: triangle, sky: aurora, texture: mist, colours: ["#96ac1e", "#d6ffb0"]}

- id: "077"
  name: Festering Hood
  type: creature
  group: verdant-rot
  rarity: common
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: [regrowth: 1], active: [poison: 1]]
  flavour: "Lore of the verdant-rot hood, number 4, at about full length."
  art: {figure: hood, sigil: runes, sky: rays, texture: spores, colours: ["#95ac1e", "#ffe066"]}

- id: "085"
  name: Lichen Tree
  type: creature
  group: verdant-rot
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [venom: 1], active: [poison: 1]]
  flavour: "Lore of the verdant-rot tree, number 8, at about full length."
  art: {figure: tree, sigil: petals, sky: aurora, texture: spores, colours: ["#7aa51f", "#f2ff8a"]}

- id: "093"
  name: Plague Insect
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: [regrowth: 1], active: [poison: 1]]
  flavour: "Lore of the verdant-rot insect, number 2, at about full length."
  art: {figure: insect, sigil: star, sky: moon, texture: rain, colours: ["#569c21", "#ffe066"]}

- id: "101"
  name: Moss Fungus
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: [regrowth: 1], active: [summon: familiar]]
  flavour: "Lore of the verdant-rot fungus, number 5, at about full length."
  art: {figure: fungus, sigil: runes, sky: moon, texture: rain, colours: ["#649f20", "#ffe066"]}

- id: "109"
  name: Ergot Hood
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 3
  attack: 4
  health: 4
  abilities: [passive: [venom: 1], active: [fortify: 1]]
  flavour: "Lore of the verdant-rot hood, number 9, at about full length."
  art: {figure: hood, sigil: star, sky: nebula, texture: spores, colours: ["#549b21", "#f2ff8a"]}

- id: "117"
  name: Canker Insect
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 4
  attack: 5
  health: 5
  abilities: [passive: [regrowth: 2], active: [heal: 3]]
  flavour: "Lore of the verdant-rot insect, number 12, at about full length."
  art: {figure: insect, sigil: orbits, sky: rays, texture: mist, colours: ["#75a41f", "#ffe066"]}

- id: "125"
  name: Fen Toad
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: [venom: 2], active: [poison: 1]]
  flavour: "Lore of the verdant-rot toad, number 16, at about full length."
  art: {figure: toad, sigil: orbits, sky: aurora, texture: spores, colours: ["#6ca120", "#ffe066"]}

- id: "133"
  name: Bloated Fungus
  type: creature
  group: verdant-rot
  rarity: epic
  cost: 3
  attack: 3
  health: 5
  abilities: [passive: [regrowth: 1], active: [summon: familiar]]
  flavour: "Lore of the verdant-rot fungus, number 10, at about full length."
  art: {figure: fungus, sigil: thorns, sky: storm, texture: spores, colours: ["#7da61f", "#d6ffb0"]}

- id: "141"
  name: Murrain Tree
  type: creature
  group: verdant-rot
  rarity: epic
  cost: 4
  attack: 3
  health: 7
  abilities: [passive: [venom: 2], active: [heal: 3]]
  flavour: "Lore of the verdant-rot tree, number 13, at about full length."
  art: {figure: tree, sigil: thorns, sky: moon, texture: rain, colours: ["#8caa1e", "#d6ffb0"]}

- id: "149"
  name: Spore Tree
  type: creature
  group: verdant-rot
  rarity: epic
  cost: 6
  attack: 7
  health: 6
  abilities: [passive: [venom: 2], active: [poison: 2]]
  flavour: "Lore of the verdant-rot tree, number 18, at about full length."
  art: {figure: tree, sigil: triangle, sky: nebula, texture: mist, colours: ["#66a020", "#d6ffb0"]}

- id: "157"
  name: Lord of Verdant-Rot
  type: creature
  group: verdant-rot
  rarity: legendary
  cost: 8
  attack: 7
  health: 10
  abilities: [passive: [venom: 3], active: [poison: 2]]
  flavour: "Lore of the verdant-rot hood, number 19, at about full length."
  art: {figure: hood, sigil: triangle, sky: moon, texture: spores, colours: ["#7fa61f", "#d6ffb0"]}
