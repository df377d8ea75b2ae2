package arena_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/academy"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/toy/joust/jousttest"
	"github.com/deckwright/deckwright/pack"
)

const solutions = "../../games/tempofront/testdata/academy"

// A solution is the learner's moves.
type solution []string

// An attempt is what a solution must come to.
type attempt struct {
	suffix string
	avoids bool // the taught move
	ends   func(*service.Scenario, *dw.Match) bool
}

var (
	clearing = attempt{"", false, academy.Cleared}
	untaught = attempt{"-untaught", true, func(s *service.Scenario, m *dw.Match) bool {
		return m.Outcome().Winners.Has(academy.Learner) && (s.Goal.Win == service.AnyWin || s.Goal.Win == m.Outcome().Reason)
	}}
	otherRoute = attempt{"-other-route", false, func(s *service.Scenario, m *dw.Match) bool {
		return m.Outcome().Winners.Has(academy.Learner) && s.Goal.Win != m.Outcome().Reason && academy.Taught(s, m)
	}}
)

// recorded reads a solution. With DECKWRIGHT_UPDATE it first finds one afresh.
func recorded(t *testing.T, s service.Scenario, a attempt) solution {
	path := filepath.Join(solutions, s.ID+a.suffix+".txt")
	if os.Getenv("DECKWRIGHT_UPDATE") != "" {
		found := solve(t, &s, a)
		must(t, os.MkdirAll(solutions, 0o750))
		must(t, os.WriteFile(path, []byte(strings.Join(found, "\n")+"\n"), 0o600))
	}
	return strings.Split(strings.TrimSpace(string(get(os.ReadFile(path))(t))), "\n")
}

func solve(t *testing.T, s *service.Scenario, a attempt) solution {
	const tries = 500
	for try := range tries {
		if m, found := rehearse(t, s, fmt.Sprint(try), a.avoids, try%4); a.ends(s, m) {
			return found
		}
	}
	t.Fatalf("%d tries found no solution of %s%s", tries, s.ID, a.suffix)
	return solution{}
}

// rehearse plays a scenario without a server. The learner does as the coach says, and otherwise
// as the rival would, but for some moves in ten that are random.
func rehearse(t *testing.T, s *service.Scenario, seed string, avoids bool, slips int) (*dw.Match, solution) {
	g, found := tempoFront().Game, solution{}
	options, _, err := s.Setup(g.(pack.DeckFormat))
	must(t, err)
	m := get(dw.Start(g, dw.Setup{Options: options, Seed: academy.Seed(s, nil)}))(t)
	player := get(bot.New(g, s.Bot))(t)
	var chance dw.Rand
	chance.Reset(dw.SeedOf(seed), dw.SplitMix64)
	for !m.Over() && !academy.Cleared(s, m) {
		if m.ToMove().Has(academy.Rival) {
			player.Seed(academy.BotSeed(m))
			must(t, m.Play(academy.Rival, get(player.Advise(m, academy.Rival))(t)))
			continue
		}
		barred := func(move string) bool { return avoids && academy.Names(s.Goal.Teaches, move) }
		move := academy.Advise(s, m).Move
		if player.Seed(dw.SeedOf(fmt.Sprint(seed, " ", m.Len()))); move == "" || barred(move) {
			move = get(player.Advise(m, academy.Learner))(t)
			if legal := slices.DeleteFunc(m.Legal(academy.Learner), barred); barred(move) || chance.Intn(10) < slips {
				move = legal[chance.Intn(len(legal))]
			}
		}
		must(t, m.Play(academy.Learner, move))
		found = append(found, move)
	}
	return m, found
}

// asked waits for the learner's next decision, or the end.
func (c *club) asked(s *room.Stream, after string) *room.Frame {
	c.t.Helper()
	for patience := time.After(time.Minute); ; {
		select {
		case f, open := <-s.Frames:
			if !open {
				c.t.Fatal("the stream ended")
			} else if f.Over || f.Prompt != "" && f.Prompt != after && !f.Coach.Cleared {
				return f
			}
		case <-patience:
			c.t.Fatal("the bot never moved")
		}
	}
}

// study plays moves against the server's own bot. It returns the last frame, and the coach's steps in the order shown.
func (c *club) study(who deck.Owner, id string, s solution) (f *room.Frame, steps []int) {
	c.t.Helper()
	get(c.Study(c.ctx, who, id))(c.t)
	seat := c.sit(who)
	stream := get(c.Hall.Watch(c.ctx, seat))(c.t)
	defer stream.Close()
	f = c.asked(stream, "")
	for i, move := range s {
		if !slices.Contains(f.Legal, move) {
			c.t.Fatalf("move %d, %s, is not legal. If the cards or the bot have changed, run this test with DECKWRIGHT_UPDATE=1", i+1, move)
		}
		c.move(seat, f, move)
		steps = append(steps, f.Coach.Step)
		f = c.asked(stream, f.Prompt)
	}
	return f, slices.Compact(append(steps, f.Coach.Step))
}

func TestEveryScenarioIsWonByItsRecordedSolution(t *testing.T) {
	c := onSQLite(t, tempoFront())
	north, scenarios := c.member("North"), c.league.Content.Scenarios
	for _, s := range scenarios {
		f, steps := c.study(north, s.ID, recorded(t, s, clearing))
		if !f.Over || !f.Coach.Cleared {
			t.Fatalf("%s is not cleared: %+v", s.ID, f.Coach)
		}
		r := c.report(north, f.Room.Match)
		same(t, all[any](s.ID, r.Won, r.Cleared, r.Ending, r.Receipt.Reward), all[any](r.Scenario, true, true, arena.Completed, s.Reward))
		same(t, all[any](s.ID, len(steps), r.Reason == room.Goal), all[any](s.ID, max(len(s.Steps), 1), s.Goal.Reach != nil))
	}
	for _, listed := range get(c.Scenarios(c.ctx, north))(t) {
		same(t, listed.Done, true)
	}
	before := get(c.league.Bank.Purse(c.ctx, north.Account))(t).Balances
	f, _ := c.study(north, "focus", recorded(t, scenarios[0], clearing))
	same(t, c.report(north, f.Room.Match).Receipt.Unpaid, league.Repeated)
	same(t, get(c.league.Bank.Purse(c.ctx, north.Account))(t).Balances, before)
}

func TestAWinWithoutTheTaughtMoveOrByAnotherRouteDoesNotCount(t *testing.T) {
	c := onSQLite(t, tempoFront())
	north := c.member("North")
	for id, a := range map[string]attempt{"fronts": untaught, "responses": untaught, "challenge-3": otherRoute} {
		s, _ := c.league.Content.Scenario(id)
		f, _ := c.study(north, id, recorded(t, s, a))
		r := c.report(north, f.Room.Match)
		same(t, all[any](id, r.Won, r.Taught, r.Cleared, r.Receipt.Reward), all[any](id, true, !a.avoids, false, service.Reward{}))
	}
	same(t, len(get(c.league.Bank.Cleared(c.ctx, north.Account))(t)), 0)
}

func TestReachingTheCycleWithoutTheTaughtMoveDoesNotEndTheLesson(t *testing.T) {
	c := onSQLite(t, tempoFront())
	north := c.member("North")
	f, _ := c.study(north, "focus", solution{})
	seat := c.sit(north)
	stream := get(c.Hall.Watch(c.ctx, seat))(t)
	for ; cycle(f) < 3; f = c.asked(stream, f.Prompt) {
		c.move(seat, f, idly(f))
	}
	same(t, all[any](f.Over, f.Coach.Step, f.Coach.Taught), all[any](false, 2, false))
	same(t, c.frame(room.Caller{Code: seat.Code}).Coach, nil)
	must(t, c.Leave(c.ctx, north))
	same(t, get(c.History(c.ctx, north, "", 1))(t).Matches[0].Cleared, false)
}

func TestScenariosStartAsTheirTableSays(t *testing.T) {
	type counters struct{ Focus, Integrity, Dominion [2]int }
	focus, integrity := [2]int{3, 3}, [2]int{20, 20}
	c := onSQLite(t, tempoFront())
	north := c.member("North")
	var leaders []string
	for _, s := range get(c.Scenarios(c.ctx, north))(t) {
		leaders = append(leaders, strings.Join(s.Leaders, "/"))
	}
	same(t, leaders, all("001/002", "003/001", "001/003", "004/002", "005/001", "008/002", "011/006", "012/009"))
	for id, want := range map[string]counters{
		"focus":       {Focus: [2]int{5, 2}, Integrity: integrity},
		"time":        {Focus: [2]int{6, 6}, Integrity: integrity},
		"strikes":     {Focus: focus, Integrity: [2]int{20, 12}},
		"fronts":      {focus, integrity, [2]int{4, 3}},
		"responses":   {Focus: [2]int{8, 8}, Integrity: integrity},
		"challenge-1": {[2]int{3, 6}, [2]int{20, 26}, [2]int{0, 4}},
		"challenge-2": {[2]int{3, 7}, [2]int{9, 20}, [2]int{3, 0}},
		"challenge-3": {Focus: [2]int{3, 8}, Integrity: [2]int{14, 24}},
	} {
		f, _ := c.study(north, id, solution{})
		var got counters
		must(t, json.Unmarshal(get(json.Marshal(f.View))(t), &got))
		same(t, got, want)
		must(t, c.Leave(c.ctx, north))
	}
}

func TestAMatchIsJudgedByTheScenarioThatItBeganWith(t *testing.T) {
	c := onSQLite(t, jousttest.Edition())
	north := c.member("North")
	match := get(c.Study(c.ctx, north, "first-tilt"))(t).Match
	c.exec(`UPDATE bouts SET script = $1`, string(get(os.ReadFile("testdata/scenario-v1.json"))(t))) // which teaches resting
	seat := c.sit(north)
	c.move(seat, c.frame(seat), "rest")
	must(t, c.Leave(c.ctx, north))
	same(t, c.report(north, match).Cleared, true)
}
