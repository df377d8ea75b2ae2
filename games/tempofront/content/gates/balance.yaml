# The bands of the set. The gate plays a small sample of each; `balance` and the full tests play them all.
runs:
  - name: greedy
    decks: {options: [deck0, deck1], cards: leader}
    games: 12012 # 2,002 for each Leader
    gate: 1320
    measures:
      - {measure: decks, min: 45%, max: 55%}
      - {measure: first-seat, name: first Initiative, min: 48%, max: 52%}
      - {measure: ending, only: [dominion, integrity], min: 25%}
      - {measure: length, min: 8, max: 12}
      - {measure: stat, stat: cards redrawn}
      - {measure: stat, stat: Reactions}
      - {measure: stat, stat: Counter-Responses}
      - {measure: stat, stat: cards Prepared}
  - name: search
    bots: ["ismcts:200"]
    decks: {options: [deck0, deck1], cards: leader}
    games: 2508 # 418 for each Leader
    gate: 0
    measures:
      - {measure: decks, min: 38%, max: 62%}
      - {measure: length, min: 8, max: 12}
  - name: ismcts against greedy
    bots: [ismcts, greedy]
    rotate: true
    games: 400
    gate: 20
    measures:
      - {measure: win-rate, min: 60%}
  - name: greedy against random
    bots: [greedy, random]
    rotate: true
    games: 400
    measures:
      - {measure: win-rate, min: 90%}

# These two decide how a match ends, and how soon.
tune:
  - {field: integrity, min: 14, max: 28}
  - {field: dominion, min: 4, max: 9}
