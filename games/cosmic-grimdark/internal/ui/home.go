package ui

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/table"
)

func (p page) action(id, action string, body ...g.Node) g.Node {
	return Button(ID(id), Class("button"), table.Act(action), g.Group(body))
}

func (p page) cards(ids []string) (cards []*rules.Card) {
	for _, id := range ids {
		cards = append(cards, p.Set.Card(id))
	}
	return cards
}

// standing is the member's rank and purse.
func (p page) standing() g.Node {
	perks, level := p.Set.All(rules.Perk), p.Level()
	title, from, progress := p.Words("rank.none"), 0, g.Node(nil)
	if level > 0 {
		title, from = p.name(perks[level-1]), perks[level-1].Experience
	}
	if level < len(perks) {
		progress = meter(p.Experience-from, p.Experience-from, perks[level].Experience-from)
	}
	return Div(Class("standing"),
		A(ID("level"), Class("level"), Href("#ranks"), Span(p.Say("rank.level", "n", level, "name", title)), progress),
		p.purse("gold", "gold", p.Gold), p.purse("souls", "souls", p.Souls))
}

func (p page) home() g.Node {
	thing := p.Set.All(rules.Thing)[0]
	return Div(ID("page-home"), Class("hall"), p.backdrop(thing),
		Section(Class("hatch"), Aria("labelledby", "hall-title"),
			Div(Class("pitch"), p.standing(), H2(ID("hall-title"), p.Say("hall.title")), P(Class("scene"), p.Say("hall.about")), p.departure()),
			Div(Class("well"), p.Icon("hall"), p.picture(thing))),
		Nav(Class("wings"), Aria("label", p.Words("hall.title")), p.dailyTile(), p.wings()))
}

func (p page) departure() g.Node {
	if p.Playing {
		return Div(Class("buttons"), A(ID("resume"), Class("button large"), Href(table.Resume), primary, Span(p.Say("lobby.resume"))))
	}
	begin := func(mode, words string, first bool) g.Node {
		return Button(ID("begin-"+mode), Class(map[bool]string{true: "button large", false: "button quiet"}[first]), table.Act("begin "+mode),
			g.If(first, primary), Span(p.Say(words)))
	}
	buttons := g.Group{begin(usual, "hall.begin", true), begin(guided, "hall.guided", false)}
	if p.Delves == 0 {
		buttons = g.Group{begin(guided, "hall.begin.first", true), begin(usual, "hall.unguided", false)}
	}
	return g.Group{
		g.If(p.Opened > 0, p.depths()),
		Div(Class("buttons"), buttons),
		Div(Class("loadout"), Small(p.Say("hall.carrying")), g.Map(p.cards(p.Boons), p.token), g.Map(p.cards(p.Packed), p.token)),
	}
}

func (p page) depths() g.Node {
	var buttons g.Group
	for depth := range p.Opened + 1 {
		buttons = append(buttons, p.action(fmt.Sprint("depth-", depth), fmt.Sprint("depth ", depth), Aria("pressed", strconv.FormatBool(depth == p.Depth)), g.Textf("%d", depth)))
	}
	about := p.Say("depth.surface")
	if p.Depth > 0 {
		about = g.Group{p.Say("depth.about", "n", p.Depth*p.Set.DepthDamage), g.Text(" "), g.Map(p.Set.All(rules.Twist)[:p.Depth], p.rulesText)}
	}
	return FieldSet(Class("depths"), Legend(g.Text(p.word("depth"))), Div(Class("buttons"), buttons), P(Class("muted"), about))
}

func (p page) tile(face *rules.Card, name string, note g.Node) g.Node {
	return g.Group{p.picture(face), Span(Class("about"), B(Class("title"), p.Say("wing."+name)), Span(Class("rules"), note))}
}

func (p page) dailyTile() g.Node {
	note := p.Say("daily.untried", "date", p.Date)
	switch {
	case p.Daily.Date == p.Date && p.Daily.Won:
		note = p.Say("daily.won", "date", p.Date)
	case p.Daily.Date == p.Date:
		note = p.Say("daily.best", "date", p.Date, "n", p.Daily.Rooms, "all", rules.Rooms)
	}
	return Button(ID("begin-daily"), Class("option"), table.Act("begin "+daily), p.tile(p.sample(rules.Rift, 1), "daily", note))
}

// sample picks a card for its picture: the nth of a kind, counting round.
func (p page) sample(kind rules.Kind, n int) *rules.Card {
	if cards := p.Set.All(kind); len(cards) > 0 {
		return cards[n%len(cards)]
	}
	return p.Set.All(rules.Thing)[0]
}

func (p page) wings() g.Node {
	wing := func(name, address string, face *rules.Card, news bool, args ...any) g.Node {
		return A(ID("to-"+name), Class("option"), Href(address), flag("news", news), p.tile(face, name, p.Say("wing."+name+".note", args...)),
			g.If(news, Span(Class("news"), p.Say("wing.news"))))
	}
	unlocks := func(name string, kind rules.Kind) g.Node {
		had, affordable := 0, false
		for _, c := range p.Set.All(kind) {
			if p.Has(c) {
				had++
			} else if c.Souls <= p.Souls {
				affordable = true
			}
		}
		return wing(name, "#"+name, p.sample(kind, 0), affordable, "n", had, "all", len(p.Set.All(kind)))
	}
	known, all := p.codexCount()
	return g.Group{
		unlocks("boons", rules.Boon), unlocks("relics", rules.Relic),
		wing("provisions", "#provisions", p.sample(rules.Provision, 0), false, "n", len(p.Packed), "all", p.Set.Guild.Provisions),
		wing("ranks", "#ranks", p.sample(rules.Perk, max(p.Level()-1, 0)), false, "n", p.Level(), "opened", p.Opened),
		wing("codex", "#codex", p.sample(rules.Elite, 0), false, "n", known, "all", all),
		wing("chronicles", "#chronicles", p.sample(rules.Figure, 1), false),
		wing("archive", table.Archive, p.sample(rules.Shrine, 0), false, "n", p.Delves, "wins", p.Wins),
		wing("vault", table.Vault, p.sample(rules.Relic, 2), false),
	}
}

// wing is a page of the Guildhall. Each detail is a page of its own, so it opens at its top.
func (p page) wing(name, detail string, body ...g.Node) g.Node {
	return Div(ID("page-"+name+detail), Class("hall wing"),
		Header(Div(A(Class("back"), Href("#home"), p.Say("hall.back")), H2(p.Say("wing."+name))), p.standing()), g.Group(body))
}
