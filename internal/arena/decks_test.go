package arena_test

import (
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/pack"
)

func TestADraftIsSavedWithEveryFaultNamed(t *testing.T) {
	c := onSQLite(t, tempoFront())
	north := c.member("North")
	north.Theme = "orbital"
	name := func(id string) string { return tempoFront().Pack.Theme("orbital").Look(id).Name }
	saved := get(c.Decks.Save(c.ctx, north, deck.Draft{Deck: pack.Deck{Leader: "008", Cards: map[string]int{"013": 4, "037": 1, "gone": 1, "014": 0}}}))(t)
	var faults []string
	for _, f := range saved.Faults {
		faults = append(faults, f.Message)
	}
	same(t, faults, []string{
		"It has 6 cards besides its Commander, and needs exactly 40.",
		"It needs at least 12 Units, and has 5.",
		"It has 4 copies of " + name("013") + ", and may have 3.",
		name("037") + " is Garrison, and the Commander lacks that Arm.",
		"There is no card numbered gone.",
		"Redline Vasquez opens at level 3.",
		"You own 2 of " + name("013") + ", and this needs 3.",
		"You own 0 of " + name("037") + ", and this needs 1.",
	})
	same(t, all[any](saved.Name, saved.Size, saved.Curve[1], len(saved.Cards)), all[any]("Redline Vasquez", 6, 5, 3))
	same(t, get(c.Decks.Import(c.ctx, north, saved.Code))(t).Deck, saved.Deck)

	c.enqueue(north, arena.Casual)
	for _, d := range get(c.Decks.List(c.ctx, north))(t) {
		same(t, all(d.Ready, d.LastUsed), all(d.ID == starter, d.ID == starter))
	}
}

func TestWhatIsTooWildToBeADraftIsRefused(t *testing.T) {
	c := onSQLite(t, tempoFront())
	north, south := c.member("North"), c.member("South")
	for _, cards := range []map[string]int{{"013": -1}, {"013": 1000}, {"013": 999, "014": 2}, {"\x00": 1}, {strings.Repeat("x", 65): 1}} {
		refused(c.Decks.Save(c.ctx, north, deck.Draft{Deck: pack.Deck{Cards: cards}}))(t, deck.Bad)
	}
	refused(c.Decks.Save(c.ctx, north, deck.Draft{Name: strings.Repeat("é", 61)}))(t, deck.BadName)
	refused(c.Decks.Import(c.ctx, north, "hearts.v1.AAAA"))(t, deck.Bad)
	norths := get(c.Decks.Save(c.ctx, north, deck.Draft{}))(t).ID
	refused(c.Decks.Save(c.ctx, south, deck.Draft{ID: norths}))(t, deck.Unknown)
	refused(0, c.Decks.Delete(c.ctx, south, norths))(t, deck.Unknown)
}

func TestALeaderFitsItsOwnAspectsAndNeutral(t *testing.T) {
	game, theme := tempoFront().Game.(pack.DeckFormat), tempoFront().Pack.Theme("")
	same(t, all(len(decklist.Fits(game, theme, "001")), len(decklist.Fits(game, theme, "008")), len(decklist.Fits(game, theme, ""))), all(48, 72, 168))
}
