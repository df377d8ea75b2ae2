package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/qrcode"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
	"github.com/deckwright/deckwright/internal/server"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/wake"
)

func (t *tool) serve() *cobra.Command {
	var flags serveFlags
	command := &cobra.Command{
		Use:   "serve [GAME...]",
		Short: "Play in the browser, alone or with friends",
		Long: "Serve the games to browsers: all of them, or those named. A match on one device is\n" +
			"saved in its browser, and one in an online room in the database. Both survive a\n" +
			"reload and a restart of the server.\n\n" +
			"Each flag has a variable, as --public-url has DECKWRIGHT_PUBLIC_URL. DECKWRIGHT_GAMES\n" +
			"names the games, between commas.",
		Example:           "  deckwright serve\n  deckwright serve --lan\n  deckwright serve --dev games/xenocide/content",
		ValidArgsFunction: t.completeGame,
		RunE: func(command *cobra.Command, games []string) error {
			settings, err := flags.settle(command)
			if err != nil {
				return err
			}
			ctx := interruptible(command)
			site, err := t.site(ctx, gamesOr(games), flags.dev)
			if err != nil {
				return err
			}
			for _, e := range site.Games.All() {
				if route.Reserved(e.Pack.ID) {
					return dw.Errorf("bad_name", "%s cannot be served, because /%s/ is one of the server's own addresses; give it another id", e.Pack.Title, e.Pack.ID)
				}
			}
			settings.hosting.Studio = t.studio(site.Games.All(), games, flags.dev)
			return t.host(ctx, site, settings)
		},
	}
	flags.declare(command)
	return command
}

func (t *tool) site(ctx context.Context, games []string, dev string) (*server.Server, error) {
	if len(games) == 0 && dev == "" {
		games = t.ids()
	}
	editions, err := t.openAll(games)
	if err != nil {
		return nil, err
	}
	if dev == "" {
		return server.New(editions, nil), nil
	}
	return t.devSite(ctx, editions, dev)
}

func (t *tool) openAll(games []string) (editions []*edition.Edition, err error) {
	for _, game := range games {
		e, err := t.open(game)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(editions, func(other *edition.Edition) bool { return other.Pack.ID == e.Pack.ID }) {
			return nil, fmt.Errorf("%s has the id %q, which is already being served; name it once, or give a copy another id in its pack.yaml", game, e.Pack.ID)
		}
		editions = append(editions, e)
	}
	return editions, nil
}

// host serves until the context ends.
func (t *tool) host(ctx context.Context, site *server.Server, s settings) (err error) {
	listener, err := net.Listen("tcp", s.addr)
	if err != nil {
		return fmt.Errorf("cannot listen on %s (choose another with --addr): %w", s.addr, err)
	}
	defer func() { _ = listener.Close() }() // serving closes it too
	data, release, err := s.data.claim(ctx)
	if err != nil {
		return err
	}
	defer release()
	if s.hall.Store, err = store.Open(ctx, data); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.hall.Store.Close()) }()
	if s.hall.Bus, err = wake.Connect(s.nats, s.hall.Log); err != nil {
		return err
	}
	defer s.hall.Bus.Close()
	s.hall.Games = site.Games
	if s.hosting.Hall, err = room.Open(ctx, s.hall); err != nil {
		return err
	}
	bound := *listener.Addr().(*net.TCPAddr)
	if s.lan {
		s.hosting.LAN = lanAddress(bound)
	}
	s.placeAccounts(bound, data)
	if err := site.Host(s.hosting); err != nil {
		return err
	}
	t.announce(bound, data, s)
	return run(ctx, listener, site, s.hosting)
}

// stopping is how long requests under way are given to finish.
const stopping = 15 * time.Second

func run(ctx context.Context, listener net.Listener, site *server.Server, hosting server.Hosting) error {
	srv := &http.Server{
		Handler: site, ErrorLog: slog.NewLogLogger(hosting.Log.Handler(), slog.LevelError), MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
	if os.Getenv("GOGC") == "" { // each collection scans every connection's stack
		debug.SetGCPercent(200)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var failed error
	var running sync.WaitGroup
	running.Go(func() { hosting.Hall.Run(ctx) })
	running.Go(func() { site.Run(ctx) })
	running.Go(func() {
		if err := server.Serve(srv, listener); !errors.Is(err, http.ErrServerClosed) {
			failed = err
		}
		stop()
	})
	<-ctx.Done()
	site.Drain()
	hosting.Hall.Close()
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopping)
	defer cancel()
	if srv.Shutdown(patience) != nil {
		hosting.Log.Warn("requests were still under way, and have been cut off")
		_ = srv.Close()
	}
	running.Wait()
	return failed
}

func (t *tool) announce(bound net.TCPAddr, data store.Location, s settings) {
	if bound.IP.IsUnspecified() {
		bound.IP = net.IPv4(127, 0, 0, 1)
	}
	own, friends := "http://"+bound.String()+"/", ""
	switch {
	case s.hosting.PublicURL != nil:
		friends = s.hosting.PublicURL.String()
	case s.hosting.LAN != "":
		friends = "http://" + s.hosting.LAN + "/"
	case s.lan:
		warnf("this machine has no address on a network, so only it can reach the server")
	}
	if t.json {
		_ = printJSON(map[string]string{"url": own, "friends": friends, "data": data.String()})
		return
	}
	text := fmt.Sprintf("Deckwright is at %s\nRooms are kept in %s\n", own, data)
	if friends != "" {
		code, _ := qrcode.Text(friends, term.IsTerminal(int(os.Stdout.Fd()))) // an address too long to draw is still printed
		text += fmt.Sprintf("Friends can join at %s\n%s", friends, code)
	}
	fmt.Print(text + "Press Ctrl-C to stop.\n")
}
