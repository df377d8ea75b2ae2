name: Steel
extends: night
colours: {accent: "#aabbcc"}
frames:
  unit: {corner: cost, stats: [power]}
terms:
  foe: {word: enemy, plural: enemies, help: The other seat.}
  unit: unit
  damage: damage
  first_strike: {word: first strike, help: "Deals its {damage} before {foe.plural} do."}
  armor: {word: armour, help: "Prevents that much {damage}."}
  hunts: hunts
words:
  effect.draw: "draw {it|a card|# cards}"
  effect.rest: rest
  effect.summon: "summon {it}"
  effect.damage: "deal {amount} {damage} to the {to}"
  effect.when: "when this {event}, {do}"
  word.played: is played
  word.dies: dies
