package server

import (
	"context"
	"net/http"

	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
)

// A Studio opens the Card Studio on a hall's games, and returns its routes and its background
// work. It is given to the server because its gates start servers of their own.
type Studio func(*room.Hall) ([]route.Route, func(context.Context), error)

// wireStudio comes before whatever reads a game's cards, as it shelves those last published.
func (h *host) wireStudio() error {
	h.public("GET /console/", http.StripPrefix("/console/", http.FileServerFS(console.Files())).ServeHTTP)
	if h.Studio == nil {
		return nil
	}
	routes, run, err := h.Studio(h.Hall)
	if err == nil {
		h.mount(routes...)
		h.background(run)
	}
	return err
}
