package rules

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/pack"
)

// changed builds the set after JSON has been written over some of its cards.
func changed(changes map[string]string) (Game, error) {
	var file struct {
		Gameplay pack.Content[Rules, map[string]json.RawMessage]
	}
	if err := json.Unmarshal(must(os.ReadFile("../../content/baked/pack.json")), &file); err != nil {
		return Game{}, err
	}
	content := pack.Content[Rules, Card]{Rules: file.Gameplay.Rules}
	for _, fields := range file.Gameplay.Cards {
		if change, ok := changes[strings.Trim(string(fields["id"]), `"`)]; ok {
			must(0, json.Unmarshal([]byte("{"+change+"}"), &fields))
		}
		var c Card
		must(0, json.Unmarshal(must(json.Marshal(fields)), &c))
		content.Cards = append(content.Cards, c)
	}
	g, err := build(content)
	return g.(Game), err
}

func TestTheSetMeetsItsStandards(t *testing.T) {
	is(t, game.Lint().Err(), nil)
	want := game.Standards
	is(t, want.Types, "map[attachment:12 entity:90 leader:12 reaction:18 relic:6 site:10 tactic:32]")
	is(t, want.Rarities, "map[common:72 rare:32 uncommon:48 unique:16]")
	is(t, []int{want.PerAspect, want.PerTrigger, want.PerMechanic, want.MaxPlain, want.MinPrepare, want.MinReactions}, "[24 3 2 15 12 2]")
}

func TestTheBudgetsMeasures(t *testing.T) {
	is(t, game.Budget(game.Card("026")), Budget{30, 30}) // 3 damage for 2 Focus
	g := must(changed(map[string]string{"013": `"focus":3,"power":2,"vitality":3,"presence":1,"keywords":[{"rapid":{}},{"vanguard_only":{}}]`}))
	is(t, g.Budget(g.Card("013")), Budget{20 + 24 + 13 + 10, 85})
}

const drawOne = `"abilities":[{"do":[{"draw":1}]}]`

func TestTheLinterFindsEachFault(t *testing.T) {
	const body = `"focus":1,"time":2,"strike":3,"keywords":[],"abilities":[],"presence":1,"power":2,`
	command := func(costs, n string) string {
		return `"abilities":[{"command":{"costs":` + costs + `,"takes":2,"do":[{"delay":` + n + `}]}}]`
	}
	for want, changes := range map[string]map[string]string{
		"013 focus: it comes to":                         {"013": `"power":9`},
		"026 focus: it comes to":                         {"026": `"focus":6,"time":4`},
		"013 time: its Time should be":                   {"013": `"time":5`},
		"013 strike: Strike Time":                        {"013": `"strike":1`},
		"037 id: it is the same as 013":                  {"013": body + `"vitality":2`, "037": body + `"vitality":2`},
		"013 id: it is strictly worse than 157":          {"013": body + `"vitality":2`, "157": body + `"vitality":3`},
		"172 id: it is strictly worse than 026":          {"172": `"abilities":[{"do":[{"damage":{"n":3,"to":{"enemy":{}}}}]}]`},
		"003 id: its Command is strictly worse than 001": {"001": command("1", "2"), "003": command("2", "2")},
		"003 id: its Command is the same as 001":         {"001": command("1", "2"), "003": command("1", "2")},
		"036 type: a Site must do more":                  {"036": `"abilities":[]`},
		"013 subtypes: the subtype structure":            {"013": `"subtypes":["structure"]`},
		"038 keywords: a Structure never":                {"038": `"keywords":[{"structure":{}},{"rapid":{}}]`},
		"013 keywords: Prepare 2 saves":                  {"013": `"keywords":[{"prepare":2}]`},
		"013 rarity: its complexity is 0":                {"013": `"rarity":"rare"`},
		"rare: the set has 33":                           {"013": `"rarity":"rare"`},
		"effect archive: the set has 1":                  {"124": drawOne},
		"force: the set has 23":                          {"013": `"group":"neutral"`},
	} {
		contains(t, must(changed(changes)).Lint().Error(), want)
	}
}

func TestADrawbackOrANarrowerAimMakesACardWorse(t *testing.T) {
	const (
		bolt    = `{"damage":{"n":3,"to":{"enemy":{}}}}`
		scorch  = `{"damage":{"n":2,"to":{"own_leader":{}}}}`
		recruit = `"focus":1,"time":2,"strike":3,"keywords":[],"presence":1,"power":3,"vitality":2,`
	)
	tactic := func(effects string) string { return `"focus":2,"time":2,"abilities":[{"do":[` + effects + `]}]` }
	for _, c := range []struct{ id, change, want string }{
		{"027", tactic(bolt + "," + scorch), "027 id: it is strictly worse than 026"},
		{"027", tactic(`{"damage":{"n":3,"to":{"any":{}}}}`), "026 id: it is strictly worse than 027"},
		{"027", tactic(`{"damage":{"n":3,"to":{"enemies":{"min":1,"max":2}}}}`), "026 id: it is strictly worse than 027"},
		{"014", recruit + `"abilities":[{"on_deploy":[` + scorch + `]}]`, "014 id: it is strictly worse than 013"},
		{"005", `"abilities":[{"command":{"costs":2,"takes":2,"do":[{"spawn":"t01"},` + scorch + `]}}]`, "005 id: its Command is strictly worse than 004"},
	} {
		contains(t, must(changed(map[string]string{c.id: c.change})).Lint().Error(), c.want)
	}
}

func TestCardsThatShareNoDeckAreNotCompared(t *testing.T) {
	const body = `"focus":1,"time":2,"strike":3,"keywords":[],"abilities":[],"presence":1,"power":2,`
	faults := must(changed(map[string]string{"013": body + `"vitality":2`, "085": body + `"vitality":3`})).Lint()
	is(t, strings.Contains(faults.Error(), "013 id"), false)
}

func TestBakingRefusesWhatCannotBePlayed(t *testing.T) {
	for want, changes := range map[string]map[string]string{
		"only Entities and Sites have Presence": {"035": `"presence":1`},
		"only a Reaction can cancel":            {"026": `"abilities":[{"do":[{"cancel":{}}]}]`},
		"it needs an earlier effect":            {"026": `"abilities":[{"do":[{"barrier":{"it":{}}}]}]`},
		"declares one choice of targets":        {"026": `"abilities":[{"do":[{"barrier":{"ally":{}}},{"shift":{"enemy":{}}}]}]`},
		"cannot reach enemies_here":             {"026": `"abilities":[{"do":[{"archive":{"enemies_here":{}}}]}]`},
		"cannot reach own_leader":               {"026": `"abilities":[{"do":[{"archive":{"own_leader":{}}}]}]`},
		"a static chooses nothing":              {"013": `"abilities":[{"redirect":{"ally":{}}}]`},
		"on_strike never fires":                 {"035": `"abilities":[{"on_strike":[{"draw":1}]}]`},
		"do is for Tactics":                     {"013": drawOne},
		"a Leader has one command":              {"001": `"abilities":[]`},
		"at least 1 Time":                       {"013": `"time":0`},
		"is not a date":                         {"013": `"release":{"from":"March"}`},
		"starter breakthrough: 026 is of group": {"026": `"group":"growth"`},
	} {
		_, err := changed(changes)
		if err == nil {
			t.Fatalf("%v was accepted", changes)
		}
		contains(t, err.Error(), want)
	}
}
