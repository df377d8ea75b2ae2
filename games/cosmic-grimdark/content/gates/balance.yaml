# The bands of the rules. The gate plays a small sample of each; the game's tests play them in full.
runs:
  - name: greedy
    games: 4000
    gate: 400
    measures:
      - {measure: win-rate, min: 35%, max: 65%}
      - {measure: gap, versus: chain-blind, min: 20%}
      - {measure: gap, versus: random, min: 30%}
      - {measure: loss, only: [broken], min: 15%}
      - {measure: stat, stat: lost to, except: [furnace-bishop, espalier, last-astronomer, thing], max: 20%}
      - {measure: stat, stat: lost in}
      - {measure: length}
  - {name: chain-blind, bots: [chain-blind], games: 4000, gate: 200}
  - {name: random, bots: [random], games: 4000, gate: 200}
  - name: smart
    bots: [smart]
    games: 400
    gate: 50
    measures:
      - {measure: gap, versus: greedy, min: 15%}
  - name: deepest
    bots: [smart]
    options: {profile: full, depth: "5"}
    games: 600
    gate: 60
    measures:
      - {measure: win-rate, min: 35%, max: 65%}
  - name: relic
    each: {option: holding, cards: relic}
    games: 800
    gate: 30
    measures:
      - {measure: gap, versus: greedy, min: -25%, max: 25%}

tune:
  - {field: health, min: 30, max: 80}
  - {field: stress_limit, min: 20, max: 45}
  - {cards: foe, field: health, min: 20, max: 200, step: 2, together: true}
  - {cards: boss, field: health, min: 60, max: 300, step: 5, together: true}
  - {cards: thing, field: health, min: 60, max: 300, step: 5}
