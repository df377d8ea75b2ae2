# yaml-language-server: $schema=../baked/schema/cards.json

- id: "003"
  name: Waxing Whelp
  type: creature
  group: moonfang
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: {howl: 1}, active: freeze]
  flavour: "Milk teeth, says the shepherd, counting his fingers again."
  art: {figure: wolf, sigil: star, sky: stars, texture: mist, colours: ["#7f8fb8", "#d8ecff"]}

- id: "011"
  name: Waning Runner
  type: creature
  group: moonfang
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: charge, active: {rally: 1}]
  flavour: "Left Skarn at moonrise with the mail coach. Arrived alone."
  art: {figure: wolf, sigil: petals, sky: eclipse, texture: grain, colours: ["#909ec0", "#ffffff"]}

- id: "019"
  name: Fell Skinchanger
  type: creature
  group: moonfang
  rarity: rare
  cost: 4
  attack: 6
  health: 3
  abilities: [passive: {howl: 1}, active: {rally: 1}]
  flavour: "Folds his clothes neatly on the stile beforehand."
  art: {figure: fiend, sigil: triangle, sky: moon, texture: mist, colours: ["#8796bc", "#ffffff"]}

- id: "027"
  name: Whitepelt Stoat
  type: creature
  group: moonfang
  rarity: common
  cost: 1
  attack: 1
  health: 2
  abilities: [passive: charge, active: {snipe: 1}]
  flavour: "Turns white in winter, except for the chin."
  art: {figure: vermin, sigil: petals, sky: eclipse, texture: grain, colours: ["#95a2c2", "#fff3c4"]}

- id: "035"
  name: Birch Caller
  type: creature
  group: moonfang
  rarity: common
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: {howl: 1}, active: {heal: 2}]
  flavour: "She whistles twice, then climbs a tree."
  art: {figure: hood, sigil: star, sky: aurora, texture: grain, colours: ["#8594bb", "#fff3c4"]}

- id: "043"
  name: Hoarfrost Tracker
  type: creature
  group: moonfang
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: charge, active: {bleed: 2}]
  flavour: "Cross the river if it helps. It enjoys a swim."
  art: {figure: wolf, sigil: orbits, sky: moon, texture: mist, colours: ["#a1adc8", "#fff3c4"]}

- id: "051"
  name: Moor Lindworm
  type: creature
  group: moonfang
  rarity: common
  cost: 4
  attack: 4
  health: 5
  abilities: [passive: charge, active: {heal: 3}]
  flavour: "Surfaces when the moon is on the lake, and bites at that first."
  art: {figure: serpent, sigil: orbits, sky: moon, texture: mist, colours: ["#9ca8c6", "#d8ecff"]}

- id: "059"
  name: Pale Huntress
  type: creature
  group: moonfang
  rarity: common
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: {howl: 1}, active: {rally: 1}]
  flavour: "Gives a fair start: as long as it takes to string the bow."
  art: {figure: hood, sigil: orbits, sky: moon, texture: grain, colours: ["#97a4c3", "#d8ecff"]}

- id: "067"
  name: Tarn Direwolf
  type: creature
  group: moonfang
  rarity: common
  cost: 6
  attack: 7
  health: 5
  abilities: [passive: charge, active: {snipe: 2}]
  flavour: "Bounty: forty crowns. Unclaimed since crowns were minted."
  art: {figure: wolf, sigil: runes, sky: moon, texture: mist, colours: ["#99a5c4", "#fff3c4"]}

- id: "075"
  name: Silver Scavenger
  type: creature
  group: moonfang
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: {howl: 1}, active: freeze]
  flavour: "Eats last, and so has learned to like buckles."
  art: {figure: vermin, sigil: triangle, sky: aurora, texture: grain, colours: ["#8a99bd", "#ffffff"]}

- id: "083"
  name: Rime Screecher
  type: creature
  group: moonfang
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: {howl: 1}, active: {snipe: 1}]
  flavour: "Owls go quiet, then crickets, then the sentry."
  art: {figure: gaunt, sigil: triangle, sky: stars, texture: grain, colours: ["#96a3c3", "#d8ecff"]}

- id: "091"
  name: Highland Glimmer
  type: creature
  group: moonfang
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: charge, active: freeze]
  flavour: "Travellers mistake it for an inn. The pack waits by the door."
  art: {figure: wisp, sigil: petals, sky: moon, texture: mist, colours: ["#8594bb", "#d8ecff"]}

- id: "099"
  name: Midwinter Changeling
  type: creature
  group: moonfang
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: {howl: 1}, active: {bleed: 1}]
  flavour: "Twenty-seven nights a month he is a decent cooper."
  art: {figure: fiend, sigil: compass, sky: eclipse, texture: mist, colours: ["#8b99bd", "#d8ecff"]}

- id: "107"
  name: Crescent Shaman
  type: creature
  group: moonfang
  rarity: rare
  cost: 3
  attack: 4
  health: 4
  abilities: [passive: charge, active: {heal: 3}]
  flavour: "Reads tomorrow's weather in yesterday's huntsman."
  art: {figure: hood, sigil: thorns, sky: stars, texture: grain, colours: ["#a3aec9", "#ffffff"]}

- id: "115"
  name: Dusk Nightwing
  type: creature
  group: moonfang
  rarity: rare
  cost: 4
  attack: 6
  health: 3
  abilities: [passive: charge, active: {rally: 1}]
  flavour: "Lambs are found on the church roof, some years a ram."
  art: {figure: gaunt, sigil: thorns, sky: aurora, texture: grain, colours: ["#8f9dc0", "#fff3c4"]}

- id: "123"
  name: Gibbous Stag
  type: creature
  group: moonfang
  rarity: rare
  cost: 5
  attack: 5
  health: 7
  abilities: [passive: {howl: 1}, active: {heal: 3}]
  flavour: "The duke wanted its head for his hall. It has his."
  art: {figure: fiend, sigil: petals, sky: stars, texture: mist, colours: ["#a1acc8", "#fff3c4"]}

- id: "131"
  name: Snowblind Howler
  type: creature
  group: moonfang
  rarity: epic
  cost: 3
  attack: 5
  health: 3
  abilities: [passive: {howl: 1}, active: {bleed: 2}]
  flavour: "Dogs three valleys off slip their collars and do not come home."
  art: {figure: wolf, sigil: triangle, sky: aurora, texture: mist, colours: ["#9da9c6", "#ffffff"]}

- id: "139"
  name: Longnight Matriarch
  type: creature
  group: moonfang
  rarity: epic
  cost: 4
  attack: 5
  health: 4
  abilities: [passive: charge, active: freeze]
  flavour: "Nine spearheads in her hide, and she can smell whose."
  art: {figure: wolf, sigil: thorns, sky: moon, texture: grain, colours: ["#8191b9", "#d8ecff"]}

- id: "147"
  name: Starved Beastlord
  type: creature
  group: moonfang
  rarity: epic
  cost: 6
  attack: 7
  health: 6
  abilities: [passive: charge, active: {snipe: 2}]
  flavour: "Leave the last sheaf standing, and the gate off the latch."
  art: {figure: fiend, sigil: orbits, sky: moon, texture: mist, colours: ["#95a2c2", "#ffffff"]}

- id: "155"
  name: Varg, Eater of Moons
  type: creature
  group: moonfang
  rarity: legendary
  cost: 7
  attack: 10
  health: 6
  abilities: [passive: {howl: 1}, active: {rally: 1}]
  flavour: "Astronomers call it waning. They have not seen the tooth marks."
  art: {figure: wolf, sigil: compass, sky: moon, texture: grain, colours: ["#8d9bbf", "#ffffff"]}
