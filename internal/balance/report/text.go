// Package report shows what the balance lab found: in a terminal, as CSV, and as
// one self-contained web page.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/deckwright/deckwright/internal/balance"
)

const botCaution = "These are bots' rates, not people's."

// A terminal gets this many values of one declaration, and this many cards.
const (
	maxRows  = 12
	maxCards = 5
)

var marks = map[balance.Verdict]string{
	balance.In: "ok", balance.Out: "FAIL", balance.Near: "near", balance.Unseen: "FAIL", balance.Unbanded: "",
}

// Terminal is the short form.
func Terminal(r *balance.Result) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s, %s replayed\n\n", r.Title, balance.Count(r.Games, "game"), balance.Count(r.Verified, ""))
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "\tmeasure\tvalue\t95% interval\tgames\tband")
	for _, group := range balance.Groups(r.Measures) {
		shown := extremes(group)
		if group[0].Part != "" {
			fmt.Fprintf(w, "\t%s\t\t\t\t\n", group[0].Group)
		}
		for _, m := range shown {
			name, mark := m.Name, marks[m.Verdict]
			if m.Part != "" {
				name = "  " + m.Part
			}
			if m.OK && !m.Decided {
				mark = "ok?"
			}
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\n", mark, name, m.Unit.Format(m.Value), m.Unit.Range(m.Low, m.High), balance.Count(m.Games, ""), m.BandText())
		}
		if len(shown) < len(group) {
			fmt.Fprintf(w, "\t  and %d between them\t\t\t\t\n", len(group)-len(shown))
		}
	}
	writeCards(w, r.Cards)
	if r.Comparison != nil {
		writeComparison(w, r.Comparison)
	}
	_ = w.Flush() // a builder takes everything
	if !r.People {
		text.WriteString("\n" + botCaution + "\n")
	}
	lines := strings.Split(text.String(), "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n")
}

// extremes cuts a long group down to its failures, its lowest and its highest.
func extremes(group []balance.Measure) (shown []balance.Measure) {
	if len(group) <= maxRows {
		return group
	}
	sorted := slices.SortedStableFunc(slices.Values(group), func(a, b balance.Measure) int { return cmp.Compare(b.Value, a.Value) })
	for i, m := range sorted {
		if !m.OK || i < 2 || i >= len(sorted)-2 {
			shown = append(shown, m)
		}
	}
	return shown
}

func outliers(cards []balance.Card) []balance.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c balance.Card) bool { return !c.Outlier })
}

func neverPlayed(cards []balance.Card) []balance.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c balance.Card) bool { return c.Drawn == 0 || c.Passive || c.Played.Value > 0 })
}

func neverDrawn(cards []balance.Card) []balance.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c balance.Card) bool { return c.Drawn > 0 })
}

func writeCards(w *tabwriter.Writer, cards []balance.Card) {
	if flagged := outliers(cards); len(flagged) > 0 {
		fmt.Fprintln(w, "\noutlier\teffect of drawing it early\tgames\tswapped out")
		for _, c := range flagged[:min(len(flagged), maxCards)] {
			fmt.Fprintf(w, "%s (%s)\t%s (%s)\t%s\t%s\n", c.Name, c.ID, balance.Points.Format(c.Effect.Value),
				balance.Points.Range(c.Effect.Low, c.Effect.High), balance.Count(c.Early, ""), swapText(c.Swap))
		}
		if len(flagged) > maxCards {
			fmt.Fprintf(w, "and %d more\n", len(flagged)-maxCards)
		}
	}
	if unplayed, undrawn := len(neverPlayed(cards)), len(neverDrawn(cards)); unplayed+undrawn > 0 {
		fmt.Fprintf(w, "\nOf %s, %d were drawn but never played, and %d never drawn.\n", balance.Count(len(cards), "card"), unplayed, undrawn)
	}
}

func swapText(s *balance.Swap) string {
	switch {
	case s == nil:
		return "not tried"
	case s.Confirmed:
		return fmt.Sprintf("confirmed: %s against %s", balance.Points.Format(s.Value), s.StandIn)
	}
	return fmt.Sprintf("not confirmed: %s against %s", balance.Points.Format(s.Value), s.StandIn)
}

func writeComparison(w *tabwriter.Writer, c *balance.Comparison) {
	fmt.Fprintf(w, "\nAgainst %s, with %s:\n", c.Baseline, balance.Count(len(c.Edits), "edit"))
	for _, edit := range c.Edits[:min(len(c.Edits), maxRows)] {
		fmt.Fprintf(w, "  %s\n", edit)
	}
	moved := slices.DeleteFunc(slices.Clone(c.Shifts), func(s balance.Shift) bool { return !s.Real })
	if len(moved) > 0 {
		fmt.Fprintln(w, "\nreal shift\tbefore\tafter\tby\t95% interval\tgames")
	}
	for _, s := range moved {
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\n", s.Name, s.Unit.Format(s.Before.Value), s.Unit.Format(s.After.Value),
			s.ByUnit().Format(s.By.Value), s.ByUnit().Range(s.By.Low, s.By.High), balance.Count(s.After.Games, ""))
	}
	fmt.Fprintf(w, "\n%d of %s moved by no more than noise.\n", len(c.Shifts)-len(moved), balance.Count(len(c.Shifts), "measure"))
}
