package journey

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/pack"
)

const cardsPerPage = 30

func (p *page) collection() (g.Node, error) {
	all, owned, copies := p.collectable(), 0, 0
	for _, c := range all {
		owned, copies = owned+p.purse.Cards[c.ID], copies+c.Limit
	}
	cards, recipes := p.sifted(all), p.league.Bank.Recipes()
	pages := max(1, (len(cards)+cardsPerPage-1)/cardsPerPage)
	at, _ := strconv.Atoi(p.query("page"))
	at = min(max(at, 1), pages)
	turn := func(by int, key string) g.Node {
		return g.If(at+by >= 1 && at+by <= pages, A(ID(key), Class("button"), Href(p.here("page", strconv.Itoa(at+by), "card", "")), p.say(key)))
	}
	p.inspect()
	return g.Group{p.heading("collection", p.tabs("collection", "cosmetics"), "n", owned, "all", copies),
		p.filters(all, nil), p.found(len(cards), "collection"),
		Ul(ID("binder"), Class("binder"), g.Map(cards[(at-1)*cardsPerPage:min(at*cardsPerPage, len(cards))], func(c pack.DeckCard) g.Node {
			have := p.purse.Cards[c.ID]
			return Li(ID("card-"+c.ID), flag("unowned", have == 0),
				A(ID("open-"+c.ID), Class("sleeve"), live, Href(p.here("card", c.ID)), p.Card(c.ID)),
				Div(Class("copies"), p.studs(c), g.If(have < c.Limit, Span(Class("prize"), p.coins(recipes[c.ID].Price)))))
		})),
		g.If(pages > 1, Nav(Class("pager"), Aria("label", p.words("pages")), turn(-1, "previous"), Span(Class("fine"), p.say("pages.at", "n", at, "all", pages)), turn(1, "next"))),
	}, nil
}

// studs show how many copies the reader owns, of those that a deck may hold.
func (p *page) studs(c pack.DeckCard) g.Node {
	have, label := p.purse.Cards[c.ID], p.words("owned", "n", p.purse.Cards[c.ID], "all", c.Limit)
	const most = 5
	if c.Limit > most {
		return Span(Class("muted"), g.Text(label))
	}
	var studs g.Group
	for n := range c.Limit {
		studs = append(studs, I(flag("full", n < have)))
	}
	return Span(Class("studs"), Role("img"), Title(label), Aria("label", label), studs)
}

// inspect opens the card that the address names. Crafting cannot be undone, so it is offered only here.
func (p *page) inspect() {
	c := p.deckCard(p.query("card"))
	if c.ID == "" {
		return
	}
	look, rules := p.Theme.Look(c.ID), p.Theme.Rules(c.ID)
	var terms []string
	for _, span := range slices.Concat(rules...) {
		if p.Theme.Help(span.Term) != "" && !slices.Contains(terms, span.Term) {
			terms = append(terms, span.Term)
		}
	}
	p.openSheet(look.Name, p.here("card", ""), Div(Class("details-of"), p.Card(c.ID), Div(
		g.If(!c.Leader, p.crafting(c)), g.If(look.Flavour != "", P(Class("lore"), g.Text(look.Flavour))),
		Dl(Class("glossary muted"), g.Map(terms, func(term string) g.Node { return Div(Dt(g.Text(p.Theme.Word(term))), Dd(g.Text(p.Theme.Help(term)))) })))))
}

func (p *page) crafting(c pack.DeckCard) g.Node {
	recipe, craftable := p.league.Bank.Recipes()[c.ID]
	var offer g.Node
	switch {
	case !p.league.Bank.InPlay(c.ID):
		offer = P(Class("muted"), p.say("craft.out"))
	case p.purse.Cards[c.ID] >= c.Limit:
		offer = P(Class("good"), p.say("craft.full"))
	case !craftable:
		offer = P(Class("muted"), p.say("craft.never"))
	default:
		offer = p.craftButton(recipe.Price, []string{c.ID}, p.say("craft"))
	}
	return Div(ID("crafting"), Class("crafting"), P(Class("named"), p.studs(c), B(p.say("owned", "n", p.purse.Cards[c.ID], "all", c.Limit))), offer)
}

// craftButton carries an id of its own, so a form that is sent twice is paid for once.
func (p *page) craftButton(price service.Amounts, copies []string, label g.Node) g.Node {
	if !p.isOn(service.FlagCrafting) {
		return P(Class("muted"), p.say("craft.off"))
	} else if !p.purse.Affords(price) {
		return P(Class("muted"), p.say("craft.short", "price", p.sum(price), "short", p.sum(p.shortfall(price))))
	}
	return Form(Class("form"), Method("post"), Action(p.here()), liveOnce, hidden("request", rand.Text()),
		Button(ID("craft"), Class("button large"), primary, Name("craft"), Value(strings.Join(copies, " ")), label, p.coins(price)), P(Class("fine"), p.say("craft.final")))
}

// craft makes the copies that the button named. Any made before a refusal are kept.
func (p *page) craft() (string, error) {
	copies := strings.Fields(p.value("craft"))
	for i, card := range copies {
		if _, err := p.league.Bank.Craft(p.ctx, p.me.ID, fmt.Sprint(p.value("request"), "-", i), card); err != nil {
			return "", err
		}
	}
	if len(copies) == 1 {
		return p.here("ask", "", "said", "crafted", "of", copies[0]), nil
	}
	return p.here("ask", "", "said", "crafted.all"), nil
}
