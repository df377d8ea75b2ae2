package cli

import (
	"fmt"
	"os/exec"
	"strings"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/scaffold"
)

func (t *tool) newGame() *cobra.Command {
	var from, module string
	command := &cobra.Command{
		Use:   "new NAME",
		Short: "Start a game of your own",
		Long: "Write a Go module with a small complete game, whose own program has every command.\n" +
			"With --from, write a content folder for a game's rules instead, which needs no Go.\n\n" +
			"NAME is a folder that is new or empty. Its last part becomes the game's id.",
		Example: "  deckwright new my-game\n  deckwright new my-world --from ash-and-blood",
		Args:    one("NAME"),
		RunE: func(command *cobra.Command, args []string) error {
			p, err := scaffold.Plan(args[0], t.ids())
			if err != nil {
				return err
			}
			var advice string
			if command.Flags().Changed("from") {
				advice, err = t.newContent(p, from, command.Root().Name())
			} else {
				advice, err = moduleAdvice(p), p.WriteModule(command.Context(), module)
			}
			if err != nil {
				return err
			} else if t.json {
				return printJSON(map[string]any{"ok": true, "dir": p.Dir, "id": p.ID, "title": p.Title})
			}
			fmt.Print(advice)
			return nil
		},
	}
	command.Flags().StringVar(&from, "from", "", "the game, or content folder, whose content to start from")
	command.Flags().StringVar(&module, "module", "", "the Go module's path (default example.com/NAME)")
	command.MarkFlagsMutuallyExclusive("from", "module")
	_ = command.RegisterFlagCompletionFunc("from", t.completeGame)
	return command
}

func (t *tool) newContent(p *scaffold.Project, game, program string) (advice string, err error) {
	if t.hasNoContent(game) {
		return "", dw.Errorf(dw.UnknownGame, "%s is rules only, so it has no content to start from; leave out --from to write rules of your own", game)
	}
	folder, err := t.folder(game)
	if err != nil {
		return "", err
	}
	from, err := bake.Bake(folder, t.specs())
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Wrote %s, a copy of the content of %s. To play it:\n\n%s  %s serve --dev .\n\n"+
		"Its title is in pack.yaml, and its cards in %s. README.md has the next steps.\n",
		p.Dir, from.Manifest.Title, enter(p.Dir), program, scaffold.SheetFile), p.WriteContent(from, program)
}

func moduleAdvice(p *scaffold.Project) string {
	needs := ""
	if _, err := exec.LookPath("go"); err != nil {
		needs = "install Go from https://go.dev/dl/, and then "
	}
	return fmt.Sprintf("Wrote %s, a Go module with a small game in it. To play it, %srun:\n\n%s  go run . serve --dev %s\n\n"+
		"The first build takes a minute or two. README.md has the next steps.\n", p.Dir, needs, enter(p.Dir), scaffold.ContentDir)
}

// enter is the line that goes to a folder.
func enter(dir string) string {
	if dir == "." {
		return ""
	} else if strings.ContainsAny(dir, " '&()") {
		dir = `"` + dir + `"`
	}
	return "  cd " + dir + "\n"
}
