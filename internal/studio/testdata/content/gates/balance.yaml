runs:
  - name: starters
    bots: [random, random]
    options:
      deck0: sun-captain page page squire squire lancer lancer
      deck1: moon-captain page page squire squire outrider outrider
    games: 200
    measures:
      - {measure: win-rate, min: 25%, max: 75%}
