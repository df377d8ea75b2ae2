package rules

import (
	"fmt"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
)

func TestTheDeal(t *testing.T) {
	for seats, want := range map[int]string{1: "8 32 0 2", 2: "7 26 0 0", 3: "6 23 1 0", 4: "5 22 2 0"} {
		e := example{gametest.Start(t, game, dw.Setup{Seats: seats}), t}
		s, events := e.state(), e.Log().Uncensored()
		pile := events[1].Cards
		e.is(want, e.hand(dw.Seat(seats-1)).Len(), s.piles.Len(gathering), strings.Count(strings.Join(pile, " "), "H"), s.piles.Len(aside))
		for i, draw := range e.turn(0).Events {
			e.is(fmt.Sprint(i%seats, " ", pile[i]), draw.Seat, draw.Cards[0])
		}
		tiers := ""
		for _, name := range events[0].Cards {
			tiers += name[:1]
		}
		e.is("LLLLEEEEGGGG P1", tiers, SeatName(s.Acting))
	}
}

func TestTheTwelfthKillWinsAMedal(t *testing.T) {
	for heretics, medal := range []string{"Bronze", "Silver", "Gold"} {
		e := from(t, Position{Pantheon: "GS", Dominion: new(1), Hands: []string{"2B"}, Heretics: &heretics}, "solo", "classic")
		e.Plays(0, "2B")
		v := e.state().view(0)
		e.is(medal+" classic won 12 true", v.Medal(), v.Variant(), e.Outcome().Reason, e.Outcome().Scores[0], e.Outcome().Winners.Has(0))
	}
}

func TestSoloNeverYieldsAndMayInvokeTwice(t *testing.T) {
	e := from(t, Position{Pantheon: "LD ...", Hands: []string{""}})
	e.Refuses(0, "yield", "may not yield")
	e.Plays(0, "invoke", "invoke")
	e.Refuses(0, "invoke", "no H left")
	e.is("8 8 Dream", e.hand(0).Len(), e.state().piles.Len(grave), e.state().Denied())
	from(t, Position{Hands: []string{"2B", "3B"}}).Refuses(0, "invoke", "only a lone seat")
}

func TestReinforcementIsSpreadOverElevenKills(t *testing.T) {
	for r, want := range map[int]string{0: "00000000000", 3: "00010001001", 11: "11111111111", 88: "88888888888"} {
		got, table := "", Table{Reinforcement: r}
		for kill := 1; kill < Entities; kill++ {
			got += fmt.Sprint(table.reinforcements(kill))
		}
		if got != want {
			t.Errorf("R %d brings %s, want %s", r, got, want)
		}
	}
}

func TestAKillClearsNobodyElsesYield(t *testing.T) {
	e := from(t, Position{Pantheon: "LB ...", Dominion: new(2), Bank: 10, Hands: []string{"3B", "2V 9B 10B"}})
	e.Plays(0, "yield")
	e.Plays(1, "2V")
	e.Refuses(1, "yield", "every other seat yielded")
}

func TestHeretics(t *testing.T) {
	e := from(t, Position{Pantheon: "LB ...", Hands: []string{"H H 2S 10B", "3B", "4B", "5B"}, Yielded: []dw.Seat{0}})
	e.Refuses(0, "H", "names who goes next")
	e.Plays(0, "H next P1")
	e.is("false true", e.state().Yielded.Has(0), e.preview("H next P2").Lifts == "")
	e.Plays(0, "2S pay H 10B")
	e.is("H 10B", e.state().cards(grave))
}

func TestPowersActOnAKillAndDenialReturns(t *testing.T) {
	e := from(t, Position{Pantheon: "LV LD ...", Lifted: true, Dominion: new(1), Grave: "5S 6S 7S", Hands: []string{"2B 9B", "3B"}})
	e.Plays(0, "2B")
	e.is("[P1 return:2] Dream", e.dealings(), e.state().Denied())
}

func TestAnIllegalPaymentRefusesItsPlayToo(t *testing.T) {
	e := from(t, Position{Pantheon: "LD ...", Hands: []string{"2S 3B 4D 10B", "9B"}})
	e.Refuses(0, "2S pay 3B", "pays only 3")
	e.Refuses(0, "2S pay 2S 10B", "do not hold 2S")
	e.Refuses(0, "pay 10B", "nothing is due")
	e.Refuses(0, "3B [2S] pay 10B", "without brackets")
	e.Plays(0, "4d  PAY 10b") // denied Dream draws nothing, so this is still one action
	e.is("[lost (denied):4]", e.dealings())
}

func TestASeatSeesOnlyTheCardsThatItDrew(t *testing.T) {
	e := from(t, Position{Pantheon: "LS ...", Gathering: new("8V 9V 7V"), Grave: "5S", Hands: []string{"1B 2D 10B", "9B"}})
	e.Plays(0, "1B+2D")
	e.is("[return seat=0 ? draw seat=0 ? (Dream) draw seat=1 9V (Dream) draw seat=0 ? (Dream)]", Turns(e.Log().SeenBy(1))[1].Events)
}

func TestBadPositionsAreExplained(t *testing.T) {
	for position, says := range map[string]string{
		`[]`:                    "must be an object",
		`{"hand":[]}`:           `unknown field "hand"`,
		`{"hands":["2B"]}`:      "1 are listed for 2 seats",
		`{"hands":["2B","2B"]}`: "P2: 2B is in two places",
		`{"hands":["2X",""]}`:   `"2X" is not a card`,
		`{"hands":["1B 2B 3B 4B 5B 6B 7B 8B",""]}`:  "over the limit of 7",
		`{"hands":["H",""]}`:                        "only 0 Heretics",
		`{"pantheon":"GB LB"}`:                      "LB lies under a higher tier",
		`{"pantheon":"2B"}`:                         "not an entity",
		`{"pantheon":"LB","grave":"LB"}`:            "LB is in two places",
		`{"pantheon":"LB","dominion":21}`:           "1 to 20",
		`{"hands":"2B"}`:                            `"hands" must be a list`,
		`{} }`:                                      "more text",
		`{"acting":2}`:                              "0 to 1",
		`{"heretics":1}`:                            "0 to 0",
		`{"pantheon":"LB","bank":10,"paying":true}`: "nothing is due",
		`{"returns":["2B 2B"]}`:                     "named too often",
	} {
		_, err := dw.Start(game, dw.Setup{Seats: 2, Options: map[string]string{"position": position}})
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s gave %v, want %q", position, err, says)
		}
	}
}
