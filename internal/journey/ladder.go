package journey

import (
	"errors"
	"math"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/pack"
)

const leaderboardPlaces = 100

func (p *page) profile() (g.Node, error) {
	board, err := p.league.Leaderboard(p.ctx, 0, 1, p.me.ID)
	s, place := p.standing, p.words("none")
	if board.Own != nil {
		place = p.words("profile.place.of", "n", board.Own.Place, "all", board.Total)
	}
	p.title = p.words("profile")
	return g.Group{
		Div(Class("marquee"),
			Section(Class("splash"), p.Art(p.starterLeader(p.purse.Starter)), Div(
				P(Class("eyebrow"), g.Text(p.title)), H1(g.Text(p.me.Name)), P(p.say("profile.since", "date", date(p.me.Created))),
				Div(Class("buttons"), A(Class("button"), Href("history"), p.say("history")), A(Class("button"), Href("settings"), p.say("settings"))))),
			Section(Class("panel standing"), Aria("label", p.title), p.rankLine(s.Rating, s.Rating), p.levelLine(s.XP, s.XP))),
		Dl(ID("record"), Class("figures"), figure(p.words("profile.matches"), number(s.Matches)), figure(p.words("profile.wins"), number(s.Wins)),
			figure(p.words("profile.ranked"), p.say("record", "won", s.Won, "lost", s.Played-s.Won)), figure(p.words("profile.place"), g.Text(place))),
		Div(Class("with-aside"), p.panel("profile.leaders", Ul(Class("roster"), g.Map(p.leaders(), p.rosterEntry))), p.mastery()),
	}, err
}

func (p *page) leaders() []pack.DeckCard {
	return slices.DeleteFunc(slices.Clone(p.rules.Cards), func(c pack.DeckCard) bool { return !c.Leader })
}

func (p *page) lock(leader string) g.Node {
	level := p.standing.Locked[leader]
	return g.If(level > 0, Span(Class("label"), glyph("lock"), p.say("level", "n", level)))
}

func (p *page) rosterEntry(c pack.DeckCard) g.Node {
	return Li(flag("locked", p.standing.Locked[c.ID] > 0), p.portrait(c.ID), g.Text(p.cardName(c.ID)), p.lock(c.ID))
}

// aspectsOf lists the aspects that some cards have, as they first appear.
func aspectsOf(cards []pack.DeckCard) (aspects []string) {
	for _, c := range cards {
		for _, aspect := range c.Aspects {
			if !slices.Contains(aspects, aspect) {
				aspects = append(aspects, aspect)
			}
		}
	}
	return aspects
}

// mastery measures each aspect against the reader's best.
func (p *page) mastery() g.Node {
	best := 0
	for _, n := range p.standing.Mastery {
		best = max(best, n)
	}
	return p.panel("mastery", P(Class("fine"), p.say("mastery.about")), Ul(ID("mastery"), Class("rows"), g.Map(aspectsOf(p.leaders()), func(aspect string) g.Node {
		n := p.standing.Mastery[aspect]
		return Li(Data("group", aspect), Div(Class("grow"), Span(Class("gauged"), p.aspect(aspect), B(number(n))), gauge(n, n, best)))
	})))
}

// askedSeason is 0, for the latest, unless the address names one.
func (p *page) askedSeason() int {
	n, _ := strconv.Atoi(p.query("n"))
	return max(n, 0)
}

// seasons lead to the same page for each season that has begun.
func (p *page) seasons(shown int) (g.Node, error) {
	all, err := p.league.Seasons(p.ctx)
	all = slices.DeleteFunc(all, func(s league.Season) bool { return s.Start.After(p.Now()) })
	return g.If(len(all) > 1, Nav(Class("buttons"), Aria("label", p.words("seasons")), g.Map(all, func(s league.Season) g.Node {
		return A(Class("button"), Href(p.here("n", strconv.Itoa(s.Number))), g.If(s.Number == shown, Aria("current", "page")), p.say("season", "n", s.Number))
	}))), err
}

func (p *page) dates(s league.Season) string {
	if !s.End.After(p.Now()) {
		return p.words("season.ended", "date", date(s.End))
	}
	return p.left(s.End)
}

func (p *page) column(key, class string) g.Node {
	return Th(g.Attr("scope", "col"), g.If(class != "", Class(class)), p.say("column."+key))
}

func (p *page) leaderboard() (g.Node, error) {
	board, err := p.league.Leaderboard(p.ctx, p.askedSeason(), leaderboardPlaces, p.who.Account)
	seasons, seasonsErr := p.seasons(board.Season.Number)
	places := board.Places
	if board.Own != nil && !slices.ContainsFunc(places, func(place league.Place) bool { return place.You }) {
		places = append(places, *board.Own)
	}
	list := Table(ID("places"), Class("listing"),
		THead(Tr(p.column("place", ""), p.column("name", ""), p.column("rank", ""), p.column("rating", "number"), p.column("record", "number roomy"))),
		TBody(g.Map(places, func(place league.Place) g.Node {
			return Tr(g.If(place.You, Aria("current", "true")), Td(number(place.Place)), Th(g.Attr("scope", "row"), g.Text(place.Name)),
				Td(Span(Class("named"), p.emblem(place.Rank), p.text(place.Rank.Name))), Td(Class("number"), B(number(place.Rating))),
				Td(Class("number roomy"), p.say("record", "won", place.Won, "lost", place.Played-place.Won)))
		})))
	if len(places) == 0 {
		list = Div(Class("empty"), P(p.say("leaderboard.none")), A(Class("button"), Href("lobby"), p.say("way.lobby")))
	}
	tiers := slices.Clone(p.content.Rating.Tiers)
	slices.Reverse(tiers)
	return g.Group{p.heading("leaderboard", p.tabs("leaderboard", "season"), "n", board.Season.Number, "left", p.dates(board.Season)), seasons,
		Div(Class("with-aside"), Div(Class("panel"), list),
			p.panel("tiers", Ul(Class("rows ladder"), g.Map(tiers, func(t service.Tier) g.Node {
				return Li(p.emblem(p.content.Rating.Rank(t.From)), B(Class("grow"), p.text(t.Name)), Span(Class("fine"), p.say("tiers.from", "n", t.From)))
			})))),
	}, errors.Join(err, seasonsErr)
}

func (p *page) season() (g.Node, error) {
	board, err := p.league.Leaderboard(p.ctx, p.askedSeason(), 1, "")
	if err != nil {
		return nil, err
	}
	s := board.Season
	tallies, err := p.league.Leaders(p.ctx, s.Number)
	seasons, seasonsErr := p.seasons(s.Number)
	seats := 0
	for _, t := range tallies {
		seats += t.Played
	}
	return g.Group{p.heading("season", p.tabs("leaderboard", "season"), "n", s.Number, "start", date(s.Start), "end", date(s.End), "left", p.dates(s)), seasons,
		Dl(Class("figures"), figure(p.words("season.matches"), number(seats/2)), figure(p.words("season.ranked"), number(board.Total)),
			figure(p.words("season.format"), g.Text(capitalised(s.Format))), figure(p.words("season.patch"), g.Textf("%.6s", s.Patch))),
		p.panel("season.leaders", P(Class("fine"), p.say("season.caution")),
			Table(ID("leaders"), Class("listing"),
				THead(Tr(p.column("leader", ""), p.column("picked", "number roomy"), p.column("won", "number"), p.column("sample", "number"))),
				TBody(g.Map(tallies, p.leaderRow)))),
		P(Class("fine"), p.say("season.reset", "keep", p.content.Seasons.Keep, "start", p.content.Rating.Start)),
	}, errors.Join(err, seasonsErr)
}

func (p *page) leaderRow(t league.LeaderTally) g.Node {
	rate := func(share float64) g.Node {
		if t.Played == 0 {
			return p.say("none")
		}
		return g.Textf("%d%%", int(math.Round(100*share)))
	}
	tone := map[string]string{"insufficient": " muted", "adequate": " good"}[t.Caution]
	return Tr(Th(g.Attr("scope", "row"), Span(Class("named"), p.portrait(t.Leader), Span(Class("grow"), g.Text(p.cardName(t.Leader)), p.aspects(t.Leader)))),
		Td(Class("number roomy"), rate(t.PickRate)), Td(Class("number"), B(rate(t.WinRate))),
		Td(Class("number"), Span(Class("sample"), number(t.Played), Span(Class("label"+tone), p.say("caution."+t.Caution)))))
}
