package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/cardsheet"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/pack"
)

func (t *tool) cards() *cobra.Command {
	var theme, out string
	var asCSV, asXLSX bool
	command := &cobra.Command{
		Use:   "cards GAME",
		Short: "List a game's cards, or save them as a spreadsheet",
		Long: "List a game's cards with the rules text that their effects generate. With --csv or\n" +
			"--xlsx, write every field of the source instead, for import --into to read back.",
		Example: "  deckwright cards xenocide --theme parchment\n  deckwright cards xenocide --xlsx --out cards.xlsx",
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 2 && (asCSV || asXLSX) && out == "" { // as in --csv cards.csv
				args, out = args[:1], args[1]
			}
			return one("GAME")(command, args)
		},
		ValidArgsFunction: t.completeGame,
		RunE: func(_ *cobra.Command, args []string) error {
			switch {
			case asCSV:
				return t.exportCards(args[0], out, sheet.WriteCSV)
			case asXLSX && out == "" && term.IsTerminal(int(os.Stdout.Fd())):
				return errors.New("a workbook is not for the terminal; add --out FILE.xlsx")
			case asXLSX:
				return t.exportCards(args[0], out, sheet.WriteXLSX)
			case out != "":
				return errors.New("--out goes with --csv or --xlsx")
			}
			return t.listCards(args[0], theme)
		},
	}
	flags := command.Flags()
	flags.StringVar(&theme, "theme", "", "the theme whose names and words to use (default: the game's)")
	flags.BoolVar(&asCSV, "csv", false, "write the source as CSV")
	flags.BoolVar(&asXLSX, "xlsx", false, "write the source as an Excel workbook")
	flags.StringVar(&out, "out", "", "the spreadsheet's file (default: standard output)")
	command.MarkFlagsMutuallyExclusive("csv", "xlsx", "theme")
	return command
}

type listedCard struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Type    string `json:"type"`
	Group   string `json:"group"`
	Rarity  string `json:"rarity"`
	Text    string `json:"text"`
	Set     string `json:"set"`
	Copies  int    `json:"copies"`
	Flavour string `json:"flavour"`
}

// listed returns the cards that can be in a deck, or else the tokens.
func listed(p *pack.Pack, theme *pack.Theme, tokens bool) []listedCard {
	cards := []listedCard{}
	for _, c := range p.Cards() {
		if c.Token != tokens {
			continue
		}
		var text []string
		for _, line := range theme.Rules(c.ID) {
			text = append(text, line.String())
		}
		look := theme.Look(c.ID)
		cards = append(cards, listedCard{c.ID, look.Name, c.Type, theme.Word(c.Group), c.Rarity, strings.Join(text, " "), c.Set, c.Copies, look.Flavour})
	}
	return cards
}

func (t *tool) listCards(game, theme string) error {
	e, err := t.open(game)
	if err != nil {
		return err
	}
	var themes []string
	for _, theme := range e.Pack.Themes() {
		themes = append(themes, theme.ID)
	}
	shown, err := themeOf(e.Pack, theme)
	if err != nil {
		return err
	}
	cards, tokens := listed(e.Pack, shown, false), listed(e.Pack, shown, true)
	presentation := e.Pack.PresentationHash
	if theme != "" {
		presentation = shown.Hash()
	}
	if t.json {
		return printJSON(map[string]any{
			"gameplay_hash": e.Pack.GameplayHash, "presentation_hash": presentation, "themes": themes, "cards": cards, "tokens": tokens,
		})
	}
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "id\tname\ttype\tgroup\ttext")
	for _, c := range slices.Concat(cards, tokens) {
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", c.ID, oneLine(c.Name), strings.TrimSpace(c.Rarity+" "+c.Type), oneLine(c.Group), oneLine(c.Text))
	}
	fmt.Fprintf(w, "\n%d cards; themes %s; gameplay %s; presentation %s\n", len(cards), strings.Join(themes, ", "), e.Pack.GameplayHash, presentation)
	return w.Flush()
}

// oneLine also drops control characters, which a terminal would obey.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

func (t *tool) exportCards(game, out string, write func(io.Writer, []string, [][]string) error) error {
	if t.json && out == "" {
		return errors.New("with --json, a spreadsheet needs --out FILE")
	}
	header, rows, err := t.cardRows(game)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := write(&file, header, rows); err != nil {
		return err
	}
	if out == "" {
		_, err := file.WriteTo(os.Stdout)
		return err
	}
	if err := atomicfile.WriteAll(map[string][]byte{out: file.Bytes()}); err != nil {
		return err
	}
	if t.json {
		return printJSON(map[string]any{"file": out, "cards": len(rows)})
	}
	fmt.Printf("Wrote %d cards to %s.\n", len(rows), out)
	return nil
}

func (t *tool) cardRows(game string) (header []string, rows [][]string, err error) {
	if t.hasNoContent(game) {
		e, _ := t.open(game) // only content can fail to open
		for _, c := range listed(e.Pack, e.Pack.Theme(""), false) {
			rows = append(rows, []string{c.ID, c.Name, c.Type, c.Group})
		}
		return []string{"id", "name", "type", "group"}, rows, nil
	}
	folder, err := t.folder(game)
	if err != nil {
		return nil, nil, err
	}
	baked, err := bake.Bake(folder, t.specs())
	if err != nil {
		return nil, nil, err
	}
	header, rows = cardsheet.Rows(baked.Source)
	return header, rows, nil
}
