# yaml-language-server: $schema=../baked/schema/cards.json

- id: "007"
  name: Unlit Polyp
  type: creature
  group: void-choir
  rarity: common
  cost: 2
  attack: 1
  health: 3
  abilities: [passive: {insight: 1}, active: {snipe: 1}]
  flavour: "Grew in the organ's lowest pipe. Attendance has doubled."
  art: {figure: chaos, sigil: thorns, sky: eclipse, texture: mist, colours: ["#7d45ef", "#9ff0ff"]}

- id: "015"
  name: Gulf Cantor
  type: creature
  group: void-choir
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: {hexsong: 1}, active: {bleed: 2}]
  flavour: "Sings the rests, and candles lean toward her."
  art: {figure: hood, sigil: star, sky: vortex, texture: grain, colours: ["#8145ef", "#9ff0ff"]}

- id: "023"
  name: Hollow Deacon
  type: creature
  group: void-choir
  rarity: rare
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: {hexsong: 1}, active: {silence: 1}]
  flavour: "Takes the collection in names. Hold yours tightly."
  art: {figure: kraken, sigil: compass, sky: stars, texture: spores, colours: ["#a046eb", "#e2d0ff"]}

- id: "031"
  name: Compline Chime
  type: creature
  group: void-choir
  rarity: common
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: {hexsong: 1}, active: {draw: 1}]
  flavour: "Rings a moment before it is touched, or instead."
  art: {figure: orbs, sigil: petals, sky: planet, texture: grain, colours: ["#9646ec", "#9ff0ff"]}

- id: "039"
  name: Starless Whisperer
  type: creature
  group: void-choir
  rarity: common
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: {insight: 1}, active: freeze]
  flavour: "Having no mouth, it borrows the nearest."
  art: {figure: gaunt, sigil: star, sky: planet, texture: spores, colours: ["#9a46ec", "#e2d0ff"]}

- id: "047"
  name: Nadir Maw
  type: creature
  group: void-choir
  rarity: common
  cost: 3
  attack: 3
  health: 5
  abilities: [passive: {hexsong: 1}, active: freeze]
  flavour: "Shout into it and your echo comes back chewed."
  art: {figure: chaos, sigil: star, sky: planet, texture: mist, colours: ["#8d45ed", "#e2d0ff"]}

- id: "055"
  name: Droning Harmony
  type: creature
  group: void-choir
  rarity: common
  cost: 4
  attack: 5
  health: 5
  abilities: [passive: {hexsong: 1}, active: {bleed: 2}]
  flavour: "Stargazers logged six new lights, then wrote only vowels."
  art: {figure: orbs, sigil: star, sky: vortex, texture: spores, colours: ["#8545ee", "#ffc4f4"]}

- id: "063"
  name: Midnight Abbot
  type: creature
  group: void-choir
  rarity: common
  cost: 5
  attack: 4
  health: 7
  abilities: [passive: {hexsong: 1}, active: {silence: 1}]
  flavour: "Under the cowl, a long way down, there are stars."
  art: {figure: king, sigil: star, sky: stars, texture: mist, colours: ["#b847e8", "#9ff0ff"]}

- id: "071"
  name: Threnody Archon
  type: creature
  group: void-choir
  rarity: common
  cost: 6
  attack: 4
  health: 8
  abilities: [passive: {hexsong: 1}, active: {snipe: 2}]
  flavour: "Its shadow falls upward and stains the clouds."
  art: {figure: gaunt, sigil: petals, sky: nebula, texture: grain, colours: ["#a046eb", "#9ff0ff"]}

- id: "079"
  name: Nameless Spawn
  type: creature
  group: void-choir
  rarity: common
  cost: 2
  attack: 2
  health: 4
  abilities: [passive: {hexsong: 1}, active: {draw: 1}]
  flavour: "Netted off the point, humming. The crew have picked up the tune."
  art: {figure: kraken, sigil: star, sky: planet, texture: spores, colours: ["#b347e8", "#9ff0ff"]}

- id: "087"
  name: Requiem Mute
  type: creature
  group: void-choir
  rarity: common
  cost: 3
  attack: 2
  health: 5
  abilities: [passive: {insight: 1}, active: {silence: 1}]
  flavour: "Swordsmen who meet it forget which end is held."
  art: {figure: skull, sigil: orbits, sky: vortex, texture: grain, colours: ["#a947ea", "#e2d0ff"]}

- id: "095"
  name: Eyeless Chorister
  type: creature
  group: void-choir
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: {hexsong: 1}, active: {snipe: 1}]
  flavour: "His voice broke, and something climbed out through the crack."
  art: {figure: hood, sigil: orbits, sky: planet, texture: mist, colours: ["#a847ea", "#e2d0ff"]}

- id: "103"
  name: Antiphon Chord
  type: creature
  group: void-choir
  rarity: rare
  cost: 2
  attack: 2
  health: 4
  abilities: [passive: {insight: 1}, active: {bleed: 1}]
  flavour: "Four notes. The fifth is the listener."
  art: {figure: orbs, sigil: orbits, sky: stars, texture: mist, colours: ["#b447e8", "#e2d0ff"]}

- id: "111"
  name: Echoing Psalmist
  type: creature
  group: void-choir
  rarity: rare
  cost: 3
  attack: 4
  health: 4
  abilities: [passive: {hexsong: 1}, active: {silence: 1}]
  flavour: "Turns eight pages at once, all of them wet."
  art: {figure: kraken, sigil: triangle, sky: eclipse, texture: grain, colours: ["#9746ec", "#ffc4f4"]}

- id: "119"
  name: Tongueless Herald
  type: creature
  group: void-choir
  rarity: rare
  cost: 4
  attack: 4
  health: 6
  abilities: [passive: {hexsong: 1}, active: {draw: 1}]
  flavour: "Announces its master by removing every other noise."
  art: {figure: pharaoh, sigil: orbits, sky: eclipse, texture: spores, colours: ["#9746ec", "#ffc4f4"]}

- id: "127"
  name: Umbral Devourer
  type: creature
  group: void-choir
  rarity: rare
  cost: 5
  attack: 6
  health: 6
  abilities: [passive: {hexsong: 1}, active: {draw: 1}]
  flavour: "Between Ost and Ferrin there used to be a day's ride."
  art: {figure: chaos, sigil: orbits, sky: vortex, texture: spores, colours: ["#b647e8", "#ffc4f4"]}

- id: "135"
  name: Vesper Precentor
  type: creature
  group: void-choir
  rarity: epic
  cost: 3
  attack: 4
  health: 4
  abilities: [passive: {hexsong: 1}, active: {silence: 1}]
  flavour: "Beats time with a shin bone. Time has begun to flinch."
  art: {figure: hood, sigil: thorns, sky: eclipse, texture: grain, colours: ["#b447e8", "#ffc4f4"]}

- id: "143"
  name: Hushed Chorus
  type: creature
  group: void-choir
  rarity: epic
  cost: 4
  attack: 3
  health: 7
  abilities: [passive: {insight: 1}, active: {bleed: 2}]
  flavour: "Thirty nuns went in to rehearse. One thing came out, in parts."
  art: {figure: chaos, sigil: runes, sky: nebula, texture: mist, colours: ["#a947ea", "#ffc4f4"]}

- id: "151"
  name: Abyssal Hierophant
  type: creature
  group: void-choir
  rarity: epic
  cost: 6
  attack: 4
  health: 9
  abilities: [passive: {hexsong: 1}, active: {snipe: 2}]
  flavour: "Drew breath for the opening hymn. The tide is still out."
  art: {figure: kraken, sigil: orbits, sky: vortex, texture: mist, colours: ["#8645ee", "#ffc4f4"]}

- id: "159"
  name: Ulm, the Final Note
  type: creature
  group: void-choir
  rarity: legendary
  cost: 8
  attack: 10
  health: 9
  abilities: [passive: {hexsong: 1}, active: {silence: 1}]
  flavour: "Bells are cast a little flat, so as not to wake it."
  art: {figure: kraken, sigil: runes, sky: nebula, texture: spores, colours: ["#8f45ed", "#e2d0ff"]}
