# The front line.
- id: knight
  name: Knight
  type: unit
  cost: 3   # was 4
  power: 2
  keywords: [first_strike, armor: 2]
  abilities:
    - when:
        event: played
        do:
          # The order matters.
          - damage: {amount: 2, to: foe}
          - when: {event: dies, do: [summon: wolf, draw: 1]}
  flavour: |
    He came,
    he "saw".
  art: sword.svg

- {id: wolf, name: Wölfin 狼, type: unit, cost: 0, power: 0, token: true, keywords: [hunts: unit]} # a token
