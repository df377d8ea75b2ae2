package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/stats"
)

// A sheet is the result as one long table: a row for each figure.
type sheet [][]string

func number(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

// inert keeps a spreadsheet from taking a name for a formula.
func inert(text string) string {
	if text != "" && strings.ContainsAny(text[:1], "=+-@\t") {
		return "'" + text
	}
	return text
}

// add appends a row, and returns its cells for the band and the verdict.
func (s *sheet) add(section, name, part string, e stats.Estimate, games int64) (judged []string) {
	row := []string{section, inert(name), inert(part), number(e.Value), number(e.Low), number(e.High), strconv.FormatInt(games, 10), "", "", ""}
	*s = append(*s, row)
	return row[len(row)-3:]
}

// CSV writes every figure of a result.
func CSV(w io.Writer, r *balance.Result) error {
	s := sheet{{"section", "name", "part", "value", "low", "high", "games", "min", "max", "verdict"}}
	for _, m := range r.Measures {
		copy(s.add("measure", m.Name, m.Part, m.Estimate, m.Games), []string{number(m.Band[0]), number(m.Band[1]), string(m.Verdict)})
	}
	for _, run := range r.Runs {
		s.addRun(run)
	}
	for _, c := range r.Cards {
		s.addCard(c)
	}
	if r.Comparison != nil {
		for _, shift := range r.Comparison.Shifts {
			s.add("before", shift.Name, "", shift.Before.Estimate, shift.Before.Games)
			s.add("shift", shift.Name, "", shift.By, shift.After.Games)[2] = either(shift.Real, "real", "noise")
		}
	}
	return csv.NewWriter(w).WriteAll(s)
}

func either(yes bool, ifSo, ifNot string) string {
	if yes {
		return ifSo
	}
	return ifNot
}

func runName(run balance.Summary) string { return strings.TrimSuffix(run.Name+", "+run.Variant, ", ") }

func (s *sheet) addRun(run balance.Summary) {
	name := runName(run)
	s.add("win rate", name, "", run.Wins.Estimate, run.Wins.Games)
	s.add("length", name, run.Unit, run.Length.Estimate, run.Length.Games)
	for _, column := range run.Lengths {
		s.add("share of length", name, strconv.Itoa(column.Length), stats.Rate(column.Lost+column.Won, run.Length.Games), run.Length.Games)
	}
	for _, table := range run.Tables {
		for _, row := range table.Rows {
			s.add("statistic", name+": "+table.Name, row.Name, row.Estimate, row.Games)
		}
	}
	if run.Matrix == nil {
		return
	}
	for i, row := range run.Matrix.Cells {
		for j, cell := range row {
			if cell.Games > 0 {
				s.add("matchup", name, run.Matrix.Decks[i].Name+" against "+run.Matrix.Decks[j].Name, cell.Estimate, cell.Games)
			}
		}
	}
}

func (s *sheet) addCard(c balance.Card) {
	s.add("card play rate", c.Name, c.ID, c.Played, c.Drawn)
	s.add("card win rate", c.Name, c.ID, c.Won, c.Drawn)
	if c.Effect != nil {
		s.add("card effect", c.Name, c.ID, *c.Effect, c.Early)[2] = either(c.Outlier, "outlier", "")
	}
	if c.Swap != nil {
		s.add("card swap", c.Name, c.ID, c.Swap.Estimate, c.Swap.Games)[2] = either(c.Swap.Confirmed, "confirmed", "unconfirmed")
	}
}
