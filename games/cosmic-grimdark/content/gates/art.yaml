style: "dark fantasy cut-paper illustration, one subject against a lit haze, a thin rim of light, one dominant hue, no lettering"
aspect: "1:1"
hues:
  flame: {from: 345, to: 50}
  crystal: {from: 175, to: 230}
  root: {from: 60, to: 160}
  void: {from: 240, to: 305}
  rift: {from: 280, to: 345}
