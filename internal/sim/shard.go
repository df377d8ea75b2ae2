package sim

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A Shard is one of several equal parts of a plan's games. The zero Shard is all of them.
type Shard struct {
	Index int `json:"index"` // from 1
	Of    int `json:"of"`
}

const maxShards = 100_000

// ParseShard reads I/N. Shard 0 is shard N, so jobs may count from either 0 or 1.
func ParseShard(text string) (Shard, error) {
	index, of, _ := strings.Cut(text, "/")
	i, indexErr := strconv.Atoi(index)
	n, ofErr := strconv.Atoi(of)
	if indexErr != nil || ofErr != nil || n < 1 || n > maxShards || i < 0 || i > n {
		return Shard{}, fmt.Errorf("a shard is I/N, such as 2/8, with I at most N and N from 1 to %d, not %.40q", maxShards, text)
	}
	return Shard{cmp.Or(i, n), n}, nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Of) }

// Span returns the numbers of the shard's first game, and of the one after its last.
func (s Shard) Span(games int) (from, to int) {
	if s.Of == 0 {
		return 0, games
	}
	start := func(index int) int { return games/s.Of*index + min(index, games%s.Of) }
	return start(s.Index - 1), start(s.Index)
}

// partFormat is the version of a [Part]'s JSON.
const partFormat = 1

// A Part is a shard's result, with all that is needed to merge it.
type Part struct {
	Format int `json:"format"`
	Shard
	Terms   Terms   `json:"plan"`
	Seconds float64 `json:"seconds"`
	Tally   Tally   `json:"tally"`
}

// Terms are what decides a plan's result.
type Terms struct {
	Game    string            `json:"game"`
	Title   string            `json:"title"`
	Rules   int               `json:"rules"`
	Content string            `json:"content"`
	Games   int               `json:"games"`
	Seed    string            `json:"seed"`
	Bots    []string          `json:"bots"` // by seat
	Options map[string]string `json:"options"`
}

// PartOf describes the tally that a plan gave.
func PartOf(plan Plan, tally *Tally, seconds float64) Part {
	s, _ := Seat(plan.Game, plan.Setup, plan.Bots) // the plan has run
	info := plan.Game.Info()
	terms := Terms{info.ID, info.Title, s.Setup.Rules, info.Content, plan.Games, s.Setup.Seed.String(), s.Bots, s.Setup.Options}
	return Part{partFormat, plan.Shard, terms, seconds, *tally}
}

// differsIn names a term that is not the same in both, or returns "".
func (t Terms) differsIn(other Terms) string {
	switch {
	case t.Game != other.Game:
		return "game"
	case t.Rules != other.Rules || t.Content != other.Content:
		return "rules or content"
	case t.Games != other.Games:
		return "--games"
	case t.Seed != other.Seed:
		return "--seed"
	case !slices.Equal(t.Bots, other.Bots):
		return "--bots or --players"
	case !maps.Equal(t.Options, other.Options):
		return "--option"
	}
	return ""
}

func (p *Part) check() error {
	switch {
	case p.Format == 0:
		return errors.New("it is not the output of sim --shard")
	case p.Format != partFormat:
		return fmt.Errorf("it is in shard format %d, but this program reads format %d", p.Format, partFormat)
	case p.Of < 1 || p.Of > maxShards || p.Index < 1 || p.Index > p.Of || p.Terms.Games < 1,
		p.Tally.Seats < 1 || p.Tally.Seats > dw.MaxSeats || p.Tally.Seats != len(p.Terms.Bots):
		return errors.New("it is damaged")
	}
	if from, to := p.Span(p.Terms.Games); p.Tally.Games != int64(to-from) {
		return fmt.Errorf("it holds %d games, but shard %s has %d", p.Tally.Games, p.Shard, to-from)
	}
	for _, wins := range p.Tally.Wins {
		if wins < 0 || wins > p.Tally.Games {
			return fmt.Errorf("it is damaged: a seat wins %d of %d games", wins, p.Tally.Games)
		}
	}
	return nil
}

// A Merger joins every shard of one plan. Its zero value is ready.
type Merger struct {
	whole Part
	first string
	names map[int]string // of the parts so far, by index
}

// Add takes a part, with a name for it to go by in errors.
func (m *Merger) Add(name string, p Part) error {
	if err := p.check(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if m.names == nil {
		m.whole, m.first, m.names = p, name, map[int]string{p.Index: name}
		return nil
	}
	if term := m.whole.Terms.differsIn(p.Terms); term != "" {
		return fmt.Errorf("%s and %s differ in their %s", m.first, name, term)
	}
	if p.Of != m.whole.Of {
		return fmt.Errorf("%s is one of %d shards, but %s is one of %d", m.first, m.whole.Of, name, p.Of)
	}
	if earlier, ok := m.names[p.Index]; ok {
		return fmt.Errorf("%s and %s are both shard %s", earlier, name, p.Shard)
	}
	m.names[p.Index] = name
	m.whole.Seconds += p.Seconds
	m.whole.Tally.merge(&p.Tally)
	return nil
}

// Whole returns what one machine would have found, with the time of them all.
func (m *Merger) Whole() (Part, error) {
	for index := 1; index <= m.whole.Of; index++ {
		if _, ok := m.names[index]; !ok {
			return Part{}, fmt.Errorf("shard %s is missing: there are %d of the %d", Shard{index, m.whole.Of}, len(m.names), m.whole.Of)
		}
	}
	whole := m.whole
	whole.Shard = Shard{}
	return whole, nil
}
