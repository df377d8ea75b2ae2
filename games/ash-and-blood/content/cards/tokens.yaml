# yaml-language-server: $schema=../baked/schema/cards.json

- id: familiar
  name: Ash Familiar
  type: creature
  token: true
  group: ashborne
  rarity: common
  cost: 0
  attack: 1
  health: 1
  flavour: "Swept from the grate, spat on twice, and told whom to bite."
  art: {figure: gaunt, sigil: triangle, sky: stars, texture: ash, colours: ["#c8643c", "#ffb060"]}
