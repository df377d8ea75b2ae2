package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/sheet"
)

// sheetFlags override the guesses about a spreadsheet.
type sheetFlags struct {
	options sheet.Options
	renames []string
}

func (f *sheetFlags) declare(command *cobra.Command) {
	flags, o := command.Flags(), &f.options
	flags.StringVar(&o.NameColumn, "name-column", "", "the column that names each card")
	flags.StringVar(&o.CopiesColumn, "copies-column", "", "the column of quantities, or none")
	flags.StringArrayVar(&f.renames, "map", nil, "COLUMN=FIELD renames a column, and COLUMN=- drops it; may be repeated")
	flags.StringVar(&o.Separator, "separator", "", "one character, or comma, semicolon, tab, pipe, space or none")
	flags.StringVar(&o.Encoding, "encoding", "", "such as utf-8, utf-16le, windows-1252 or cp850")
	flags.StringVar(&o.Decimal, "decimal", "", "the decimal mark: point or comma")
	flags.StringVar(&o.Sheet, "sheet", "", "the one worksheet to read, by name or number")
	flags.IntVar(&o.HeaderRow, "header-row", 0, "the header's row, from 1")
	flags.BoolVar(&o.NoHeader, "no-header", false, "the first row is already a card")
}

func (f sheetFlags) sheetOptions() (sheet.Options, error) {
	f.options.Rename = map[string]string{}
	for _, rename := range f.renames {
		at := strings.LastIndex(rename, "=")
		if at < 1 || at == len(rename)-1 {
			return f.options, fmt.Errorf("--map %q is not COLUMN=FIELD", rename)
		}
		f.options.Rename[rename[:at]] = rename[at+1:]
	}
	return f.options, nil
}
