# A second world. It also takes rules.yaml and themes/uprising.yaml from Xenocide, and the framework's four marks.
id: plain
game: xenocide
title: Plain Uprising
summary: Twelve royals, and an ordinary deck of cards.
sets: [core]
showcase: [LB, GV, ED]
