package playtest

import (
	"io"
	"slices"
	"strconv"

	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/internal/stats"
)

// WriteCSV writes every figure, a row each. No cell can be taken for a formula.
func (r *Report) WriteCSV(w io.Writer) error {
	var rows [][]string
	whole := func(n int64) string { return strconv.FormatInt(n, 10) }
	add := func(section, name, count string, sample int64, e stats.Estimate) {
		row := []string{section, name, count, whole(sample), stats.Caution(int(sample)), "", "", ""}
		for i, value := range []float64{e.Value, e.Low, e.High} {
			if sample > 0 && (i == 0 || e.High < stats.Unbounded) {
				row[5+i] = strconv.FormatFloat(value, 'f', 4, 64)
			}
		}
		rows = append(rows, row)
	}
	rates := func(section string, all ...Rate) {
		for _, rate := range all {
			add(section, rate.Name, whole(rate.Hits), rate.Of, rate.Estimate())
		}
	}
	rates("queue", r.Queues...)
	rates("ending", r.Endings...)
	rates("victory route", r.Routes...)
	rates("match", append([]Rate{r.Initiative}, r.Troubles...)...)
	for _, s := range slices.Concat([]Spread{r.Length, r.Duration, r.Wait, r.Timeouts, r.Drops}, r.Numbers) {
		if s.Unit != "" {
			s.Name += " in " + s.Unit
		}
		add("mean", s.Name, "", s.Sample(), s.Mean())
	}
	rates("leader picked", r.Picks...)
	rates("leader won", r.Wins...)
	for _, c := range r.Cards {
		rates("card played", c.Rate)
		rows = append(rows, []string{"card plays", c.Name, whole(c.Plays)})
	}
	for _, name := range r.Unplayed {
		rows = append(rows, []string{"card never played", name, "0"})
	}
	rates("funnel", r.Funnel...)
	return sheet.WriteCSV(w, []string{"section", "name", "count", "sample", "caution", "value", "low", "high"}, rows)
}
