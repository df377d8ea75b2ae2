package ui

import (
	"encoding/json"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
)

// A lesson is one concept of the Field Guide.
type lesson struct {
	id     string
	checks []check
}

// A check asks what some moves will lead to. The rules play them and give the answer,
// so the guide cannot teach what the game does not do. The reader is seat 0.
type check struct {
	id       string
	position rules.Position
	before   []string // moves made before the question
	after    []string
	judge    judge
}

// A judge reads an answer off the board.
type judge struct {
	answers []string
	verdict func(*rules.View) int
}

func seatJudge(seat func(*rules.View) dw.Seat) judge {
	return judge{[]string{"you", "rival", "nobody"}, func(v *rules.View) int {
		if s := seat(v); s != dw.NoSeat {
			return int(s)
		}
		return 2
	}}
}

var (
	whoActs   = seatJudge((*rules.View).Priority)
	whoWins   = seatJudge(func(v *rules.View) dw.Seat { return v.Winner })
	whoScores = seatJudge(func(v *rules.View) dw.Seat {
		for seat := range dw.Seat(2) {
			if v.Sides[seat].Dominion > 0 {
				return seat
			}
		}
		return dw.NoSeat
	})
	whatBecomes = judge{[]string{"falls", "stands"}, func(v *rules.View) int {
		if v.At(rules.SlotAt(1, rules.Center, rules.Vanguard)) == nil {
			return 0
		}
		return 1
	}}
)

// The cards that the checks use. An Entity's numbers are the check's own.
const (
	recruit = "013"
	brawler = "015"
	warden  = "039"
	grazer  = "087"
	bolt    = "026"
	denial  = "125"
)

func standing(card, at string, presence int) rules.Standing {
	return rules.Standing{Card: card, At: at, Power: new(3), Vitality: new(3), Presence: &presence}
}

func army(entities ...rules.Standing) []rules.Standing { return entities }

func facing(initiative dw.Seat, own, rival rules.Described) rules.Position {
	own.Leader, rival.Leader = "001", "002"
	own.Deck, rival.Deck = []string{recruit, recruit}, []string{warden, warden}
	return rules.Position{Cycle: 6, Initiative: initiative, Sides: []rules.Described{own, rival}}
}

var (
	sidestep = []string{"shift 0cv to 0lv", "decline"}
	duel     = facing(0, rules.Described{Hand: []string{bolt, denial}}, rules.Described{Hand: []string{denial}, Entities: army(standing(warden, "cv", 1))})
	answered = []string{"play " + bolt + " on 1cv", "react " + denial}
)

var lessons = []lesson{
	{"timeline", []check{
		{id: "behind", after: sidestep, judge: whoActs, position: facing(1,
			rules.Described{Time: 2, Entities: army(standing(recruit, "cv", 1))}, rules.Described{Time: 6})},
		{id: "level", after: sidestep, judge: whoActs, position: facing(1,
			rules.Described{Time: 4, Entities: army(standing(recruit, "cv", 1))}, rules.Described{Time: 6})},
	}},
	{"fronts", []check{
		{id: "split", after: []string{"pass"}, judge: whoScores, position: facing(0,
			rules.Described{Entities: army(standing(recruit, "lv", 2), standing(brawler, "cv", 3))},
			rules.Described{Passed: true, Entities: army(standing(warden, "lv", 2), standing(grazer, "cv", 1))})},
		{id: "spread", after: []string{"shift 0cv to 0lv", "decline", "pass"}, judge: whoScores, position: facing(0,
			rules.Described{Entities: army(standing(brawler, "cv", 2), standing(recruit, "cs", 2))},
			rules.Described{Passed: true, Entities: army(standing(warden, "lv", 1), standing(grazer, "cv", 1), standing(warden, "rv", 2))})},
	}},
	{"responses", []check{
		{id: "denied", position: duel, before: answered, after: []string{"decline"}, judge: whatBecomes},
		{id: "countered", position: duel, before: answered, after: []string{"react " + denial}, judge: whatBecomes},
	}},
	{"victory", []check{
		{id: "open", after: []string{"strike 0rv at leader1", "decline"}, judge: whoWins, position: facing(0,
			rules.Described{Dominion: 1, Entities: army(standing(brawler, "rv", 1))},
			rules.Described{Integrity: new(3), Dominion: 4, Entities: army(standing(warden, "lv", 2), standing(grazer, "cv", 2))})},
		{id: "held", after: []string{"pass"}, judge: whoWins, position: facing(0,
			rules.Described{Dominion: 2, Entities: army(standing(brawler, "cv", 1))},
			rules.Described{Integrity: new(1), Dominion: 5, Passed: true, Entities: army(standing(warden, "lv", 1), standing(grazer, "cv", 2))})},
	}},
}

// stage plays a check up to its question, or through to its answer.
func (c check) stage(game rules.Game, through bool) (*dw.Match, error) {
	position, _ := json.Marshal(c.position) // it is plain data
	m, err := dw.Start(game, dw.Setup{Seats: 2, Seed: dw.SeedOf(c.id), Options: map[string]string{"position": string(position)}})
	moves := c.before
	if through {
		moves = append(moves[:len(moves):len(moves)], c.after...)
	}
	for _, move := range moves {
		if err == nil {
			err = m.Play(m.ToMove().First(), move)
		}
	}
	return m, err
}

// solve returns the right answer's place among the judge's, or -1 if the cards no longer allow the check.
func (c check) solve(game rules.Game) int {
	m, err := c.stage(game, true)
	if err != nil {
		return -1
	}
	return c.judge.verdict(m.View(0).(*rules.View))
}
