package rules

import (
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/effort"
)

var thinkers = []string{"greedy", "ismcts"}

func (e example) advice(name string) string {
	return must(must(bot.New(cases(), name)).Advise(e.Match, e.ToMove().First()))
}

func TestBotsUseEveryKindOfMove(t *testing.T) {
	for _, name := range []string{"greedy", "ismcts:200"}[:effort.Of(1, 2, 2)] {
		used := map[string]bool{}
		eachSetup(24, "kinds", func(setup dw.Setup) {
			playOut(t, setup, name, func(m *dw.Match, _ dw.Seat, move string) {
				verb, _, _ := strings.Cut(move, " ")
				used[verb], used[m.State().(*state).asks.String()+" "+verb] = true, true
				used["reserve"] = used["reserve"] || strings.Contains(move, "from reserve")
			})
		})
		for _, want := range append(ids("keep mulligan play prepare reserve activate command strike shift pass"), "response react", "counter react") {
			if !used[want] {
				t.Errorf("%s never chose %s", name, want)
			}
		}
	}
}

func TestBotsCancelWhatWouldEndTheMatchAndCounterACancel(t *testing.T) {
	for _, name := range thinkers {
		e := from(t, holding("jab cancel1"), Described{Integrity: new(1), Hand: ids("cancel2")})
		is(t, e.advice(name), "play jab")
		e.Plays(0, "play jab")
		is(t, e.advice(name), "react cancel2")
		e.Plays(1, "react cancel2")
		is(t, e.advice(name), "react cancel1")
	}
}

func TestBotsMoveToTakeASecondFront(t *testing.T) {
	present := func(at string) Standing { return Standing{Card: "plain", At: at, Presence: new(1), Spent: true} }
	for _, name := range thinkers {
		e := from(t, Described{Dominion: 5, Time: 10, Entities: []Standing{present("lv"), present("ls")}}, gone)
		contains(t, e.advice(name), "shift 0l")
	}
}

func TestBotsPrepareWhatTheyCannotOtherwiseAfford(t *testing.T) {
	for _, name := range thinkers {
		e := from(t, Described{Focus: new(game.Card("115").focusFrom(true)), Hand: ids("115")}, gone)
		is(t, e.advice(name), "prepare 115")
	}
}
