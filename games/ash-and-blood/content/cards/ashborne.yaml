# yaml-language-server: $schema=../baked/schema/cards.json

- id: "001"
  name: Hearth Fiend
  type: creature
  group: ashborne
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: [scorch: 1], active: [burn: 1]]
  flavour: "Lore of the ashborne fiend, number 0, at about full length."
  art: {figure: fiend, sigil: orbits, sky: rays, texture: embers, colours: ["#e1581b", "#ffd45e"]}

- id: "009"
  name: Blistered Hood
  type: creature
  group: ashborne
  rarity: common
  cost: 3
  attack: 5
  health: 2
  abilities: [passive: [cinder: 2], active: [burn: 2]]
  flavour: "Lore of the ashborne hood, number 6, at about full length."
  art: {figure: hood, sigil: compass, sky: eclipse, texture: ash, colours: ["#e6671d", "#ffd45e"]}

- id: "017"
  name: Charred Hood
  type: creature
  group: ashborne
  rarity: rare
  cost: 4
  attack: 5
  health: 5
  abilities: [passive: [cinder: 2], active: [summon: familiar]]
  flavour: "Lore of the ashborne hood, number 11, at about full length."
  art: {figure: hood, sigil: thorns, sky: vortex, texture: embers, colours: ["#e1571a", "#ffb347"]}

- id: "025"
  name: Smouldering Hood
  type: creature
  group: ashborne
  rarity: common
  cost: 1
  attack: 3
  health: 1
  abilities: [passive: [scorch: 1], active: [snipe: 1]]
  flavour: "Lore of the ashborne hood, number 1, at about full length."
  art: {figure: hood, sigil: runes, sky: nebula, texture: ash, colours: ["#e97320", "#fff0b8"]}

- id: "033"
  name: Slag Wisp
  type: creature
  group: ashborne
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: [charge], active: [bleed: 1]]
  flavour: "Lore of the ashborne wisp, number 3, at about full length."
  art: {figure: wisp, sigil: thorns, sky: vortex, texture: embers, colours: ["#e0531a", "#fff0b8"]}

- id: "041"
  name: Pitch Serpent
  type: creature
  group: ashborne
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: [cinder: 2], active: [snipe: 2]]
  flavour: "Lore of the ashborne serpent, number 7, at about full length."
  art: {figure: serpent, sigil: thorns, sky: rays, texture: embers, colours: ["#ef8923", "#fff0b8"]}

- id: "049"
  name: Furnace Serpent
  type: creature
  group: ashborne
  rarity: common
  cost: 4
  attack: 5
  health: 3
  abilities: [passive: [scorch: 2], active: [burn: 2]]
  flavour: "Lore of the ashborne serpent, number 12, at about full length."
  art: {figure: serpent, sigil: petals, sky: storm, texture: embers, colours: ["#e5641d", "#ffd45e"]}

- id: "057"
  name: Brimstone Fiend
  type: creature
  group: ashborne
  rarity: common
  cost: 5
  attack: 6
  health: 4
  abilities: [passive: [charge], active: [bleed: 2]]
  flavour: "Lore of the ashborne fiend, number 15, at about full length."
  art: {figure: fiend, sigil: petals, sky: nebula, texture: ash, colours: ["#eb7921", "#ffb347"]}

- id: "065"
  name: Wickfed Serpent
  type: creature
  group: ashborne
  rarity: common
  cost: 6
  attack: 6
  health: 6
  abilities: [passive: [cinder: 3], active: [summon: familiar]]
  flavour: "Lore of the ashborne serpent, number 17, at about full length."
  art: {figure: serpent, sigil: orbits, sky: vortex, texture: embers, colours: ["#ea7620", "#ffb347"]}

- id: "073"
  name: Coalmouth Gaunt
  type: creature
  group: ashborne
  rarity: common
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: [scorch: 1], active: [burn: 1]]
  flavour: "Lore of the ashborne gaunt, number 4, at about full length."
  art: {figure: gaunt, sigil: thorns, sky: vortex, texture: ash, colours: ["#e35d1c", "#ffd45e"]}

- id: "081"
  name: Flint Wisp
  type: creature
  group: ashborne
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: [scorch: 2], active: [burn: 2]]
  flavour: "Lore of the ashborne wisp, number 8, at about full length."
  art: {figure: wisp, sigil: triangle, sky: rays, texture: embers, colours: ["#e76b1e", "#ffd45e"]}

- id: "089"
  name: Pyre Serpent
  type: creature
  group: ashborne
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: [scorch: 1], active: [burn: 1]]
  flavour: "Lore of the ashborne serpent, number 2, at about full length."
  art: {figure: serpent, sigil: runes, sky: eclipse, texture: embers, colours: ["#e1551a", "#ffb347"]}

- id: "097"
  name: Bellows Fiend
  type: creature
  group: ashborne
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: [cinder: 1], active: [snipe: 1]]
  flavour: "Lore of the ashborne fiend, number 5, at about full length."
  art: {figure: fiend, sigil: thorns, sky: eclipse, texture: ash, colours: ["#e4611c", "#fff0b8"]}

- id: "105"
  name: Kiln Gaunt
  type: creature
  group: ashborne
  rarity: rare
  cost: 3
  attack: 4
  health: 4
  abilities: [passive: [cinder: 2], active: [summon: familiar]]
  flavour: "Lore of the ashborne gaunt, number 9, at about full length."
  art: {figure: gaunt, sigil: petals, sky: rays, texture: embers, colours: ["#e8701f", "#ffb347"]}

- id: "113"
  name: Clinker Wisp
  type: creature
  group: ashborne
  rarity: rare
  cost: 4
  attack: 5
  health: 4
  abilities: [passive: [charge], active: [bleed: 2]]
  flavour: "Lore of the ashborne wisp, number 13, at about full length."
  art: {figure: wisp, sigil: orbits, sky: storm, texture: embers, colours: ["#e8701f", "#ffb347"]}

- id: "121"
  name: Smokeblind Hood
  type: creature
  group: ashborne
  rarity: rare
  cost: 5
  attack: 7
  health: 4
  abilities: [passive: [cinder: 2], active: [burn: 2]]
  flavour: "Lore of the ashborne hood, number 16, at about full length."
  art: {figure: hood, sigil: petals, sky: storm, texture: ash, colours: ["#ef8723", "#ffb347"]}

- id: "129"
  name: Tallow Fiend
  type: creature
  group: ashborne
  rarity: epic
  cost: 3
  attack: 5
  health: 3
  abilities: [passive: [scorch: 2], active: [snipe: 2]]
  flavour: "Lore of the ashborne fiend, number 10, at about full length."
  art: {figure: fiend, sigil: star, sky: storm, texture: embers, colours: ["#ec7f22", "#ffb347"]}

- id: "137"
  name: Tinder Gaunt
  type: creature
  group: ashborne
  rarity: epic
  cost: 4
  attack: 7
  health: 3
  abilities: [passive: [scorch: 2], active: [bleed: 2]]
  flavour: "Lore of the ashborne gaunt, number 14, at about full length."
  art: {figure: gaunt, sigil: orbits, sky: storm, texture: embers, colours: ["#ef8723", "#fff0b8"]}

- id: "145"
  name: Soot Wisp
  type: creature
  group: ashborne
  rarity: epic
  cost: 6
  attack: 9
  health: 5
  abilities: [passive: [cinder: 3], active: [summon: familiar]]
  flavour: "Lore of the ashborne wisp, number 18, at about full length."
  art: {figure: wisp, sigil: runes, sky: eclipse, texture: embers, colours: ["#ed7f22", "#fff0b8"]}

- id: "153"
  name: Lord of Ashborne
  type: creature
  group: ashborne
  rarity: legendary
  cost: 7
  attack: 7
  health: 9
  abilities: [passive: [scorch: 3], active: [burn: 3]]
  flavour: "Lore of the ashborne gaunt, number 19, at about full length."
  art: {figure: gaunt, sigil: compass, sky: nebula, texture: ash, colours: ["#e5661d", "#ffd45e"]}
