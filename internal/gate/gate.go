// Package gate runs the checks that a game must pass before it ships. Each gate
// has a file, a file of planted faults, and a section of docs/gates.md.
package gate

import (
	"errors"
	"fmt"
	"slices"

	"github.com/deckwright/deckwright/internal/finding"
)

// A gate is one kind of check.
type gate struct {
	name, about string
	codes       []string // all that it can give, but for yamlCodes
	// run returns the findings and a few words on what was covered. If some or all
	// of the check could not be made, skipped says why. Only bake is ever given
	// content that does not bake.
	run func(*Subject) (findings finding.List, summary string, skipped error)
}

// gates run in this order.
var gates = []*gate{
	bakeGate,
	rulesGate,
	balanceGate,
	proseGate,
	vocabularyGate,
	canonGate,
	artGate,
	themeGate,
	pagesGate,
	waiversGate,
}

// Names lists the gates in the order in which they run.
func Names() (names []string) {
	for _, g := range gates {
		names = append(names, g.name)
	}
	return names
}

// Help describes the gates, a line each.
func Help() (text string) {
	for _, g := range gates {
		text += fmt.Sprintf("\n  %-*s  %s", nameWidth, g.name, g.about)
	}
	return text
}

// A Result is what one gate found.
type Result struct {
	Gate     string
	Summary  string
	Skipped  error // why some or all of it could not run
	Findings finding.List
}

var errNotBaked = errors.New("the content does not bake")

// Run runs the named gates, or all of them. One that cannot run because the
// content does not bake brings the bake gate in, so that a skip never passes for it.
func Run(s *Subject, only []string) ([]Result, error) {
	for _, name := range only {
		if !slices.Contains(Names(), name) {
			return nil, fmt.Errorf("there is no gate %q%s", name, finding.Hint(name, Names()))
		}
	}
	s.waivers = readWaivers(s, gates)
	only = s.waivers.widen(only)
	defer s.chromium.Close()
	var results []Result
	for _, g := range gates {
		if len(only) == 0 || slices.Contains(only, g.name) || g == bakeGate && s.faults != nil {
			results = append(results, s.waivers.apply(g.judge(s)))
			if s.Progress != nil {
				s.Progress(results[len(results)-1])
			}
		}
	}
	return results, nil
}

func (g *gate) judge(s *Subject) Result {
	if s.faults != nil && g != bakeGate {
		return Result{Gate: g.name, Skipped: errNotBaked}
	}
	findings, summary, skipped := g.run(s)
	for i := range findings {
		findings[i].Gate = g.name
	}
	return Result{g.name, summary, skipped, findings}
}
