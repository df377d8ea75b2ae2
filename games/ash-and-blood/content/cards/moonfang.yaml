# yaml-language-server: $schema=../baked/schema/cards.json

- id: "003"
  name: Waxing Wolf
  type: creature
  group: moonfang
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: [howl: 1], active: [freeze]]
  flavour: "Lore of the moonfang wolf, number 0, at about full length."
  art: {figure: wolf, sigil: star, sky: stars, texture: mist, colours: ["#7f8fb8", "#d8ecff"]}

- id: "011"
  name: Waning Hood
  type: creature
  group: moonfang
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: [charge], active: [bleed: 1]]
  flavour: "Lore of the moonfang hood, number 3, at about full length."
  art: {figure: hood, sigil: compass, sky: aurora, texture: grain, colours: ["#8594bb", "#d8ecff"]}

- id: "019"
  name: Fell Fiend
  type: creature
  group: moonfang
  rarity: rare
  cost: 4
  attack: 6
  health: 3
  abilities: [passive: [howl: 1], active: [rally: 1]]
  flavour: "Lore of the moonfang fiend, number 11, at about full length."
  art: {figure: fiend, sigil: compass, sky: eclipse, texture: mist, colours: ["#8695bb", "#d8ecff"]}

- id: "027"
  name: Whitepelt Fiend
  type: creature
  group: moonfang
  rarity: common
  cost: 1
  attack: 1
  health: 2
  abilities: [passive: [charge], active: [snipe: 1]]
  flavour: "Lore of the moonfang fiend, number 1, at about full length."
  art: {figure: fiend, sigil: petals, sky: aurora, texture: grain, colours: ["#95a2c2", "#ffffff"]}

- id: "035"
  name: Birch Wolf
  type: creature
  group: moonfang
  rarity: common
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: [howl: 1], active: [heal: 2]]
  flavour: "Lore of the moonfang wolf, number 4, at about full length."
  art: {figure: wolf, sigil: petals, sky: eclipse, texture: grain, colours: ["#909ec0", "#ffffff"]}

- id: "043"
  name: Hoarfrost Vermin
  type: creature
  group: moonfang
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: [charge], active: [bleed: 2]]
  flavour: "Lore of the moonfang vermin, number 7, at about full length."
  art: {figure: vermin, sigil: petals, sky: moon, texture: mist, colours: ["#8b9abe", "#d8ecff"]}

- id: "051"
  name: Moor Vermin
  type: creature
  group: moonfang
  rarity: common
  cost: 4
  attack: 4
  health: 5
  abilities: [passive: [charge], active: [heal: 3]]
  flavour: "Lore of the moonfang vermin, number 12, at about full length."
  art: {figure: vermin, sigil: star, sky: aurora, texture: mist, colours: ["#a3aec9", "#ffffff"]}

- id: "059"
  name: Pale Wolf
  type: creature
  group: moonfang
  rarity: common
  cost: 5
  attack: 5
  health: 5
  abilities: [passive: [howl: 1], active: [rally: 1]]
  flavour: "Lore of the moonfang wolf, number 15, at about full length."
  art: {figure: wolf, sigil: orbits, sky: moon, texture: grain, colours: ["#a3aec9", "#fff3c4"]}

- id: "067"
  name: Tarn Vermin
  type: creature
  group: moonfang
  rarity: common
  cost: 6
  attack: 6
  health: 5
  abilities: [passive: [charge], active: [snipe: 3]]
  flavour: "Lore of the moonfang vermin, number 17, at about full length."
  art: {figure: vermin, sigil: triangle, sky: moon, texture: mist, colours: ["#9ba8c5", "#fff3c4"]}

- id: "075"
  name: Silver Wolf
  type: creature
  group: moonfang
  rarity: common
  cost: 2
  attack: 2
  health: 2
  abilities: [passive: [howl: 1], active: [freeze]]
  flavour: "Lore of the moonfang wolf, number 5, at about full length."
  art: {figure: wolf, sigil: runes, sky: moon, texture: grain, colours: ["#97a4c3", "#fff3c4"]}

- id: "083"
  name: Rime Hood
  type: creature
  group: moonfang
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: [howl: 1], active: [snipe: 2]]
  flavour: "Lore of the moonfang hood, number 8, at about full length."
  art: {figure: hood, sigil: triangle, sky: moon, texture: grain, colours: ["#8e9cbf", "#ffffff"]}

- id: "091"
  name: Highland Vermin
  type: creature
  group: moonfang
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: [charge], active: [freeze]]
  flavour: "Lore of the moonfang vermin, number 2, at about full length."
  art: {figure: vermin, sigil: compass, sky: stars, texture: mist, colours: ["#8493ba", "#d8ecff"]}

- id: "099"
  name: Midwinter Fiend
  type: creature
  group: moonfang
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: [howl: 1], active: [bleed: 1]]
  flavour: "Lore of the moonfang fiend, number 6, at about full length."
  art: {figure: fiend, sigil: triangle, sky: stars, texture: mist, colours: ["#919fc0", "#fff3c4"]}

- id: "107"
  name: Crescent Wolf
  type: creature
  group: moonfang
  rarity: rare
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [charge], active: [heal: 3]]
  flavour: "Lore of the moonfang wolf, number 9, at about full length."
  art: {figure: wolf, sigil: triangle, sky: aurora, texture: grain, colours: ["#99a6c4", "#ffffff"]}

- id: "115"
  name: Dusk Hood
  type: creature
  group: moonfang
  rarity: rare
  cost: 4
  attack: 6
  health: 3
  abilities: [passive: [charge], active: [rally: 1]]
  flavour: "Lore of the moonfang hood, number 13, at about full length."
  art: {figure: hood, sigil: orbits, sky: eclipse, texture: grain, colours: ["#9eaac6", "#fff3c4"]}

- id: "123"
  name: Gibbous Fiend
  type: creature
  group: moonfang
  rarity: rare
  cost: 5
  attack: 5
  health: 7
  abilities: [passive: [howl: 1], active: [heal: 3]]
  flavour: "Lore of the moonfang fiend, number 16, at about full length."
  art: {figure: fiend, sigil: star, sky: moon, texture: mist, colours: ["#a6b1ca", "#fff3c4"]}

- id: "131"
  name: Snowblind Wolf
  type: creature
  group: moonfang
  rarity: epic
  cost: 3
  attack: 5
  health: 3
  abilities: [passive: [howl: 1], active: [bleed: 2]]
  flavour: "Lore of the moonfang wolf, number 10, at about full length."
  art: {figure: wolf, sigil: thorns, sky: moon, texture: mist, colours: ["#7f8fb8", "#d8ecff"]}

- id: "139"
  name: Longnight Wolf
  type: creature
  group: moonfang
  rarity: epic
  cost: 4
  attack: 5
  health: 4
  abilities: [passive: [charge], active: [freeze]]
  flavour: "Lore of the moonfang wolf, number 14, at about full length."
  art: {figure: wolf, sigil: compass, sky: moon, texture: grain, colours: ["#8f9dc0", "#ffffff"]}

- id: "147"
  name: Starved Hood
  type: creature
  group: moonfang
  rarity: epic
  cost: 6
  attack: 7
  health: 6
  abilities: [passive: [charge], active: [snipe: 3]]
  flavour: "Lore of the moonfang hood, number 18, at about full length."
  art: {figure: hood, sigil: runes, sky: moon, texture: mist, colours: ["#a1adc8", "#fff3c4"]}

- id: "155"
  name: Lord of Moonfang
  type: creature
  group: moonfang
  rarity: legendary
  cost: 7
  attack: 10
  health: 6
  abilities: [passive: [howl: 1], active: [rally: 1]]
  flavour: "Lore of the moonfang wolf, number 19, at about full length."
  art: {figure: wolf, sigil: star, sky: eclipse, texture: grain, colours: ["#a3aec9", "#d8ecff"]}
