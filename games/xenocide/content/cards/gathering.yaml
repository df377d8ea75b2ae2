# yaml-language-server: $schema=../baked/schema/cards.json

# Blood
- {id: 1B, name: Companion of Blood, type: number, group: blood, value: 1, keywords: [companion], abilities: [blood: 1]}
- {id: 2B, name: Two of Blood, type: number, group: blood, value: 2, abilities: [blood: 1]}
- {id: 3B, name: Three of Blood, type: number, group: blood, value: 3, abilities: [blood: 1]}
- {id: 4B, name: Four of Blood, type: number, group: blood, value: 4, abilities: [blood: 1]}
- {id: 5B, name: Five of Blood, type: number, group: blood, value: 5, abilities: [blood: 1]}
- {id: 6B, name: Six of Blood, type: number, group: blood, value: 6, abilities: [blood: 1]}
- {id: 7B, name: Seven of Blood, type: number, group: blood, value: 7, abilities: [blood: 1]}
- {id: 8B, name: Eight of Blood, type: number, group: blood, value: 8, abilities: [blood: 1]}
- {id: 9B, name: Nine of Blood, type: number, group: blood, value: 9, abilities: [blood: 1]}
- {id: 10B, name: Ten of Blood, type: number, group: blood, value: 10, abilities: [blood: 1]}

# Dream
- {id: 1D, name: Companion of Dream, type: number, group: dream, value: 1, keywords: [companion], abilities: [dream: 1]}
- {id: 2D, name: Two of Dream, type: number, group: dream, value: 2, abilities: [dream: 1]}
- {id: 3D, name: Three of Dream, type: number, group: dream, value: 3, abilities: [dream: 1]}
- {id: 4D, name: Four of Dream, type: number, group: dream, value: 4, abilities: [dream: 1]}
- {id: 5D, name: Five of Dream, type: number, group: dream, value: 5, abilities: [dream: 1]}
- {id: 6D, name: Six of Dream, type: number, group: dream, value: 6, abilities: [dream: 1]}
- {id: 7D, name: Seven of Dream, type: number, group: dream, value: 7, abilities: [dream: 1]}
- {id: 8D, name: Eight of Dream, type: number, group: dream, value: 8, abilities: [dream: 1]}
- {id: 9D, name: Nine of Dream, type: number, group: dream, value: 9, abilities: [dream: 1]}
- {id: 10D, name: Ten of Dream, type: number, group: dream, value: 10, abilities: [dream: 1]}

# Swarm
- {id: 1S, name: Companion of Swarm, type: number, group: swarm, value: 1, keywords: [companion], abilities: [swarm: 2]}
- {id: 2S, name: Two of Swarm, type: number, group: swarm, value: 2, abilities: [swarm: 2]}
- {id: 3S, name: Three of Swarm, type: number, group: swarm, value: 3, abilities: [swarm: 2]}
- {id: 4S, name: Four of Swarm, type: number, group: swarm, value: 4, abilities: [swarm: 2]}
- {id: 5S, name: Five of Swarm, type: number, group: swarm, value: 5, abilities: [swarm: 2]}
- {id: 6S, name: Six of Swarm, type: number, group: swarm, value: 6, abilities: [swarm: 2]}
- {id: 7S, name: Seven of Swarm, type: number, group: swarm, value: 7, abilities: [swarm: 2]}
- {id: 8S, name: Eight of Swarm, type: number, group: swarm, value: 8, abilities: [swarm: 2]}
- {id: 9S, name: Nine of Swarm, type: number, group: swarm, value: 9, abilities: [swarm: 2]}
- {id: 10S, name: Ten of Swarm, type: number, group: swarm, value: 10, abilities: [swarm: 2]}

# Void
- {id: 1V, name: Companion of Void, type: number, group: void, value: 1, keywords: [companion], abilities: [void: 1]}
- {id: 2V, name: Two of Void, type: number, group: void, value: 2, abilities: [void: 1]}
- {id: 3V, name: Three of Void, type: number, group: void, value: 3, abilities: [void: 1]}
- {id: 4V, name: Four of Void, type: number, group: void, value: 4, abilities: [void: 1]}
- {id: 5V, name: Five of Void, type: number, group: void, value: 5, abilities: [void: 1]}
- {id: 6V, name: Six of Void, type: number, group: void, value: 6, abilities: [void: 1]}
- {id: 7V, name: Seven of Void, type: number, group: void, value: 7, abilities: [void: 1]}
- {id: 8V, name: Eight of Void, type: number, group: void, value: 8, abilities: [void: 1]}
- {id: 9V, name: Nine of Void, type: number, group: void, value: 9, abilities: [void: 1]}
- {id: 10V, name: Ten of Void, type: number, group: void, value: 10, abilities: [void: 1]}

- id: H
  name: The Heretic
  type: heretic
  copies: 2
  value: 0
  abilities: [lift]
  flavour: She read the prayer backwards, and it still worked.
  corner: H
  art: {file: heretic.svg, ink: true}
