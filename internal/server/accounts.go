package server

import (
	"net/http"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/route"
)

func (h *host) wireAccounts() (err error) {
	config := h.Hosting.Accounts
	config.Store, config.Log, config.Now = h.Hall.Store, h.Log, h.Hall.Now
	if h.accounts, err = account.Open(h.serving, config); err != nil {
		return err
	}
	h.identify = h.recognise
	return nil
}

// Accounts returns the service that [Server.Host] made.
func (s *Server) Accounts() *account.Service { return s.accounts }

// recognise adds to a request where it comes from, and whose it is.
func (h *host) recognise(r *http.Request) (*http.Request, error) {
	caller, err := h.accounts.Authenticate(r.Context(), route.Token(r))
	ctx := route.WithClient(r.Context(), route.Client{Source: household(h.address(r)).String(), Secure: h.secure(r)})
	return r.WithContext(account.With(ctx, caller)), err
}
