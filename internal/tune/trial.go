package tune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/pack"
)

// A level is a size of sample, as a share of the declared one.
type level float64

const (
	rough level = 0.2
	full  level = 1
)

// A trial is one setting, measured at one level.
type trial struct {
	setting  setting
	level    level
	size     float64
	measures map[string][]balance.Measure // those with bands, by run
	broken   bool                         // it does not bake, or cannot be played

	// These follow from the measures, under the search's present aims.
	misses map[string]float64 // how far each is below or above its aim
	loss   float64
	noise  float64 // how much of the loss may be luck
	holds  bool    // every band does
}

// compare puts the better trial first.
func (t *trial) compare(other *trial) int {
	if t.holds != other.holds {
		return map[bool]int{true: -1, false: 1}[t.holds]
	}
	return cmp.Or(cmp.Compare(t.loss, other.loss), cmp.Compare(t.size, other.size))
}

// nearEnough reports that the aims are met, or that a rough sample cannot tell
// them from met. To look further on it would be to chase luck.
func (t *trial) nearEnough() bool { return t.loss == 0 || t.level == rough && t.loss < t.noise }

// straddles reports that some measure is too low in one trial and too high in the other.
func (t *trial) straddles(other *trial) bool {
	for name, miss := range t.misses {
		if miss*other.misses[name] < 0 {
			return true
		}
	}
	return false
}

// errSpent ends a search that has used all its trials.
var errSpent = errors.New("no trials are left")

// try measures a setting on some runs, playing only those that it has not yet.
func (s *search) try(ctx context.Context, at setting, l level, runs []string) (*trial, error) {
	id := fmt.Sprint(at, l)
	t := s.trials[id]
	if t == nil {
		if len(s.trials) >= s.Trials {
			return nil, errSpent
		}
		t = &trial{setting: at, level: l, measures: map[string][]balance.Measure{}}
		_, t.size = changes(s.knobs, at)
		s.trials[id] = t
	}
	o := s.Options.Options
	o.Scale, o.Runs = float64(l), slices.DeleteFunc(slices.Clone(runs), func(run string) bool { return t.measures[run] != nil })
	if len(o.Runs) > 0 && !t.broken {
		measures, err := s.measure(ctx, at, o)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		t.broken = err != nil
		for _, run := range o.Runs {
			t.measures[run] = slices.DeleteFunc(append([]balance.Measure{}, measures...), func(m balance.Measure) bool { return m.Run != run })
		}
		defer s.tell(t, runs)
	}
	s.score(t, runs)
	return t, nil
}

// insist is try at full size, even if the trials are spent.
func (s *search) insist(ctx context.Context, at setting, runs []string) (*trial, error) {
	if s.trials[fmt.Sprint(at, full)] == nil {
		s.Trials = max(s.Trials, len(s.trials)+1)
	}
	return s.try(ctx, at, full, runs)
}

// measure returns the measures that have bands, under a setting.
func (s *search) measure(ctx context.Context, at setting, o balance.Options) ([]balance.Measure, error) {
	list, _ := changes(s.knobs, at)
	folder := s.baked.Folder
	folder.Pending = rewrite(s.baked.Texts, list)
	baked, err := bake.Bake(folder, []*pack.Spec{s.baked.Spec})
	if err != nil {
		return nil, err
	}
	return s.lab.With(baked.Game).Bands(ctx, o)
}

func (t *trial) on(runs []string) (measures []balance.Measure) {
	for _, run := range runs {
		measures = append(measures, t.measures[run]...)
	}
	return measures
}

func (s *search) score(t *trial, runs []string) {
	t.misses, t.loss, t.noise, t.holds = map[string]float64{}, 0, 0, !t.broken
	if t.broken {
		t.loss = math.Inf(1)
	}
	for _, m := range t.on(runs) {
		low, high := s.aim(m, t.level)
		miss := min(0, m.Value-low) + max(0, m.Value-high)
		if m.Verdict == balance.Unseen {
			miss = -unit(m)
		}
		if t.holds = t.holds && m.Verdict == balance.In; miss != 0 {
			t.misses[m.Name] = miss
			t.loss += math.Abs(miss) / unit(m)
			t.noise += m.Reach() / unit(m)
		}
	}
}

// unit makes misses of rates and of plain numbers comparable.
func unit(m balance.Measure) float64 {
	if m.Unit != balance.Number {
		return 1
	}
	edge := m.Band[1]
	if _, open := m.Open(); open {
		edge = m.Band[0]
	}
	return max(math.Abs(edge), 1)
}

// aim is a measure's band, drawn in if the measure has failed: a value that only
// just gets in would fall out again on other seeds.
func (s *search) aim(m balance.Measure, l level) (low, high float64) {
	low, high = m.Band[0], m.Band[1]
	margin := min(s.caution[m.Name]*m.Reach()*math.Sqrt(float64(l)), 0.4*(high-low))
	below, above := m.Open()
	if !below {
		low += margin
	}
	if !above {
		high -= margin
	}
	return low, high
}

func (s *search) tell(t *trial, runs []string) {
	if s.Tried != nil {
		list, _ := changes(s.knobs, t.setting)
		s.Tried(Attempt{Changes: list, Measures: t.on(runs), Rough: t.level != full, Broken: t.broken})
	}
}
