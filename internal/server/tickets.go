package server

import (
	"net/http"

	"github.com/deckwright/deckwright/internal/room"
)

// redeem trades an account's ticket for a token of the seat that is kept for it.
func (h *host) redeem(r *http.Request, ticket string) (room.Ticket, error) {
	caller := h.caller(r)
	code, _ := room.Normalise(caller.Code)
	id, err := h.accounts.Redeem(ticket, code)
	if err != nil {
		return room.Ticket{}, err
	}
	return h.Hall.Enter(r.Context(), caller, id)
}
