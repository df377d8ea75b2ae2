# yaml-language-server: $schema=../baked/schema/cards.json
- id: hare
  name: Moor Hare
  type: raider
  group: beast
  copies: 4
  might: 1
  abilities: [draw: 1]
  flavour: First in, and first out.
  art: {figure: hare, place: forest, sky: stars, colours: ["#3f9a4e"]}

- id: wolf
  name: Grey Wolf
  type: raider
  group: beast
  copies: 4
  might: 2
  abilities: [rally: 2]
  flavour: You only ever count the one in front.
  art: {figure: wolf, place: peaks, sky: moon, colours: ["#3f9a4e"]}

- id: boar
  name: Old Boar
  type: raider
  group: beast
  copies: 4
  might: 3
  abilities: [rally: 1]
  flavour: It came for the truffles.
  art: {figure: boar, place: orchard, sky: storm, colours: ["#3f9a4e"]}

- id: bear
  name: Cave Bear
  type: raider
  group: beast
  copies: 3
  might: 5
  flavour: Somebody has been digging in its bedroom.
  art: {figure: bear, place: cavern, sky: none, colours: ["#3f9a4e"]}

- id: cutpurse
  name: Cutpurse
  type: raider
  group: rogue
  copies: 4
  might: 1
  abilities: [loot: 1]
  flavour: She leaves with more buttons than she came with.
  art: {figure: rogue, hat: hood, holds: [dagger, coin], place: town, sky: moon, colours: ["#c8562c"]}

- id: digger
  name: Grave Digger
  type: raider
  group: rogue
  copies: 4
  might: 2
  abilities: [draw: 1]
  flavour: He knows a man with a cart.
  art: {figure: worker, hat: brim, holds: [shovel, lantern], place: graves, sky: stars, colours: ["#c8562c"]}

- id: captain
  name: Bandit Captain
  type: raider
  group: rogue
  copies: 4
  might: 3
  abilities: [rally: 1]
  flavour: Equal shares, and he does the counting.
  art: {figure: soldier, hat: plume, holds: [sword, banner], place: battlefield, sky: rays, colours: ["#c8562c"]}

- id: ogre
  name: Hired Ogre
  type: raider
  group: rogue
  copies: 3
  might: 6
  flavour: Paid in goats.
  art: {figure: brute, head: ogre, holds: [hammer], place: ruins, sky: storm, colours: ["#c8562c"]}

- id: wisp
  name: Marsh Wisp
  type: raider
  group: shade
  copies: 4
  might: 1
  abilities: [rally: 3]
  flavour: One is a lantern. Three are a funeral.
  art: {figure: wisp, place: gloom, sky: aurora, colours: ["#6a56d6"]}

- id: raven
  name: Gallows Raven
  type: raider
  group: shade
  copies: 4
  might: 2
  abilities: [loot: 1]
  flavour: Anything that shines.
  art: {figure: raven, place: ruins, sky: eclipse, colours: ["#6a56d6"]}

- id: ghost
  name: Cold Bride
  type: raider
  group: shade
  copies: 4
  might: 1
  abilities: [scare: 3]
  flavour: That was her ring.
  art: {figure: wraith, hat: veil, holds: [candle], place: nave, sky: none, colours: ["#6a56d6"]}

- id: king
  name: Barrow King
  type: raider
  group: shade
  copies: 4
  might: 3
  abilities: [scare: 2]
  flavour: He would like it all put back.
  art: {figure: king, place: graves, sky: vortex, colours: ["#6a56d6"]}
