// Package rules is a match of TempoFront, and the decks that go into one.
// docs/games/tempofront.md states them.
package rules

import (
	"errors"
	"fmt"

	dw "github.com/deckwright/deckwright"
)

// piles are where cards lie. The board says where in play a card of play is.
type piles struct{ deck, hand, aside, scouted, preparing, reserve, chain, play, discard, archive dw.Pile }

func declare(l *dw.Layout) piles {
	row := func(name string, kind dw.PileKind) dw.Pile { return l.SeatPiles(name, 2, kind) }
	return piles{
		deck: row("deck", dw.FaceDown|dw.Ordered), hand: row("hand", dw.OwnerSees),
		aside: row("aside", dw.OwnerSees), scouted: row("scouted", dw.OwnerSees|dw.Ordered),
		preparing: row("preparing", dw.OwnerSees), reserve: row("reserve", dw.OwnerSees),
		chain: row("chain", dw.FaceUp), play: row("play", dw.FaceUp),
		discard: row("discard", dw.FaceUp|dw.Ordered), archive: row("archive", dw.FaceUp),
	}
}

var pile = declare(dw.NewLayout(nil, nil))

// Game is TempoFront.
type Game struct{ *Set }

var deckOptions = [2]string{"deck0", "deck1"}

// Info implements [dw.Game]. The record stays closed, as it holds both decklists.
func (g Game) Info() dw.Info {
	const decks = "a starter, its Leader's id, random, or a decklist such as 001 013x3 014x2"
	var formats []string
	for _, f := range g.Formats {
		formats = append(formats, f.ID)
	}
	return dw.Info{
		ID: "tempofront", Title: "TempoFront", MinSeats: 2, MaxSeats: 2, Rules: 1, Content: g.hash,
		Options: []dw.Option{
			{Name: deckOptions[0], Help: "The first seat's deck: " + decks, Default: AnyStarter},
			{Name: deckOptions[1], Help: "The second seat's deck: " + decks, Default: AnyStarter},
			{Name: "format", Help: "Which cards are legal", Default: formats[0], Choices: formats},
			{Name: "start", Help: "Each seat's Integrity, Dominion and Focus at the deal, in JSON"},
			{Name: "position", Help: "A described position to start from, in JSON"},
		},
	}
}

type state struct {
	Board
	piles dw.Piles
	picks [2]picks // secret until both seats have decided
	log   *dw.Log  // during a move

	// lingers keeps a Cycle's Actions from ending, so that a bot can compare moves before Scoring.
	lingers bool
}

// New implements [dw.Game].
func (g Game) New(setup dw.Setup, into dw.State, log *dw.Log) (dw.State, error) {
	s := dw.Reuse[state](into)
	s.Board, s.picks, s.log, s.lingers = Board{Set: g.Set, Winner: dw.NoSeat}, [2]picks{}, log, false
	if text, ok := setup.Options["position"]; ok {
		if err := s.arrange(text, setup); err != nil {
			return nil, fmt.Errorf("option position: %w", err)
		}
		return s, nil
	}
	decks, err := g.decks(setup)
	if err != nil {
		return nil, err
	}
	s.bring(decks, setup)
	if text, ok := setup.Options["start"]; ok {
		if err := s.handicap(text); err != nil {
			return nil, fmt.Errorf("option start: %w", err)
		}
	}
	for seat := range dw.Seat(2) {
		s.piles.Shuffle(pile.deck.Of(seat))
	}
	s.Initiative, s.asks = dw.Seat(s.piles.Rand().Intn(2)), AskMulligan
	log.Add(Began, s.Initiative)
	for seat := range dw.Seat(2) {
		s.draw(seat, g.OpeningHand)
	}
	return s, nil
}

func (g Game) decks(setup dw.Setup) (decks [2][]dw.Face, err error) {
	var chooser dw.Rand // a Leader is no secret, so it must say nothing of the shuffle's source
	chooser.Reset(dw.SeedOf("decks "+setup.Seed.String()), dw.SplitMix64)
	format := g.Format(setup.Options["format"])
	for seat, name := range deckOptions {
		var fault error
		if decks[seat], fault = g.deckOption(setup.Options[name], format, &chooser); fault != nil {
			err = errors.Join(err, fmt.Errorf("option %s: %w", name, fault))
		}
	}
	return decks, err
}

// bring puts each seat's first card in play as its Leader, and the rest in its deck.
func (s *state) bring(decks [2][]dw.Face, setup dw.Setup) {
	s.piles.Start(s.layout, setup)
	s.piles.Bring(pile.deck, decks[:]...)
	for seat := range dw.Seat(2) {
		s.Sides[seat] = Side{Integrity: s.Integrity, Focus: s.FirstFocus, MaxFocus: s.FirstFocus}
		s.piles.Move(decks[seat][0], pile.deck.Of(seat), pile.play.Of(seat))
		s.place(s.Cards[decks[seat][0]], seat, LeaderAt(seat))
	}
}

func (s *state) Piles() *dw.Piles { return &s.piles }

// ToMove returns the seats that may move now.
func (b *Board) ToMove() (seats dw.Seats) {
	switch b.asks {
	case AskNothing:
	case AskMulligan:
		for seat := range dw.Seat(2) {
			if !b.Sides[seat].Decided {
				seats |= dw.Only(seat)
			}
		}
	default:
		seats = dw.Only(b.asked)
	}
	return seats
}

// Apply plays a move, and then all that follows until a seat must decide.
func (s *state) Apply(seat dw.Seat, played dw.Move, log *dw.Log) {
	m, asked := move(played), s.asks
	s.log, s.asks = log, AskNothing
	switch asked {
	case AskMulligan:
		s.nameMulligan(seat, m)
	case AskAction:
		s.act(seat, m)
	case AskResponse, AskCounter:
		s.respond(seat, m, asked)
	case AskOrder:
		s.putNext(seat, m.number())
	default:
		s.answer(asked, m)
	}
	s.advance()
}

// advance does what is pending, innermost first, until a seat must decide.
func (s *state) advance() {
	for s.asks == AskNothing && s.Winner == dw.NoSeat {
		switch {
		case s.task.running:
			s.runStep()
		case s.fired > 0:
			s.nextTrigger()
		case s.links > 0:
			s.resolveLink()
		case s.part == actions && s.Priority() != dw.NoSeat:
			s.ask(s.Priority(), AskAction)
		case s.lingers:
			return
		default:
			s.nextPart()
		}
	}
}

func (b *Board) ask(seat dw.Seat, d Decision) { b.asks, b.asked = d, seat }

// Outcome scores each seat with its Dominion.
func (s *state) Outcome() dw.Outcome {
	o := dw.Outcome{Seats: 2, Scores: [dw.MaxSeats]int{s.Sides[0].Dominion, s.Sides[1].Dominion}, Reason: s.Route}
	if s.Winner != dw.NoSeat {
		o.Winners = dw.Only(s.Winner)
	}
	return o
}

func (s *state) Clone(into dw.State) dw.State {
	c := dw.Reuse[state](into)
	c.copy(s)
	return c
}

func (s *state) copy(from *state) {
	s.Board, s.picks, s.log, s.lingers = from.Board, from.picks, nil, from.lingers
	s.piles.Copy(&from.piles)
}

// Sample implements [dw.Game].
func (Game) Sample(v dw.View, r *dw.Rand, into dw.State) dw.State {
	s, view := dw.Reuse[state](into), v.(*View)
	s.Board, s.picks, s.log, s.lingers = view.Board, [2]picks{}, nil, false
	for range 32 { // the piles cannot know that a card seen earlier is unfit to be in Reserve
		if s.piles.Sample(view.piles, r); s.reservesFit() {
			break
		}
	}
	for seat := range dw.Seat(2) {
		if seat == view.Seat {
			s.picks[seat] = view.picks
		} else if s.asks == AskMulligan && s.Sides[seat].Decided {
			s.picks[seat] = picks(r.Intn(1 << s.OpeningHand))
		}
	}
	return s
}

func (s *state) reservesFit() bool {
	for seat := range dw.Seat(2) {
		for _, row := range [...]dw.Pile{pile.preparing, pile.reserve} {
			if c := s.lone(row.Of(seat)); c != nil && c.prepare == 0 {
				return false
			}
		}
	}
	return true
}
