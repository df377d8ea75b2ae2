# yaml-language-server: $schema=baked/schema/pack.json
id: tempofront
game: tempofront
title: TempoFront
summary: A trading card game with no turns. Every action costs Time, and whoever has spent less acts next. Hold two of three Realms, or break the enemy Champion.
sets: [core]
theme: aetherfront
showcase: ["025", "049", "073"]
