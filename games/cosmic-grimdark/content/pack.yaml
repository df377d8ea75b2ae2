# yaml-language-server: $schema=baked/schema/pack.json
id: cosmic-grimdark
game: cosmic-grimdark
title: Cosmic Grimdark
summary: A solo roguelite of 54 cards. Chain the four Forces, keep your Health and your wits, and reach the Thing before it comes up to meet you.
sets: [core]
theme: lamplight
showcase: [oda, emperor-ravain, abbess-ilvane]
