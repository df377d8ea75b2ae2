# yaml-language-server: $schema=../baked/schema/cards.json

- id: "008"
  name: Rampart Crawler
  type: creature
  group: iron-coven
  rarity: common
  cost: 1
  attack: 1
  health: 1
  abilities: [passive: {ward: 1}, active: {fortify: 1}]
  flavour: "Made of dropped pins, by a seamstress with a grudge."
  art: {figure: spider, sigil: star, sky: eclipse, texture: grain, colours: ["#bead7b", "#ffb870"]}

- id: "016"
  name: Rust Crone
  type: creature
  group: iron-coven
  rarity: common
  cost: 4
  attack: 4
  health: 4
  abilities: [passive: {bulwark: 1}, active: {burn: 2}]
  flavour: "Ducked in the pond, she sank, and walked out on the far side."
  art: {figure: hood, sigil: petals, sky: eclipse, texture: ash, colours: ["#ac9f7a", "#ffe9b0"]}

- id: "024"
  name: Horseshoe Juggernaut
  type: creature
  group: iron-coven
  rarity: rare
  cost: 6
  attack: 6
  health: 6
  abilities: [passive: {bulwark: 2}, active: {rally: 1}]
  flavour: "Moves a yard a day. Towns in its path have time to pack."
  art: {figure: machine, sigil: orbits, sky: rays, texture: embers, colours: ["#a09779", "#ffb870"]}

- id: "032"
  name: Riveted Apprentice
  type: creature
  group: iron-coven
  rarity: common
  cost: 1
  attack: 1
  health: 2
  abilities: [passive: {ward: 1}, active: {guard: 2}]
  flavour: "Swallows a nail each morning. By spring she will turn a knife."
  art: {figure: hood, sigil: compass, sky: storm, texture: embers, colours: ["#a19879", "#ffb870"]}

- id: "040"
  name: Chain Poppet
  type: creature
  group: iron-coven
  rarity: common
  cost: 2
  attack: 1
  health: 3
  abilities: [passive: {ward: 1}, active: {burn: 1}]
  flavour: "Stick needles in it by all means. It collects them."
  art: {figure: machine, sigil: thorns, sky: stars, texture: grain, colours: ["#bead7b", "#fff8e6"]}

- id: "048"
  name: Nailed Weaver
  type: creature
  group: iron-coven
  rarity: common
  cost: 3
  attack: 4
  health: 4
  abilities: [passive: {bulwark: 1}, active: {guard: 2}]
  flavour: "Spins mail at a shirt a night, with the wearer inside."
  art: {figure: spider, sigil: petals, sky: storm, texture: ash, colours: ["#aa9e7a", "#fff8e6"]}

- id: "056"
  name: Cold-Forged Warden
  type: creature
  group: iron-coven
  rarity: common
  cost: 4
  attack: 4
  health: 5
  abilities: [passive: {bulwark: 1}, active: {rally: 1}]
  flavour: "Lost the key in her youth and has been the door ever since."
  art: {figure: knight, sigil: orbits, sky: eclipse, texture: grain, colours: ["#bfae7c", "#ffe9b0"]}

- id: "064"
  name: Pig-Iron Lurker
  type: creature
  group: iron-coven
  rarity: common
  cost: 5
  attack: 4
  health: 7
  abilities: [passive: {ward: 1}, active: {fortify: 1}]
  flavour: "Drops on the third man through, having waved the first two in."
  art: {figure: spider, sigil: thorns, sky: rays, texture: ash, colours: ["#a59a79", "#ffe9b0"]}

- id: "072"
  name: Tempered Marshal
  type: creature
  group: iron-coven
  rarity: common
  cost: 6
  attack: 7
  health: 6
  abilities: [passive: {bulwark: 2}, active: {guard: 3}]
  flavour: "Arrows are picked off her each evening and sold by weight."
  art: {figure: knight, sigil: star, sky: storm, texture: embers, colours: ["#9b9379", "#fff8e6"]}

- id: "080"
  name: Shackled Cleaver
  type: creature
  group: iron-coven
  rarity: common
  cost: 2
  attack: 2
  health: 2
  abilities: [passive: {ward: 1}, active: {fortify: 1}]
  flavour: "Beaten out of the gaol's hinges, and still hates to let go."
  art: {figure: blade, sigil: thorns, sky: nebula, texture: ash, colours: ["#958e78", "#ffb870"]}

- id: "088"
  name: Foundry Shieldmaid
  type: creature
  group: iron-coven
  rarity: common
  cost: 3
  attack: 4
  health: 3
  abilities: [passive: {bulwark: 1}, active: {rally: 1}]
  flavour: "Battering rams are returned to their owners, shortened."
  art: {figure: knight, sigil: petals, sky: nebula, texture: embers, colours: ["#8f8a78", "#ffb870"]}

- id: "096"
  name: Quenched Guard
  type: creature
  group: iron-coven
  rarity: rare
  cost: 1
  attack: 1
  health: 2
  abilities: [passive: {ward: 1}, active: {fortify: 1}]
  flavour: "Knock on the breastplate and a toad knocks back."
  art: {figure: knight, sigil: triangle, sky: stars, texture: grain, colours: ["#ab9f7a", "#ffb870"]}

- id: "104"
  name: Ingot Witch
  type: creature
  group: iron-coven
  rarity: rare
  cost: 2
  attack: 3
  health: 3
  abilities: [passive: {ward: 1}, active: {burn: 1}]
  flavour: "Iron was supposed to stop her. She sent a note of thanks."
  art: {figure: hood, sigil: triangle, sky: rays, texture: embers, colours: ["#bcab7b", "#fff8e6"]}

- id: "112"
  name: Pewter Smith
  type: creature
  group: iron-coven
  rarity: rare
  cost: 3
  attack: 2
  health: 6
  abilities: [passive: {bulwark: 1}, active: {guard: 2}]
  flavour: "Shoes horses, oxen and, for a consideration, deserters."
  art: {figure: fiend, sigil: petals, sky: storm, texture: grain, colours: ["#a99d7a", "#ffe9b0"]}

- id: "120"
  name: Bastion Keep
  type: creature
  group: iron-coven
  rarity: rare
  cost: 4
  attack: 3
  health: 6
  abilities: [passive: {bulwark: 1}, active: {fortify: 1}]
  flavour: "Besiegers' grandchildren now farm around it."
  art: {figure: tower, sigil: thorns, sky: stars, texture: ash, colours: ["#a29879", "#ffe9b0"]}

- id: "128"
  name: Siege Matron
  type: creature
  group: iron-coven
  rarity: rare
  cost: 5
  attack: 6
  health: 5
  abilities: [passive: {ward: 1}, active: {rally: 1}]
  flavour: "Thirteen sit at her table, and the chairs are screwed down."
  art: {figure: hood, sigil: runes, sky: nebula, texture: grain, colours: ["#938d78", "#fff8e6"]}

- id: "136"
  name: Bolted Golem
  type: creature
  group: iron-coven
  rarity: epic
  cost: 3
  attack: 3
  health: 4
  abilities: [passive: {ward: 1}, active: {fortify: 1}]
  flavour: "Two tons of ploughshares, changed back."
  art: {figure: machine, sigil: triangle, sky: storm, texture: embers, colours: ["#ab9f7a", "#ffe9b0"]}

- id: "144"
  name: Gate Minotaur
  type: creature
  group: iron-coven
  rarity: epic
  cost: 4
  attack: 4
  health: 5
  abilities: [passive: {bulwark: 1}, active: {burn: 2}]
  flavour: "Cast in one pour. The bull was not consulted."
  art: {figure: fiend, sigil: runes, sky: stars, texture: ash, colours: ["#9b9379", "#fff8e6"]}

- id: "152"
  name: Anvil Citadel
  type: creature
  group: iron-coven
  rarity: epic
  cost: 6
  attack: 4
  health: 9
  abilities: [passive: {bulwark: 2}, active: {rally: 1}]
  flavour: "Built without a gate, from the inside."
  art: {figure: tower, sigil: compass, sky: rays, texture: grain, colours: ["#bead7b", "#fff8e6"]}

- id: "160"
  name: Grandmother Anvil
  type: creature
  group: iron-coven
  rarity: legendary
  cost: 8
  attack: 7
  health: 11
  abilities: [passive: {ward: 1}, active: {fortify: 1}]
  flavour: "Hammers wear out on her. She keeps the heads for buttons."
  art: {figure: king, sigil: petals, sky: stars, texture: embers, colours: ["#aa9e7a", "#ffe9b0"]}
