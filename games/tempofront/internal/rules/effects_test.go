package rules

import (
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
)

func (e example) timeout() string {
	return cases().FormatMove(dw.TimeoutMove(e.State(), e.ToMove().First()))
}

func TestAnEffectFollowsItsTargetAndSkipsOneThatHasGone(t *testing.T) {
	for response, told := range map[string]string{"dodge on 1lv": "", "zap on 1lv": "drain no-target"} {
		e := from(t, Described{Integrity: new(19), Hand: ids("drain")}, holding("dodge zap", unit("plain", "lv", 1, 3), Standing{Card: "wall"}))
		e.Plays(0, "play drain on 1lv")
		e.Plays(1, "react "+response)
		e.Plays(0, "decline")
		is(t, e.told(Defeated), "plain")
		is(t, e.told(Skipped), told)
		is(t, e.side(0).Integrity, 20)
	}
}

func TestAPlayNeedsItsTargets(t *testing.T) {
	e := from(t, holding("drain volley"), gone)
	e.Refuses(0, "play drain", "too few targets")
	e.Refuses(0, "play volley on left", "too few targets")

	e = from(t, holding("volley quake"), passed(unit("plain", "lv", 0, 9), unit("plain", "ls", 0, 9), unit("plain", "rv", 0, 9)))
	is(t, e.legal("play volley"), "play volley on left, play volley on right")
	is(t, strings.Count(e.legal("play quake"), "play"), 7)
	e.acts("play volley on left")
	is(t, []int{e.at("1lv").Damage, e.at("1ls").Damage, e.at("1rv").Damage}, "[1 1 0]")
}

func TestTriggersChooseAsTheyResolve(t *testing.T) {
	e := from(t, holding("greeter sprayer"), passed(unit("plain", "rv", 0, 9)))
	e.acts("play greeter at 0lv", "play sprayer at 0ls") // one answer is automatic; with none it is skipped
	is(t, e.at("1rv").Damage, 1)
	is(t, e.told(Skipped), "sprayer no-target")

	e = from(t, holding("sprayer sweeper"), passed(unit("plain", "rv", 0, 9), unit("plain", "cs", 0, 9), unit("plain", "cv", 0, 9)))
	e.acts("play sprayer at 0lv")
	is(t, e.Legal(0), "[aim 1cv 1cs aim 1cv 1rv aim 1cs 1rv aim 1cv 1cs 1rv]")
	is(t, e.timeout(), "aim 1cv 1cs")
	c := e.view(1).Choice()
	is(t, []any{c.Kind, c.Card.ID, c.At, c.Effect, c.Min, c.Max, c.Places}, "[targets sprayer 0lv damage 2 3 [1cv 1cs 1rv]]")
	e.acts("aim 1rv 1cs", "play sweeper at 0ls")
	is(t, e.timeout(), "aim center")
	e.acts("aim right")
	is(t, []int{e.at("1cv").Damage, e.at("1cs").Damage, e.at("1rv").Damage}, "[0 1 2]")
}

func TestModesAndPayments(t *testing.T) {
	e := from(t, Described{Focus: new(3), Hand: ids("fork fork fork")}, gone)
	e.acts("play fork")
	is(t, e.timeout(), "mode 1")
	e.acts("mode 2")
	is(t, e.timeout(), "decline")
	e.acts("decline")
	is(t, []int{e.side(1).Integrity, e.side(1).Time}, "[18 1]")
	e.acts("play fork", "mode 2", "pay")
	is(t, []int{e.side(1).Integrity, e.side(1).Time, e.side(0).Focus}, "[13 2 1]")
	e.acts("play fork", "mode 2")
	is(t, e.told(Skipped), "fork cannot-pay")
	is(t, e.side(1).Time, 3)
}

func TestScoutingIsPrivateAndKeepsTheOrder(t *testing.T) {
	e := from(t, Described{Hand: ids("peek"), Deck: ids("wall archer nimble eager")}, gone)
	e.acts("play peek")
	is(t, e.timeout(), "take wall")
	is(t, names(e.view(0).Choice().Cards), "wall archer nimble")
	is(t, []any{e.view(1).Choice().Size, e.view(1).Choice().Cards}, "[3 []]")
	e.acts("take archer")
	is(t, names(e.view(0).Zones(0).Hand), "archer")
	is(t, names(cases().cardsOf(e.State().Piles().Faces(pile.deck, nil))), "eager wall nimble")
}

func TestScoutingAShortDeck(t *testing.T) {
	e := from(t, Described{Hand: ids("peek peek peek"), Deck: ids("wall wall")}, gone)
	e.acts("play peek")
	is(t, e.Legal(0), "[take wall]") // skipping this would show that they are copies
	e.acts("take wall", "play peek", "play peek")
	is(t, names(e.view(0).Zones(0).Hand), "wall wall")
	is(t, e.side(0).Integrity, 20)
}

func TestSalvageIsChosenAndForgetsDamage(t *testing.T) {
	e := from(t, Described{Hand: ids("dig blast"), Discard: ids("wall jab wall"), Entities: []Standing{unit("archer", "cv", 7, 3)}}, gone)
	e.acts("play blast on 0cv", "play dig")
	is(t, e.Legal(0), "[take wall take archer]")
	e.acts("take archer", "play archer at 0cv")
	is(t, []int{e.at("0cv").Damage, e.at("0cv").Power}, "[0 1]")
}

func TestATokenVanishesButItsDefeatCounts(t *testing.T) {
	e := from(t, holding("summon blast", Standing{Card: "mourner", At: "lv"}), gone)
	e.acts("play summon")
	is(t, e.timeout(), "slot 0ls")
	e.acts("slot 0rv")
	is(t, e.at("0rv").Spent, true)
	e.acts("play blast on 0rv")
	is(t, e.side(1).Integrity, 19)
	is(t, names(e.view(0).Zones(0).Discard), "blast summon")
}

func TestAShiftEffectIsNotTheAction(t *testing.T) {
	e := from(t, holding("march shove", Standing{Card: "dancer", At: "lv"}, Standing{Card: "plain", At: "rv"}), passed(Standing{Card: "wall"}))
	e.acts("play march on 0lv 0rv", "slot 0cs")
	is(t, e.at("0cv").Card.ID, "plain")
	is(t, e.told(Triggered), "dancer on_shift")
	e.acts("shift 0cs to 0lv", "play shove on 1cv")
	is(t, e.told(Skipped), "wall cannot-move")
	is(t, e.at("1cv").Power, 2)
}

func TestStatsStartFromTheNewestSetValue(t *testing.T) {
	e := from(t, holding("be5 be2 pump sap", unit("plain", "cv", 1, 9)), gone)
	powers := []int{}
	for _, card := range ids("be5 be2 pump sap") {
		e.acts("play " + card + " on 0cv")
		powers = append(powers, e.at("0cv").Power)
	}
	for range 2 {
		e.endCycle()
		powers = append(powers, e.at("0cv").Power)
	}
	is(t, powers, "[5 2 4 0 0 5]")
}

func TestDefeatRepeatsUntilNoneIsLeft(t *testing.T) {
	hurt := unit("plain", "cv", 1, 1)
	hurt.Damage = 2
	e := from(t, holding("blast"), passed(hurt, Standing{Card: "captain", At: "cs"}))
	e.acts("play blast on 1cs")
	is(t, e.told(Defeated), "captain, plain")
}

func TestExpiryCanDefeat(t *testing.T) {
	e := from(t, holding("pump blast", unit("spiteful", "cv", 1, 2)), gone)
	e.acts("play pump on 0cv", "play blast on 0cv")
	is(t, e.told(Defeated), "")
	e.endCycle()
	is(t, e.side(1).Integrity, 19)
}

func TestStatusesMergeByTheNewOnesPolicy(t *testing.T) {
	e := from(t, holding("expose-add expose-add expose-add expose-high expose-anew", Standing{Card: "plain"}), gone)
	for i, card := range ids("expose-add expose-high expose-add expose-anew") {
		e.acts("play " + card + " on 0cv")
		want := Suffering{Exposed, []int{1, 2, 3, 1}[i], []Duration{"this-cycle", "next-cycle"}[min(i, 1)]}
		is(t, e.at("0cv").Statuses, []Suffering{want})
	}
	e.endCycle()
	is(t, len(e.at("0cv").Statuses), 1)
	e.endCycle()
	is(t, len(e.at("0cv").Statuses), 0)
}

func TestSilence(t *testing.T) {
	hushed := func(card, at string) Standing {
		s := unit(card, at, 1, 3)
		s.Silenced = true
		return s
	}
	armed := hushed("warded", "lv")
	armed.Attachments = ids("sword")
	e := from(t, holding("quake", armed, hushed("captain", "ls"), hushed("wall", "cv"), hushed("archer", "cs"), hushed("armored", "rv"), hushed("spiteful", "rs")), gone)
	is(t, []any{e.at("0lv").Power, e.at("0lv").Barrier}, "[3 true]")
	is(t, e.legal("strike 0c"), "strike 0cv at leader1")
	e.acts("play quake on 0rv 0rs")
	is(t, e.told(Defeated), "armored, spiteful")
	is(t, e.told(Triggered), "")
}

func TestAHitOfNothingUsesNothingUp(t *testing.T) {
	target := unit("warded", "cv", 0, 5)
	target.Exposed = 2
	e := from(t, holding("ward", unit("warded", "cv", 0, 5)), passed(target, Standing{Card: "guard", At: "cs"}))
	e.acts("strike 0cv at 1cv", "play ward on 0cv")
	is(t, e.told(Adjusted)+e.told(Redirected), "")
	is(t, e.told(Skipped), "warded has-barrier")
}

func TestRedirectsAndSetValuesThatCompete(t *testing.T) {
	veiled := unit("guard", "lv", 0, 9)
	veiled.Attachments = ids("veil")
	e := from(t, holding("jab blast"), passed(unit("champion", "rv", 0, 9), unit("champion", "cs", 0, 9), veiled, unit("guard", "ls", 0, 9)))
	e.acts("play jab", "play blast on 1ls")
	is(t, []int{e.side(1).Integrity, e.at("1cs").Damage, e.at("1rv").Damage}, "[20 1 0]")
	is(t, []int{e.at("1lv").Damage, e.at("1ls").Damage}, "[1 0]")
}

func TestStrikeAndDamagedFireBeforeDefeat(t *testing.T) {
	e := from(t, with(Standing{Card: "striker"}), with(Standing{Card: "flincher"}))
	e.acts("strike 0cv at 1cv")
	is(t, e.told(Defeated), "striker, flincher")
	is(t, e.times(), "4-1")
}

func TestTheFallenSeeEachOtherButTheirAttachmentsDoNot(t *testing.T) {
	e := from(t, holding("quake"), passed(Standing{Card: "mourner", Attachments: ids("locket")}, Standing{Card: "mourner", At: "lv"}))
	e.acts("play quake on 1cv 1lv", "next 1")
	is(t, e.side(0).Integrity, 18)
}

func TestEachSeatOrdersItsOwnTriggersInOneChoice(t *testing.T) {
	e := fromPosition(t, Position{Initiative: 1, Sides: []Described{
		holding("quake", Standing{Card: "spiteful", At: "lv"}, unit("mourner", "rv", 0, 9)),
		passed(Standing{Card: "bomb", At: "rv"}, Standing{Card: "spiteful", At: "cv"}, unit("flincher", "lv", 0, 9)),
	}})
	e.acts("play quake on 0lv 1lv 1cv 1rv")
	is(t, e.Legal(1), "[next 1 next 2 next 3]")
	is(t, e.timeout(), "next 1")
	var waiting []string
	for _, trigger := range e.view(0).Triggers() {
		waiting = append(waiting, trigger.Card.ID)
	}
	is(t, waiting, "[flincher spiteful bomb spiteful mourner]")
	if err := e.Play(1, "next 3", "next 1"); err != nil {
		t.Fatal(err)
	}
	is(t, e.told(Triggered), "bomb on_defeat, flincher on_damaged, spiteful on_defeat")
	is(t, e.at("0rv").Damage, 2) // the bomb kept its last place
	e.Plays(0, "next 2")
	is(t, strings.HasSuffix(e.told(Triggered), "mourner on_ally_defeat, spiteful on_defeat"), true)
}

func TestTheSecondSeatsTriggersFollowTheBoardAsItNowStands(t *testing.T) {
	e := from(t, with(Standing{Card: "pusher"}), with(Standing{Card: "closer", At: "cv"}, Standing{Card: "closer", At: "cs"}))
	e.acts("pass", "pass", "aim 1cv", "slot 1rv")
	waiting := e.view(1).Triggers()
	is(t, []any{waiting[0].At, waiting[1].At, e.timeout()}, "[1cs 1rv next 1]")
}

func TestTriggersFiredMeanwhileWaitForTheNextBatch(t *testing.T) {
	e := from(t, holding("quake", Standing{Card: "bomb"}), passed(Standing{Card: "flincher"}, Standing{Card: "spiteful", At: "rv"}))
	e.acts("play quake on 0cv 1rv")
	is(t, e.told(Triggered), "bomb on_defeat, spiteful on_defeat, flincher on_damaged")
}

func TestAChainStopsAt64Triggers(t *testing.T) {
	sturdy := *cases().Set
	sturdy.Integrity = 100
	sides := []Described{{Leader: "vengeful", Hand: ids("jab jab")}, {Leader: "vengeful", Passed: true}}
	m := must(dw.Start(Game{&sturdy}, described(Position{Sides: sides})))
	for i := range 2 {
		is(t, m.Play(0, "play jab"), nil)
		is(t, m.Play(1, "decline"), nil)
		is(t, len(slices.DeleteFunc(m.Events(0), func(e dw.Event) bool { return e.Kind != Triggered })), 64*(i+1))
	}
}

func TestTimeoutsInTheChain(t *testing.T) {
	e := from(t, holding("wait1 cancel1"), holding("cancel1"))
	is(t, e.timeout(), "pass")
	e.Plays(0, "play wait1")
	is(t, e.timeout(), "decline")
	e.Plays(1, "react cancel1")
	is(t, e.timeout(), "decline")
}
