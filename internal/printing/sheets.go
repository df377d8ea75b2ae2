package printing

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// A Paper is a size of sheet, upright, in CSS pixels.
type Paper struct {
	Name          string
	width, height float64
}

// Papers are those that cards are laid out on, the default first.
var Papers = []Paper{{"A4", 210 / 25.4 * inch, 297 / 25.4 * inch}, {"Letter", 8.5 * inch, 11 * inch}}

// margin is the edge that a home printer cannot reach.
const margin = inch / 4

// A Layout is where the cards lie on a sheet: in a grid at its centre.
type Layout struct {
	Paper         Paper
	Columns, Rows int
	Landscape     bool
	Backs         bool // each sheet of fronts is followed by its backs

	width, height, bleed float64
}

// Lay turns the paper whichever way holds more cards.
func Lay(paper Paper, bleeds, backs bool) Layout {
	fit := func(width, height float64) Layout {
		l := Layout{Paper: paper, Landscape: width > height, Backs: backs, width: width, height: height}
		if bleeds {
			l.bleed = bleed
		}
		l.Columns, l.Rows = int((width-2*margin)/(CardWidth+2*l.bleed)), int((height-2*margin)/(CardHeight+2*l.bleed))
		return l
	}
	upright, turned := fit(paper.width, paper.height), fit(paper.height, paper.width)
	if turned.PerSheet() > upright.PerSheet() {
		return turned
	}
	return upright
}

// PerSheet returns how many cards a sheet holds.
func (l Layout) PerSheet() int { return l.Columns * l.Rows }

// Sheets returns how many pieces of paper some cards take.
func (l Layout) Sheets(cards int) int { return (cards + l.PerSheet() - 1) / l.PerSheet() }

// Advice says how to set the printer.
func (l Layout) Advice() string {
	advice := "Print on " + l.Paper.Name + " at actual size"
	switch {
	case !l.Backs:
		return advice + ", on one side."
	case l.Landscape:
		return advice + ", on both sides, flipping on the short edge."
	}
	return advice + ", on both sides, flipping on the long edge."
}

// corner returns the top left of a card, once it is cut out.
func (l Layout) corner(column, row int) (x, y float64) {
	across, down := CardWidth+2*l.bleed, CardHeight+2*l.bleed
	return (l.width-across*float64(l.Columns))/2 + across*float64(column) + l.bleed,
		(l.height-down*float64(l.Rows))/2 + down*float64(row) + l.bleed
}

// Sheets returns the deck as a page of HTML, ready to print.
func (d Deck) Sheets(l Layout) ([]byte, error) {
	stack := d.stack()
	var pages []g.Node
	number := 0
	for ids := range slices.Chunk(stack, l.PerSheet()) {
		number++
		var fronts, backs g.Group
		for i, id := range ids {
			x, y := l.corner(i%l.Columns, i/l.Columns)
			fronts = append(fronts, d.card(id, placed(x, y)))
			backs = append(backs, d.card(Back, placed(l.width-x-CardWidth, y)))
		}
		label := fmt.Sprintf("%.40s · %d of %d · %s, actual size", d.Title, number, l.Sheets(len(stack)), l.Paper.Name)
		pages = append(pages, Section(Class("sheet"), fronts, l.marks(len(ids), label)))
		if l.Backs {
			pages = append(pages, Section(Class("sheet"), backs))
		}
	}
	// A sheet is a little shorter than its paper, which rounding would otherwise spill it over.
	style := fmt.Sprintf("@page{size:%.3fpx %.3fpx;margin:0}:root{--bleed:%gpx}.sheet{width:%dpx;height:%dpx}",
		l.width, l.height, l.bleed, int(l.width)-1, int(l.height)-2)
	return d.document(style, P(Class("advice"), g.Text(l.Advice()+" Set the margins to none, and print backgrounds.")), g.Group(pages))
}

// placed moves a card by a transform, as a browser rounds a box's place to a quarter of a millimetre.
func placed(x, y float64) g.Node {
	return Style(fmt.Sprintf("transform:translate(%.3fpx,%.3fpx)", x, y))
}

// marks draws the crop marks of a sheet's first few cards, and its label. They
// stand in the margins, and in the bleed for when the margins have been cut off.
func (l Layout) marks(cards int, label string) g.Node {
	const gap, length = 3, 18
	var outer, inner strings.Builder
	// around marks a box's corners, from near to far outside them.
	around := func(path *strings.Builder, xs, ys []float64, near, far float64) {
		for _, x := range xs {
			fmt.Fprintf(path, "M%.3f %.3fv%g", x, ys[0]-near, near-far)
			fmt.Fprintf(path, "M%.3f %.3fv%g", x, ys[len(ys)-1]+near, far-near)
		}
		for _, y := range ys {
			fmt.Fprintf(path, "M%.3f %.3fh%g", xs[0]-near, y, near-far)
			fmt.Fprintf(path, "M%.3f %.3fh%g", xs[len(xs)-1]+near, y, far-near)
		}
	}
	var xs, ys []float64
	for i := range cards {
		x, y := l.corner(i%l.Columns, i/l.Columns)
		sides, ends := []float64{x, x + CardWidth}, []float64{y, y + CardHeight}
		if i < l.Columns {
			xs = append(xs, sides...)
		}
		if i%l.Columns == 0 {
			ys = append(ys, ends...)
		}
		if l.bleed > 0 {
			around(&inner, sides, ends, l.bleed/2, l.bleed)
		}
	}
	around(&outer, xs, ys, l.bleed+gap, l.bleed+gap+length)
	// The label runs up the left margin, between the marks of the first row.
	turn := fmt.Sprintf("translate(%.1f %.1f) rotate(-90)", xs[0]-l.bleed-2*gap, ys[1]-2*gap)
	return SVG(Width(fmt.Sprint(int(l.width))), Height(fmt.Sprint(int(l.height))), Aria("hidden", "true"),
		g.El("path", g.Attr("d", inner.String()), g.Attr("stroke", white), g.Attr("stroke-width", "1.5")),
		g.El("path", g.Attr("d", outer.String()+inner.String())),
		g.El("text", g.Attr("transform", turn), g.Text(label)))
}
