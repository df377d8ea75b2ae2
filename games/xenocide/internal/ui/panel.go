package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// panel says what the chosen move will do, and offers the ways to commit to it.
func (s *screen) panel() g.Node {
	if s.Outcome != nil {
		return s.ending()
	}
	account := s.lastTurn()
	if s.preview != nil {
		account = s.forecast(s.preview)
	}
	return Section(ID("panel"), Class("panel"),
		s.guide(), Div(Class("controls"), s.Status(s.prompt()), Div(Class("buttons"), s.otherMoves(), s.HintButton(), s.LogButton())),
		Div(Class("account"), TabIndex("0"), Role("group"), Aria("label", s.Words("stage.account")), Aria("live", "polite"), account),
		Div(ID("commit"), Class("buttons commit"), s.commit()))
}

func (s *screen) prompt() string {
	switch {
	case s.Hint != "":
		return s.Words("prompt.hinted")
	case len(s.legal) == 1 && s.legal[0].Kind == rules.Invoke:
		return s.Words("prompt.invoke")
	case s.byHand:
		return s.Words("prompt.pay", "n", s.due())
	case s.chosen && s.move.Kind == rules.Heresy:
		return s.Words("prompt.heretic")
	case s.swapped:
		return s.Words("prompt.swapped")
	case s.chosen:
		return s.Words("prompt.commit")
	}
	if _, named := moveOf(s.turns[len(s.turns)-1], rules.Heresy); named {
		return s.Words("prompt.named")
	}
	return s.Words("prompt.play")
}

func (s *screen) due() int {
	if s.preview != nil {
		return s.preview.Due
	}
	return s.view.Due()
}

func (s *screen) otherMoves() g.Node {
	button := func(kind rules.Kind, pick, key string) g.Node {
		return g.If(s.may(rules.Move{Kind: kind}), Button(ID(pick), Class("button"),
			table.Pick(pick, s.chosen && s.move.Kind == kind), table.Key(key), g.Text(s.Words("button."+pick))))
	}
	return g.Group{button(rules.Yield, pickYield, "y"), button(rules.Invoke, pickInvoke, "i")}
}

// commitKeys are the shortcuts of the commit buttons, in order.
var commitKeys = []string{"a", "s", "d", "f"}

func (s *screen) commitButton(nth int, primary bool, action string, label ...g.Node) g.Node {
	return Button(ID("commit-"+strconv.Itoa(nth)), Class("button"), table.Move(action), table.Key(commitKeys[nth]),
		g.If(primary, Data("primary", "")), g.Group(label))
}

func (s *screen) commit() g.Node {
	switch p := s.preview; {
	case len(s.legal) == 0:
		return nil
	case s.payment != 0 || s.byHand && s.chosen:
		return s.ownPayment()
	case p == nil && s.view.Paying:
		return s.payments("", s.view.BestPayments(s.view.Hand, s.view.Due()))
	case p == nil:
		return nil
	case s.move.Kind == rules.Heresy:
		return s.nextSeats()
	case len(p.Payments) > 0:
		return g.Group{s.payments(s.move.String()+" ", p.Payments),
			Button(ID(pickPay), Class("button"), table.Pick(pickPay, false), table.Key("o"), s.Say("button.other"))}
	}
	verb := map[rules.Kind]string{rules.Play: "play", rules.Yield: "yield", rules.Invoke: "invoke"}[s.move.Kind]
	doomed := s.preview.Warning == rules.WillBeStruck || s.preview.Warning == rules.WillBeStranded
	if doomed {
		verb = "doomed"
	} else if s.move.Kind == rules.Play && s.preview.Notice != "" {
		verb = "draw"
	}
	return s.commitButton(0, !doomed, s.move.String(), g.Text(s.Words("commit."+verb)), s.chips(s.move.Cards))
}

// payments offers each of the best as one action with the move before it.
func (s *screen) payments(before string, best []rules.Bundle) g.Node {
	var buttons g.Group
	if before != "" && len(best) > 0 {
		verb := map[bool]string{true: "commit.play.and", false: "commit.yield.and"}[s.move.Kind == rules.Play]
		buttons = append(buttons, Span(Class("lead"), s.Say(verb)))
	}
	for i, payment := range best {
		buttons = append(buttons, s.commitButton(i, i == 0 && !s.strands(payment), before+rules.Move{Kind: rules.Pay, Cards: payment}.String(),
			Span(Class("verb"), g.Text(s.Words("commit.pay"))), s.chips(payment), s.doom(s.strands(payment))))
	}
	return buttons
}

func (s *screen) strands(payment rules.Bundle) bool {
	if !s.chosen {
		return s.view.PaymentStrands(rules.Move{Kind: rules.Pay}, payment)
	}
	return s.view.PaymentStrands(s.move, payment)
}

// doom marks a button that would lose the descent.
func (s *screen) doom(strands bool) g.Node {
	return g.If(strands, Span(Class("bad doom"), Title(s.Words("warning.stranded")), g.Text(s.Words("commit.strands"))))
}

// ownPayment follows a payment that is being picked card by card.
func (s *screen) ownPayment() g.Node {
	pay, before := rules.Move{Kind: rules.Pay, Cards: s.payment}, ""
	legal := s.may(pay)
	if s.chosen {
		before, legal = s.move.String()+" ", s.payment != 0 && s.view.WhyNotPay(s.move, s.payment) == ""
	}
	total := s.view.Total(s.payment)
	state := Span(Class("lead"), s.Say("commit.short", "n", total, "owed", s.due()))
	if legal {
		state = s.commitButton(0, !s.strands(s.payment), before+pay.String(),
			g.Text(s.Words("commit.pay")), s.chips(s.payment), s.doom(s.strands(s.payment)))
	} else if total >= s.due() {
		state = Span(Class("lead bad"), s.Say("commit.excess", "owed", s.due()))
	}
	return g.Group{state, g.If(s.chosen, Button(ID(pickPay), Class("button"), table.Pick(pickPay, true), table.Key("o"), s.Say("button.best")))}
}

func (s *screen) nextSeats() g.Node {
	buttons := g.Group{Span(Class("lead"), s.Say("commit.next"))}
	for seat := range dw.Seat(s.view.Seats) {
		m := s.move
		m.Next = seat
		buttons = append(buttons, s.commitButton(int(seat), m.String() == s.Hint, m.String(),
			g.Text(s.Names[seat]), s.doom(s.view.Preview(m).Warning == rules.WillBeStranded)))
	}
	return buttons
}

func (s *screen) ending() g.Node {
	return s.Ending(s.Words("ending."+s.how()),
		g.If(s.medal() != "", P(ID("medal"), Class("medal"), s.medalMark(s.medal()), Span(s.medalWords()))),
		P(s.epitaph()), g.If(!s.Shared, s.LogButton()))
}

func (s *screen) how() string {
	if s.view.End == rules.Open {
		return "conceded"
	}
	return s.view.End.String()
}

func (s *screen) epitaph() g.Node {
	v := s.view
	return s.Say("ending."+s.how()+".why", "who", s.Names[v.Acting], "name", s.name(v.Entity), "owed", v.Due(), "n", v.Kills, "turns", v.Turn)
}

// medal is "" in the guided descent, whose deck is stacked.
func (s *screen) medal() string {
	if s.Mode == guided {
		return ""
	}
	return s.view.Medal()
}

func (s *screen) medalWords() g.Node {
	variant := s.Words("variant.classic")
	if s.view.Reinforced {
		variant = s.Words("variant.reinforced", "n", s.view.Reinforcement)
	}
	return s.Say("ending.medal", "medal", s.Words("medal."+s.medal()), "variant", variant)
}
