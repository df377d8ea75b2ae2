package journey

import (
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/service"
)

var (
	primary    = Data("primary", "")
	decorative = Aria("hidden", "true")

	// A live link or form changes the page in place. One marked typing is also sent
	// as it is filled in, and one marked once ignores the second half of a double click.
	live       = Data("live", "")
	liveTyping = Data("live", "typing")
	liveOnce   = Data("live", "once")
)

func flag(name string, on bool) g.Node { return g.If(on, Data(name, "")) }

func hidden(name, value string) g.Node { return Input(Type("hidden"), Name(name), Value(value)) }

// does names what a button asks of a form with several uses.
func does(what string) g.Node { return g.Group{Name("do"), Value(what)} }

func minLength(n int) g.Node { return MinLength(strconv.Itoa(n)) }

func maxLength(n int) g.Node { return MaxLength(strconv.Itoa(n)) }

// heading titles the page. What stands beside the title may be nil.
func (p *page) heading(key string, beside g.Node, args ...any) g.Node {
	p.title = p.words(key, args...)
	return Div(Class("heading"), Div(H1(g.Text(p.title)), g.Iff(p.knows(key+".about"), func() g.Node { return P(p.say(key+".about", args...)) })), beside)
}

// tabs lead between sister pages.
func (p *page) tabs(names ...string) g.Node {
	return Nav(Class("tabs"), Aria("label", p.words("tabs")), g.Map(names, func(name string) g.Node {
		return A(ID("tab-"+name), Href(name), g.If(name == p.name, Aria("current", "page")), p.say("tab."+name))
	}))
}

func (p *page) panel(title string, body ...g.Node) g.Node {
	return Section(Class("panel"), H2(p.say(title)), g.Group(body))
}

func (p *page) form(action string, body ...g.Node) g.Node {
	return Form(Class("form"), Method("post"), Action(action), g.Group(body))
}

func (p *page) field(name, label string, attributes ...g.Node) g.Node {
	return Label(Class("labelled"), Span(p.say(label)), Input(ID(name), Class("field"), Name(name), g.Group(attributes)),
		g.Iff(p.knows(label+".help"), func() g.Node { return Small(p.say(label+".help", "least", account.MinPassword)) }))
}

func (p *page) submit(label string) g.Node {
	return Button(ID("submit"), Class("button large"), primary, p.say(label))
}

// openSheet lays a dialog over the page, which an address without it closes.
func (p *page) openSheet(title, closed string, body ...g.Node) {
	p.sheet = Dialog(ID("sheet"), g.Attr("open"), Aria("labelledby", "sheet-title"),
		Header(H2(ID("sheet-title"), g.Text(title)), A(ID("close-sheet"), Class("button"), live, Href(closed), p.Say("nav.close"))),
		Div(Class("dialog-body"), g.If(!p.good, p.noticeHere()), g.Group(body)))
	p.noticed = p.noticed && !p.good
}

// copyBox holds text to be passed on.
func (p *page) copyBox(id, label, text string, rows int) g.Node {
	return Div(Class("form"),
		Label(Class("labelled"), Span(p.say(label)), Textarea(ID(id), Class("field"), ReadOnly(), Rows(strconv.Itoa(rows)), g.Text(text))),
		Button(ID("copy-"+id), Class("button"), Type("button"), Data("copy", id), Data("copied", p.Words("vault.copied")), p.say(label+".copy")))
}

// gauge shows a part of a whole, with the latest gain picked out. The figures are always written beside it.
func gauge(before, now, whole int) g.Node {
	percent := func(n int) int { return 100 * min(max(n, 0), whole) / max(whole, 1) }
	before = min(before, now)
	return Span(Class("gauge"), decorative, Span(Style(fmt.Sprintf("width:%d%%", percent(now)))),
		g.If(now > before, Span(Class("gain"), Style(fmt.Sprintf("left:%d%%;width:%d%%", percent(before), percent(now)-percent(before))))))
}

func figure(label string, value g.Node) g.Node { return Div(Dt(g.Text(label)), Dd(value)) }

// portrait is a card's picture alone. With no card it is a blank.
func (p *page) portrait(id string) g.Node {
	return Span(Class("portrait"), g.Iff(id != "", func() g.Node { return p.Art(id) }))
}

func (p *page) aspects(card string) g.Node {
	return Span(Class("aspects"), g.Map(p.deckCard(card).Aspects, p.aspect))
}

func (p *page) aspect(key string) g.Node {
	return Span(Class("aspect"), Data("group", key), p.Icon(key), g.Text(capitalised(p.Theme.Word(key))))
}

// coin is a sum in the currency at a place in the content's list.
func (p *page) coin(at int, sum string) g.Node {
	name, kind := p.content.Currencies[at].Name.In(p.Theme), strconv.Itoa(min(at, 2))
	return Span(Class("coin"), Data("coin", kind), Role("img"), Title(name), Aria("label", sum+" "+name), glyph("coin-"+kind), g.Text(sum))
}

func (p *page) coins(amounts service.Amounts) (coins g.Group) {
	for i, currency := range p.content.Currencies {
		if n := amounts[currency.ID]; n != 0 {
			coins = append(coins, p.coin(i, strconv.Itoa(n)))
		}
	}
	return coins
}

// sum spells out amounts, for a sentence.
func (p *page) sum(amounts service.Amounts) string {
	var parts []string
	for _, currency := range p.content.Currencies {
		if n := amounts[currency.ID]; n != 0 {
			parts = append(parts, fmt.Sprint(n, " ", currency.Name.In(p.Theme)))
		}
	}
	return strings.Join(parts, ", ")
}

func (p *page) prize(r service.Reward) g.Node {
	return Span(Class("prize"), p.coins(r.Amounts), g.Map(r.Cosmetics, func(id string) g.Node {
		cosmetic, _ := p.content.Cosmetic(id)
		return Span(Class("coin"), Data("coin", "1"), glyph("gift"), p.text(cosmetic.Name))
	}))
}

// shortfall is what the purse lacks of a price.
func (p *page) shortfall(price service.Amounts) service.Amounts {
	short := service.Amounts{}
	for currency, n := range price {
		if lack := n - p.purse.Balances[currency]; lack > 0 {
			short[currency] = lack
		}
	}
	return short
}
