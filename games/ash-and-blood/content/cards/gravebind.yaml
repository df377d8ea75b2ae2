# yaml-language-server: $schema=../baked/schema/cards.json

- id: "004"
  name: Charnel Pharaoh
  type: creature
  group: gravebind
  rarity: common
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: [harvest: 1], active: [draw: 1]]
  flavour: "Lore of the gravebind pharaoh, number 2, at about full length."
  art: {figure: pharaoh, sigil: star, sky: eclipse, texture: mist, colours: ["#1c9988", "#8affd8"]}

- id: "012"
  name: Cairn Hood
  type: creature
  group: gravebind
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [revenant], active: [freeze]]
  flavour: "Lore of the gravebind hood, number 6, at about full length."
  art: {figure: hood, sigil: triangle, sky: moon, texture: mist, colours: ["#24a29a", "#c4fff0"]}

- id: "020"
  name: Unburied Hood
  type: creature
  group: gravebind
  rarity: rare
  cost: 6
  attack: 6
  health: 6
  abilities: [passive: [harvest: 2], active: [silence: 1]]
  flavour: "Lore of the gravebind hood, number 16, at about full length."
  art: {figure: hood, sigil: compass, sky: aurora, texture: ash, colours: ["#1e9b8d", "#8affd8"]}

- id: "028"
  name: Tomb Skull
  type: creature
  group: gravebind
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: [revenant], active: [snipe: 1]]
  flavour: "Lore of the gravebind skull, number 0, at about full length."
  art: {figure: skull, sigil: compass, sky: vortex, texture: mist, colours: ["#29a8a4", "#c4fff0"]}

- id: "036"
  name: Crypt Gaunt
  type: creature
  group: gravebind
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: [harvest: 1], active: [summon: familiar]]
  flavour: "Lore of the gravebind gaunt, number 3, at about full length."
  art: {figure: gaunt, sigil: triangle, sky: moon, texture: mist, colours: ["#26a59e", "#8affd8"]}

- id: "044"
  name: Lychgate Pharaoh
  type: creature
  group: gravebind
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [revenant], active: [summon: familiar]]
  flavour: "Lore of the gravebind pharaoh, number 7, at about full length."
  art: {figure: pharaoh, sigil: runes, sky: aurora, texture: ash, colours: ["#189582", "#eaffc9"]}

- id: "052"
  name: Shroud Hood
  type: creature
  group: gravebind
  rarity: common
  cost: 4
  attack: 5
  health: 4
  abilities: [passive: [harvest: 1], active: [snipe: 2]]
  flavour: "Lore of the gravebind hood, number 11, at about full length."
  art: {figure: hood, sigil: orbits, sky: vortex, texture: mist, colours: ["#189582", "#eaffc9"]}

- id: "060"
  name: Catacomb King
  type: creature
  group: gravebind
  rarity: common
  cost: 5
  attack: 7
  health: 4
  abilities: [passive: [revenant], active: [draw: 1]]
  flavour: "Lore of the gravebind king, number 14, at about full length."
  art: {figure: king, sigil: petals, sky: eclipse, texture: mist, colours: ["#15917a", "#eaffc9"]}

- id: "068"
  name: Sepulchre Pharaoh
  type: creature
  group: gravebind
  rarity: common
  cost: 6
  attack: 6
  health: 7
  abilities: [passive: [harvest: 2], active: [silence: 1]]
  flavour: "Lore of the gravebind pharaoh, number 17, at about full length."
  art: {figure: pharaoh, sigil: thorns, sky: stars, texture: ash, colours: ["#23a197", "#c4fff0"]}

- id: "076"
  name: Ossuary King
  type: creature
  group: gravebind
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: [revenant], active: [freeze]]
  flavour: "Lore of the gravebind king, number 4, at about full length."
  art: {figure: king, sigil: star, sky: moon, texture: mist, colours: ["#2aa9a6", "#c4fff0"]}

- id: "084"
  name: Knell Gaunt
  type: creature
  group: gravebind
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: [harvest: 1], active: [silence: 1]]
  flavour: "Lore of the gravebind gaunt, number 8, at about full length."
  art: {figure: gaunt, sigil: petals, sky: vortex, texture: mist, colours: ["#209e92", "#c4fff0"]}

- id: "092"
  name: Chalk Hood
  type: creature
  group: gravebind
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: [revenant], active: [freeze]]
  flavour: "Lore of the gravebind hood, number 1, at about full length."
  art: {figure: hood, sigil: thorns, sky: eclipse, texture: ash, colours: ["#28a7a3", "#c4fff0"]}

- id: "100"
  name: Pauper's Skull
  type: creature
  group: gravebind
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: [harvest: 1], active: [snipe: 1]]
  flavour: "Lore of the gravebind skull, number 5, at about full length."
  art: {figure: skull, sigil: runes, sky: stars, texture: mist, colours: ["#1e9b8c", "#8affd8"]}

- id: "108"
  name: Coffin King
  type: creature
  group: gravebind
  rarity: rare
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: [revenant], active: [summon: familiar]]
  flavour: "Lore of the gravebind king, number 9, at about full length."
  art: {figure: king, sigil: orbits, sky: vortex, texture: ash, colours: ["#229f95", "#8affd8"]}

- id: "116"
  name: Yew Pharaoh
  type: creature
  group: gravebind
  rarity: rare
  cost: 4
  attack: 4
  health: 6
  abilities: [passive: [revenant], active: [draw: 1]]
  flavour: "Lore of the gravebind pharaoh, number 12, at about full length."
  art: {figure: pharaoh, sigil: petals, sky: moon, texture: mist, colours: ["#25a49d", "#eaffc9"]}

- id: "124"
  name: Barrow Skull
  type: creature
  group: gravebind
  rarity: rare
  cost: 5
  attack: 7
  health: 5
  abilities: [passive: [harvest: 1], active: [freeze]]
  flavour: "Lore of the gravebind skull, number 15, at about full length."
  art: {figure: skull, sigil: orbits, sky: moon, texture: ash, colours: ["#219f93", "#eaffc9"]}

- id: "132"
  name: Exhumed Skull
  type: creature
  group: gravebind
  rarity: epic
  cost: 3
  attack: 3
  health: 5
  abilities: [passive: [harvest: 1], active: [snipe: 2]]
  flavour: "Lore of the gravebind skull, number 10, at about full length."
  art: {figure: skull, sigil: thorns, sky: eclipse, texture: mist, colours: ["#16937d", "#eaffc9"]}

- id: "140"
  name: Twice-Dead Gaunt
  type: creature
  group: gravebind
  rarity: epic
  cost: 4
  attack: 6
  health: 4
  abilities: [passive: [revenant], active: [summon: familiar]]
  flavour: "Lore of the gravebind gaunt, number 13, at about full length."
  art: {figure: gaunt, sigil: thorns, sky: aurora, texture: mist, colours: ["#15917a", "#eaffc9"]}

- id: "148"
  name: Dirge Gaunt
  type: creature
  group: gravebind
  rarity: epic
  cost: 6
  attack: 8
  health: 5
  abilities: [passive: [revenant], active: [draw: 1]]
  flavour: "Lore of the gravebind gaunt, number 18, at about full length."
  art: {figure: gaunt, sigil: runes, sky: stars, texture: mist, colours: ["#1c998a", "#c4fff0"]}

- id: "156"
  name: Lord of Gravebind
  type: creature
  group: gravebind
  rarity: legendary
  cost: 8
  attack: 9
  health: 9
  abilities: [passive: [revenant], active: [summon: familiar]]
  flavour: "Lore of the gravebind king, number 19, at about full length."
  art: {figure: king, sigil: thorns, sky: stars, texture: ash, colours: ["#1c9a8a", "#8affd8"]}
