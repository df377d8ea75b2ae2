# yaml-language-server: $schema=baked/schema/rules.json
seats:
  - {hand_limit: 8, heretics: 0}
  - {hand_limit: 7, heretics: 0}
  - {hand_limit: 6, heretics: 1}
  - {hand_limit: 5, heretics: 2}
solo_heretics: 2
set_limit: 10
# Where greedy wins nearest 42% of solo descents. docs/games/xenocide.md has the method.
reinforcement: 2
