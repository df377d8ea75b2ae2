# yaml-language-server: $schema=../baked/schema/cards.json

- id: "004"
  name: Charnel Lantern
  type: creature
  group: gravebind
  rarity: common
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: {harvest: 1}, active: {draw: 1}]
  flavour: "Hovers over the plot you will be needing."
  art: {figure: skull, sigil: star, sky: eclipse, texture: mist, colours: ["#1c9988", "#8affd8"]}

- id: "012"
  name: Cairn Husk
  type: creature
  group: gravebind
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: revenant, active: freeze]
  flavour: "Forty yards of linen, and it remembers who skimped."
  art: {figure: pharaoh, sigil: triangle, sky: moon, texture: mist, colours: ["#24a29a", "#c4fff0"]}

- id: "020"
  name: Unburied Regent
  type: creature
  group: gravebind
  rarity: rare
  cost: 6
  attack: 6
  health: 6
  abilities: [passive: {harvest: 2}, active: {silence: 1}]
  flavour: "Governs until the heir comes of age. The heir is in the next jar."
  art: {figure: pharaoh, sigil: compass, sky: aurora, texture: ash, colours: ["#1e9b8d", "#8affd8"]}

- id: "028"
  name: Tomb Skull
  type: creature
  group: gravebind
  rarity: common
  cost: 1
  attack: 1
  health: 1
  abilities: [passive: revenant, active: {snipe: 1}]
  flavour: "Still corrects the sexton's grammar."
  art: {figure: skull, sigil: runes, sky: aurora, texture: mist, colours: ["#189581", "#eaffc9"]}

- id: "036"
  name: Crypt Digger
  type: creature
  group: gravebind
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: {harvest: 1}, active: {summon: familiar}]
  flavour: "Fills them in loosely, to save everyone trouble."
  art: {figure: hood, sigil: runes, sky: stars, texture: mist, colours: ["#1a9786", "#8affd8"]}

- id: "044"
  name: Lychgate Spinner
  type: creature
  group: gravebind
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: revenant, active: {summon: familiar}]
  flavour: "Shrouds woven free of charge, often well in advance."
  art: {figure: spider, sigil: runes, sky: vortex, texture: ash, colours: ["#29a8a5", "#c4fff0"]}

- id: "052"
  name: Shroud Embalmer
  type: creature
  group: gravebind
  rarity: common
  cost: 4
  attack: 4
  health: 4
  abilities: [passive: {harvest: 1}, active: {snipe: 2}]
  flavour: "Did his own, with a mirror and a long hook."
  art: {figure: pharaoh, sigil: orbits, sky: vortex, texture: mist, colours: ["#189582", "#eaffc9"]}

- id: "060"
  name: Catacomb Death's Head
  type: creature
  group: gravebind
  rarity: common
  cost: 5
  attack: 7
  health: 4
  abilities: [passive: revenant, active: {draw: 1}]
  flavour: "Stolen for a paperweight. The letters now answer themselves."
  art: {figure: skull, sigil: thorns, sky: stars, texture: mist, colours: ["#23a198", "#c4fff0"]}

- id: "068"
  name: Sepulchre Reaper
  type: creature
  group: gravebind
  rarity: common
  cost: 6
  attack: 6
  health: 7
  abilities: [passive: {harvest: 2}, active: {silence: 1}]
  flavour: "Whets the blade on headstones, which is why you cannot read them."
  art: {figure: hood, sigil: orbits, sky: moon, texture: ash, colours: ["#26a59e", "#eaffc9"]}

- id: "076"
  name: Ossuary Grim
  type: creature
  group: gravebind
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: revenant, active: freeze]
  flavour: "Each new churchyard gets a black dog first. This one dug back up."
  art: {figure: wolf, sigil: petals, sky: eclipse, texture: mist, colours: ["#2aa9a6", "#8affd8"]}

- id: "084"
  name: Knell Wight
  type: creature
  group: gravebind
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: {harvest: 1}, active: {silence: 1}]
  flavour: "Death ended his pay but, on a close reading, not his service."
  art: {figure: knight, sigil: orbits, sky: moon, texture: mist, colours: ["#26a49e", "#eaffc9"]}

- id: "092"
  name: Chalk Burrower
  type: creature
  group: gravebind
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: revenant, active: freeze]
  flavour: "Has been through six bishops and found them much alike."
  art: {figure: vermin, sigil: petals, sky: vortex, texture: ash, colours: ["#23a197", "#eaffc9"]}

- id: "100"
  name: Pauper's Ghoul
  type: creature
  group: gravebind
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: {harvest: 1}, active: {snipe: 1}]
  flavour: "Attends all the funerals, and asks about the depth."
  art: {figure: fiend, sigil: star, sky: aurora, texture: mist, colours: ["#1d9a8b", "#eaffc9"]}

- id: "108"
  name: Coffin Oracle
  type: creature
  group: gravebind
  rarity: rare
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: revenant, active: {summon: familiar}]
  flavour: "Ask how you will die, and it just looks you up and down."
  art: {figure: skull, sigil: petals, sky: moon, texture: ash, colours: ["#28a7a2", "#eaffc9"]}

- id: "116"
  name: Yew Necromancer
  type: creature
  group: gravebind
  rarity: rare
  cost: 4
  attack: 4
  health: 6
  abilities: [passive: revenant, active: {draw: 1}]
  flavour: "Calls the roll in the churchyard and marks absentees."
  art: {figure: hood, sigil: thorns, sky: eclipse, texture: mist, colours: ["#16937d", "#c4fff0"]}

- id: "124"
  name: Barrow Thane
  type: creature
  group: gravebind
  rarity: rare
  cost: 5
  attack: 7
  health: 5
  abilities: [passive: {harvest: 1}, active: freeze]
  flavour: "Buried with fifty servants, who have finally dug him out."
  art: {figure: king, sigil: runes, sky: moon, texture: ash, colours: ["#28a6a2", "#8affd8"]}

- id: "132"
  name: Exhumed Haunt
  type: creature
  group: gravebind
  rarity: epic
  cost: 3
  attack: 3
  health: 5
  abilities: [passive: {harvest: 1}, active: {snipe: 1}]
  flavour: "Salt on the sill keeps it out. It was already in."
  art: {figure: gaunt, sigil: runes, sky: stars, texture: mist, colours: ["#179480", "#eaffc9"]}

- id: "140"
  name: Twice-Dead Champion
  type: creature
  group: gravebind
  rarity: epic
  cost: 4
  attack: 6
  health: 4
  abilities: [passive: revenant, active: {summon: familiar}]
  flavour: "Three monuments record his last stand, in different counties."
  art: {figure: knight, sigil: star, sky: eclipse, texture: mist, colours: ["#199582", "#c4fff0"]}

- id: "148"
  name: Dirge Lich
  type: creature
  group: gravebind
  rarity: epic
  cost: 6
  attack: 8
  health: 5
  abilities: [passive: revenant, active: {draw: 1}]
  flavour: "Abolished the succession as unnecessary."
  art: {figure: king, sigil: thorns, sky: eclipse, texture: mist, colours: ["#1b9786", "#eaffc9"]}

- id: "156"
  name: Nekhet the Unentombed
  type: creature
  group: gravebind
  rarity: legendary
  cost: 8
  attack: 9
  health: 9
  abilities: [passive: revenant, active: {summon: familiar}]
  flavour: "Her tomb has eight locks, and she thought the sixth quite clever."
  art: {figure: pharaoh, sigil: thorns, sky: eclipse, texture: ash, colours: ["#28a6a2", "#c4fff0"]}
