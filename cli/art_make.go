package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/artwork"
	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/picture"
)

type artPrompt struct {
	Card    string `json:"card"`
	Name    string `json:"name"`
	Missing bool   `json:"missing"`
	Prompt  string `json:"prompt"`
}

func (t *tool) artPrompts() *cobra.Command {
	var theme string
	var missing bool
	command := &cobra.Command{
		Use:   "prompts GAME",
		Short: "List a prompt for each card's picture",
		Long: "List a prompt for each card that needs a picture: its subject, hue and shape,\n" +
			"and then the style in gates/art.yaml, the same on every one.",
		Example: "  deckwright art prompts ash-and-blood\n  deckwright art prompts path/to/content --missing --json",
		Args:    one("GAME"), ValidArgsFunction: t.completeGame,
		RunE: func(_ *cobra.Command, args []string) error {
			folder, err := t.folder(args[0])
			if err != nil {
				return err
			}
			baked, err := bake.Bake(folder, t.specs())
			if err != nil {
				return err
			}
			return t.printPrompts(baked, theme, missing)
		},
	}
	command.Flags().StringVar(&theme, "theme", "", "take names and pictures from this theme, not the default")
	command.Flags().BoolVar(&missing, "missing", false, "only the cards that have no picture yet")
	return command
}

func (t *tool) printPrompts(baked *bake.Baked, themeID string, onlyMissing bool) error {
	brief, findings := artwork.ReadBrief(baked)
	if err := findings.Err(); err != nil {
		return err
	}
	theme := baked.Pack.Theme(themeID)
	if themeID != "" && theme.ID != themeID {
		var ids []string
		for _, known := range baked.Pack.Themes() {
			ids = append(ids, known.ID)
		}
		return fmt.Errorf("there is no theme %q%s", themeID, finding.Hint(themeID, ids))
	}
	prompts := []artPrompt{}
	for _, card := range baked.Pack.Cards() {
		if look := theme.Look(card.ID); look.Art == nil && brief.Wants(card) || look.Art != nil && !onlyMissing {
			prompts = append(prompts, artPrompt{card.ID, look.Name, look.Art == nil, brief.Prompt(theme, card)})
		}
	}
	if t.json {
		return printJSON(map[string]any{"style": brief.Style, "prompts": prompts})
	}
	for _, p := range prompts {
		fmt.Printf("%s\t%s\n", p.Card, p.Prompt)
	}
	if len(prompts) == 0 {
		fmt.Fprintln(os.Stderr, "No card needs a picture.")
	}
	return nil
}

func (t *tool) artPrepare() *cobra.Command {
	var o artwork.InkOptions
	var out, aspect string
	command := &cobra.Command{
		Use:   "prepare FILE",
		Short: "Turn a raw picture into ink on transparency",
		Long: "Turn a picture into a PNG whose drawing is all in its alpha, and whose background\n" +
			"is gone. With ink: true, a card paints it in two colours: the theme's ink and stock.",
		Example: "  deckwright art prepare raw/wolf.jpg --out content/art/wolf.png --aspect 1:1",
		Args:    one("FILE"),
		RunE: func(_ *cobra.Command, args []string) (err error) {
			switch {
			case !slices.Contains([]string{"auto", "dark", "light"}, o.From):
				return fmt.Errorf("--from is auto, dark or light, not %q", o.From)
			case o.Side < 16 || o.Side > picture.MaxSide/2:
				return fmt.Errorf("--size must be from 16 to %d, not %d", picture.MaxSide/2, o.Side)
			case aspect != "":
				if o.Aspect, err = artwork.ParseAspect(aspect); err != nil {
					return err
				}
			}
			return t.prepare(args[0], cmp.Or(out, strings.TrimSuffix(args[0], filepath.Ext(args[0]))+"-ink.png"), o)
		},
	}
	command.Flags().StringVar(&out, "out", "", "the PNG to write; NAME-ink.png beside the picture by default")
	command.Flags().StringVar(&o.From, "from", "auto", "the tone that becomes ink: dark, light, or auto for whichever the background is not")
	command.Flags().IntVar(&o.Side, "size", 800, "the most pixels that the longer side may have")
	command.Flags().StringVar(&aspect, "aspect", "", "pad with transparency to this width:height")
	return command
}

func (t *tool) prepare(file, out string, o artwork.InkOptions) error {
	data, err := readPicture(file)
	if err != nil {
		return err
	}
	from, _ := os.Stat(file)
	if to, err := os.Stat(out); err == nil && os.SameFile(from, to) {
		return fmt.Errorf("--out would replace %s, the only copy of its colours; choose another name", file)
	} else if !strings.EqualFold(filepath.Ext(out), ".png") {
		return fmt.Errorf("--out must name a .png, not %s", out)
	}
	p, err := artwork.OpenForInk(data, o)
	if err != nil {
		return failure{finding.List{badPicture(file, err)}}
	}
	var easel headless.Lazy
	defer easel.Close()
	if err := artwork.Draw([]*artwork.Picture{p}, o.Side, &easel); err != nil {
		return err
	}
	ink, err := p.Ink(o)
	if err != nil {
		return failure{fmt.Errorf("%s: %w", file, err)}
	}
	if err := atomicfile.WriteAll(map[string][]byte{out: ink}); err != nil {
		return err
	}
	if t.json {
		return printJSON(map[string]any{"ok": true, "file": file, "out": out, "bytes": len(ink)})
	}
	fmt.Printf("Wrote %s. In the content's art folder, use it as art: {file: %s, ink: true}\n", out, filepath.Base(out))
	return nil
}
