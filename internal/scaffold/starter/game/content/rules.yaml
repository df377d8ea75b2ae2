# yaml-language-server: $schema=baked/schema/rules.json
hand: 5
refill: 2
raids: 6
