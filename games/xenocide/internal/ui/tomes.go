package ui

import (
	"encoding/json"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
)

// An example is a position and some moves. The engine plays it out whenever the
// page is drawn, so the Tomes cannot disagree with the table.
type example struct {
	from  rules.Position
	moves []string
}

// A tome is a chapter of the rules. Its words are tome.NAME and tome.NAME.title.
type tome struct {
	name     string
	figure   func(*page) g.Node
	examples []example
}

var tomes = []tome{
	{"aim", (*page).tierTable, nil},
	{"deal", (*page).companyTable, nil},
	{"turn", nil, []example{{rules.Position{Pantheon: "LD ...", Hands: []string{"6S 10B 4V", "9B"}}, []string{"6S pay 10B"}}}},
	{"forces", (*page).forceList, []example{
		{rules.Position{Pantheon: "LB ...", Hands: []string{"3D 3S 3V 2V", "4B 5B 6B 7B 8B"}}, []string{"3D+3S+3V", "pay 2V"}},
		{rules.Position{Pantheon: "LS ...", Gathering: new(""), Grave: "7S 9V", Hands: []string{"1B 4D 10B", "2B 3B 5B"}}, []string{"1B+4D", "pay 10B"}},
	}},
	{"kill", nil, []example{{rules.Position{Pantheon: "LB ...", Dominion: new(10), Hands: []string{"5S 9B", "2B"}}, []string{"5S"}}}},
	{"denial", nil, []example{
		{rules.Position{Pantheon: "GS ...", Hands: []string{"4B 5S 5V 6D", "9B"}}, []string{"5S+5V pay 4B 6D"}},
		{rules.Position{Pantheon: "LV ...", Hands: []string{"7V 10B", "H", "2S 3B"}}, []string{"7V pay 10B", "H next P3", "2S pay 3B"}},
	}},
	{"yield", nil, []example{{rules.Position{Pantheon: "LB ...", Bank: 8, Hands: []string{"2B 10S", "9B"}}, []string{"yield pay 2B"}}}},
	{"alone", nil, nil},
	{"talk", nil, nil},
}

func (p *page) tomes() g.Node {
	limits := p.numbers.Rules()
	return p.bound(g.Map(tomes, func(t tome) g.Node {
		figure := g.Iff(t.figure != nil, func() g.Node { return t.figure(p) })
		return Section(ID("tome-"+t.name), Class("tome"),
			Div(H3(p.words("tome."+t.name+".title")),
				p.prose("tome."+t.name, "limit", limits.SetLimit, "aside", limits.SoloHeretics, "cards", limits.Reinforcement),
				g.If(t.examples != nil, figure)),
			Div(g.If(t.examples == nil, figure), g.Map(t.examples, p.worked)))
	}), P(Class("muted"), p.Say("tome.credit")))
}

// worked is nil where content with other numbers makes the example illegal.
func (p *page) worked(e example) g.Node {
	position, _ := json.Marshal(e.from) // strings and numbers always marshal
	m, err := dw.Start(p.profile.game, dw.Setup{Seats: len(e.from.Hands), Options: map[string]string{"position": string(position)}})
	if err != nil {
		return nil
	}
	start := m.View(0).(*rules.View)
	for _, move := range e.moves {
		if m.Over() || m.Play(m.ToMove().First(), move) != nil {
			return nil
		}
	}
	t := teller{p.Kit, &start.Table, nil}
	for seat := range start.Seats {
		t.names = append(t.names, p.Words("seat.person", "n", seat+1))
	}
	return Figure(Class("example"), p.Card(start.Entity.String()),
		Div(g.Map(rules.Turns(m.Log().Uncensored())[1:], func(turn rules.Turn) g.Node { return Div(Class("turn"), t.account(turn)) })),
		FigCaption(p.Say("tome.example", "name", p.name(start.Entity), "n", start.Dominion, "blow", start.Strike())))
}

func (p *page) figures(headings []string, rows g.Group) g.Node {
	return Table(Class("figures"), THead(Tr(g.Map(headings, func(key string) g.Node { return Th(Scope("col"), p.words(key)) }))), TBody(rows))
}

func row(heading g.Node, numbers ...int) g.Node {
	return Tr(Th(Scope("row"), heading), g.Map(numbers, func(n int) g.Node { return Td(g.Textf("%d", n)) }))
}

func (p *page) tierTable() g.Node {
	var rows g.Group
	for tier := range 3 {
		for c := range rules.Tier(tier).All() {
			rows = append(rows, row(p.words("tier."+strconv.Itoa(tier)), p.numbers.FullDominion(c), p.numbers.FullStrike(c), p.numbers.Value(c)))
			break // one stands for its tier
		}
	}
	return p.figures([]string{"tome.tier", "stage.dominion", "stage.strike", "tome.worth"}, rows)
}

func (p *page) companyTable() g.Node {
	var rows g.Group
	for i, company := range p.numbers.Rules().Seats {
		rows = append(rows, row(g.Textf("%d", i+1), company.HandLimit, company.Heretics))
	}
	return p.figures([]string{"lobby.seats", "tome.limit", "tome.heretics"}, rows)
}

func (p *page) forceList() g.Node {
	var forces g.Group
	for f := range rules.NoForce {
		forces = append(forces, Li(p.force(f, false), Span(B(g.Text(p.Theme.Word(f.Key()))), g.Text(". "+p.Theme.Help(f.Key()))), p.force(f, true)))
	}
	return Ul(Class("forces"), forces)
}
