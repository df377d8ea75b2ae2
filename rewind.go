package deckwright

// Rewind returns a new match, as this one stood after some of its moves.
func (m *Match) Rewind(moves int) (*Match, error) {
	earlier, err := Start(m.game, m.setup)
	if err != nil {
		return nil, err
	}
	for _, e := range m.entries[:min(max(moves, 0), len(m.entries))] {
		if e.conceded {
			err = earlier.Concede(e.seat)
		} else {
			err = earlier.move(e.seat, e.move)
		}
		if err != nil {
			return nil, err
		}
	}
	return earlier, nil
}

// Move returns who made the nth move, from 1, and its notation, which is "" for
// a concession. The notation may be a secret from the other seats.
func (m *Match) Move(n int) (Seat, string) { return m.entries[n-1].seat, m.entries[n-1].move }
