package journey

import (
	"errors"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/service"
)

const recentMatches = 4

func (p *page) home() (g.Node, error) {
	quests, questsErr := p.league.Bank.Quests(p.ctx, p.me.ID)
	events, eventsErr := p.league.Bank.Events(p.ctx, p.me.ID)
	recent, recentErr := p.Arena.History(p.ctx, p.who, "", recentMatches)
	cleared, clearedErr := p.league.Bank.Cleared(p.ctx, p.me.ID)
	if err := errors.Join(questsErr, eventsErr, recentErr, clearedErr); err != nil {
		return nil, err
	}
	p.title = p.words("way.home")
	return g.Group{
		Div(Class("marquee"), p.greeting(cleared),
			Section(ID("standing"), Class("panel standing"), Aria("label", p.words("profile")), p.rankLine(p.standing.Rating, p.standing.Rating), p.levelLine(p.standing.XP, p.standing.XP))),
		Div(Class("columns"),
			g.If(len(quests) > 0, p.panel("quests", Ul(ID("quests"), Class("rows"), g.Map(quests, p.task)))),
			Div(Class("column"),
				g.If(len(events) > 0, p.panel("events", Ul(ID("events"), Class("rows"), g.Map(events, p.task)))),
				Section(Class("panel"), Header(H2(p.say("recent")), g.If(len(recent.Matches) > 0, A(Href("history"), p.say("recent.all")))), p.bouts(recent.Matches)))),
	}, nil
}

// greeting offers the next tutorial, while there is one.
func (p *page) greeting(cleared map[string]bool) g.Node {
	next := slices.IndexFunc(p.content.Scenarios, func(s service.Scenario) bool { return !cleared[s.ID] })
	advice := p.say("home.climb")
	if learning := next >= 0 && p.content.Scenarios[next].Kind == service.Tutorial; learning {
		advice = p.say("home.learn", "name", p.content.Scenarios[next].Name.In(p.Theme))
	}
	return Section(Class("splash"), p.Art(p.starterLeader(p.purse.Starter)), Div(
		g.Iff(p.standing.Season > 0, func() g.Node { return P(Class("eyebrow"), p.say("season", "n", p.standing.Season)) }),
		H1(p.say("home", "name", p.me.Name)), P(advice),
		Div(Class("buttons"), A(ID("to-lobby"), Class("button large"), primary, Href("lobby"), p.say("way.lobby")),
			g.If(next >= 0, A(ID("to-academy"), Class("button large"), Href("academy"), p.say("academy"))))))
}

func (p *page) starterLeader(id string) string {
	for _, s := range p.rules.Starters {
		if s.ID == id {
			return s.Leader
		}
	}
	return p.rules.Starters[0].Leader
}

// rankLine shows a rating, and how far it has come through its rank.
func (p *page) rankLine(before, now int) g.Node {
	rank := p.content.Rating.Rank(now)
	ahead, bar := p.say("rank.top"), gauge(1, 1, 1)
	if rank.Next > 0 {
		ahead = p.say("rank.next", "n", rank.Next-now, "rank", p.content.Rating.Rank(rank.Next).Name.In(p.Theme))
		bar = gauge(before-rank.From, now-rank.From, rank.Next-rank.From)
	}
	return Div(ID("rank"), Class("rank"), p.emblem(rank), Div(Class("grow"), B(p.text(rank.Name)),
		Span(Class("gauged"), Span(p.say("rank.rating", "n", now)), g.If(now != before, change(now-before))), bar, Span(Class("fine"), ahead)))
}

func change(by int) g.Node {
	class := "good"
	if by < 0 {
		class = "bad"
	}
	return B(Class(class), g.Text(signed(by)))
}

// levelLine shows some XP, and what the next level opens.
func (p *page) levelLine(before, now int) g.Node {
	progress := p.content.Progress
	level, each := progress.Level(now), progress.XPPerLevel
	floor := (level - 1) * each
	ahead := p.say("level.next", "n", floor+each-now, "level", level+1)
	if at := slices.IndexFunc(progress.Unlocks, func(u service.Unlock) bool { return u.Level == level+1 }); at >= 0 {
		ahead = p.say("level.opens", "n", floor+each-now, "card", p.cardName(progress.Unlocks[at].Leader))
	}
	return Div(ID("level"), Class("rank"), Span(Class("level"), decorative, number(level)), Div(Class("grow"), B(p.say("level", "n", level)),
		Span(Class("gauged"), Span(p.say("level.xp", "n", now-floor, "all", each)), g.If(now != before, change(now-before))),
		gauge(before-floor, now-floor, each), Span(Class("fine"), ahead)))
}

func (p *page) task(t economy.Task) g.Node { return p.taskSince(t, t.Progress) }

func (p *page) taskSince(t economy.Task, before int) g.Node {
	when := p.left(t.Ends)
	if t.Starts.After(p.Now()) {
		when = p.words("task.starts", "span", p.span(t.Starts.Sub(p.Now())))
	} else if t.Period != economy.Once {
		when = p.words("task."+t.Period) + " · " + when
	}
	end := Span(Class("fine"), p.say("task.progress", "n", t.Progress, "all", t.Goal.Target))
	if t.Claimed {
		end = Span(Class("coin good"), p.say("task.claimed"))
	} else if t.Claimable {
		end = Form(Method("post"), Action(p.here()), live,
			Button(ID("claim-"+t.ID), Class("button"), primary, Name("task"), Value(t.ID), Aria("label", p.words("task.claim.named", "name", t.Name.In(p.Theme))), p.say("task.claim")))
	}
	return Li(ID("task-"+t.ID), Class("task"), flag("claimed", t.Claimed),
		Div(Class("grow"), B(p.text(t.Name)), g.If(t.Help != "", Span(Class("fine"), p.text(t.Help))), gauge(before, t.Progress, t.Goal.Target),
			Span(Class("gauged"), p.prize(t.Reward), Span(Class("fine"), g.Text(when)))),
		end)
}

func (p *page) claimTask() (string, error) {
	_, err := p.league.Bank.Claim(p.ctx, p.me.ID, p.value("task"))
	return p.here("said", "claimed"), err
}

// tasksOf are those that a match brought nearer, as they stand now.
func (p *page) tasksOf(receipt league.Receipt) (rows g.Group, err error) {
	quests, questsErr := p.league.Bank.Quests(p.ctx, p.me.ID)
	events, eventsErr := p.league.Bank.Events(p.ctx, p.me.ID)
	for _, t := range slices.Concat(quests, events) {
		if at := slices.IndexFunc(receipt.Tasks, func(s economy.Step) bool { return s.ID == t.ID }); at >= 0 {
			step := receipt.Tasks[at]
			rows = append(rows, p.taskSince(t, t.Progress-(step.After-step.Before)))
		}
	}
	return rows, errors.Join(questsErr, eventsErr)
}
