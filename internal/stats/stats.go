// Package stats turns sums of whole numbers into estimates with intervals.
package stats

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// Usual is the share of intervals that may miss: they are 95% intervals.
const Usual = 0.05

// Unbounded stands for infinity, which JSON lacks.
const Unbounded = 1e9

// An Estimate is a measured value with its confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Reach is half the interval's width.
func (e Estimate) Reach() float64 { return (e.High - e.Low) / 2 }

// Minus is the difference of two independent estimates, by Newcombe's method.
func (e Estimate) Minus(other Estimate) Estimate {
	value := e.Value - other.Value
	return Estimate{
		Value: value,
		Low:   value - math.Hypot(e.Value-e.Low, other.High-other.Value),
		High:  value + math.Hypot(e.High-e.Value, other.Value-other.Low),
	}
}

// Wilson is the interval of a rate seen in n independent trials. Alpha is the
// share of such intervals that may miss.
func Wilson(rate, n, alpha float64) Estimate {
	if n == 0 {
		return Estimate{0, 0, 1}
	}
	z := distuv.UnitNormal.Quantile(1 - alpha/2)
	centre, shrink := rate+z*z/(2*n), 1+z*z/n
	reach := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	return Estimate{rate, min(rate, max(0, (centre-reach)/shrink)), max(rate, min(1, (centre+reach)/shrink))}
}

// Rate is the 95% interval of so many successes in so many trials.
func Rate(successes, trials int64) Estimate {
	return Wilson(float64(successes)/float64(max(trials, 1)), float64(trials), Usual)
}

// A Mean is a value whose error follows Student's t.
type Mean struct {
	Value, Variance float64 // the variance is the value's own, not one observation's
	Freedom         float64 // degrees of it; with none, nothing is known of the error
}

func (m Mean) errors() distuv.StudentsT { return distuv.StudentsT{Sigma: 1, Nu: m.Freedom} }

// Estimate returns the interval that misses a share alpha of the time.
func (m Mean) Estimate(alpha float64) Estimate {
	if m.Freedom < 1 {
		return Estimate{m.Value, -Unbounded, Unbounded}
	}
	reach := m.errors().Quantile(1-alpha/2) * math.Sqrt(m.Variance)
	return Estimate{m.Value, m.Value - reach, m.Value + reach}
}

// P is the chance of a value this far from zero, if the truth is zero. A few
// observations that happen to agree show no spread, so it is never less than the
// chance that they all fall on one side.
func (m Mean) P() float64 {
	oneSide := math.Pow(0.5, m.Freedom)
	switch {
	case m.Freedom < 1 || m.Value == 0:
		return 1
	case m.Variance == 0:
		return oneSide
	}
	return max(oneSide, 2*m.errors().Survival(math.Abs(m.Value)/math.Sqrt(m.Variance)))
}

// Minus is the difference of two independent means.
func (m Mean) Minus(other Mean) Mean {
	return Mean{m.Value - other.Value, m.Variance + other.Variance, min(m.Freedom, other.Freedom)}
}

// Holm says which of many p-values to believe, so that the chance of believing
// any false one is at most alpha.
func Holm(p []float64, alpha float64) []bool {
	order := make([]int, len(p))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p[a], p[b]) })
	believed := make([]bool, len(p))
	for rank, i := range order {
		if p[i] > alpha/float64(len(p)-rank) {
			break
		}
		believed[i] = true
	}
	return believed
}
