package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/cardsheet"
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/mockup"
	"github.com/deckwright/deckwright/internal/printing"
	"github.com/deckwright/deckwright/pack"
)

// deckFlags choose the cards of export print and export tts, and where they go.
type deckFlags struct {
	sheetFlags
	out, theme, deck, set string
	copies                int
	force                 bool
}

func (f *deckFlags) declare(command *cobra.Command, out string) {
	flags := command.Flags()
	flags.StringVar(&f.out, "out", "", out)
	flags.BoolVar(&f.force, "force", false, "replace files that are already there")
	flags.StringVar(&f.theme, "theme", "", "one of the game's themes; for a spreadsheet, light or dark")
	flags.StringVar(&f.deck, "deck", "", "a decklist's file, or - for standard input")
	flags.StringVar(&f.set, "set", "", "only the cards of one set")
	flags.IntVar(&f.copies, "copies", 0, "this many of every card (default: as many as the game or list has)")
	command.MarkFlagsMutuallyExclusive("deck", "set")
	f.sheetFlags.declare(command)
}

// deckOf returns the cards of a game or a spreadsheet that the flags ask for.
func (t *tool) deckOf(command *cobra.Command, source string, f deckFlags) (d printing.Deck, err error) {
	if f.out == "" {
		return d, fmt.Errorf("give --out %s", command.Flag("out").Usage)
	} else if command.Flag("copies").Changed && (f.copies < 1 || f.copies > decklist.MaxCopies) {
		return d, fmt.Errorf("--copies is from 1 to %d, not %d", decklist.MaxCopies, f.copies)
	}
	var game dw.Game
	if t.isSheet(source) {
		d.Style = mockup.Style
		d.Pack, err = f.mockUp(source)
	} else if e, openErr := t.open(source); openErr == nil {
		d.Pack, d.Style, game = e.Pack, e.App.Style, e.Game
	} else {
		err = openErr
	}
	if err != nil {
		return d, err
	}
	if d.Theme, err = themeOf(d.Pack, f.theme); err != nil {
		return d, err
	}
	if d, err = f.choose(d, game); err != nil {
		return d, err
	}
	for i := range d.Cards {
		if f.copies > 0 {
			d.Cards[i].Copies = f.copies
		}
	}
	return d, d.Check()
}

// isSheet tells a spreadsheet, even a missing one, from a game's id or folder.
func (t *tool) isSheet(source string) bool {
	if _, isID := t.app(source); isID {
		return false
	}
	info, err := os.Stat(source)
	return err == nil && !info.IsDir() || err != nil && filepath.Ext(source) != ""
}

func (f deckFlags) mockUp(path string) (*pack.Pack, error) {
	options, err := f.sheetOptions()
	if err != nil {
		return nil, err
	}
	file, err := openInput(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	book, findings := cardsheet.Read(path, file, options)
	if err := findings.Err(); err != nil {
		return nil, err
	}
	p, problems, err := mockup.Pack(path, book)
	for _, warning := range slices.Concat(book.Warnings, problems) {
		warnf("%s, %v", path, warning)
	}
	return p, err
}

func themeOf(p *pack.Pack, id string) (*pack.Theme, error) {
	var ids []string
	for _, theme := range p.Themes() {
		ids = append(ids, theme.ID)
	}
	if id != "" && !slices.Contains(ids, id) {
		return nil, fmt.Errorf("%s has no theme %q%s", p.Title, id, finding.Hint(id, ids))
	}
	return p.Theme(id), nil
}

func (f deckFlags) choose(d printing.Deck, game dw.Game) (printing.Deck, error) {
	d.Title = d.Pack.Title
	if f.deck != "" {
		file, err := openInput(f.deck)
		if err != nil {
			return d, err
		}
		defer func() { _ = file.Close() }()
		text, err := io.ReadAll(io.LimitReader(file, decklist.MaxBytes+1))
		if err != nil {
			return d, unreadable(f.deck, err)
		}
		return d.Listed(game, f.deck, text)
	}
	var sets []string
	for _, card := range d.Pack.Cards() {
		sets = append(sets, card.Set)
	}
	slices.Sort(sets)
	switch {
	case len(sets) == 0 && game != nil:
		return d, dw.Errorf("no_cards", "%s has no list of its cards; give --deck a file that names them", d.Title)
	case f.set != "" && !slices.Contains(sets, f.set):
		return d, fmt.Errorf("%s has no set %q%s", d.Title, f.set, finding.Hint(f.set, slices.Compact(sets)))
	}
	d.Cards = printing.Whole(d.Pack, f.set)
	return d, nil
}

// checkFree refuses to write where a file is, unless that was asked for.
func (f deckFlags) checkFree(path string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return dw.Errorf("in_the_way", "%s is a folder; give --out another path", path)
	case !f.force:
		return dw.Errorf("in_the_way", "%s is already there, and has been left alone; give --out another path, or add --force", path)
	}
	return nil
}

// checkFolder refuses an --out that cannot be a folder.
func (f deckFlags) checkFolder() error {
	if info, err := os.Stat(f.out); err == nil && !info.IsDir() {
		return dw.Errorf("in_the_way", "%s is a file, and --out must be a folder", f.out)
	}
	return nil
}

// write puts files in a folder, all or none, and returns their paths.
func (f deckFlags) write(folder string, files map[string][]byte) (paths []string, err error) {
	placed := map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		if err := f.checkFree(path); err != nil {
			return nil, err
		}
		placed[path], paths = files[name], append(paths, path)
	}
	return paths, atomicfile.WriteAll(placed)
}
