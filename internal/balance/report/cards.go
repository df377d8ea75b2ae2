package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/plot"
)

// shownOutliers is how many are drawn; the table has the rest.
const shownOutliers = 10

func cardsGuide(r *balance.Result) string {
	if len(r.Cards) == 0 {
		return ""
	}
	return "A card's effect is how much more often a seat wins when it is among the first ten cards drawn; a point is one more win in a hundred games. " +
		"An outlier's effect is at least 3 points, and more than luck would give among this many cards." +
		either(r.People, "", " The strongest are then tested by giving them an ordinary card's rules and playing the same deals again.")
}

func cards(r *balance.Result) g.Node {
	if len(r.Cards) == 0 {
		return P(Class("panel"), g.Text("This game does not say which cards are drawn and played. Give its state a Report method, and each card's effect on winning will show here."))
	}
	return g.Group{
		outlierPanel(r.Cards),
		unused("Drawn but never played", "No playable card was drawn and yet never played.", neverPlayed(r.Cards)),
		unused("Never drawn", "", neverDrawn(r.Cards)),
		Details(Class("run"), Summary(g.Text("Every card"), Small(g.Text(balance.Count(len(r.Cards), "card")+", the most helpful first"))), cardTable(r.Cards)),
	}
}

func outlierPanel(all []balance.Card) g.Node {
	flagged := outliers(all)
	if len(flagged) == 0 {
		return P(Class("panel"), g.Text("No card stands out from the rest by more than luck."))
	}
	p := plot.Plot{Unit: balance.Points, Line: new(0.0)}
	for _, c := range flagged[:min(len(flagged), shownOutliers)] {
		r := plot.Row{Name: c.Name, Estimate: *c.Effect, Sample: c.Early, After: Small(g.Text(c.Text)), Tone: either(c.Effect.Value > 0, "", "weak")}
		r.Extra = g.Group{g.Text(" "), Code(g.Text(c.ID))}
		if c.Swap != nil {
			r.Extra = g.Group{r.Extra, badge(either(c.Swap.Confirmed, "bad", "plain"), either(c.Swap.Confirmed, "confirmed", "not confirmed"))}
			r.After = g.Group{r.After, g.Text(swapSentence(c))}
		}
		p.Rows = append(p.Rows, r)
	}
	note := fmt.Sprintf("%d of %s", len(flagged), balance.Count(len(all), "card"))
	if len(flagged) > shownOutliers {
		note += fmt.Sprintf("; these are the strongest %d", shownOutliers)
	}
	return panel("Outliers", note, p.Draw())
}

func swapSentence(c balance.Card) string {
	s := c.Swap
	return fmt.Sprintf("A seat that draws it wins %.1f points %s often than if it had the rules of %s, an ordinary card (%s, %s).",
		100*math.Abs(s.Value), either(s.Value < 0, "less", "more"), s.StandIn, balance.Points.Range(s.Low, s.High), balance.Count(s.Games, "paired game"))
}

func unused(title, ifNone string, list []balance.Card) g.Node {
	if len(list) == 0 {
		return g.If(ifNone != "", P(Class("panel"), g.Text(ifNone)))
	}
	note := balance.Count(len(list), "card") + either(list[0].Drawn == 0, " that no game dealt, so nothing is known of them", "")
	return Details(Class("run"), g.If(list[0].Drawn > 0, g.Attr("open")), Summary(g.Text(title), Small(g.Text(note))),
		Ul(Class("chips panel"), g.Map(list, func(c balance.Card) g.Node {
			return Li(Title(c.Text), g.Text(c.Name+" "), Code(g.Text(c.ID)), g.If(c.Drawn > 0, g.Text(" in "+balance.Count(c.Drawn, "game"))))
		})))
}

func cardTable(all []balance.Card) g.Node {
	effect := func(c balance.Card) float64 {
		if c.Effect == nil {
			return -2
		}
		return c.Effect.Value
	}
	sorted := slices.SortedStableFunc(slices.Values(all), func(a, b balance.Card) int { return cmp.Compare(effect(b), effect(a)) })
	head := g.Map([]string{"Card", "Effect", "Games drawn", "Played when drawn", "Won when drawn"}, func(name string) g.Node { return Th(Scope("col"), g.Text(name)) })
	return Div(Class("panel scroll"), TabIndex("0"), Table(Class("cards"), THead(Tr(head)), TBody(g.Map(sorted, cardRow))))
}

func cardRow(c balance.Card) g.Node {
	effect := Td(Small(g.Text("cannot be told")))
	if c.Effect != nil {
		effect = Td(g.Text(balance.Points.Format(c.Effect.Value)), Small(g.Text(balance.Points.Range(c.Effect.Low, c.Effect.High)+" · "+balance.Count(c.Early, "game"))))
	}
	rate := func(value float64, applies bool) g.Node {
		return Td(g.If(applies && c.Drawn > 0, g.Text(balance.Percent.Format(value))))
	}
	return Tr(
		Th(Scope("row"), g.Text(c.Name+" "), Code(g.Text(c.ID)), g.If(c.Outlier, badge("warn", "outlier")), Small(g.Text(c.Text))),
		effect, Td(g.Text(balance.Count(c.Drawn, ""))), rate(c.Played.Value, !c.Passive), rate(c.Won.Value, true),
	)
}
