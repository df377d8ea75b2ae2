package pages

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"net/http"
	"os"
	"time"

	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/server"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/tour"
)

// openSite returns the real server for one game, on a database that is thrown away afterwards.
func openSite(e *edition.Edition) (_ http.Handler, discard func(), err error) {
	folder, err := os.MkdirTemp("", "deckwright-pages-")
	if err != nil {
		return nil, nil, err
	}
	ctx, site, log := context.Background(), server.New([]*edition.Edition{e}, nil), slog.New(slog.DiscardHandler)
	data, err := store.Open(ctx, store.Location{Folder: folder})
	if err != nil {
		return nil, nil, errors.Join(err, os.RemoveAll(folder))
	}
	discard = func() { _, _ = data.Close(), os.RemoveAll(folder) } // nothing in it is wanted
	hall, err := room.Open(ctx, room.Config{Store: data, Games: site.Games, Log: log, Now: time.Now})
	if err == nil {
		err = site.Host(server.Hosting{Hall: hall, Log: log, Limits: server.Limits{Requests: math.MaxInt16, Guesses: math.MaxInt16}})
	}
	if err != nil {
		discard()
		return nil, nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("/", site)
	for _, madeUp := range []string{"/watch/" + tour.RoomCode, "/api/v1/matches/" + tour.MatchID + "/record"} {
		mux.HandleFunc(madeUp, func(http.ResponseWriter, *http.Request) {})
	}
	return mux, discard, nil
}
