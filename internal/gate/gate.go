// Package gate runs the checks that a game must pass before it ships.
package gate

import (
	"errors"
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/pack"
)

// A Subject is the game under check.
type Subject struct {
	// Game is nil if the content does not bake.
	Game dw.Game
	// Baked is nil then too, and for a game that is rules only.
	Baked *bake.Baked
	// Games is how many the rules gate plays.
	Games int

	faults finding.List
}

// OfFolder bakes a folder to be checked. Faults in it are the bake gate's findings.
func OfFolder(folder bake.Folder, specs []*pack.Spec) *Subject {
	baked, err := bake.Bake(folder, specs)
	if err == nil {
		return &Subject{Game: baked.Game, Baked: baked}
	}
	faults, ok := errors.AsType[finding.List](err)
	if !ok {
		faults.Addf(finding.Place{File: folder.Path}, "unreadable", "", "%v", err)
	}
	return &Subject{faults: faults}
}

// A gate returns its findings and a few words on what it covered, or why it could not run.
type gate struct {
	name string
	run  func(*Subject) (findings finding.List, summary string, skipped error)
}

var gates = []gate{{"bake", checkBake}, {"rules", checkRules}}

// Names lists the gates in the order in which they run.
func Names() (names []string) {
	for _, g := range gates {
		names = append(names, g.name)
	}
	return names
}

// A Result is what one gate found.
type Result struct {
	Gate     string
	Summary  string
	Skipped  bool // then Summary says why
	Findings finding.List
}

// Run runs the named gates, or all of them. One that cannot run because the
// content does not bake brings the bake gate in, so that a skip never passes for it.
func Run(s *Subject, only []string) ([]Result, error) {
	for _, name := range only {
		if !slices.Contains(Names(), name) {
			return nil, fmt.Errorf("there is no gate %q%s", name, finding.Hint(name, Names()))
		}
	}
	var results []Result
	for _, g := range gates {
		if len(only) > 0 && !slices.Contains(only, g.name) && (g.name != "bake" || s.faults == nil) {
			continue
		}
		findings, summary, skipped := g.run(s)
		if skipped != nil {
			summary = skipped.Error()
		}
		for i := range findings {
			findings[i].Gate = g.name
		}
		results = append(results, Result{g.name, summary, skipped != nil, findings})
	}
	return results, nil
}
