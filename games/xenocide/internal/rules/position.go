package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A Position is the option of that name. docs/games/xenocide.md describes it.
type Position struct {
	Pantheon  string   `json:"pantheon,omitempty"`
	Gathering *string  `json:"gathering,omitempty"`
	Hands     []string `json:"hands,omitempty"`
	Field     string   `json:"field,omitempty"`
	Grave     string   `json:"grave,omitempty"`
	Returns   []string `json:"returns,omitempty"`

	Dominion *int      `json:"dominion,omitempty"`
	Bank     int       `json:"bank,omitempty"`
	Lifted   bool      `json:"lifted,omitempty"`
	Heretics *int      `json:"heretics,omitempty"`
	Acting   dw.Seat   `json:"acting,omitempty"`
	Paying   bool      `json:"paying,omitempty"`
	Yielded  []dw.Seat `json:"yielded,omitempty"`
}

// theRest ends a pile that goes on with every card not placed elsewhere.
const theRest = "..."

func (s *state) arrange(text string, log *dw.Log) error {
	var p Position
	if err := dw.ReadOption(text, &p); err != nil {
		return err
	}
	if err := s.placeCards(p); err != nil {
		return err
	}
	if p.Hands == nil {
		s.deal(log)
	}
	s.Kills = Entities - s.piles.Len(pantheon)
	s.reveal(log)
	if err := s.setTable(p); err != nil {
		return err
	}
	s.Paying = p.Paying
	s.announceTurn(log)
	return nil
}

// placeCards takes every listed card from the box before any pile gets the rest.
func (s *state) placeCards(p Position) error {
	if p.Hands != nil && len(p.Hands) != s.Seats {
		return fmt.Errorf("hands: %d are listed for %d seats", len(p.Hands), s.Seats)
	}
	pile := theRest
	if p.Gathering != nil {
		pile = *p.Gathering
	}
	hidden, goesOn, err := s.placeHidden(p.Hands, pile)
	if err != nil {
		return err
	}
	if _, err := s.unbox("field", p.Field, field); err != nil {
		return err
	}
	if _, err := s.unbox("grave", p.Grave, grave); err != nil {
		return err
	}
	if err := s.stackPantheon(p.Pantheon); err != nil {
		return fmt.Errorf("pantheon: %w", err)
	}
	spare := s.company().Heretics - (2 - s.cards(dw.Box).heretics())
	if spare < 0 {
		return fmt.Errorf("with %d seats there are only %d Heretics among the cards", s.Seats, s.company().Heretics)
	}
	if goesOn {
		s.piles.Unbox(numbered, gathering)
		s.unboxHeretics(spare, gathering)
	}
	s.piles.Arrange(gathering, hidden)
	for seat, cards := range p.Hands {
		s.piles.Deal(len(strings.Fields(cards)), gathering, hand.Of(dw.Seat(seat)))
	}
	return nil
}

// placeHidden puts the hands in the Gathering too, to be dealt from it, so that
// no seat knows more than it would after a real deal.
func (s *state) placeHidden(hands []string, pile string) (order []dw.Face, goesOn bool, err error) {
	for seat, list := range hands {
		where := "the hand of " + SeatName(dw.Seat(seat))
		cards, err := s.unbox(where, list, gathering)
		if err != nil {
			return nil, false, err
		}
		if len(cards) > s.Limit {
			return nil, false, fmt.Errorf("%s: %d cards are over the limit of %d", where, len(cards), s.Limit)
		}
		order = append(order, cards...)
	}
	pile, goesOn = strings.CutSuffix(strings.TrimSpace(pile), theRest)
	top, err := s.unbox("gathering", pile, gathering)
	return append(order, top...), goesOn, err
}

func (s *state) unbox(where, list string, to dw.Pile) ([]dw.Face, error) {
	faces, err := parseFaces(list)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", where, err)
	}
	for _, f := range faces {
		if !s.piles.Holds(dw.Box, f) {
			return nil, fmt.Errorf("%s: %s is in two places", where, Card(f))
		}
		s.piles.Move(f, dw.Box, to)
	}
	return faces, nil
}

func parseFaces(list string) ([]dw.Face, error) {
	names := strings.Fields(list)
	if _, err := ParseBundle(names); err != nil {
		return nil, err
	}
	faces := make([]dw.Face, len(names))
	for i, name := range names {
		faces[i], _ = layout.Parse(strings.ToUpper(name))
	}
	return faces, nil
}

func (s *state) stackPantheon(list string) error {
	list, goesOn := strings.CutSuffix(strings.TrimSpace(list), theRest)
	listed, err := parseFaces(list)
	if err != nil {
		return err
	}
	last := lurker
	for _, f := range listed {
		switch c := Card(f); {
		case !c.IsEntity():
			return fmt.Errorf("%s is not an entity", c)
		case c.rank() < last:
			return fmt.Errorf("%s lies under a higher tier", c)
		case !s.piles.Holds(dw.Box, f):
			return fmt.Errorf("%s is in two places", c)
		}
		last = Card(f).rank()
	}
	for i, tier := range tierCards {
		top := slices.DeleteFunc(slices.Clone(listed), func(f dw.Face) bool { return !layout.Has(tier, f) })
		for _, f := range top {
			s.piles.Move(f, dw.Box, mixing)
		}
		if (goesOn || len(listed) == 0) && lurker+i >= last {
			s.piles.Unbox(tier, mixing)
		}
		s.piles.Arrange(mixing, top)
		s.piles.MoveUnder(mixing, pantheon)
	}
	if s.piles.Len(pantheon) == 0 {
		return errors.New("no entity is left to face")
	}
	return nil
}

func (s *state) setTable(p Position) error {
	heretics, most := 0, 0
	if s.Solo() {
		heretics, most = s.rules.SoloHeretics, s.rules.SoloHeretics
	}
	if p.Heretics != nil {
		heretics = *p.Heretics
	}
	if p.Dominion != nil {
		s.Dominion = *p.Dominion
	}
	s.Bank, s.Lifted, s.Acting = p.Bank, p.Lifted, p.Acting
	absent := func(seat dw.Seat) bool { return seat < 0 || int(seat) >= s.Seats }
	switch {
	case s.Dominion < 1 || s.Dominion > s.FullDominion(s.Entity):
		return fmt.Errorf("dominion: %s can have 1 to %d, not %d", s.Entity, s.FullDominion(s.Entity), s.Dominion)
	case s.Bank < 0 || s.Bank > maxBank:
		return fmt.Errorf("bank: it runs from 0 to %d, not %d", maxBank, s.Bank)
	case heretics < 0 || heretics > most:
		return fmt.Errorf("heretics: with %d seats, 0 to %d wait aside", s.Seats, most)
	case absent(p.Acting) || slices.ContainsFunc(p.Yielded, absent):
		return fmt.Errorf("acting and yielded name seats from 0 to %d", s.Seats-1)
	case p.Paying && s.Due() == 0:
		return errors.New("paying: nothing is due")
	}
	s.unboxHeretics(heretics, aside)
	for _, seat := range p.Yielded {
		s.Yielded |= dw.Only(seat)
	}
	for i, list := range p.Returns {
		faces, err := parseFaces(list)
		if err != nil {
			return fmt.Errorf("returns, list %d: %w", i+1, err)
		}
		s.returns = append(s.returns, faces)
	}
	return nil
}

// maxBank is far more than any entity outlives.
const maxBank = 100
