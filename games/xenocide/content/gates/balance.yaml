runs:
  - name: solo
    games: 10000
    gate: 2000
    measures:
      - {measure: win-rate, min: 39%, max: 45%}
      - {measure: gap, versus: random solo, min: 30%}
      - {measure: stat, stat: clean wins}
      - {measure: stat, stat: payments with one cheapest answer}
      - {measure: stat, stat: cost to put down}
      - {measure: stat, stat: value played to put down}

  - {name: random solo, bots: [random], games: 1000}

  - name: seer solo
    bots: [seer]
    games: 30
    gate: 0
    measures:
      - {measure: win-rate}

  - name: classic solo
    options: {solo: classic}
    games: 2000
    gate: 0
    measures:
      - {measure: win-rate}
      - {measure: stat, stat: clean wins}

  # Company plays the published rules, which are measured but not tuned.
  - name: company
    each: {players: [2, 3, 4]}
    games: 2000
    gate: 200
    measures:
      - {measure: win-rate}

tune:
  - {field: reinforcement, min: 0, max: 88}
