package server

import (
	"context"
	"math"
	"net/http"
	"strconv"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
	"github.com/deckwright/deckwright/internal/service"
)

// maxPage is the most rows of a ledger or a leaderboard in one reply.
const maxPage = 100

func (h *host) wireLeagues() (err error) {
	h.leagues = map[string]*league.League{}
	for _, e := range h.Games.All() {
		if !league.Offered(e) {
			continue
		}
		current := func() *edition.Edition {
			now, _ := h.Games.Find(e.Pack.ID) // no game leaves the shelf
			return now
		}
		if h.leagues[e.Pack.ID], err = league.Open(h.serving, league.Config{Store: h.Hall.Store, Edition: current, Now: h.Hall.Now}); err != nil {
			return err
		}
	}
	h.accounts.Hold(league.Holding())
	h.routePurse()
	h.routeLadder()
	return nil
}

// leagueOf returns that of the game in a request's query, which may be left out if there is only one.
func (h *host) leagueOf(r *http.Request) (*league.League, error) {
	game := r.URL.Query().Get("game")
	for id, l := range h.leagues {
		if id == game || game == "" && len(h.leagues) == 1 {
			return l, nil
		}
	}
	if game == "" && len(h.leagues) > 1 {
		return nil, dw.Errorf(room.BadRequest, "several services run here: add ?%s=ID to the address", "game")
	}
	return nil, dw.Errorf(league.NoService, "there is no online service for %.40q", game)
}

// A leagueCall is a request to one game's league.
type leagueCall struct {
	*http.Request
	*league.League
	w  http.ResponseWriter
	me string // "" for a stranger
}

func (h *host) inLeague(pattern string, who route.Access, act func(context.Context, leagueCall) (any, error)) {
	h.api(pattern, who, func(w http.ResponseWriter, r *http.Request) error {
		l, err := h.leagueOf(r)
		if err != nil {
			return err
		}
		call := leagueCall{Request: r, League: l, w: w}
		if caller := account.From(r.Context()); caller != nil {
			call.me = caller.ID
		}
		return answer(w)(act(r.Context(), call))
	})
}

// number reads one from the query, where it is 0 if it is left out.
func (c leagueCall) number(name string) (int, error) {
	text := c.URL.Query().Get(name)
	n, err := strconv.Atoi(text)
	if text != "" && (err != nil || n < 0 || n > math.MaxInt32) {
		return 0, dw.Errorf(room.BadRequest, "%s must be a whole number, not %.20q", name, text)
	}
	return n, nil
}

// worded puts tasks' words in the theme that the query names.
func (c leagueCall) worded(tasks []economy.Task, err error) (any, error) {
	for i := range tasks {
		tasks[i].Name, tasks[i].Help = c.say(tasks[i].Name), c.say(tasks[i].Help)
	}
	return map[string]any{"tasks": tasks}, err
}

func (c leagueCall) say(w service.Words) service.Words {
	return service.Words(w.In(c.Edition().Pack.Theme(c.URL.Query().Get("theme"))))
}

func (h *host) routePurse() {
	h.inLeague("GET /me/purse", route.Players, func(ctx context.Context, c leagueCall) (any, error) { return c.Bank.Purse(ctx, c.me) })
	h.inLeague("GET /me/ledger", route.Players, func(ctx context.Context, c leagueCall) (any, error) {
		before, err := c.number("before")
		if err != nil {
			return nil, err
		}
		entries, err := c.Bank.Ledger(ctx, c.me, before, maxPage)
		return map[string]any{"entries": entries}, err
	})
	h.inLeague("POST /me/crafts", route.Players, func(ctx context.Context, c leagueCall) (any, error) {
		var body struct {
			ID   loose  `json:"id"`
			Card string `json:"card"`
		}
		if err := decode(c.w, c.Request, maxBody, &body); err != nil {
			return nil, err
		}
		return c.Bank.Craft(ctx, c.me, string(body.ID), body.Card)
	})
	h.inLeague("POST /me/purchases", route.Players, func(ctx context.Context, c leagueCall) (any, error) {
		var body struct {
			ID       loose  `json:"id"`
			Cosmetic string `json:"cosmetic"`
		}
		if err := decode(c.w, c.Request, maxBody, &body); err != nil {
			return nil, err
		}
		return c.Bank.Buy(ctx, c.me, string(body.ID), body.Cosmetic)
	})
	h.inLeague("PUT /me/equipped/{slot}", route.Players, func(ctx context.Context, c leagueCall) (any, error) {
		var body struct {
			Cosmetic string `json:"cosmetic"`
		}
		if err := decode(c.w, c.Request, maxBody, &body); err != nil {
			return nil, err
		}
		return c.Bank.Equip(ctx, c.me, c.PathValue("slot"), body.Cosmetic)
	})
	h.inLeague("GET /me/quests", route.Players, func(ctx context.Context, c leagueCall) (any, error) { return c.worded(c.Bank.Quests(ctx, c.me)) })
	h.inLeague("GET /me/events", route.Players, func(ctx context.Context, c leagueCall) (any, error) { return c.worded(c.Bank.Events(ctx, c.me)) })
	h.inLeague("POST /me/claims/{task}", route.Players, func(ctx context.Context, c leagueCall) (any, error) {
		return c.Bank.Claim(ctx, c.me, c.PathValue("task"))
	})
	h.inLeague("GET /shop", route.Anyone, func(ctx context.Context, c leagueCall) (any, error) {
		cosmetics := append([]service.Cosmetic{}, c.Content.Cosmetics...)
		for i := range cosmetics {
			cosmetics[i].Name = c.say(cosmetics[i].Name)
		}
		live, err := c.Ops.Live(ctx)
		return map[string]any{"crafting": live.Flags[service.FlagCrafting], "recipes": c.Bank.Recipes(), "cosmetics": cosmetics}, err
	})
}

func (h *host) routeLadder() {
	h.inLeague("GET /me/profile", route.Players, func(ctx context.Context, c leagueCall) (any, error) {
		p, err := c.Profile(ctx, c.me)
		p.Rank.Name = c.say(p.Rank.Name)
		return p, err
	})
	h.inLeague("GET /seasons", route.Anyone, func(ctx context.Context, c leagueCall) (any, error) {
		seasons, err := c.Seasons(ctx)
		return map[string]any{"seasons": seasons}, err
	})
	h.inLeague("GET /leaderboard", route.Guests, func(ctx context.Context, c leagueCall) (any, error) {
		season, err := c.number("season")
		if err != nil {
			return nil, err
		}
		board, err := c.Leaderboard(ctx, season, maxPage, c.me)
		for i := range board.Places {
			board.Places[i].Rank.Name = c.say(board.Places[i].Rank.Name)
		}
		if board.Own != nil {
			board.Own.Rank.Name = c.say(board.Own.Rank.Name)
		}
		return board, err
	})
	h.inLeague("GET /leaders", route.Anyone, func(ctx context.Context, c leagueCall) (any, error) {
		season, err := c.number("season")
		if err != nil {
			return nil, err
		}
		leaders, err := c.Leaders(ctx, season)
		return map[string]any{"leaders": leaders}, err
	})
}
