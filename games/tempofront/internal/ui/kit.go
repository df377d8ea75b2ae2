// Package ui is every screen of TempoFront.
package ui

import (
	_ "embed" // for the stylesheets
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

var (
	//go:embed arena.css
	arenaStyle string
	//go:embed dock.css
	dockStyle string
	//go:embed effects.css
	effectsStyle string
	//go:embed pages.css
	pagesStyle string
	//go:embed small.css
	smallStyle string
)

// Stylesheet lays every screen out.
var Stylesheet = arenaStyle + dockStyle + effectsStyle + pagesStyle + smallStyle

// A kit draws what both the battlefield and the pages show.
type kit struct{ base table.Kit }

var (
	primary    = Data("primary", "")
	decorative = Aria("hidden", "true")
)

func flag(name string, on bool) g.Node { return g.If(on, Data(name, "")) }

func number(n int) g.Node { return g.Text(strconv.Itoa(n)) }

func (k kit) name(id string) string { return k.base.Theme.Look(id).Name }

func (k kit) word(term any) string { return k.base.Theme.Word(fmt.Sprint(term)) }

// term is a word of the game with its tooltip, to stand alone or as an argument.
func (k kit) term(term any) pack.Text { return pack.Text{{Text: k.word(term), Term: fmt.Sprint(term)}} }

// badge is a number in the colour of what it counts.
func (k kit) badge(term string, n int, attributes ...g.Node) g.Node {
	return Span(Class("badge"), Data("stat", term), Title(k.word(term)), g.Group(attributes), k.base.Icon(term), B(number(n)))
}

// ability returns the rules text of one of a card's abilities.
func (k kit) ability(c *rules.Card, line int) pack.Text {
	lines := k.base.Theme.Rules(c.ID)
	return lines[len(lines)-len(c.Abilities)+line]
}

// rulesOf returns a card's rules text as one paragraph.
func (k kit) rulesOf(id string) (text pack.Text) {
	for _, line := range k.base.Theme.Rules(id) {
		text = append(append(text, line...), pack.Span{Text: " "})
	}
	return text
}

// cardRow is a card in a list, which shows its details when pressed.
func (k kit) cardRow(c *rules.Card, copies int) g.Node {
	return Li(Button(Class("card-row"), Type("button"), Data("group", string(c.Group)), table.Inspect(c.ID),
		k.badge("focus", c.Focus), Span(g.Text(k.name(c.ID))), Span(Class("muted"), g.Text(c.ID)),
		g.If(copies > 1, Small(k.base.Say("deck.copies", "n", copies)))))
}

// cardList lists cards, with a run of copies as one row.
func (k kit) cardList(cards []*rules.Card) g.Node {
	var rows g.Group
	for i, copies := 0, 1; i < len(cards); i, copies = i+1, copies+1 {
		if i+1 == len(cards) || cards[i+1] != cards[i] {
			rows, copies = append(rows, k.cardRow(cards[i], copies)), 0
		}
	}
	return Ul(Class("card-rows"), rows)
}
