# yaml-language-server: $schema=baked/schema/pack.json
id: ash-and-blood
game: ash-and-blood
title: Ash and Blood
summary: Command ember mages, gravebound monsters, moon beasts, relic knights and plague cults. Hunt for packs, build your deck, and fill the Bestiary.
sets: [core]
theme: ember
showcase: ["155", "153", "160"]
