package rules

import (
	"cmp"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/effort"
)

var setups = []dw.Setup{{Seats: 1}, {Seats: 1, Options: map[string]string{"solo": "classic"}}, {Seats: 2}, {Seats: 3}, {Seats: 4}}

func TestConformance(t *testing.T) {
	report, err := gametest.Check(game, gametest.Config{
		Games: effort.Of(80, 200, 20_000), Setups: setups, Bots: []string{"greedy", "random"},
	})
	if err != nil {
		t.Fatal(err)
	}
	if want := "[Checker Explainer Roster Splitter Transcriber Valuer]"; fmt.Sprint(report.Abilities) != want || report.Twins < report.Games {
		t.Errorf("report %+v", report)
	}
}

// The golden records are of the first revision, so that they outlive balance patches.
func TestGolden(t *testing.T) {
	files, _ := filepath.Glob("../../content/baked/revisions/0001-*.json")
	for i, name := range []string{"reinforced", "classic", "two", "three", "four"} {
		setup := setups[i]
		setup.Seed = dw.SeedOf(name)
		first, _ := gametest.Load[Game](Spec, files[0])
		gametest.Golden(t, first, "../../testdata/"+name+".record", setup, "greedy")
	}
}

// bruteForce follows the rule book's own words, on slices and over every subset.
func bruteForce(held []Card, due int) (legal, best []string) {
	value := game.numbers.Value
	sum := func(cards []Card) (total int) {
		for _, c := range cards {
			total += value(c)
		}
		return total
	}
	dreams := func(cards []Card) int { return strings.Count(fmt.Sprint(cards), "D") }
	var lean [][]Card
	for mask := 1; mask < 1<<len(held) && due > 0; mask++ {
		var subset []Card
		for i, c := range held {
			if mask>>i&1 == 1 {
				subset = append(subset, c)
			}
		}
		spare := func(c Card) bool { return sum(subset)-value(c) >= due }
		if sum(subset) >= due && !spare(subset[len(subset)-1]) {
			legal = append(legal, "pay "+strings.Trim(fmt.Sprint(subset), "[]"))
		}
		if sum(subset) >= due && !slices.ContainsFunc(subset, spare) {
			lean = append(lean, subset)
		}
	}
	slices.SortFunc(lean, func(a, b []Card) int {
		return cmp.Or(sum(a)-sum(b), len(a)-len(b), dreams(a)-dreams(b), slices.Compare(a, b))
	})
	for _, payment := range lean[:min(3, len(lean))] {
		best = append(best, strings.Trim(fmt.Sprint(payment), "[]"))
	}
	return slices.Compact(slices.Sorted(slices.Values(legal))), best
}

func TestSolverEqualsBruteForce(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", fmt.Sprint(effort.Of(1000, 5000, 100_000)))
	rapid.Check(t, func(t *rapid.T) {
		var held Bundle
		for _, c := range rapid.SliceOfN(rapid.Uint16Range(0, faces-1), 0, 8).Draw(t, "cards") {
			held = held.With(Card(c))
		}
		due := rapid.IntRange(0, 20).Draw(t, "due")
		wantLegal, wantBest := bruteForce(slices.Collect(held.All()), due)
		if best := game.numbers.BestPayments(held, due); fmt.Sprintf("%q", best) != fmt.Sprintf("%q", wantBest) {
			t.Fatalf("for %d from %s the best are %q, want %q", due, held, best, wantBest)
		}
		var legal []string
		for _, m := range game.numbers.appendPayments(nil, held, max(due, 1)) {
			if legal = append(legal, unpack(m).String()); game.numbers.whyNotPay(held, unpack(m).Cards, max(due, 1)) != "" {
				t.Fatalf("%s is listed, but has a reason against it", unpack(m))
			}
		}
		if slices.Sort(legal); due > 0 && !slices.Equal(legal, wantLegal) {
			t.Fatalf("for %d from %s the payments are %q, want %q", due, held, legal, wantLegal)
		}
	})
}

// eachPosition visits the positions of many descents.
func eachPosition(t *testing.T, descents int, visit func(*dw.Match)) {
	for i := range descents {
		setup := setups[i%len(setups)]
		setup.Seed = dw.SeedOf(fmt.Sprint("positions", i))
		c := gametest.Start(t, game, setup)
		player, _ := bot.New(game, []string{"greedy", "greedy", "random"}[i%3])
		for !c.Over() {
			visit(c.Match)
			move, _ := player.Advise(c.Match, c.ToMove().First())
			c.Plays(c.ToMove().First(), move)
		}
	}
}

// outcomeOf plays a move in a copy, and reports what happened in a preview's terms.
func outcomeOf(before *state, m Move) Preview {
	s, log := before.Clone(nil).(*state), new(dw.Log)
	s.Apply(s.Acting, m.pack(), log)
	p := Preview{Move: m.String(), Dominion: before.Dominion, Bank: s.Bank, Pays: s.Paying, Due: s.Due()}
	draws := &p.Refill
	for _, e := range log.Uncensored() {
		switch n := e.Numbers.Get; e.Kind {
		case Played:
			p.Value, draws = n("value"), &p.Dream
		case Refused:
			p.Denied = append(p.Denied, e.Reason)
		case Returned:
			p.Returns++
		case Ruined:
			p.Ruin, p.Dominion = n("ruin"), n("dominion")
		case Killed:
			p.Fate, p.Due, draws = e.Reason, 0, &p.Refill
		case Drew, Skipped, Lost:
			draws.note(e, s.Seats)
		}
	}
	if p.Pays && p.Dream.Total()+p.Refill.Total() == 0 {
		p.Payments, p.Short = s.BestPayments(s.held(), s.Due()), s.Total(s.held()) < s.Due()
		p.Warning = map[Ending]string{Struck: WillBeStruck, Open: map[bool]string{true: MustInvoke}[p.Short]}[s.End]
	}
	if s.End == Stranded {
		p.Warning = WillBeStranded
	}
	if m.Kind == Invoke && !p.Pays {
		p.Due = 0
	}
	return p
}

func (d *Draws) note(e dw.Event, seats int) {
	if d.Drawn == nil {
		d.Drawn, d.Skipped = make([]int, seats), make([]int, seats)
	}
	switch n := e.Numbers.Get("draws"); {
	case e.Kind == Drew:
		d.Drawn[e.Seat]++
	case e.Kind == Skipped:
		d.Skipped[e.Seat]++
	case n > 0:
		d.Lost, d.Why = n, e.Reason
	}
}

// checkStranding returns 1 if the payment strands, having checked that the view foresaw it.
func checkStranding(t *testing.T, before *state, m Move, payment Bundle) int {
	s := before.Clone(nil).(*state)
	if m.Kind != Pay {
		s.Apply(s.Acting, m.pack(), nil)
	}
	s.Apply(s.Acting, Move{Kind: Pay, Cards: payment}.pack(), nil)
	foreseen := &View{Table: before.Table, Counts: before.counts(), Heretics: before.piles.Len(aside)}
	if foreseen.PaymentStrands(m, payment) != (s.End == Stranded) {
		t.Fatalf("%s and paying %s ends %s, which was not foreseen", m, payment, s.End)
	}
	return map[Ending]int{Stranded: 1}[s.End]
}

func TestPreviewEqualsOutcome(t *testing.T) {
	met := map[string]int{}
	eachPosition(t, effort.Of(100, 200, 5000), func(m *dw.Match) {
		s := m.State().(*state)
		v := s.view(s.Acting)
		for _, move := range v.Legal() {
			if move.Kind == Pay {
				met["stranded by paying"] += checkStranding(t, s, Move{Kind: Pay}, move.Cards)
				continue
			}
			got, want := v.Preview(move), outcomeOf(s, move)
			for _, payment := range got.Payments {
				met["stranded by paying"] += checkStranding(t, s, move, payment)
			}
			met[got.Warning]++
			met[got.Fate]++
			met[got.Dream.Why]++
			if got.Notice == PayAfterDraw { // what is held after a draw is not for a preview to know
				got.Short, got.Warning, want.Notice = false, "", PayAfterDraw
			}
			if got.Dream.Why == DreamDenied {
				want.Dream.Drawn, want.Dream.Skipped = nil, nil
			}
			want.Acting, want.Lifts = got.Acting, got.Lifts
			if fmt.Sprint(got) != fmt.Sprint(want) || got.Notice != "" && got.Dream.Total()+got.Refill.Total() == 0 {
				t.Fatalf("preview %+v\noutcome %+v\n%s", got, want, m.Record())
			}
		}
	})
	for _, rare := range []string{"stranded by paying", Captured, Buried, DependsOnDraw, WillBeStruck, MustInvoke, WillBeStranded, DreamDenied, GatheringEmpty, HandsFull} {
		if met[rare] == 0 {
			t.Errorf("no preview had %q", rare)
		}
	}
}

// What Blood returns lies under the Gathering, and every seat saw it leave the
// Grave. So in every world, each place in the Gathering must hold a card from the
// same return as the true one, or from none if the true one is from none.
func TestSampledWorldsRememberWhatBloodReturned(t *testing.T) {
	r, tried := dw.NewRand(dw.Seed{}), 0
	eachPosition(t, effort.Of(40, 100, 2000), func(m *dw.Match) {
		s := m.State().(*state)
		origin := map[string]int{}
		for _, e := range m.Log().Uncensored() {
			if e.Kind == Returned || e.Kind == Killed && e.Reason == Captured {
				origin[e.Cards[0]] = e.Move * (2*len(e.Reason) + 1)
			}
		}
		truth := s.piles.Faces(gathering, nil)
		for i, f := range game.Sample(s.View(s.Acting), r, nil).Piles().Faces(gathering, nil) {
			sampled, actual := Card(f), Card(truth[i])
			if sampled != Heretic && actual != Heretic && origin[sampled.String()] != origin[actual.String()] {
				t.Fatalf("place %d holds %s, but a world has %s there\n%s", i, actual, sampled, m.Record())
			}
			tried += min(origin[actual.String()], 1)
		}
	})
	if tried < 1000 {
		t.Errorf("only %d returned cards were tried", tried)
	}
}
