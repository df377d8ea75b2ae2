name: Baize
extends: uprising

groups:
  blood: {colour: "#ff9587", ink: "#b8232c"}
  dream: {colour: "#ff9587", ink: "#b8232c"}
  swarm: {colour: "#eef0e8", ink: "#1c2326"}
  void: {colour: "#eef0e8", ink: "#1c2326"}

icons: {blood: hearts.svg, dream: diamonds.svg, swarm: clubs.svg, void: spades.svg}

terms:
  unbound: {word: rebels}
  entity: {word: royal}
  pantheon: {word: court}
  lurker: {word: jack}
  elder: {word: queen}
  god: {word: king}
  dominion: {word: health}
  strike: {word: attack}
  ruin: {word: damage}
  gathering: {word: deck}
  grave: {word: discards}
  field: {word: spread}
  force: {word: suit}
  blood: {word: Hearts}
  dream: {word: Diamonds}
  swarm: {word: Clubs}
  void: {word: Spades}
  bank: {word: shield}
  denied: {word: blocked}
  heretic: {word: joker}
  companion: {word: wild card}
