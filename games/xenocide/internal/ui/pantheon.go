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
			entities = append(entities, p.entity(c, g.Iff(known, func() g.Node { return p.cost(c.String(), figures) })))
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

// cost splits an entity's into what is played and what is paid, on the scale of the dearest.
func (p *page) cost(id string, figures measured.Figures) g.Node {
	cost, played, dearest, rank := figures.Cost[id], figures.Played[id].Value, 0.0, 1
	for other, its := range figures.Cost {
		if dearest = max(dearest, its.Value); figures.Played[other].Value > played {
			rank++
		}
	}
	bar := func(value float64) g.Node { return share(percent(value/dearest), 100) }
	tenths := func(value float64) string { return fmt.Sprintf("%.1f", value) }
	return Div(Class("cost"),
		P(Span(p.Say("pantheon.cost")), B(g.Text(tenths(cost.Value)))),
		Div(Class("meter"), Aria("hidden", "true"), I(Class("falling"), bar(cost.Value)), I(bar(played))),
		P(Small(p.Say("pantheon.played", "n", tenths(played), "rank", rank)), Small(p.Say("pantheon.paid", "n", tenths(cost.Value-played)))),
		Small(p.Say("pantheon.sample", "margin", tenths((cost.High-cost.Low)/2), "n", thousands(cost.Games))))
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

func percent(rate float64) int { return int(math.Round(100 * rate)) }
