# yaml-language-server: $schema=../baked/schema/cards.json

- id: "002"
  name: Forsworn King
  type: creature
  group: blood-oath
  rarity: common
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: [frenzy: 1], active: [heal: 2]]
  flavour: "Lore of the blood-oath king, number 2, at about full length."
  art: {figure: king, sigil: runes, sky: rays, texture: mist, colours: ["#c41425", "#ff9a8a"]}

- id: "010"
  name: Scarred Gaunt
  type: creature
  group: blood-oath
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: [lifedrain: 1], active: [draw: 1]]
  flavour: "Lore of the blood-oath gaunt, number 6, at about full length."
  art: {figure: gaunt, sigil: star, sky: eclipse, texture: rain, colours: ["#cf1b47", "#ffe28a"]}

- id: "018"
  name: Sanguine Chalice
  type: creature
  group: blood-oath
  rarity: rare
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: [lifedrain: 1], active: [burn: 2]]
  flavour: "Lore of the blood-oath chalice, number 14, at about full length."
  art: {figure: chalice, sigil: triangle, sky: nebula, texture: grain, colours: ["#d11d4e", "#ff9a8a"]}

- id: "026"
  name: Crimson Fiend
  type: creature
  group: blood-oath
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: [frenzy: 1], active: [rally: 1]]
  flavour: "Lore of the blood-oath fiend, number 0, at about full length."
  art: {figure: fiend, sigil: compass, sky: vortex, texture: mist, colours: ["#c41427", "#ffe28a"]}

- id: "034"
  name: Gorged Hood
  type: creature
  group: blood-oath
  rarity: common
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: [lifedrain: 1], active: [bleed: 1]]
  flavour: "Lore of the blood-oath hood, number 3, at about full length."
  art: {figure: hood, sigil: petals, sky: vortex, texture: rain, colours: ["#cf1b47", "#ffe28a"]}

- id: "042"
  name: Altar King
  type: creature
  group: blood-oath
  rarity: common
  cost: 3
  attack: 4
  health: 4
  abilities: [passive: [frenzy: 1], active: [heal: 3]]
  flavour: "Lore of the blood-oath king, number 7, at about full length."
  art: {figure: king, sigil: orbits, sky: nebula, texture: grain, colours: ["#d31e53", "#ffe28a"]}

- id: "050"
  name: Debtor's Gaunt
  type: creature
  group: blood-oath
  rarity: common
  cost: 4
  attack: 4
  health: 5
  abilities: [passive: [lifedrain: 1], active: [rally: 1]]
  flavour: "Lore of the blood-oath gaunt, number 11, at about full length."
  art: {figure: gaunt, sigil: petals, sky: vortex, texture: rain, colours: ["#ca1838", "#ff9a8a"]}

- id: "058"
  name: Thirsting Fiend
  type: creature
  group: blood-oath
  rarity: common
  cost: 5
  attack: 5
  health: 5
  abilities: [passive: [frenzy: 2], active: [burn: 2]]
  flavour: "Lore of the blood-oath fiend, number 15, at about full length."
  art: {figure: fiend, sigil: orbits, sky: moon, texture: mist, colours: ["#d01c4b", "#ff9a8a"]}

- id: "066"
  name: Pledged King
  type: creature
  group: blood-oath
  rarity: common
  cost: 6
  attack: 6
  health: 7
  abilities: [passive: [frenzy: 2], active: [bleed: 3]]
  flavour: "Lore of the blood-oath king, number 17, at about full length."
  art: {figure: king, sigil: compass, sky: eclipse, texture: grain, colours: ["#c81631", "#ffd0b0"]}

- id: "074"
  name: Winedark Chalice
  type: creature
  group: blood-oath
  rarity: common
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: [lifedrain: 1], active: [draw: 1]]
  flavour: "Lore of the blood-oath chalice, number 4, at about full length."
  art: {figure: chalice, sigil: star, sky: rays, texture: mist, colours: ["#c51428", "#ffd0b0"]}

- id: "082"
  name: Garnet Hood
  type: creature
  group: blood-oath
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: [lifedrain: 1], active: [burn: 2]]
  flavour: "Lore of the blood-oath hood, number 8, at about full length."
  art: {figure: hood, sigil: compass, sky: nebula, texture: rain, colours: ["#c91836", "#ffd0b0"]}

- id: "090"
  name: Tithe Gaunt
  type: creature
  group: blood-oath
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: [frenzy: 1], active: [bleed: 1]]
  flavour: "Lore of the blood-oath gaunt, number 1, at about full length."
  art: {figure: gaunt, sigil: orbits, sky: rays, texture: grain, colours: ["#d11d4e", "#ffd0b0"]}

- id: "098"
  name: Lancet Fiend
  type: creature
  group: blood-oath
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: [lifedrain: 1], active: [heal: 2]]
  flavour: "Lore of the blood-oath fiend, number 5, at about full length."
  art: {figure: fiend, sigil: triangle, sky: eclipse, texture: mist, colours: ["#c91836", "#ffd0b0"]}

- id: "106"
  name: Vein Chalice
  type: creature
  group: blood-oath
  rarity: rare
  cost: 3
  attack: 3
  health: 5
  abilities: [passive: [frenzy: 1], active: [draw: 1]]
  flavour: "Lore of the blood-oath chalice, number 9, at about full length."
  art: {figure: chalice, sigil: petals, sky: eclipse, texture: rain, colours: ["#c91734", "#ffe28a"]}

- id: "114"
  name: Sworn King
  type: creature
  group: blood-oath
  rarity: rare
  cost: 4
  attack: 5
  health: 5
  abilities: [passive: [frenzy: 1], active: [rally: 1]]
  flavour: "Lore of the blood-oath king, number 12, at about full length."
  art: {figure: king, sigil: star, sky: moon, texture: grain, colours: ["#cf1b47", "#ffe28a"]}

- id: "122"
  name: Vowbound Gaunt
  type: creature
  group: blood-oath
  rarity: rare
  cost: 5
  attack: 4
  health: 8
  abilities: [passive: [lifedrain: 1], active: [draw: 1]]
  flavour: "Lore of the blood-oath gaunt, number 16, at about full length."
  art: {figure: gaunt, sigil: runes, sky: nebula, texture: grain, colours: ["#c5152a", "#ff9a8a"]}

- id: "130"
  name: Clotted Fiend
  type: creature
  group: blood-oath
  rarity: epic
  cost: 3
  attack: 3
  health: 5
  abilities: [passive: [frenzy: 1], active: [burn: 2]]
  flavour: "Lore of the blood-oath fiend, number 10, at about full length."
  art: {figure: fiend, sigil: petals, sky: nebula, texture: mist, colours: ["#cc193e", "#ff9a8a"]}

- id: "138"
  name: Scarlet Hood
  type: creature
  group: blood-oath
  rarity: epic
  cost: 4
  attack: 6
  health: 5
  abilities: [passive: [lifedrain: 1], active: [bleed: 2]]
  flavour: "Lore of the blood-oath hood, number 13, at about full length."
  art: {figure: hood, sigil: star, sky: rays, texture: rain, colours: ["#d21e51", "#ff9a8a"]}

- id: "146"
  name: Redhand Hood
  type: creature
  group: blood-oath
  rarity: epic
  cost: 6
  attack: 5
  health: 8
  abilities: [passive: [frenzy: 2], active: [rally: 1]]
  flavour: "Lore of the blood-oath hood, number 18, at about full length."
  art: {figure: hood, sigil: triangle, sky: eclipse, texture: grain, colours: ["#c6152b", "#ff9a8a"]}

- id: "154"
  name: Lord of Blood-Oath
  type: creature
  group: blood-oath
  rarity: legendary
  cost: 7
  attack: 8
  health: 8
  abilities: [passive: [frenzy: 2], active: [bleed: 3]]
  flavour: "Lore of the blood-oath chalice, number 19, at about full length."
  art: {figure: chalice, sigil: compass, sky: moon, texture: rain, colours: ["#cd1a41", "#ffd0b0"]}
