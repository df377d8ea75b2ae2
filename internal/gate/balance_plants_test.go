package gate

import (
	"os"
	"testing"
)

// banded returns the toy game, which nobody ever wins, with one run.
func banded(fault, run string) planter {
	return func(t *testing.T) *Subject {
		s := toySubject(t, fault)
		s.Games = UsualGames
		folder := s.Baked.Folder
		if err := os.Mkdir(folder.File("gates"), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(folder.File("gates/balance.yaml"), []byte("runs:\n  - name: duel\n    games: 20\n    "+run), 0o644); err != nil {
			t.Fatal(err)
		}
		return s
	}
}

func init() {
	plants[balanceGate] = []plant{
		{"out-of-band", "gates/balance.yaml:5", banded("", "measures:\n      - {measure: win-rate, min: 35%}")},
		{"no-data", "gates/balance.yaml:5", banded("", "measures:\n      - {measure: stat, stat: luck, min: 1}")},
		{"bad-plan", "gates/balance.yaml:2", banded("", "bots: [nobody]")},
		{"bad-plan", "gates/balance.yaml:6", banded("", "\ntune:\n  - {field: speed, min: 0, max: 9}")},
		{"rules-fault", "rules.yaml:1", banded("invariant", "")},
	}
}
