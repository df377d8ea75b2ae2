// Package rules is one deal of Hearts, by the default rules of OpenSpiel's
// hearts. docs/games/hearts.md states them.
package rules

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A face is suit*13 + rank, and a move is a face.
const (
	twoOfClubs      dw.Face = 0
	queenOfSpades   dw.Face = 3*13 + 10
	heartSuit, moon         = 2, 26
)

var (
	layout = dw.NewLayout(dw.Faces(52), dw.PlayingCard)
	deck   = layout.Pile("deck", dw.FaceDown|dw.Ordered)
	hand   = layout.SeatPiles("hand", 4, dw.OwnerSees)
	passed = layout.SeatPiles("passing", 4, dw.OwnerSees)
	trick  = layout.SeatPiles("trick", 4, dw.FaceUp)
	taken  = layout.SeatPiles("taken", 4, dw.FaceDown)

	suitCards = [4]dw.Cards{ofSuit(0), ofSuit(1), ofSuit(2), ofSuit(3)}
	hearts    = suitCards[heartSuit]
	costly    = layout.Where(func(f dw.Face) bool { return penalty[f] > 0 })
	opener    = layout.Where(func(f dw.Face) bool { return f == twoOfClubs })
	all       = layout.All()

	penalty    = [52]int{26: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, queenOfSpades: 13}
	directions = []string{"none", "left", "across", "right", "random"} // by how many seats the cards travel
)

func ofSuit(suit dw.Face) dw.Cards { return layout.Where(func(f dw.Face) bool { return f/13 == suit }) }

// Game is Hearts.
type Game struct{}

// public is all that is not in the piles. Every seat knows it.
type public struct {
	toMove  dw.Seats
	passing bool
	travel  dw.Seat
	played  uint    // cards, of 52
	best    dw.Face // the card that is winning the trick
	ace     dw.Face // of its suit
	winner  dw.Seat
	stake   int  // the points in the trick
	broken  bool // by a finished trick
	points  [4]int

	// A seat must play from duty if it can, and otherwise from fallback if it can.
	duty, fallback dw.Cards
}

type state struct {
	public
	piles dw.Piles
}

func (Game) Info() dw.Info {
	return dw.Info{
		ID: "hearts", Title: "Hearts", MinSeats: 4, MaxSeats: 4, Rules: 1, OpenRecord: true,
		Summary: "Pass three cards, follow suit, and dodge every heart and the queen of spades. Or take them all.",
		Options: []dw.Option{
			{Name: "pass", Help: "Where passed cards go", Default: "left", Choices: directions},
			{Name: "hands", Help: "A fixed deal: four lists of 13 cards, in JSON"},
		},
	}
}

func (g Game) New(setup dw.Setup, into dw.State, log *dw.Log) (dw.State, error) {
	s := dw.Reuse[state](into)
	s.piles.Start(layout, setup)
	s.piles.Unbox(all, deck)
	s.piles.Shuffle(deck)
	if text, ok := setup.Options["hands"]; ok {
		if err := s.stack(text); err != nil {
			return nil, fmt.Errorf("option hands: %w", err)
		}
	}
	for seat := range dw.Seat(4) {
		s.piles.Deal(13, deck, hand.Of(seat))
		log.Add("picked up", seat).ShowPile(dw.Only(seat), &s.piles, hand.Of(seat))
	}
	travel := slices.Index(directions, setup.Options["pass"])
	if directions[travel] == "random" {
		travel = s.piles.Rand().Intn(4)
	}
	s.public = public{toMove: dw.AllSeats(4), passing: true, travel: dw.Seat(travel), duty: all, fallback: all}
	if travel == 0 {
		s.open()
	}
	return s, nil
}

func (s *state) stack(text string) error {
	var hands [][]string
	if json.Unmarshal([]byte(text), &hands) != nil || len(hands) != 4 {
		return errors.New(`it must be four lists of cards, as in [["2C","TD",…],…]`)
	}
	var order []dw.Face
	for seat, names := range hands {
		if len(names) != 13 {
			return fmt.Errorf("seat %d has %d cards, not 13", seat, len(names))
		}
		for _, name := range names {
			card, ok := layout.Parse(name)
			if !ok || slices.Contains(order, card) {
				return fmt.Errorf("seat %d's %q is not a card, or is dealt twice", seat, name)
			}
			order = append(order, card)
		}
	}
	s.piles.Arrange(deck, order)
	return nil
}

// open gives the lead to the two of clubs, which shows everyone who has it.
func (s *state) open() {
	for seat := range dw.Seat(4) {
		if s.piles.Holds(hand.Of(seat), twoOfClubs) {
			s.piles.Show(twoOfClubs, hand.Of(seat), dw.Everyone)
			s.toMove, s.passing, s.duty, s.fallback = dw.Only(seat), false, opener, all.Minus(costly)
		}
	}
}

func (s *state) Playable(seat dw.Seat) dw.Cards {
	cards := s.piles.In(hand.Of(seat)).Prefer(s.duty)
	if s.played < 4 { // no later trick has a fallback
		return cards.Prefer(s.fallback)
	}
	return cards
}

func (s *state) Apply(seat dw.Seat, m dw.Move, log *dw.Log) {
	card := dw.Face(m)
	if s.passing {
		s.pass(seat, card, log)
		return
	}
	if s.piles.Remembers() {
		s.shirk(seat, card)
	}
	if s.played%4 == 0 {
		s.piles.Collect(trick, taken.Of(s.winner)) // the last trick lay face up until now
		s.best, s.ace, s.duty = card, card/13*13+12, suitCards[card/13]
	}
	s.best, s.winner = s.contest(card, seat)
	s.stake += penalty[card]
	s.toMove = dw.Only((seat + 1) & 3)
	s.piles.Move(card, hand.Of(seat), trick.Of(seat))
	log.Add("played", seat).ShowCard(dw.Everyone, layout, card)
	if s.played++; s.played%4 == 0 {
		s.award(log)
	}
}

// contest returns the card that is winning the trick once another is played, and its seat.
func (s *state) contest(card dw.Face, seat dw.Seat) (dw.Face, dw.Seat) {
	best, winner := s.best, s.winner
	if card-best <= s.ace-best { // from the best up to the ace, as one test that needs no branch
		best, winner = card, seat
	}
	return best, winner
}

// shirk lets everyone learn that a seat holds none of what it failed to play.
func (s *state) shirk(seat dw.Seat, card dw.Face) {
	for _, owed := range []dw.Cards{s.duty, s.fallback} {
		if !layout.Has(owed, card) {
			s.piles.Lacks(hand.Of(seat), owed)
		}
	}
}

func (s *state) pass(seat dw.Seat, card dw.Face, log *dw.Log) {
	s.piles.Move(card, hand.Of(seat), passed.Of(seat))
	log.Add("passed", seat).ShowCard(dw.Only(seat), layout, card)
	if s.piles.Len(passed.Of(seat)) == 3 {
		s.toMove &^= dw.Only(seat)
	}
	if s.toMove != dw.Nobody {
		return
	}
	for from := range dw.Seat(4) {
		to := (from + s.travel) % 4
		log.Add("received", to).ShowPile(dw.Only(from)|dw.Only(to), &s.piles, passed.Of(from))
		s.piles.MoveAll(passed.Of(from), hand.Of(to))
	}
	s.open()
}

func (s *state) award(log *dw.Log) {
	log.Add("took the trick", s.winner).With("points", s.stake)
	s.points[s.winner] += s.stake
	s.broken = s.broken || s.stake > 0
	s.stake, s.toMove, s.duty, s.fallback = 0, dw.Only(s.winner), all, all
	if !s.broken {
		s.duty = all.Minus(hearts)
	}
	if s.played < 52 {
		return
	}
	s.toMove = dw.Nobody
	if shooter := slices.Index(s.points[:], moon); shooter >= 0 {
		s.points = [4]int{moon, moon, moon, moon}
		s.points[shooter] = 0
		log.Add("shot the moon", dw.Seat(shooter))
	}
}

func (s *state) Outcome() dw.Outcome {
	o := dw.Outcome{Seats: 4}
	copy(o.Scores[:], s.points[:])
	if s.toMove == dw.Nobody {
		o.Winners = dw.Lowest(s.points[:])
	}
	return o
}

// Value counts the trick in play against the seat that is winning it. Between
// equal points, it prefers to have shed high cards.
func (s *state) Value(seat dw.Seat) int {
	points, held := s.points[seat], s.piles.In(hand.Of(seat))
	if seat == s.winner {
		points += s.stake
	}
	height := 0
	for i := range held.Len() {
		height += int(s.piles.Nth(held, i) % 13)
	}
	return (dw.BestValue-200)*(moon-points)/moon + 200 - height
}

func (s *state) ToMove() dw.Seats { return s.toMove }
func (s *state) Piles() *dw.Piles { return &s.piles }

func (s *state) Moves(seat dw.Seat, moves []dw.Move) []dw.Move {
	return layout.Moves(s.Playable(seat), moves)
}

func (s *state) Clone(into dw.State) dw.State {
	c := dw.Reuse[state](into)
	c.public = s.public
	c.piles.Copy(&s.piles)
	return c
}

type view struct {
	public
	Piles  *dw.Sight `json:"piles"`
	Prompt string    `json:"prompt"`
	Broken bool      `json:"hearts_broken"`
	Points [4]int    `json:"points"`
}

func (v *view) Sight() *dw.Sight { return v.Piles }

func (s *state) View(seat dw.Seat) dw.View {
	prompt := "Play a card"
	if s.passing {
		prompt = "Pass three cards " + directions[s.travel]
	}
	return &view{s.public, s.piles.Sight(seat), prompt, s.broken || s.stake > 0, s.points}
}

func (Game) Sample(v dw.View, r *dw.Rand, into dw.State) dw.State {
	s := dw.Reuse[state](into)
	s.public = v.(*view).public
	s.piles.Sample(v.Sight(), r)
	return s
}

func (Game) FormatMove(m dw.Move) string { return layout.Name(dw.Face(m)) }

func (Game) ParseMove(text string) (dw.Move, error) {
	if card, ok := layout.Parse(strings.ToUpper(text)); ok {
		return dw.Move(card), nil
	}
	return 0, errors.New("a card is a rank (2 to 9, T, J, Q, K, A) and then a suit (C, D, H, S)")
}
