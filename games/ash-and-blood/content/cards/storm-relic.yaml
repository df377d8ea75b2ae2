# yaml-language-server: $schema=../baked/schema/cards.json

- id: "006"
  name: Squall Machine
  type: creature
  group: storm-relic
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: [arc: 1], active: [burn: 1]]
  flavour: "Lore of the storm-relic machine, number 2, at about full length."
  art: {figure: machine, sigil: star, sky: storm, texture: rain, colours: ["#1e91e7", "#ffffff"]}

- id: "014"
  name: Reliquary Knight
  type: creature
  group: storm-relic
  rarity: common
  cost: 4
  attack: 5
  health: 3
  abilities: [passive: [insight: 1], active: [draw: 1]]
  flavour: "Lore of the storm-relic knight, number 10, at about full length."
  art: {figure: knight, sigil: thorns, sky: storm, texture: grain, colours: ["#1d75e3", "#c8f4ff"]}

- id: "022"
  name: Tempest Blade
  type: creature
  group: storm-relic
  rarity: rare
  cost: 7
  attack: 7
  health: 7
  abilities: [passive: [arc: 2], active: [freeze]]
  flavour: "Lore of the storm-relic blade, number 18, at about full length."
  art: {figure: blade, sigil: triangle, sky: rays, texture: rain, colours: ["#1e8ae6", "#ffffff"]}

- id: "030"
  name: Brass Knight
  type: creature
  group: storm-relic
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: [insight: 1], active: [snipe: 1]]
  flavour: "Lore of the storm-relic knight, number 0, at about full length."
  art: {figure: knight, sigil: orbits, sky: planet, texture: rain, colours: ["#1c62e0", "#ffffff"]}

- id: "038"
  name: Levin Blade
  type: creature
  group: storm-relic
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: [arc: 1], active: [guard: 2]]
  flavour: "Lore of the storm-relic blade, number 3, at about full length."
  art: {figure: blade, sigil: compass, sky: storm, texture: grain, colours: ["#1e84e5", "#fff6a8"]}

- id: "046"
  name: Steeple Serpent
  type: creature
  group: storm-relic
  rarity: common
  cost: 3
  attack: 3
  health: 3
  abilities: [passive: [arc: 1], active: [burn: 2]]
  flavour: "Lore of the storm-relic serpent, number 6, at about full length."
  art: {figure: serpent, sigil: orbits, sky: vortex, texture: rain, colours: ["#1c68e1", "#ffffff"]}

- id: "054"
  name: Lodestone Serpent
  type: creature
  group: storm-relic
  rarity: common
  cost: 4
  attack: 4
  health: 3
  abilities: [passive: [arc: 2], active: [snipe: 2]]
  flavour: "Lore of the storm-relic serpent, number 11, at about full length."
  art: {figure: serpent, sigil: triangle, sky: planet, texture: rain, colours: ["#1e90e7", "#fff6a8"]}

- id: "062"
  name: Windworn Tower
  type: creature
  group: storm-relic
  rarity: common
  cost: 5
  attack: 4
  health: 5
  abilities: [passive: [arc: 2], active: [draw: 1]]
  flavour: "Lore of the storm-relic tower, number 14, at about full length."
  art: {figure: tower, sigil: triangle, sky: vortex, texture: rain, colours: ["#1c64e0", "#c8f4ff"]}

- id: "070"
  name: Gale Serpent
  type: creature
  group: storm-relic
  rarity: common
  cost: 6
  attack: 8
  health: 5
  abilities: [passive: [insight: 1], active: [freeze]]
  flavour: "Lore of the storm-relic serpent, number 16, at about full length."
  art: {figure: serpent, sigil: thorns, sky: rays, texture: grain, colours: ["#1e84e5", "#c8f4ff"]}

- id: "078"
  name: Struck Tower
  type: creature
  group: storm-relic
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: [arc: 1], active: [snipe: 1]]
  flavour: "Lore of the storm-relic tower, number 4, at about full length."
  art: {figure: tower, sigil: petals, sky: planet, texture: rain, colours: ["#1d74e3", "#ffffff"]}

- id: "086"
  name: Hail Machine
  type: creature
  group: storm-relic
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [insight: 1], active: [freeze]]
  flavour: "Lore of the storm-relic machine, number 7, at about full length."
  art: {figure: machine, sigil: thorns, sky: planet, texture: grain, colours: ["#1c6ee2", "#c8f4ff"]}

- id: "094"
  name: Cobalt Serpent
  type: creature
  group: storm-relic
  rarity: rare
  cost: 1
  attack: 1
  health: 2
  abilities: [passive: [arc: 1], active: [guard: 2]]
  flavour: "Lore of the storm-relic serpent, number 1, at about full length."
  art: {figure: serpent, sigil: compass, sky: storm, texture: rain, colours: ["#1d75e3", "#ffffff"]}

- id: "102"
  name: Copper Knight
  type: creature
  group: storm-relic
  rarity: rare
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: [arc: 1], active: [draw: 1]]
  flavour: "Lore of the storm-relic knight, number 5, at about full length."
  art: {figure: knight, sigil: triangle, sky: vortex, texture: grain, colours: ["#1d81e5", "#fff6a8"]}

- id: "110"
  name: Amber Blade
  type: creature
  group: storm-relic
  rarity: rare
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [insight: 1], active: [burn: 2]]
  flavour: "Lore of the storm-relic blade, number 8, at about full length."
  art: {figure: blade, sigil: runes, sky: storm, texture: rain, colours: ["#1d71e2", "#c8f4ff"]}

- id: "118"
  name: Beacon Machine
  type: creature
  group: storm-relic
  rarity: rare
  cost: 4
  attack: 4
  health: 4
  abilities: [passive: [arc: 2], active: [snipe: 2]]
  flavour: "Lore of the storm-relic machine, number 12, at about full length."
  art: {figure: machine, sigil: petals, sky: rays, texture: rain, colours: ["#1c61e0", "#fff6a8"]}

- id: "126"
  name: Skyfallen Knight
  type: creature
  group: storm-relic
  rarity: rare
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: [insight: 1], active: [snipe: 2]]
  flavour: "Lore of the storm-relic knight, number 15, at about full length."
  art: {figure: knight, sigil: star, sky: rays, texture: grain, colours: ["#1e8be6", "#fff6a8"]}

- id: "134"
  name: Thunder Tower
  type: creature
  group: storm-relic
  rarity: epic
  cost: 3
  attack: 5
  health: 3
  abilities: [passive: [arc: 1], active: [guard: 2]]
  flavour: "Lore of the storm-relic tower, number 9, at about full length."
  art: {figure: tower, sigil: compass, sky: storm, texture: rain, colours: ["#1e91e7", "#fff6a8"]}

- id: "142"
  name: Fulgurite Blade
  type: creature
  group: storm-relic
  rarity: epic
  cost: 4
  attack: 5
  health: 3
  abilities: [passive: [arc: 2], active: [freeze]]
  flavour: "Lore of the storm-relic blade, number 13, at about full length."
  art: {figure: blade, sigil: thorns, sky: planet, texture: rain, colours: ["#1c5fe0", "#fff6a8"]}

- id: "150"
  name: Cloudburst Machine
  type: creature
  group: storm-relic
  rarity: epic
  cost: 6
  attack: 6
  health: 6
  abilities: [passive: [arc: 2], active: [draw: 1]]
  flavour: "Lore of the storm-relic machine, number 17, at about full length."
  art: {figure: machine, sigil: orbits, sky: vortex, texture: rain, colours: ["#1e82e5", "#fff6a8"]}

- id: "158"
  name: Lord of Storm-Relic
  type: creature
  group: storm-relic
  rarity: legendary
  cost: 7
  attack: 7
  health: 8
  abilities: [passive: [arc: 2], active: [snipe: 3]]
  flavour: "Lore of the storm-relic tower, number 19, at about full length."
  art: {figure: tower, sigil: orbits, sky: rays, texture: rain, colours: ["#1d7be4", "#fff6a8"]}
