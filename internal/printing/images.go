package printing

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/sheet"
)

const dotsPerInch = 300

// OrderFile is the list among a print shop's images.
const OrderFile = "order.csv"

// Grid returns a page of cards, in rows from its top left corner, with no bleed.
func (d Deck) Grid(ids []string, columns int) ([]byte, error) { return d.grid(ids, columns, 0) }

func (d Deck) grid(ids []string, columns, bleed int) ([]byte, error) {
	return d.document(fmt.Sprintf(":root{--bleed:%dpx}.grid{grid-template-columns:repeat(%d,auto)}", bleed, columns),
		Div(Class("grid"), g.Map(ids, func(id string) g.Node { return d.card(id) })))
}

// Images returns the files for a print shop, by name: a PNG of each different
// card, one of the back, and a list of how many of each to print.
func (d Deck) Images(b *headless.Browser, bleeds bool) (map[string][]byte, error) {
	around := 0
	if bleeds {
		around = bleed
	}
	ids, height := append(d.Faces(), Back), CardHeight+2*around
	page, err := d.grid(ids, 1, around)
	if err != nil {
		return nil, err
	}
	if err := b.Zoom(CardWidth+2*around, height, dotsPerInch/float64(inch)); err != nil {
		return nil, err
	}
	if err := b.Show(page); err != nil {
		return nil, err
	}
	copies := map[string]int{}
	for _, entry := range d.Cards {
		copies[entry.ID] += entry.Copies
	}
	files, order := map[string][]byte{}, [][]string{}
	for i, id := range ids {
		if _, err := headless.Call[bool](b, "y => { scrollTo(0, y); return true }", i*height); err != nil {
			return nil, err
		}
		shot, err := b.Screenshot()
		if err != nil {
			return nil, err
		}
		file := "back.png"
		if id != Back {
			name := d.Theme.Look(id).Name
			file = fmt.Sprintf("%03d-%s.png", i+1, Slug(name))
			order = append(order, []string{file, name, strconv.Itoa(copies[id])})
		}
		files[file] = withResolution(shot)
	}
	var list bytes.Buffer
	err = sheet.WriteCSV(&list, []string{"file", "name", "copies"}, order)
	files[OrderFile] = list.Bytes()
	return files, err
}

// withResolution tells a PNG its size on paper, in a pHYs chunk after its header.
func withResolution(png []byte) []byte {
	const header, dotsPerMetre = 33, dotsPerInch * 10000 / 254
	chunk := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("pHYs"), dotsPerMetre), dotsPerMetre), 1)
	return slices.Concat(png[:header], []byte{0, 0, 0, 9}, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)), png[header:])
}

// Slug spells a name for use in a file's.
func Slug(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "cards"
	}
	return fmt.Sprintf("%.50s", strings.Join(words, "-"))
}
