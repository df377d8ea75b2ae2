package collection_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	dw "github.com/deckwright/deckwright"
	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/collection"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/internal/edition"
)

func open(t *testing.T, stored json.RawMessage) *collection.Collection {
	e, err := edition.Open(ashandblood.App)
	if err != nil {
		t.Fatal(err)
	}
	c, err := collection.Open(e.Game.(rules.Game).Set, stored)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestANewCollection(t *testing.T) {
	c := open(t, nil)
	if c.Packs != 3 || c.Found() != 24 || c.Deck.Name != "Bloodbound Starter" || c.Set.CheckDeck(c.Playable()) != nil || c.Owned["024"] != 1 {
		t.Errorf("%+v", c)
	}
}

func TestPacksAddFiveCardsUntilNoneRemain(t *testing.T) {
	c, r := open(t, nil), dw.NewRand(dw.Seed{})
	fresh := 0
	for range 3 {
		if err := c.OpenPack(r); err != nil || len(c.LastPack) != 5 {
			t.Fatal(err, c.LastPack)
		}
		fresh += len(slices.DeleteFunc(c.LastPack, func(p collection.Pull) bool { return !p.New }))
	}
	copies := 0
	for _, n := range c.Owned {
		copies += n
	}
	if err := c.OpenPack(r); !errors.Is(err, collection.NoPacks) || copies != 24+15 || c.Found() != 24+fresh {
		t.Errorf("%v, with %d copies of %d cards, %d of them new", err, copies, c.Found(), fresh)
	}
	c.EndHunt(false)
	if c.EndHunt(true); c.Packs != 1 || c.Wins != 1 || c.Losses != 1 {
		t.Errorf("%d packs, %d wins, %d losses", c.Packs, c.Wins, c.Losses)
	}
}

func TestDeckLimits(t *testing.T) {
	c := open(t, nil)
	if err := c.Add("001"); !errors.Is(err, collection.DeckFull) {
		t.Errorf("a 25th card: %v", err)
	}
	c.Remove("002")
	for _, id := range []string{"001", "160", "familiar", "none"} {
		if err := c.Add(id); !errors.Is(err, collection.NoneSpare) {
			t.Errorf("%s: %v", id, err)
		}
	}
	c.Owned["001"] = 9
	c.UnlockAll()
	for _, card := range c.Set.Collectible() {
		c.Deck.Cards = nil
		for c.Add(card.ID) == nil {
		}
		limit := map[rules.Rarity]int{"common": 3, "rare": 3, "epic": 2, "legendary": 1}[card.Rarity]
		if len(c.Deck.Cards) != limit || !errors.Is(c.Add(card.ID), collection.AtLimit) || c.Owned[card.ID] != limit && card.ID != "001" {
			t.Fatalf("%s is %s: %d owned, %d in the deck", card.ID, card.Rarity, c.Owned[card.ID], len(c.Deck.Cards))
		}
	}
	if c.QuickFill(); c.Owned["001"] != 9 || c.Deck.Cards[0] != "160" || c.Set.CheckDeck(c.Deck.Cards) != nil {
		t.Errorf("Quick Fill made %v", c.Deck.Cards)
	}
}

func TestCardsThatLeftTheSetAreKeptButNotPlayed(t *testing.T) {
	c := open(t, []byte(`{"owned":{"gone":2,"001":1},"deck":{"cards":["gone","001","001"]}}`))
	if c.Found() != 1 || !slices.Equal(c.Playable(), rules.Deck{"001"}) || c.Owned["gone"] != 2 {
		t.Errorf("%+v", c)
	}
}
