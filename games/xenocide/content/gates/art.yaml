# Number cards show the mark of their Force, as a playing card shows its pips.
marked: [number]
