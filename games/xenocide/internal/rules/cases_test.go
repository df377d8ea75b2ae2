package rules

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
)

var game, _ = gametest.Load[Game](Spec, "../../content/baked/pack.json")

type example struct {
	*gametest.Case
	t *testing.T
}

// from starts at a position, with as many seats as it has hands.
func from(t *testing.T, p Position, options ...string) example {
	t.Helper()
	text, _ := json.Marshal(p)
	setup := dw.Setup{Seats: len(p.Hands), Options: map[string]string{"position": string(text)}}
	for option := range slices.Chunk(options, 2) {
		setup.Options[option[0]] = option[1]
	}
	return example{gametest.Start(t, game, setup), t}
}

func (e example) state() *state { return e.State().(*state) }

func (e example) turn(number int) Turn { return Turns(e.Log().Uncensored())[number] }

func (e example) preview(text string) Preview {
	m, _ := ParseMove(text)
	return e.state().view(e.state().Acting).Preview(m)
}

func (e example) hand(seat dw.Seat) Bundle { return e.state().cards(hand.Of(seat)) }

// dealings counts the first turn's draws, skips and lost draws.
func (e example) dealings() string {
	counts := map[string]int{}
	for _, event := range e.turn(1).Events {
		if event.Kind == Lost {
			counts["lost ("+event.Reason+")"] += event.Numbers.Get("draws")
		} else {
			counts[SeatName(event.Seat)+" "+event.Kind]++
		}
	}
	return strings.TrimPrefix(fmt.Sprint(counts), "map")
}

// is compares values by how they print.
func (e example) is(want string, got ...any) {
	e.t.Helper()
	if text := strings.TrimSpace(fmt.Sprintln(got...)); text != want {
		e.t.Errorf("got %q, want %q", text, want)
	}
}

func TestCase1WhichCardsGoTogether(t *testing.T) {
	for play, n := range map[string]int{"1B+1D": 2, "1V+GS": 21, "2B+2D+2S+2V": 8, "5B+5V": 10} {
		e := from(t, Position{Pantheon: "GB ...", Hands: []string{strings.ReplaceAll(play, "+", " ") + " 10B 10S", "9B"}})
		e.is(fmt.Sprint(n), e.preview(play).Value)
		e.Plays(0, play)
	}
	for play, why := range map[string]string{
		"6B+6D": "at most 10", "4B+4D+4S": "totals 12", "2B+3B": "one rank",
		"1B+2D+2S": "exactly one other", "1B+1D+1S": "exactly one other", "H+1B": "played alone",
	} {
		from(t, Position{Hands: []string{strings.ReplaceAll(play, "+", " "), "9B", "9D"}}).Refuses(0, play, why)
	}
}

func TestCase2SixteenPlays(t *testing.T) {
	e := from(t, Position{Hands: []string{"1B 1D 2B 2D 2S", "9B"}})
	e.is("[1B 1D 2B 2D 2S 1B+1D 1B+2B 1B+2D 1B+2S 1D+2B 1D+2D 1D+2S 2B+2D 2B+2S 2D+2S 2B+2D+2S yield]", e.Legal(0))
}

func TestCase3DreamSkipsAFullHand(t *testing.T) {
	e := from(t, Position{Pantheon: "LB ...", Hands: []string{"3D 3S 3V 9B", "4B 5B 6B 7B 8B"}})
	e.is("{[6 2] [0 3] 1 all hands full}", e.preview("3D+3S+3V").Dream)
	e.Plays(0, "3D+3S+3V")
	e.is("[P1 draw:6 P2 draw:2 P2 skip:3 lost (all hands full):1]", e.dealings())
	turn := e.turn(1)
	e.is("18 2 9 1", turn.Ruin, turn.DominionAfter, turn.BankAfter, turn.Due)
	e.is("skip seat=1 (hand full, 7 of 7)", turn.Events[5])
}

func TestCase4BloodFeedsDream(t *testing.T) {
	e := from(t, Position{
		Pantheon: "LS ...", Gathering: new(""), Grave: "7S 9V", Hands: []string{"1B 4D 10B", "2B 3B 5B"}, Returns: []string{"9V 7S"},
	})
	e.Plays(0, "1B+4D")
	e.is("9V 10B / 2B 3B 5B 7S", e.hand(0), "/", e.hand(1))
	e.is("[P1 draw:1 P1 return:2 P2 draw:1 lost (Gathering empty):3]", e.dealings())
	e.is("15 10", e.state().Dominion, e.state().Due())
	e.is("P1 1B+4D [9V 7S]", new(e.turn(1)))
}

func TestCase5DeniedSwarmAndAnEmptyHand(t *testing.T) {
	e := from(t, Position{Pantheon: "GS ...", Hands: []string{"4B 5S 5V 6D", "9B"}})
	e.Plays(0, "5S+5V pay 4B 6D")
	e.is("10 30 10 0 P2 [Swarm]", e.turn(1).Ruin, e.state().Dominion, e.state().Bank, e.hand(0).Len(), SeatName(e.state().Acting), e.turn(1).Denied)
}

func TestCase6DeniedVoidCountsOnceLifted(t *testing.T) {
	e := from(t, Position{Pantheon: "LV ...", Hands: []string{"7V 10B", "H", "2S 9B"}})
	e.Plays(0, "7V pay 10B")
	e.is("Void 3", e.preview("H next P3").Lifts, e.preview("H next P3").Due)
	e.Plays(1, "H next P3")
	e.Plays(2, "2S")
	e.is("9 3", e.state().Dominion, e.turn(3).Due)
}

func TestCase7EarlierSwarmGainsNothing(t *testing.T) {
	e := from(t, Position{Pantheon: "ES ...", Hands: []string{"8S 5B 10B", "H 6S 9B 9D", "2B"}})
	e.Plays(0, "8S pay 5B 10B")
	e.Plays(1, "H next P2")
	e.is("22", e.state().Dominion)
	e.Plays(1, "6S")
	e.is("12 10 15", e.turn(3).Ruin, e.state().Dominion, e.turn(3).Due)
}

func TestCase8ACapture(t *testing.T) {
	e := from(t, Position{
		Pantheon: "LB ...", Dominion: new(10), Field: "10V", Bank: 10,
		Hands: []string{"1D 4S 2B 3B 4B 5B 6B", "2D 3D 4D 5D 6D 7D 8D"},
	})
	e.Plays(0, "1D+4S")
	s := e.state()
	e.is("[P1 draw:2 P2 skip:1 lost (all hands full):3]", e.dealings())
	e.is("LB / 1D 4S 10V", Card(s.piles.Faces(gathering, nil)[0]), "/", s.cards(grave))
	e.is("false P1 0 captured", s.Paying, SeatName(s.Acting), s.Bank, e.turn(1).Fate)
}

func TestCase9AnEntityInTheHand(t *testing.T) {
	position := Position{Pantheon: "GB ...", Hands: []string{"1V ES 9B", "9D"}}
	e := from(t, position)
	e.is("16", e.preview("1V+ES").Value)
	e.Plays(0, "1V+ES")
	e.is("32 8 4", e.turn(1).Ruin, e.state().Dominion, e.turn(1).Due)

	position.Dominion = new(31)
	e = from(t, position)
	e.Plays(0, "1V+ES")
	e.is("buried 1V ES GB", e.turn(1).Fate, e.state().cards(grave))
}

func TestCase10TheLastSeatMayNotYield(t *testing.T) {
	for held, end := range map[string]Ending{"2B": Open, "": Stranded} {
		e := from(t, Position{Pantheon: "LB ...", Dominion: new(10), Bank: 10, Hands: []string{"3B", "4B", held}})
		e.Refuses(0, "yield pay 3B", "nothing will be due")
		e.Plays(0, "yield")
		e.Plays(1, "yield")
		e.Refuses(2, "yield", cmp.Or(map[Ending]string{Stranded: "no move follows the end"}[end], "every other seat yielded"))
		e.is(end.String(), e.state().End)
	}
}

func TestCase11Payments(t *testing.T) {
	position := Position{Pantheon: "LB ...", Paying: true, Hands: []string{"2B 3D 5S 7V 8D 10S", "9B"}}
	e := from(t, position)
	e.is("[10S 2B 8D 3D 7V]", e.state().BestPayments(e.hand(0), 10))
	e.Refuses(0, "pay 2B 7V", "pays only 9")
	e.Refuses(0, "pay 2B 8D 10S", "covered without 10S")
	e.Plays(0, "pay 2B 10S")
}

func TestCase12DreamSplitsTheAction(t *testing.T) {
	e := from(t, Position{Pantheon: "LB ...", Gathering: new("9V 4B"), Hands: []string{"2D 3S 10B"}})
	e.Refuses(0, "2D pay 10B", "pay after the draw")
	e.is("pay after the draw []", e.preview("2D").Notice, e.preview("2D").Payments)
	e.Plays(0, "2D")
	e.is("3S 4B 9V 10B / 18 10", e.hand(0), "/", e.state().Dominion, e.state().Due())
	e.is("[10B 3S 9V 4B 9V]", e.state().BestPayments(e.hand(0), 10))
}

func TestCase13InvokingToPay(t *testing.T) {
	position := Position{Pantheon: "LD ...", Gathering: new("10B 3S 1D"), Hands: []string{"2B 4V"}, Heretics: new(1)}
	e := from(t, position)
	e.is(MustInvoke, e.preview("4V").Warning)
	e.Plays(0, "4V", "invoke", "pay 10B")
	e.is("P1 4V invoke pay 10B", new(e.turn(1)))
	e.is("6 / 1D 3S / 2B 10B / 16", e.turn(1).Due, "/", e.hand(0), "/", e.state().cards(grave), "/", e.state().Dominion)
	e.is("[P1 draw:3 lost (Gathering empty):5]", e.dealings())

	position.Heretics = new(0)
	e = from(t, position)
	e.is(WillBeStruck, e.preview("4V").Warning)
	e.Plays(0, "4V")
	e.is("struck 2B", e.state().End, e.hand(0))
}

func TestCase14ReinforcementDrawsTheCapture(t *testing.T) {
	position := Position{Pantheon: "LB LD ...", Dominion: new(8), Hands: []string{"4S"}, Heretics: new(0)}
	e := from(t, position, "reinforcement", "11")
	e.Plays(0, "4S")
	e.is("LB LD open", e.hand(0), e.state().Entity, e.state().End)

	e = from(t, position, "solo", "classic")
	e.is(WillBeStranded, e.preview("4S").Warning)
	e.Plays(0, "4S")
	e.is("stranded", e.state().End)
}
