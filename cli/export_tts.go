package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/tts"
)

func (t *tool) exportTTS() *cobra.Command {
	var f deckFlags
	var baseURL string
	command := &cobra.Command{
		Use:   "tts GAME|SPREADSHEET --out FOLDER",
		Short: "Write a deck for Tabletop Simulator",
		Long: "Write sheets of cards and a saved object for Tabletop Simulator. It takes a game, or\n" +
			"a spreadsheet with no rules, and needs Chromium. Friends see the cards only if the\n" +
			"images are on the web, at --base-url.",
		Example: "  deckwright export tts xenocide --out tts\n" +
			"  deckwright export tts cards.csv --deck list.txt --out tts --base-url https://example.org/cards/",
		Args: one("GAME or SPREADSHEET"), ValidArgsFunction: t.completeGame,
		RunE: func(command *cobra.Command, args []string) error {
			base, err := tts.Base(baseURL, f.out)
			if err != nil {
				return err
			}
			d, err := t.deckOf(command, args[0], f)
			if err != nil {
				return err
			}
			object := filepath.Join(f.out, tts.ObjectFile(d))
			if err := f.checkFolder(); err != nil {
				return err
			} else if err := f.checkFree(object); err != nil {
				return err
			}
			e, err := withBrowser(interruptible(command), func(b *headless.Browser) (*tts.Export, error) { return tts.New(b, d, base) })
			if err != nil {
				return err
			}
			files, err := f.write(f.out, e.Files)
			if err != nil {
				return err
			}
			if t.json {
				return printJSON(map[string]any{"ok": true, "object": object, "files": files, "cards": d.Count(), "sheets": len(e.Images) - 1})
			}
			fmt.Printf("Wrote %s: %s on %s. Copy it, and the PNG beside it, to Tabletop Simulator's Saves/Saved Objects.\n",
				object, count(int64(d.Count()), "card"), count(int64(len(e.Images)-1), "sheet"))
			if baseURL == "" {
				fmt.Println("Only this computer can load the images. For friends, put them on the web and give --base-url.")
			} else {
				fmt.Printf("Upload %s to %s\n", strings.Join(e.Images, ", "), baseURL)
			}
			return nil
		},
	}
	f.declare(command, "a folder")
	command.Flags().StringVar(&baseURL, "base-url", "", "the web address that the images will be uploaded to")
	return command
}
