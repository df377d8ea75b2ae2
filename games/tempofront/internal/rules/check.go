package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
)

// Check implements [dw.Checker].
func (s *state) Check() error {
	fresh := s.Board
	if fresh.restat(); fresh.bodies != s.bodies || fresh.guards != s.guards {
		return errors.New("the stats are out of date")
	}
	for p := range s.inPlay.All() {
		if err := s.checkPiece(p); err != nil {
			return fmt.Errorf("%s at %s %w", s.cardAt(p).ID, p, err)
		}
	}
	if s.asks == AskAction && (s.links > 0 || s.fired > 0 || s.task.running || s.asked != s.Priority()) {
		return errors.New("a seat acts out of turn, or while work is pending")
	}
	return cmp.Or(s.checkSide(0), s.checkSide(1))
}

func (s *state) checkPiece(p Place) error {
	switch c, stand := s.cardAt(p), s.stand(p); {
	case c.Type != p.Holds() || p.isSlot() && !c.slots.Has(p):
		return errors.New("cannot be there")
	case !s.inPlay.Has(stand) || c.Type != Site && stand.Seat() != s.ownerOf(p):
		return errors.New("has no host, or is on the wrong side")
	case p.isSlot() && s.remaining(p) <= 0:
		return errors.New("has damage at or above its vitality")
	}
	return nil
}

func (s *state) checkSide(seat dw.Seat) error {
	var shown []dw.Face
	for p := range s.ownedBy(seat, s.inPlay).All() {
		if !s.cardAt(p).Token {
			shown = append(shown, s.pieces[p].face)
		}
	}
	slices.Sort(shown)
	held := func(rows ...dw.Pile) (n int) {
		for _, row := range rows {
			n += s.piles.Len(row.Of(seat))
		}
		return n
	}
	switch side := s.Sides[seat]; {
	case !slices.Equal(shown, s.piles.Faces(pile.play.Of(seat), nil)):
		return fmt.Errorf("seat %d's cards in play are not those on the board", seat)
	case held(pile.hand) > s.HandLimit || held(pile.reserve, pile.preparing) > 1 || held(pile.aside) > 0:
		return fmt.Errorf("seat %d holds too many cards", seat)
	case s.asks == AskAction && held(pile.chain, pile.preparing, pile.scouted) > 0:
		return fmt.Errorf("seat %d has a card left over from a chain", seat)
	case side.Focus < 0 || side.Focus > side.MaxFocus || side.Integrity > s.Integrity+side.ExtraIntegrity:
		return fmt.Errorf("seat %d's counters are out of range: %+v", seat, side)
	case s.Winner == dw.NoSeat && (side.Integrity <= 0 || side.Dominion >= s.Dominion):
		return fmt.Errorf("seat %d has ended the match, but it goes on", seat)
	}
	return nil
}
