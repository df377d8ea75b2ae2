package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/studio"
)

func (t *tool) admin() *cobra.Command {
	command := &cobra.Command{
		Use: "admin", Short: "Back up or restore a server's database, make an admin, or check a server", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("say what to do: admin backup, admin restore, admin grant, admin health or admin smoke")
		},
	}
	command.AddCommand(t.backup(), t.restore(), t.grant(), t.health(), t.smoke())
	return command
}

func (t *tool) backup() *cobra.Command {
	var data dataFlags
	command := &cobra.Command{
		Use:     "backup FILE",
		Short:   "Copy the database to a new file, even while it is being served",
		Example: "  deckwright admin backup monday.backup",
		Args:    one("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			if err := store.Backup(interruptible(command), data.location(), args[0]); err != nil {
				return err
			}
			if t.json {
				return printJSON(map[string]any{"ok": true, "file": args[0]})
			}
			fmt.Printf("Backed up %s to %s\n", data.location(), args[0])
			return nil
		},
	}
	data.declare(command)
	return command
}

func (t *tool) restore() *cobra.Command {
	var data dataFlags
	command := &cobra.Command{
		Use:   "restore FILE [GAME...]",
		Short: "Fill an empty database from a backup",
		Long: "Fill an empty database, of either kind, from a backup. Every match is replayed\n" +
			"first, with the games named or else all of them, and nothing is written if one fails.",
		Example: "  deckwright admin restore monday.backup --data restored",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			games := args[1:]
			if len(games) == 0 {
				games = t.ids()
			}
			editions, err := t.openAll(games)
			if err != nil {
				return err
			}
			ctx := interruptible(command)
			var replayed, foreign int
			err = store.Restore(ctx, args[0], data.location(), func(backup *store.Store) (err error) {
				if editions, err = studio.WithPublished(ctx, backup, editions); err != nil {
					return err
				}
				replayed, foreign, err = room.Verify(ctx, backup, edition.NewShelf(editions...))
				return err
			})
			if _, refused := errors.AsType[*dw.Error](err); refused {
				return failure{err}
			} else if err != nil {
				return err
			}
			if foreign > 0 {
				warnf("%d of the matches are of other games, so they were restored without being replayed", foreign)
			}
			if t.json {
				return printJSON(map[string]any{"ok": true, "replayed": replayed, "unchecked": foreign})
			}
			fmt.Printf("Restored %s to %s. Matches replayed: %d\n", args[0], data.location(), replayed)
			return nil
		},
	}
	data.declare(command)
	return command
}
