style: Dark gothic fantasy oil painting, one figure before a glowing sigil, strong rim light, deep shadow.
aspect: "1:1"
hues:
  ashborne: {from: 350, to: 50}
  blood-oath: {from: 315, to: 20}
  moonfang: {from: 195, to: 255}
  gravebind: {from: 140, to: 200}
  verdant-rot: {from: 50, to: 125}
  storm-relic: {from: 185, to: 245}
  void-choir: {from: 240, to: 310}
  iron-coven: {from: 15, to: 70}
