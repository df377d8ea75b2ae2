package rules

import (
	"slices"
	"strconv"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/effort"
)

// endsAs reports a move that ends the descent one way, whatever is drawn.
func endsAs(s *state, m dw.Move, r *dw.Rand, won bool) (always, ever bool) {
	always = true
	for range 12 {
		world := game.Sample(s.View(s.Acting), r, nil).(*state)
		world.Apply(s.Acting, m, nil)
		ends := world.End != Open && (world.End == Won) == won
		always, ever = always && ends, ever || ends
	}
	return always, ever
}

// blunder names what is plainly wrong with a move, or returns "".
func blunder(s *state, chosen dw.Move, r *dw.Rand) string {
	legal, m := s.Moves(s.Acting, nil), unpack(chosen)
	wins := func(m dw.Move) bool { always, _ := endsAs(s, m, r, true); return always }
	safe := func(m dw.Move) bool { _, ever := endsAs(s, m, r, false); return !ever }
	switch doomed, _ := endsAs(s, chosen, r, false); {
	case doomed && slices.ContainsFunc(legal, safe):
		return "loses when it need not"
	case s.Kills == Entities-1 && !wins(chosen) && slices.ContainsFunc(legal, wins):
		return "misses the winning kill"
	case m.Kind == Pay && s.Total(m.Cards)-s.value[s.byValue(m.Cards, nil)[0]] >= s.Due():
		return "pays a card to spare"
	}
	return ""
}

func TestGreedyMakesNoPlainBlunder(t *testing.T) {
	player, _ := bot.New(game, "greedy")
	r := dw.NewRand(dw.SeedOf("worlds"))
	for number := range effort.Of(8, 80, 1000) {
		dealt, err := dw.Start(game, dw.Setup{Seats: 1 + number%maxSeats, Seed: dw.SeedOf(strconv.Itoa(number))})
		if err != nil {
			t.Fatal(err)
		}
		for s := dealt.State().(*state); s.End == Open; {
			m := player.Move(s, s.Acting)
			if why := blunder(s, m, r); why != "" {
				t.Errorf("greedy %s: %s, holding %s with %d due", why, game.FormatMove(m), s.held(), s.Due())
			}
			s.Apply(s.Acting, m, nil)
		}
	}
}

func TestAForeseeableMoveIsWorthTheSameInEveryWorld(t *testing.T) {
	player, _ := bot.New(game, "greedy")
	r := dw.NewRand(dw.SeedOf("worlds"))
	worth := func(s *state, m dw.Move) int {
		world := game.Sample(s.View(s.Acting), r, nil)
		world.Apply(s.Acting, m, nil)
		return dw.Value(world, s.Acting)
	}
	foreseen := 0
	for number := range effort.Of(2, 12, 400) {
		dealt, err := dw.Start(game, dw.Setup{Seats: 1 + number%2, Seed: dw.SeedOf(strconv.Itoa(number))})
		if err != nil {
			t.Fatal(err)
		}
		for s := dealt.State().(*state); s.End == Open; s.Apply(s.Acting, player.Move(s, s.Acting), nil) {
			for _, m := range s.Moves(s.Acting, nil) {
				if !s.Foreseeable(m) {
					continue
				}
				foreseen++
				if one, other := worth(s, m), worth(s, m); one != other {
					t.Fatalf("%s is worth %d or %d", game.FormatMove(m), one, other)
				}
			}
		}
	}
	if foreseen == 0 {
		t.Error("no move was foreseeable")
	}
}
