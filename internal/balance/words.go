package balance

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/stats"
)

// Format writes a value in the unit.
func (u Unit) Format(value float64) string {
	switch {
	case math.Abs(value) >= stats.Unbounded:
		return "?"
	case u == Percent:
		return fmt.Sprintf("%.1f%%", 100*value)
	case u == Points:
		return fmt.Sprintf("%+.1f points", 100*value)
	}
	return fmt.Sprintf("%.2f", value)
}

// Range writes an interval in the unit.
func (u Unit) Range(low, high float64) string {
	bare := func(value float64) string { return strings.TrimSuffix(u.Format(value), " points") }
	return strings.TrimSuffix(bare(low), "%") + " to " + u.Format(high)[:len(bare(high))]
}

// Open reports which ends of the band set no limit.
func (m *Measure) Open() (below, above bool) {
	widest := new(measureSpec).band(m.Unit)
	return m.Band[0] <= widest[0], m.Band[1] >= widest[1]
}

// BandText writes the band in words, or is "" if there is none.
func (m *Measure) BandText() string {
	scale, suffix := 1.0, map[Unit]string{Percent: "%", Points: " points"}[m.Unit]
	if m.Unit != Number {
		scale = 100
	}
	low, high := fmt.Sprintf("%.6g", scale*m.Band[0]), fmt.Sprintf("%.6g", scale*m.Band[1])
	switch below, above := m.Open(); {
	case m.Verdict == Unbanded:
		return ""
	case above:
		return "at least " + low + suffix
	case below:
		return "at most " + high + suffix
	}
	return low + " to " + high + suffix
}

// Complaint says in a sentence why a measure failed.
func (m *Measure) Complaint() string {
	if m.Verdict == Unseen {
		return fmt.Sprintf("%s: no game gave this a value%s", m.Name, m.hint)
	}
	text := fmt.Sprintf("%s is %s (%s, %s), but must be %s",
		m.Name, m.Unit.Format(m.Value), m.Unit.Range(m.Low, m.High), Count(m.Games, "game"), m.BandText())
	return text + m.hint
}

// Count writes a number of things, with commas between its thousands.
func Count[N int | int64](n N, noun string) string {
	digits := strconv.Itoa(int(n))
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if noun == "" {
		return digits
	}
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%s %s", digits, noun)
}
