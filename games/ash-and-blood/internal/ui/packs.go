package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/ash-and-blood/internal/collection"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/table"
)

func (p page) packs() g.Node {
	return p.hall("packs", "menu.packs",
		Div(Class("sealed"), g.If(p.Packs == 0, Data("empty", "")), p.Back(), p.Back(), p.Back(), B(ID("packs"), g.Textf("%d", p.Packs))),
		p.nextPack("packs.open"), p.odds())
}

func (p page) reveal() g.Node {
	if len(p.LastPack) == 0 {
		return p.packs()
	}
	return p.hall(fmt.Sprint("reveal-", p.Opened), "packs.revealed",
		Ol(Class("pulls"), g.Map(p.LastPack, func(pull collection.Pull) g.Node {
			return Li(Div(Class("flip"), p.shown(pull.ID), p.Back()),
				P(Span(Class("tag"), Data("group", p.Theme.Field(pull.ID, "rarity")), g.Text(p.Theme.Word(p.Theme.Field(pull.ID, "rarity")))),
					g.If(pull.New, B(Class("good"), p.Say("packs.new")))))
		})),
		p.nextPack("packs.again"), p.odds())
}

// nextPack offers a pack, or says how to earn one.
func (p page) nextPack(words string) g.Node {
	if p.Packs == 0 {
		return g.Group{P(ID("no-packs"), Class("summary"), p.Say("packs.none")),
			Div(Class("buttons"), g.If(!p.Playing, p.action("hunt", "battle "+hunt, "menu.hunt", primary)), p.link("home", "menu.back"))}
	}
	return g.Group{P(Class("summary"), p.Say("packs.left", "n", p.Packs, "size", p.Set.PackSize)),
		Div(Class("buttons"), Button(ID("open-pack"), Class("button"), primary, table.Act(fmt.Sprint("open ", p.Opened)), p.Say(words)), p.link("home", "menu.back"))}
}

func (p page) odds() g.Node {
	return P(ID("odds"), Class("odds"), Span(Class("muted"), p.Say("packs.odds")), g.Map(p.Set.Rarities, func(o rules.Odds) g.Node {
		return Span(Class("tag"), Data("group", string(o.Rarity)), g.Textf("%s %d%%", p.Theme.Word(string(o.Rarity)), o.Percent))
	}))
}
