package ui

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/canon"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/guild"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// The kinds of Delve.
const (
	usual  = "delve"
	guided = "guided"
	daily  = "daily"
)

// Life is the Guildhall, whose library is the content's canon.
var Life = &table.Life{
	Version: guild.Version,
	Canon:   true,
	Open: func(game dw.Game, stored json.RawMessage) (table.Profile, error) {
		member, err := guild.Open(game.(rules.Game).Set, stored)
		return profile{member}, err
	},
}

type profile struct{ *guild.Member }

// A page is a profile being drawn.
type page struct {
	*table.Page
	kit
	*guild.Member
}

func (p profile) Page(request *table.Page) g.Node {
	pg := page{request, kit{request.Kit}, p.Member}
	name, detail, _ := strings.Cut(request.Name, "/")
	switch name {
	case "boons":
		return pg.boons()
	case "relics":
		return pg.relics()
	case "provisions":
		return pg.provisions()
	case "ranks":
		return pg.ranks()
	case "codex", "chronicles":
		library, err := canon.Read(request.Canon)
		if err != nil {
			return pg.wing(name, "", g.Text(request.Words("library.damaged", "why", err)))
		}
		if name == "codex" {
			return pg.codex(library, detail)
		}
		return pg.chronicles(library, detail)
	}
	return pg.home()
}

func (p profile) Act(request *table.Page, action string) (err error) {
	switch verb, object, _ := strings.Cut(action, " "); verb {
	case "unlock":
		err = p.Unlock(object)
	case "equip":
		id, instead, _ := strings.Cut(object, " ")
		err = p.Equip(id, instead)
	case "pack":
		err = p.Pack(object)
	case "unpack":
		p.Unpack(object)
	case "depth":
		depth, _ := strconv.Atoi(object)
		err = p.ChooseDepth(depth)
	case "begin":
		err = p.begin(request, object)
	case "again": // the guide is for once
		err = p.begin(request, strings.Replace(object, guided, usual, 1))
	default:
		err = guild.ErrUnknown
	}
	if err != nil {
		return errors.New(request.Words(err.Error(), "n", p.Set.Guild.Provisions))
	}
	return nil
}

func (p profile) begin(request *table.Page, mode string) error {
	if request.Playing { // refused here, before the provisions are used up
		return errors.New("notice.playing")
	}
	request.Start = &table.Plan{Mode: mode, Bots: []string{""}}
	switch mode {
	case daily: // everyone goes down as a new member, so that it is the same Delve for all
		request.Start.Seed = "cosmic-grimdark " + request.Date
	case usual, guided:
		request.Start.Options = p.Depart(mode == guided)
	default:
		return guild.ErrUnknown
	}
	return nil
}

func (p profile) Settle(r table.Result) {
	view := r.Match.View(0).(*rules.View)
	p.Return(view, r.Match.Events(0))
	if r.Mode == daily {
		p.RecordDaily(r.Date, view)
	}
}

func (p profile) Summary(k table.Kit) string {
	return k.Words("vault.summary", "level", p.Level(), "gold", p.Gold, "souls", p.Souls, "delves", p.Delves, "wins", p.Wins)
}
