// Package toy is a game for the tests of whatever judges rules.
package toy

import (
	"errors"
	"strconv"
	"sync/atomic"

	dw "github.com/deckwright/deckwright"
)

// toy is a small sound game into which one fault at a time is planted. Each of
// two seats in turn buries a card face down or shows one, and draws.
type toy struct {
	fault string
	leak  *atomic.Pointer[toyState] // a back door from View to Sample
	ticks *atomic.Int64             // something that is not in the setup
}

// New returns the game with a fault, or with "" none.
func New(fault string) dw.Game { return toy{fault, new(atomic.Pointer[toyState]), new(atomic.Int64)} }

const (
	toyCards = 24
	bury     = 100
)

func toyLayout(cards int) *dw.Layout {
	l := dw.NewLayout(append(dw.Faces(cards), 3, 3, 7), func(f dw.Face) string { return strconv.Itoa(int(f)) })
	l.Pile("deck", dw.FaceDown|dw.Ordered)
	l.Pile("shown", dw.FaceUp)
	l.Pile("buried", dw.FaceDown)
	l.SeatPiles("hand", 2, dw.OwnerSees)
	return l
}

const (
	deck dw.Pile = iota + 1
	shown
	buried
	hand
)

var layout, smallLayout = toyLayout(toyCards), toyLayout(toyCards - 1)

type toyPublic struct {
	Turn  int
	Score [2]int
}

type toyState struct {
	toyPublic
	game    toy
	piles   dw.Piles
	history *[]int
	top     dw.Face
}

type toyView struct {
	toyPublic
	Piles   *dw.Sight
	Extra   int
	History []int
	secret  dw.Face
}

func (v *toyView) Sight() *dw.Sight { return v.Piles }

func (toy) Info() dw.Info {
	return dw.Info{ID: "toy", Title: "Toy", MinSeats: 2, MaxSeats: 2, Rules: 1}
}

func (g toy) New(setup dw.Setup, into dw.State, log *dw.Log) (dw.State, error) {
	if g.fault == "no deal" {
		return nil, errors.New("there are no cards")
	}
	s := dw.Reuse[toyState](into)
	if s.Turn = 0; g.fault != "stale reuse" {
		s.Score = [2]int{}
	}
	s.game, s.history = g, new([]int)
	s.deal(layout, setup, log)
	return s, nil
}

func (s *toyState) deal(l *dw.Layout, setup dw.Setup, log *dw.Log) {
	s.piles.Start(l, setup)
	s.piles.Unbox(l.Where(func(dw.Face) bool { return true }), deck)
	s.piles.Shuffle(deck)
	for seat := range dw.Seat(2) {
		s.piles.Deal(3, deck, hand.Of(seat))
		log.Add("dealt", seat).ShowPile(s.audience("open deal", seat), &s.piles, hand.Of(seat))
	}
	s.top = s.piles.Faces(deck, nil)[0]
}

func (s *toyState) has(fault string) bool { return s.game.fault == fault }

func (s *toyState) audience(fault string, seat dw.Seat) dw.Seats {
	if s.has(fault) {
		return dw.Everyone
	}
	return dw.Only(seat)
}

func (s *toyState) Piles() *dw.Piles { return &s.piles }

func (s *toyState) ToMove() dw.Seats {
	if s.Turn >= 18 && !s.has("endless") {
		return dw.Nobody
	}
	return dw.Only(dw.Seat(s.Turn % 2))
}

func (s *toyState) Moves(seat dw.Seat, moves []dw.Move) []dw.Move {
	if s.has("stuck") && s.Turn == 9 {
		return moves
	}
	held := layout.Moves(s.piles.In(hand.Of(seat)), nil)
	if s.has("telling moves") && s.piles.Holds(hand.Of(1-seat), 3) {
		return append(moves, held...)
	}
	for _, m := range held {
		moves = append(moves, m, m+bury)
	}
	if s.has("repeated move") {
		return append(moves, held[0])
	}
	return moves
}

func (s *toyState) WhyNot(seat dw.Seat, m dw.Move) string {
	if s.has("costly refusal") {
		s.Score[seat]--
	}
	if s.has("telling refusal") && s.piles.Holds(buried, dw.Face(m%bury)) {
		return "it is buried"
	}
	return "you do not hold it"
}

func (s *toyState) Apply(seat dw.Seat, m dw.Move, log *dw.Log) {
	s.Turn++
	*s.history = append(*s.history, s.Turn)
	if s.has("endless") {
		return
	}
	if card := dw.Face(m % bury); m >= bury {
		s.piles.Move(card, hand.Of(seat), buried)
		log.Add("buried", seat).Show(s.audience("open burial", seat), layout.Name(card))
	} else {
		s.piles.Move(card, hand.Of(seat), shown)
		s.Score[seat] += int(card)
	}
	drawn := s.piles.Draw(deck, hand.Of(seat))
	log.Add("drew", seat).Show(s.audience("open draw", seat), layout.Name(drawn))
	switch {
	case s.has("lost card") && s.Turn == 5:
		s.deal(smallLayout, dw.Setup{Seats: 2}, nil)
	case s.has("clock") && log != nil:
		log.Add("time", seat).With("ticks", int(s.game.ticks.Add(1)/1000))
	case s.has("log matters") && log == nil:
		s.Score[seat]++
	case s.has("false claim"):
		s.piles.Lacks(hand.Of(seat), layout.Where(func(f dw.Face) bool { return f == 3 }))
	}
}

func (s *toyState) Check() error {
	if s.has("invariant") && s.Turn == 7 {
		return errors.New("seven")
	}
	return nil
}

func (s *toyState) Outcome() dw.Outcome {
	return dw.Outcome{Seats: 2, Scores: [dw.MaxSeats]int{s.Score[0], s.Score[1]}}
}

func (s *toyState) Clone(into dw.State) dw.State {
	c := dw.Reuse[toyState](into)
	c.toyPublic, c.game, c.top, c.history = s.toyPublic, s.game, s.top, new(append([]int{}, *s.history...))
	if s.has("shared clone") {
		c.history = s.history
	}
	c.piles.Copy(&s.piles)
	return c
}

func (s *toyState) View(seat dw.Seat) dw.View {
	v := &toyView{toyPublic: s.toyPublic, Piles: s.piles.Sight(seat), History: append([]int{}, *s.history...)}
	future := *s.piles.Rand()
	switch s.game.fault {
	case "telling view":
		v.Extra = int(s.piles.Faces(deck, nil)[0])
	case "remembered top":
		v.Extra = int(s.top)
	case "telling future":
		v.Extra = future.Intn(1000)
	case "smuggling view":
		v.secret = s.piles.Faces(deck, nil)[0]
	case "true sample":
		if s.piles.Remembers() {
			s.game.leak.Store(s.Clone(nil).(*toyState))
		}
	}
	return v
}

func (g toy) Sample(from dw.View, r *dw.Rand, into dw.State) dw.State {
	s, v := dw.Reuse[toyState](into), from.(*toyView)
	s.toyPublic, s.game, s.history = v.toyPublic, g, new(append([]int{}, v.History...))
	seed := dw.Seed{}.Derive(r.Uint64())
	if s.has("one sample") {
		r = dw.NewRand(dw.Seed{})
	}
	if s.has("true sample") {
		r = dw.NewRand(seed.Derive(uint64(g.leak.Load().piles.Faces(deck, nil)[0])))
	}
	s.piles.Sample(v.Piles, r)
	s.piles.Rand().Reset(seed, dw.SplitMix64)
	switch g.fault {
	case "unfit sample":
		s.piles.MoveAll(shown, deck)
	case "forgetful sample":
		s.Score = [2]int{}
	case "one future":
		s.piles.Rand().Reset(dw.Seed{}, dw.SplitMix64)
	}
	return s
}

func (g toy) FormatMove(m dw.Move) string {
	if g.fault == "ambiguous notation" {
		m %= bury
	}
	return strconv.Itoa(int(m))
}

func (toy) ParseMove(text string) (dw.Move, error) {
	n, err := strconv.ParseUint(text, 10, 8)
	return dw.Move(n), err
}
