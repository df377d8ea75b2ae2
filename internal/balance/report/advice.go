package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/balance"
)

// The list of advice names this many of each kind of thing.
const maxAdvised = 5

// A rate beyond these is worth a word even where no band covers it.
const (
	lopsidedMatchup = 0.70
	lopsidedSeats   = 0.10 // between the best seat and the worst
)

// advice is the top of the page: what to look at, the most pressing first.
func advice(r *balance.Result) g.Node {
	items := slices.Concat(adviseBands(r), adviseChange(r.Comparison), adviseCards(r), adviseTables(r), adviseSkill(r))
	if len(items) == 0 {
		items = append(items, tip("good", "bands", "Nothing stands out.", g.Text("No band fails, and no card, deck or seat is far from the rest.")))
	}
	var doubts g.Node
	if len(r.Warnings) > 0 {
		doubts = Details(Class("run"), Summary(g.Text(balance.Count(len(r.Warnings), "warning"))),
			Ul(Class("panel warnings"), g.Map(r.Warnings, func(warning string) g.Node { return Li(g.Text(warning + ".")) })))
	}
	return Section(H2(g.Text("What to look at")), Ul(Class("advice"), g.Group(items)), doubts)
}

func tip(tone, anchor, headline string, detail ...g.Node) g.Node {
	return Li(Class(tone), A(Class("headline"), Href("#"+anchor), g.Text(headline)), g.Text(" "), g.Group(detail))
}

func adviseChange(c *balance.Comparison) []g.Node {
	if c == nil {
		return nil
	}
	moved := slices.DeleteFunc(slices.Clone(c.Shifts), func(s balance.Shift) bool { return !s.Real })
	if len(moved) == 0 {
		return []g.Node{tip("good", "change", "No measure has moved by more than noise", g.Text("since "+c.Baseline+"."))}
	}
	s := slices.MaxFunc(moved, func(a, b balance.Shift) int { return cmp.Compare(clarity(a), clarity(b)) })
	return []g.Node{tip("plain", "change", fmt.Sprintf("%d of %s moved", len(moved), balance.Count(len(c.Shifts), "measure")),
		g.Textf("since %s. The clearest is %s, from %s to %s over %s.", c.Baseline, s.Name,
			s.Unit.Format(s.Before.Value), s.Unit.Format(s.After.Value), balance.Count(s.After.Games, "game")))}
}

func clarity(s balance.Shift) float64 { return math.Abs(s.By.Value) / s.By.Reach() }

func adviseBands(r *balance.Result) (items []g.Node) {
	failed := slices.DeleteFunc(slices.Clone(r.Measures), func(m balance.Measure) bool { return m.OK })
	for _, m := range failed[:min(len(failed), maxAdvised)] {
		if m.Games == 0 {
			items = append(items, tip("bad", anchor(m), m.Complaint()))
			continue
		}
		items = append(items, tip("bad", anchor(m), fmt.Sprintf("%s is too %s.", m.Name, either(m.Value < m.Band[0], "low", "high")),
			g.Textf("It is %s over %s, and should be %s.", m.Unit.Format(m.Value), balance.Count(m.Games, "game"), m.BandText()), recordLink(m)))
	}
	if len(failed) > 0 {
		items = append(items, tip("plain", "bands", either(len(failed) > maxAdvised, fmt.Sprintf("%d more are out.", len(failed)-maxAdvised), "To bring the bands in,"),
			Code(g.Text("deckwright tune")), g.Text(" searches the numbers listed under tune in gates/balance.yaml for the smallest change that does it.")))
	}
	return items
}

func adviseCards(r *balance.Result) (items []g.Node) {
	for _, c := range outliers(r.Cards) {
		if c.Swap == nil || !c.Swap.Confirmed || len(items) == maxAdvised {
			continue
		}
		strong := c.Swap.Value > 0
		items = append(items, tip("warn", "cards", fmt.Sprintf("%s (%s) %s games.", c.Name, c.ID, either(strong, "wins", "loses")),
			g.Text(swapSentence(c)+either(strong, " If it is not meant to be that good, weaken it or raise its cost.", " If it is not meant to be that poor, strengthen it or lower its cost."))))
	}
	if flagged := outliers(r.Cards); len(items) == 0 && len(flagged) > 0 {
		items = append(items, tip("plain", "cards", flagged[0].Name+" is the top outlier,", g.Text("but no swap has confirmed that the card is the cause.")))
	}
	if idle := neverPlayed(r.Cards); len(idle) > 0 {
		items = append(items, tip("warn", "cards", "Drawn but never played: "+balance.Count(len(idle), "card")+",",
			g.Textf("such as %s. Such a card is too weak, too dear, or beyond whoever played.", idle[0].Name)))
	}
	return items
}

func adviseTables(r *balance.Result) (items []g.Node) {
	for _, run := range r.Runs {
		if row, column, cell := mostLopsided(run.Matrix); cell.Low > lopsidedMatchup {
			items = append(items, tip("warn", "decks", fmt.Sprintf("%s crushes %s,", row, column),
				g.Textf("winning %s of %s. A deck can be even overall and still have a matchup that is no contest.", balance.Percent.Format(cell.Value), balance.Count(cell.Games, "game"))))
			break
		}
	}
	for _, run := range r.Runs {
		if best, worst := seatRange(run); !run.Sided && best.Low-worst.High > lopsidedSeats {
			return append(items, tip("warn", "games", fmt.Sprintf("The seats are uneven in %s.", runName(run)),
				g.Textf("With the same bot in each, %s wins %s of %s and %s wins %s.", best.Name, balance.Percent.Format(best.Value),
					balance.Count(best.Games, "game"), worst.Name, balance.Percent.Format(worst.Value))))
		}
	}
	return items
}

func mostLopsided(m *balance.Matrix) (row, column string, worst balance.Figure) {
	if m == nil {
		return "", "", worst
	}
	for i, cells := range m.Cells {
		for j, cell := range cells {
			if cell.Low > worst.Low {
				row, column, worst = m.Decks[i].Name, m.Decks[j].Name, cell
			}
		}
	}
	return row, column, worst
}

func seatRange(run balance.Summary) (best, worst balance.Figure) {
	for i, seat := range run.Seats {
		if i == 0 || seat.Value > best.Value {
			best = seat
		}
		if i == 0 || seat.Value < worst.Value {
			worst = seat
		}
	}
	return best, worst
}

func adviseSkill(r *balance.Result) (items []g.Node) {
	for _, rungs := range ladders(r) {
		low, high := rungs[0], rungs[len(rungs)-1]
		if slices.Equal(low.Bots[1:], high.Bots[1:]) && high.Wins.Minus(low.Wins.Estimate).Low <= 0 {
			items = append(items, tip("warn", "skill", "Skill may not matter.",
				g.Textf("%s does not win clearly more often than %s, so luck may decide the game.", high.Bots[0], low.Bots[0])))
		}
	}
	return items
}
