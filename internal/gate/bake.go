package gate

import (
	"fmt"

	"github.com/deckwright/deckwright/internal/finding"
)

// checkBake fails unless the pack that ships is what the source bakes to.
func checkBake(s *Subject) (finding.List, string, error) {
	switch {
	case s.faults != nil:
		return s.faults, "", nil
	case s.Baked == nil:
		return nil, "rules only, so nothing to bake", nil
	}
	return s.Baked.Verify(), fmt.Sprintf("%d cards, revision %d", len(s.Baked.Pack.Cards()), s.Baked.Revision()), nil
}
