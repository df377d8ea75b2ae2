package balance

import (
	"cmp"
	"maps"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/stats"
)

// A sample is all that is kept of a run's games. It holds only sums of whole
// numbers, so its size does not grow with them, nor its value depend on their order.
type sample struct {
	games, verified int64
	series          map[key]*series
	unit            string
	lengths         map[int]*[2]int64 // games lost and won, by length
	matchups        map[[2]int]*count // by deck and opposing deck
	strata          map[place]*stratum
	err             error
}

type count struct{ games, wins int64 }

// A key names a series: a topic, and perhaps one part of it.
type key struct {
	topic
	part  string
	whole bool // of a label's values: how often any was given
}

// A topic is a kind of measure, or with own set the name of a game's statistic.
type topic struct {
	name string
	own  bool
}

// The topics that are kept for the report alone.
var (
	seatWins   = topic{name: "seat"}
	seatScores = topic{name: "score"}
)

// A form is how observations are summed up.
type form uint8

const (
	mean form = iota
	rate
	share
)

// A series is observations of one thing.
type series struct {
	form
	stats.Ratio
	games       int64
	lastGame    int
	least, most example
}

// An example is the first game in which a series had a value.
type example struct{ value, game int }

func (e example) compare(other example) int {
	return cmp.Or(cmp.Compare(e.value, other.value), cmp.Compare(e.game, other.game))
}

func (s *series) widen(least, most example) {
	if least.compare(s.least) < 0 {
		s.least = least
	}
	if most.value > s.most.value || most.value == s.most.value && most.game < s.most.game {
		s.most = most
	}
}

// maxSeries keeps memory flat, whatever a game reports.
const maxSeries = 5000

func newSample() *sample {
	return &sample{series: map[key]*series{}, lengths: map[int]*[2]int64{}, matchups: map[[2]int]*count{}, strata: map[place]*stratum{}}
}

// entry returns a map's value, which it makes if need be.
func entry[K comparable, V any](m map[K]*V, k K) *V {
	if m[k] == nil {
		m[k] = new(V)
	}
	return m[k]
}

func (s *sample) observe(k key, f form, game, value int) {
	seen, found := example{value, game}, s.series[k]
	if found == nil {
		if len(s.series) == maxSeries {
			s.err = dw.Errorf(BadPlan, "the game reports over %d different statistics, such as %q for %q", maxSeries, k.name, k.part)
			return
		}
		found = &series{form: f, lastGame: -1, least: seen, most: seen}
		s.series[k] = found
	}
	if found.form != f {
		s.err = dw.Errorf(BadPlan, "the game reports %q in two ways; use just one of Number, Flag and Label", k.name)
	}
	if found.lastGame != game {
		found.games, found.lastGame = found.games+1, game
	}
	found.Add(game, int64(value))
	found.widen(seen, seen)
}

func (s *sample) label(t topic, game int, value string) {
	s.observe(key{topic: t, part: value}, share, game, 1)
	s.observe(key{topic: t, whole: true}, share, game, 1)
}

func (s *sample) merge(other *sample) {
	s.games, s.verified = s.games+other.games, s.verified+other.verified
	s.unit, s.err = cmp.Or(s.unit, other.unit), cmp.Or(s.err, other.err)
	for k, theirs := range other.series {
		ours := s.series[k]
		if ours == nil {
			s.series[k] = theirs
			continue
		}
		ours.games += theirs.games
		ours.Merge(&theirs.Ratio)
		ours.widen(theirs.least, theirs.most)
	}
	for length, theirs := range other.lengths {
		ours := entry(s.lengths, length)
		ours[0], ours[1] = ours[0]+theirs[0], ours[1]+theirs[1]
	}
	for decks, theirs := range other.matchups {
		ours := entry(s.matchups, decks)
		ours.games, ours.wins = ours.games+theirs.games, ours.wins+theirs.wins
	}
	for at, theirs := range other.strata {
		entry(s.strata, at).merge(theirs)
	}
}

// parts lists a topic's parts in order.
func (s *sample) parts(t topic) (parts []string) {
	for k := range s.series {
		if k.topic == t && !k.whole {
			parts = append(parts, k.part)
		}
	}
	// Shorter first among numbers, so that act 10 follows act 9.
	slices.SortFunc(parts, func(a, b string) int { return cmp.Or(cmp.Compare(stem(a), stem(b)), len(a)-len(b), cmp.Compare(a, b)) })
	return parts
}

func stem(text string) string {
	for len(text) > 0 && text[len(text)-1] >= '0' && text[len(text)-1] <= '9' {
		text = text[:len(text)-1]
	}
	return text
}

// statistics lists the names of the game's own.
func (s *sample) statistics() []string {
	names := map[string]bool{}
	for k := range s.series {
		if k.own {
			names[k.name] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// read returns one part of a topic. A label that was never given has a share of
// nothing, and anything else that was never seen has no games.
func (s *sample) read(t topic, part string) series {
	found, whole := s.series[key{topic: t, part: part}], s.series[key{topic: t, whole: true}]
	switch {
	case whole != nil:
		shared := *whole
		if shared.Top = (stats.Sums{}); found != nil {
			shared.Top, shared.most = found.Top, found.most
		}
		shared.least = s.without(t, part, shared.least)
		return shared
	case found != nil:
		return *found
	case t.own || t.name == Length:
		return series{}
	}
	return series{form: rate}
}

// without returns a game in which a label took some other value, if there is one.
func (s *sample) without(t topic, part string, otherwise example) example {
	for _, other := range s.parts(t) {
		if other != part {
			return s.series[key{topic: t, part: other}].least
		}
	}
	return otherwise
}

func (s *series) estimate(alpha float64) stats.Estimate {
	if s.form == mean {
		return s.Mean().Estimate(alpha)
	}
	return s.Rate(s.games, alpha)
}
