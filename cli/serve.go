package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/server"
)

func (t *tool) serve() *cobra.Command {
	var addr, dev string
	command := &cobra.Command{
		Use:   "serve [GAME...]",
		Short: "Play in the browser",
		Long: "Serve the games to a browser: all of them, or those named. A match is saved in\n" +
			"the browser, so it survives a reload and a restart of the server.",
		Example:           "  deckwright serve\n  deckwright serve --dev games/xenocide/content",
		ValidArgsFunction: t.completeGame,
		RunE: func(command *cobra.Command, games []string) error {
			ctx := interruptible(command)
			handler, err := t.site(ctx, games, dev)
			if err != nil {
				return err
			}
			return t.listen(ctx, addr, handler)
		},
	}
	command.Flags().StringVar(&addr, "addr", "127.0.0.1:8080", "host and port to listen on; port 0 takes a free one")
	command.Flags().StringVar(&dev, "dev", "", "a content folder to bake and show again whenever it is saved")
	_ = command.MarkFlagDirname("dev")
	return command
}

func (t *tool) site(ctx context.Context, games []string, dev string) (http.Handler, error) {
	if len(games) == 0 && dev == "" {
		games = t.ids()
	}
	var editions []*edition.Edition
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
	if dev == "" {
		return server.New(editions, nil), nil
	}
	return t.devSite(ctx, editions, dev)
}

func (t *tool) listen(ctx context.Context, addr string, handler http.Handler) error {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("cannot listen on %s (choose another with --addr): %w", addr, err)
	}
	bound := *listener.Addr().(*net.TCPAddr)
	if bound.IP.IsUnspecified() {
		bound.IP = net.IPv4(127, 0, 0, 1)
	}
	url := "http://" + bound.String() + "/"
	if t.json {
		_ = printJSON(map[string]string{"url": url})
	} else {
		fmt.Printf("Deckwright is at %s\nPress Ctrl-C to stop.\n", url)
	}
	srv := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	context.AfterFunc(ctx, func() { _ = srv.Close() }) // the server holds nothing that could be lost
	if err := srv.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
