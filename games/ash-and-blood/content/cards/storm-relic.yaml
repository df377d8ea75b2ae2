# yaml-language-server: $schema=../baked/schema/cards.json

- id: "006"
  name: Squall Squire
  type: creature
  group: storm-relic
  rarity: common
  cost: 2
  attack: 2
  health: 2
  abilities: [passive: {arc: 1}, active: {burn: 1}]
  flavour: "His duty is to stand on the hill and hold the lance upright."
  art: {figure: knight, sigil: star, sky: storm, texture: rain, colours: ["#1e91e7", "#ffffff"]}

- id: "014"
  name: Reliquary Knight
  type: creature
  group: storm-relic
  rarity: common
  cost: 4
  attack: 5
  health: 3
  abilities: [passive: {insight: 1}, active: {draw: 1}]
  flavour: "Welded into his armor at Carrow Field, and has made the best of it."
  art: {figure: knight, sigil: thorns, sky: planet, texture: grain, colours: ["#1c6de2", "#c8f4ff"]}

- id: "022"
  name: Tempest Castellan
  type: creature
  group: storm-relic
  rarity: rare
  cost: 7
  attack: 7
  health: 6
  abilities: [passive: {arc: 2}, active: freeze]
  flavour: "Hangs his keys from a kite when he wants the gate opened."
  art: {figure: king, sigil: orbits, sky: planet, texture: rain, colours: ["#1d73e3", "#ffffff"]}

- id: "030"
  name: Brass Mote
  type: creature
  group: storm-relic
  rarity: common
  cost: 1
  attack: 2
  health: 1
  abilities: [passive: {insight: 1}, active: {snipe: 1}]
  flavour: "Sailors see it on the masthead and start giving away their boots."
  art: {figure: orbs, sigil: compass, sky: vortex, texture: rain, colours: ["#1e8be6", "#fff6a8"]}

- id: "038"
  name: Levin Automaton
  type: creature
  group: storm-relic
  rarity: common
  cost: 2
  attack: 3
  health: 2
  abilities: [passive: {arc: 1}, active: {guard: 2}]
  flavour: "Wound once, by lightning, in a year nobody can agree on."
  art: {figure: machine, sigil: orbits, sky: planet, texture: grain, colours: ["#1d7be4", "#fff6a8"]}

- id: "046"
  name: Steeple Lancer
  type: creature
  group: storm-relic
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: {arc: 1}, active: {burn: 1}]
  flavour: "Arrives some seconds before the sound of his horse."
  art: {figure: knight, sigil: petals, sky: rays, texture: rain, colours: ["#1c68e1", "#fff6a8"]}

- id: "054"
  name: Lodestone Spire
  type: creature
  group: storm-relic
  rarity: common
  cost: 4
  attack: 4
  health: 3
  abilities: [passive: {arc: 2}, active: {snipe: 2}]
  flavour: "Hit nightly for ninety years. Lately it has been hitting first."
  art: {figure: tower, sigil: compass, sky: planet, texture: rain, colours: ["#1e8ae6", "#c8f4ff"]}

- id: "062"
  name: Windworn Templar
  type: creature
  group: storm-relic
  rarity: common
  cost: 5
  attack: 4
  health: 5
  abilities: [passive: {arc: 2}, active: {draw: 1}]
  flavour: "Carries the relic under his ribs, where there was room."
  art: {figure: knight, sigil: orbits, sky: vortex, texture: rain, colours: ["#1d80e5", "#fff6a8"]}

- id: "070"
  name: Gale Lighthouse
  type: creature
  group: storm-relic
  rarity: common
  cost: 6
  attack: 8
  health: 5
  abilities: [passive: {insight: 1}, active: freeze]
  flavour: "Ships steer well clear, being sixty miles inland."
  art: {figure: tower, sigil: triangle, sky: storm, texture: grain, colours: ["#1c68e1", "#fff6a8"]}

- id: "078"
  name: Struck Augur
  type: creature
  group: storm-relic
  rarity: common
  cost: 2
  attack: 2
  health: 2
  abilities: [passive: {arc: 1}, active: {snipe: 1}]
  flavour: "Counts between the flash and the bang, and names who was hit."
  art: {figure: hood, sigil: petals, sky: rays, texture: rain, colours: ["#1d71e2", "#ffffff"]}

- id: "086"
  name: Hail Sabre
  type: creature
  group: storm-relic
  rarity: common
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: {insight: 1}, active: freeze]
  flavour: "Dug from a beach, in a scabbard of fused sand."
  art: {figure: blade, sigil: orbits, sky: storm, texture: grain, colours: ["#1e8ee7", "#fff6a8"]}

- id: "094"
  name: Cobalt Dirk
  type: creature
  group: storm-relic
  rarity: rare
  cost: 1
  attack: 1
  health: 2
  abilities: [passive: {arc: 1}, active: {guard: 2}]
  flavour: "Hums before rain. Screams before anything worse."
  art: {figure: blade, sigil: star, sky: rays, texture: rain, colours: ["#1d76e3", "#c8f4ff"]}

- id: "102"
  name: Copper Eel
  type: creature
  group: storm-relic
  rarity: rare
  cost: 2
  attack: 2
  health: 3
  abilities: [passive: {arc: 1}, active: {draw: 1}]
  flavour: "Monks keep one in the cistern to wake them for matins."
  art: {figure: serpent, sigil: compass, sky: vortex, texture: grain, colours: ["#1e81e5", "#ffffff"]}

- id: "110"
  name: Amber Archivist
  type: creature
  group: storm-relic
  rarity: rare
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: {insight: 1}, active: {burn: 1}]
  flavour: "Keeps last century's gales in jars, shelved by damage."
  art: {figure: hood, sigil: triangle, sky: storm, texture: rain, colours: ["#1e89e6", "#c8f4ff"]}

- id: "118"
  name: Beacon Wyvern
  type: creature
  group: storm-relic
  rarity: rare
  cost: 4
  attack: 4
  health: 4
  abilities: [passive: {arc: 2}, active: {snipe: 2}]
  flavour: "Weathercocks point at it, whatever the wind."
  art: {figure: serpent, sigil: triangle, sky: planet, texture: rain, colours: ["#1e8ae6", "#fff6a8"]}

- id: "126"
  name: Skyfallen Engine
  type: creature
  group: storm-relic
  rarity: rare
  cost: 5
  attack: 6
  health: 4
  abilities: [passive: {insight: 1}, active: {snipe: 2}]
  flavour: "Nobody has found the lever that stops it, only ones that don't."
  art: {figure: machine, sigil: petals, sky: storm, texture: grain, colours: ["#1c65e0", "#ffffff"]}

- id: "134"
  name: Thunder Sentinel
  type: creature
  group: storm-relic
  rarity: epic
  cost: 3
  attack: 5
  health: 3
  abilities: [passive: {arc: 1}, active: {guard: 2}]
  flavour: "Guards a saint's knuckle. Has killed four hundred for coughing."
  art: {figure: machine, sigil: triangle, sky: rays, texture: rain, colours: ["#1e92e7", "#c8f4ff"]}

- id: "142"
  name: Fulgurite Greatsword
  type: creature
  group: storm-relic
  rarity: epic
  cost: 4
  attack: 5
  health: 3
  abilities: [passive: {arc: 2}, active: freeze]
  flavour: "Heirs are advised to draw it standing on dry straw."
  art: {figure: blade, sigil: compass, sky: vortex, texture: rain, colours: ["#1e82e5", "#ffffff"]}

- id: "150"
  name: Cloudburst Leviathan
  type: creature
  group: storm-relic
  rarity: epic
  cost: 6
  attack: 6
  health: 6
  abilities: [passive: {arc: 2}, active: {draw: 1}]
  flavour: "Rolled over in its sleep, and the coast had to be redrawn."
  art: {figure: serpent, sigil: star, sky: storm, texture: rain, colours: ["#1d75e3", "#c8f4ff"]}

- id: "158"
  name: Saint Aldric the Struck
  type: creature
  group: storm-relic
  rarity: legendary
  cost: 7
  attack: 7
  health: 8
  abilities: [passive: {arc: 2}, active: {snipe: 2}]
  flavour: "Heaven has tried eleven times. He takes it for applause."
  art: {figure: knight, sigil: triangle, sky: storm, texture: rain, colours: ["#1c6de2", "#c8f4ff"]}
