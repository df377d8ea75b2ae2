package tune

import (
	"context"
	"maps"
	"slices"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
)

// A search turns one knob at a time. Every trial is played on the same seeds, so
// the differences between them are mostly the knobs' doing.
type search struct {
	Options
	lab   *balance.Lab
	baked *bake.Baked
	knobs []knob

	trials  map[string]*trial
	active  []string           // the runs that have had a band fail; only they are searched on
	caution map[string]float64 // by measure: how many half intervals to aim inside its band
	best    *trial
	from    *trial // where this round of turns began
}

// heed makes the search aim further inside the bands that failed.
func (s *search) heed(measures []balance.Measure) (failed bool) {
	for _, m := range measures {
		if m.OK {
			continue
		}
		s.caution[m.Name], failed = max(1, s.caution[m.Name]+0.5), true
		if !slices.Contains(s.active, m.Run) {
			s.active = append(s.active, m.Run)
		}
	}
	return failed
}

// settle finds the best setting that it can, first on small samples.
func (s *search) settle(ctx context.Context) error {
	for _, stage := range []struct {
		level
		improve func(context.Context, int) error
		unless  bool // it is skipped if the aims are met
	}{{rough, s.sweep, false}, {full, s.nudge, false}, {full, s.sweep, true}} {
		start, err := s.try(ctx, s.best.setting, stage.level, s.active)
		if err != nil {
			return err
		}
		if s.best = start; stage.unless && start.loss == 0 {
			continue
		}
		if err := s.untilSettled(ctx, stage.improve); err != nil {
			return err
		}
	}
	return nil
}

// wave is how many knobs are turned before the best of them is taken.
const wave = 6

// untilSettled goes round the knobs, a wave at a time, until no round improves on
// the last. Once it is near enough, it leaves later waves as they are.
func (s *search) untilSettled(ctx context.Context, improve func(context.Context, int) error) error {
	for before := (*trial)(nil); before != s.best; {
		before, s.from = s.best, s.best
		for knob := range s.knobs {
			if knob%wave == 0 && s.gained() {
				break
			}
			if knob >= wave && s.from.nearEnough() && s.from.setting[knob] == 0 {
				continue
			}
			if err := improve(ctx, knob); err != nil {
				return err
			}
		}
	}
	return nil
}

// gained reports that this round has found more than luck would.
func (s *search) gained() bool {
	return s.best != s.from && (s.best.loss == 0 || s.best.loss < s.from.loss-s.from.noise)
}

// prune undoes each change that does no more than luck, the least suspect first.
// Any change plays different games, so an idle one may have helped by luck alone.
func (s *search) prune(ctx context.Context) error {
	start, err := s.insist(ctx, s.best.setting, s.active)
	if err != nil {
		return err
	}
	s.best = start
	for knob, steps := range slices.Backward(start.setting) {
		if steps == 0 {
			continue
		}
		t, err := s.insist(ctx, s.best.setting.with(knob, 0), s.active)
		if err != nil {
			return err
		}
		if t.holds && t.loss <= start.loss+t.noise/2 {
			s.best = t
		}
	}
	return nil
}

// turn tries the round's starting point with one knob changed, and keeps it if
// it is the best yet. It returns nil for a setting that could not be.
func (s *search) turn(ctx context.Context, knob, steps int) (*trial, error) {
	at := s.from.setting.with(knob, steps)
	if _, size := changes(s.knobs, at); s.best.loss == 0 && size >= s.best.size && !slices.Equal(at, s.best.setting) {
		return nil, nil
	}
	t, err := s.try(ctx, at, s.from.level, s.active)
	if err == nil && t.compare(s.best) < 0 {
		s.best = t
	}
	return t, err
}

// nudge tries one step either way, if the knob has been turned at all.
func (s *search) nudge(ctx context.Context, knob int) error {
	steps, k := s.from.setting[knob], &s.knobs[knob]
	for _, next := range []int{steps - 1, steps + 1} {
		if steps != 0 && next >= -k.travel(-1) && next <= k.travel(1) {
			if _, err := s.turn(ctx, knob, next); err != nil {
				return err
			}
		}
	}
	return nil
}

// sweep looks along the whole of one knob: outward in doubling strides, and then
// by halves wherever something better may lie between two trials.
func (s *search) sweep(ctx context.Context, knob int) error {
	line := map[int]*trial{s.from.setting[knob]: s.from}
	origin, err := s.turn(ctx, knob, 0)
	if line[0] = origin; err != nil || origin == nil {
		return err
	}
	for _, direction := range []int{-1, 1} {
		travel, last := s.knobs[knob].travel(direction), origin
		for stride := 1; stride < 2*travel && last.loss > 0; stride *= 2 {
			steps := direction * min(stride, travel)
			t, err := s.turn(ctx, knob, steps)
			if line[steps] = t; err != nil {
				return err
			}
			if t == nil || t.straddles(last) || t.loss > last.loss+last.noise/2 {
				break
			}
			last = t
		}
	}
	for steps, ok := between(line); ok; steps, ok = between(line) {
		if line[steps], err = s.turn(ctx, knob, steps); err != nil {
			return err
		}
	}
	return nil
}

// between returns an untried point of a line that is worth trying: one where a
// band was jumped over, or one beside the best. A nil trial was too large a change.
func between(line map[int]*trial) (steps int, ok bool) {
	points := slices.Sorted(maps.Keys(line))
	best := line[0]
	for _, point := range points {
		if t := line[point]; t != nil && t.compare(best) < 0 {
			best = t
		}
	}
	for i := 1; i < len(points); i++ {
		inner, outer := line[points[i-1]], line[points[i]]
		if points[i] <= 0 {
			inner, outer = outer, inner
		}
		if points[i]-points[i-1] < 2 || inner == nil {
			continue
		}
		if outer == best || inner == best && best.loss > 0 || outer != nil && inner.straddles(outer) {
			return (points[i-1] + points[i]) / 2, true
		}
	}
	return 0, false
}
