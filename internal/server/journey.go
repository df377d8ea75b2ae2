package server

import (
	"net/http"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/journey"
)

// wireJourney mounts the pages that players see.
func (h *host) wireJourney() error {
	h.journey = &journey.Site{
		Games: h.Games, Accounts: h.accounts, Desk: h.desk, Leagues: h.leagues, Decks: h.decks, Arena: h.arena, Now: h.Hall.Now,
		Address: h.site, Guessed: h.guessed, Opening: h.opening,
		Explain: func(r *http.Request, err error) (*dw.Error, int) {
			h.logFailure(r, err)
			return coded(err)
		},
	}
	h.mount(h.journey.Routes()...)
	return nil
}
