package journey

import (
	"cmp"
	"maps"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/review"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/table"
)

// succeeded is a win, except that a scenario is judged by its goal.
func succeeded(r arena.Report) bool { return r.Cleared || r.Won && r.Queue != arena.Academy }

func (p *page) verdict(r arena.Report) string {
	switch {
	case r.Cleared:
		return p.words("result.cleared")
	case r.Queue == arena.Academy:
		return p.words("result.failed")
	case r.Won:
		return p.words("result.won")
	case r.RivalWon:
		return p.words("result.lost")
	}
	return p.words("result.drawn")
}

func (p *page) rival(r arena.Report) string {
	if r.RivalBot != "" {
		return p.words("rival.bot", "name", p.chrome().BotName(r.RivalBot))
	}
	return cmp.Or(r.Rival, p.words("rival.gone"))
}

// occasion names a match's queue, or its scenario.
func (p *page) occasion(r arena.Report) string {
	if s, ok := p.content.Scenario(r.Scenario); ok {
		return p.words("queue.academy") + " · " + s.Name.In(p.Theme)
	}
	return p.words("queue." + r.Queue)
}

// story says how a match ended: in the game's own words, if it was played out and the game has some.
func (p *page) story(r arena.Report) g.Node {
	scenario, _ := p.content.Scenario(r.Scenario)
	switch {
	case r.Cleared:
		return p.text(scenario.Goal.Say)
	case r.Queue == arena.Academy:
		return p.say("result.goal", "goal", scenario.Goal.Say.In(p.Theme))
	case r.Ending != arena.Completed && r.Won:
		return p.say("result."+r.Ending, "name", p.rival(r))
	case r.Ending != arena.Completed:
		return p.say("result." + r.Ending + ".own")
	}
	f, err := p.Arena.Replay(p.ctx, p.who, r.ID)
	if err != nil {
		return nil // the result stands without it
	}
	names := []string{p.rival(r), p.rival(r)}
	names[r.Seat] = p.me.Name
	return review.Viewer{Kit: p.Kit, App: p.App, Match: f.Match, Names: names, Mode: table.Online, Own: f.Seats}.Recap(r.Seat)
}

func (p *page) result() (g.Node, error) {
	r, err := p.Arena.Report(p.ctx, p.who, p.query("match"))
	if err != nil {
		return nil, err
	}
	receipt := r.Receipt
	tasks, err := p.tasksOf(receipt)
	side := func(leader, name string, beaten bool) g.Node {
		return Div(flag("beaten", beaten), p.portrait(leader), B(g.Text(name)))
	}
	p.title = p.verdict(r)
	return g.Group{
		Section(ID("result"), Class("verdict-band"), flag("won", succeeded(r)), side(r.Leader, p.me.Name, r.RivalWon),
			Div(P(Class("eyebrow"), g.Text(p.occasion(r))), H1(g.Text(p.title)), P(p.story(r)),
				Div(Class("buttons"), p.again(r), A(ID("to-replay"), Class("button large"), Href(replayLink(r.ID)), p.say("replay.go")))),
			side(r.RivalLeader, p.rival(r), r.Won)),
		Div(Class("columns"),
			Div(Class("column"), p.rewards(receipt),
				g.If(len(receipt.Unlocked) > 0, p.panel("result.unlocked", Div(ID("unlocked"), Class("unlocked"), g.Map(receipt.Unlocked, func(id string) g.Node { return p.Card(id) })),
					Div(A(Class("button"), Href("decks?new=1"), p.say("decks.new")))))),
			g.If(len(tasks) > 0, p.panel("result.quests", Ul(ID("quests"), Class("rows"), tasks)))),
	}, err
}

// again offers the next thing of the same kind.
func (p *page) again(r arena.Report) g.Node {
	study := func(id, label string) g.Node {
		return Form(Method("post"), Action("academy"), Button(ID("again"), Class("button large"), primary, Name("scenario"), Value(id), p.say(label)))
	}
	at, to := slices.IndexFunc(p.content.Scenarios, func(s service.Scenario) bool { return s.ID == r.Scenario }), "lobby"
	switch {
	case at >= 0 && !r.Cleared:
		return study(r.Scenario, "result.retry")
	case at >= 0 && at+1 < len(p.content.Scenarios):
		return study(p.content.Scenarios[at+1].ID, "result.next")
	case r.Queue == arena.Practice:
		to = "practice"
	}
	return A(ID("again"), Class("button large"), primary, Href(to), p.say("result.again"))
}

func (p *page) rewards(r league.Receipt) g.Node {
	var gains g.Group
	for i, currency := range p.content.Currencies {
		if n := r.Amounts[currency.ID]; n > 0 {
			gains = append(gains, figure(currency.Name.In(p.Theme), p.coin(i, signed(n))))
		}
	}
	if r.XP > 0 {
		gains = append(gains, figure(p.words("result.xp"), g.Text(signed(r.XP))))
	}
	for _, aspect := range slices.Sorted(maps.Keys(r.Mastery)) {
		gains = append(gains, figure(p.words("result.mastery", "name", capitalised(p.Theme.Word(aspect))), g.Text(signed(r.Mastery[aspect]))))
	}
	return p.panel("result.rewards",
		g.If(len(gains) > 0, Dl(ID("rewards"), Class("figures"), gains)), g.If(len(r.Cosmetics) > 0, p.prize(service.Reward{Cosmetics: r.Cosmetics})),
		g.Iff(r.Unpaid != "", func() g.Node { return P(ID("unpaid"), Class("muted"), p.say(unpaid(r))) }),
		g.If(p.sum(r.Capped) != "", P(Class("fine"), p.say("result.capped", "sum", p.sum(r.Capped)))),
		g.Iff(r.Rating != nil, func() g.Node { return p.rankLine(r.Rating.Before, r.Rating.After) }),
		g.If(r.XP > 0, p.levelLine(r.TotalXP-r.XP, r.TotalXP)),
		g.If(r.Level.After > r.Level.Before, P(Class("good"), B(p.say("result.level", "n", r.Level.After)))))
}

func unpaid(r league.Receipt) string {
	if r.Unpaid == league.UnpaidQueue && r.Queue == arena.Academy {
		return "unpaid.goal"
	}
	return "unpaid." + r.Unpaid
}

const matchesPerPage = 20

func (p *page) history() (g.Node, error) {
	found, err := p.Arena.History(p.ctx, p.who, p.query("after"), matchesPerPage)
	return g.Group{p.heading("history", nil), Div(Class("panel"), p.bouts(found.Matches)),
		Div(Class("pager"), g.If(p.query("after") != "", A(Class("button"), Href("history"), p.say("history.latest"))),
			g.If(found.Next != "", A(ID("older"), Class("button"), Href(link("history", "after", found.Next)), p.say("history.older")))),
	}, err
}

func (p *page) bouts(matches []arena.Report) g.Node {
	if len(matches) == 0 {
		return P(Class("empty"), p.say("history.none"))
	}
	return Ol(ID("bouts"), Class("bouts"), g.Map(matches, func(r arena.Report) g.Node {
		facts := p.occasion(r) + " · " + p.ago(r.Ended)
		if r.Ending == room.Conceded || r.Ending == room.Abandoned {
			facts += " · " + p.words("history."+r.Ending)
		}
		return Li(A(Class("bout"), flag("won", succeeded(r)), Href(link("result", "match", r.ID)),
			Span(Class("pair"), p.portrait(r.Leader), Span(Class("roomy"), p.portrait(r.RivalLeader))),
			Span(Class("grow"), B(p.say("history.against", "name", p.rival(r))), Span(Class("fine"), g.Text(facts))),
			Span(B(g.Text(p.verdict(r))), g.Iff(r.Receipt.Rating != nil, func() g.Node { return change(r.Receipt.Rating.After - r.Receipt.Rating.Before) }))))
	}))
}
