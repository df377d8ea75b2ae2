package printing_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"os/exec"
	"testing"

	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/printing"
	"github.com/deckwright/deckwright/internal/printing/printingtest"
)

// In millimetres.
const (
	pokerWidth, pokerHeight = 63.5, 88.9
	tolerance               = 0.2
	dot                     = 25.4 / 300
)

// A box is a card as measured on a page, in millimetres.
type box struct{ left, top, right, bottom float64 }

func (b box) grown(by float64) box { return box{b.left - by, b.top - by, b.right + by, b.bottom + by} }

func (b box) distance(to box) float64 {
	return max(math.Abs(b.left-to.left), math.Abs(b.top-to.top), math.Abs(b.right-to.right), math.Abs(b.bottom-to.bottom))
}

// A page is one side of a sheet, as Poppler draws it at 300 dpi.
type page struct {
	width, height int
	rgb           []byte
}

func (p page) at(x, y int) color.RGBA {
	dot := p.rgb[3*(y*p.width+x):]
	return color.RGBA{dot[0], dot[1], dot[2], 255}
}

// boxes finds where each of some colours is.
func (p page) boxes(colours int) map[int]box {
	found := map[color.RGBA]image.Rectangle{}
	for y := range p.height {
		for x, start := 1, 0; x < p.width; x++ {
			if c := p.at(start, y); p.at(x, y) != c {
				if x-start > 100 { // not a blend along an edge
					found[c] = found[c].Union(image.Rect(start, y, x, y+1))
				}
				start = x
			}
		}
	}
	boxes := map[int]box{}
	for n := range colours {
		if r, ok := found[printingtest.Colour(n)]; ok {
			boxes[n] = box{float64(r.Min.X) * dot, float64(r.Min.Y) * dot, float64(r.Max.X) * dot, float64(r.Max.Y) * dot}
		}
	}
	return boxes
}

// marked reports a dark line within a dot of a point.
func (p page) marked(x, y float64) bool {
	for off := -1; off <= 1; off++ {
		if c := p.at(int(math.Round(x/dot))+off, int(math.Round(y/dot))+off); max(c.R, c.G, c.B) < 60 {
			return true
		}
	}
	return false
}

func render(t *testing.T, b *headless.Browser, d printing.Deck, l printing.Layout) (pages []page) {
	t.Helper()
	html, err := d.Sheets(l)
	if err == nil {
		err = b.Show(html)
	}
	pdf, printErr := b.PDF()
	if err != nil || printErr != nil {
		t.Fatal(err, printErr)
	}
	poppler := exec.CommandContext(t.Context(), "pdftoppm", "-r", "300", "-")
	poppler.Stdin = bytes.NewReader(pdf)
	out, err := poppler.Output()
	if err != nil {
		t.Fatal(err)
	}
	for r := bytes.NewReader(out); r.Len() > 0; {
		var p page
		if _, err := fmt.Fscanf(r, "P6\n%d %d\n255\n", &p.width, &p.height); err != nil {
			t.Fatal(err)
		}
		p.rgb = make([]byte, 3*p.width*p.height)
		_, _ = io.ReadFull(r, p.rgb) // the next header fails if this did
		pages = append(pages, p)
	}
	return pages
}

func TestCardsAreTrueToSizeWithBacksBehindThem(t *testing.T) {
	b := printingtest.Browser(t)
	if _, err := exec.LookPath("pdftoppm"); err != nil {
		t.Skip(err)
	}
	for _, c := range []struct {
		paper                printing.Paper
		bleed, width, height float64
		perSheet             int
	}{
		{printing.Papers[0], 3.175, 297, 210, 8},
		{printing.Papers[1], 3.175, 279.4, 215.9, 6},
		{printing.Papers[0], 0, 210, 297, 9},
		{printing.Papers[1], 0, 215.9, 279.4, 9},
	} {
		t.Run(fmt.Sprint(c.paper.Name, " with bleed ", c.bleed), func(t *testing.T) {
			const cards = 11
			d := printingtest.Deck(t, cards)
			// The bleed is greyed, to show where the face ends, and each back has the colour of its place in the sheet.
			d.Style = `html body .card::before { background: #ccc } html body .card .card-face { outline: none }
				.card-back .icon, .card-back::before, .card-back::after, html .card .card-face > * { display: none }`
			for n := range c.perSheet {
				d.Style += fmt.Sprintf(".card:nth-child(%d) { --back: %s }", n+1, printingtest.Hex(printingtest.Colour(n)))
			}
			pages := render(t, b, d, printing.Lay(c.paper, c.bleed > 0, true))
			if len(pages) != 4 {
				t.Fatalf("%d pages, want two sheets of two sides", len(pages))
			}
			var worstSize, worstBack float64
			for sheet, count := range []int{c.perSheet, cards - c.perSheet} {
				front, back := pages[2*sheet], pages[2*sheet+1]
				if w, h := float64(front.width)*dot, float64(front.height)*dot; max(math.Abs(w-c.width), math.Abs(h-c.height)) > tolerance {
					t.Errorf("the paper is %.2f by %.2f mm", w, h)
				}
				faces, backs := front.boxes(cards), back.boxes(cards)
				if len(faces) != count || len(backs) != count {
					t.Fatalf("sheet %d has %d fronts and %d backs, want %d", sheet+1, len(faces), len(backs), count)
				}
				for place := range count {
					face := faces[sheet*c.perSheet+place]
					worstSize = max(worstSize, face.distance(box{face.left, face.top, face.left + pokerWidth, face.top + pokerHeight}))
					behind := box{c.width - face.right, face.top, c.width - face.left, face.bottom}
					worstBack = max(worstBack, backs[place].distance(behind.grown(c.bleed)))
					checkMarks(t, front, face, faces[sheet*c.perSheet].grown(c.bleed), c.bleed)
				}
			}
			if t.Logf("sizes are within %.2f mm, and backs within %.2f mm", worstSize, worstBack); max(worstSize, worstBack) > tolerance {
				t.Fail()
			}
		})
	}
}

// checkMarks looks beyond the sheet's first card for a mark in line with each edge of a face, and for its bleed.
func checkMarks(t *testing.T, p page, face, first box, bleed float64) {
	t.Helper()
	above, beside := first.top-3, first.left-3
	if !p.marked(face.left, above) || !p.marked(face.right, above) || !p.marked(beside, face.top) || !p.marked(beside, face.bottom) {
		t.Errorf("an edge of the card at %.1f has no crop mark", face)
	}
	if p.marked(face.left+1, above) {
		t.Errorf("the mark by the card at %.1f is not a line", face)
	}
	outer, grey := face.grown(bleed-tolerance), color.RGBA{0xcc, 0xcc, 0xcc, 255}
	if bleed > 0 && (p.at(int(outer.left/dot), int(outer.top/dot)) != grey || p.at(int(outer.right/dot), int(outer.bottom/dot)) != grey) {
		t.Errorf("the card at %.1f has too little bleed", face)
	}
}
