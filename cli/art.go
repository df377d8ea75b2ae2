package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/artwork"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/picture"
)

func (t *tool) art() *cobra.Command {
	command := &cobra.Command{
		Use:   "art",
		Short: "Inspect pictures, list prompts for them, and turn them into ink",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return errors.New("say what to do: inspect, prompts or prepare") },
	}
	command.AddCommand(t.artInspect(), t.artPrompts(), t.artPrepare())
	return command
}

// An inspection is what art inspect says of one picture.
type inspection struct {
	File        string `json:"file"`
	Width       int    `json:"width"`
	Height      int    `json:"height"`
	HasText     bool   `json:"has_text"`
	Text        string `json:"text"`
	Temperature string `json:"temperature"`
	Hue         *int   `json:"hue"` // nil if it is grey
	HasAlpha    bool   `json:"has_alpha"`
	InkReady    bool   `json:"ink_ready"`
}

func (i inspection) String() string {
	facts := []string{fmt.Sprintf("%d × %d", i.Width, i.Height), i.Temperature}
	if i.Hue != nil {
		facts[1] += fmt.Sprintf(" (%s, %d°)", artwork.HueName(*i.Hue), *i.Hue)
	}
	switch {
	case i.InkReady:
		facts = append(facts, "drawn in alpha")
	case i.HasAlpha:
		facts = append(facts, "transparent in part")
	default:
		facts = append(facts, "opaque")
	}
	if !i.HasText {
		return i.File + ": " + strings.Join(facts, ", ") + ", no lettering"
	}
	return fmt.Sprintf("%s: %s, lettering %q", i.File, strings.Join(facts, ", "), i.Text)
}

func (t *tool) artInspect() *cobra.Command {
	return &cobra.Command{
		Use:   "inspect FILE…",
		Short: "Say what the art gate sees in pictures",
		Long: "Give each picture's size, temperature, transparency and lettering. A damaged or\n" +
			"oversized one gets a finding. It needs Tesseract, and for an SVG Chromium.",
		Example: "  deckwright art inspect raw/*.png",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, files []string) error {
			var easel headless.Lazy
			defer easel.Close()
			images, findings := []inspection{}, finding.List{}
			for batch := range slices.Chunk(files, 16) { // to bound the pixels in memory
				inspected, err := inspect(batch, &easel, &findings)
				if err != nil {
					return err
				}
				images = append(images, inspected...)
			}
			return t.printInspections(images, findings)
		},
	}
}

func inspect(files []string, easel *headless.Lazy, findings *finding.List) (images []inspection, err error) {
	var pictures []*artwork.Picture
	for _, file := range files {
		data, err := readPicture(file)
		if err != nil {
			return nil, err
		}
		if p, err := artwork.Open(data); err != nil {
			*findings = append(*findings, badPicture(file, err))
		} else {
			pictures, images = append(pictures, p), append(images, inspection{File: file})
		}
	}
	if err := artwork.Draw(pictures, artwork.Legible, easel); err != nil {
		return nil, err
	}
	if err := artwork.Read(pictures); err != nil {
		return nil, err
	}
	for i, p := range pictures {
		palette := p.Palette()
		images[i] = inspection{images[i].File, p.Width, p.Height, p.Lettering != "", p.Lettering, palette.Temperature(), nil, p.HasAlpha, !p.IsBlobAsInk() && !p.IsBlank()}
		if !palette.IsGrey() {
			images[i].Hue = new(palette.Hue())
		}
	}
	return images, nil
}

func (t *tool) printInspections(images []inspection, findings finding.List) error {
	if t.json {
		if err := printJSON(map[string]any{"ok": len(findings) == 0, "images": images, "findings": findings}); err != nil {
			return err
		}
	} else {
		for _, image := range images {
			fmt.Println(image)
		}
		for _, f := range findings {
			fmt.Println(f)
		}
	}
	if len(findings) > 0 {
		return errReported
	}
	return nil
}

// readPicture reads no more than it takes to tell that a file is too large.
func readPicture(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, picture.MaxBytes+1))
}

func badPicture(file string, err error) finding.Finding {
	f := finding.Finding{Gate: "art", Code: "bad-picture", Place: finding.Place{File: file}, Message: err.Error(), Remedy: "regenerate"}
	if refusal, ok := errors.AsType[*picture.Error](err); ok {
		f.Line, f.Column, f.Message = refusal.Line, refusal.Column, refusal.Message
	}
	return f
}
