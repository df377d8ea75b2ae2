# yaml-language-server: $schema=../baked/schema/cards.json

- id: "008"
  name: Rampart Knight
  type: creature
  group: iron-coven
  rarity: common
  cost: 1
  attack: 1
  health: 2
  abilities: [passive: [ward: 1], active: [guard: 2]]
  flavour: "Lore of the iron-coven knight, number 0, at about full length."
  art: {figure: knight, sigil: star, sky: eclipse, texture: grain, colours: ["#af9967", "#ffb870"]}

- id: "016"
  name: Rust Knight
  type: creature
  group: iron-coven
  rarity: common
  cost: 4
  attack: 4
  health: 5
  abilities: [passive: [bulwark: 1], active: [silence: 1]]
  flavour: "Lore of the iron-coven knight, number 10, at about full length."
  art: {figure: knight, sigil: petals, sky: storm, texture: ash, colours: ["#a08a5b", "#fff8e6"]}

- id: "024"
  name: Horseshoe Hood
  type: creature
  group: iron-coven
  rarity: rare
  cost: 6
  attack: 6
  health: 6
  abilities: [passive: [bulwark: 2], active: [snipe: 3]]
  flavour: "Lore of the iron-coven hood, number 16, at about full length."
  art: {figure: hood, sigil: compass, sky: stars, texture: embers, colours: ["#9e8859", "#ffe9b0"]}

- id: "032"
  name: Riveted Hood
  type: creature
  group: iron-coven
  rarity: common
  cost: 1
  attack: 1
  health: 1
  abilities: [passive: [ward: 1], active: [rally: 1]]
  flavour: "Lore of the iron-coven hood, number 1, at about full length."
  art: {figure: hood, sigil: thorns, sky: eclipse, texture: embers, colours: ["#ab9563", "#ffb870"]}

- id: "040"
  name: Chain Spider
  type: creature
  group: iron-coven
  rarity: common
  cost: 2
  attack: 1
  health: 3
  abilities: [passive: [ward: 1], active: [fortify: 1]]
  flavour: "Lore of the iron-coven spider, number 3, at about full length."
  art: {figure: spider, sigil: thorns, sky: stars, texture: grain, colours: ["#af9967", "#ffb870"]}

- id: "048"
  name: Nailed Hood
  type: creature
  group: iron-coven
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: [bulwark: 1], active: [snipe: 2]]
  flavour: "Lore of the iron-coven hood, number 6, at about full length."
  art: {figure: hood, sigil: runes, sky: nebula, texture: ash, colours: ["#957f51", "#fff8e6"]}

- id: "056"
  name: Cold-Forged Hood
  type: creature
  group: iron-coven
  rarity: common
  cost: 4
  attack: 3
  health: 5
  abilities: [passive: [bulwark: 1], active: [rally: 1]]
  flavour: "Lore of the iron-coven hood, number 11, at about full length."
  art: {figure: hood, sigil: triangle, sky: rays, texture: grain, colours: ["#8c764a", "#ffe9b0"]}

- id: "064"
  name: Pig-Iron Fiend
  type: creature
  group: iron-coven
  rarity: common
  cost: 5
  attack: 3
  health: 7
  abilities: [passive: [ward: 1], active: [fortify: 1]]
  flavour: "Lore of the iron-coven fiend, number 14, at about full length."
  art: {figure: fiend, sigil: runes, sky: storm, texture: ash, colours: ["#a6905f", "#fff8e6"]}

- id: "072"
  name: Tempered Machine
  type: creature
  group: iron-coven
  rarity: common
  cost: 6
  attack: 7
  health: 6
  abilities: [passive: [bulwark: 2], active: [guard: 3]]
  flavour: "Lore of the iron-coven machine, number 17, at about full length."
  art: {figure: machine, sigil: thorns, sky: rays, texture: embers, colours: ["#a99362", "#ffe9b0"]}

- id: "080"
  name: Shackled Fiend
  type: creature
  group: iron-coven
  rarity: common
  cost: 2
  attack: 2
  health: 2
  abilities: [passive: [ward: 1], active: [silence: 1]]
  flavour: "Lore of the iron-coven fiend, number 4, at about full length."
  art: {figure: fiend, sigil: orbits, sky: nebula, texture: ash, colours: ["#8e784c", "#ffb870"]}

- id: "088"
  name: Foundry Machine
  type: creature
  group: iron-coven
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: [bulwark: 1], active: [silence: 1]]
  flavour: "Lore of the iron-coven machine, number 7, at about full length."
  art: {figure: machine, sigil: star, sky: nebula, texture: embers, colours: ["#8a7448", "#ffb870"]}

- id: "096"
  name: Quenched Machine
  type: creature
  group: iron-coven
  rarity: rare
  cost: 1
  attack: 1
  health: 2
  abilities: [passive: [ward: 1], active: [guard: 2]]
  flavour: "Lore of the iron-coven machine, number 2, at about full length."
  art: {figure: machine, sigil: compass, sky: storm, texture: grain, colours: ["#a08a5a", "#fff8e6"]}

- id: "104"
  name: Ingot Knight
  type: creature
  group: iron-coven
  rarity: rare
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: [ward: 1], active: [snipe: 1]]
  flavour: "Lore of the iron-coven knight, number 5, at about full length."
  art: {figure: knight, sigil: thorns, sky: rays, texture: embers, colours: ["#998355", "#ffe9b0"]}

- id: "112"
  name: Pewter Spider
  type: creature
  group: iron-coven
  rarity: rare
  cost: 3
  attack: 2
  health: 5
  abilities: [passive: [bulwark: 1], active: [rally: 1]]
  flavour: "Lore of the iron-coven spider, number 8, at about full length."
  art: {figure: spider, sigil: triangle, sky: rays, texture: grain, colours: ["#998355", "#ffe9b0"]}

- id: "120"
  name: Bastion Machine
  type: creature
  group: iron-coven
  rarity: rare
  cost: 4
  attack: 3
  health: 6
  abilities: [passive: [bulwark: 1], active: [fortify: 1]]
  flavour: "Lore of the iron-coven machine, number 12, at about full length."
  art: {figure: machine, sigil: runes, sky: eclipse, texture: ash, colours: ["#988254", "#ffb870"]}

- id: "128"
  name: Siege Knight
  type: creature
  group: iron-coven
  rarity: rare
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: [ward: 1], active: [guard: 3]]
  flavour: "Lore of the iron-coven knight, number 15, at about full length."
  art: {figure: knight, sigil: runes, sky: nebula, texture: grain, colours: ["#8f794c", "#fff8e6"]}

- id: "136"
  name: Bolted Fiend
  type: creature
  group: iron-coven
  rarity: epic
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [ward: 1], active: [fortify: 1]]
  flavour: "Lore of the iron-coven fiend, number 9, at about full length."
  art: {figure: fiend, sigil: triangle, sky: eclipse, texture: embers, colours: ["#a99362", "#ffe9b0"]}

- id: "144"
  name: Gate Spider
  type: creature
  group: iron-coven
  rarity: epic
  cost: 4
  attack: 4
  health: 5
  abilities: [passive: [bulwark: 1], active: [silence: 1]]
  flavour: "Lore of the iron-coven spider, number 13, at about full length."
  art: {figure: spider, sigil: compass, sky: storm, texture: ash, colours: ["#a18b5c", "#fff8e6"]}

- id: "152"
  name: Anvil Spider
  type: creature
  group: iron-coven
  rarity: epic
  cost: 6
  attack: 4
  health: 9
  abilities: [passive: [bulwark: 2], active: [snipe: 3]]
  flavour: "Lore of the iron-coven spider, number 18, at about full length."
  art: {figure: spider, sigil: star, sky: eclipse, texture: grain, colours: ["#8b7549", "#ffe9b0"]}

- id: "160"
  name: Lord of Iron-Coven
  type: creature
  group: iron-coven
  rarity: legendary
  cost: 8
  attack: 7
  health: 10
  abilities: [passive: [ward: 1], active: [fortify: 2]]
  flavour: "Lore of the iron-coven fiend, number 19, at about full length."
  art: {figure: fiend, sigil: petals, sky: rays, texture: embers, colours: ["#998355", "#ffb870"]}
