// Package balance measures a game by playing it, and holds what it finds to the
// bands in the game's content. docs/balance.md describes the methods.
package balance

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/sim"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// The codes of what the lab finds, besides [sim.RulesFault].
const (
	BadPlan   = "bad-plan"
	OutOfBand = "out-of-band"
	NoData    = "no-data"
)

// A Lab is a game and the runs that its content declares. It never changes, so
// goroutines may share it.
type Lab struct {
	game     dw.Game
	baked    *bake.Baked // nil for a game that is rules only
	settings Settings
	runs     []*run
}

// Open reads a game's bands. Its error is a [finding.List].
func Open(g dw.Game, baked *bake.Baked) (*Lab, error) {
	p := planner{Lab: &Lab{game: g, baked: baked}}
	var root *source.Node
	if baked != nil {
		root, p.findings = baked.Folder.Settings("balance", &p.settings)
	}
	if len(p.findings) > 0 {
		return nil, p.findings.Err()
	}
	if len(p.settings.Runs) == 0 {
		p.settings.Runs = defaultRuns(g.Info())
	}
	if p.plan(root); len(p.findings) > 0 {
		return nil, p.findings.Err()
	}
	return p.Lab, nil
}

// With returns the lab with the same runs, played under other content.
func (l *Lab) With(g dw.Game) *Lab {
	other := *l
	other.game = g
	return &other
}

// Tunables returns the numbers that the content marks as tunable.
func (l *Lab) Tunables() []Tunable { return l.settings.Tune }

// Place is where to point at the game as a whole.
func (l *Lab) Place() finding.Place {
	if l.baked == nil {
		return finding.Place{File: l.game.Info().ID}
	}
	return l.baked.RulesPlace()
}

func (l *Lab) cards() []pack.Card {
	if l.baked == nil {
		return nil
	}
	return l.baked.Pack.Cards()
}

// Select returns the ids of the cards that have an id, type or group. Tokens count
// only where no other card has it.
func (l *Lab) Select(name string) (ids []string) {
	var tokens []string
	for _, c := range l.cards() {
		switch kin := c.Type == name || c.Group == name; {
		case c.ID == name || kin && !c.Token:
			ids = append(ids, c.ID)
		case kin:
			tokens = append(tokens, c.ID)
		}
	}
	if ids == nil {
		return tokens
	}
	return ids
}

// label gives a card's name for its id, a group's for its key, and anything else as it is.
func (l *Lab) label(key string) string {
	if l.baked == nil {
		return key
	}
	theme := l.baked.Pack.Theme("")
	if _, isGroup := theme.Groups[key]; isGroup {
		return theme.Word(key)
	}
	return theme.Look(key).Name
}

// inCardOrder puts the keys that are cards' ids in the order of their source.
func (l *Lab) inCardOrder(keys []string) []string {
	at := func(key string) int {
		return slices.IndexFunc(l.cards(), func(c pack.Card) bool { return c.ID == key })
	}
	slices.SortStableFunc(keys, func(a, b string) int { return at(a) - at(b) })
	return keys
}

// Options say how to play the runs. The zero value plays them as declared.
type Options struct {
	Seed string   // any text; "1" by default
	Runs []string // if set, the only runs to measure
	// Games, if set, is the size of those runs. With none named, and always for
	// [Lab.Survey], it is the size of the largest, so that a small run of a slow
	// bot stays small.
	Games int

	// Gate plays each run at its size for check, and Scale, if set, only that
	// share of its size. A sample made smaller in these ways fails a band only
	// beyond doubt.
	Gate  bool
	Scale float64

	// Swaps is how many outliers to confirm by swapping them out.
	Swaps int
	// VerifyAll replays every game from its record, not one in 17.
	VerifyAll bool

	Workers  int
	Patience time.Duration
	// Progress, if set, is told how many games have been played, and how many are
	// planned, which grows as work is found. Calls do not overlap.
	Progress func(done, total int)
}

// A session is one use of a lab.
type session struct {
	*Lab
	Options
	samples map[*run]*sample
	meter   *meter
	evenly  bool // every run has Games games
}

func (l *Lab) session(o Options) *session {
	o.Seed = cmp.Or(o.Seed, "1")
	return &session{l, o, map[*run]*sample{}, &meter{tell: o.Progress}, o.Runs != nil}
}

// A meter adds up progress.
type meter struct {
	mu          sync.Mutex
	done, total int
	tell        func(done, total int)
}

func (m *meter) add(done, planned int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.done, m.total = m.done+done, m.total+planned; m.tell != nil {
		m.tell(m.done, m.total)
	}
}

func (s *session) crew() sim.Crew {
	return sim.Crew{Workers: s.Workers, Patience: s.Patience, Progress: func(games int) { s.meter.add(games, 0) }}
}

// fullSize is the number of games at which a run is judged by its values.
func (s *session) fullSize(r *run) int {
	declared := r.spec.size()
	if s.Games == 0 || s.evenly {
		return cmp.Or(s.Games, declared)
	}
	largest := slices.MaxFunc(s.runs, func(a, b *run) int { return a.spec.size() - b.spec.size() }).spec.size()
	return max(min(s.Games, declared), declared*s.Games/largest)
}

// size is how many games of a run to play.
func (s *session) size(r *run) int {
	games := s.fullSize(r)
	if s.Gate && r.spec.Gate != nil {
		games = *r.spec.Gate
	}
	if s.Scale > 0 && games > 0 {
		games = max(1, int(float64(games)*s.Scale))
	}
	return games
}

func (s *session) isReduced(r *run) bool { return s.size(r) < s.fullSize(r) }

func (s *session) wants(r *run) bool {
	return s.size(r) > 0 && (s.Runs == nil || slices.Contains(s.Runs, r.spec.Name))
}

// needed returns the runs that were asked for, and those that their gaps need.
func (s *session) needed() []*run {
	needs := map[*run]bool{}
	for _, r := range s.runs {
		if !s.wants(r) {
			continue
		}
		needs[r] = true
		for i, m := range r.spec.Measures {
			if m.Measure == Gap {
				needs[s.versus(r, &r.spec.Measures[i])] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(s.runs), func(r *run) bool { return !needs[r] || s.size(r) == 0 })
}

// RunNames lists the runs as they are declared.
func (l *Lab) RunNames() (names []string) {
	for _, spec := range l.settings.Runs {
		names = append(names, spec.Name)
	}
	return names
}

// Run plays the runs and judges their measures. A band that fails is in the
// result. The error is the context's, a [*sim.Fault] or a [finding.List].
func (l *Lab) Run(ctx context.Context, o Options) (*Result, error) {
	return l.session(o).run(ctx)
}

func (s *session) playAll(ctx context.Context) ([]*run, error) {
	runs := s.needed()
	for _, r := range runs {
		s.meter.add(0, s.size(r))
	}
	for _, r := range runs {
		if err := s.play(ctx, r); err != nil {
			return nil, err
		}
	}
	return runs, nil
}

func (s *session) run(ctx context.Context) (*Result, error) {
	runs, err := s.playAll(ctx)
	if err != nil {
		return nil, err
	}
	result := s.result(runs)
	if err := s.illustrate(ctx, result.Measures); err != nil {
		return nil, err
	}
	return result, s.confirm(ctx, result.Cards)
}

// Bands plays just the runs that have bands, and returns just those measures.
func (l *Lab) Bands(ctx context.Context, o Options) ([]Measure, error) {
	measures, _, err := l.Survey(ctx, o)
	return measures, err
}

// Survey is [Lab.Bands], and also returns the cards of those runs, the outliers first.
func (l *Lab) Survey(ctx context.Context, o Options) ([]Measure, []Card, error) {
	banded := []string{}
	for _, spec := range l.settings.Runs {
		hasBand := slices.ContainsFunc(spec.Measures, func(m measureSpec) bool { return m.Min != "" || m.Max != "" })
		if hasBand && (o.Runs == nil || slices.Contains(o.Runs, spec.Name)) {
			banded = append(banded, spec.Name)
		}
	}
	o.Runs = banded
	s := l.session(o)
	s.evenly = false
	runs, err := s.playAll(ctx)
	if err != nil {
		return nil, nil, err
	}
	return slices.DeleteFunc(s.measures(runs), func(m Measure) bool { return m.Verdict == Unbanded }), s.cardTable(runs), nil
}
