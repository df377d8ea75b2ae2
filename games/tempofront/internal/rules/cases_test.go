package rules

import (
	"testing"

	dw "github.com/deckwright/deckwright"
)

func TestCase1InitiativeBreaksATieInTime(t *testing.T) {
	e := from(t, holding("wait3"), holding("wait1 wait2"))
	e.acts("play wait3")
	is(t, e.ToMove(), dw.Only(1))
	e.acts("play wait1")
	is(t, e.ToMove(), dw.Only(1))
	e.acts("play wait2")
	is(t, e.times(), "3-3")
	is(t, e.ToMove(), dw.Only(0))
}

func TestCase2AnActionMayPassTheEndOfTheTimeline(t *testing.T) {
	e := from(t, Described{Time: 11, Entities: []Standing{unit("plain", "cv", 2, 2)}}, Described{Passed: true})
	e.Plays(0, "strike 0cv at leader1")
	is(t, e.side(0).Time, 14)
	e.Plays(1, "decline")
	is(t, e.side(1).Integrity, 18)
	is(t, e.view(0).Cycle, 2)
}

func TestCase3TheInitiativeHoldersTriggerIsFirst(t *testing.T) {
	for initiative := range dw.Seat(2) {
		e := fromPosition(t, Position{Initiative: initiative, Sides: []Described{
			{Integrity: new(1), Entities: []Standing{unit("spiteful", "cv", 3, 2)}},
			{Integrity: new(1), Time: 1, Entities: []Standing{unit("spiteful", "cv", 2, 3)}},
		}})
		e.acts("strike 0cv at 1cv")
		is(t, e.told(Defeated), "spiteful, spiteful")
		is(t, e.Outcome().Winners, dw.Only(initiative))
		is(t, e.side(initiative).Integrity, 1)
	}
}

func TestCase4RangedStrikesPastTheVanguard(t *testing.T) {
	e := from(t, with(unit("archer", "cs", 2, 2)), with(unit("plain", "cv", 1, 1), unit("plain", "cs", 3, 3)))
	e.acts("strike 0cs at 1cs")
	is(t, e.at("1cs").Damage, 2)
	is(t, e.at("0cs").Damage, 0)
}

func TestCase5TheOrderOfAHitsChanges(t *testing.T) {
	target := unit("armored", "cv", 1, 5)
	target.Barrier, target.Exposed, target.Protected = new(true), 2, 1
	e := from(t, holding("blast blast"), Described{Passed: true, Entities: []Standing{target}})
	e.acts("play blast on 1cv")
	is(t, e.at("1cv").Damage, 0)
	is(t, e.at("1cv").Barrier, false)
	is(t, e.at("1cv").Statuses, "[{protected 1 this-cycle}]")
	e.acts("play blast on 1cv")
	is(t, e.at("1cv").Damage, 1)
	is(t, e.at("1cv").Statuses, "[]")
}

func TestCase6ACancelCanBeCancelled(t *testing.T) {
	e := from(t, holding("blast cancel1"), holding("cancel2", unit("plain", "cv", 1, 3)))
	e.Plays(0, "play blast on 1cv")
	e.Plays(1, "react cancel2")
	e.Plays(0, "react cancel1")
	is(t, e.at("1cv"), "<nil>")
	is(t, e.times(), "3-2")
	is(t, e.ToMove(), dw.Only(1))
	is(t, names(e.view(0).Zones(1).Discard), "plain cancel2")
}

func TestCase7AStrikeNeverRetargets(t *testing.T) {
	e := from(t, with(unit("plain", "cv", 2, 2)), holding("dodge", unit("plain", "cv", 2, 2)))
	e.Plays(0, "strike 0cv at 1cv")
	e.Plays(1, "react dodge on 1cv")
	e.Plays(0, "decline")
	e.Plays(1, "slot 1lv")
	is(t, e.told(Hit), "")
	is(t, e.at("0cv").Spent, true)
	is(t, e.times(), "3-1")
}

func TestCase8DominionNeedsTwoFronts(t *testing.T) {
	present := func(at string, n int) Standing { return Standing{Card: "plain", At: at, Presence: &n} }
	first, second := with(present("lv", 2), present("cv", 3)), with(present("lv", 2), present("cv", 1))
	e := from(t, first, second)
	e.endCycle()
	is(t, e.side(0).Dominion+e.side(1).Dominion, 0)

	first.Sites = []Founded{{"camp", "left"}}
	e = from(t, first, second)
	e.endCycle()
	is(t, e.side(0).Dominion, 1)
}

func TestCase9FatigueGrows(t *testing.T) {
	e := from(t, Described{Integrity: new(3), Hand: ids("draw2"), Deck: ids("")}, Described{})
	e.acts("play draw2")
	var left []int
	for _, event := range e.Events(0) {
		if event.Kind == Fatigued {
			left = append(left, event.Numbers.Get("left"))
		}
	}
	is(t, left, "[2 0]")
	is(t, e.Outcome().Winners, dw.Only(1))
	is(t, e.Outcome().Reason, ByIntegrity)
}

func TestCase10RedirectComesBeforeSetValue(t *testing.T) {
	e := from(t, with(unit("plain", "cv", 5, 5)), with(unit("plain", "cv", 2, 2), unit("guard", "cs", 0, 4)))
	e.acts("strike 0cv at 1cv")
	is(t, []int{e.at("1cs").Damage, e.at("1cv").Damage, e.at("0cv").Damage}, "[1 0 2]")
}
