package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/smoke"
)

const usualAddr = "127.0.0.1:8080"

// siteOf returns the server that was named, or else the one that serve would start here.
func siteOf(args []string) (smoke.Site, error) {
	if len(args) > 0 {
		if address, err := readPublicURL(args[0]); err != nil || address == nil {
			return "", errors.New("URL should look like https://cards.example.org, with no password, ? or #")
		}
		return smoke.Site(args[0]), nil
	}
	host, port, err := net.SplitHostPort(cmp.Or(os.Getenv(variablePrefix+"ADDR"), usualAddr))
	if err != nil {
		return "", fmt.Errorf("%sADDR is not a host and a port", variablePrefix)
	} else if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return smoke.Site("http://" + net.JoinHostPort(host, port)), nil
}

func (t *tool) verdict(site smoke.Site, good string, err error) error {
	switch {
	case err != nil:
		return failure{dw.Errorf("unhealthy", "%s: %v", site, err)}
	case t.json:
		return printJSON(map[string]any{"ok": true, "url": site})
	}
	fmt.Println(site, good)
	return nil
}

func (t *tool) health() *cobra.Command {
	return &cobra.Command{
		Use:   "health [URL]",
		Short: "Ask whether a server is ready, as a container's health check",
		Long:  "Exit with 0 if a server is ready and 1 if it is not. Without a URL, it asks at $DECKWRIGHT_ADDR\nor " + usualAddr + ".",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			site, err := siteOf(args)
			if err != nil {
				return err
			}
			return t.verdict(site, "is ready", site.Await(interruptible(command), "", 0))
		},
	}
}

func (t *tool) smoke() *cobra.Command {
	var game, build string
	var wait time.Duration
	command := &cobra.Command{
		Use:   "smoke URL",
		Short: "Try a deployed server: its pages, a room, a move and a stream",
		Long: "Wait until a server is ready, load its pages, and begin a match against bots while\n" +
			"following its stream. The match is conceded, and stays in the archive.",
		Example: "  deckwright admin smoke https://staging.example.org --wait 5m",
		Args:    one("URL"),
		RunE: func(command *cobra.Command, args []string) error {
			site, err := siteOf(args)
			if err != nil {
				return err
			}
			ctx := interruptible(command)
			if err = site.Await(ctx, build, wait); err == nil {
				playing, cancel := context.WithTimeout(ctx, time.Minute)
				defer cancel()
				err = site.Play(playing, cmp.Or(game, append(gamesOr(nil), t.ids()...)[0]))
			}
			return t.verdict(site, "passed the smoke test", err)
		},
	}
	command.Flags().StringVar(&game, "game", "", "the id of a game that it serves (default: the first of $DECKWRIGHT_GAMES, or of this program)")
	command.Flags().StringVar(&build, "build", "", "wait for a version that holds this text, such as a commit")
	command.Flags().DurationVar(&wait, "wait", 0, "how long to wait for it to be ready")
	return command
}
