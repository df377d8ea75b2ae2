package local

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

const cardsPerPage = 198 // 22 printed sheets of nine

// gallery shows every card, and then the tokens. Printed, it gives them at poker size.
func (c *call) gallery(number string) g.Node {
	cards := slices.DeleteFunc(slices.Clone(c.Pack.Cards()), func(card pack.Card) bool { return card.Token })
	count := len(cards)
	for _, card := range c.Pack.Cards() {
		if card.Token {
			cards = append(cards, card)
		}
	}
	pages := max(1, (len(cards)+cardsPerPage-1)/cardsPerPage)
	page, _ := strconv.Atoi(number)
	page = min(max(page, 1), pages)
	var links g.Group
	for n := 1; n <= pages && pages > 1; n++ {
		links = append(links, A(Class("button"), Href("#cards/"+strconv.Itoa(n)), g.If(n == page, Aria("current", "page")), c.Say("cards.page", "n", n)))
	}
	shown := cards[(page-1)*cardsPerPage : min(page*cardsPerPage, len(cards))]
	return Div(Class("gallery"), TabIndex("0"),
		H2(c.Say("cards.count", "n", count)), Div(Class("buttons"), links),
		Ul(g.Map(shown, func(card pack.Card) g.Node {
			return Li(Button(table.Inspect(card.ID), c.Card(card.ID)), g.If(card.Copies > 1, Small(Class("muted"), c.Say("cards.copies", "n", card.Copies))))
		})))
}
