package server

import (
	"net/http"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/operations"
)

func (h *host) wireOperations() error {
	for _, kind := range operations.Kinds {
		h.failures.WithLabelValues(kind) // from 0, or an alert on its rise would miss the first
	}
	h.Hall.Integrity = h.integrity
	c := &operations.Console{
		Hall: h.Hall, Accounts: h.accounts, Desk: h.desk, Leagues: h.leagues, Integrity: h.integrity,
		Refusal: func(r *http.Request, err error) (*dw.Error, int) {
			h.logFailure(r, err)
			return coded(err)
		},
	}
	h.mount(c.Routes()...)
	h.background(c.Run)
	return nil
}
