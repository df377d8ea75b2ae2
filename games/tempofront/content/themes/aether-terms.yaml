# yaml-language-server: $schema=../baked/schema/theme.json
# Aetherfront's own words. It takes the rest, and every explanation, from the rulebook.
name: Aetherfront's terms
base: true
extends: screens

terms:
  leader: Champion
  entity: {word: Ally, plural: Allies}
  focus: {word: Aether, plural: Aether}
  integrity: Resolve
  dominion: Renown
  front: Realm
  discard: {word: Remnants, plural: Remnants}
  archive: Beyond

words:
  # Not "an enemy Ally".
  effect.enemy: an enemy
  effect.enemies: "each of {min} to {max} enemies"
  effect.any: any ally or enemy
  effect.entities: "each of {min} to {max} allies or enemies"
