package gate

import (
	"fmt"

	"github.com/deckwright/deckwright/internal/finding"
)

var bakeGate = &gate{
	name:  "bake",
	about: "the source is sound, and the pack and its revisions are what it bakes to",
	codes: append([]string{
		"stray-file", "illegal-effect", "illegal-content", "illegal-service", "duplicate-id", "undeclared-set", "missing-card", "missing-token",
		"missing-file", "bad-picture", "unknown-game", "missing-dependency", "cyclic-dependency", "missing-theme",
		"unknown-token", "unknown-term", "missing-words",
		"stale-pack", "edited-pack", "unpublished", "edited-revision", "missing-revision",
	}, yamlCodes...),
	run: checkBake,
}

// yamlCodes are the faults of any typed YAML file, so every gate may give them for its settings.
var yamlCodes = []string{
	"unreadable", "syntax", "limit", "duplicate-key", "unknown-field", "missing-field", "wrong-type", "out-of-range", "bad-value", "unknown-choice",
}

// checkBake fails unless the pack that ships is what the source bakes to.
func checkBake(s *Subject) (finding.List, string, error) {
	switch {
	case s.faults != nil:
		return s.faults, "", nil
	case s.Baked == nil:
		return nil, "rules only, so nothing to bake", nil
	case s.unwritten:
		return s.Baked.VerifyRevisions(), counted(len(s.Baked.Pack.Cards()), "card"), nil
	}
	return s.Baked.Verify(), fmt.Sprintf("%d cards, revision %d", len(s.Baked.Pack.Cards()), s.Baked.Revision()), nil
}
