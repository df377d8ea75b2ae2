name: Tide
extends: steel
terms:
  foe: rival
  damage: spray
  armor: shell
words:
  effect.summon: "call up {it}"
cards:
  wolf: {name: Shark}
