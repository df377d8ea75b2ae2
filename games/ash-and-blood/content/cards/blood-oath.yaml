# yaml-language-server: $schema=../baked/schema/cards.json

- id: "002"
  name: Forsworn Novice
  type: creature
  group: blood-oath
  rarity: common
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: {frenzy: 1}, active: {heal: 2}]
  flavour: "Signed with a thumb. The order kept the thumb."
  art: {figure: hood, sigil: runes, sky: rays, texture: mist, colours: ["#c41425", "#ff9a8a"]}

- id: "010"
  name: Scarred Duellist
  type: creature
  group: blood-oath
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: {lifedrain: 1}, active: {draw: 1}]
  flavour: "Offers you the first cut, and the second, and then takes off his coat."
  art: {figure: fiend, sigil: star, sky: eclipse, texture: rain, colours: ["#cf1b47", "#ffe28a"]}

- id: "018"
  name: Sanguine Reaver
  type: creature
  group: blood-oath
  rarity: rare
  cost: 5
  attack: 6
  health: 4
  abilities: [passive: {lifedrain: 1}, active: {burn: 2}]
  flavour: "Stitches only slow him down, so he has stopped having them."
  art: {figure: fiend, sigil: petals, sky: vortex, texture: grain, colours: ["#ca1839", "#ff9a8a"]}

- id: "026"
  name: Crimson Gnawer
  type: creature
  group: blood-oath
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: {frenzy: 1}, active: {rally: 1}]
  flavour: "Lives under the surgeon's table and has never missed a meal."
  art: {figure: vermin, sigil: thorns, sky: vortex, texture: mist, colours: ["#c6152b", "#ffd0b0"]}

- id: "034"
  name: Gorged Bat
  type: creature
  group: blood-oath
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: {lifedrain: 1}, active: {bleed: 1}]
  flavour: "Cattle in this valley are sold by what is left in them."
  art: {figure: gaunt, sigil: compass, sky: rays, texture: rain, colours: ["#d31e52", "#ffe28a"]}

- id: "042"
  name: Altar Grail
  type: creature
  group: blood-oath
  rarity: common
  cost: 3
  attack: 4
  health: 4
  abilities: [passive: {frenzy: 1}, active: {heal: 3}]
  flavour: "Twelve knights drank from it. The level rose."
  art: {figure: chalice, sigil: compass, sky: nebula, texture: grain, colours: ["#cf1b47", "#ffd0b0"]}

- id: "050"
  name: Debtor's Widow
  type: creature
  group: blood-oath
  rarity: common
  cost: 4
  attack: 4
  health: 5
  abilities: [passive: {lifedrain: 1}, active: {rally: 1}]
  flavour: "Seven marriage contracts, all honoured to the last drop."
  art: {figure: spider, sigil: compass, sky: vortex, texture: rain, colours: ["#d01c4b", "#ffd0b0"]}

- id: "058"
  name: Thirsting Font
  type: creature
  group: blood-oath
  rarity: common
  cost: 5
  attack: 5
  health: 4
  abilities: [passive: {frenzy: 2}, active: {burn: 2}]
  flavour: "Infants named here never cry at the sight of a knife."
  art: {figure: chalice, sigil: star, sky: vortex, texture: mist, colours: ["#d21e51", "#ffe28a"]}

- id: "066"
  name: Pledged Seraph
  type: creature
  group: blood-oath
  rarity: common
  cost: 6
  attack: 6
  health: 7
  abilities: [passive: {frenzy: 2}, active: {bleed: 3}]
  flavour: "Painted white on the chapel ceiling. It has been ripening since."
  art: {figure: gaunt, sigil: triangle, sky: moon, texture: grain, colours: ["#c81631", "#ff9a8a"]}

- id: "074"
  name: Winedark Tick
  type: creature
  group: blood-oath
  rarity: common
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: {lifedrain: 1}, active: {draw: 1}]
  flavour: "Small as a lentil at lauds. By supper it needed the door."
  art: {figure: spider, sigil: runes, sky: eclipse, texture: mist, colours: ["#c91734", "#ff9a8a"]}

- id: "082"
  name: Garnet Lurcher
  type: creature
  group: blood-oath
  rarity: common
  cost: 3
  attack: 3
  health: 3
  abilities: [passive: {lifedrain: 1}, active: {burn: 1}]
  flavour: "Knows each family in the parish by taste."
  art: {figure: wolf, sigil: compass, sky: moon, texture: rain, colours: ["#ca1837", "#ff9a8a"]}

- id: "090"
  name: Tithe Cup
  type: creature
  group: blood-oath
  rarity: rare
  cost: 1
  attack: 2
  health: 2
  abilities: [passive: {frenzy: 1}, active: {bleed: 1}]
  flavour: "Rinse it as often as you like."
  art: {figure: chalice, sigil: triangle, sky: eclipse, texture: grain, colours: ["#c41427", "#ff9a8a"]}

- id: "098"
  name: Lancet Surgeon
  type: creature
  group: blood-oath
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: {lifedrain: 1}, active: {heal: 2}]
  flavour: "Prescribes the same cure for gout, grey hair and unpaid bills."
  art: {figure: hood, sigil: orbits, sky: nebula, texture: mist, colours: ["#d21d50", "#ffe28a"]}

- id: "106"
  name: Vein Confessor
  type: creature
  group: blood-oath
  rarity: rare
  cost: 3
  attack: 3
  health: 5
  abilities: [passive: {frenzy: 1}, active: {draw: 1}]
  flavour: "Penance is measured in pints."
  art: {figure: hood, sigil: compass, sky: eclipse, texture: rain, colours: ["#ca1838", "#ffd0b0"]}

- id: "114"
  name: Sworn Baron
  type: creature
  group: blood-oath
  rarity: rare
  cost: 4
  attack: 5
  health: 5
  abilities: [passive: {frenzy: 1}, active: {rally: 1}]
  flavour: "Rents fall due at midwinter. Bring a bowl and roll your sleeve."
  art: {figure: king, sigil: petals, sky: eclipse, texture: grain, colours: ["#c81732", "#ffe28a"]}

- id: "122"
  name: Vowbound Prince
  type: creature
  group: blood-oath
  rarity: rare
  cost: 5
  attack: 4
  health: 8
  abilities: [passive: {lifedrain: 1}, active: {draw: 1}]
  flavour: "Inherited his father's eyes, and keeps them in a locket."
  art: {figure: king, sigil: runes, sky: nebula, texture: grain, colours: ["#d11d4c", "#ff9a8a"]}

- id: "130"
  name: Clotted Butcher
  type: creature
  group: blood-oath
  rarity: epic
  cost: 3
  attack: 3
  health: 5
  abilities: [passive: {frenzy: 1}, active: {burn: 1}]
  flavour: "No apron. He says it would be a waste."
  art: {figure: fiend, sigil: orbits, sky: rays, texture: mist, colours: ["#d11d4e", "#ffd0b0"]}

- id: "138"
  name: Scarlet Bailiff
  type: creature
  group: blood-oath
  rarity: epic
  cost: 4
  attack: 6
  health: 5
  abilities: [passive: {lifedrain: 1}, active: {bleed: 2}]
  flavour: "What your grandfather promised, it has come to fetch."
  art: {figure: knight, sigil: petals, sky: moon, texture: rain, colours: ["#ca1837", "#ff9a8a"]}

- id: "146"
  name: Redhand Executioner
  type: creature
  group: blood-oath
  rarity: epic
  cost: 6
  attack: 5
  health: 8
  abilities: [passive: {frenzy: 2}, active: {rally: 1}]
  flavour: "One stroke for strangers. Kinsmen get the afternoon."
  art: {figure: fiend, sigil: runes, sky: nebula, texture: grain, colours: ["#c5152a", "#ff9a8a"]}

- id: "154"
  name: Queen Ysolde the Red
  type: creature
  group: blood-oath
  rarity: legendary
  cost: 7
  attack: 8
  health: 8
  abilities: [passive: {frenzy: 2}, active: {bleed: 3}]
  flavour: "An army swore to die for her. She is taking them in order."
  art: {figure: king, sigil: orbits, sky: rays, texture: rain, colours: ["#c41425", "#ffd0b0"]}
