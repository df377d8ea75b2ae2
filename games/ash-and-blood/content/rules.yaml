# yaml-language-server: $schema=baked/schema/rules.json
hero_health: 30
max_mana: 8
opening_hand: 4
hand_limit: 8
deck_size: 24
active_cost: 1

curve: [4, 5, 5, 4, 3, 2, 1]
hunt: [gravebind, verdant-rot, ashborne]

rarities:
  - {rarity: common, percent: 68, copies: 3}
  - {rarity: rare, percent: 22, copies: 3}
  - {rarity: epic, percent: 8, copies: 2}
  - {rarity: legendary, percent: 2, copies: 1}
starting_packs: 3
pack_size: 5
hunt_reward: 1
