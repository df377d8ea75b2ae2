starters:
  - {id: sun, captain: sun-captain, cards: {page: 2, squire: 2, lancer: 2}}
  - {id: moon, captain: moon-captain, cards: {page: 2, squire: 2, outrider: 2}}
