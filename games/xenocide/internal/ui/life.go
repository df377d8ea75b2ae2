package ui

import (
	"encoding/json"
	"errors"
	"strings"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// Life is the pages, and what is kept between descents.
var Life = &table.Life{Version: 1, Lobby: true, Open: openProfile}

type profile struct {
	game rules.Game

	Guided  bool              `json:"guided,omitempty"`  // the guided descent has been played out
	Results map[string]result `json:"results,omitempty"` // by company
	// Entries are what the scorekeeper has been told.
	Entries []string `json:"entries,omitempty"`
}

type result struct {
	Played int            `json:"played"`
	Won    int            `json:"won"`
	Medals map[string]int `json:"medals,omitempty"`
}

func openProfile(game dw.Game, stored json.RawMessage) (table.Profile, error) {
	p := &profile{game: game.(rules.Game), Results: map[string]result{}}
	if stored == nil {
		return p, nil
	}
	if json.Unmarshal(stored, p) != nil || p.Results == nil || len(p.Entries) > maxEntries {
		return nil, errors.New("it is corrupt")
	}
	for _, r := range p.Results {
		if r.Won < 0 || r.Won > r.Played {
			return nil, errors.New("it has more wins than descents")
		}
	}
	return p, nil
}

func (p *profile) Page(request *table.Page) g.Node {
	pg := newPage(request, p)
	for _, book := range pg.shelf() {
		if book.name == request.Name {
			return book.draw(pg)
		}
	}
	return pg.home()
}

func (p *profile) Act(request *table.Page, action string) error {
	switch verb, entry, _ := strings.Cut(action, " "); verb {
	case guided:
		request.Start = guidedPlan()
	case "again": // only the guided descent has a mode, and once is enough
		request.Start = &table.Plan{Bots: []string{""}}
	case "enter":
		if p.enter(entry) != nil {
			return errors.New(request.Words("keeper.refused"))
		}
	case "undo":
		p.Entries = p.Entries[:max(0, len(p.Entries)-1)]
	default:
		return errors.New(request.Words("keeper.refused"))
	}
	return nil
}

// Settle leaves the guided descent out of the results, as its deck is stacked.
func (p *profile) Settle(ended table.Result) {
	if ended.Mode == guided {
		p.Guided = true
		return
	}
	view := ended.Match.View(0).(*rules.View)
	key := company(view.Seats, view.Reinforced)
	r := p.Results[key]
	if r.Played++; view.End == rules.Won {
		r.Won++
	}
	if medal := view.Medal(); medal != "" {
		if r.Medals == nil {
			r.Medals = map[string]int{}
		}
		r.Medals[medal]++
	}
	p.Results[key] = r
}

// companies are the kinds of descent that are counted apart.
var companies = []string{"solo", "classic", "2", "3", "4"}

func company(seats int, reinforced bool) string {
	if reinforced {
		return companies[0]
	}
	return companies[seats]
}

func (p *profile) Summary(k table.Kit) string {
	var all result
	for _, r := range p.Results {
		all.Played, all.Won = all.Played+r.Played, all.Won+r.Won
	}
	return k.Words("vault.summary", "n", all.Played, "wins", all.Won)
}
