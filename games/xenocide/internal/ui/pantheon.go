package ui

import (
	"fmt"
	"math"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/xenocide/internal/measured"
	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
)

// measured returns the bots' figures. They are missing for content with other numbers.
func (p *page) measured() (measured.Figures, bool) {
	return measured.For(p.profile.game.Info().Content)
}

func (p *page) pantheon() g.Node {
	figures, known := p.measured()
	var tiers g.Group
	for tier := range 3 {
		var entities g.Group
		for c := range rules.Tier(tier).All() {
			entities = append(entities, p.entity(c, g.Iff(known, func() g.Node { return p.cost(c, figures.Cost) })))
		}
		tiers = append(tiers, H3(p.words("tier."+strconv.Itoa(tier))), Ul(Class("entities"), entities))
	}
	return p.bound(tiers, g.If(known, P(Class("muted"), p.Say("pantheon.method"))))
}

func (p *page) entity(c rules.Card, cost g.Node) g.Node {
	key, denied := "entity."+c.String(), p.numbers.Denies(c)
	return Li(ID("entity-"+c.String()), p.plate(c.String()), H4(g.Text(p.name(c))),
		P(Class("traits"), Span(p.Say("pantheon.numbers", "n", p.numbers.FullDominion(c), "blow", p.numbers.FullStrike(c))),
			g.If(denied != rules.NoForce, Span(p.force(denied, true), p.words("stage.denies", "force", p.Theme.Word(denied.Key()))))),
		Div(g.If(p.has(key), p.prose(key)), g.If(p.has(key+".source"), P(Class("source"), p.words(key+".source")))),
		cost)
}

// cost draws an entity's against the dearest of the twelve.
func (p *page) cost(c rules.Card, costs map[string]measured.Figure) g.Node {
	own, dearest, rank := costs[c.String()], 0.0, 1
	for _, other := range costs {
		if dearest = max(dearest, other.Value); other.Value > own.Value {
			rank++
		}
	}
	return Div(Class("cost"),
		P(Span(p.Say("pantheon.cost")), B(g.Textf("%.1f", own.Value))),
		Div(Class("meter"), Aria("hidden", "true"), I(share(int(10*own.Value), int(10*dearest)))),
		Small(p.Say("pantheon.sample", "rank", rank, "margin", fmt.Sprintf("%.1f", (own.High-own.Low)/2), "n", thousands(own.Games))))
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

func percent(rate float64) int { return int(math.Round(100 * rate)) }
