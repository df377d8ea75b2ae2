id: duel
game: duel
title: Duel
sets: [core, extra]
theme: steel
showcase: [knight]
