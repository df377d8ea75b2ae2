package journey

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/internal/online"
	"github.com/deckwright/deckwright/internal/room"
)

func wears(purse economy.Purse) g.Node {
	return Data("wears", strings.Join(slices.Sorted(maps.Values(purse.Equipped)), " "))
}

// Furnish adds to the page of an account's match what it needs beyond any room's: its
// styles, and the cosmetics of the reader and their rival. A table does without those that cannot be read.
func (s *Site) Furnish(ctx context.Context, f *room.Frame, shell *browser.Shell) {
	l := s.Leagues[f.Edition.Pack.ID]
	if l == nil || f.Room.Queue == "" {
		return
	}
	body, me := g.Group{shell.Body}, account.From(ctx)
	seated := me != nil && slices.ContainsFunc(f.Room.Seats, func(p room.Presence) bool { return p.Account == me.ID })
	for _, p := range f.Room.Seats {
		if p.Account == "" || !seated {
			continue
		}
		purse, _ := l.Bank.Purse(ctx, p.Account)
		if p.Account == me.ID {
			body = append(body, wears(purse))
		} else {
			body = append(body, Data("faces", purse.Equipped[backSlot]))
		}
	}
	shell.Head, shell.Body = g.Group{sheets("table"), worn(shell.Base)}, body
}

func replayLink(match string) string { return link("replay", "match", match) }

// replay is a page for the table's script, which asks [page.replayScreen] for each moment.
func (p *page) replay() (g.Node, error) {
	r, err := p.Arena.Report(p.ctx, p.who, p.query("match"))
	if err != nil {
		return nil, err
	}
	p.title, p.whole = p.words("replay"), true
	return browser.Shell{
		Root: "../", Title: p.fullTitle(), Screen: "screen.css", Theme: local.Stylesheet(p.Pack, p.Theme),
		Head: g.Group{sheets("table"), worn("")}, Body: g.Group{Data("screens", replayLink(r.ID)), wears(p.purse)},
	}.Page(p.Pack), nil
}

func (p *page) replayScreen() error {
	f, err := p.Arena.Replay(p.ctx, p.who, p.query("match"))
	if err != nil {
		return err
	}
	const most = 1 << 20 // the script sends the profile of local play too
	var request online.Request
	if json.NewDecoder(http.MaxBytesReader(p.w, p.r.Body, most)).Decode(&request) != nil {
		return p.refusal("unknown")
	}
	request.Theme = cmp.Or(request.Theme, p.Theme.ID) // the script knows only what its storage holds
	p.w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(p.w).Encode(online.OwnReplay(f, request))
}
