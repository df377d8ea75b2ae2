package playtest

import (
	"math"

	"github.com/deckwright/deckwright/internal/stats"
)

// A Rate is how often something happened, out of how often it could have.
type Rate struct {
	Name     string
	Hits, Of int64
}

// Estimate has a 95% interval.
func (r Rate) Estimate() stats.Estimate { return stats.Rate(r.Hits, r.Of) }

// A Spread is how often each value was seen.
type Spread struct {
	Name, Unit string
	Counts     []Count // in order of value
}

// A Count is how often one value was seen.
type Count struct{ Value, Times int64 }

// Sample counts the values.
func (s Spread) Sample() (n int64) {
	for _, c := range s.Counts {
		n += c.Times
	}
	return n
}

// Mean has a 95% interval, which stops at 0 as the values do.
func (s Spread) Mean() stats.Estimate {
	n := float64(s.Sample())
	var mean, squares float64
	for _, c := range s.Counts {
		mean += float64(c.Value) * float64(c.Times) / n
	}
	for _, c := range s.Counts {
		squares += math.Pow(float64(c.Value)-mean, 2) * float64(c.Times)
	}
	e := stats.Mean{Value: mean, Variance: squares / max(1, n*(n-1)), Freedom: n - 1}.Estimate(stats.Usual)
	if len(s.Counts) == 0 || s.Counts[0].Value >= 0 {
		e.Low = max(e.Low, 0)
	}
	return e
}

// Percentile is the least value that so many in a hundred do not exceed.
func (s Spread) Percentile(percent int64) int64 {
	var seen int64
	total := s.Sample()
	for _, c := range s.Counts {
		if seen += c.Times; 100*seen >= percent*total {
			return c.Value
		}
	}
	return 0
}

// some is the rate of the values that are not 0.
func (s Spread) some(name string) Rate {
	r := Rate{name, s.Sample(), s.Sample()}
	if len(s.Counts) > 0 && s.Counts[0].Value == 0 {
		r.Hits -= s.Counts[0].Times
	}
	return r
}
