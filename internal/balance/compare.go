package balance

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/stats"
)

// A Baseline is what a game is compared with.
type Baseline struct {
	bake.Version
	// Seed, if set, plays it on other seeds, so that the games are not paired.
	Seed string
}

// A Comparison is what a change of content did.
type Comparison struct {
	Baseline string      `json:"baseline"`
	Paired   bool        `json:"paired"`
	Edits    []bake.Edit `json:"edits"`
	Changed  bool        `json:"changed"` // any shift is real
	Shifts   []Shift     `json:"shifts"`
}

// A Shift is how far one measure moved.
type Shift struct {
	Name   string         `json:"name"`
	Unit   Unit           `json:"unit"`
	Before Figure         `json:"before"`
	After  Figure         `json:"after"`
	By     stats.Estimate `json:"by"`
	// Real says that the shift is more than noise, allowing for how many were looked at.
	Real bool `json:"real"`
}

// ByUnit is the unit of the shift itself.
func (s *Shift) ByUnit() Unit {
	if s.Unit == Percent {
		return Points
	}
	return s.Unit
}

// falseAlarms is how often a comparison may call any shift real when none is.
const falseAlarms = 0.02

// Compare is [Lab.Run], and then the same games under a baseline's content.
func (l *Lab) Compare(ctx context.Context, base Baseline, o Options) (*Result, error) {
	after := l.session(o)
	before := l.With(base.Game).session(o)
	if before.meter = after.meter; base.Seed != "" {
		before.Seed = base.Seed
	}
	runs := after.needed()
	for _, r := range runs {
		after.meter.add(0, before.size(r))
	}
	result, err := after.run(ctx)
	if err != nil {
		return nil, err
	}
	for _, r := range runs {
		err := before.play(ctx, r)
		if refused, ok := errors.AsType[finding.List](err); ok { // it may name a deck that is new
			result.Warnings = append(result.Warnings, fmt.Sprintf("under %s, %s", base.Name, refused[0].Message))
		} else if err != nil {
			return nil, fmt.Errorf("under %s, %w", base.Name, err)
		}
	}
	c := &Comparison{Baseline: base.Name, Paired: before.Seed == after.Seed, Edits: []bake.Edit{}, Shifts: []Shift{}}
	if l.baked != nil {
		c.Edits = l.baked.Version().EditsSince(base.Version)
	}
	c.weigh(slices.Concat(result.Measures, after.implied(runs)), before)
	result.Comparison = c
	return result, nil
}

// implied returns the measures that any change may move, where a run lacks them.
func (s *session) implied(runs []*run) (measures []Measure) {
	for _, r := range runs {
		kinds := []string{FirstSeat, Length}
		if s.summary(r).Sided {
			kinds[0] = WinRate
		}
		for _, kind := range kinds {
			if r.variant == "" && !slices.ContainsFunc(r.spec.Measures, func(m measureSpec) bool { return m.Measure == kind }) {
				measures = append(measures, s.measure(r, &measureSpec{Measure: kind}, "", series{}))
			}
		}
	}
	return measures
}

func (c *Comparison) weigh(measures []Measure, before *session) {
	var p []float64
	for _, now := range measures {
		then, ok := before.again(&now)
		if !ok || now.Games == 0 || then.Games == 0 {
			continue
		}
		by := now.reading.Since(&then.reading.Ratio)
		if now.Kind == Gap {
			by = by.Minus(now.control.Since(&then.control.Ratio))
		}
		p = append(p, by.P())
		c.Shifts = append(c.Shifts, Shift{
			Name: now.Name, Unit: now.Unit, By: by.Estimate(stats.Usual),
			Before: Figure{Estimate: then.Estimate, Games: then.Games}, After: Figure{Estimate: now.Estimate, Games: now.Games},
		})
	}
	for i, believed := range stats.Holm(p, falseAlarms) {
		c.Shifts[i].Real, c.Changed = believed, c.Changed || believed
	}
}

// again takes another session's measure from this one's games, if it has them.
func (s *session) again(m *Measure) (Measure, bool) {
	var control series
	if m.Kind == Gap {
		other := s.samples[s.versus(m.run, m.spec)]
		if other == nil {
			return Measure{}, false
		}
		control = other.read(m.spec.topic(), "")
	}
	if s.samples[m.run] == nil {
		return Measure{}, false
	}
	return s.measure(m.run, m.spec, m.Key, control), true
}
