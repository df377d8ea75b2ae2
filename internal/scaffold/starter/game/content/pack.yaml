# yaml-language-server: $schema=baked/schema/pack.json
id: barrow-raid
game: barrow-raid
title: Barrow Raid
summary: Six treasures, one hand of raiders. Outbid the other bands, or let them spend everything on a tin cup.
sets: [core]
theme: torchlight
showcase: [wolf, crown, ghost]
