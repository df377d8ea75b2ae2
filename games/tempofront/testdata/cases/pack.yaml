id: tempofront-cases
game: tempofront
title: TempoFront's worked cases
sets: [cases]
requires: [../../content]
