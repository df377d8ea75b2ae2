# An Aspect keeps its hue in both themes, so that a deck reads the same after a switch. Neutral is grey.
hues:
  force: {from: 340, to: 34}
  bastion: {from: 30, to: 62}
  growth: {from: 70, to: 155}
  motion: {from: 162, to: 208}
  cunning: {from: 210, to: 250}
  entropy: {from: 255, to: 325}
aspect: "1:1"
style: >-
  A poster illustration in flat, shaded shapes: one bold subject in the middle, lit from behind, over a skyline in
  silhouette, all in one hue with a paler glow. It must survive a crop to 16:9. No border and no lettering.
