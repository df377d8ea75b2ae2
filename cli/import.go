package cli

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/cardsheet"
	"github.com/deckwright/deckwright/internal/sheet"
)

type importFlags struct {
	sheetFlags
	into   string
	dryRun bool
}

func (t *tool) importSheet() *cobra.Command {
	var f importFlags
	command := &cobra.Command{
		Use:   "import FILE",
		Short: "Read cards from a spreadsheet",
		Long: "Read cards from CSV, TSV or XLSX. The separator, encoding, header and the name and\n" +
			"quantity columns are guessed; flags override the guesses. A column is given by\n" +
			"its header, letter or number.\n\n" +
			"With --into, check the cards against a game's types, show what changes, and\n" +
			"write it to the source: all of it, or if anything is wrong, none.",
		Example: "  deckwright import cards.xlsx\n  deckwright import cards.csv --into games/xenocide/content --map Worth=value --map Notes=-",
		Args:    one("FILE"),
		RunE:    func(_ *cobra.Command, args []string) error { return t.runImport(args[0], f) },
	}
	flags := command.Flags()
	flags.StringVar(&f.into, "into", "", "the content folder to write the cards to")
	flags.BoolVar(&f.dryRun, "dry-run", false, "with --into, show the changes but write nothing")
	f.declare(command)
	_ = command.MarkFlagDirname("into")
	return command
}

func (t *tool) runImport(path string, f importFlags) error {
	options, err := f.sheetOptions()
	if err != nil {
		return err
	}
	var source *bake.Source
	if f.into != "" {
		folder, err := t.writableFolder(f.into)
		if err != nil {
			return err
		}
		if source, err = bake.Read(folder, t.specs()); err != nil {
			return err
		}
		options.Known = source.CardShape.Names()
	} else if f.dryRun {
		return errors.New("--dry-run goes with --into; without it, import only reads")
	}
	file, err := openInput(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	book, findings := cardsheet.Read(path, file, options)
	if book == nil {
		return findings.Err()
	}
	for _, warning := range book.Warnings {
		warnf("%s, %v", path, warning)
	}
	if source == nil {
		if err := findings.Err(); err != nil {
			return err
		}
		return t.printBook(book, nil)
	}
	plan, err := cardsheet.Merge(source, t.specs(), path, book, findings)
	if err != nil {
		return err
	}
	return t.applyPlan(plan, book, f)
}

func (t *tool) applyPlan(plan *cardsheet.Plan, book *sheet.Book, f importFlags) error {
	if !t.json {
		for _, change := range plan.Changes {
			fmt.Println(change)
		}
	}
	written := !f.dryRun && len(plan.Changes) > 0
	if written {
		if err := plan.Write(); err != nil {
			return fmt.Errorf("nothing was written: %w", err)
		}
	}
	switch {
	case t.json:
		return t.printBook(book, map[string]any{"changes": append([]cardsheet.Change{}, plan.Changes...), "written": written})
	case written:
		fmt.Printf("%d of %d cards written. Now run: %s bake %s\n", len(plan.Changes), len(book.Cards), programName(), f.into)
	default:
		fmt.Printf("%d of %d cards differ from the source. Nothing was written.\n", len(plan.Changes), len(book.Cards))
	}
	return nil
}

func (t *tool) printBook(book *sheet.Book, more map[string]any) error {
	type card struct {
		Name   string            `json:"name"`
		Copies int               `json:"copies"`
		Fields map[string]string `json:"fields"`
	}
	cards, copies, warnings := []card{}, 0, []string{}
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, c := range book.Cards {
		fields, shown := map[string]string{}, []string{}
		for _, cell := range c.Fields {
			if fields[cell.Header] = cell.Text; cell.Text != "" {
				shown = append(shown, cell.Header+": "+cell.Text)
			}
		}
		cards, copies = append(cards, card{c.Name, c.Copies, fields}), copies+c.Copies
		if !t.json {
			fmt.Fprintf(w, "%d×\t%.40s\t%.90s\n", c.Copies, oneLine(c.Name), oneLine(strings.Join(shown, "; ")))
		}
	}
	if !t.json {
		fmt.Fprintf(w, "\n%d cards, %d copies in all.\n", len(cards), copies)
		return w.Flush()
	}
	for _, warning := range book.Warnings {
		warnings = append(warnings, warning.Error())
	}
	result := map[string]any{"cards": cards, "warnings": warnings}
	maps.Copy(result, more)
	return printJSON(result)
}
