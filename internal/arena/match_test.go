package arena_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/pack"
)

// idly keeps a hand, passes and declines.
func idly(f *room.Frame) string {
	if slices.Contains(f.Legal, "pass") {
		return "pass"
	}
	return f.Legal[0]
}

func cycle(f *room.Frame) (n int) {
	for _, e := range f.Events() {
		n = max(n, e.Numbers.Get("cycle"))
	}
	return n
}

// untilCycle plays idly up to the start of a Cycle.
func untilCycle(n int) func(*room.Frame) string {
	return func(f *room.Frame) string {
		if cycle(f) >= n {
			return ""
		}
		return idly(f)
	}
}

func (c *club) connect(seat room.Caller) *room.Stream {
	s := get(c.Hall.Watch(c.ctx, seat))(c.t)
	go func() {
		for range s.Frames {
		}
	}()
	return s
}

func TestAConcessionPaysFromCycle3AndAlwaysMovesRating(t *testing.T) {
	c := onSQLite(t, tempoFront())
	for at, want := range map[int][]int{2: {0, 0, 1016}, 3: {100, 126, 1016}} {
		d := c.duel(arena.Ranked, c.member(strings.Repeat("N", at)), c.member(strings.Repeat("S", at)))
		c.play(d, untilCycle(at))
		get(c.Hall.Concede(c.ctx, d.seats[1], 0))(t)
		r := c.report(d.who[0], d.id)
		same(t, all(r.Receipt.Amounts["shards"], r.Receipt.XP, r.Receipt.Rating.After), want)
		same(t, all[any](r.Ending, r.Length, r.Won, r.Receipt.Unpaid == league.TooShort), all[any](arena.Conceded, at, true, at == 2))
	}
}

func TestThreeTimeoutsInARowOnPriorityAreAbandonment(t *testing.T) {
	c := onSQLite(t, tempoFront())
	c.Seed = func() dw.Seed { return dw.SeedOf("idle") }
	d := c.duel(arena.Casual, c.member("North"), c.member("South"))
	c.connect(d.seats[0])
	c.connect(d.seats[1])
	c.move(d.seats[1], c.frame(d.seats[1]), "keep")
	c.wait(29)
	same(t, c.frame(d.seats[0]).Seq, 1)
	c.wait(1) // the mulligan's is not on priority

	// Seat 0 lets two run out, takes one, and then lets three run out. Between those it
	// declines in person, as its screen would by itself.
	declined := 0
	for i, takes := range all(false, false, true, false, false, false) {
		c.play(d, func(f *room.Frame) string {
			switch acts := slices.IndexFunc(f.Legal, func(m string) bool { return strings.HasPrefix(m, "play") }); {
			case f.Seat == 0 && slices.Contains(f.Legal, "pass"):
				return ""
			case i > 3 && f.Seat == 0:
				declined++
			case i > 3 && acts >= 0:
				return f.Legal[acts]
			}
			return idly(f)
		})
		if f := c.frame(d.seats[0]); f.Over {
			t.Fatalf("it ended before decision %d", i+1)
		} else if takes {
			c.move(d.seats[0], f, "pass")
		} else {
			c.wait(30)
		}
	}
	r := c.report(d.who[0], d.id)
	same(t, all[any](r.Ending, r.Won, declined > 0), all[any](arena.Abandoned, false, true))
	same(t, c.count(`SELECT timeouts FROM bout_seats WHERE seat = 0`), 6)
}

func TestADroppedSeatHasSixtySecondsToReturn(t *testing.T) {
	c := onSQLite(t, tempoFront())
	d := c.duel(arena.Ranked, c.member("North"), c.member("South"))
	c.connect(d.seats[0])
	c.connect(d.seats[1]).Close()
	c.wait(59)
	c.connect(c.sit(d.who[1])).Close() // on another device
	c.play(d, untilCycle(3))
	c.wait(59)
	same(t, c.frame(d.seats[0]).Over, false)
	c.wait(1)
	r := c.report(d.who[1], d.id)
	same(t, all[any](r.Ending, r.Won), all[any](arena.Abandoned, false))
	same(t, c.count(`SELECT drops FROM bout_seats WHERE seat = 1`), 2)
}

func TestAReplayShowsNoSeedAndNoHiddenCard(t *testing.T) {
	c := onSQLite(t, tempoFront())
	north, south := c.member("North"), c.member("South")
	secret := tempoFront().Game.(pack.DeckFormat).DeckRules().Starters[2]
	for card, copies := range secret.Cards { // none of which is in North's starter
		c.exec(`INSERT INTO balances (account, game, kind, item, amount) VALUES ($1, $2, 'card', $3, $4)`, south.Account, south.Game, card, copies)
	}
	get(c.Decks.Save(c.ctx, south, deck.Draft{ID: starter, Deck: secret.Deck}))(t)
	d := c.duel(arena.Casual, north, south)
	c.play(d, untilCycle(4))
	get(c.Hall.Concede(c.ctx, d.seats[0], 0))(t)

	whole := get(c.Replay(c.ctx, north, d.id))(t)
	same(t, whole.Seats, dw.Only(c.report(north, d.id).Seat))
	refused(whole.Record())(t, room.Sealed)
	for who, sees := range map[deck.Owner]bool{north: false, south: true} {
		for move := range whole.Match.Len() + 1 {
			text := string(get(json.Marshal(all[any](get(c.Moment(c.ctx, who, d.id, move))(t), c.report(who, d.id))))(t))
			shown := false
			for card := range secret.Cards {
				shown = shown || strings.Contains(text, `"`+card+`"`)
			}
			if shown != sees || strings.Contains(text, whole.Match.Setup().Seed.String()) {
				t.Fatalf("move %d, for a seat that should see the cards (%v): %s", move, sees, text)
			}
		}
	}
}
