package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// filters links to a page with each archetype, and with all.
func (p page) filters(name string, chosen rules.Archetype) g.Node {
	current := func(is bool) g.Node { return g.If(is, Aria("current", "true")) }
	return Nav(Class("buttons filters"), Aria("label", p.Words("filter.label")),
		A(ID("filter-all"), Class("button"), Href("#"+name), current(!slices.Contains(chosen.Choices(), string(chosen))), p.Say("filter.all")),
		g.Map(chosen.Choices(), func(key string) g.Node {
			return A(ID("filter-"+key), Class("button"), Href("#"+name+"/"+key), Data("group", key), current(key == string(chosen)), g.Text(p.Theme.Word(key)))
		}))
}

// filtered returns an archetype's cards, or for anything else all of them.
func (p page) filtered(chosen rules.Archetype) []*rules.Card {
	return slices.DeleteFunc(slices.Clone(p.Set.Collectible()), func(c *rules.Card) bool {
		return c.Group != chosen && slices.Contains(chosen.Choices(), string(chosen))
	})
}

func (p page) bestiary(chosen rules.Archetype) g.Node {
	return Div(ID("page-bestiary"), Class("page shelf"),
		Header(H2(p.Say("menu.bestiary")),
			Dl(Class("figures"), p.figure("found", "stat.found", fmt.Sprintf("%d / %d", p.Found(), len(p.Set.Collectible())))),
			Button(ID("unlock"), Class("button"), table.Opens("unlocking"), p.Say("unlock.button"))),
		p.filters("bestiary", chosen),
		Ul(Class("cards"), g.Map(p.filtered(chosen), func(c *rules.Card) g.Node {
			owned := p.Owned[c.ID]
			return Li(ID("entry-"+c.ID), g.If(owned == 0, Data("unowned", "")), p.shown(c.ID),
				Small(g.If(owned > 0, p.Say("bestiary.owned", "n", owned)), g.If(owned == 0, p.Say("bestiary.unowned"))))
		})),
		p.Dialog("unlocking", p.Words("unlock.button"), P(p.Say("unlock.ask")),
			Form(Method("dialog"), Class("buttons"),
				Button(Class("button"), AutoFocus(), p.Say("unlock.no")), p.action("unlock-all", "unlock", "unlock.yes", primary))))
}
