package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// prompt says what is being asked, and has the buttons that answer it.
func (b *battle) prompt() g.Node {
	return Div(ID("prompt"), Class("asking"), flag("window", b.asked(rules.AskResponse, rules.AskCounter)),
		b.links(),
		Div(ID("prompt-about"), Class("asking-text"), TabIndex("0"), Role("group"), Aria("label", b.Words("prompt.label")),
			b.Status(b.instruction()), P(ID("note"), Class("asking-note"), b.note())),
		Div(ID("prompt-buttons"), Class("buttons"), b.buttons()))
}

func linkID(n int) string { return fmt.Sprint("link-", n) }

// links are the cards on the chain, the action first.
func (b *battle) links() g.Node {
	var links g.Group
	for i, link := range b.chain {
		face, label := b.Back(), b.linkText(link).String()
		if link.Card != nil {
			face = b.Art(link.Card.ID)
		}
		common := g.Group{ID(linkID(i)), Class("link"), b.sideOf(link.Seat), flag("cancelled", link.Cancelled), Aria("label", label), Title(label), face}
		if link.Card == nil {
			links = append(links, Span(Role("img"), common))
		} else {
			links = append(links, Button(table.Inspect(link.Card.ID), common))
		}
	}
	return g.If(len(links) > 0, Div(ID("chain"), Class("links"), links))
}

func (b *battle) linkText(link rules.Link) pack.Text {
	card := ""
	if link.Card != nil {
		card = link.Card.ID
	}
	return b.declaration(link.Seat, link.Kind.String(), card, aimsOf(link.Action), func(p rules.Place) string {
		if piece := b.view.At(p); piece != nil {
			return piece.Card.ID
		}
		return ""
	})
}

func (b *battle) instruction() string {
	if !b.deciding() {
		return ""
	}
	c, _ := b.cardAt(b.picked)
	switch {
	case b.choice != nil:
		return b.question()
	case c == nil || b.asked(rules.AskMulligan):
		return b.Words("ask." + b.view.Asks().String())
	case len(b.verbs) == 0:
		return b.Words("ask.barred", "card", b.name(c.ID), "why", b.refusal())
	}
	step := "ask.verb"
	if len(b.aiming) > 0 && b.aiming[0].gathers() {
		step = "ask.gather"
	} else if len(b.aiming) > 0 && b.aiming[0].aims() {
		step = "ask.aim"
	}
	return b.Words(step, "card", b.name(c.ID))
}

func (b *battle) question() string {
	c, key := b.choice, "ask."+b.choice.Kind.String()
	entering := c.Token
	if piece := b.moving(); piece != nil {
		entering = piece.Card
	}
	whom := ""
	if entering != nil {
		whom = b.name(entering.ID)
	}
	if c.Kind == rules.AskTargets && (c.Min != 1 || c.Max != 1) {
		key = "ask.targets.several"
	}
	return b.Words(key, "card", b.name(c.Card.ID), "least", c.Min, "most", c.Max, "whom", whom, "n", c.Focus)
}

func (b *battle) moving() *rules.Piece { return b.view.At(b.choice.Moving) }

// refusal says why the picked card can do nothing.
func (b *battle) refusal() string {
	c, piece := b.cardAt(b.picked)
	var attempt string
	switch {
	case piece == nil && b.asked(rules.AskAction):
		attempt = "play " + c.ID
	case piece == nil:
		attempt = "react " + c.ID
	case piece.Owner != b.Seat:
		return b.Words("why.not-yours")
	case c.Type == rules.Leader:
		attempt = "command"
	case c.Type == rules.Entity:
		attempt = fmt.Sprint("strike ", piece.Place, " at ", rules.LeaderAt(b.far))
	default:
		attempt = "activate " + piece.Place.String()
	}
	if b.picked == reservePick {
		attempt += " from reserve"
	}
	return b.Words("why." + string(b.view.WhyNot(attempt)))
}

// note is what the reader needs in order to answer.
func (b *battle) note() g.Node {
	c, piece := b.cardAt(b.picked)
	switch {
	case c != nil:
		return b.brief(c, piece)
	case b.asked(rules.AskMulligan), b.asked(rules.AskOrder):
		return b.Say("note." + b.view.Asks().String())
	case b.choice != nil:
		return g.Group{g.If(!b.deciding(), g.Text(b.name(b.choice.Card.ID)+": ")), b.asking()}
	case len(b.chain) > 0:
		top := b.chain[len(b.chain)-1]
		var does g.Node
		if top.Card != nil && top.Kind != rules.Strike && top.Kind != rules.Shift {
			does = b.Text(b.rulesOf(top.Card.ID))
		}
		return g.Group{B(b.Text(b.linkText(top))), g.Text(" "), does}
	case b.asked(rules.AskAction) && len(b.Legal) == 1:
		return b.Say("note.only-pass")
	case b.asked(rules.AskAction) && b.view.Cycle == 1:
		return b.Say("note.action")
	}
	return g.Text(b.news())
}

// asking is the text of the ability that waits for a choice: once a mode is chosen, only that.
func (b *battle) asking() g.Node {
	for _, e := range slices.Backward(b.Events) {
		if e.Kind == rules.Resolving || e.Kind == rules.Triggered {
			break
		}
		if e.Kind != rules.ChoseMode {
			continue
		}
		if modes, n := b.modes(b.choice.Card, b.choice.Line), e.Numbers.Get("mode"); n <= len(modes) {
			return g.Text(modes[n-1])
		}
	}
	return b.Text(b.ability(b.choice.Card, b.choice.Line))
}

func (b *battle) buttons() g.Node {
	var buttons g.Group
	spare := []string{"f", "g", "m"}
	for _, v := range b.verbs {
		key := ""
		if o, whole := b.whole(); whole && o.verbToken() == v[0].verbToken() {
			buttons = append(buttons, b.verbButton(o, ID("confirm-move"), primary, table.Key("y"), b.sends(o.move)))
			continue
		} else if len(spare) > 0 {
			key, spare = spare[0], spare[1:]
		}
		buttons = append(buttons, b.verbControl(v, g.If(key != "", table.Key(key))))
	}
	if c, piece := b.cardAt(b.picked); c != nil {
		details := table.Inspect(c.ID)
		if piece != nil {
			details = table.Opens(standingID)
		}
		// Back keeps its place, and Pass waits for it, so that neither is pressed for the other.
		return append(buttons, g.If(len(b.verbs) == 0 && !b.asked(rules.AskAction), b.plainAnswers()),
			Button(ID("details-of-pick"), Class("button narrow"), details, b.Say("prompt.details")),
			Button(ID("unpick"), Class("button"), table.ClearPicks(), table.Key("b"), b.Say("prompt.back")))
	}
	tools := g.Group{
		b.LogButton(), Button(ID("open-settings"), Class("button"), table.Opens("settings"), b.Say("settings.title")),
		g.If(b.Seat == b.near, b.HintButton()),
	}
	if b.asked(rules.AskAction) { // Pass is final, so it must not appear under a finger that has just declined
		return append(buttons, tools, b.plainAnswers())
	}
	return append(buttons, b.plainAnswers(), tools)
}

// verbControl sends a verb that takes no aim, or else lights its places.
func (b *battle) verbControl(v verb, key g.Node) g.Node {
	token := v[0].verbToken()
	picked := slices.Contains(b.Picks, token)
	switch {
	case !v.aims():
		return b.verbButton(v[0], key, b.sends(v[0].move))
	case b.choice != nil:
		return nil
	case !picked && len(b.aiming) == 1 && b.aiming[0][0].verbToken() == token:
		return Span(Class("priced"), b.priced(v[0])) // they are lit already, so a button would do nothing
	}
	return b.verbButton(v[0], key, table.Pick(token, picked))
}

func (b *battle) verbButton(o option, attributes ...g.Node) g.Node {
	return Button(Class("button priced"), g.Group(attributes), b.priced(o))
}

func (b *battle) priced(o option) g.Node { return Span(Span(g.Text(b.verbName(o))), b.price(o.move)) }

func (b *battle) verbName(o option) string {
	switch {
	case o.Kind == rules.Play && o.Card.Type == rules.Entity:
		return b.Words("verb.deploy")
	case o.Kind == rules.Activate && o.Source.Holds() == rules.Attachment:
		return b.name(b.view.At(o.Source).Card.ID)
	case o.Kind == rules.Activate && o.Number > 0:
		return b.Words("verb.activate.other", "n", o.Number+1)
	}
	return b.Words("verb." + o.Kind.String())
}

// plainAnswers are the moves that start from no card.
func (b *battle) plainAnswers() g.Node {
	if b.asked(rules.AskMulligan) {
		return b.mulliganButton()
	}
	only := g.If(len(b.Legal) == 1, primary)
	return g.Map(b.options, func(o option) g.Node {
		switch o.Kind {
		case rules.Pass:
			return Button(ID("pass"), Class("button"), only, table.Key("p"), Title(b.Words("verb.pass.help")), b.sends(o.move), b.Say("verb.pass"))
		case rules.Decline:
			return Button(ID("decline"), Class("button"), only, table.Key("n"), g.If(b.choice == nil, b.Decline()), b.sends(o.move), b.Say("verb.decline"))
		case rules.Pay:
			return b.verbButton(o, ID("confirm-move"), primary, table.Key("y"), b.sends(o.move))
		}
		return nil
	})
}

// settings holds the switches, and lists the keys.
func (b *battle) settings() g.Node {
	var keys g.Group
	for _, what := range []string{"hand", "own", "foe", "fronts", "leaders", "verbs", "answers", "more"} {
		keys = append(keys, Div(Dt(b.Say("keys."+what)), Dd(b.Say("keys."+what+".do"))))
	}
	return b.Dialog("settings", b.Words("settings.title"),
		b.AutoDecline(Span(b.Say("settings.decline"))), g.If(b.Mode == table.Online, P(Class("muted"), b.Say("settings.decline.online"))),
		b.SkipEffects(Span(b.Say("settings.still"))),
		H3(b.Say("keys.title")), Dl(Class("glossary"), keys))
}
