package table

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/pack"
)

// Card draws a card's face from stock, art and marks. It fills the width that the
// CSS property --card gives it, and leaves its text out when too small to read.
// The same face serves the table, the card list and print.
func (k Kit) Card(id string, attributes ...g.Node) g.Node {
	t := k.Theme
	look, cardType, group := t.Look(id), t.Field(id, "type"), t.Field(id, "group")
	frame, rules := t.Frame(cardType), t.Rules(id)
	corner := k.corner(id)
	return Span(Class("card"), Role("img"), Aria("label", k.Describe(id)), Title(k.Describe(id)),
		Data("frame", cardType), Data("group", group), Data("rarity", t.Field(id, "rarity")), g.Group(attributes),
		Span(Class("card-face"), g.If(len(frame.Stats) > 0, Data("stats", "")),
			k.picture(look, group),
			Span(Class("card-corner"), B(Data("length", fmt.Sprint(len([]rune(corner)))), g.Text(corner)), k.Icon(group)),
			Span(Class("card-name"), fitted(nameBox, look.Name), g.Text(look.Name)),
			k.cardText(rules, look.Flavour, len(frame.Stats) > 0),
			Span(Class("card-stats"), g.Map(frame.Stats, func(stat string) g.Node {
				return Span(Data("stat", stat), Small(g.Text(t.Word(stat))), B(g.Text(cmp.Or(t.Field(id, stat), "0"))))
			}))))
}

func (k Kit) corner(id string) string {
	t := k.Theme
	return cmp.Or(t.Look(id).Corner, t.Field(id, t.Frame(t.Field(id, "type")).Corner))
}

func (k Kit) picture(look pack.Look, group string) g.Node {
	_, marked := k.Theme.Icons[group]
	switch {
	case look.Art != nil && look.Art.Ink:
		return Span(Class("card-art inked"), Span(k.mask(look.Art.Name())))
	case look.Art != nil:
		return Span(Class("card-art"), Img(Src(k.Files+look.Art.Name()), Alt(""), Loading("lazy"), g.Attr("draggable", "false")))
	case marked:
		return Span(Class("card-art marked"), k.Icon(group))
	}
	return Span(Class("card-art named"), fitted(bareBox, look.Name), g.Text(look.Name))
}

func (k Kit) cardText(rules []pack.Text, flavour string, stats bool) g.Node {
	var paragraphs []string
	for _, line := range rules {
		paragraphs = append(paragraphs, line.String())
	}
	room := textBox
	if stats {
		room = shortTextBox
	}
	return Span(Class("card-text"), fitted(room, append(paragraphs, flavour)...),
		g.Map(rules, func(line pack.Text) g.Node { return Span(k.Text(line)) }),
		g.If(flavour != "", I(g.Text(flavour))))
}

// Describe returns a card's accessible name: what it is called, its numbers and its rules.
func (k Kit) Describe(id string) string {
	t := k.Theme
	frame, parts := t.Frame(t.Field(id, "type")), []string{t.Look(id).Name}
	for _, stat := range append([]string{frame.Corner}, frame.Stats...) {
		if value := t.Field(id, stat); value != "" {
			parts = append(parts, t.Word(stat)+" "+value)
		}
	}
	description := strings.Join(parts, ", ")
	for i, line := range t.Rules(id) {
		if i == 0 {
			description += "."
		}
		description += " " + line.String()
	}
	return description
}

// Chip draws a card small enough to stand in a sentence.
func (k Kit) Chip(id string) g.Node {
	t := k.Theme
	group, name := t.Field(id, "group"), t.Look(id).Name
	return Span(Class("chip"), Role("img"), Aria("label", name), Title(name), Data("frame", t.Field(id, "type")), Data("group", group),
		g.Text(cmp.Or(k.corner(id), name)), k.Icon(group))
}

// Back draws a face-down card.
func (k Kit) Back(attributes ...g.Node) g.Node {
	return Span(Class("card"), Aria("hidden", "true"), g.Group(attributes), Span(Class("card-back"), k.Icon("back")))
}
