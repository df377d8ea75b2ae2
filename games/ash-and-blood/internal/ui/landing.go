package ui

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/table"
)

func (p page) link(to, words string) g.Node {
	return A(ID("to-"+to), Class("button"), Href("#"+to), p.Say(words))
}

func (p page) action(id, action, words string, attributes ...g.Node) g.Node {
	return Button(ID(id), Class("button"), table.Act(action), g.Group(attributes), p.Say(words))
}

var primary = Data("primary", "")

// shown is a card that opens its details.
func (p page) shown(id string, attributes ...g.Node) g.Node {
	return Button(Class("shown"), table.Inspect(id), g.Group(attributes), p.Card(id))
}

func (p page) figure(id, words, value string) g.Node {
	return Div(Dt(p.Say(words)), Dd(ID(id), g.Text(value)))
}

func (p page) landing() g.Node {
	first := p.action("hunt", "battle "+hunt, "menu.hunt", primary)
	if p.Playing {
		first = A(ID("resume"), Class("button"), Href(table.Resume), primary, p.Say("menu.resume"))
	}
	return Div(ID("page-home"), Class("page landing"),
		Div(Class("pitch"),
			P(Class("pill"), p.Say("landing.pill")),
			H2(g.Map(strings.Split(p.Words("landing.title"), "\n"), func(line string) g.Node { return Span(g.Text(line + " ")) })),
			P(Class("summary"), p.Say("landing.copy")),
			Nav(Class("buttons"), first, p.link("pvp", "menu.pvp"), p.link("deck", "menu.deck"), p.link("packs", "menu.packs"), p.link("bestiary", "menu.bestiary")),
			Dl(Class("figures"),
				p.figure("packs", "stat.packs", fmt.Sprint(p.Packs)),
				p.figure("tally", "stat.tally", fmt.Sprintf("%d / %d", p.Wins, p.Losses)),
				p.figure("found", "stat.found", fmt.Sprintf("%d / %d", p.Found(), len(p.Set.Collectible()))))),
		Div(Class("drift"), g.Map(p.drifters(), func(c *rules.Card) g.Node { return p.shown(c.ID) })))
}

// drifters are five of the rarest cards, no two of one archetype or figure.
func (p page) drifters() (cards []*rules.Card) {
	figure := func(c *rules.Card) string {
		if art := p.Theme.Look(c.ID).Art; art != nil && art.Figure != "" {
			return art.Figure
		}
		return c.ID
	}
	for _, c := range slices.SortedStableFunc(slices.Values(p.Set.Collectible()), p.Set.Strongest) {
		alike := func(other *rules.Card) bool { return other.Group == c.Group || figure(other) == figure(c) }
		if len(cards) < 5 && !slices.ContainsFunc(cards, alike) {
			cards = append(cards, c)
		}
	}
	slices.Reverse(cards) // the strongest is drawn last, on top
	return cards
}

// hall is a page with a few things in its middle.
func (p page) hall(name, title string, body ...g.Node) g.Node {
	return Div(ID("page-"+name), Class("page hall"), H2(p.Say(title)), g.Group(body))
}

func (p page) opponents() g.Node {
	choices := Div(Class("buttons"), p.action("pvp-person", "battle "+hotSeat, "pvp.person", primary), p.action("pvp-bot", "battle "+sparBot, "pvp.bot", primary),
		A(ID("friends"), Class("button"), table.Friends(), primary, p.Say("pvp.online")))
	if p.Playing {
		choices = g.Group{P(p.Say("notice.playing")), A(Class("button"), Href(table.Resume), primary, p.Say("menu.resume"))}
	}
	return p.hall("pvp", "menu.pvp", Div(Class("showcase"), p.Back(), p.Back()),
		P(Class("summary"), p.Say("pvp.about", "deck", p.Deck.Name)), choices, p.link("home", "menu.back"))
}

func (p page) shortDeck(mode string) g.Node {
	return p.hall("short", "short.title", P(Class("summary"), p.Say("short.about", "n", len(p.Playable()), "size", p.Set.DeckSize)),
		Div(Class("buttons"), p.action("fill-and-battle", "fill "+mode, "short.fill", primary), p.link("deck", "menu.deck")))
}
