// Package plot draws estimates and distributions, for the balance report and the playtest dashboard.
package plot

import (
	"cmp"
	_ "embed" // for the stylesheet
	"fmt"
	"math"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/stats"
)

// CSS styles plots. It needs the colours --mark, --low, --good, --bad, --soft, --rule and
// --panel, and a container whose width it can ask.
//
//go:embed plot.css
var CSS string

// A Plot is estimates on one axis, a row each. It is made of HTML, not SVG, so
// that its text keeps its size and wraps on a phone.
type Plot struct {
	Unit balance.Unit
	Band *[2]float64 // shaded
	Line *float64    // ruled, such as an even rate
	Bars bool        // values are drawn from zero
	Noun string      // what a sample is made of; "game" by default
	Rows []Row
}

// A Row is one estimate.
type Row struct {
	Name, Note string
	stats.Estimate
	Sample int64
	Tone   string
	Extra  g.Node // beside the name
	After  g.Node // below the row
}

// An axis maps values to percentages of a track.
type axis struct{ low, high, step float64 }

// newAxis covers a range with about so many round steps.
func newAxis(low, high, steps float64) axis {
	if high-low < 1e-9 {
		high = low + 1
	}
	rough := (high - low) / steps
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, times := range []float64{1, 2, 5, 10} {
		if step*times >= rough-1e-12 {
			step *= times
			break
		}
	}
	return axis{math.Floor(low/step+1e-9) * step, math.Ceil(high/step-1e-9) * step, step}
}

func (a axis) at(value float64) float64 { return 100 * min(max((value-a.low)/(a.high-a.low), 0), 1) }

func (a axis) span(class string, from, to float64) g.Node {
	left, right := a.at(min(from, to)), a.at(max(from, to))
	return I(Class(class), Style(fmt.Sprintf("left:%.2f%%;width:%.2f%%", left, right-left)))
}

func (a axis) ticks(label func(float64) string) (ticks g.Group) {
	for i := range int(math.Round((a.high-a.low)/a.step)) + 1 {
		value := a.low + float64(i)*a.step
		ticks = append(ticks, Span(Style(fmt.Sprintf("left:%.2f%%", a.at(value))), g.Text(label(value))))
	}
	return ticks
}

func (p Plot) axis() axis {
	low, high := math.Inf(1), math.Inf(-1)
	cover := func(values ...float64) {
		for _, value := range values {
			if math.Abs(value) < stats.Unbounded {
				low, high = min(low, value), max(high, value)
			}
		}
	}
	for _, r := range p.Rows {
		cover(r.Low, r.Value, r.High)
	}
	if p.Line != nil {
		cover(*p.Line)
	}
	if p.Bars && p.Unit == balance.Percent && len(p.Rows) == 1 {
		cover(1) // a lone bar has nothing else to be measured against
	}
	if p.Bars {
		cover(0)
	}
	if p.Band != nil {
		cover(p.Band[:]...)
	}
	if room := (high - low) / 20; !p.Bars {
		low, high = low-room, high+room
	}
	if p.Unit == balance.Percent {
		low, high = max(low, 0), min(high, 1)
	}
	return newAxis(low, high, 5)
}

func (p Plot) tick(value float64) string {
	if p.Unit != balance.Number {
		value *= 100
	}
	text := strconv.FormatFloat(math.Round(value*1000)/1000, 'f', -1, 64)
	switch {
	case text == "-0":
		return "0"
	case p.Unit == balance.Percent:
		return text + "%"
	case p.Unit == balance.Points && value > 1e-9:
		return "+" + text
	}
	return text
}

// Draw draws it.
func (p Plot) Draw() g.Node {
	a := p.axis()
	return Div(Class("plot"), g.Map(p.Rows, func(r Row) g.Node { return p.row(a, r) }),
		Div(Class("row axis"), Aria("hidden", "true"), Div(Class("track"), a.ticks(p.tick))))
}

func (p Plot) row(a axis, r Row) g.Node {
	var marks g.Group
	if p.Band != nil {
		marks = append(marks, a.span("band", p.Band[0], p.Band[1]))
	}
	if p.Line != nil {
		marks = append(marks, a.span("line", *p.Line, *p.Line))
	}
	value, sample := "none", g.Group{g.Text("no " + plural(p.Noun))}
	if r.Sample > 0 {
		marks = append(marks, g.If(p.Bars, a.span("bar", 0, r.Value)), a.span("interval", r.Low, r.High), g.If(!p.Bars, a.span("dot", r.Value, r.Value)))
		value, sample = p.Unit.Format(r.Value), g.Group{Span(g.Text(p.Unit.Range(r.Low, r.High))), Span(g.Text(Count(r.Sample, p.Noun)))}
	}
	return Div(Class("row "+r.Tone),
		Div(Class("name"), g.Text(r.Name), r.Extra, g.If(r.Note != "", Small(g.Text(r.Note)))),
		Div(Class("track"), Aria("hidden", "true"), marks),
		Div(Class("value"), B(g.Text(value)), Small(sample)),
		g.If(r.After != nil, P(Class("after"), r.After)),
	)
}

const maxColumns = 40

// Histogram draws how many games, or other things, had each length. There must be some, in
// order. If it is sided, wins stand on losses.
func Histogram(lengths []balance.Column, unit, noun string, sided bool) g.Node {
	first, last := lengths[0].Length, lengths[len(lengths)-1].Length
	width := (last-first)/maxColumns + 1
	columns, tallest := make([]balance.Column, (last-first)/width+1), int64(1)
	for _, c := range lengths {
		column := &columns[(c.Length-first)/width]
		column.Lost, column.Won = column.Lost+c.Lost, column.Won+c.Won
		tallest = max(tallest, column.Lost+column.Won)
	}
	var bars, ticks g.Group
	for i, c := range columns {
		from := first + i*width
		span := strconv.Itoa(from)
		if width > 1 {
			span += fmt.Sprint(" to ", from+width-1)
		}
		part := func(class string, games int64) g.Node {
			return I(g.If(sided, Class(class)), Style(fmt.Sprintf("height:%.2f%%", 100*float64(games)/float64(tallest))))
		}
		bars = append(bars, Div(Title(fmt.Sprintf("%s %s: %s", span, unit, Count(c.Lost+c.Won, noun))), part("won", c.Won), part("lost", c.Lost)))
		if every := len(columns)/7 + 1; i%every == 0 {
			ticks = append(ticks, Span(Style(fmt.Sprintf("left:%.2f%%", 100*(float64(i)+0.5)/float64(len(columns)))), g.Text(strconv.Itoa(from))))
		}
	}
	return g.Group{
		Div(Class("histogram"), Role("img"), Aria("label", fmt.Sprintf("From %d to %d %s", first, last, unit)), bars),
		Div(Class("axis"), Aria("hidden", "true"), Div(Class("track"), ticks)),
		P(Class("legend"), g.If(sided, g.Group{I(Class("won")), g.Text("won"), I(Class("lost")), g.Text("lost")}),
			Span(g.Text("tallest column: "+Count(tallest, noun)))),
	}
}

// Count is a sample's size in words, such as "1,200 matches".
func Count(n int64, noun string) string {
	if n == 1 {
		return "1 " + cmp.Or(noun, "game")
	}
	return balance.Count(n, "") + " " + plural(noun)
}

func plural(noun string) string {
	if strings.HasSuffix(noun, "ch") {
		return noun + "es"
	}
	return cmp.Or(noun, "game") + "s"
}
