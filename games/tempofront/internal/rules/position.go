package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A Position is the option of that name: a Cycle's Actions under way, with just the cards listed.
type Position struct {
	Cycle      int         `json:"cycle,omitempty"` // 1 by default
	Initiative dw.Seat     `json:"initiative,omitempty"`
	Sides      []Described `json:"sides"`
}

// Described is one side of a position.
type Described struct {
	Leader    string `json:"leader,omitempty"`    // the first by default
	Integrity *int   `json:"integrity,omitempty"` // full by default
	Dominion  int    `json:"dominion,omitempty"`
	Focus     *int   `json:"focus,omitempty"`     // the maximum by default
	MaxFocus  *int   `json:"max_focus,omitempty"` // the most by default
	Time      int    `json:"time,omitempty"`
	Fatigue   int    `json:"fatigue,omitempty"`
	Passed    bool   `json:"passed,omitempty"`

	Hand    []string `json:"hand,omitempty"`
	Deck    []string `json:"deck,omitempty"`    // top first
	Discard []string `json:"discard,omitempty"` // oldest first
	Archive []string `json:"archive,omitempty"`
	Reserve string   `json:"reserve,omitempty"`

	Relics   []string   `json:"relics,omitempty"`
	Sites    []Founded  `json:"sites,omitempty"`
	Entities []Standing `json:"entities,omitempty"`
}

// Founded is a Site in a position.
type Founded struct {
	Card string `json:"card"`
	At   string `json:"at"` // left, center or right
}

// Standing is an Entity in a position. It is ready, and as printed, by default.
type Standing struct {
	Card string `json:"card"`
	At   string `json:"at,omitempty"` // a slot without its seat, such as ls; cv by default

	Power    *int  `json:"power,omitempty"` // these three are set for good
	Vitality *int  `json:"vitality,omitempty"`
	Presence *int  `json:"presence,omitempty"`
	Damage   int   `json:"damage,omitempty"`
	Spent    bool  `json:"spent,omitempty"`
	Shifted  bool  `json:"shifted,omitempty"`
	Barrier  *bool `json:"barrier,omitempty"`

	Stunned   bool     `json:"stunned,omitempty"`
	Rooted    bool     `json:"rooted,omitempty"`
	Silenced  bool     `json:"silenced,omitempty"`
	Exposed   int      `json:"exposed,omitempty"`
	Protected int      `json:"protected,omitempty"`
	Lasts     Duration `json:"lasts,omitempty"` // of its statuses; this-cycle by default

	Attachments []string `json:"attachments,omitempty"`
}

// maxDescribed bounds a position's numbers.
const maxDescribed = 200

func or[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}

func (s *state) arrange(text string, setup dw.Setup) error {
	var p Position
	if err := dw.ReadOption(text, &p); err != nil {
		return err
	}
	switch {
	case len(p.Sides) != 2:
		return fmt.Errorf("it needs 2 sides, not %d", len(p.Sides))
	case p.Initiative != 0 && p.Initiative != 1:
		return errors.New("initiative is 0 or 1")
	case p.Cycle < 0 || p.Cycle > maxDescribed:
		return fmt.Errorf("cycle is from 1 to %d", maxDescribed)
	}
	var decks [2][]dw.Face
	for seat, side := range p.Sides {
		var err error
		if decks[seat], err = s.broughtBy(side); err != nil {
			return fmt.Errorf("side %d: %w", seat, err)
		}
	}
	s.bring(decks, setup)
	s.Cycle, s.Initiative, s.part = max(p.Cycle, 1), p.Initiative, actions
	for seat, side := range p.Sides {
		if err := cmp.Or(s.setCounters(dw.Seat(seat), side), s.layOut(dw.Seat(seat), side)); err != nil {
			return fmt.Errorf("side %d: %w", seat, err)
		}
		s.stack(dw.Seat(seat), side)
	}
	s.restat()
	if err := s.Check(); err != nil {
		return err
	}
	s.log.Add(Began, s.Initiative)
	s.advance()
	return nil
}

// broughtBy checks that each card of a side fits where it is, and returns all but the Tokens.
func (s *Set) broughtBy(d Described) (faces []dw.Face, err error) {
	bring := func(want CardType, ids ...string) {
		for _, id := range ids {
			switch c := s.Card(id); {
			case c == nil:
				err = cmp.Or(err, fmt.Errorf("there is no card %.40q", id))
			case want != "" && c.Type != want:
				err = cmp.Or(err, fmt.Errorf("%s is of type %s, not %s", id, c.Type, want))
			case want == "" && (c.Token || c.Type == Leader):
				err = cmp.Or(err, fmt.Errorf("%s can only be in play", id))
			case !c.Token:
				faces = append(faces, c.face)
			}
		}
	}
	bring(Leader, cmp.Or(d.Leader, s.Starters[0].Leader))
	bring("", slices.Concat(d.Hand, d.Deck, d.Discard, d.Archive)...)
	if d.Reserve != "" {
		bring("", d.Reserve)
	}
	bring(Relic, d.Relics...)
	for _, site := range d.Sites {
		bring(Site, site.Card)
	}
	for _, e := range d.Entities {
		bring(Entity, e.Card)
		bring(Attachment, e.Attachments...)
	}
	switch {
	case err != nil:
		return nil, err
	case len(faces) > maxPile || len(d.Hand) > s.HandLimit || len(d.Relics) > RelicSlots:
		return nil, fmt.Errorf("a side has at most %d cards, with %d in hand and %d relics", maxPile, s.HandLimit, RelicSlots)
	case d.Reserve != "" && s.Card(d.Reserve).prepare == 0:
		return nil, fmt.Errorf("%s lacks the keyword prepare, so it cannot be in reserve", d.Reserve)
	}
	return faces, nil
}

func inRange(name string, n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%s is from %d to %d, not %d", name, low, high, n)
	}
	return nil
}

func (s *state) setCounters(seat dw.Seat, d Described) error {
	most := or(d.MaxFocus, s.MaxFocus)
	side := Side{
		Integrity: or(d.Integrity, s.Integrity), Dominion: d.Dominion, Focus: or(d.Focus, most), MaxFocus: most,
		Time: d.Time, Fatigue: d.Fatigue, Passed: d.Passed, Decided: true,
	}
	s.Sides[seat] = side
	return cmp.Or(
		inRange("integrity", side.Integrity, 1, s.Integrity), inRange("dominion", side.Dominion, 0, s.Dominion-1),
		inRange("max_focus", most, 0, s.MaxFocus), inRange("focus", side.Focus, 0, most),
		inRange("time", side.Time, 0, maxDescribed), inRange("fatigue", side.Fatigue, 0, maxDescribed))
}

// stack deals out what is left in a seat's deck once its cards in play have gone.
func (s *state) stack(seat dw.Seat, d Described) {
	deck := pile.deck.Of(seat)
	for _, id := range d.Discard {
		s.piles.Move(s.Card(id).face, deck, pile.discard.Of(seat))
	}
	for _, id := range d.Archive {
		s.piles.Move(s.Card(id).face, deck, pile.archive.Of(seat))
	}
	if d.Reserve != "" {
		s.piles.Move(s.Card(d.Reserve).face, deck, pile.reserve.Of(seat))
	}
	var hidden []dw.Face
	for _, id := range slices.Concat(d.Hand, d.Deck) {
		hidden = append(hidden, s.Card(id).face)
	}
	s.piles.Arrange(deck, hidden)
	s.piles.Deal(len(d.Hand), deck, pile.hand.Of(seat))
}

func (s *state) layOut(seat dw.Seat, d Described) error {
	for n, id := range d.Relics {
		s.lay(id, seat, RelicAt(seat, n))
	}
	for _, site := range d.Sites {
		at, ok := placesByName["site-"+site.At]
		if !ok || s.inPlay.Has(at) {
			return fmt.Errorf("%s is at %.40q, but each site needs a front of its own: left, center or right", site.Card, site.At)
		}
		s.lay(site.Card, seat, at)
	}
	for _, e := range d.Entities {
		if err := s.layEntity(seat, e); err != nil {
			return fmt.Errorf("%s: %w", e.Card, err)
		}
	}
	return nil
}

func (s *state) lay(id string, seat dw.Seat, at Place) {
	c := s.Card(id)
	if !c.Token {
		s.piles.Move(c.face, pile.deck.Of(seat), pile.play.Of(seat))
	}
	s.place(c, seat, at)
}

func (s *state) layEntity(seat dw.Seat, d Standing) error {
	slot, lasts := cmp.Or(d.At, "cv"), expiries(cmp.Or(d.Lasts, "this-cycle"))
	at, ok := placesByName[fmt.Sprint(seat)+slot]
	switch {
	case !ok || !s.vacancies(seat, s.Card(d.Card)).Has(at):
		return fmt.Errorf("%.40q is not an empty slot that it can enter; the slots are lv, ls, cv, cs, rv and rs", slot)
	case lasts == 0:
		return fmt.Errorf("lasts is one of %v", d.Lasts.Choices())
	case len(d.Attachments) > (attachments &^ s.inPlay).Len():
		return fmt.Errorf("at most %d attachments can be in play", attachments.Len())
	}
	s.lay(d.Card, seat, at)
	e := &s.bodies[at]
	e.damage, e.spent, e.shifted, e.barrier = int16(d.Damage), d.Spent, d.Shifted, or(d.Barrier, e.barrier)
	err := inRange("damage", d.Damage, 0, maxDescribed)
	for stat, given := range []*int{d.Power, d.Vitality, d.Presence} {
		value := or(given, int(e.terms[0].base[stat]))
		err = cmp.Or(err, inRange(statNames[stat], value, 0, maxDescribed))
		e.set(stat, value, forever)
	}
	for st, amount := range [Statuses]int{count(d.Stunned), count(d.Rooted), count(d.Silenced), d.Exposed, d.Protected} {
		if err = cmp.Or(err, inRange(statusNames[st], amount, 0, maxDescribed)); amount > 0 {
			e.afflict(Status(st), amount, lasts, "")
		}
	}
	for _, id := range d.Attachments {
		free := (attachments &^ s.inPlay).lowest()
		s.lay(id, seat, free)
		s.pieces[free].host = at
	}
	return err
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
