package balance

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/stats"
)

// A Result is all that the lab found. Rates run from 0 to 1.
type Result struct {
	OK       bool      `json:"ok"`
	Measures []Measure `json:"measures"`

	Game     string `json:"game"`
	Title    string `json:"title"`
	Content  string `json:"content"`
	Seed     string `json:"seed,omitempty"`
	People   bool   `json:"people"` // the games came from records, not from bots
	Games    int64  `json:"games"`
	Verified int64  `json:"verified"` // how many were replayed from their records

	Runs  []Summary `json:"runs"`
	Cards []Card    `json:"cards"`
	// Comparison is set by [Lab.Compare].
	Comparison *Comparison `json:"against,omitempty"`
	Warnings   []string    `json:"warnings"`
}

// A Summary describes one run, whatever its measures.
type Summary struct {
	Name    string   `json:"name"`
	Variant string   `json:"variant,omitempty"`
	Setup   string   `json:"setup"` // seats and options, in words
	Bots    []string `json:"bots"`
	// Sided says that the run's wins are of one side worth following, and not of
	// a seat among equals.
	Sided bool     `json:"sided"`
	Wins  Figure   `json:"wins"`
	Seats []Figure `json:"-"` // each one's win rate, which is also among the tables

	Length  Figure   `json:"length"`
	Unit    string   `json:"length_unit"`
	Lengths []Column `json:"lengths"`
	Matrix  *Matrix  `json:"matrix,omitempty"`
	Tables  []Table  `json:"statistics"`
}

// A Figure is a value with its interval and the games behind it.
type Figure struct {
	Name string `json:"name,omitempty"`
	Key  string `json:"key,omitempty"`
	stats.Estimate
	Games int64 `json:"games"`
}

// A Column counts the games of one length.
type Column struct {
	Length int   `json:"length"`
	Lost   int64 `json:"lost"`
	Won    int64 `json:"won"`
}

// A Matrix holds each deck's win rate against each other, over both seats.
type Matrix struct {
	Decks []Figure   `json:"decks"`
	Cells [][]Figure `json:"cells"` // by deck, then by opposing deck
}

// A Table is one statistic, part by part.
type Table struct {
	Name   string   `json:"name"`
	Unit   Unit     `json:"unit"`
	Shares bool     `json:"shares"` // the rows add up to 1
	Rows   []Figure `json:"rows"`
}

func (s *session) result(runs []*run) *Result {
	info := s.game.Info()
	r := &Result{Game: info.ID, Title: info.Title, Content: info.Content, Seed: s.Seed, Measures: s.measures(runs), Cards: s.cardTable(runs)}
	if s.baked != nil {
		r.Title = s.baked.Manifest.Title
	}
	r.Runs = []Summary{}
	for _, run := range runs {
		r.Games, r.Verified = r.Games+s.samples[run].games, r.Verified+s.samples[run].verified
		r.Runs = append(r.Runs, s.summary(run))
	}
	r.OK, r.Warnings = len(r.Findings()) == 0, doubts(r.Measures)
	return r
}

func (s *session) figure(from *sample, t topic, part string) Figure {
	reading := from.read(t, part)
	return Figure{s.label(part), part, reading.estimate(stats.Usual), reading.games}
}

func (s *session) summary(r *run) Summary {
	from, info := s.samples[r], s.game.Info()
	together := info.Cooperative || r.players == 1
	summary := Summary{
		Name: r.spec.Name, Variant: r.variant, Setup: r.describe(), Bots: r.bots(), Sided: together || len(r.bots()) > 1,
		Wins: s.figure(from, topic{name: WinRate}, ""), Length: s.figure(from, topic{name: Length}, ""), Unit: from.unit,
		Matrix: s.matrix(r),
	}
	for _, length := range slices.Sorted(maps.Keys(from.lengths)) {
		summary.Lengths = append(summary.Lengths, Column{length, from.lengths[length][0], from.lengths[length][1]})
	}
	if !slices.Equal(from.parts(topic{name: Ending}), []string{unexplained}) {
		summary.Tables = append(summary.Tables, s.table(from, "how games end", topic{name: Ending}))
	}
	if !together {
		seats := s.seatTable(from, "wins by seat", seatWins)
		summary.Seats = seats.Rows
		summary.Tables = append(summary.Tables, seats, s.seatTable(from, "score by seat", seatScores))
	}
	for _, name := range from.statistics() {
		summary.Tables = append(summary.Tables, s.table(from, name, topic{name, true}))
	}
	return summary
}

func (r *run) describe() string {
	words := []string{Count(r.players, "seat")}
	for _, name := range slices.Sorted(maps.Keys(r.options)) {
		words = append(words, fmt.Sprintf("%s=%.40s", name, r.options[name]))
	}
	if len(r.decks) > 0 {
		words = append(words, Count(len(r.decks), "deck")+" in every pairing")
	}
	return strings.Join(words, ", ")
}

func (s *session) table(from *sample, name string, t topic) Table {
	table := Table{Name: name, Unit: Percent}
	for _, part := range s.inCardOrder(from.parts(t)) {
		reading := from.read(t, part)
		if table.Shares = reading.form == share; reading.form == mean {
			table.Unit = Number
		}
		table.Rows = append(table.Rows, s.figure(from, t, part))
	}
	return table
}

func (s *session) seatTable(from *sample, name string, t topic) Table {
	table := s.table(from, name, t)
	for i := range table.Rows {
		table.Rows[i].Name = "seat " + table.Rows[i].Key
	}
	return table
}

func (s *session) matrix(r *run) *Matrix {
	from := s.samples[r]
	if len(from.matchups) == 0 {
		return nil
	}
	m := &Matrix{}
	for i, deck := range r.decks {
		row := make([]Figure, len(r.decks))
		for j := range row {
			matchup := cmp.Or(from.matchups[[2]int{i, j}], &count{})
			row[j] = Figure{Estimate: stats.Rate(matchup.wins, matchup.games), Games: matchup.games}
		}
		m.Decks, m.Cells = append(m.Decks, s.figure(from, topic{name: Decks}, deck)), append(m.Cells, row)
	}
	return m
}

// Findings returns the measures that failed, each quoting its record.
func (r *Result) Findings() (findings finding.List) {
	for _, m := range r.Measures {
		code := OutOfBand
		if m.Verdict == Unseen {
			code = NoData
		}
		if !m.OK {
			findings = append(findings, finding.Finding{Code: code, Place: m.Place, Quote: m.Record, Message: m.Complaint()})
		}
	}
	return findings
}

// Groups splits measures into those of each declaration.
func Groups(measures []Measure) (groups [][]Measure) {
	for i, m := range measures {
		if i == 0 || m.Group != measures[i-1].Group || m.Place != measures[i-1].Place {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], m)
	}
	return groups
}

// doubts warns, once for each declaration, of samples too small to decide a band.
func doubts(measures []Measure) []string {
	warnings := []string{}
	for _, group := range Groups(measures) {
		open := slices.DeleteFunc(group, func(m Measure) bool { return m.Decided || m.Games == 0 })
		if len(open) == 0 {
			continue
		}
		m := slices.MaxFunc(open, func(a, b Measure) int { return cmp.Compare(a.growthToDecide(), b.growthToDecide()) })
		text := fmt.Sprintf("the sample is too small to decide %s: its interval, %s, crosses an edge of the band, %s",
			m.Name, m.Unit.Range(m.Low, m.High), m.BandText())
		if growth := m.growthToDecide(); growth < 50 {
			text += fmt.Sprintf("; about %.0f times the games would tell", math.Ceil(max(growth, 2)))
		}
		if len(open) > 1 {
			text += fmt.Sprintf(" (and %d more of its kind)", len(open)-1)
		}
		warnings = append(warnings, text)
	}
	return warnings
}
