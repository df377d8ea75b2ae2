// Package tune searches a game's tunable numbers for the smallest change that
// brings every band in.
package tune

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/textfile"
)

// Options say how to search.
type Options struct {
	balance.Options
	// Trials is the most settings to measure; [Trials] by default.
	Trials int
	// Tried, if set, is told of each.
	Tried func(Attempt)
}

// Trials is enough to sweep a few dozen numbers.
const Trials = 400

// confirmations is how many sets of fresh seeds a search may use up. Each more is
// another chance for a lucky pass.
const confirmations = 3

// An Attempt is one setting that was measured.
type Attempt struct {
	Changes  []Change
	Measures []balance.Measure
	Rough    bool // on a small sample
	Broken   bool // the content did not bake, or could not be played
	Fresh    bool // on seeds that were not searched
}

// An Outcome is how a search ended.
type Outcome string

// The outcomes.
const (
	Balanced    Outcome = "balanced"    // every band held already
	Confirmed   Outcome = "confirmed"   // the changes hold them on fresh seeds too
	Unconfirmed Outcome = "unconfirmed" // they hold only on the seeds that were searched
	NotFound    Outcome = "not-found"   // the changes are the nearest that it came
	Interrupted Outcome = "interrupted" // they are the best so far
)

// A Proposal is what a search found.
type Proposal struct {
	OK      bool              `json:"ok"`
	Outcome Outcome           `json:"outcome"`
	Changes []Change          `json:"changes"`
	Diff    string            `json:"diff"`
	Before  []balance.Measure `json:"before"`
	After   []balance.Measure `json:"after"`
	// Seed is what After was measured on: fresh, if the changes came to be confirmed.
	Seed     string `json:"seed"`
	Tunables int    `json:"tunables"`
	Trials   int    `json:"trials"`

	baked *bake.Baked
}

// Search looks for a change. If the context ends, it returns the best so far.
// Baked is nil for a game that is rules only.
func Search(ctx context.Context, lab *balance.Lab, baked *bake.Baked, o Options) (*Proposal, error) {
	knobs, err := findKnobs(lab, baked)
	if err != nil {
		return nil, err
	}
	o.Seed, o.Trials = cmp.Or(o.Seed, "1"), cmp.Or(o.Trials, Trials)
	p := &Proposal{Outcome: NotFound, Changes: []Change{}, Seed: o.Seed, Tunables: len(knobs), baked: baked}
	measures, cards, err := lab.Survey(ctx, o.Options)
	if err != nil {
		return nil, err
	}
	p.Before, p.After = measures, measures
	bySuspicion(knobs, cards)
	s := &search{Options: o, lab: lab, baked: baked, knobs: knobs, trials: map[string]*trial{}, caution: map[string]float64{}}
	if !s.heed(p.Before) {
		p.OK, p.Outcome = true, Balanced
	}
	if p.OK || len(knobs) == 0 {
		return p, nil
	}
	s.best = &trial{setting: make(setting, len(knobs)), level: full, measures: map[string][]balance.Measure{}}
	for _, m := range p.Before {
		s.best.measures[m.Run] = append(s.best.measures[m.Run], m)
	}
	s.trials[fmt.Sprint(s.best.setting, full)] = s.best

	switch err := s.run(ctx, p); {
	case ctx.Err() != nil:
		p.Outcome = Interrupted
	case errors.Is(err, errSpent):
		p.Outcome = NotFound
	case err != nil:
		return nil, err
	}
	p.Changes, _ = changes(knobs, s.best.setting)
	if len(p.Changes) == 0 {
		p.After, p.Seed = p.Before, o.Seed
	} else if p.Outcome == NotFound || p.Outcome == Interrupted {
		p.After, p.Seed = s.best.on(lab.RunNames()), o.Seed
	}
	p.OK, p.Trials, p.Diff = p.Outcome == Confirmed, len(s.trials), p.diff()
	return p, nil
}

func (s *search) run(ctx context.Context, p *Proposal) error {
	for used := 0; used < confirmations; {
		// Trials may run out while a change that is good enough is being made smaller.
		if err := s.settle(ctx); err != nil && (!errors.Is(err, errSpent) || !s.best.holds) {
			return err
		}
		if !s.best.holds {
			p.Outcome = NotFound
			return nil
		}
		if err := s.prune(ctx); err != nil {
			return err
		}
		whole, err := s.insist(ctx, s.best.setting, s.lab.RunNames())
		if err != nil || whole.broken {
			return err
		}
		if active := len(s.active); s.heed(whole.on(s.lab.RunNames())) && len(s.active) > active {
			continue // the change broke a band elsewhere
		} else if !whole.holds {
			return nil
		}
		used++
		if err := s.confirm(ctx, p, fmt.Sprintf("%s, fresh %d", s.Seed, used)); err != nil || p.Outcome == Confirmed {
			return err
		}
	}
	return nil
}

func (s *search) confirm(ctx context.Context, p *Proposal, seed string) error {
	fresh := s.Options.Options
	fresh.Seed = seed
	measures, err := s.measure(ctx, s.best.setting, fresh)
	if err != nil {
		return err
	}
	if list, _ := changes(s.knobs, s.best.setting); s.Tried != nil {
		s.Tried(Attempt{Changes: list, Measures: measures, Fresh: true})
	}
	if p.After, p.Seed, p.Outcome = measures, seed, Confirmed; s.heed(measures) {
		p.Outcome = Unconfirmed
	}
	return nil
}

func (p *Proposal) diff() (text string) {
	files := rewrite(p.baked.Texts, p.Changes)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.ToSlash(p.baked.Folder.File(name))
		text += string(diff.Diff(path, []byte(p.baked.Texts[name]), path, files[name]))
	}
	return text
}

// Write makes the changes in the source, all or none, and returns the files. It
// refuses if one of them was edited while the search ran.
func (p *Proposal) Write() (written []string, err error) {
	if len(p.Changes) == 0 {
		return nil, nil
	}
	files := map[string][]byte{}
	for name, text := range rewrite(p.baked.Texts, p.Changes) {
		path := p.baked.Folder.File(name)
		old, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if now, _ := textfile.Read(bytes.NewReader(old), source.MaxBytes); now != p.baked.Texts[name] {
			return nil, fmt.Errorf("%s has changed since the search began, so nothing was written", path)
		}
		files[path] = textfile.Like(old, string(text))
	}
	return slices.Sorted(maps.Keys(files)), atomicfile.WriteAll(files)
}
