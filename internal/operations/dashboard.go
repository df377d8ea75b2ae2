package operations

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/playtest"
	"github.com/deckwright/deckwright/internal/plot"
	"github.com/deckwright/deckwright/internal/probe"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/stats"
	"github.com/deckwright/deckwright/internal/store"
)

func (v *visit) playtest() (*league.League, *playtest.Report, error) {
	l, err := v.league()
	days, daysErr := whole("days", v.r.FormValue("days"))
	if err := cmp.Or(err, daysErr); err != nil {
		return nil, nil, err
	}
	f := playtest.Filter{Queues: playtest.Between}
	if days > 0 {
		f.Since = v.Hall.Now().AddDate(0, 0, -min(days, 36500))
	}
	switch queue := v.r.FormValue("queue"); {
	case queue == "all":
		f.Queues = playtest.Queues
	case slices.Contains(playtest.Queues, queue):
		f.Queues = []string{queue}
	case queue != "":
		return nil, nil, dw.Errorf(room.BadRequest, "there is no queue %.20q; choose from all, %s", queue, strings.Join(playtest.Queues, ", "))
	}
	r, err := playtest.Read(v.ctx, l, f)
	if err == nil {
		r.Length.Unit = v.lengthUnit(l)
	}
	return l, r, err
}

// lengthUnit asks the rules, which name it only as they report a match.
func (v *visit) lengthUnit(l *league.League) string {
	var unit unitFinder
	id, _ := store.First(store.List(v.ctx, l.Store, store.Column[string],
		`SELECT match_id FROM results WHERE game = $1 AND company = $2 ORDER BY ended DESC LIMIT 1`, l.Game, store.Booked))
	if finished, err := v.Hall.Booked(v.ctx, id); err == nil {
		unit.name = "moves"
		if reporter, ok := finished.Match.State().(dw.Reporter); ok {
			reporter.Report(finished.Match.Log().Uncensored(), &unit)
		}
	}
	return unit.name
}

type unitFinder struct {
	probe.Sealed
	name string
}

func (u *unitFinder) Length(_ int, unit string) { u.name = unit }
func (*unitFinder) Played(dw.Seat, string)      {}
func (*unitFinder) Drew(dw.Seat, string)        {}
func (*unitFinder) First(dw.Seat)               {}
func (*unitFinder) Number(string, string, int)  {}
func (*unitFinder) Flag(string, string, bool)   {}
func (*unitFinder) Label(string, string)        {}

func playtestCSV(v *visit, w io.Writer) error {
	_, r, err := v.playtest()
	if err != nil {
		return err
	}
	return r.WriteCSV(w)
}

func playtestPage(v *visit) (g.Group, error) {
	v.title, v.tab = "Playtest", "Playtest"
	l, r, err := v.playtest()
	if err != nil {
		return nil, err
	}
	days, queue := v.r.FormValue("days"), v.r.FormValue("queue")
	queues := []string{"", "Between people", "all", "Every queue"}
	for _, name := range playtest.Queues {
		queues = append(queues, name, capital(name))
	}
	figures := empty("No match of this kind has ended in this period.")
	if r.Matches > 0 {
		figures = g.Group{matchFigures(r), balanceFigures(r)}
	}
	return g.Group{
		console.Heading(title(l)+": playtest", "What people have played. Each line is a 95% interval. A sample is insufficient under 20, low under 100, moderate under 400, and otherwise adequate.",
			v.otherGames(l, "playtest"), link("Download CSV", v.to(v.inGame("playtest.csv", "days", days, "queue", queue)))),
		Form(Class("fields filter"), Action(v.to("playtest")), hidden("game", l.Game), form{}.choice("Matches", "queue", queue, queues...),
			form{}.choice("Period", "days", days, "", "All time", "1", "24 hours", "7", "7 days", "30", "30 days", "90", "90 days"), button("Show")),
		g.If(r.Matches > 0, headline(r)),
		Div(Class("columns"),
			figure("Funnel", "Of the accounts made in the period. Each step is counted by itself, since the tutorial can be skipped.", bars("account", r.Funnel)),
			figure("Matches by queue", "Every queue, whichever is chosen above.", bars("match", r.Queues))),
		figures,
	}, nil
}

func headline(r *playtest.Report) g.Node {
	rate := func(name string, rate playtest.Rate) g.Node {
		return tile(name, ifAny(rate.Of, balance.Percent.Format(rate.Estimate().Value)), plot.Count(rate.Of, "match"), caution(rate.Of))
	}
	median := func(name, noun string, s playtest.Spread) g.Node {
		return tile(name, ifAny(s.Sample(), say(s, s.Percentile(50))), plot.Count(s.Sample(), noun), caution(s.Sample()))
	}
	completed := r.Endings[slices.IndexFunc(r.Endings, func(e playtest.Rate) bool { return e.Name == arena.Completed })]
	return Dl(Class("tiles"), rate("Played to the end", completed), rate("Won with the Initiative", r.Initiative),
		median("Median length", "match", r.Length), median("Median duration", "match", r.Duration), median("Median queue wait", "seat", r.Wait))
}

func ifAny(sample int64, text string) string {
	if sample == 0 {
		return "–"
	}
	return text
}

// say writes a value in its spread's unit.
func say(s playtest.Spread, value int64) string {
	if s.Unit != "seconds" {
		return strings.TrimSpace(fmt.Sprint(value, " ", s.Unit))
	} else if d := time.Duration(value) * time.Second; d >= time.Minute {
		return fmt.Sprintf("%d min %d s", int(d.Minutes()), value%60)
	}
	return fmt.Sprint(value, " s")
}

func matchFigures(r *playtest.Report) g.Node {
	initiative := r.Initiative
	initiative.Name = "Won by its first holder"
	counts := plot.Plot{Unit: balance.Number, Bars: true, Noun: "match"}
	for _, s := range append(slices.Clone(r.Numbers), r.Timeouts, r.Drops) {
		mean := s.Mean()
		counts.Rows = append(counts.Rows, plot.Row{Name: capital(s.Name), Estimate: mean, Sample: s.Sample(), Extra: caution(s.Sample())})
	}
	return g.Group{H2(Class("part"), g.Text("Matches")), Div(Class("columns"),
		Div(Class("stack"),
			figure("How they ended", "", bars("match", r.Endings)),
			figure("Victory routes", "Of the matches played to the end.", bars("match", r.Routes)),
			figure("Initiative", "Of those with a winner. The dashed line is even.", dots("match", []playtest.Rate{initiative})),
			figure("Clocks and connections", "", bars("match", r.Troubles))),
		Div(Class("stack"),
			spread(strings.TrimSuffix("Length in "+r.Length.Unit, " in "), "match", r.Length, r.Length.Unit, 1),
			spread("Duration in minutes", "match", r.Duration, "minutes", 60),
			spread("Queue wait in seconds", "seat", r.Wait, "seconds", 1))),
		figure("In each match", "The mean, for all seats together.", counts.Draw())}
}

func balanceFigures(r *playtest.Report) g.Node {
	cards := plot.Plot{Unit: balance.Percent, Bars: true, Noun: "seat"}
	for _, c := range r.Cards {
		row := rateRow(c.Rate)
		row.Note += " seats; " + plot.Count(c.Plays, "play")
		cards.Rows = append(cards.Rows, row)
	}
	unplayed := muted("Every card has been played.")
	if len(r.Unplayed) > 0 {
		unplayed = Ul(Class("chips"), g.Map(r.Unplayed, func(name string) g.Node { return Li(console.Badge(console.Plain, name)) }))
	}
	return g.Group{H2(Class("part"), g.Text("Balance")),
		Div(Class("columns"),
			figure("Pick rate by Leader", "Of the seats that people held.", bars("seat", r.Picks)),
			figure("Win rate by Leader", "Without matches against the same Leader.", dots("match", r.Wins))),
		figure("The most played cards", "In order of plays. The bar is the share of seats that played the card at least once.", draw(cards)),
		figure(fmt.Sprintf("Cards never played (%d)", len(r.Unplayed)), "In "+plot.Count(r.Matches, "match")+". In a small sample this says more of the decks than of the cards.", unplayed)}
}

func figure(name, about string, body ...g.Node) g.Node {
	return Section(Class("panel figure"), Header(H3(g.Text(name)), g.If(about != "", muted(about))), g.Group(body))
}

var cautions = map[string]console.Tone{"insufficient": console.Bad, "low": console.Warn, "moderate": console.Plain, "adequate": console.Good}

func caution(sample int64) g.Node {
	label := stats.Caution(int(sample))
	return console.Badge(cautions[label], label)
}

func rateRow(r playtest.Rate) plot.Row {
	return plot.Row{Name: capital(r.Name), Note: balance.Count(r.Hits, "") + " of " + balance.Count(r.Of, ""), Estimate: r.Estimate(), Sample: r.Of, Extra: caution(r.Of)}
}

func rates(p plot.Plot, all []playtest.Rate) g.Node {
	for _, r := range all {
		p.Rows = append(p.Rows, rateRow(r))
	}
	return draw(p)
}

func draw(p plot.Plot) g.Node {
	if !slices.ContainsFunc(p.Rows, func(r plot.Row) bool { return r.Sample > 0 }) {
		return empty("Nothing to measure yet.")
	}
	return p.Draw()
}

func bars(noun string, all []playtest.Rate) g.Node {
	return rates(plot.Plot{Unit: balance.Percent, Bars: true, Noun: noun}, all)
}

func dots(noun string, all []playtest.Rate) g.Node {
	return rates(plot.Plot{Unit: balance.Percent, Line: new(0.5), Noun: noun}, all)
}

// spread draws a histogram, in units of so many of the spread's own.
func spread(name, noun string, s playtest.Spread, unit string, size int64) g.Node {
	if s.Sample() == 0 {
		return figure(name, "", empty("Nothing to measure yet."))
	}
	// One match left open overnight would otherwise squeeze the rest into a column.
	most, tail := s.Percentile(99), ""
	var columns []balance.Column
	for _, c := range s.Counts {
		if c.Value <= most {
			columns = append(columns, balance.Column{Length: int(c.Value / size), Won: c.Times})
		} else {
			tail = " The longest 1% are not drawn."
		}
	}
	return figure(name, "", P(Class("muted"), g.Textf("Median %s; nine in ten within %s. %s. ", say(s, s.Percentile(50)), say(s, s.Percentile(90)), plot.Count(s.Sample(), noun)),
		caution(s.Sample()), g.Text(tail)), Div(plot.Histogram(columns, unit, noun, false)))
}
