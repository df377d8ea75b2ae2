package rules

import (
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
)

var gone = Described{Passed: true}

func passed(entities ...Standing) Described { return Described{Passed: true, Entities: entities} }

// legal lists the first seat's moves that start so.
func (e example) legal(prefix string) string {
	return strings.Join(slices.DeleteFunc(e.Legal(0), func(m string) bool { return !strings.HasPrefix(m, prefix) }), ", ")
}

func TestTheMulliganIsSecretUntilBothHaveDecided(t *testing.T) {
	e := example{gametest.Start(t, game, between("citadel", "raid")), t}
	is(t, e.ToMove(), dw.AllSeats(2))
	is(t, game.FormatMove(dw.TimeoutMove(e.State(), 0)), "keep")
	hand := e.view(1).Zones(1).Hand
	e.Plays(1, "mulligan "+hand[4].ID+" "+hand[0].ID)
	is(t, names(e.view(1).Zones(1).Picked), hand[0].ID+" "+hand[4].ID)
	is(t, e.view(0).Zones(1).InHand, 5)
	is(t, e.told(Redrew), "")
	e.Refuses(1, "keep", "not seat 1's turn")
	e.Refuses(0, "mulligan "+hand[0].ID, "do not hold")

	e.Plays(0, "keep")
	v := e.view(0)
	is(t, []int{v.Cycle, v.Sides[1].Focus, v.Sides[1].MaxFocus, v.Zones(1).InHand, v.Zones(1).InDeck}, "[1 3 3 5 35]")
	is(t, e.ToMove(), dw.Only(v.Initiative))
	last := e.Events(0)[slices.IndexFunc(e.Events(0), func(e dw.Event) bool { return e.Kind == Redrew && e.Seat == 1 })]
	is(t, last, "redrew seat=1 ? ? amount=2")
}

func TestRefresh(t *testing.T) {
	tired := Standing{Card: "plain", Spent: true, Shifted: true}
	e := from(t, Described{MaxFocus: new(4), Focus: new(1), Reserve: "planner", Entities: []Standing{tired}}, Described{Time: 13})
	e.acts("command", "pass")
	v := e.view(0)
	is(t, v.Initiative, 1)
	is(t, []int{v.Sides[0].Focus, v.Sides[1].Focus}, "[5 8]")
	is(t, e.times(), "0-0")
	is(t, names(v.Zones(0).Hand), "plain planner")
	is(t, []bool{e.at("0cv").Spent, e.at("0cv").Shifted}, "[false false]")
	e.acts("pass", "command")
}

func TestAFullHandDiscardsWhatWouldEnterIt(t *testing.T) {
	e := from(t, Described{Hand: slices.Repeat(ids("plain"), 9), Reserve: "planner", Deck: ids("archer")}, gone)
	e.endCycle()
	is(t, names(e.view(1).Zones(0).Discard), "archer planner")
}

func TestCycleTriggersComeBeforeScoringAndExpiryAfter(t *testing.T) {
	e := from(t, with(Standing{Card: "closer"}, Standing{Card: "riser", At: "lv", Presence: new(1)}), gone)
	e.endCycle()
	is(t, e.side(0).Dominion, 1)
	is(t, e.at("0cv").Presence, 0)
	is(t, e.side(1).Integrity, 19)
}

func TestSixDominionWins(t *testing.T) {
	e := from(t, gone, Described{Dominion: 5, Sites: []Founded{{"camp", "left"}, {"camp", "right"}}})
	e.endCycle()
	is(t, e.Outcome().Winners, dw.Only(1))
	is(t, e.Outcome().Reason, ByDominion)
}

func TestIfBothLeadersFallDominionDecidesAndThenInitiative(t *testing.T) {
	for _, c := range []struct{ dominion0, dominion1, winner int }{{1, 0, 0}, {0, 1, 1}, {2, 2, 1}} {
		e := from(t,
			Described{Integrity: new(1), Dominion: c.dominion0, Deck: ids("")},
			Described{Integrity: new(1), Dominion: c.dominion1, Deck: ids("")})
		e.endCycle() // Initiative swaps before both draw
		is(t, e.Outcome().Winners, dw.Only(dw.Seat(c.winner)))
	}
}

func TestVictoryDropsWhatIsPending(t *testing.T) {
	e := from(t, Described{Integrity: new(1), Hand: ids("doom")}, Described{Integrity: new(1)})
	e.acts("play doom")
	is(t, e.Outcome().Winners, dw.Only(0))
	is(t, e.side(0).Integrity, 1)
}

func TestDeploying(t *testing.T) {
	e := from(t, holding("plain eager warded frontman", Standing{Card: "plain", At: "rv"}), gone)
	is(t, e.legal("play frontman"), "play frontman at 0lv, play frontman at 0cv")
	e.Refuses(0, "play plain at 1lv", "cannot go there")
	e.acts("play plain at 0lv", "play eager at 0cv", "play warded at 0cs")
	is(t, []bool{e.at("0lv").Spent, e.at("0cv").Spent, e.at("0cs").Barrier}, "[true false true]")
	e.Refuses(0, "play frontman at 0ls", "nowhere to put it")
	e.Refuses(0, "strike 0lv at leader1", "not ready")
}

func TestWhoCanStrikeWhat(t *testing.T) {
	e := from(t,
		with(Standing{Card: "plain", At: "lv"}, Standing{Card: "archer", At: "ls"}, Standing{Card: "plain"}, Standing{Card: "plain", At: "cs"},
			Standing{Card: "wall", At: "rv"}, Standing{Card: "archer", At: "rs"}),
		passed(Standing{Card: "plain", At: "lv"}, Standing{Card: "plain", At: "ls"}, Standing{Card: "plain", At: "cs"}))
	is(t, e.legal("strike"), "strike 0lv at 1lv, strike 0ls at 1lv, strike 0ls at 1ls, strike 0cv at 1cs, strike 0rs at leader1")
	e.Refuses(0, "strike 0cs at 1cs", "back row")
	e.Refuses(0, "strike 0lv at leader1", "cannot reach")
}

func TestWhoRetaliates(t *testing.T) {
	helpless := unit("wall", "cv", 2, 9)
	helpless.Spent, helpless.Stunned = true, true
	for _, c := range []struct {
		attacker, defender Standing
		taken              int
	}{
		{unit("plain", "cv", 1, 9), helpless, 2},
		{unit("archer", "cv", 1, 9), unit("plain", "cv", 2, 9), 2},
		{unit("archer", "cs", 1, 9), unit("plain", "cv", 2, 9), 0},
		{unit("plain", "cv", 1, 9), unit("plain", "cs", 2, 9), 0},
		{unit("plain", "cv", 1, 9), unit("archer", "cs", 2, 9), 2},
		{unit("archer", "cs", 1, 9), unit("archer", "cv", 2, 9), 2},
	} {
		e := from(t, with(c.attacker), with(c.defender))
		e.acts("strike 0" + c.attacker.At + " at 1" + c.defender.At)
		is(t, e.at("0"+c.attacker.At).Damage, c.taken)
	}
}

func TestShifting(t *testing.T) {
	e := from(t, with(Standing{Card: "dancer", At: "lv", Spent: true, Attachments: ids("sword")}, Standing{Card: "nimble", At: "rv"},
		Standing{Card: "wall", At: "ls"}, Standing{Card: "plain", At: "rs", Rooted: true}), gone)
	is(t, e.legal("shift"), "shift 0lv to 0cv, shift 0lv to 0cs, shift 0rv to 0cv, shift 0rv to 0cs")
	e.acts("shift 0lv to 0cs", "shift 0rv to 0cv")
	is(t, e.times(), "3-1")
	is(t, e.at("0cs").Power, 3)
	e.Refuses(0, "shift 0cs to 0lv", "done that already")
	e.Refuses(0, "shift 0rs to 0cv", "prevents it")
}

func TestPrepareIsSecretAndSavesFocus(t *testing.T) {
	e := from(t, Described{Focus: new(1), Hand: ids("planner planner plain")}, gone)
	e.Refuses(0, "play planner at 0cv", "cannot afford")
	e.Refuses(0, "prepare plain", "cannot be set aside")
	e.Plays(0, "prepare planner")
	is(t, e.view(1).Chain()[0].Card == nil, true)
	e.Plays(1, "decline")
	e.Refuses(0, "prepare planner", "already")
	is(t, strings.Contains(string(must(e.view(1).MarshalJSON())), "planner"), false)
	is(t, slices.ContainsFunc(e.Events(1), func(e dw.Event) bool { return slices.Contains(e.Cards, "planner") }), false)
	e.acts("play planner from reserve at 0cv")
	is(t, []int{e.side(0).Focus, e.side(0).Time}, "[0 2]")
}

func TestAReactionIsPlayedFromReserveEvenAfterPassing(t *testing.T) {
	e := from(t, holding("wait1"), Described{Passed: true, Focus: new(0), Reserve: "trap", Hand: ids("trap")})
	e.Plays(0, "play wait1")
	is(t, e.Legal(1), "[decline react trap from reserve]")
	e.Plays(1, "react trap from reserve")
	e.Plays(0, "decline")
	is(t, e.side(0).Integrity, 19)
}

func TestRelicsSitesAndAttachments(t *testing.T) {
	e := from(t, Described{Relics: ids("idol"), Hand: ids("idol idol camp sword sword exile"), Entities: []Standing{{Card: "spiteful"}}},
		Described{Passed: true, Sites: []Founded{{"camp", "left"}}})
	e.acts("play idol", "play camp at site-left", "play sword at 0cv", "play sword at 0cv")
	e.Refuses(0, "play idol", "nowhere to put it")
	is(t, e.view(0).Presence(Left), "[1 0]")
	is(t, names(e.view(0).Zones(1).Discard), "camp")
	is(t, []int{e.at("0cv").Power, e.at("0cv").Vitality}, "[5 3]")

	e.acts("play exile on 0cv")
	is(t, names(e.view(0).Zones(0).Discard), "exile sword sword")
	is(t, names(e.view(0).Zones(0).Archive), "spiteful")
	is(t, e.told(Triggered), "")
}

func TestActivations(t *testing.T) {
	e := from(t, holding("daze", Standing{Card: "adept", Spent: true}), gone)
	e.acts("activate 0cv", "activate 0cv ability 2", "activate 0cv ability 2", "command")
	is(t, e.times(), "7-3")
	is(t, e.side(0).Focus, 6)
	e.Refuses(0, "activate 0cv", "done that already")
	e.Refuses(0, "command", "done that already")
	e.acts("play daze on 0cv")
	e.Refuses(0, "activate 0cv ability 2", "prevents it")
}

func TestAWindowAlwaysOpensButNotOnAPass(t *testing.T) {
	e := from(t, holding("wait1 cancel1"), Described{})
	e.Refuses(0, "play cancel1", "only in answer")
	e.Plays(0, "play wait1")
	is(t, e.Legal(1), "[decline]")
	e.Plays(1, "decline", "pass")
	is(t, e.view(0).Asks(), AskAction)
}

func TestFizzles(t *testing.T) {
	for _, c := range []struct{ action, response, choice, told, discarded string }{
		{"play plain at 0cs", "dodge on 0lv", "slot 0cs", "plain slot-full", "plain"},
		{"play sword at 0lv", "zap on 0lv", "", "sword host-gone", "sword adept"},
		{"play plain at 0cs", "cancel1", "", "plain cancelled", "plain"},
		{"prepare planner", "cancel1", "", "cancelled", "planner"},
		{"strike 0lv at leader1", "stun on 0lv", "", "adept illegal", ""},
		{"strike 0lv at leader1", "zap on 0lv", "", "adept source-gone", "adept"},
		{"shift 0lv to 0cv", "root on 0lv", "", "adept illegal", ""},
		{"activate 0lv", "stun on 0lv", "", "adept illegal", ""},
		{"command", "cancel1", "", "idle cancelled", ""},
	} {
		t.Run(c.action+" "+c.response, func(t *testing.T) {
			e := from(t, holding("plain sword planner", Standing{Card: "adept", At: "lv"}), holding("dodge zap cancel1 stun root"))
			e.Plays(0, c.action)
			paid := e.side(0)
			e.Plays(1, "react "+c.response)
			if e.Plays(0, "decline"); c.choice != "" {
				e.Plays(1, c.choice)
			}
			is(t, e.told(Fizzled), c.told)
			is(t, names(e.view(0).Zones(0).Discard), c.discarded)
			is(t, e.side(0), paid)
			is(t, e.side(1).Integrity, 20)
		})
	}
}

func TestALinkAndItsTriggersFinishBeforeTheNext(t *testing.T) {
	e := from(t, with(unit("plain", "cv", 2, 2)), holding("zap", unit("plain", "cv", 0, 9), unit("bomb", "cs", 0, 1), unit("echo", "lv", 0, 1)))
	e.Plays(0, "strike 0cv at 1cv")
	e.Plays(1, "react zap on 1cs")
	e.Plays(0, "decline")
	e.Plays(1, "next 2")
	is(t, e.told(Triggered), "bomb on_defeat, echo on_reaction")
	is(t, e.told(Fizzled), "plain source-gone")
}
