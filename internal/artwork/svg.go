package artwork

import (
	"bytes"
	_ "embed" // for the script
	"encoding/xml"
	"image"
	"image/png"
	"io"
	"slices"
	"strings"

	"github.com/disintegration/imaging"

	"github.com/deckwright/deckwright/internal/headless"
)

//go:embed draw.js
var drawScript string

// The sides that an SVG is drawn at.
const (
	Thumbnail = 96  // enough for its hue and its likeness
	Legible   = 800 // enough for its lettering and its hatching
)

type drawing struct {
	SVG    []byte `json:"svg"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

// Draw gives SVGs their pixels, all in one call. It starts the browser only if there are any.
func Draw(pictures []*Picture, side int, browser *headless.Lazy) error {
	batch := slices.DeleteFunc(slices.Clone(pictures), func(p *Picture) bool { return p.Pixels != nil })
	if len(batch) == 0 {
		return nil
	}
	b, err := browser.Get()
	if err != nil {
		return err
	}
	var drawings []drawing
	for _, p := range batch {
		width, height := scaled(p.Width, p.Height, side)
		drawings = append(drawings, drawing{p.svg, width, height})
	}
	files, err := headless.Call[[][]byte](b, strings.Replace(strings.TrimSpace(drawScript), "export ", "", 1), drawings)
	if err != nil {
		return err
	}
	for i, file := range files {
		var drawn image.Image
		if drawn, err = png.Decode(bytes.NewReader(file)); err != nil {
			return err
		}
		batch[i].Pixels = imaging.Clone(drawn)
		inner := batch[i].Pixels.SubImage(drawn.Bounds().Inset(1)).(*image.NRGBA) // rounding its size may leave a sliver bare
		batch[i].HasAlpha = !inner.Opaque()
	}
	return nil
}

// textElements returns what an SVG's text elements say.
func textElements(svg []byte) string {
	decoder := xml.NewDecoder(bytes.NewReader(svg))
	decoder.Strict, decoder.CharsetReader = false, func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var open, words []string
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if slices.Contains(open, "text") && !slices.Contains(open, "title") && !slices.Contains(open, "metadata") {
				words = append(words, strings.Fields(string(token))...)
			}
		}
	}
	return excerpt(words)
}

func excerpt(words []string) string { return strings.Join(words[:min(len(words), 8)], " ") }
