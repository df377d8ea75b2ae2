package journey

import (
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/pack"
)

// missing lists each copy that a deck holds and its owner could craft.
func (p *page) missing(d pack.Deck) (copies []string) {
	recipes := p.league.Bank.Recipes()
	for _, id := range p.inOrder(d) {
		for range min(d.Cards[id], recipes[id].Limit) - p.purse.Cards[id] {
			copies = append(copies, id)
		}
	}
	return copies
}

func (p *page) priceOf(copies []string) service.Amounts {
	price, recipes := service.Amounts{}, p.league.Bank.Recipes()
	for _, id := range copies {
		for currency, n := range recipes[id].Price {
			price[currency] += n
		}
	}
	return price
}

// ask opens the builder's dialog that the address names.
func (p *page) ask(d deck.Saved) {
	closed := p.here("ask", "")
	switch missing := p.missing(d.Deck); p.query("ask") {
	case "share":
		p.openSheet(p.words("deck.share"), closed, p.copyBox("code", "share.code", d.Code, 1),
			p.copyBox("link", "share.link", p.Address(p.r)+p.Pack.ID+"/"+link("paste", "code", d.Code), 1), p.copyBox("list", "share.list", d.List, 5))
	case "delete":
		p.openSheet(p.words("deck.delete"), closed, P(p.say("deck.delete.about", "name", d.Name)),
			p.form(deckLink(d.ID), Button(ID("delete"), Class("button danger"), does("delete"), p.say("deck.delete.go"))))
	case "craft":
		lacking := pack.Deck{Cards: map[string]int{}}
		for _, id := range missing {
			lacking.Cards[id]++
		}
		if len(missing) > 0 {
			p.openSheet(p.words("deck.craft"), closed, p.entries(deck.Verdict{Deck: lacking}),
				p.craftButton(p.priceOf(missing), missing, p.say("deck.craft.go", "n", len(missing))))
		}
	}
}

// entries lists a deck that cannot be changed here.
func (p *page) entries(v deck.Verdict) g.Node {
	return Ul(Class("entries"), g.Map(p.inOrder(v.Deck), func(id string) g.Node {
		return p.entry(v, "", id, Span(Class("entry"), g.Text(p.cardName(id))), B(g.Text(fmt.Sprint("×", v.Cards[id]))))
	}))
}

func (p *page) editDeck() (string, error) {
	d, err := p.Decks.Get(p.ctx, p.who, p.query("id"))
	if err != nil {
		return "", err
	}
	draft, next := deck.Draft{ID: d.ID, Name: d.Name, Deck: d.Deck}, p.here()
	switch count, card, sets := strings.Cut(p.value("set"), " "); {
	case p.value("craft") != "":
		return p.craft()
	case sets:
		if draft.Cards[card], err = strconv.Atoi(count); err != nil {
			return "", p.refusal("unknown")
		}
	case p.value("do") == "name":
		draft.Name = p.value("name")
	case p.value("do") == "leader":
		if draft.Leader = p.value("leader"); !p.deckCard(draft.Leader).Leader {
			return "", p.refusal("leader")
		}
	case p.value("do") == "copy":
		const room = 10 // for the words that mark a copy
		copied, err := p.Decks.Save(p.ctx, p.who, deck.Draft{Name: p.words("deck.copy.name", "name", fmt.Sprintf("%.*s", deck.MaxName-room, d.Name)), Deck: d.Deck})
		return deckLink(copied.ID, "said", "copied"), err
	case p.value("do") == "delete":
		return said("decks", "removed"), p.Decks.Delete(p.ctx, p.who, d.ID)
	default:
		return "", p.refusal("unknown")
	}
	_, err = p.Decks.Save(p.ctx, p.who, draft)
	return next, err
}
