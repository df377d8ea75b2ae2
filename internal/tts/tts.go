// Package tts writes a deck for Tabletop Simulator: sheets of faces, a back, and
// the saved object that cuts them into cards.
package tts

import (
	"encoding/json"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/packfile"
	"github.com/deckwright/deckwright/internal/printing"
)

// A sheet holds 10 by 7 faces at most, and should be under 4,096 pixels a side.
const (
	mostColumns, mostRows = 10, 7
	fewest                = 2 // columns or rows
	scale                 = 400.0 / printing.CardWidth
)

// Base returns the address that images will be loaded from: the one given, or else the folder's own.
func Base(given, folder string) (*url.URL, error) {
	if given == "" {
		path, err := filepath.Abs(folder)
		return &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}, err
	}
	base, err := url.Parse(given)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" {
		return nil, dw.Errorf("bad_usage", "--base-url %q is not a web address, such as https://example.org/cards/", given)
	}
	return base, nil
}

// An Export is the files of a deck.
type Export struct {
	Files  map[string][]byte
	Images []string // those that the saved object loads: the back, then the sheets

	base *url.URL
}

// ObjectFile returns the name of a deck's saved object.
func ObjectFile(d printing.Deck) string { return printing.Slug(d.Title) + ".json" }

// New draws a deck.
func New(b *headless.Browser, d printing.Deck, base *url.URL) (*Export, error) {
	e := &Export{Files: map[string][]byte{}, base: base}
	back, err := draw(b, d, []string{printing.Back}, 1, 1)
	if err != nil {
		return nil, err
	}
	// The game shows the PNG beside a saved object as its thumbnail.
	if e.Files[printing.Slug(d.Title)+".png"], err = b.Screenshot(); err != nil {
		return nil, err
	}
	backURL, cards, key := e.add("back", back), map[string]object{}, 0
	for ids := range slices.Chunk(d.Faces(), mostColumns*mostRows) {
		key++
		columns := min(max(len(ids), fewest), mostColumns)
		rows := max((len(ids)+columns-1)/columns, fewest)
		faces, err := draw(b, d, ids, columns, rows)
		if err != nil {
			return nil, err
		}
		sheets := map[int]sheet{key: {
			FaceURL: e.add(fmt.Sprint("sheet-", key), faces), BackURL: backURL, NumWidth: columns, NumHeight: rows,
			BackIsHidden: true, // or the last slot would be taken for the hidden face
		}}
		for slot, id := range ids {
			cards[id] = card(d.Theme, id, key*100+slot, sheets)
		}
	}
	e.Files[ObjectFile(d)], err = json.MarshalIndent(save(d, cards), "", "  ")
	return e, err
}

func draw(b *headless.Browser, d printing.Deck, ids []string, columns, rows int) ([]byte, error) {
	page, err := d.Grid(ids, columns)
	if err != nil {
		return nil, err
	}
	if err := b.Zoom(columns*printing.CardWidth, rows*printing.CardHeight, scale); err != nil {
		return nil, err
	}
	if err := b.Show(page); err != nil {
		return nil, err
	}
	return b.Photograph()
}

// add keeps an image and returns its address. The name changes with the picture,
// as the game never fetches one address twice.
func (e *Export) add(name string, image []byte) string {
	name += "-" + packfile.FileName(image, "")[:8] + ".jpg"
	e.Files[name], e.Images = image, append(e.Images, name)
	address := e.base.JoinPath(name)
	if address.Scheme == "file" {
		return "file://" + address.Path // the game reads this as a path, with no escapes
	}
	return address.String()
}
