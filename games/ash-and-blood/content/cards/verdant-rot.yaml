# yaml-language-server: $schema=../baked/schema/cards.json

- id: "005"
  name: Sump Toadstool
  type: creature
  group: verdant-rot
  rarity: common
  cost: 1
  attack: 1
  health: 1
  abilities: [passive: {venom: 1}, active: {poison: 1}]
  flavour: "Edible, according to a note found beside the body."
  art: {figure: fungus, sigil: triangle, sky: nebula, texture: spores, colours: ["#8aa91e", "#d6ffb0"]}

- id: "013"
  name: Bog Locust
  type: creature
  group: verdant-rot
  rarity: common
  cost: 3
  attack: 2
  health: 4
  abilities: [passive: {regrowth: 1}, active: {bleed: 2}]
  flavour: "Where it has fed, the wheat grows back with hair."
  art: {figure: insect, sigil: star, sky: moon, texture: rain, colours: ["#83a71f", "#d6ffb0"]}

- id: "021"
  name: Nettle Glutton
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: {venom: 2}, active: {fortify: 1}]
  flavour: "That island was not on the ferryman's chart."
  art: {figure: toad, sigil: thorns, sky: aurora, texture: mist, colours: ["#649f20", "#d6ffb0"]}

- id: "029"
  name: Gall Midge
  type: creature
  group: verdant-rot
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: {regrowth: 1}, active: {heal: 2}]
  flavour: "A bite at haymaking, a cough at harvest, a fine crop by spring."
  art: {figure: insect, sigil: runes, sky: nebula, texture: spores, colours: ["#94ac1e", "#ffe066"]}

- id: "037"
  name: Weeping Carrier
  type: creature
  group: verdant-rot
  rarity: common
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: {venom: 1}, active: {summon: familiar}]
  flavour: "Came ashore by the mooring rope, ahead of the quarantine flag."
  art: {figure: vermin, sigil: runes, sky: storm, texture: mist, colours: ["#5a9d21", "#ffe066"]}

- id: "045"
  name: Blight Croaker
  type: creature
  group: verdant-rot
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: {regrowth: 1}, active: {fortify: 1}]
  flavour: "Swallowed a leper's bell, and can be heard a mile off."
  art: {figure: toad, sigil: runes, sky: rays, texture: spores, colours: ["#97ad1e", "#ffe066"]}

- id: "053"
  name: Mildew Broodmother
  type: creature
  group: verdant-rot
  rarity: common
  cost: 4
  attack: 3
  health: 5
  abilities: [passive: {venom: 2}, active: {summon: familiar}]
  flavour: "Lays in anything warm that holds still for a prayer's length."
  art: {figure: insect, sigil: triangle, sky: rays, texture: rain, colours: ["#549b21", "#f2ff8a"]}

- id: "061"
  name: Hemlock Prophet
  type: creature
  group: verdant-rot
  rarity: common
  cost: 5
  attack: 3
  health: 7
  abilities: [passive: {regrowth: 2}, active: {heal: 3}]
  flavour: "Preaches with his mouth open and lets the flies do the rest."
  art: {figure: hood, sigil: thorns, sky: moon, texture: spores, colours: ["#559b21", "#f2ff8a"]}

- id: "069"
  name: Mire Colossus
  type: creature
  group: verdant-rot
  rarity: common
  cost: 6
  attack: 5
  health: 7
  abilities: [passive: {venom: 2}, active: {bleed: 3}]
  flavour: "Most of it is under the county. This is only the fruit."
  art: {figure: fungus, sigil: petals, sky: aurora, texture: mist, colours: ["#5c9d21", "#f2ff8a"]}

- id: "077"
  name: Festering Cultist
  type: creature
  group: verdant-rot
  rarity: common
  cost: 2
  attack: 2
  health: 2
  abilities: [passive: {regrowth: 1}, active: {poison: 1}]
  flavour: "Goes from well to well with a ladle, giving."
  art: {figure: hood, sigil: petals, sky: rays, texture: spores, colours: ["#95ac1e", "#d6ffb0"]}

- id: "085"
  name: Lichen Sapling
  type: creature
  group: verdant-rot
  rarity: common
  cost: 3
  attack: 3
  health: 3
  abilities: [passive: {venom: 1}, active: {poison: 1}]
  flavour: "Planted on a plague pit, it has its mother's hands."
  art: {figure: tree, sigil: petals, sky: aurora, texture: spores, colours: ["#649f20", "#f2ff8a"]}

- id: "093"
  name: Plague Toad
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: {regrowth: 1}, active: {summon: familiar}]
  flavour: "Herons know better."
  art: {figure: toad, sigil: star, sky: nebula, texture: rain, colours: ["#579c21", "#f2ff8a"]}

- id: "101"
  name: Moss Puffball
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: {regrowth: 1}, active: {bleed: 1}]
  flavour: "Boys dare each other to kick it. The village is short of boys."
  art: {figure: fungus, sigil: runes, sky: moon, texture: rain, colours: ["#6da120", "#ffe066"]}

- id: "109"
  name: Ergot Physician
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: {venom: 1}, active: {fortify: 1}]
  flavour: "Visits the healthy. Calls again in a week to see how it took."
  art: {figure: hood, sigil: orbits, sky: nebula, texture: spores, colours: ["#6ba120", "#ffe066"]}

- id: "117"
  name: Canker Basilisk
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 4
  attack: 5
  health: 4
  abilities: [passive: {regrowth: 2}, active: {heal: 3}]
  flavour: "Eel-men sell its shed skin to wives with a will to read."
  art: {figure: serpent, sigil: runes, sky: nebula, texture: mist, colours: ["#7ca51f", "#ffe066"]}

- id: "125"
  name: Fen Green Man
  type: creature
  group: verdant-rot
  rarity: rare
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: {venom: 2}, active: {summon: familiar}]
  flavour: "Carved on a pew end, from wood that was not quite dead."
  art: {figure: fiend, sigil: thorns, sky: rays, texture: spores, colours: ["#70a220", "#d6ffb0"]}

- id: "133"
  name: Bloated Bloom
  type: creature
  group: verdant-rot
  rarity: epic
  cost: 3
  attack: 3
  health: 5
  abilities: [passive: {regrowth: 1}, active: {bleed: 2}]
  flavour: "Scrape it off the wall and there is no wall."
  art: {figure: fungus, sigil: thorns, sky: storm, texture: spores, colours: ["#81a71f", "#d6ffb0"]}

- id: "141"
  name: Murrain Willow
  type: creature
  group: verdant-rot
  rarity: epic
  cost: 4
  attack: 3
  health: 7
  abilities: [passive: {venom: 2}, active: {heal: 3}]
  flavour: "Axes left in it overnight come out in leaf."
  art: {figure: tree, sigil: star, sky: rays, texture: rain, colours: ["#4f9a21", "#ffe066"]}

- id: "149"
  name: Spore Elder
  type: creature
  group: verdant-rot
  rarity: epic
  cost: 6
  attack: 7
  health: 6
  abilities: [passive: {venom: 2}, active: {poison: 1}]
  flavour: "Hanged men were cut down from it until they began to ripen."
  art: {figure: tree, sigil: thorns, sky: nebula, texture: mist, colours: ["#7ea61f", "#d6ffb0"]}

- id: "157"
  name: Old Mother Murrain
  type: creature
  group: verdant-rot
  rarity: legendary
  cost: 8
  attack: 7
  health: 9
  abilities: [passive: {venom: 3}, active: {poison: 1}]
  flavour: "Five kingdoms lie under her roots, and she is turning them over."
  art: {figure: tree, sigil: runes, sky: moon, texture: spores, colours: ["#94ac1e", "#f2ff8a"]}
