# yaml-language-server: $schema=../baked/schema/cards.json

- id: packed-dinner
  name: Packed Dinner
  type: provision
  price: 30
  abilities: [gained: [vigour: 6]]
  flavour: "Somebody's mother made it for somebody."
  art: {figure: basket, place: gloom, sky: rays, sigil: none, texture: grain, colours: ["#a8701e", "#ffe596"]}

- id: guild-brandy
  name: Guild Brandy
  type: provision
  price: 30
  abilities: [always: {resolve: 5}]
  flavour: "Issued by the spoon, and the spoon is chained."
  art: {figure: flask, place: town, sky: stars, sigil: none, texture: grain, colours: ["#a8701e", "#ffe596"]}

- id: whetstone
  name: Whetstone
  type: provision
  price: 40
  abilities:
    - when: {moment: fight-starts, do: [empower: 3]}
  flavour: "Worn hollow by people who meant to come back."
  art: {figure: axe, effects: [slash], place: gloom, sky: stars, sigil: none, texture: embers, colours: ["#a8701e", "#ffe596"]}

- id: padded-jack
  name: Padded Jack
  type: provision
  price: 50
  abilities: [always: {armour: 1}]
  flavour: "Only the one hole, and what are the odds of that twice?"
  art: {figure: armour, made: wood, place: gloom, sky: nebula, sigil: none, texture: grain, colours: ["#a8701e", "#ffe596"]}

- id: candle-ends
  name: Candle Ends
  type: provision
  price: 25
  abilities: [always: {patience: 2}]
  flavour: "Scraped from the Sounder's table."
  art: {figure: candle, count: 3, place: nave, sky: stars, sigil: none, texture: grain, colours: ["#a8701e", "#ffe596"]}

- id: dead-mans-parcel
  name: Dead Man's Parcel
  type: provision
  price: 35
  abilities: [gained: [gold: 45]]
  flavour: "Unclaimed effects, sold by weight."
  art: {figure: chest, place: gloom, sky: vortex, sigil: none, texture: ash, colours: ["#a8701e", "#ffe596"]}

- id: rank-rope
  name: Rope
  type: perk
  rank: 1
  experience: 10
  abilities: [gained: [vigour: 2]]
  flavour: "Nobody asks your name."
  art: {figure: urchin, hat: bandana, holds: [rope], place: ropes, sky: rays, sigil: none, texture: grain, colours: ["#a8701e", "#ffe596"]}

- id: rank-lamp
  name: Lamp
  type: perk
  rank: 2
  experience: 30
  abilities: [always: {resolve: 1}]
  flavour: "You go in front now."
  art: {figure: rogue, hat: candle, holds: [lantern], place: cavern, sky: stars, sigil: none, texture: mist, colours: ["#a8701e", "#ffe596"]}

- id: rank-porter
  name: Porter
  type: perk
  rank: 3
  experience: 60
  abilities: [gained: [gold: 10]]
  flavour: "Trusted with things that would be missed."
  art: {figure: mule, place: town, sky: moon, sigil: none, texture: ash, colours: ["#a8701e", "#ffe596"]}

- id: rank-pikeman
  name: Pikeman
  type: perk
  rank: 4
  experience: 100
  abilities:
    - when: {moment: fight-starts, do: [deal: 2]}
  flavour: "There is a peg for your coat."
  art: {figure: soldier, hat: kettle, holds: [spear], place: battlefield, sky: storm, sigil: none, texture: rain, colours: ["#a8701e", "#ffe596"]}

- id: rank-second
  name: Second
  type: perk
  rank: 5
  experience: 150
  abilities:
    - when: {moment: fight-starts, do: [block: 1]}
  flavour: "When the leader falls, you get the map."
  art: {figure: rogue, head: woman, holds: [scroll, compass], place: cavern, sky: rays, sigil: none, texture: grain, colours: ["#a8701e", "#ffe596"]}

- id: rank-leader
  name: Leader
  type: perk
  rank: 6
  experience: 210
  abilities: [always: {haggle: 10}]
  flavour: "The map is wrong."
  art: {figure: soldier, head: woman, holds: [banner], place: peaks, sky: aurora, sigil: none, texture: ash, colours: ["#a8701e", "#ffe596"]}

- id: rank-old-hand
  name: Old Hand
  type: perk
  rank: 7
  experience: 280
  abilities: [always: {tempered: 1}]
  flavour: "So called whether or not you have kept it."
  art: {figure: hand, made: steel, place: gloom, sky: stars, sigil: runes, texture: grain, colours: ["#a8701e", "#ffe596"]}

- id: rank-warden-of-the-hatch
  name: Warden of the Hatch
  type: perk
  rank: 8
  experience: 360
  abilities: [always: {patience: 1}]
  flavour: "You may sit on the stool."
  art: {figure: worker, head: elder, hat: brim, holds: [key, staff], place: town, sky: moon, sigil: none, texture: rain, colours: ["#a8701e", "#ffe596"]}

- id: rank-master-delver
  name: Master Delver
  type: perk
  rank: 9
  experience: 450
  abilities: [gained: [vigour: 3]]
  flavour: "The pedlar has stopped following you."
  art: {figure: noble, head: woman, hat: plume, holds: [sword], place: nave, sky: rays, sigil: none, texture: embers, colours: ["#a8701e", "#ffe596"]}

- id: rank-told-the-real-figure
  name: Told the Real Figure
  type: perk
  rank: 10
  experience: 550
  abilities: [always: {resolve: 2}]
  flavour: "She says you have earned it."
  art: {figure: book, place: gloom, sky: nebula, sigil: orbits, texture: ash, colours: ["#a8701e", "#ffe596"]}
