package gate

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/finding"
)

var rulesGate = &gate{
	name:  "rules",
	about: "games end, replay exactly, and keep their secrets; cards meet the game's design rules",
	codes: []string{
		"design", "setup", "ends", "conserved", "invariants", "moves", "notation", "clones",
		"replays", "illegal-moves", "secrecy", "samples-fit", "samples-vary", "samples-secret",
	},
	run: checkRules,
}

// checkRules plays the conformance check with this content. Greedy plays some
// games, as random play may never reach the later cards.
func checkRules(s *Subject) (findings finding.List, summary string, skipped error) {
	report, err := gametest.Check(s.Game, gametest.Config{Games: s.Games, Workers: s.Workers, Bots: []string{"greedy", "random", "random", "random"}})
	at := finding.Place{File: s.Game.Info().ID}
	if s.Baked != nil {
		at, findings = s.Baked.RulesPlace(), s.Baked.Lint()
	}
	if failure, ok := errors.AsType[*gametest.Failure](err); ok {
		findings = append(findings, finding.Finding{Code: failure.Check, Place: at, Quote: failure.Record, Message: failure.Message})
	} else if err != nil {
		findings.Addf(at, "setup", "", "the game cannot be dealt: %v", err)
	}
	return findings, fmt.Sprintf("%d games, %d moves; abilities: %s", report.Games, report.Moves, cmp.Or(strings.Join(report.Abilities, ", "), "none")), nil
}
