package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/gate"
)

func (t *tool) check() *cobra.Command {
	var only []string
	var strict bool
	var games int
	command := &cobra.Command{
		Use:   "check GAME",
		Short: "Run the gates that a game must pass",
		Long: "Run the gates that a game must pass:\n\n" +
			"  bake    the source is sound, and the pack and its revisions are what it bakes to\n" +
			"  rules   games end, replay exactly, and keep their secrets",
		Example: "  deckwright check xenocide\n  deckwright check path/to/content --only bake",
		Args:    one("GAME"), ValidArgsFunction: t.completeGame,
		RunE: func(_ *cobra.Command, args []string) error {
			if games < 1 {
				return fmt.Errorf("--games must be at least 1, not %d", games)
			}
			subject, err := t.subject(args[0])
			if err != nil {
				return err
			}
			subject.Games = games
			results, err := gate.Run(subject, only)
			if err != nil {
				return err
			}
			return t.printResults(results, strict)
		},
	}
	command.Flags().StringSliceVar(&only, "only", nil, "run just these gates: "+strings.Join(gate.Names(), ", "))
	command.Flags().BoolVar(&strict, "strict", false, "fail if a gate is skipped")
	command.Flags().IntVar(&games, "games", 1000, "how many games the rules gate plays")
	_ = command.RegisterFlagCompletionFunc("only", cobra.FixedCompletions(gate.Names(), cobra.ShellCompDirectiveNoFileComp))
	return command
}

func (t *tool) subject(game string) (*gate.Subject, error) {
	if app, _ := t.app(game); t.hasNoContent(game) {
		return &gate.Subject{Game: app.Game}, nil
	}
	folder, err := t.folder(game)
	if err != nil {
		return nil, err
	}
	return gate.OfFolder(folder, t.specs()), nil
}

func (t *tool) printResults(results []gate.Result, strict bool) error {
	findings, skipped := finding.List{}, []map[string]string{}
	var text strings.Builder
	for _, r := range results {
		switch findings = append(findings, r.Findings...); {
		case r.Skipped:
			skipped = append(skipped, map[string]string{"gate": r.Gate, "reason": r.Summary})
			fmt.Fprintf(&text, "skip  %-6s %s\n", r.Gate, r.Summary)
		case len(r.Findings) > 0:
			fmt.Fprintf(&text, "FAIL  %s\n%v\n", r.Gate, r.Findings)
		default:
			fmt.Fprintf(&text, "ok    %-6s %s\n", r.Gate, r.Summary)
		}
	}
	ok := len(findings) == 0 && (!strict || len(skipped) == 0)
	if !t.json {
		fmt.Print(text.String())
	} else if err := printJSON(map[string]any{"ok": ok, "findings": findings, "skipped": skipped}); err != nil {
		return err
	}
	if !ok {
		return errReported
	}
	return nil
}
