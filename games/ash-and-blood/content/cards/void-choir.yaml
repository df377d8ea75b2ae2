# yaml-language-server: $schema=../baked/schema/cards.json

- id: "007"
  name: Unlit Hood
  type: creature
  group: void-choir
  rarity: common
  cost: 2
  attack: 1
  health: 3
  abilities: [passive: [insight: 1], active: [draw: 1]]
  flavour: "Lore of the void-choir hood, number 2, at about full length."
  art: {figure: hood, sigil: thorns, sky: eclipse, texture: mist, colours: ["#6a2fcf", "#9ff0ff"]}

- id: "015"
  name: Gulf Chaos
  type: creature
  group: void-choir
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [hexsong: 1], active: [bleed: 2]]
  flavour: "Lore of the void-choir chaos, number 6, at about full length."
  art: {figure: chaos, sigil: star, sky: vortex, texture: grain, colours: ["#6e2fcf", "#9ff0ff"]}

- id: "023"
  name: Hollow Orbs
  type: creature
  group: void-choir
  rarity: rare
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: [hexsong: 1], active: [silence: 1]]
  flavour: "Lore of the void-choir orbs, number 14, at about full length."
  art: {figure: orbs, sigil: compass, sky: stars, texture: spores, colours: ["#8d30cb", "#e2d0ff"]}

- id: "031"
  name: Compline Kraken
  type: creature
  group: void-choir
  rarity: common
  cost: 1
  attack: 1
  health: 2
  abilities: [passive: [hexsong: 1], active: [poison: 1]]
  flavour: "Lore of the void-choir kraken, number 0, at about full length."
  art: {figure: kraken, sigil: petals, sky: planet, texture: grain, colours: ["#8330cc", "#9ff0ff"]}

- id: "039"
  name: Starless Gaunt
  type: creature
  group: void-choir
  rarity: common
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: [insight: 1], active: [freeze]]
  flavour: "Lore of the void-choir gaunt, number 3, at about full length."
  art: {figure: gaunt, sigil: star, sky: planet, texture: spores, colours: ["#8730cc", "#e2d0ff"]}

- id: "047"
  name: Nadir Hood
  type: creature
  group: void-choir
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [hexsong: 1], active: [freeze]]
  flavour: "Lore of the void-choir hood, number 7, at about full length."
  art: {figure: hood, sigil: star, sky: planet, texture: mist, colours: ["#7a2fcd", "#e2d0ff"]}

- id: "055"
  name: Droning Chaos
  type: creature
  group: void-choir
  rarity: common
  cost: 4
  attack: 5
  health: 4
  abilities: [passive: [hexsong: 1], active: [bleed: 2]]
  flavour: "Lore of the void-choir chaos, number 11, at about full length."
  art: {figure: chaos, sigil: orbits, sky: planet, texture: spores, colours: ["#9331ca", "#e2d0ff"]}

- id: "063"
  name: Midnight Kraken
  type: creature
  group: void-choir
  rarity: common
  cost: 5
  attack: 3
  health: 7
  abilities: [passive: [hexsong: 1], active: [silence: 1]]
  flavour: "Lore of the void-choir kraken, number 15, at about full length."
  art: {figure: kraken, sigil: star, sky: vortex, texture: mist, colours: ["#752fce", "#ffc4f4"]}

- id: "071"
  name: Threnody Hood
  type: creature
  group: void-choir
  rarity: common
  cost: 6
  attack: 4
  health: 8
  abilities: [passive: [hexsong: 1], active: [draw: 1]]
  flavour: "Lore of the void-choir hood, number 17, at about full length."
  art: {figure: hood, sigil: orbits, sky: vortex, texture: grain, colours: ["#a731c8", "#ffc4f4"]}

- id: "079"
  name: Nameless Orbs
  type: creature
  group: void-choir
  rarity: common
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: [hexsong: 1], active: [poison: 1]]
  flavour: "Lore of the void-choir orbs, number 4, at about full length."
  art: {figure: orbs, sigil: star, sky: planet, texture: spores, colours: ["#9f31c9", "#9ff0ff"]}

- id: "087"
  name: Requiem Gaunt
  type: creature
  group: void-choir
  rarity: common
  cost: 3
  attack: 2
  health: 5
  abilities: [passive: [insight: 1], active: [freeze]]
  flavour: "Lore of the void-choir gaunt, number 8, at about full length."
  art: {figure: gaunt, sigil: petals, sky: nebula, texture: grain, colours: ["#9431ca", "#9ff0ff"]}

- id: "095"
  name: Eyeless Chaos
  type: creature
  group: void-choir
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: [hexsong: 1], active: [draw: 1]]
  flavour: "Lore of the void-choir chaos, number 1, at about full length."
  art: {figure: chaos, sigil: thorns, sky: eclipse, texture: mist, colours: ["#a431c8", "#ffc4f4"]}

- id: "103"
  name: Antiphon Kraken
  type: creature
  group: void-choir
  rarity: rare
  cost: 2
  attack: 2
  health: 4
  abilities: [passive: [insight: 1], active: [bleed: 1]]
  flavour: "Lore of the void-choir kraken, number 5, at about full length."
  art: {figure: kraken, sigil: orbits, sky: stars, texture: mist, colours: ["#a832c8", "#e2d0ff"]}

- id: "111"
  name: Echoing Orbs
  type: creature
  group: void-choir
  rarity: rare
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [hexsong: 1], active: [silence: 1]]
  flavour: "Lore of the void-choir orbs, number 9, at about full length."
  art: {figure: orbs, sigil: triangle, sky: eclipse, texture: grain, colours: ["#8730cc", "#ffc4f4"]}

- id: "119"
  name: Tongueless Hood
  type: creature
  group: void-choir
  rarity: rare
  cost: 4
  attack: 4
  health: 6
  abilities: [passive: [hexsong: 1], active: [poison: 1]]
  flavour: "Lore of the void-choir hood, number 12, at about full length."
  art: {figure: hood, sigil: runes, sky: nebula, texture: spores, colours: ["#8e30cb", "#ffc4f4"]}

- id: "127"
  name: Umbral Chaos
  type: creature
  group: void-choir
  rarity: rare
  cost: 5
  attack: 6
  health: 6
  abilities: [passive: [hexsong: 1], active: [poison: 1]]
  flavour: "Lore of the void-choir chaos, number 16, at about full length."
  art: {figure: chaos, sigil: compass, sky: stars, texture: spores, colours: ["#7d2fcd", "#e2d0ff"]}

- id: "135"
  name: Vesper Kraken
  type: creature
  group: void-choir
  rarity: epic
  cost: 3
  attack: 4
  health: 4
  abilities: [passive: [hexsong: 1], active: [silence: 1]]
  flavour: "Lore of the void-choir kraken, number 10, at about full length."
  art: {figure: kraken, sigil: thorns, sky: nebula, texture: grain, colours: ["#9331ca", "#ffc4f4"]}

- id: "143"
  name: Hushed Gaunt
  type: creature
  group: void-choir
  rarity: epic
  cost: 4
  attack: 3
  health: 7
  abilities: [passive: [insight: 1], active: [bleed: 2]]
  flavour: "Lore of the void-choir gaunt, number 13, at about full length."
  art: {figure: gaunt, sigil: triangle, sky: vortex, texture: mist, colours: ["#9e31c9", "#ffc4f4"]}

- id: "151"
  name: Abyssal Gaunt
  type: creature
  group: void-choir
  rarity: epic
  cost: 6
  attack: 4
  health: 9
  abilities: [passive: [hexsong: 1], active: [draw: 1]]
  flavour: "Lore of the void-choir gaunt, number 18, at about full length."
  art: {figure: gaunt, sigil: runes, sky: eclipse, texture: mist, colours: ["#6e2fcf", "#9ff0ff"]}

- id: "159"
  name: Lord of Void-Choir
  type: creature
  group: void-choir
  rarity: legendary
  cost: 8
  attack: 10
  health: 9
  abilities: [passive: [hexsong: 1], active: [silence: 1]]
  flavour: "Lore of the void-choir orbs, number 19, at about full length."
  art: {figure: orbs, sigil: orbits, sky: vortex, texture: spores, colours: ["#6e2fcf", "#ffc4f4"]}
