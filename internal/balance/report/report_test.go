package report

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/balance/balancetest"
	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/stats"
)

// troubled has a little of everything wrong with it.
func troubled(t *testing.T, games int) *balance.Result {
	t.Helper()
	lab, _ := balancetest.Open(t, balancetest.Content{Powers: map[int]int{3: 1, 7: 16}, Balance: `
runs:
  - name: solo
    measures:
      - {measure: win-rate, max: 50%, name: "=<b>wins</b>"}
      - {measure: gap, versus: random, min: 5%}
      - {measure: length, min: 4}
      - {measure: stat, stat: nothing, min: 1}
  - {name: random, bots: [random]}
  - {name: duels, players: 2, decks: {options: [start0, start1]}, measures: [{measure: decks, min: 45%, max: 55%}]}
`}.Write(t))
	before := balancetest.Bake(t, balancetest.Content{}.Write(t)).Version()
	r, err := lab.Compare(t.Context(), balance.Baseline{Version: before}, balance.Options{Swaps: 1, Games: games})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestThePageSaysWhatIsWrong(t *testing.T) {
	page := string(Page(troubled(t, 0)))
	for _, says := range []string{
		"=&lt;b&gt;wins&lt;/b&gt; is too high.", "Save a game that shows it", "Card 7 (c7) wins games.", "8 crushes", "such as Card 3",
		"c7 power: 5 → 16", "Real shifts", "Win rate by bot", "Length in rounds", "lucky turns", "not people&#39;s", "1,000 games",
	} {
		if !strings.Contains(page, says) {
			t.Errorf("the page lacks %q", says)
		}
	}
	if outside := regexp.MustCompile(`<script|<b>wins|src=|url\(|href="[^#d]`).FindString(page); outside != "" {
		t.Errorf("the page has %q", outside)
	}
	for _, link := range regexp.MustCompile(`href="#(.*?)"`).FindAllStringSubmatch(page, -1) {
		if !strings.Contains(page, `id="`+link[1]+`"`) {
			t.Errorf("nothing is called %s", link[1])
		}
	}
}

func TestTinySamplesStillDraw(t *testing.T) {
	for games := 1; games < 4; games++ {
		r := troubled(t, games)
		if bad := regexp.MustCompile(`NaN|Inf\b|000000000|%!`).FindString(string(Page(r)) + Terminal(r)); bad != "" {
			t.Errorf("%d games give %s", games, bad)
		}
	}
}

func TestCSVHoldsTheMeasures(t *testing.T) {
	r := troubled(t, 0)
	var text strings.Builder
	if err := CSV(&text, r); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(text.String())).ReadAll()
	m := r.Measures[0]
	if want := []string{"measure", "'=<b>wins</b>", "", number(m.Value), number(m.Low), number(m.High), "1000", "0", "0.5", "out"}; err != nil || !slices.Equal(rows[1], want) {
		t.Fatalf("got %q, %v", rows[1], err)
	}
	for _, section := range []string{"matchup", "statistic", "card effect", "card swap", "shift"} {
		if !slices.ContainsFunc(rows, func(row []string) bool { return row[0] == section }) {
			t.Errorf("there is no %s", section)
		}
	}
}

func TestThePageFitsAPhoneAndADesk(t *testing.T) {
	file := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(file, Page(troubled(t, 0)), 0o644); err != nil {
		t.Fatal(err)
	}
	p := chromium.Open(t, 1440, 900)
	p.Go("file://" + filepath.ToSlash(file))
	for _, width := range []int{1440, 390} {
		p.Resize(width, 900)
		spill := chromium.Eval[int](p, `document.querySelectorAll("details").forEach(d => d.open = true), document.documentElement.scrollWidth - innerWidth`)
		track := chromium.Eval[int](p, `Math.min(...[...document.querySelectorAll(".track")].map(e => e.offsetWidth))`)
		if spill > 0 || track < 200 {
			t.Errorf("at %d px it spills by %d, and a plot is %d wide", width, spill, track)
		}
	}
}

func TestTheMatrixAllowsForLuckAmongItsManyCells(t *testing.T) {
	for wins, bold := range map[int64]bool{61: false, 70: true} {
		m := &balance.Matrix{Decks: make([]balance.Figure, 8)}
		for range m.Decks {
			m.Cells = append(m.Cells, make([]balance.Figure, len(m.Decks)))
		}
		m.Cells[0][1] = balance.Figure{Estimate: stats.Rate(wins, 100), Games: 100}
		var page strings.Builder
		if err := heatMap(m).Render(&page); err != nil || strings.Contains(page.String(), " clear ") != bold {
			t.Errorf("%d wins in 100 give %s, %v", wins, &page, err)
		}
	}
}
