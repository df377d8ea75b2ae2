package operations

import (
	"cmp"
	"fmt"
	"time"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/support"
)

func overviewPage(v *visit) (g.Group, error) {
	v.title, v.tab = "Operations", "Overview"
	var failed error
	count := func(from string, args ...any) string {
		n, err := store.First(store.List(v.ctx, v.Hall.Store, store.Column[int64], `SELECT COUNT(*) FROM `+from, args...))
		failed = cmp.Or(failed, err)
		return balance.Count(n, "")
	}
	dayAgo := v.Hall.Now().Add(-24 * time.Hour).UnixMilli()
	tiles := Dl(Class("tiles"),
		tile("Accounts", count(`accounts WHERE deleted = 0`), count(`accounts WHERE deleted = 0 AND created >= $1`, dayAgo)+" new in 24 hours"),
		tile("Playing now", count(`engagements WHERE state = $1`, arena.Playing), count(`engagements WHERE state = $1`, arena.Queued)+" waiting in a queue"),
		tile("Matches in 24 hours", count(`results WHERE ended >= $1`, dayAgo), "in rooms of every kind"),
		tile("Open cases", count(`cases WHERE status = $1`, support.Open), count(`cases WHERE status = $1`, support.Resolved)+" resolved"))
	var games g.Group
	for _, game := range v.games() {
		panel, err := v.gamePanel(v.Leagues[game])
		games, failed = append(games, panel), cmp.Or(failed, err)
	}
	latest, err := audit.Latest(v.ctx, v.Hall.Store, 8, 0)
	return g.Group{
		console.Heading("Operations", "", v.form("sign-out", "", "").draw(button("Sign out"))),
		tiles,
		Div(Class("columns"), games, console.Panel("Integrity",
			muted(fmt.Sprintf("Every hour each server compares all balances with the ledger, counts the audit log, and replays up to %d of the latest matches. "+
				"A failure is a critical line in its log, and a metric.", mostReplayed)),
			v.form("check", "", "").draw(buttons(button("Check now"))))),
		console.Panel("Latest changes", v.auditGrid(latest)),
	}, cmp.Or(failed, err)
}

func tile(name, figure, note string, more ...g.Node) g.Node {
	return Div(Dt(g.Text(name)), Dd(B(g.Text(figure)), Span(Class("muted"), g.Text(note+" "), g.Group(more))))
}

func (v *visit) gamePanel(l *league.League) (g.Node, error) {
	live, liveErr := l.Ops.Live(v.ctx)
	warnings, err := l.Warnings(v.ctx)
	season := g.Text("None is running")
	if s, err := l.Season(v.ctx); err == nil { // the warnings tell of any other case
		season = g.Group{A(Href(v.to("seasons?game="+l.Game)), g.Textf("Season %d", s.Number)), g.Text(", until "), console.When(s.End)}
	}
	return console.Panel(title(l), notices(warnings), Dl(Class("facts"),
		fact("Season", season),
		fact("Live ops", A(Href(v.to("live?game="+l.Game)), g.Textf("Revision %d", live.Number)),
			g.Textf(": %s, %s", balance.Count(len(live.Quests), "quest"), balance.Count(len(live.Shown(v.Hall.Now())), "event"))),
		fact("Flags", flagBadges(live.Flags)))), cmp.Or(liveErr, err)
}

func notices(warnings []string) g.Node {
	return g.If(len(warnings) > 0, console.Notice(console.Warn, g.Map(warnings, func(w string) g.Node { return P(g.Text(w)) })))
}
