package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
)

// summary is the board in sentences, and what has just happened, for screen readers.
func (b *battle) summary() g.Node {
	var lines []string
	for _, seat := range []dw.Seat{b.near, b.far} {
		side := b.view.Sides[seat]
		lines = append(lines, b.Words("summary.side", "who", b.Names[seat], "life", side.Integrity, "held", side.Dominion,
			"left", side.Focus, "cards", b.view.Zones(seat).InHand))
	}
	lines = append(lines, b.timeSummary())
	for f := range rules.Fronts {
		parts := []string{b.describe(rules.SiteAt(f), b.view.At(rules.SiteAt(f)))}
		for _, piece := range b.view.InPlay() {
			if piece.Card.Type == rules.Entity && piece.Place.Front() == f {
				parts = append(parts, b.describe(piece.Place, &piece))
			}
		}
		lines = append(lines, strings.Join(parts, " "))
	}
	return Section(ID("board-summary"), Class("spoken"), Aria("label", b.Words("summary.title")),
		H2(b.Say("summary.title")), g.Map(lines, func(line string) g.Node { return P(g.Text(line)) }),
		g.If(!b.Replay, P(ID("news"), Aria("live", "polite"), g.Text(b.news()))))
}

func (b *battle) timeSummary() string {
	parts := []string{b.Words("summary.cycle", "n", max(b.view.Cycle, 1), "who", b.Names[b.view.Initiative])}
	for _, seat := range []dw.Seat{b.near, b.far} {
		side := b.view.Sides[seat]
		parts = append(parts, b.Words("summary.time", "who", b.Names[seat], "n", side.Time, "passed", side.Passed))
	}
	return strings.Join(parts, " ")
}

// describe is a place's accessible name.
func (b *battle) describe(p rules.Place, piece *rules.Piece) string {
	if p.Holds() == rules.Site {
		presence := b.view.Presence(p.Front())
		text := b.Words("summary.front", "where", b.placeName(p),
			"one", b.Names[b.near], "n", presence[b.near], "other", b.Names[b.far], "m", presence[b.far])
		if piece != nil {
			text += " " + b.Words("summary.site", "who", b.Names[piece.Owner], "card", b.name(piece.Card.ID))
		}
		return text
	}
	who, where := b.Names[p.Seat()], b.placeName(p)
	if piece == nil {
		return b.Words("summary.empty", "who", who, "where", where)
	}
	parts := []string{b.Words("summary.piece", "who", who, "where", where, "card", b.name(piece.Card.ID))}
	switch p.Holds() {
	case rules.Leader:
		parts = append(parts, b.Words("summary.leader", "n", b.view.Sides[piece.Owner].Integrity))
	case rules.Entity:
		parts = append(parts, b.Words("summary.entity", "hits", piece.Power, "left", piece.Vitality-piece.Damage, "holds", piece.Presence))
	}
	for _, fact := range b.facts(piece.Card, piece) {
		parts = append(parts, fact.String())
	}
	return strings.Join(parts, ", ") + "."
}
