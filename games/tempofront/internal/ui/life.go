package ui

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// The kinds of match.
const (
	versusBot = "bot"
	hotSeat   = "hot-seat"
)

// Bots are those that a player may face, the default first.
var Bots = []string{"greedy", "ismcts", "random"}

// ownList is the choice of deck that stands for a seat's decklist.
const ownList = "list"

// maxListLength bounds a stored decklist, in bytes.
const maxListLength = 4000

// Life is the pages around a match.
var Life = &table.Life{Version: 1, Open: open}

// A profile is the set-up that a player last chose, and their progress.
type profile struct {
	Rival   string         `json:"rival"` // one of Bots, or hotSeat
	Decks   [2]string      `json:"decks"` // by seat: a starter, rules.AnyStarter or ownList
	Lists   [2]string      `json:"lists"`
	Answers map[string]int `json:"answers"` // the first given to each of the guide's checks
	Played  int            `json:"played"`  // against bots
	Won     int            `json:"won"`

	game rules.Game
}

func open(game dw.Game, stored json.RawMessage) (table.Profile, error) {
	p := &profile{game: game.(rules.Game), Rival: Bots[0]}
	p.Decks = [2]string{p.game.Starters[0].ID, rules.AnyStarter}
	if stored != nil {
		if err := json.Unmarshal(stored, p); err != nil {
			return nil, err
		}
	}
	if p.Answers == nil {
		p.Answers = map[string]int{}
	}
	for seat, choice := range p.Decks {
		if !p.offers(choice) { // a starter may have left the game
			p.Decks[seat] = rules.AnyStarter
		}
	}
	switch {
	case !isRival(p.Rival):
		return nil, fmt.Errorf("there is no opponent called %.40q", p.Rival)
	case p.Won < 0 || p.Won > p.Played:
		return nil, fmt.Errorf("it has won %d matches of %d", p.Won, p.Played)
	}
	return p, nil
}

func isRival(name string) bool { return name == hotSeat || slices.Contains(Bots, name) }

func (p *profile) offers(choice string) bool {
	return choice == ownList || choice == rules.AnyStarter ||
		slices.ContainsFunc(p.game.Starters, func(s rules.Starter) bool { return s.ID == choice })
}

// A page is a profile being drawn.
type page struct {
	*table.Page
	kit
	*profile
}

func (p *profile) on(request *table.Page) page { return page{request, kit{request.Kit}, p} }

func (p *profile) Page(request *table.Page) g.Node {
	pg := p.on(request)
	switch name, detail, _ := strings.Cut(request.Name, "/"); name {
	case "play":
		return pg.play(seatOfPage(request.Name))
	case "guide":
		return pg.guide(detail)
	case "reference":
		return pg.reference()
	}
	return pg.home()
}

func (p *profile) Act(request *table.Page, action string) error {
	pg := p.on(request)
	for seat := range p.Lists {
		if p.Lists[seat] = pg.list(seat); len(p.Lists[seat]) > maxListLength {
			return errors.New(request.Words("fault.long"))
		}
	}
	seat := seatOfPage(request.Name)
	switch verb, object, _ := strings.Cut(action, " "); {
	case verb == "rival" && isRival(object):
		p.Rival = object
	case verb == "deck" && p.offers(object):
		p.Decks[seat] = object
	case verb == "copy":
		deck, _ := pg.deck(seat)
		p.Decks[seat], p.Lists[seat] = ownList, deck.String()
	case verb == "side" && (object == "0" || object == "1"):
		request.Name = "play/" + object
	case verb == "check": // the list has been kept, and the page judges it
	case verb == "begin", verb == "again":
		return pg.begin()
	case verb == "answer":
		id, given, _ := strings.Cut(object, " ")
		answer, _ := strconv.Atoi(given)
		return pg.answer(id, answer)
	case verb == "relearn":
		p.Answers, request.Name = map[string]int{}, "guide/"+lessons[0].id
	default:
		return errors.New(request.Words("notice.unknown"))
	}
	return nil
}

func (p *profile) Settle(r table.Result) {
	if r.Mode != versusBot {
		return
	}
	if p.Played++; r.Match.Outcome().Winners.Has(0) {
		p.Won++
	}
}

func (p *profile) Summary(k table.Kit) string {
	right, all := p.score()
	return k.Words("vault.summary", "played", p.Played, "won", p.Won, "right", right, "all", all)
}

// Decks lists what a player may bring to a room: their own choice first, then the starters.
func Decks(k table.Kit, game dw.Game, kept table.Profile) (decks []table.Deck) {
	set, chosen := game.(rules.Game).Set, ""
	if p, ok := kept.(*profile); ok {
		chosen = p.Decks[0]
		if d, err := set.ParseDeck(p.Lists[0]); err == nil && set.Validate(d, set.Format("")) == nil {
			decks = append(decks, table.Deck{Name: k.Words("deck.named", "name", k.Words("deck.list"), "card", k.Theme.Look(d.Leader).Name), Option: d.String()})
		}
	}
	for _, s := range set.Starters {
		deck := table.Deck{Name: k.Words("deck.named", "name", k.Theme.Word(s.ID), "card", k.Theme.Look(s.Leader).Name), Option: s.ID}
		if s.ID == chosen {
			decks = slices.Insert(decks, 0, deck)
		} else {
			decks = append(decks, deck)
		}
	}
	return decks
}
