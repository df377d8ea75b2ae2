package ui

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/table"
)

func placeID(p rules.Place) string { return "at-" + p.String() }

// arena is the board: both sides, the Fronts, and the Timeline across the middle.
func (b *battle) arena() g.Node {
	_, whole := b.whole()
	var lanes g.Group
	for f := range rules.Fronts {
		lanes = append(lanes, b.lane(f))
	}
	return Div(ID("arena"), Class("arena"), g.If(whole && !b.aiming[0].aims(), table.AimedAt("confirm-move")), g.If(b.trayIsOut(), g.Attr("inert")),
		b.side(b.far), lanes, b.timeline(), b.side(b.near), b.bursts["arena"])
}

func (b *battle) lane(f rules.Front) g.Node {
	slot := func(seat dw.Seat, row rules.Row) g.Node {
		return b.spot(rules.SlotAt(seat, f, row), "slot "+rowTerm(row), b.sideOf(seat))
	}
	return Div(ID("lane-"+f.String()), Class("lane"), Role("group"), Aria("label", b.frontName(f)), b.sideOf(b.view.Controller(f)),
		Span(Class("lane-mark"), b.Icon("lane-"+f.String())),
		b.spot(rules.SiteAt(f), "plaque"),
		slot(b.far, rules.Support), slot(b.far, rules.Vanguard), slot(b.near, rules.Vanguard), slot(b.near, rules.Support))
}

func rowTerm(row rules.Row) string { return [...]string{"vanguard", "support"}[row] }

func (b *battle) frontName(f rules.Front) string { return b.Words("place.front", "which", b.word(f)) }

// placeName says where a place is, whatever is on it.
func (b *battle) placeName(p rules.Place) string {
	switch p.Holds() {
	case rules.Entity:
		return b.Words("place.slot", "which", b.word(p.Front()), "row", b.word(rowTerm(p.Row())))
	case rules.Site:
		return b.frontName(p.Front())
	}
	return b.word(p.Holds())
}

// spot draws a place: a target if it is lit, else a card that can be picked, else an empty space.
func (b *battle) spot(p rules.Place, class string, attributes ...g.Node) g.Node {
	piece := b.view.At(p)
	lit, isLit := b.lightAt(p)
	id, face, label := "spot-"+p.String(), b.face(p, piece), b.describe(p, piece)
	identity := ID(id)
	if piece != nil && p.Holds() == rules.Entity {
		identity, id = travels(piece)
	}
	common := g.Group{identity, Class("piece"), b.condition(piece)}
	var inner g.Node
	switch token := placeToken(p); {
	case isLit:
		outlook, foretold := b.outlook(lit, p)
		inner = Button(common, Data("lit", lit.Kind.String()), b.aimAt(lit, p), b.keyOf(p), g.If(piece != nil, inspects(piece)),
			Aria("label", b.Words("aim.label", "what", b.verbName(lit.option), "where", label, "outlook", foretold)), face, outlook)
	case piece == nil:
		inner = Div(common, Role("img"), Aria("label", label), face)
	case b.figure || b.Replay:
		inner = Button(common, inspects(piece), Aria("label", label), face)
	default:
		able := len(b.verbsOf(token)) > 0
		inner = Button(common, table.Pick(token, b.picked == token), inspects(piece), b.keyOf(p), flag("able", able), g.If(able, table.Aims()),
			Aria("label", label), face)
	}
	return Div(ID(placeID(p)), Class("spot "+class), g.Group(attributes), g.If(isLit, table.AimedAt(id)), inner, b.bursts[placeID(p)])
}

func inspects(piece *rules.Piece) g.Node {
	if piece == nil {
		return nil
	}
	return table.Inspect(piece.Card.ID)
}

func (b *battle) aimAt(lit light, p rules.Place) g.Node {
	if lit.gathers {
		return table.Pick(targetPick+p.String(), slices.Contains(b.chosen, p))
	}
	return b.sends(lit.move)
}

// keyOf gives each place a key that lies on the keyboard much as it does on the board.
func (b *battle) keyOf(p rules.Place) g.Node {
	far := 0
	if p.Seat() == b.far {
		far = 1
	}
	switch p.Holds() {
	case rules.Entity:
		return table.Key(string([2][2]string{{"qwe", "asd"}, {"uio", "jkl"}}[far][p.Row()][p.Front()]))
	case rules.Site:
		return table.Key(string("zxc"[p.Front()]))
	case rules.Leader:
		return table.Key(string("vt"[far]))
	}
	return nil
}

// outlook shows on a target what the move would do to it, if nobody answered.
func (b *battle) outlook(lit light, p rules.Place) (g.Node, string) {
	if lit.gathers {
		return nil, ""
	}
	forecast := b.view.Forecast(lit.move)
	fate := func(at rules.Place, who string) string {
		damage, hit := forecast.Damage[at]
		switch {
		case slices.Contains(forecast.Defeated, at):
			return b.Words("outlook." + who + ".falls")
		case hit:
			return b.Words("outlook."+who+".hit", "n", damage)
		}
		return ""
	}
	there, back := fate(p, "target"), ""
	if p.Holds() == rules.Site {
		there = b.toll(forecast, p.Front())
	}
	if lit.Kind == rules.Strike {
		back = fate(lit.Source, "attacker")
	}
	if f := p.Front(); there == "" && f != rules.NoFront && forecast.Board.Controller(f) == b.near && b.view.Controller(f) != b.near {
		there = b.Words("outlook.control")
	}
	if there == "" && back == "" {
		return nil, ""
	}
	return Span(Class("outlook"), g.If(there != "", B(g.Text(there))), g.If(back != "", Span(g.Text(back)))), there + " " + back
}

// toll sums up what a move does to the Entities on a Front.
func (b *battle) toll(forecast rules.Forecast, f rules.Front) string {
	fallen, damage := 0, 0
	for _, piece := range b.view.InPlay() {
		if p := piece.Place; p.Holds() == rules.Entity && p.Front() == f {
			if damage += forecast.Damage[p]; slices.Contains(forecast.Defeated, p) {
				fallen++
			}
		}
	}
	switch {
	case fallen > 0:
		return b.Words("outlook.front.falls", "n", fallen)
	case damage > 0:
		return b.Words("outlook.front.hit", "n", damage)
	}
	return ""
}
