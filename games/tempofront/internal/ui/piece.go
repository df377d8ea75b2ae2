package ui

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// travels lets an Entity glide from slot to slot, and returns the id that this gives it.
func travels(piece *rules.Piece) (g.Node, string) {
	serial := strconv.Itoa(piece.Serial)
	return table.Travels(serial, placeID(rules.LeaderAt(piece.Owner))), "card-" + serial
}

func (b *battle) condition(piece *rules.Piece) g.Node {
	if piece == nil {
		return Data("empty", "")
	}
	return g.Group{b.sideOf(piece.Owner), flag("spent", piece.Spent), flag("warded", piece.Barrier)}
}

// face is what a place shows.
func (b *battle) face(p rules.Place, piece *rules.Piece) g.Node {
	switch {
	case p.Holds() == rules.Site:
		return b.plaque(p.Front(), piece)
	case piece == nil:
		return b.vacancy(p)
	case p.Holds() == rules.Relic:
		return Span(Class("piece-face"), Title(b.name(piece.Card.ID)), b.Art(piece.Card.ID))
	case p.Holds() == rules.Leader:
		return b.portrait(piece.Card, Span(Class("piece-stats"), b.badge("integrity", max(b.view.Sides[piece.Owner].Integrity, 0))))
	}
	c := piece.Card
	change := func(now, printed int) g.Node {
		return g.If(now != printed && !b.figure, Data("change", strconv.Itoa(cmp.Compare(now, printed))))
	}
	left := piece.Vitality - piece.Damage
	health := change(left, c.Vitality)
	if piece.Damage > 0 {
		health = Data("change", "-1")
	}
	return b.portrait(c, b.marks(piece), Span(Class("piece-stats"),
		b.badge("power", piece.Power, change(piece.Power, c.Power)),
		b.badge("presence", piece.Presence, change(piece.Presence, c.Presence)), b.badge("vitality", left, health)))
}

func (b *battle) portrait(c *rules.Card, over ...g.Node) g.Node {
	name := b.name(c.ID)
	return Span(Class("piece-face"), Title(name+"\n"+b.rulesOf(c.ID).String()),
		b.Art(c.ID), Span(Class("piece-name"), Title(name), g.Text(name)), g.Group(over))
}

// vacancy is an empty slot, or the shadow of the Entity that is about to enter it.
func (b *battle) vacancy(p rules.Place) g.Node {
	if p.Holds() == rules.Relic {
		return Span(Class("vacancy"), Title(b.word("relic")), b.Icon("relic"))
	}
	for _, link := range b.chain {
		if link.Kind == rules.Play && link.To == p {
			return Span(Class("piece-face coming"), b.Art(link.Card.ID))
		}
	}
	row := rowTerm(p.Row())
	if lit, ok := b.lightAt(p); ok {
		return Span(Class("vacancy"), b.Icon(row), Span(g.Text(b.verbName(lit.option))))
	}
	return Span(Class("vacancy"), b.Icon(row), Span(g.Text(b.word(row))))
}

// plaque heads a Front with its Site, and each side's Presence.
func (b *battle) plaque(f rules.Front, site *rules.Piece) g.Node {
	presence := b.view.Presence(f)
	var founded g.Node
	if site != nil {
		name := b.name(site.Card.ID)
		founded = Span(Class("site"), Title(name), Span(Class("thumb"), b.Art(site.Card.ID)), Span(g.Text(name)))
	}
	return Span(Class("plaque-face"), Span(Class("plaque-name"), B(g.Text(b.word(f))), founded),
		Span(Class("tally"), Title(b.Theme.Help("presence")),
			B(b.sideOf(b.near), flag("ahead", presence[b.near] > presence[b.far]), number(presence[b.near])), b.Icon("presence"),
			B(b.sideOf(b.far), flag("ahead", presence[b.far] > presence[b.near]), number(presence[b.far]))))
}

// A mark is something about an Entity that its numbers do not show.
type mark struct {
	term   string
	amount int
	text   pack.Text
}

func (b *battle) marksOf(piece *rules.Piece) (marks []mark) {
	add := func(when bool, term string, amount int, lasts pack.Text) {
		if when {
			text := b.Theme.Say("mark", "what", b.term(term), "lasts", lasts)
			if amount > 0 {
				text = b.Theme.Say("mark.amount", "what", b.term(term), "n", amount, "lasts", lasts)
			}
			marks = append(marks, mark{term, amount, text})
		}
	}
	ranged, silenced := false, false
	for _, k := range piece.Card.Keywords {
		ranged = ranged || k.Ranged != nil
	}
	for _, s := range piece.Statuses {
		silenced = silenced || s.Status == rules.Silenced
		add(true, s.Status.String(), s.Amount, b.Theme.Say("word."+string(s.Lasts)))
	}
	add(ranged && !silenced, "ranged", 0, nil)
	add(piece.Armor > 0, "armor", piece.Armor, nil)
	add(piece.Barrier, "barrier", 0, nil)
	for _, a := range piece.Attachments {
		marks = append(marks, mark{"attachment", 0, b.Theme.Say("mark.attachment", "card", b.name(a.Card.ID), "does", b.rulesOf(a.Card.ID))})
	}
	return marks
}

func (b *battle) marks(piece *rules.Piece) g.Node {
	const most = 4 // the rest are in the inspector
	marks := b.marksOf(piece)
	return Span(Class("piece-marks"),
		g.Map(marks[:min(len(marks), most)], func(m mark) g.Node {
			return Span(Class("mark"), Data("mark", m.term), Title(m.text.String()), b.Icon(m.term), g.If(m.amount > 0, number(m.amount)))
		}),
		g.If(piece.Spent, Span(Class("mark resting"), Title(b.Theme.Help("spent")), g.Text(b.word("spent")))))
}
