package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/pipe"
)

func (t *tool) pipe() *cobra.Command {
	return &cobra.Command{
		Use:   "pipe GAME",
		Short: "Play from any language, by lines of JSON",
		Long: `Read one JSON object a line, and answer each with one. A failure is
{"error":{"code","message"}} and changes nothing. Seats count from 0.

  {"op":"new","players":4,"seed":"7","options":{}}   {"to_move","over","outcome"}
  {"op":"legal","seat":0}                            {"moves":[...]}
  {"op":"move","seat":0,"move":"2C"}                 {"to_move","over","outcome"}
  {"op":"view","seat":0}                             {"view":{...}}
  {"op":"events","seat":0}                           {"events":[...]}
  {"op":"bot","seat":0,"bot":"ismcts","seed":"1"}    {"move":"2C"}, not played
  {"op":"concede","seat":0}                          {"to_move","over","outcome"}
  {"op":"record"}                                    {"record":"..."}`,
		Example: `  echo '{"op":"new","seed":"7"}' | deckwright pipe hearts`,
		Args:    one("GAME"), ValidArgsFunction: t.completeGame,
		RunE: func(_ *cobra.Command, args []string) error {
			e, err := t.open(args[0])
			if err != nil {
				return err
			}
			return pipe.Serve(e.Game, os.Stdin, os.Stdout)
		},
	}
}
