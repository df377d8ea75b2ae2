// Package ui is every screen of Ash and Blood.
package ui

import (
	_ "embed" // for the stylesheets
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/collection"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/table"
)

var (
	//go:embed pages.css
	pagesStyle string
	//go:embed battle.css
	battleStyle string
)

// Stylesheet lays every screen out.
var Stylesheet = pagesStyle + battleStyle

// Life is the collection, and its pages.
var Life = &table.Life{
	Version: collection.Version,
	Open: func(game dw.Game, stored json.RawMessage) (table.Profile, error) {
		c, err := collection.Open(game.(rules.Game).Set, stored)
		return profile{c}, err
	},
}

// The kinds of battle.
const (
	hunt    = "hunt"
	hotSeat = "person"
	sparBot = "bot"
)

type profile struct{ *collection.Collection }

// A page is a profile being drawn.
type page struct {
	*table.Page
	*collection.Collection
}

func (p profile) Page(request *table.Page) g.Node {
	pg := page{request, p.Collection}
	switch name, detail, _ := strings.Cut(request.Name, "/"); name {
	case "deck":
		return pg.builder(rules.Archetype(detail))
	case "bestiary":
		return pg.bestiary(rules.Archetype(detail))
	case "packs":
		return pg.packs()
	case "reveal":
		return pg.reveal()
	case "pvp":
		return pg.opponents()
	case "short":
		return pg.shortDeck(detail)
	}
	return pg.landing()
}

func (p profile) Act(request *table.Page, action string) (err error) {
	switch verb, object, _ := strings.Cut(action, " "); verb {
	case "add":
		err = p.Add(object)
	case "remove":
		p.Remove(object)
	case "clear":
		p.Deck.Cards = nil
	case "fill":
		if p.QuickFill(); object != "" {
			p.battle(request, object)
		}
	case "unlock":
		p.UnlockAll()
	case "open":
		if object == strconv.Itoa(p.Opened) { // the button counts the packs, so two presses of it open one
			err = p.OpenPack(request.Rand)
		}
		request.Name = "reveal"
	case "battle", "again":
		p.battle(request, object)
	default:
		return errors.New(request.Words("refuse.unknown"))
	}
	if err != nil {
		return errors.New(request.Words(err.Error(), "size", p.Set.DeckSize))
	}
	return nil
}

// battle starts one, or offers Quick Fill if the deck is short.
func (p profile) battle(request *table.Page, mode string) {
	deck := p.Playable()
	if len(deck) < p.Set.DeckSize {
		request.Name = "short/" + mode
		return
	}
	own := strings.Join(deck, " ")
	request.Start = &table.Plan{Mode: mode, Bots: []string{"", "rival"}, Options: map[string]string{"deck0": own, "deck1": own}}
	switch mode {
	case hotSeat:
		request.Start.Bots[1] = ""
	case sparBot:
	default:
		request.Start.Mode, request.Start.Options["deck1"] = hunt, "hunt"
	}
}

func (p profile) Settle(r table.Result) {
	if r.Mode == hunt {
		p.EndHunt(r.Match.Outcome().Winners.Has(0))
	}
}

func (p profile) Summary(k table.Kit) string {
	return k.Words("vault.summary", "found", p.Found(), "all", len(p.Set.Collectible()), "packs", p.Packs, "wins", p.Wins, "losses", p.Losses)
}
