package rules

import (
	"testing"

	dw "github.com/deckwright/deckwright"
)

func TestAStartAboveTheUsualMaximumRaisesIt(t *testing.T) {
	m := must(dw.Start(game, dw.Setup{Options: map[string]string{"start": `[{"focus":10,"integrity":26},{"focus":2,"integrity":9}]`}}))
	s := m.State().(*state)
	is(t, []int{s.Sides[0].Focus, s.Sides[1].Focus}, "[10 2]")
	s.Sides[0].Integrity--
	for seat := range dw.Seat(2) {
		s.heal(LeaderAt(seat), 50)
	}
	is(t, []int{s.Sides[0].Integrity, s.Sides[1].Integrity}, "[26 20]")
	s.refresh()
	is(t, []int{s.Sides[0].Focus, s.Sides[1].Focus}, "[10 4]")
	is(t, s.Check(), nil)
}

func TestABadStartNamesItsSide(t *testing.T) {
	contains(t, refusalOf(t, map[string]string{"start": `[{},{"dominion":6}]`}), "option start: side 1: dominion is from 0 to 5, not 6")
	contains(t, refusalOf(t, map[string]string{"start": `[{}]`}), "2 sides")
}
