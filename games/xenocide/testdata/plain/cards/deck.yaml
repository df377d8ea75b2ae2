# The standard deck. An id is the system's notation, which no page shows.

- {id: 1B, name: Ace of Hearts, type: number, group: blood, value: 1, corner: A, keywords: [companion], abilities: [blood: 1]}
- {id: 2B, name: Two of Hearts, type: number, group: blood, value: 2, abilities: [blood: 1]}
- {id: 3B, name: Three of Hearts, type: number, group: blood, value: 3, abilities: [blood: 1]}
- {id: 4B, name: Four of Hearts, type: number, group: blood, value: 4, abilities: [blood: 1]}
- {id: 5B, name: Five of Hearts, type: number, group: blood, value: 5, abilities: [blood: 1]}
- {id: 6B, name: Six of Hearts, type: number, group: blood, value: 6, abilities: [blood: 1]}
- {id: 7B, name: Seven of Hearts, type: number, group: blood, value: 7, abilities: [blood: 1]}
- {id: 8B, name: Eight of Hearts, type: number, group: blood, value: 8, abilities: [blood: 1]}
- {id: 9B, name: Nine of Hearts, type: number, group: blood, value: 9, abilities: [blood: 1]}
- {id: 10B, name: Ten of Hearts, type: number, group: blood, value: 10, abilities: [blood: 1]}
- {id: LB, name: Jack of Hearts, corner: J, type: entity, group: blood, value: 10, dominion: 20, strike: 10, abilities: [deny: blood, blood: 1]}
- {id: EB, name: Queen of Hearts, corner: Q, type: entity, group: blood, value: 15, dominion: 30, strike: 15, abilities: [deny: blood, blood: 1]}
- {id: GB, name: King of Hearts, corner: K, type: entity, group: blood, value: 20, dominion: 40, strike: 20, abilities: [deny: blood, blood: 1]}

- {id: 1D, name: Ace of Diamonds, type: number, group: dream, value: 1, corner: A, keywords: [companion], abilities: [dream: 1]}
- {id: 2D, name: Two of Diamonds, type: number, group: dream, value: 2, abilities: [dream: 1]}
- {id: 3D, name: Three of Diamonds, type: number, group: dream, value: 3, abilities: [dream: 1]}
- {id: 4D, name: Four of Diamonds, type: number, group: dream, value: 4, abilities: [dream: 1]}
- {id: 5D, name: Five of Diamonds, type: number, group: dream, value: 5, abilities: [dream: 1]}
- {id: 6D, name: Six of Diamonds, type: number, group: dream, value: 6, abilities: [dream: 1]}
- {id: 7D, name: Seven of Diamonds, type: number, group: dream, value: 7, abilities: [dream: 1]}
- {id: 8D, name: Eight of Diamonds, type: number, group: dream, value: 8, abilities: [dream: 1]}
- {id: 9D, name: Nine of Diamonds, type: number, group: dream, value: 9, abilities: [dream: 1]}
- {id: 10D, name: Ten of Diamonds, type: number, group: dream, value: 10, abilities: [dream: 1]}
- {id: LD, name: Jack of Diamonds, corner: J, type: entity, group: dream, value: 10, dominion: 20, strike: 10, abilities: [deny: dream, dream: 1]}
- {id: ED, name: Queen of Diamonds, corner: Q, type: entity, group: dream, value: 15, dominion: 30, strike: 15, abilities: [deny: dream, dream: 1]}
- {id: GD, name: King of Diamonds, corner: K, type: entity, group: dream, value: 20, dominion: 40, strike: 20, abilities: [deny: dream, dream: 1]}

- {id: 1S, name: Ace of Clubs, type: number, group: swarm, value: 1, corner: A, keywords: [companion], abilities: [swarm: 2]}
- {id: 2S, name: Two of Clubs, type: number, group: swarm, value: 2, abilities: [swarm: 2]}
- {id: 3S, name: Three of Clubs, type: number, group: swarm, value: 3, abilities: [swarm: 2]}
- {id: 4S, name: Four of Clubs, type: number, group: swarm, value: 4, abilities: [swarm: 2]}
- {id: 5S, name: Five of Clubs, type: number, group: swarm, value: 5, abilities: [swarm: 2]}
- {id: 6S, name: Six of Clubs, type: number, group: swarm, value: 6, abilities: [swarm: 2]}
- {id: 7S, name: Seven of Clubs, type: number, group: swarm, value: 7, abilities: [swarm: 2]}
- {id: 8S, name: Eight of Clubs, type: number, group: swarm, value: 8, abilities: [swarm: 2]}
- {id: 9S, name: Nine of Clubs, type: number, group: swarm, value: 9, abilities: [swarm: 2]}
- {id: 10S, name: Ten of Clubs, type: number, group: swarm, value: 10, abilities: [swarm: 2]}
- {id: LS, name: Jack of Clubs, corner: J, type: entity, group: swarm, value: 10, dominion: 20, strike: 10, abilities: [deny: swarm, swarm: 2]}
- {id: ES, name: Queen of Clubs, corner: Q, type: entity, group: swarm, value: 15, dominion: 30, strike: 15, abilities: [deny: swarm, swarm: 2]}
- {id: GS, name: King of Clubs, corner: K, type: entity, group: swarm, value: 20, dominion: 40, strike: 20, abilities: [deny: swarm, swarm: 2]}

- {id: 1V, name: Ace of Spades, type: number, group: void, value: 1, corner: A, keywords: [companion], abilities: [void: 1]}
- {id: 2V, name: Two of Spades, type: number, group: void, value: 2, abilities: [void: 1]}
- {id: 3V, name: Three of Spades, type: number, group: void, value: 3, abilities: [void: 1]}
- {id: 4V, name: Four of Spades, type: number, group: void, value: 4, abilities: [void: 1]}
- {id: 5V, name: Five of Spades, type: number, group: void, value: 5, abilities: [void: 1]}
- {id: 6V, name: Six of Spades, type: number, group: void, value: 6, abilities: [void: 1]}
- {id: 7V, name: Seven of Spades, type: number, group: void, value: 7, abilities: [void: 1]}
- {id: 8V, name: Eight of Spades, type: number, group: void, value: 8, abilities: [void: 1]}
- {id: 9V, name: Nine of Spades, type: number, group: void, value: 9, abilities: [void: 1]}
- {id: 10V, name: Ten of Spades, type: number, group: void, value: 10, abilities: [void: 1]}
- {id: LV, name: Jack of Spades, corner: J, type: entity, group: void, value: 10, dominion: 20, strike: 10, abilities: [deny: void, void: 1]}
- {id: EV, name: Queen of Spades, corner: Q, type: entity, group: void, value: 15, dominion: 30, strike: 15, abilities: [deny: void, void: 1]}
- {id: GV, name: King of Spades, corner: K, type: entity, group: void, value: 20, dominion: 40, strike: 20, abilities: [deny: void, void: 1]}

- {id: H, name: Joker, type: heretic, copies: 2, value: 0, corner: JK, abilities: [lift]}
