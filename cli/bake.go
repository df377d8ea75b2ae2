package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/gate"
	"github.com/deckwright/deckwright/pack"
)

func (t *tool) bake() *cobra.Command {
	return &cobra.Command{
		Use:   "bake GAME",
		Short: "Compile a game's content into its pack",
		Long: "Check a content folder against the game's types, and write baked/pack.json and the\n" +
			"schemas for editors. New gameplay is also published as the next revision, so\n" +
			"that records made with it replay for good. Every fault is reported in one run.",
		Example: "  deckwright bake xenocide\n  deckwright bake path/to/content",
		Args:    one("GAME"), ValidArgsFunction: t.completeGame,
		RunE: func(_ *cobra.Command, args []string) error {
			if t.hasNoContent(args[0]) {
				e, _ := t.open(args[0]) // only content can fail to open
				warnf("%s is rules only, so there is nothing to write", args[0])
				return t.printHashes(e.Pack, 0, nil)
			}
			folder, err := t.folder(args[0])
			if err != nil {
				return err
			}
			return t.bakeFolder(folder)
		},
	}
}

func (t *tool) bakeFolder(folder bake.Folder) error {
	baked, err := bake.Bake(folder, t.specs())
	if err == nil {
		err = baked.VerifyRevisions().Err()
	}
	if err != nil {
		return failure{err}
	}
	if !folder.Writable() {
		warnf("this is the content built into the program, so nothing is written; give a folder's path to bake that")
		return t.printHashes(baked.Pack, baked.Revision(), nil)
	}
	written, err := baked.Write(true)
	if err != nil {
		return err
	}
	schemas, err := folder.WriteSettingsSchemas(gate.Settings())
	if err != nil {
		return err
	}
	return t.printHashes(baked.Pack, baked.Revision(), append(written, schemas...))
}

func (t *tool) printHashes(p *pack.Pack, revision int, written []string) error {
	if t.json {
		return printJSON(map[string]any{
			"gameplay_hash": p.GameplayHash, "presentation_hash": p.PresentationHash,
			"revision": revision, "written": append([]string{}, written...),
		})
	}
	fmt.Printf("gameplay      %s\npresentation  %s\n", p.GameplayHash, p.PresentationHash)
	if revision > 0 {
		fmt.Printf("revision      %d\n", revision)
	}
	for _, file := range written {
		fmt.Println("wrote        ", file)
	}
	return nil
}

// writableFolder is folder, for commands that change it.
func (t *tool) writableFolder(game string) (bake.Folder, error) {
	folder, err := t.folder(game)
	if err == nil && !folder.Writable() {
		err = fmt.Errorf("the content of %s is built into this program and cannot change; give the path of a content folder", game)
	}
	return folder, err
}
