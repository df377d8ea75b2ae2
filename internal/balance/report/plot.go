package report

import (
	"fmt"
	"math"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/stats"
)

// A plot is estimates on one axis, a row each. It is made of HTML, not SVG, so
// that its text keeps its size and wraps on a phone.
type plot struct {
	unit balance.Unit
	band *[2]float64 // shaded
	line *float64    // ruled, such as an even rate
	bars bool        // values are drawn from zero
	rows []row
}

type row struct {
	name, note string
	stats.Estimate
	games int64
	tone  string
	extra g.Node // beside the name
	after g.Node // below the row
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

func (p plot) axis() axis {
	low, high := math.Inf(1), math.Inf(-1)
	cover := func(values ...float64) {
		for _, value := range values {
			if math.Abs(value) < stats.Unbounded {
				low, high = min(low, value), max(high, value)
			}
		}
	}
	for _, r := range p.rows {
		cover(r.Low, r.Value, r.High)
	}
	if p.line != nil {
		cover(*p.line)
	}
	if p.bars && p.unit == balance.Percent && len(p.rows) == 1 {
		cover(1) // a lone bar has nothing else to be measured against
	}
	if p.bars {
		cover(0)
	}
	if p.band != nil {
		cover(p.band[:]...)
	}
	if room := (high - low) / 20; !p.bars {
		low, high = low-room, high+room
	}
	if p.unit == balance.Percent {
		low, high = max(low, 0), min(high, 1)
	}
	return newAxis(low, high, 5)
}

func (p plot) tick(value float64) string {
	if p.unit != balance.Number {
		value *= 100
	}
	text := strconv.FormatFloat(math.Round(value*1000)/1000, 'f', -1, 64)
	switch {
	case text == "-0":
		return "0"
	case p.unit == balance.Percent:
		return text + "%"
	case p.unit == balance.Points && value > 1e-9:
		return "+" + text
	}
	return text
}

func (p plot) draw() g.Node {
	a := p.axis()
	return Div(Class("plot"), g.Map(p.rows, func(r row) g.Node { return p.row(a, r) }),
		Div(Class("row axis"), Aria("hidden", "true"), Div(Class("track"), a.ticks(p.tick))))
}

func (p plot) row(a axis, r row) g.Node {
	var marks g.Group
	if p.band != nil {
		marks = append(marks, a.span("band", p.band[0], p.band[1]))
	}
	if p.line != nil {
		marks = append(marks, a.span("line", *p.line, *p.line))
	}
	value, sample := "none", g.Group{g.Text("no games")}
	if r.games > 0 {
		marks = append(marks, g.If(p.bars, a.span("bar", 0, r.Value)), a.span("interval", r.Low, r.High), g.If(!p.bars, a.span("dot", r.Value, r.Value)))
		value, sample = p.unit.Format(r.Value), g.Group{Span(g.Text(p.unit.Range(r.Low, r.High))), Span(g.Text(balance.Count(r.games, "game")))}
	}
	return Div(Class("row "+r.tone),
		Div(Class("name"), g.Text(r.name), r.extra, g.If(r.note != "", Small(g.Text(r.note)))),
		Div(Class("track"), Aria("hidden", "true"), marks),
		Div(Class("value"), B(g.Text(value)), Small(sample)),
		g.If(r.after != nil, P(Class("after"), r.after)),
	)
}

const maxColumns = 40

// histogram draws a run's lengths. If it is sided, wins stand on losses.
func histogram(run balance.Summary) g.Node {
	first, last := run.Lengths[0].Length, run.Lengths[len(run.Lengths)-1].Length
	width := (last-first)/maxColumns + 1
	columns, tallest := make([]balance.Column, (last-first)/width+1), int64(1)
	for _, c := range run.Lengths {
		column := &columns[(c.Length-first)/width]
		column.Lost, column.Won = column.Lost+c.Lost, column.Won+c.Won
		tallest = max(tallest, column.Lost+column.Won)
	}
	var bars, ticks g.Group
	for i, c := range columns {
		from := first + i*width
		lengths := either(width == 1, strconv.Itoa(from), fmt.Sprintf("%d to %d", from, from+width-1))
		part := func(class string, games int64) g.Node {
			return I(Class(either(run.Sided, class, "")), Style(fmt.Sprintf("height:%.2f%%", 100*float64(games)/float64(tallest))))
		}
		bars = append(bars, Div(Title(fmt.Sprintf("%s %s: %s", lengths, run.Unit, balance.Count(c.Lost+c.Won, "game"))), part("won", c.Won), part("lost", c.Lost)))
		if every := len(columns)/7 + 1; i%every == 0 {
			ticks = append(ticks, Span(Style(fmt.Sprintf("left:%.2f%%", 100*(float64(i)+0.5)/float64(len(columns)))), g.Text(strconv.Itoa(from))))
		}
	}
	return g.Group{
		Div(Class("histogram"), Role("img"), Aria("label", fmt.Sprintf("Games last from %d to %d %s", first, last, run.Unit)), bars),
		Div(Class("axis"), Aria("hidden", "true"), Div(Class("track"), ticks)),
		P(Class("legend"), g.If(run.Sided, g.Group{I(Class("won")), g.Text("won"), I(Class("lost")), g.Text("lost")}),
			Span(g.Text("tallest column: "+balance.Count(tallest, "game")))),
	}
}
