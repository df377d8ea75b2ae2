package balance

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/stats"
)

// A Unit says how a value is written.
type Unit string

// The units. Rates and their differences are held as fractions.
const (
	Percent Unit = "rate"
	Points  Unit = "points"
	Number  Unit = "number"
)

// A Verdict is how a measure stands to its band.
type Verdict string

// The verdicts.
const (
	In       Verdict = "in"
	Out      Verdict = "out"
	Near     Verdict = "near" // outside, but in a reduced sample that cannot be sure of it
	Unseen   Verdict = "no-data"
	Unbanded Verdict = "no-band"
)

// A Measure is one measured value, held to its band.
type Measure struct {
	Name string `json:"name"`
	stats.Estimate
	Games int64      `json:"games"`
	Band  [2]float64 `json:"band"`
	OK    bool       `json:"ok"`

	Verdict Verdict `json:"verdict"`
	Decided bool    `json:"decided"` // the interval does not cross an edge of the band
	Kind    string  `json:"kind"`
	Unit    Unit    `json:"unit"`
	Run     string  `json:"run"`
	// The measures of one declaration share a Group, and differ in their Part.
	Group string `json:"group"`
	Part  string `json:"part,omitempty"`
	Key   string `json:"key,omitempty"` // the part as the game gave it, such as a card's id
	// Record is a game that pulls a failed measure the wrong way.
	Record string        `json:"record,omitempty"`
	Place  finding.Place `json:"-"`

	run              *run
	spec             *measureSpec
	reading, control series // a gap is the first less the second
	sampled          int64  // games in the run, whether or not they gave a value
	hint             string
}

func (m *measureSpec) band(unit Unit) [2]float64 {
	band := map[Unit][2]float64{Percent: {0, 1}, Points: {-1, 1}, Number: {-stats.Unbounded, stats.Unbounded}}[unit]
	for i, text := range []string{m.Min, m.Max} {
		if value, ok := parseBound(text); ok {
			band[i] = value
		}
	}
	return band
}

func (m *measureSpec) topic() topic {
	switch m.Measure {
	case Gap:
		return topic{name: WinRate}
	case Stat:
		return topic{m.Stat, true}
	}
	return topic{name: m.Measure}
}

func (m *measureSpec) title(r *run, from *sample) string {
	what := map[string]string{
		WinRate: "win rate", Gap: "lead over " + m.Versus, FirstSeat: "first seat wins", Decks: "win rate by deck",
		Length: "length in " + cmp.Or(from.unit, "moves"), Ending: "endings", Loss: "losses", Stat: m.Stat,
	}[m.Measure]
	return cmp.Or(m.Name, r.spec.Name+": "+what)
}

// parts returns the keys of the values that a declaration stands for.
func (m *measureSpec) parts(r *run, seen []string) []string {
	parts := seen
	switch {
	case len(m.Only) > 0:
		parts = slices.Clone(m.Only)
	case m.Measure == Decks:
		parts = slices.Clone(r.decks)
	case len(parts) == 0:
		parts = []string{""}
	}
	return slices.DeleteFunc(parts, func(part string) bool { return slices.Contains(m.Except, part) })
}

// measures reads every declaration, keeping those of one together.
func (s *session) measures(runs []*run) []Measure {
	all := []Measure{}
	for len(runs) > 0 {
		spec, variants := runs[0].spec, 1
		for variants < len(runs) && runs[variants].spec == spec {
			variants++
		}
		for i := range spec.Measures {
			if s.wants(runs[0]) {
				all = append(all, s.declared(runs[:variants], &spec.Measures[i])...)
			}
		}
		runs = runs[variants:]
	}
	return all
}

func (s *session) declared(runs []*run, spec *measureSpec) (group []Measure) {
	reduced := false
	for _, r := range runs {
		reduced = reduced || s.isReduced(r)
		var control series
		if spec.Measure == Gap {
			other := s.versus(r, spec)
			if s.samples[other] == nil {
				continue // the gate leaves that run out
			}
			control, reduced = s.samples[other].read(spec.topic(), ""), reduced || s.isReduced(other)
		}
		for _, part := range spec.parts(r, s.inCardOrder(s.samples[r].parts(spec.topic()))) {
			group = append(group, s.measure(r, spec, part, control))
		}
	}
	for i := range group {
		group[i].judge(spec, reduced, len(group))
	}
	return group
}

func (s *session) measure(r *run, spec *measureSpec, part string, control series) Measure {
	from := s.samples[r]
	m := Measure{
		Kind: spec.Measure, Unit: Percent, Run: r.spec.Name, Group: spec.title(r, from), Key: part,
		Part: strings.Trim(r.variant+", "+s.label(part), ", "),
		run:  r, spec: spec, reading: from.read(spec.topic(), part), control: control, sampled: from.games,
	}
	if m.Name, m.Games = m.Group, m.reading.games; m.Part != "" {
		m.Name += " (" + m.Part + ")"
	}
	if spec.Measure == Gap {
		m.Unit = Points
	} else if m.reading.form == mean && (m.Games > 0 || !strings.Contains(spec.Min+spec.Max, "%")) {
		m.Unit = Number
	}
	if spec.node != nil {
		m.Place = spec.node.At
	}
	if known := from.parts(spec.topic()); len(known) == 0 && spec.Measure == Stat {
		m.hint = finding.Hint(spec.Stat, from.statistics())
	} else if !slices.Contains(known, part) {
		m.hint = finding.Hint(part, known)
	}
	m.Estimate, m.Band = m.estimate(stats.Usual), spec.band(m.Unit)
	return m
}

func (m *Measure) estimate(alpha float64) stats.Estimate {
	if m.Kind == Gap {
		return m.reading.estimate(alpha).Minus(m.control.estimate(alpha))
	}
	return m.reading.estimate(alpha)
}

// slack keeps a value that is exactly on an edge inside, despite rounding.
const slack = 1e-9

func (m *Measure) holds(value float64) bool {
	return value >= m.Band[0]-slack && value <= m.Band[1]+slack
}

func (m *Measure) excludes(e stats.Estimate) bool { return e.High < m.Band[0] || e.Low > m.Band[1] }

// judge gives the verdict. A reduced sample gets the benefit of the doubt, which
// is wider the more values one band covers.
func (m *Measure) judge(spec *measureSpec, reduced bool, values int) {
	m.Decided = m.holds(m.Low) && m.holds(m.High) || m.excludes(m.Estimate)
	switch {
	case spec.Min == "" && spec.Max == "":
		m.Verdict, m.Decided = Unbanded, true
	case m.Games == 0:
		m.Verdict, m.Decided = Unseen, false
	case m.Unit == Percent && max(m.Band[0], m.Band[1]) > 1: // only now is a statistic known to be a rate
		m.Verdict, m.hint = Out, "; it is a rate, so write its band with %"
	case m.holds(m.Value):
		m.Verdict = In
	case reduced && !m.excludes(m.estimate(stats.Usual/float64(values))):
		m.Verdict, m.Decided = Near, false
	default:
		m.Verdict = Out
	}
	// A few games may simply not have met it.
	const few = 100
	m.OK = m.Verdict != Out && (m.Verdict != Unseen || reduced && (m.Key != "" || m.sampled < few))
}

// growthToDecide guesses how many times the games would clear the band's nearest edge.
func (m *Measure) growthToDecide() float64 {
	clearance := min(math.Abs(m.Value-m.Band[0]), math.Abs(m.Value-m.Band[1]))
	return math.Pow(m.Reach()/max(clearance, slack), 2)
}
