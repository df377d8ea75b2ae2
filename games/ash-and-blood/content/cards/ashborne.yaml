# yaml-language-server: $schema=../baked/schema/cards.json

- id: "001"
  name: Hearth Firebrand
  type: creature
  group: ashborne
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: {scorch: 1}, active: {burn: 1}]
  flavour: "It got into the thatch at Harl on market day. There is no Harl."
  art: {figure: fiend, sigil: orbits, sky: rays, texture: embers, colours: ["#ff5012", "#ffd45e"]}

- id: "009"
  name: Blistered Stoker
  type: creature
  group: ashborne
  rarity: common
  cost: 3
  attack: 4
  health: 2
  abilities: [passive: {cinder: 2}, active: {burn: 1}]
  flavour: "Paid by the shovelful, and never asks what is on the shovel."
  art: {figure: knight, sigil: compass, sky: eclipse, texture: ash, colours: ["#ff5d12", "#ffd45e"]}

- id: "017"
  name: Charred Drake
  type: creature
  group: ashborne
  rarity: rare
  cost: 4
  attack: 5
  health: 4
  abilities: [passive: {cinder: 2}, active: {summon: familiar}]
  flavour: "Glassblowers follow it over the dunes with baskets."
  art: {figure: serpent, sigil: runes, sky: eclipse, texture: embers, colours: ["#ff4f12", "#fff0b8"]}

- id: "025"
  name: Smouldering Rat
  type: creature
  group: ashborne
  rarity: common
  cost: 1
  attack: 3
  health: 1
  abilities: [passive: {scorch: 1}, active: {snipe: 1}]
  flavour: "Granaries burn from the bottom. Now you know why."
  art: {figure: vermin, sigil: triangle, sky: rays, texture: ash, colours: ["#ff6d13", "#ffd45e"]}

- id: "033"
  name: Slag Imp
  type: creature
  group: ashborne
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: charge, active: {bleed: 1}]
  flavour: "Sweeps charge double for any flue that giggles."
  art: {figure: gaunt, sigil: star, sky: moon, texture: embers, colours: ["#ff6813", "#fff0b8"]}

- id: "041"
  name: Pitch Hound
  type: creature
  group: ashborne
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: {cinder: 2}, active: {snipe: 1}]
  flavour: "You can track it across a frozen lake by the holes."
  art: {figure: wolf, sigil: star, sky: rays, texture: embers, colours: ["#ff6913", "#fff0b8"]}

- id: "049"
  name: Furnace Pyromancer
  type: creature
  group: ashborne
  rarity: common
  cost: 4
  attack: 5
  health: 3
  abilities: [passive: {scorch: 2}, active: {burn: 2}]
  flavour: "Sentenced to the stake three times. Asks for seasoned oak."
  art: {figure: hood, sigil: petals, sky: rays, texture: embers, colours: ["#ff7a13", "#ffb347"]}

- id: "057"
  name: Brimstone Ravager
  type: creature
  group: ashborne
  rarity: common
  cost: 5
  attack: 6
  health: 4
  abilities: [passive: charge, active: {bleed: 2}]
  flavour: "Counts a town as taken once the well is dry and ticking."
  art: {figure: fiend, sigil: petals, sky: vortex, texture: ash, colours: ["#ff6f13", "#ffb347"]}

- id: "065"
  name: Wickfed Wyrm
  type: creature
  group: ashborne
  rarity: common
  cost: 6
  attack: 6
  health: 6
  abilities: [passive: {cinder: 3}, active: {summon: familiar}]
  flavour: "Miners took it for a seam of coal and worked it eleven days."
  art: {figure: serpent, sigil: thorns, sky: rays, texture: embers, colours: ["#ff6e13", "#ffb347"]}

- id: "073"
  name: Coalmouth Flicker
  type: creature
  group: ashborne
  rarity: common
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: {scorch: 1}, active: {burn: 1}]
  flavour: "Blow it out and it waits, politely, until you are asleep."
  art: {figure: wisp, sigil: thorns, sky: moon, texture: ash, colours: ["#ff5f12", "#ffb347"]}

- id: "081"
  name: Flint Mage
  type: creature
  group: ashborne
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: {scorch: 2}, active: {burn: 1}]
  flavour: "Her eyebrows went in the first lesson, her tutor in the ninth."
  art: {figure: hood, sigil: runes, sky: vortex, texture: embers, colours: ["#ff5f12", "#ffd45e"]}

- id: "089"
  name: Pyre Acolyte
  type: creature
  group: ashborne
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: {scorch: 1}, active: {burn: 1}]
  flavour: "For a year he carries the coals. After that he is given tongs."
  art: {figure: hood, sigil: thorns, sky: moon, texture: embers, colours: ["#ff6d13", "#fff0b8"]}

- id: "097"
  name: Bellows Adder
  type: creature
  group: ashborne
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: {cinder: 1}, active: {snipe: 1}]
  flavour: "Found under the bread oven, and left there. The loaves are good."
  art: {figure: serpent, sigil: triangle, sky: vortex, texture: ash, colours: ["#ff5812", "#ffd45e"]}

- id: "105"
  name: Kiln Hornet
  type: creature
  group: ashborne
  rarity: rare
  cost: 3
  attack: 4
  health: 4
  abilities: [passive: {cinder: 2}, active: {summon: familiar}]
  flavour: "Nests in bell towers until the bronze begins to drip."
  art: {figure: insect, sigil: runes, sky: eclipse, texture: embers, colours: ["#ff5212", "#ffb347"]}

- id: "113"
  name: Clinker Mastiff
  type: creature
  group: ashborne
  rarity: rare
  cost: 4
  attack: 5
  health: 4
  abilities: [passive: charge, active: {bleed: 2}]
  flavour: "Buries its bones and digs up lime."
  art: {figure: wolf, sigil: petals, sky: eclipse, texture: embers, colours: ["#ff5712", "#ffb347"]}

- id: "121"
  name: Smokeblind Margrave
  type: creature
  group: ashborne
  rarity: rare
  cost: 5
  attack: 7
  health: 3
  abilities: [passive: {cinder: 2}, active: {burn: 2}]
  flavour: "His tax is one roof in ten, collected by night."
  art: {figure: king, sigil: star, sky: moon, texture: ash, colours: ["#ff5e12", "#ffd45e"]}

- id: "129"
  name: Tallow Brute
  type: creature
  group: ashborne
  rarity: epic
  cost: 3
  attack: 5
  health: 3
  abilities: [passive: {scorch: 2}, active: {snipe: 1}]
  flavour: "They quenched him in the millpond and ate boiled pike for a week."
  art: {figure: fiend, sigil: thorns, sky: eclipse, texture: embers, colours: ["#ff5d12", "#fff0b8"]}

- id: "137"
  name: Tinder Gargoyle
  type: creature
  group: ashborne
  rarity: epic
  cost: 4
  attack: 7
  health: 3
  abilities: [passive: {scorch: 2}, active: {bleed: 2}]
  flavour: "When the abbey roof melted, one waterspout drank it."
  art: {figure: gaunt, sigil: orbits, sky: vortex, texture: embers, colours: ["#ff7a13", "#ffd45e"]}

- id: "145"
  name: Soot Tyrant
  type: creature
  group: ashborne
  rarity: epic
  cost: 6
  attack: 9
  health: 5
  abilities: [passive: {cinder: 3}, active: {summon: familiar}]
  flavour: "Snow has not reached the ground in his province since the coup."
  art: {figure: fiend, sigil: star, sky: moon, texture: embers, colours: ["#ff7a13", "#ffb347"]}

- id: "153"
  name: Orrax, the Last Ember
  type: creature
  group: ashborne
  rarity: legendary
  cost: 7
  attack: 7
  health: 9
  abilities: [passive: {scorch: 3}, active: {burn: 2}]
  flavour: "Every hearth in the north was lit from him. He wants it all back."
  art: {figure: king, sigil: triangle, sky: rays, texture: ash, colours: ["#ff6813", "#fff0b8"]}
