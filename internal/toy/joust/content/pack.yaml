id: joust
game: joust
title: Joust
summary: Five tilts, and the mightier rider takes each.
sets: [core]
