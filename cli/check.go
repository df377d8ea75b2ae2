package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/gate"
)

func (t *tool) check() *cobra.Command {
	var only []string
	var strict, full, github bool
	var games, views int
	command := &cobra.Command{
		Use:     "check GAME",
		Short:   "Run the gates that a game must pass",
		Long:    "Run the gates that a game must pass:\n" + gate.Help(),
		Example: "  deckwright check xenocide\n  deckwright check path/to/content --only bake",
		Args:    one("GAME"), ValidArgsFunction: t.completeGame,
		PreRun: collectSeldom,
		RunE: func(_ *cobra.Command, args []string) error {
			if games < 1 {
				return fmt.Errorf("--games must be at least 1, not %d", games)
			}
			subject, err := t.subject(args[0])
			if err != nil {
				return err
			}
			if subject.Games, subject.Views, subject.Full = games, views, full; !t.json {
				subject.Progress = func(r gate.Result) { fmt.Println(r) }
			}
			results, err := gate.Run(subject, only)
			if err != nil {
				return err
			}
			return t.conclude(gate.NewReport(results, strict), github)
		},
	}
	command.Flags().StringSliceVar(&only, "only", nil, "run just these gates: "+strings.Join(gate.Names(), ", "))
	command.Flags().BoolVar(&strict, "strict", false, "fail if a gate is skipped")
	command.Flags().IntVar(&views, "views", 0, "thin the pages gate's views evenly to this many, for a quick run")
	command.Flags().BoolVar(&full, "full", false, "take no samples: see every screen in every theme at every width, and play the bands whole")
	command.Flags().BoolVar(&github, "github", inGitHubActions(), "add GitHub Actions annotations, as is the default there")
	command.Flags().IntVar(&games, "games", gate.UsualGames, "how many games the rules gate plays")
	_ = command.RegisterFlagCompletionFunc("only", cobra.FixedCompletions(gate.Names(), cobra.ShellCompDirectiveNoFileComp))
	return command
}

func inGitHubActions() bool { return os.Getenv("GITHUB_ACTIONS") == "true" }

func (t *tool) subject(game string) (*gate.Subject, error) {
	if app, _ := t.app(game); t.hasNoContent(game) {
		return gate.OfRules(app), nil
	}
	folder, err := t.folder(game)
	if err != nil {
		return nil, err
	}
	return gate.OfFolder(folder, t.apps...), nil
}

// printResults prints what gates found, and fails if they did.
func (t *tool) printResults(results []gate.Result, strict bool) error {
	for _, r := range results {
		if !t.json {
			fmt.Println(r)
		}
	}
	return t.conclude(gate.NewReport(results, strict), inGitHubActions())
}

// conclude prints what follows the gates' own lines.
func (t *tool) conclude(report gate.Report, github bool) error {
	notes := os.Stdout
	if t.json {
		notes = os.Stderr // GitHub reads both
		if err := printJSON(report); err != nil {
			return err
		}
	}
	if github {
		fmt.Fprint(notes, report.Annotations())
	}
	switch {
	case report.OK:
		return nil
	case len(report.Findings) == 0:
		fmt.Fprintln(os.Stderr, "Under --strict, a skipped gate fails.")
	}
	return errReported
}
