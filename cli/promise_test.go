package cli

import (
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/deckwright/deckwright/internal/promise"
)

func TestPromisedCommandsAndFlagsRemain(t *testing.T) {
	var lines []string
	var list func(path string, command *cobra.Command)
	list = func(path string, command *cobra.Command) {
		lines = append(lines, path)
		command.LocalFlags().VisitAll(func(f *pflag.Flag) {
			lines = append(lines, path+" --"+f.Name+" "+f.Value.Type())
			if f.Shorthand != "" {
				lines = append(lines, path+" -"+f.Shorthand+" "+f.Value.Type())
			}
		})
		for _, below := range command.Commands() {
			list(path+" "+below.Name(), below)
		}
	}
	root := new(tool).root()
	root.InitDefaultCompletionCmd()
	root.InitDefaultVersionFlag()
	list("deckwright", root)
	promise.Keep(t, "../api/commands.txt", lines)
}
