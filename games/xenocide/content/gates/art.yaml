# Number cards show the mark of their Force, as a playing card shows its pips.
marked: [number]
aspect: "1:1"
style: >-
  A woodcut in black ink on a transparent ground: one bold figure, its form cut in tapering strokes, against a
  few ruled lines of sky. No colour, no grey wash, no border and no lettering.
