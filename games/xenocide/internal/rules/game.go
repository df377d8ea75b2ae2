// Package rules is Xenocide: one to four Unbound against twelve entities.
// docs/games/xenocide.md states the rules and the notation.
package rules

import (
	"fmt"
	"strconv"

	dw "github.com/deckwright/deckwright"
)

const (
	rulesVersion     = 1
	maxSeats         = 4
	maxHand          = 10
	maxReinforcement = 88
)

var (
	layout    = dw.NewLayout(append(dw.Faces(faces), dw.Face(Heretic)), spell)
	pantheon  = layout.Pile("pantheon", dw.FaceDown|dw.Ordered)
	revealed  = layout.Pile("entity", dw.FaceUp)
	gathering = layout.Pile("gathering", dw.FaceDown|dw.Ordered)
	field     = layout.Pile("field", dw.FaceUp)
	grave     = layout.Pile("grave", dw.FaceUp)
	aside     = layout.Pile("aside", dw.FaceUp)
	mixing    = layout.Pile("mixing", dw.FaceDown|dw.Ordered) // empty between moves
	hand      = layout.SeatPiles("hand", maxSeats, dw.OwnerSees)

	numbered  = ofRanks(1, 10)
	tierCards = [...]dw.Cards{ofRanks(lurker, lurker), ofRanks(lurker+1, lurker+1), ofRanks(god, god)}
)

func ofRanks(low, high int) dw.Cards {
	return layout.Where(func(f dw.Face) bool { return Card(f).rank() >= low && Card(f).rank() <= high })
}

// Game is Xenocide.
type Game struct{ numbers *Numbers }

// Info implements [dw.Game].
func (g Game) Info() dw.Info {
	solo := []int{1}
	return dw.Info{
		ID: "xenocide", Title: "Xenocide", MinSeats: 1, MaxSeats: maxSeats, Rules: rulesVersion,
		Content: g.numbers.hash, Cooperative: true, OpenRecord: true,
		Options: []dw.Option{
			{Name: "solo", Help: "Solo variant", Default: "reinforced", Choices: []string{"reinforced", "classic"}, Seats: solo},
			{Name: "reinforcement", Help: "Cards drawn over the first eleven kills, 0 to 88", Default: strconv.Itoa(g.numbers.rules.Reinforcement), Seats: solo},
			{Name: "position", Help: "A described position to start from, in JSON"},
		},
	}
}

type state struct {
	Table
	piles dw.Piles

	// returns holds what Blood is still to return, where a position fixes that.
	returns [][]dw.Face
}

// New implements [dw.Game].
func (g Game) New(setup dw.Setup, into dw.State, log *dw.Log) (dw.State, error) {
	s := dw.Reuse[state](into)
	s.Table, s.returns = Table{Numbers: g.numbers, Seats: setup.Seats}, nil
	s.Limit = s.company().HandLimit
	if err := s.chooseVariant(setup.Options); err != nil {
		return nil, err
	}
	s.piles.Start(layout, setup)
	if text, ok := setup.Options["position"]; ok {
		if err := s.arrange(text, log); err != nil {
			return nil, fmt.Errorf("option position: %w", err)
		}
		return s, nil
	}
	for _, tier := range tierCards {
		s.piles.Unbox(tier, mixing)
		s.piles.Shuffle(mixing)
		s.piles.MoveUnder(mixing, pantheon)
	}
	s.piles.Unbox(numbered, gathering)
	s.unboxHeretics(s.company().Heretics, gathering)
	s.piles.Shuffle(gathering)
	if s.Solo() {
		s.unboxHeretics(s.rules.SoloHeretics, aside)
	}
	s.deal(log)
	s.reveal(log)
	s.startTurn(0, log)
	return s, nil
}

func (s *state) chooseVariant(options map[string]string) error {
	if !s.Solo() {
		return nil
	}
	r, err := strconv.Atoi(options["reinforcement"])
	if err != nil || r < 0 || r > maxReinforcement {
		return fmt.Errorf("option reinforcement is a whole number from 0 to %d, not %.20q", maxReinforcement, options["reinforcement"])
	}
	if s.Reinforced = options["solo"] != "classic"; s.Reinforced {
		s.Reinforcement = r
	}
	return nil
}

func (s *state) unboxHeretics(n int, to dw.Pile) {
	for range n {
		s.piles.Move(dw.Face(Heretic), dw.Box, to)
	}
}

// deal writes both piles down, for the notation, and fills every hand.
func (s *state) deal(log *dw.Log) {
	log.Add(stacked, dw.NoSeat).ShowPile(dw.Nobody, &s.piles, pantheon).Because("pantheon")
	log.Add(stacked, dw.NoSeat).ShowPile(dw.Nobody, &s.piles, gathering).Because("gathering")
	s.draw(s.Seats*s.Limit, ByDeal, log)
}

func (s *state) ToMove() dw.Seats {
	if s.End != Open {
		return dw.Nobody
	}
	return dw.Only(s.Acting)
}

func (s *state) Piles() *dw.Piles { return &s.piles }

func (s *state) cards(pile dw.Pile) Bundle {
	b := Bundle(s.piles.Sum(s.piles.In(pile), bundleBits))
	return b | b&bothHeretics>>1 // two Heretics add up to 0b10
}

func (s *state) held() Bundle { return s.cards(hand.Of(s.Acting)) }

// Outcome scores each seat with the kills.
func (s *state) Outcome() dw.Outcome {
	o := dw.Outcome{Seats: s.Seats}
	for seat := range s.Seats {
		o.Scores[seat] = s.Kills
	}
	if s.End != Open {
		o.Reason = s.End.String()
	}
	if s.End == Won {
		o.Winners = dw.AllSeats(s.Seats)
	}
	return o
}

func (s *state) Clone(into dw.State) dw.State {
	c := dw.Reuse[state](into)
	c.Table, c.returns = s.Table, s.returns
	c.piles.Copy(&s.piles)
	return c
}

// Check implements [dw.Checker].
func (s *state) Check() error {
	for seat := range dw.Seat(s.Seats) {
		if n := s.piles.Len(hand.Of(seat)); n > s.Limit {
			return fmt.Errorf("%s holds %d cards, over the limit of %d", SeatName(seat), n, s.Limit)
		}
	}
	if left := s.piles.Len(pantheon) + s.piles.Len(revealed); left+s.Kills != Entities {
		return fmt.Errorf("%d kills and %d entities left do not make %d", s.Kills, left, Entities)
	}
	if s.End != Won && (s.Dominion < 1 || s.Dominion > s.FullDominion(s.Entity)) {
		return fmt.Errorf("%s lives with Dominion %d", s.Entity, s.Dominion)
	}
	if s.piles.Len(mixing) > 0 {
		return fmt.Errorf("%s were left unplaced", s.cards(mixing))
	}
	return nil
}
