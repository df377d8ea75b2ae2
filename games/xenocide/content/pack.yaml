# yaml-language-server: $schema=baked/schema/pack.json
id: xenocide
game: xenocide
title: Xenocide
summary: Twelve entities wait in the Pantheon. Put them all down, alone or together, before one Strikes harder than you can pay.
sets: [core]
theme: abyss
showcase: [ED, GS, GB]
