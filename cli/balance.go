package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/balance/report"
	"github.com/deckwright/deckwright/internal/finding"
)

type balanceFlags struct {
	balance.Options
	report, against, againstSeed, records string
	csv                                   bool
}

func (t *tool) balance() *cobra.Command {
	var f balanceFlags
	command := &cobra.Command{
		Use:   "balance GAME",
		Short: "Measure a game with bots, and hold it to its bands",
		Long: "Play the runs in the game's gates/balance.yaml on fixed seeds, checking invariants\n" +
			"and replays, and hold each measure to its band. It also finds the cards that decide\n" +
			"games. A game without bands gets a skill ladder, its seats and its length.",
		Example: "  deckwright balance ash-and-blood --report balance.html\n" +
			"  deckwright balance path/to/content --against 1\n  deckwright balance xenocide --records path/to/records",
		Args: one("GAME"), ValidArgsFunction: t.completeGame,
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.check(command, t.json); err != nil {
				return err
			}
			result, err := t.measure(interruptible(command), args[0], f)
			if errors.Is(err, context.Canceled) {
				return failure{dw.Errorf("interrupted", "interrupted, so nothing was measured")}
			} else if err != nil {
				return t.withRecord(err, args[0])
			}
			return t.printBalance(args[0], result, f)
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.report, "report", "", "write the whole report to this HTML file")
	flags.BoolVar(&f.csv, "csv", false, "print every figure as CSV")
	flags.StringVar(&f.against, "against", "", "show what has changed since a revision, by number or hash, or another content folder")
	flags.StringVar(&f.againstSeed, "against-seed", "", "play the other version on these seeds, not the same ones")
	flags.StringVar(&f.records, "records", "", "report on the games recorded in this folder, instead of playing any")
	flags.StringArrayVar(&f.Runs, "run", nil, "play only this run; may be repeated")
	flags.IntVar(&f.Swaps, "swaps", 3, "how many outlying cards to confirm by swapping them out")
	flags.BoolVar(&f.VerifyAll, "verify-all", false, "replay every game from its record, not a sample of them")
	labFlags(command, &f.Options)
	for _, playing := range []string{"against", "run", "games", "seed", "swaps"} {
		command.MarkFlagsMutuallyExclusive("records", playing)
	}
	_ = command.MarkFlagDirname("records")
	return command
}

func labFlags(command *cobra.Command, o *balance.Options) {
	command.Flags().IntVar(&o.Games, "games", 0, "how many games in the largest run, or in each that is named (default: as declared)")
	command.Flags().StringVar(&o.Seed, "seed", "1", "any text")
	crewFlags(command, &o.Workers, &o.Patience)
}

func checkLab(command *cobra.Command, o balance.Options) error {
	const most = 1_000_000_000
	if command.Flags().Changed("games") && (o.Games < 1 || o.Games > most) {
		return fmt.Errorf("--games must be from 1 to %d, not %d", most, o.Games)
	}
	return checkCrew(o.Workers, o.Patience)
}

func (f balanceFlags) check(command *cobra.Command, json bool) error {
	switch info, err := os.Stat(f.report); {
	case f.csv && json:
		return errors.New("give --csv or --json, not both")
	case f.Swaps < 0:
		return fmt.Errorf("--swaps cannot be %d", f.Swaps)
	case f.againstSeed != "" && f.against == "":
		return errors.New("--against-seed goes with --against")
	case err == nil && info.IsDir():
		return fmt.Errorf("--report names a file to write, but %s is a folder", f.report)
	}
	return checkLab(command, f.Options)
}

// source returns GAME as its source has it now. Baked is nil if it is rules only.
func (t *tool) source(game string) (dw.Game, *bake.Baked, error) {
	if app, _ := t.app(game); t.hasNoContent(game) {
		return app.Game, nil, nil
	}
	folder, err := t.folder(game)
	if err != nil {
		return nil, nil, err
	}
	baked, err := bake.Bake(folder, t.specs())
	if err != nil {
		return nil, nil, err
	}
	return baked.Game, baked, nil
}

func (t *tool) measure(ctx context.Context, game string, f balanceFlags) (*balance.Result, error) {
	g, baked, err := t.source(game)
	if err != nil {
		return nil, err
	}
	lab, err := balance.Open(g, baked)
	if err != nil {
		return nil, err
	}
	if f.records != "" {
		return t.readRecords(ctx, lab, g, baked, f.records)
	}
	for _, name := range f.Runs {
		if !slices.Contains(lab.RunNames(), name) {
			return nil, fmt.Errorf("there is no run %q%s", name, finding.Hint(name, lab.RunNames()))
		}
	}
	if bar := newBar(1); bar != nil {
		defer func() { _ = bar.Clear() }()
		f.Progress = func(done, total int) {
			bar.ChangeMax(total + 1) // a full bar would close, and more work may be found
			_ = bar.Set(done)
		}
	}
	if f.against == "" {
		return lab.Run(ctx, f.Options)
	}
	version, err := t.baseline(g, baked, f.against)
	if err != nil {
		return nil, err
	}
	return lab.Compare(ctx, balance.Baseline{Version: version, Seed: f.againstSeed}, f.Options)
}

// baseline finds what --against names: a folder, a game's id or a revision.
func (t *tool) baseline(g dw.Game, baked *bake.Baked, name string) (bake.Version, error) {
	_, isID := t.app(name)
	if _, err := bake.OnDisk(name); err != nil && !isID {
		if baked == nil {
			return bake.Version{}, fmt.Errorf("%s is rules only, so it has no revision %q", g.Info().ID, name)
		}
		return baked.Published(name)
	}
	other, otherBaked, err := t.source(name)
	switch {
	case err != nil:
		return bake.Version{}, err
	case other.Info().ID != g.Info().ID:
		return bake.Version{}, fmt.Errorf("%s is %s, not %s", name, other.Info().Title, g.Info().Title)
	case otherBaked == nil:
		return bake.Version{Name: name, Game: other}, nil
	}
	return otherBaked.Version(), nil
}

func (t *tool) readRecords(ctx context.Context, lab *balance.Lab, g dw.Game, baked *bake.Baked, dir string) (*balance.Result, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, unreadable(dir, err)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("--records takes a folder of records, but %s is a file", dir)
	}
	revisions := []dw.Game{g}
	if baked != nil {
		revisions = t.editionOf(baked).Games()
	}
	result, err := lab.ReadRecords(ctx, os.DirFS(dir), revisions)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return result, nil
}

func (t *tool) printBalance(game string, result *balance.Result, f balanceFlags) (err error) {
	var unwritten error
	if f.report != "" {
		unwritten = atomicfile.WriteAll(map[string][]byte{f.report: report.Page(result)})
	}
	switch {
	case unwritten != nil && t.json: // the error is the JSON
	case t.json:
		err = printJSON(result)
	case f.csv:
		err = report.CSV(os.Stdout, result)
	default:
		_, err = fmt.Print(report.Terminal(result))
	}
	for _, warning := range result.Warnings {
		warnf("%s", warning)
	}
	for _, failed := range result.Findings() {
		fmt.Fprintf(os.Stderr, "%s%s\n", failed, t.keepRecord(failed.Quote, game))
	}
	switch {
	case unwritten != nil:
		return fmt.Errorf("cannot write the report: %w", unwritten)
	case err == nil && !result.OK:
		return errReported
	}
	return err
}
