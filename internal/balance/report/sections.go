package report

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"math"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/plot"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/stats"
)

const (
	bandsGuide  = "A dot or a bar is what was measured, and the line through it is where the true value probably lies. A green stretch is the band that it should be in."
	ladderGuide = "The same game, played by better and better bots. Clear steps mean that choices decide it. Bars of one length mean that luck does."
	matrixGuide = "How often the deck of each row beats the deck of each column, with both taking the first seat equally. Blue wins and orange loses."
)

var explanations = map[string]string{
	balance.Gap: "one win rate less the other", balance.Decks: "against all the others", balance.Loss: "shares of the games lost",
}

// anchor is where a measure's declaration is drawn.
func anchor(m balance.Measure) string {
	return fmt.Sprintf("band-%s-%d", source.Slug(m.Group), m.Place.Line) // a name may have no Latin letters
}

func bands(r *balance.Result) g.Node {
	var held, watched g.Group
	for _, group := range balance.Groups(r.Measures) {
		if group[0].Verdict == balance.Unbanded {
			watched = append(watched, measurePanel(group))
		} else {
			held = append(held, measurePanel(group))
		}
	}
	if len(held) > 0 && len(watched) > 0 {
		held = append(held, H3(Class("aside"), g.Text("Measured, with no band")))
	}
	return orNil(append(held, watched...))
}

func measurePanel(group []balance.Measure) g.Node {
	first := group[0]
	p, note := plot.Plot{Unit: first.Unit}, ""
	if first.Verdict != balance.Unbanded {
		p.Band, note = new(first.Band), "band: "+first.BandText()
		below, above := first.Open()
		for i, open := range []bool{below, above} {
			if open {
				p.Band[i] = float64(2*i-1) * stats.Unbounded
			}
		}
	}
	p.Bars = p.Band == nil
	if first.Kind == balance.Gap {
		p.Line = new(0.0)
	}
	note = strings.Trim(note+" · "+explanations[first.Kind], " ·")
	if first.Key != "" {
		group = slices.SortedStableFunc(slices.Values(group), func(a, b balance.Measure) int { return cmp.Compare(b.Value, a.Value) })
	}
	for _, m := range group {
		r := plot.Row{Name: m.Part, Estimate: m.Estimate, Sample: m.Games}
		switch {
		case !m.OK:
			r.Tone, r.Extra = "bad", badge("bad", either(m.Games == 0, "no data", either(m.Value < m.Band[0], "too low", "too high")))
		case !m.Decided:
			r.Extra = badge("warn", "too close to call")
		}
		p.Rows = append(p.Rows, r)
	}
	if len(group) == 1 && first.Part == "" {
		p.Rows[0].Name, p.Rows[0].Note = first.Group, note
		return Div(ID(anchor(first)), Class("panel single"), p.Draw())
	}
	return panel(first.Group, note, ID(anchor(first)), p.Draw())
}

func recordLink(m balance.Measure) g.Node {
	if m.Record == "" {
		return nil
	}
	return g.Group{
		g.Text(" "), A(Href("data:text/plain;base64,"+base64.StdEncoding.EncodeToString([]byte(m.Record))),
			Download(source.Slug(m.Name)+".record"), g.Text("Save a game that shows it")),
		g.Text(" for "), Code(g.Text("deckwright replay")), g.Text("."),
	}
}

// ladders groups the runs that differ only in their bots, the weakest first.
func ladders(r *balance.Result) (groups [][]balance.Summary) {
	for _, run := range r.Runs {
		at := slices.IndexFunc(groups, func(group []balance.Summary) bool { return group[0].Setup == run.Setup })
		switch {
		case !run.Sided:
		case at < 0:
			groups = append(groups, []balance.Summary{run})
		case !slices.ContainsFunc(groups[at], func(other balance.Summary) bool { return slices.Equal(other.Bots, run.Bots) }):
			groups[at] = append(groups[at], run)
		}
	}
	groups = slices.DeleteFunc(groups, func(group []balance.Summary) bool { return len(group) < 2 })
	for _, group := range groups {
		slices.SortStableFunc(group, func(a, b balance.Summary) int { return cmp.Compare(a.Wins.Value, b.Wins.Value) })
	}
	return groups
}

func ladder(r *balance.Result) g.Node {
	var panels g.Group
	for _, group := range ladders(r) {
		p := plot.Plot{Unit: balance.Percent, Bars: true}
		for _, run := range group {
			rung := plot.Row{Name: run.Bots[0], Estimate: run.Wins.Estimate, Sample: run.Wins.Games}
			if len(run.Bots) > 1 {
				rung.Note = "against " + strings.Join(run.Bots[1:], ", ")
			}
			p.Rows = append(p.Rows, rung)
		}
		panels = append(panels, panel("Win rate by bot", group[0].Setup, p.Draw()))
	}
	if len(panels) == 0 && !r.People {
		return P(Class("panel"), g.Text("No two runs differ only in their bots. Add a copy of one with bots: [random] to gates/balance.yaml."))
	}
	return orNil(panels)
}

func matrices(r *balance.Result) g.Node {
	var panels g.Group
	for _, run := range r.Runs {
		if run.Matrix != nil {
			panels = append(panels, panel(runName(run), "played by "+strings.Join(run.Bots, " and "), heatMap(run.Matrix)))
		}
	}
	return orNil(panels)
}

// heatMap draws a matrix with its strongest deck first.
func heatMap(m *balance.Matrix) g.Node {
	order := make([]int, len(m.Decks))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(m.Decks[b].Value, m.Decks[a].Value) })
	head := Tr(Td(), Th(Scope("col"), Span(g.Text("all others"))), g.Map(order, func(j int) g.Node { return Th(Scope("col"), Span(g.Text(m.Decks[j].Name))) }))
	rates := len(m.Decks) * (len(m.Decks) + 1) / 2 // each pairing, and each deck's total
	body := g.Map(order, func(i int) g.Node {
		cells := g.Map(order, func(j int) g.Node { return heatCell(m.Cells[i][j], "", rates) })
		return Tr(Th(Scope("row"), g.Text(m.Decks[i].Name)), heatCell(m.Decks[i], "total", rates), cells)
	})
	return g.Group{
		Div(Class("scroll"), TabIndex("0"), Table(Class("heat"), THead(head), TBody(body))),
		P(Class("legend"), g.Text("The small number counts the games. A rate in bold is further from even than luck would give among this many.")),
	}
}

// heatCell draws one of so many rates, some of which will look uneven by luck.
func heatCell(f balance.Figure, class string, rates int) g.Node {
	if f.Games == 0 {
		return Td(Class("empty"))
	}
	if wide := stats.Wilson(f.Value, float64(f.Games), stats.Usual/float64(rates)); wide.Low > 0.5 || wide.High < 0.5 {
		class += " clear"
	}
	heat := min(1, math.Abs(f.Value-0.5)/0.4)
	return Td(Class(class+either(f.Value > 0.5, " up", " down")), Style(fmt.Sprintf("--heat:%.0f%%", 70*heat)), Title(balance.Percent.Range(f.Low, f.High)),
		g.Textf("%.0f%%", 100*f.Value), Small(g.Text(balance.Count(f.Games, ""))))
}

func runs(r *balance.Result) g.Node {
	var folds g.Group
	for i, run := range r.Runs {
		var panels g.Group
		if len(run.Lengths) > 0 {
			note := fmt.Sprintf("%.1f on average, over %s", run.Length.Value, balance.Count(run.Length.Games, "game"))
			panels = append(panels, panel("Length in "+run.Unit, note, plot.Histogram(run.Lengths, run.Unit, "game", run.Sided)))
		}
		for _, table := range run.Tables {
			panels = append(panels, statistic(table))
		}
		about := fmt.Sprintf("%s · %s · %s", strings.Join(run.Bots, " against "), run.Setup, balance.Count(run.Wins.Games, "game"))
		if run.Sided {
			about += " · " + balance.Percent.Format(run.Wins.Value) + " won"
		}
		folds = append(folds, Details(Class("run"), g.If(i == 0, g.Attr("open")), Summary(g.Text(runName(run)), Small(g.Text(about))), Div(Class("tiles"), panels)))
	}
	return orNil(folds)
}

func statistic(table balance.Table) g.Node {
	p, figures := plot.Plot{Unit: table.Unit, Bars: true}, slices.Clone(table.Rows)
	if table.Shares || len(figures) > 8 {
		slices.SortStableFunc(figures, func(a, b balance.Figure) int { return cmp.Compare(b.Value, a.Value) })
	}
	for _, f := range figures {
		p.Rows = append(p.Rows, plot.Row{Name: cmp.Or(f.Name, "all games"), Estimate: f.Estimate, Sample: f.Games})
	}
	return panel(table.Name, "", p.Draw())
}

func changeGuide(c *balance.Comparison) string {
	if c == nil {
		return ""
	}
	deals := either(c.Paired, "the same deals", "different deals")
	return fmt.Sprintf("This version against %s, on %s. Any two samples differ a little, so a shift is called real only if it is more than luck would give among this many measures.", c.Baseline, deals)
}

func change(c *balance.Comparison) g.Node {
	if c == nil {
		return nil
	}
	edits := P(g.Text("None: the gameplay is the same."))
	if len(c.Edits) > 0 {
		var items g.Group
		for _, edit := range c.Edits {
			items = append(items, Li(Code(g.Text(edit.String()))))
		}
		edits = Ul(Class("edits"), items)
	}
	moved, still := shifts(c.Shifts, true), shifts(c.Shifts, false)
	return g.Group{
		panel("Edits", "", edits),
		g.If(len(moved) > 0, panel("Real shifts", "", moved)),
		g.If(len(still) > 0, Details(Class("run"), g.If(len(moved) == 0, g.Attr("open")), Summary(g.Text("Within noise")), Div(Class("panel"), still))),
	}
}

// shifts draws the real shifts or the others, with an axis for each unit.
func shifts(all []balance.Shift, believed bool) (plots g.Group) {
	for _, unit := range []balance.Unit{balance.Points, balance.Number} {
		p := plot.Plot{Unit: unit, Line: new(0.0)}
		for _, s := range all {
			if s.Real == believed && s.ByUnit() == unit {
				note := s.Unit.Format(s.Before.Value) + " → " + s.Unit.Format(s.After.Value)
				p.Rows = append(p.Rows, plot.Row{Name: s.Name, Note: note, Estimate: s.By, Sample: s.After.Games, Tone: either(believed, "", "faint")})
			}
		}
		if len(p.Rows) > 0 {
			plots = append(plots, p.Draw())
		}
	}
	return plots
}
