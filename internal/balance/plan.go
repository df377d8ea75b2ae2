package balance

import (
	"math"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/source"
)

// Settings is gates/balance.yaml, which docs/bands.md describes.
type Settings struct {
	Runs []runSpec `json:"runs,omitempty" range:"0..200"`
	Tune []Tunable `json:"tune,omitempty" range:"0..200"`
}

type runSpec struct {
	Name     string            `json:"name" range:"1..60"`
	Games    *int              `json:"games" range:"1..100000000" help:"In all, or for each value of each; 1,000 by default"`
	Gate     *int              `json:"gate" range:"0..100000000" help:"A smaller number for check; 0 leaves the run out of it"`
	Players  int               `json:"players,omitempty" range:"1..8"`
	Options  map[string]string `json:"options,omitempty"`
	Bots     []string          `json:"bots,omitempty" range:"1..8" help:"Wins are the first bot's; greedy by default"`
	Rotate   bool              `json:"rotate,omitempty" help:"The first bot takes each seat in turn"`
	Each     *eachSpec         `json:"each" help:"Repeats the run for each seat count, or each value of an option"`
	Decks    *decksSpec        `json:"decks" help:"Plays every ordered pair of different decks"`
	Measures []measureSpec     `json:"measures,omitempty" range:"0..100"`
}

type eachSpec struct {
	Players []int    `json:"players,omitempty" each:"1..8"`
	Option  string   `json:"option,omitempty"`
	Values  []string `json:"values,omitempty" range:"1..500"`
	Cards   string   `json:"cards,omitempty"`
}

type decksSpec struct {
	Options []string `json:"options" range:"2..2"`
	Values  []string `json:"values,omitempty" range:"2..64"`
	Cards   string   `json:"cards,omitempty"`
}

type measureSpec struct {
	Name    string   `json:"name,omitempty" range:"1..80"`
	Measure string   `json:"measure" choices:"win-rate gap first-seat decks length ending loss stat"`
	Versus  string   `json:"versus,omitempty" help:"The run that a gap is measured from"`
	Stat    string   `json:"stat,omitempty" help:"The name of the game's own statistic"`
	Only    []string `json:"only,omitempty"`
	Except  []string `json:"except,omitempty"`
	Min     string   `json:"min,omitempty" help:"Write rates and gaps with %"`
	Max     string   `json:"max,omitempty" help:"Write rates and gaps with %"`

	node *source.Node
}

// The kinds of measure.
const (
	WinRate   = "win-rate"
	Gap       = "gap"
	FirstSeat = "first-seat"
	Decks     = "decks"
	Length    = "length"
	Ending    = "ending"
	Loss      = "loss"
	Stat      = "stat"
)

// A Tunable is a number of the content that tune may change.
type Tunable struct {
	Cards    string `json:"cards,omitempty"`
	Field    string `json:"field" range:"1..200" help:"A path in rules.yaml, or in each of the cards"`
	Min      int    `json:"min"`
	Max      int    `json:"max"`
	Step     int    `json:"step,omitempty" range:"1..1000000"`
	Together bool   `json:"together,omitempty" help:"The cards all move by the same amount"`

	Node *source.Node `json:"-"`
}

const (
	defaultGames = 1000
	defaultBot   = "greedy"
)

// defaultRuns ask of any game whether its seats are even and whether skill
// matters. With no bands to hold, the gate plays only enough to verify replays.
func defaultRuns(info dw.Info) []runSpec {
	alone := info.Cooperative || info.MaxSeats == 1
	main := runSpec{Name: defaultBot, Gate: new(50), Measures: []measureSpec{{Measure: FirstSeat}, {Measure: Length}}}
	rung := func(bot string, games int) runSpec {
		r := runSpec{Name: bot, Bots: []string{bot}, Games: &games, Gate: new(0), Measures: []measureSpec{{Measure: WinRate}}}
		if !alone {
			r.Name, r.Bots, r.Rotate, r.Players = bot+" against random", []string{bot, "random"}, true, max(2, info.MinSeats)
		}
		return r
	}
	if alone {
		main.Measures[0].Measure = WinRate
		return []runSpec{main, rung("random", defaultGames), rung("ismcts:100", 100)}
	}
	main.Players = max(2, info.MinSeats)
	return []runSpec{main, rung("random", defaultGames), rung(defaultBot, defaultGames), rung("ismcts:100", 100)}
}

// parseBound reads 35% as 0.35, and 8.5 as itself.
func parseBound(text string) (value float64, ok bool) {
	digits, percent := strings.CutSuffix(text, "%")
	value, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if percent {
		value /= 100
	}
	return value, err == nil && !math.IsNaN(value) && !math.IsInf(value, 0)
}
