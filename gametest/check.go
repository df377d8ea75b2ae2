// Package gametest checks any game against the engine's contract, and helps to
// write worked cases and golden records.
package gametest

import (
	"cmp"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
)

// Config says how much to check. Its zero value is a thorough default.
type Config struct {
	Games    int        // 2,000 by default
	Setups   []dw.Setup // taken in turn, with seeds of Check's own; by default, one for each seat count
	Bots     []string   // taken in turn; random by default. Add one that gets further, if random play dies early.
	MaxMoves int        // a game must end within this many; 10,000 by default
	Workers  int        // how many games are played at once; one for each core by default
}

// A Report says what a passing check covered.
type Report struct {
	Games, Moves int
	// Twins counts the steps that were compared with a game whose hidden cards differed.
	Twins int
	// Abilities lists the optional interfaces found, as a mistyped method loses one silently.
	Abilities []string
}

// A Failure is a broken promise, with the game that shows it.
type Failure struct {
	Check   string // its name, as docs/rules.md lists them
	Message string
	Record  string // the game up to the failure, if it could be dealt
}

func (f *Failure) Error() string { return fmt.Sprintf("%s: %s\n%s", f.Check, f.Message, f.Record) }

// The checks.
const (
	checkEnds          = "ends"           // the game ends, and a seat that is to move can
	checkConserved     = "conserved"      // every card is in exactly one pile
	checkInvariants    = "invariants"     // the game's own Check, and Value's range
	checkMoveList      = "moves"          // legal moves have a fixed order and no repeats
	checkNotation      = "notation"       // moves round-trip through text
	checkClones        = "clones"         // a clone is equal and independent
	checkReplays       = "replays"        // records replay, and simulations play the same game
	checkIllegalMoves  = "illegal-moves"  // a refused move changes nothing
	checkSecrecy       = "secrecy"        // hidden cards change no byte of a view, events or legal moves
	checkSamplesFit    = "samples-fit"    // sampled worlds agree with the view
	checkSamplesVary   = "samples-vary"   // and are not all the same
	checkSamplesAreNew = "samples-secret" // and do not depend on the true deal
)

// Check plays a game many times, with fixed seeds. It returns
// the [*Failure] of the earliest game that breaks a check.
func Check(g dw.Game, c Config) (Report, error) {
	c.fillIn(g.Info())
	results := make([]result, c.Games)
	var next atomic.Int64
	var failed atomic.Bool
	var wg sync.WaitGroup
	for range cmp.Or(max(c.Workers, 0), runtime.GOMAXPROCS(0)) {
		wg.Go(func() {
			t := &trial{game: g, config: &c}
			for !failed.Load() {
				number := int(next.Add(1)) - 1
				if number >= c.Games {
					return
				}
				if results[number] = t.run(number); results[number].err != nil {
					failed.Store(true)
				}
			}
		})
	}
	wg.Wait()
	report := Report{Games: c.Games}
	for _, r := range results {
		if r.err != nil {
			return Report{}, r.err
		}
		report.Moves += r.moves
		report.Twins += r.twins
	}
	m, err := dw.Start(g, c.Setups[0])
	if err != nil {
		return Report{}, err
	}
	report.Abilities = abilities(g, m.State())
	return report, nil
}

func (c *Config) fillIn(info dw.Info) {
	c.Games, c.MaxMoves = cmp.Or(max(c.Games, 0), 2000), cmp.Or(c.MaxMoves, 10_000)
	if len(c.Bots) == 0 {
		c.Bots = []string{"random"}
	}
	if len(c.Setups) == 0 {
		for seats := info.MinSeats; seats <= max(info.MinSeats, info.MaxSeats); seats++ {
			c.Setups = append(c.Setups, dw.Setup{Seats: seats})
		}
	}
}

func abilities(g dw.Game, s dw.State) (found []string) {
	note := func(name string, has bool) {
		if has {
			found = append(found, name)
		}
	}
	note("CardMover", is[dw.CardMover](s))
	note("Checker", is[dw.Checker](s))
	note("Explainer", is[dw.Explainer](s))
	note("Roster", is[bot.Roster](g))
	note("Searcher", is[bot.Searcher](g))
	note("Splitter", is[dw.Splitter](s))
	note("Transcriber", is[dw.Transcriber](g))
	note("Valuer", is[dw.Valuer](s))
	return found
}

func is[T any](v any) bool {
	_, ok := v.(T)
	return ok
}
