# yaml-language-server: $schema=../baked/schema/gates/balance.json
# What the balance command measures. check plays the smaller gate sizes.
runs:
  - name: even
    games: 4000
    gate: 500
    measures:
      - {measure: first-seat, min: 44%, max: 56%}
      - {measure: length, min: 30, max: 55}
      - {measure: stat, stat: tied raids, max: 20%}
  - name: skill
    bots: [greedy, random]
    rotate: true
    games: 2000
    gate: 300
    measures:
      - {measure: win-rate, min: 65%}
  - name: crowd
    players: 4
    games: 2000
    gate: 300
    measures:
      - {measure: first-seat, min: 20%, max: 32%}

# What the tune command may change to meet them.
tune:
  - {field: hand, min: 3, max: 7}
  - {field: refill, min: 1, max: 3}
  - {field: raids, min: 4, max: 9}
