package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/export"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/gate"
)

func (t *tool) export() *cobra.Command {
	command := &cobra.Command{
		Use:   "export",
		Short: "Write a game in a form that needs no Deckwright to play",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return errors.New("say what to export: site, print or tts") },
	}
	command.AddCommand(t.exportSite(), t.exportPrint(), t.exportTTS())
	return command
}

type siteOptions struct {
	out   string
	draft bool
	games int
}

func (t *tool) exportSite() *cobra.Command {
	var o siteOptions
	command := &cobra.Command{
		Use:   "site GAME --out PATH",
		Short: "Write static files that play a game in the browser",
		Long: "Write static files that play a game from WebAssembly: with no server, under any\n" +
			"path, and offline after the first visit. The game must pass check. An archive's\n" +
			"binary needs no Go for this; any other compiles the game from its source.",
		Example: "  deckwright export site xenocide --out site\n  deckwright export site path/to/content --out game.zip --draft",
		Args:    one("GAME"), ValidArgsFunction: t.completeGame,
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case o.out == "":
				return errors.New("give --out a folder, or a name that ends in .zip")
			case o.games < 1:
				return fmt.Errorf("--games must be at least 1, not %d", o.games)
			}
			if err := export.CheckDestination(o.out); err != nil {
				return err
			}
			subject, findings, err := t.admit(args[0], o)
			if err != nil {
				return err
			}
			return t.writeSite(interruptible(command), args[0], subject, findings, o)
		},
	}
	command.Flags().StringVar(&o.out, "out", "", "the folder to write, or a .zip; an earlier export there is replaced")
	command.Flags().BoolVar(&o.draft, "draft", false, "export even if check fails, and mark the site as a draft")
	command.Flags().IntVar(&o.games, "games", 1000, "how many games the rules gate plays")
	return command
}

// admit runs the gates, and returns the findings that a draft is forgiven.
func (t *tool) admit(game string, o siteOptions) (*gate.Subject, finding.List, error) {
	fmt.Fprintf(os.Stderr, "Checking %s…\n", game)
	subject, err := t.subject(game)
	if err != nil {
		return nil, nil, err
	}
	subject.Games = o.games
	results, err := gate.Run(subject, nil)
	if err != nil {
		return nil, nil, err
	}
	findings := finding.List{}
	for _, r := range results {
		if findings = append(findings, r.Findings...); r.Skipped != nil && subject.Game != nil {
			warnf("the %s gate was skipped: %v", r.Gate, r.Skipped)
		}
	}
	if len(findings) == 0 {
		return subject, findings, nil
	}
	if subject.Game != nil && o.draft {
		warnf("this draft fails check:\n%v", findings)
		return subject, findings, nil
	}
	err = t.printResults(results, false)
	if subject.Game == nil {
		fmt.Fprintln(os.Stderr, "Nothing was exported: even a draft needs content that bakes.")
	} else {
		fmt.Fprintln(os.Stderr, "Nothing was exported: mend the findings, or add --draft.")
	}
	return nil, nil, err
}

func (t *tool) writeSite(ctx context.Context, game string, subject *gate.Subject, findings finding.List, o siteOptions) error {
	if subject.Baked != nil {
		game = subject.Baked.Manifest.Game
	}
	app, _ := t.app(game)
	fmt.Fprintln(os.Stderr, "Building the site…")
	site, err := export.NewSite(ctx, app, subject.Baked, o.draft)
	if ctx.Err() != nil {
		return errors.New("interrupted, so nothing was exported")
	} else if err != nil {
		return err
	}
	if err := site.Write(o.out); err != nil {
		return err
	}
	count, size := site.Size()
	if t.json {
		return printJSON(map[string]any{
			"ok": true, "game": site.Game, "version": site.Version, "draft": site.Draft, "out": o.out,
			"files": count, "bytes": size, "first_load_gzip": site.FirstLoad(), "findings": findings,
		})
	}
	fmt.Printf("Wrote %s: %d files, %.1f MB. A first visit loads %.2f MB gzipped, and the pictures on screen.\n",
		o.out, count, float64(size)/1e6, float64(site.FirstLoad())/1e6)
	return nil
}
