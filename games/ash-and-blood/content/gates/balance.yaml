runs:
  - name: Hunt
    bots: [greedy, rival]
    games: 3000
    gate: 800
    measures:
      - {measure: win-rate, min: 50%, max: 65%}
      - {measure: gap, versus: random Hunt, min: 15%}

  - {name: random Hunt, bots: [random, rival], games: 1000, gate: 400}

  - {name: rival Hunt, bots: [rival, rival], games: 1000, gate: 0}

  - name: mono decks
    decks:
      options: [deck0, deck1]
      values: [ashborne, blood-oath, moonfang, gravebind, verdant-rot, storm-relic, void-choir, iron-coven]
    games: 8400
    gate: 2240
    measures:
      - {measure: decks, min: 42%, max: 58%}
      - {measure: first-seat}

tune:
  - {field: hero_health, min: 20, max: 40}
  - {cards: creature, field: attack, min: 0, max: 12}
  - {cards: creature, field: health, min: 1, max: 14}
