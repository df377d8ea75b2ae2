package rules

import (
	"cmp"
	"fmt"

	dw "github.com/deckwright/deckwright"
)

// A start is one seat's part of the option of that name. What it leaves out is as usual.
type start struct {
	Integrity *int `json:"integrity"`
	Dominion  int  `json:"dominion"`
	Focus     *int `json:"focus"`
}

// handicap sets the counters of a fresh deal. One above its usual maximum raises that.
func (s *state) handicap(text string) error {
	var starts []start
	if err := dw.ReadOption(text, &starts); err != nil {
		return err
	} else if len(starts) != 2 {
		return fmt.Errorf("it needs 2 sides, not %d", len(starts))
	}
	for seat, given := range starts {
		side := &s.Sides[seat]
		side.Integrity, side.Dominion, side.Focus = or(given.Integrity, side.Integrity), given.Dominion, or(given.Focus, side.Focus)
		side.ExtraIntegrity, side.MaxFocus = max(side.Integrity-s.Integrity, 0), max(side.MaxFocus, side.Focus)
		if err := cmp.Or(inRange("integrity", side.Integrity, 1, maxDescribed), inRange("dominion", side.Dominion, 0, s.Dominion-1),
			inRange("focus", side.Focus, 0, maxStartingFocus)); err != nil {
			return fmt.Errorf("side %d: %w", seat, err)
		}
	}
	return nil
}

// maxStartingFocus is the most that rules.yaml could allow.
const maxStartingFocus = 20
