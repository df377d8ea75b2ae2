package studio

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// A Deal is a way to set up a match.
type Deal struct {
	Seats   int
	Seed    string
	Options map[string]string
}

const seedsTried = 150

// DealFor looks for a match whose first seat can play a card at once, or failing that can see it.
func (b *Bench) DealFor(id string) (best Deal, found bool) {
	g := b.Edition.Game
	for _, options := range b.decksFor(id) {
		for seed := range seedsTried {
			deal := Deal{g.Info().MinSeats, strconv.Itoa(seed + 1), options}
			m, err := dw.Start(g, dw.Setup{Seats: deal.Seats, Seed: dw.SeedOf(deal.Seed), Options: options})
			if err != nil {
				break
			}
			if slices.Contains(strings.FieldsFunc(strings.Join(m.Legal(0), " "), partsIDs), id) {
				return deal, true
			}
			if view, _ := json.Marshal(m.View(0)); !found && strings.Contains(string(view), strconv.Quote(id)) {
				best, found = deal, true
			}
		}
	}
	return best, found
}

func partsIDs(r rune) bool { return strings.ContainsRune(" ,:;>@+/()[]=", r) }

// decksFor returns options under which the first seat may come by a card.
func (b *Bench) decksFor(id string) []map[string]string {
	e := b.Edition
	if format, ok := e.Game.(pack.DeckFormat); ok {
		if options := b.deckWith(format, id); options != nil {
			return []map[string]string{options}
		}
	}
	all := []map[string]string{nil}
	if e.App.Decks != nil {
		for _, deck := range e.App.Decks(table.Kit{Theme: e.Pack.Theme("")}, e.Game, nil) {
			all = append(all, map[string]string{"deck0": deck.Option})
		}
	}
	return all
}

// deckWith finds a starter that has a card, or takes it in place of another, in the first format that allows that.
func (b *Bench) deckWith(format pack.DeckFormat, id string) map[string]string {
	formats := []string{""}
	for _, option := range b.Edition.Game.Info().Options {
		if option.Name == "format" {
			formats = append(formats, option.Choices...)
		}
	}
	var own, changed []pack.Deck
	for _, starter := range format.DeckRules().Starters {
		if starter.Leader == id || starter.Cards[id] > 0 {
			own = append(own, starter.Deck)
			continue
		}
		changed = append(changed, pack.Deck{Leader: id, Cards: starter.Cards})
		for _, other := range slices.Sorted(maps.Keys(starter.Cards)) {
			cards := maps.Clone(starter.Cards)
			if cards[id], cards[other] = 1, cards[other]-1; cards[other] == 0 {
				delete(cards, other)
			}
			changed = append(changed, pack.Deck{Leader: starter.Leader, Cards: cards})
		}
	}
	for _, name := range formats {
		for _, deck := range slices.Concat(own, changed) {
			if len(format.JudgeDeck(deck, name, b.Edition.Pack.Theme(""))) > 0 {
				continue
			}
			options := map[string]string{"deck0": format.DeckOption(deck), "format": name}
			maps.DeleteFunc(options, func(_, value string) bool { return value == "" })
			return options
		}
	}
	return nil
}
