id: tilt
game: joust
title: Tilt
sets: [core]
