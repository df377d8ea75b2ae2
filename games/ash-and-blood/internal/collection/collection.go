// Package collection is what a player of Ash and Blood keeps: cards, packs, a deck and a tally.
package collection

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
)

// Version is that of a Collection's JSON.
const Version = 1

// A Collection is a player's profile. It may name cards that the set no longer
// has; they are kept, and passed over.
type Collection struct {
	Packs  int            `json:"packs"`
	Wins   int            `json:"wins"`
	Losses int            `json:"losses"`
	Owned  map[string]int `json:"owned"`
	Deck   Deck           `json:"deck"`

	Opened   int    `json:"opened"` // packs
	LastPack []Pull `json:"last_pack,omitempty"`

	Set *rules.Set `json:"-"`
}

// A Deck is the active deck.
type Deck struct {
	Name  string     `json:"name"`
	Cards rules.Deck `json:"cards"`
}

// A Pull is one card of an opened pack.
type Pull struct {
	ID  string `json:"id"`
	New bool   `json:"new,omitempty"`
}

// A Refusal is why something was not done, as a key of the theme's words.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	NoPacks   Refusal = "refuse.packs"
	DeckFull  Refusal = "refuse.full"
	AtLimit   Refusal = "refuse.limit"
	NoneSpare Refusal = "refuse.spare"
)

// maxCount keeps a stored number well clear of overflow.
const maxCount = 1 << 30

// Open reads a stored collection, or with nil starts one.
func Open(set *rules.Set, stored json.RawMessage) (*Collection, error) {
	c := &Collection{Set: set}
	if stored == nil {
		c.Packs, c.Owned, c.Deck = set.StartingPacks, map[string]int{}, Deck{"Bloodbound Starter", set.Starter()}
		for _, id := range c.Deck.Cards {
			c.Owned[id]++
		}
		return c, nil
	}
	if json.Unmarshal(stored, c) != nil || c.Owned == nil {
		return nil, errors.New("it holds no collection")
	}
	counts := slices.AppendSeq([]int{c.Packs, c.Wins, c.Losses, c.Opened}, maps.Values(c.Owned))
	if slices.Min(counts) < 0 || slices.Max(counts) > maxCount || len(c.Deck.Cards) > 1000 || len(c.LastPack) > 100 {
		return nil, errors.New("it holds an impossible number")
	}
	return c, nil
}

// Found counts the different cards owned.
func (c *Collection) Found() (n int) {
	for _, card := range c.Set.Collectible() {
		n += min(c.Owned[card.ID], 1)
	}
	return n
}

// Playable returns as much of the deck as the set and the collection allow.
func (c *Collection) Playable() (deck rules.Deck) {
	for _, id := range c.Deck.Cards {
		if c.refusal(deck, id) == nil {
			deck = append(deck, id)
		}
	}
	return deck
}

func (c *Collection) refusal(deck rules.Deck, id string) error {
	switch card := c.Set.Card(id); {
	case card == nil || card.Token:
		return NoneSpare
	case len(deck) >= c.Set.DeckSize:
		return DeckFull
	case deck.Count(id) >= c.Set.Limit(card):
		return AtLimit
	case deck.Count(id) >= c.Owned[id]:
		return NoneSpare
	}
	return nil
}

// Add puts a copy of a card in the deck.
func (c *Collection) Add(id string) error {
	err := c.refusal(c.Playable(), id)
	if err == nil {
		c.Deck.Cards = append(c.Playable(), id)
	}
	return err
}

// Remove takes a copy of a card out of the deck, if there is one.
func (c *Collection) Remove(id string) {
	if at := slices.Index(c.Deck.Cards, id); at >= 0 {
		c.Deck.Cards = slices.Delete(c.Deck.Cards, at, at+1)
	}
}

// QuickFill keeps the deck's cards, and adds owned ones toward a curve.
func (c *Collection) QuickFill() {
	c.Deck.Cards = c.Set.Fill(c.Playable(), func(card *rules.Card) int { return c.Owned[card.ID] }, c.Set.Strongest)
}

// OpenPack spends a pack and adds its cards.
func (c *Collection) OpenPack(r *dw.Rand) error {
	if c.Packs == 0 {
		return NoPacks
	}
	c.Packs, c.Opened, c.LastPack = c.Packs-1, c.Opened+1, nil
	for _, id := range c.Set.OpenPack(r) {
		c.LastPack = append(c.LastPack, Pull{id, c.Owned[id] == 0})
		c.Owned[id]++
	}
	return nil
}

// UnlockAll grants each card up to its copy limit.
func (c *Collection) UnlockAll() {
	for _, card := range c.Set.Collectible() {
		c.Owned[card.ID] = max(c.Owned[card.ID], c.Set.Limit(card))
	}
}

// EndHunt counts a Hunt, and pays for a win.
func (c *Collection) EndHunt(won bool) {
	if won {
		c.Wins, c.Packs = c.Wins+1, c.Packs+c.Set.HuntReward
	} else {
		c.Losses++
	}
}
