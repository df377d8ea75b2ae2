package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/printing"
	"github.com/deckwright/deckwright/internal/program"
)

type printFlags struct {
	deckFlags
	paper                             string
	noBleed, noBacks, saveInk, images bool
}

func (t *tool) exportPrint() *cobra.Command {
	var f printFlags
	command := &cobra.Command{
		Use:   "print GAME|SPREADSHEET --out PATH",
		Short: "Write cards to print and cut out, or images for a print shop",
		Long: "Write a PDF of cards at poker size, with bleed, crop marks and backs for printing on\n" +
			"both sides. It takes a game, or a spreadsheet with no rules. Without Chromium it\n" +
			"writes HTML to print from any browser.",
		Example: "  deckwright export print xenocide --out xenocide.pdf --paper letter --save-ink\n" +
			"  deckwright export print tempofront --deck list.txt --images --out shop\n" +
			"  deckwright export print cards.xlsx --out cards.pdf",
		Args: one("GAME or SPREADSHEET"), ValidArgsFunction: t.completeGame,
		RunE: func(command *cobra.Command, args []string) error {
			paper := slices.IndexFunc(printing.Papers, func(p printing.Paper) bool { return strings.EqualFold(p.Name, f.paper) })
			if paper < 0 {
				return fmt.Errorf("--paper is a4 or letter, not %q", f.paper)
			}
			d, err := t.deckOf(command, args[0], f.deckFlags)
			if err != nil {
				return err
			}
			if f.saveInk {
				d = d.Thrifty()
			}
			if f.images {
				return t.printImages(interruptible(command), d, f)
			}
			return t.printSheets(interruptible(command), d, printing.Lay(printing.Papers[paper], !f.noBleed, !f.noBacks), f.deckFlags)
		},
	}
	f.declare(command, "a name that ends in .pdf or .html, or a folder")
	flags := command.Flags()
	flags.StringVar(&f.paper, "paper", "a4", "a4 or letter")
	flags.BoolVar(&f.noBleed, "no-bleed", false, "let the cards touch, nine to a sheet")
	flags.BoolVar(&f.noBacks, "no-backs", false, "only fronts, for printing on one side")
	flags.BoolVar(&f.saveInk, "save-ink", false, "dark words on bare paper, and pictures as engravings")
	flags.BoolVar(&f.images, "images", false, "a folder with a 300 dpi PNG of each card, in place of sheets")
	command.MarkFlagsMutuallyExclusive("images", "paper")
	command.MarkFlagsMutuallyExclusive("images", "no-backs")
	return command
}

func (t *tool) printSheets(ctx context.Context, d printing.Deck, layout printing.Layout, f deckFlags) error {
	out, format := f.out, strings.ToLower(strings.TrimPrefix(filepath.Ext(f.out), "."))
	if format != "pdf" && format != "html" {
		if err := f.checkFolder(); err != nil {
			return err
		}
		out, format = filepath.Join(out, printing.Slug(d.Title)+".pdf"), "pdf"
	}
	if _, missing := program.Chromium.Find(); missing != nil && format == "pdf" {
		out, format = strings.TrimSuffix(out, filepath.Ext(out))+".html", "html"
		warnf("writing HTML to print from a browser, because a PDF needs Chromium: %v", missing)
	}
	if err := f.checkFree(out); err != nil {
		return err
	}
	document, err := d.Sheets(layout)
	if err == nil && format == "pdf" {
		document, err = withBrowser(ctx, func(b *headless.Browser) ([]byte, error) {
			if err := b.Show(document); err != nil {
				return nil, err
			}
			return b.PDF()
		})
		if err != nil && ctx.Err() == nil {
			err = fmt.Errorf("%w; to print from a browser instead, give --out a name that ends in .html", err)
		}
	}
	if err != nil {
		return err
	}
	files, err := f.write(filepath.Dir(out), map[string][]byte{filepath.Base(out): document})
	if err != nil {
		return err
	}
	sheets := layout.Sheets(d.Count())
	if t.json {
		return printJSON(map[string]any{"ok": true, "format": format, "files": files, "cards": d.Count(), "sheets": sheets})
	}
	fmt.Printf("Wrote %s: %s on %s. %s\n", out, count(int64(d.Count()), "card"), count(int64(sheets), "sheet"), layout.Advice())
	return nil
}

func (t *tool) printImages(ctx context.Context, d printing.Deck, f printFlags) error {
	if extension := strings.ToLower(filepath.Ext(f.out)); extension == ".pdf" || extension == ".html" {
		return errors.New("with --images, --out is a folder")
	}
	if err := errors.Join(f.checkFolder(), f.checkFree(filepath.Join(f.out, printing.OrderFile))); err != nil {
		return err
	}
	images, err := withBrowser(ctx, func(b *headless.Browser) (map[string][]byte, error) { return d.Images(b, !f.noBleed) })
	if err != nil {
		return err
	}
	files, err := f.write(f.out, images)
	if err != nil {
		return err
	}
	if t.json {
		return printJSON(map[string]any{"ok": true, "format": "png", "files": files, "cards": d.Count()})
	}
	fmt.Printf("Wrote %s: %s and a back at 300 dpi. %s says how many of each make the %s.\n",
		f.out, count(int64(len(d.Faces())), "face"), printing.OrderFile, count(int64(d.Count()), "card"))
	return nil
}

// withBrowser does some work in a Chromium, which an interruption closes.
func withBrowser[T any](ctx context.Context, work func(*headless.Browser) (T, error)) (result T, err error) {
	b, err := headless.Start()
	if err != nil {
		return result, fmt.Errorf("the cards cannot be drawn: %w", err)
	}
	defer b.Close()
	defer context.AfterFunc(ctx, b.Close)()
	if result, err = work(b); ctx.Err() != nil {
		err = errors.New("interrupted, so nothing was exported")
	}
	return result, err
}
