package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// seatOfPage returns whose deck a page of the set-up chooses.
func seatOfPage(name string) int {
	if name == "play/1" {
		return 1
	}
	return 0
}

func listField(seat int) string { return fmt.Sprint("list", seat) }

// list returns a seat's decklist as it is being typed, or else as it was kept.
func (p page) list(seat int) string {
	if typed, ok := p.Form[listField(seat)]; ok {
		return typed
	}
	return p.Lists[seat]
}

// deck returns a seat's deck, which is empty if it is left to chance, and its faults in words.
func (p page) deck(seat int) (deck rules.Deck, faults []string) {
	text := p.Decks[seat]
	switch text {
	case rules.AnyStarter:
		return deck, nil
	case ownList:
		text = p.list(seat)
	}
	deck, err := p.game.ParseDeck(text)
	switch {
	case err != nil && len(strings.Fields(text)) < 2:
		return deck, []string{p.Words("fault.empty")}
	case err != nil:
		return deck, []string{p.Words("fault.long")}
	}
	for _, f := range p.game.Validate(deck, p.game.Format("")) {
		faults = append(faults, p.fault(f))
	}
	return deck, faults
}

func (k kit) fault(f rules.DeckFault) string {
	return k.base.Words("fault."+f.Code, "card", fmt.Sprintf("%.40s", k.name(f.Card)), "have", f.Have, "want", f.Want, "detail", k.word(f.Detail))
}

func (p page) begin() error {
	plan := table.Plan{Mode: versusBot, Bots: []string{"", p.Rival}, Options: map[string]string{}}
	if p.Rival == hotSeat {
		plan.Mode, plan.Bots[1] = hotSeat, ""
	}
	for seat, choice := range p.Decks {
		deck, faults := p.deck(seat)
		if faults != nil {
			return errors.New(p.Words("fault.notice", "whose", p.sideName(seat), "first", faults[0]))
		}
		if choice == ownList {
			choice = deck.String()
		}
		plan.Options[fmt.Sprint("deck", seat)] = choice
	}
	p.Start = &plan
	return nil
}

func (p page) sideName(seat int) string {
	if p.Rival == hotSeat {
		return p.Words("play.side.person", "n", seat+1)
	}
	return p.Words(fmt.Sprint("play.side.", seat))
}

func (p page) deckName(choice string) string {
	if choice == ownList || choice == rules.AnyStarter {
		return p.Words("deck." + choice)
	}
	return p.word(choice)
}

func acts(id, action string, chosen bool) g.Node {
	return g.Group{ID(id), Type("button"), table.Act(action), Aria("pressed", strconv.FormatBool(chosen))}
}

// play is the set-up of a match, with one seat's deck open.
func (p page) play(seat int) g.Node {
	start := Button(ID("begin"), Class("button large"), Type("button"), primary, table.Act("begin"), p.Say("play.begin"))
	if p.Playing {
		start = A(ID("resume"), Class("button large"), primary, Href(table.Resume), Span(p.Say("lobby.resume")))
	}
	return Form(ID("play"), Class("leaf muster"), table.Fields(),
		Div(Class("muster-choices"),
			H2(p.Say("play.title")),
			FieldSet(Legend(p.Say("play.rival")),
				Div(Class("buttons"), g.Map(append(slices.Clone(Bots), hotSeat), func(rival string) g.Node {
					return Button(Class("button"), acts("rival-"+rival, "rival "+rival, rival == p.Rival), p.Say("rival."+rival))
				}), A(ID("rival-online"), Class("button"), table.Friends(), p.Say("front.friends"))),
				P(Class("muted"), p.Say("rival."+p.Rival+".about"))),
			Div(Class("versus"), p.sideTab(0, seat), p.sideTab(1, seat), start),
			FieldSet(Legend(g.Text(p.sideName(seat))), Div(Class("banners"),
				g.Map(p.game.Starters, func(s rules.Starter) g.Node { return p.banner(seat, s.ID, p.game.Card(s.Leader)) }),
				p.banner(seat, rules.AnyStarter, nil), p.banner(seat, ownList, nil)))),
		p.deckSheet(seat))
}

func (p page) sideTab(seat, open int) g.Node {
	_, faults := p.deck(seat)
	return Button(Class("button side-tab"), acts(fmt.Sprint("side-tab-", seat), fmt.Sprint("side ", seat), seat == open),
		Span(Small(g.Text(p.sideName(seat))), B(g.If(faults != nil, Class("bad")), g.Text(p.deckName(p.Decks[seat])))))
}

func (p page) banner(seat int, choice string, leader *rules.Card) g.Node {
	picture, aspects := Span(Class("banner-art"), p.Icon("deck")), g.Group{}
	if leader != nil {
		picture = Span(Class("banner-art"), p.Art(leader.ID))
		for _, a := range leader.Aspects() {
			aspects = append(aspects, Span(Data("group", string(a)), g.Text(p.word(a))))
		}
	}
	return Button(Class("standard"), acts("deck-"+choice, "deck "+choice, p.Decks[seat] == choice),
		picture, B(g.Text(p.deckName(choice))), Small(aspects))
}

// deckSheet shows the open deck: its Leader and cards, or the list to edit and all that is wrong with it.
func (p page) deckSheet(seat int) g.Node {
	choice := p.Decks[seat]
	deck, faults := p.deck(seat)
	var cards []*rules.Card
	for _, id := range deck.Cards {
		if c := p.game.Card(id); c != nil {
			cards = append(cards, c)
		}
	}
	slices.SortFunc(cards, func(a, b *rules.Card) int { return cmp.Or(a.Focus-b.Focus, strings.Compare(a.ID, b.ID)) })
	var body g.Node
	switch choice {
	case rules.AnyStarter:
		body = P(Class("muted"), p.Say("deck.random.about"))
	case ownList:
		body = p.listEditor(seat, faults)
	default:
		plan := "journey.starter." + choice
		body = g.Group{
			g.If(p.Theme.Words[plan] != "", P(Class("muted plan"), p.Say(plan))),
			Button(ID("copy-deck"), Class("button"), Type("button"), table.Act("copy"), p.Say("deck.copy")),
		}
	}
	return Section(ID("deck-sheet"), Class("deck-sheet"), H3(g.Text(p.deckName(choice))),
		g.If(deck.Leader != "" && choice != ownList, p.Card(deck.Leader)), body, p.cardList(cards))
}

func (p page) listEditor(seat int, faults []string) g.Node {
	id := listField(seat)
	return Div(ID("editor-"+id), Class("editor"),
		Label(For(id), Class("muted"), p.Say("deck.list.about", "size", p.game.DeckSize)),
		Textarea(ID(id), Name(id), Rows("5"), MaxLength(strconv.Itoa(maxListLength)), g.Attr("spellcheck", "false"),
			flag("focus", p.list(seat) == ""), g.Text(p.list(seat))), // a narrow screen has it out of sight
		Button(ID("check-deck"), Class("button"), Type("button"), table.Act("check"), p.Say("deck.check")),
		Div(ID("faults"), Role("status"), g.If(faults == nil, P(Class("good"), p.Say("deck.legal"))),
			Ul(Class("bad"), g.Map(faults, func(fault string) g.Node { return Li(g.Text(fault)) }))))
}
