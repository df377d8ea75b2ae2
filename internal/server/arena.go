package server

import (
	"context"
	"math"
	"net/http"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
	"github.com/deckwright/deckwright/pack"
)

// wireArena makes the decks and the queues, and mounts their part of the API.
func (h *host) wireArena() error {
	h.decks = &deck.Service{Store: h.Hall.Store, Leagues: h.leagues, Now: h.Hall.Now}
	h.arena = arena.New(arena.Config{Hall: h.Hall, Decks: h.decks, Log: h.Log, Seed: room.NewSeed})
	h.accounts.Hold(h.decks.Holding())
	h.accounts.Hold(h.arena.Holding())
	h.background(h.arena.Run)
	h.routeDecks()
	h.routeQueues()
	h.routeHistory()
	return nil
}

// An errand answers an account about one game.
type errand func(leagueCall, deck.Owner) (any, error)

func (h *host) errand(method, path string, run errand) {
	h.inLeague(method+" /me"+path, route.Players, func(_ context.Context, c leagueCall) (any, error) {
		return run(c, deck.Owner{Account: c.me, Game: c.Game, Theme: c.URL.Query().Get("theme")})
	})
}

// given is an errand that has a body.
func given[B any](run func(leagueCall, deck.Owner, B) (any, error)) errand {
	return func(c leagueCall, who deck.Owner) (any, error) {
		var body B
		if err := decode(c.w, c.Request, maxBody, &body); err != nil {
			return nil, err
		}
		return run(c, who, body)
	}
}

func (h *host) routeDecks() {
	save := given(func(c leagueCall, who deck.Owner, d deck.Draft) (any, error) {
		d.ID = c.PathValue("id")
		return h.decks.Save(c.Context(), who, d)
	})
	h.errand("POST", "/decks", save)
	h.errand("PUT", "/decks/{id}", save)
	h.errand("GET", "/decks", func(c leagueCall, who deck.Owner) (any, error) {
		decks, err := h.decks.List(c.Context(), who)
		return map[string]any{"decks": decks}, err
	})
	h.errand("GET", "/decks/{id}", func(c leagueCall, who deck.Owner) (any, error) {
		return h.decks.Get(c.Context(), who, c.PathValue("id"))
	})
	h.errand("DELETE", "/decks/{id}", func(c leagueCall, who deck.Owner) (any, error) {
		return done, h.decks.Delete(c.Context(), who, c.PathValue("id"))
	})
	h.errand("POST", "/decks/judge", given(func(c leagueCall, who deck.Owner, d pack.Deck) (any, error) {
		return h.decks.Judge(c.Context(), who, d)
	}))
	h.errand("POST", "/decks/import", given(func(c leagueCall, who deck.Owner, body struct{ Text string }) (any, error) {
		return h.decks.Import(c.Context(), who, body.Text)
	}))
	h.errand("POST", "/starter", given(func(c leagueCall, who deck.Owner, body struct{ Starter string }) (any, error) {
		return h.decks.ChooseStarter(c.Context(), who, body.Starter)
	}))
}

func (h *host) routeQueues() {
	h.errand("GET", "/queue", func(c leagueCall, who deck.Owner) (any, error) { return h.arena.Status(c.Context(), who) })
	h.errand("DELETE", "/queue", func(c leagueCall, who deck.Owner) (any, error) { return done, h.arena.Leave(c.Context(), who) })
	h.errand("POST", "/queue", given(func(c leagueCall, who deck.Owner, body struct{ Queue, Deck string }) (any, error) {
		return h.arena.Enqueue(c.Context(), who, body.Queue, body.Deck)
	}))
	h.errand("POST", "/ticket", h.ticket)
	h.errand("POST", "/invitations", given(func(c leagueCall, who deck.Owner, body struct{ Deck string }) (any, error) {
		return h.arena.Invite(c.Context(), who, body.Deck)
	}))
	h.errand("GET", "/invitations/{code}", func(c leagueCall, _ deck.Owner) (any, error) {
		invitation, err := h.arena.Invitation(c.Context(), c.PathValue("code"))
		return invitation, h.guessed(c.Request, err)
	})
	h.errand("POST", "/invitations/{code}", given(func(c leagueCall, who deck.Owner, body struct{ Deck string }) (any, error) {
		if err := h.guessed(c.Request, nil); err != nil {
			return nil, err
		}
		status, err := h.arena.Accept(c.Context(), who, c.PathValue("code"), body.Deck)
		return status, h.guessed(c.Request, err)
	}))
	h.errand("POST", "/practice", given(func(c leagueCall, who deck.Owner, p arena.Sparring) (any, error) {
		if err := h.opening(c.Request); err != nil {
			return nil, err
		}
		return h.arena.Practise(c.Context(), who, p)
	}))
	h.errand("GET", "/scenarios", func(c leagueCall, who deck.Owner) (any, error) {
		scenarios, err := h.arena.Scenarios(c.Context(), who)
		return map[string]any{"scenarios": scenarios}, err
	})
	h.errand("POST", "/scenarios/{id}", func(c leagueCall, who deck.Owner) (any, error) {
		if err := h.opening(c.Request); err != nil {
			return nil, err
		}
		return h.arena.Study(c.Context(), who, c.PathValue("id"))
	})
}

// guessed passes on what came of an invitation's code, and charges for a wrong one as for a room's.
func (h *host) guessed(r *http.Request, err error) error {
	refusal, _ := coded(err)
	if spent := h.limiter.admit(h.address(r), refusal.Code != arena.UnknownInvitation); spent != nil {
		return spent
	}
	return err
}

func (h *host) routeHistory() {
	h.errand("GET", "/matches", func(c leagueCall, who deck.Owner) (any, error) {
		limit, err := c.number("limit")
		if err != nil {
			return nil, err
		}
		return h.arena.History(c.Context(), who, c.URL.Query().Get("after"), limit)
	})
	h.errand("GET", "/matches/{id}", func(c leagueCall, who deck.Owner) (any, error) {
		return h.arena.Report(c.Context(), who, c.PathValue("id"))
	})
	h.errand("GET", "/matches/{id}/replay", func(c leagueCall, who deck.Owner) (any, error) {
		move, err := c.number("move")
		if err != nil {
			return nil, err
		} else if !c.URL.Query().Has("move") {
			move = math.MaxInt
		}
		return h.arena.Moment(c.Context(), who, c.PathValue("id"), move)
	})
}
