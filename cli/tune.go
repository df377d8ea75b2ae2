package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/tune"
)

func (t *tool) tune() *cobra.Command {
	var options tune.Options
	var write bool
	command := &cobra.Command{
		Use:   "tune GAME",
		Short: "Search for the smallest change that brings every band in",
		Long: "Search the numbers listed under tune in gates/balance.yaml for the smallest change that\n" +
			"brings every band in, confirm it on seeds that were not searched, and print it as a\n" +
			"diff. Ctrl-C stops with the best so far.",
		Example: "  deckwright tune xenocide\n  deckwright tune path/to/content --write",
		Args:    one("GAME"), ValidArgsFunction: t.completeGame,
		RunE: func(command *cobra.Command, args []string) error {
			if err := checkLab(command, options.Options); err != nil {
				return err
			}
			if options.Trials < 1 {
				return fmt.Errorf("--trials must be at least 1, not %d", options.Trials)
			}
			p, err := t.search(interruptible(command), args[0], options, write)
			if errors.Is(err, context.Canceled) {
				return failure{dw.Errorf("interrupted", "interrupted before the search began, so nothing has changed")}
			} else if err != nil {
				return t.withRecord(err, args[0])
			}
			return t.propose(p, write)
		},
	}
	command.Flags().BoolVar(&write, "write", false, "make the change in the source, keeping its comments")
	command.Flags().IntVar(&options.Trials, "trials", tune.Trials, "the most settings to measure")
	labFlags(command, &options.Options)
	return command
}

func (t *tool) search(ctx context.Context, game string, options tune.Options, write bool) (*tune.Proposal, error) {
	if write && !t.hasNoContent(game) {
		if _, err := t.writableFolder(game); err != nil {
			return nil, err
		}
	}
	g, baked, err := t.source(game)
	if err != nil {
		return nil, err
	}
	lab, err := balance.Open(g, baked)
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(os.Stderr, "Measuring the game as it stands…")
	options.Tried = func(a tune.Attempt) { fmt.Fprintln(os.Stderr, describeAttempt(a)) }
	return tune.Search(ctx, lab, baked, options)
}

func describeAttempt(a tune.Attempt) string {
	const named = 3
	var changes []string
	for _, c := range a.Changes[:min(len(a.Changes), named)] {
		changes = append(changes, strings.TrimSpace(fmt.Sprintf("%s %s %d", c.Card, c.Field, c.To)))
	}
	if len(a.Changes) > named {
		changes = append(changes, fmt.Sprintf("and %d more", len(a.Changes)-named))
	} else if len(changes) == 0 {
		changes = []string{"no change"}
	}
	verb, verdict := "try", "every band tried is in"
	if a.Rough {
		verb = "sketch"
	} else if a.Fresh {
		verb = "confirm"
	}
	if out := slices.IndexFunc(a.Measures, func(m balance.Measure) bool { return m.Verdict != balance.In }); a.Broken {
		verdict = "cannot be played"
	} else if out >= 0 {
		m := a.Measures[out]
		verdict = m.Name + " is " + m.Unit.Format(m.Value)
	}
	return fmt.Sprintf("  %-7s %s: %s", verb, strings.Join(changes, ", "), verdict)
}

func (t *tool) propose(p *tune.Proposal, write bool) error {
	var written []string
	var unwritten error
	if write && (p.Outcome == tune.Confirmed || p.Outcome == tune.Interrupted) {
		written, unwritten = p.Write()
	}
	if !t.json {
		fmt.Print(describeProposal(p))
	}
	switch {
	case unwritten != nil:
		fmt.Fprint(os.Stderr, p.Diff)
		return unwritten
	case t.json:
		if err := printJSON(struct {
			*tune.Proposal
			Written []string `json:"written"`
		}{p, append([]string{}, written...)}); err != nil {
			return err
		}
	case len(written) > 0:
		fmt.Printf("Wrote %s. Run %s bake to publish it.\n", strings.Join(written, ", "), programName())
	case p.Outcome == tune.Confirmed:
		fmt.Println("Nothing was written; --write makes the change.")
	case write:
		fmt.Println("Nothing was written.")
	}
	if !p.OK {
		return errReported
	}
	return nil
}

func describeProposal(p *tune.Proposal) string {
	var text strings.Builder
	if p.Diff != "" {
		text.WriteString(p.Diff + "\n")
	}
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	if len(p.Before) > 0 {
		fmt.Fprintln(w, "\tmeasure\tbefore\tafter\t95% interval\tgames\tband")
	}
	for _, m := range p.After {
		before, mark := "", "ok"
		if at := slices.IndexFunc(p.Before, func(b balance.Measure) bool { return b.Name == m.Name }); at >= 0 {
			before = m.Unit.Format(p.Before[at].Value)
		}
		if m.Verdict != balance.In {
			mark = "FAIL"
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", mark, m.Name, before, m.Unit.Format(m.Value), m.Unit.Range(m.Low, m.High), balance.Count(m.Games, ""), m.BandText())
	}
	_ = w.Flush() // a builder takes everything
	return strings.TrimLeft(text.String()+"\n", "\n") + conclusion(p) + "\n"
}

func conclusion(p *tune.Proposal) string {
	switch {
	case len(p.Before) == 0:
		return "The game has no bands to tune to; gates/balance.yaml declares them."
	case p.Outcome == tune.Balanced:
		return "Every band holds already, so there is nothing to change."
	case p.Outcome == tune.Confirmed:
		return fmt.Sprintf("Every band holds, confirmed on seeds that were not searched (--seed %q).", p.Seed)
	case p.Outcome == tune.Unconfirmed:
		return "Found no change that lasts: this one holds on the searched seeds but not on fresh ones. More games in the failing runs would help."
	case p.Outcome == tune.Interrupted && len(p.Changes) == 0:
		return "Interrupted before it had found any change that helps."
	case p.Outcome == tune.Interrupted:
		return "Interrupted. This is the best so far, and it is not confirmed."
	case p.Tunables == 0:
		return "Found no change, as no number is tunable; list some under tune in gates/balance.yaml."
	}
	return fmt.Sprintf("Found no change that brings every band in, in %s; this is the nearest. Widen the ranges under tune, or list other numbers.", count(int64(p.Trials), "trial"))
}
