// Package academy judges and coaches a match that is one of a game's scenarios. All
// of it follows from the match's moves, so a record can be judged again.
package academy

import (
	"fmt"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/service"
)

// The seats of a scenario.
const (
	Learner dw.Seat = iota
	Rival
)

// Seed returns a scenario's own seed, if there is one and it has one, or else a fresh one.
func Seed(s *service.Scenario, fresh func() dw.Seed) dw.Seed {
	if s == nil || s.Seed == "" {
		return fresh()
	}
	return dw.SeedOf(s.Seed)
}

// BotSeed is the seed of the rival's next decision, so the same moves always get the
// same replies. It counts only the rival's moves, as both seats may be deciding at once.
func BotSeed(m *dw.Match) dw.Seed {
	made := 0
	for n := range m.Len() {
		if seat, _ := m.Move(n + 1); seat == Rival {
			made++
		}
	}
	return dw.SeedOf(fmt.Sprint("rival ", made, " ", m.Setup().Seed))
}

// happened reads only what the learner has seen, so the coach gives nothing away.
func happened(cue *service.Cue, m *dw.Match) bool {
	if cue.Event != "" {
		return slices.ContainsFunc(m.Events(Learner), func(e dw.Event) bool { return describes(cue, e) })
	}
	for n := range m.Len() {
		if seat, move := m.Move(n + 1); seat == Learner && Names(cue, move) {
			return true
		}
	}
	return false
}

func describes(cue *service.Cue, e dw.Event) bool {
	if e.Kind != cue.Event {
		return false
	}
	for name, least := range cue.Least {
		if e.Numbers.Get(name) < least {
			return false
		}
	}
	return true
}

// Names reports whether a move is one of a cue's.
func Names(cue *service.Cue, move string) bool {
	return cue != nil && slices.ContainsFunc(cue.Moves, func(start string) bool { return strings.HasPrefix(move+" ", start+" ") })
}

// Taught reports whether the learner has done what a scenario teaches, if it teaches anything.
func Taught(s *service.Scenario, m *dw.Match) bool {
	return s.Goal.Teaches == nil || happened(s.Goal.Teaches, m)
}

// Cleared reports whether a scenario's goal has been met. One that is not a win is met
// before the match is over, and should end it.
func Cleared(s *service.Scenario, m *dw.Match) bool {
	if s.Goal.Reach != nil {
		return Taught(s, m) && happened(s.Goal.Reach, m)
	}
	outcome := m.Outcome()
	return m.Over() && outcome.Winners == dw.Only(Learner) && (s.Goal.Win == service.AnyWin || s.Goal.Win == outcome.Reason) && Taught(s, m)
}

// A Coach is how a scenario stands. Its words may name a theme's terms.
type Coach struct {
	Scenario string        `json:"scenario"`
	Title    service.Words `json:"title"`
	Goal     service.Words `json:"goal"`
	Step     int           `json:"step"` // from 1; 0 where there is no coaching
	Steps    int           `json:"steps"`
	Text     service.Words `json:"text,omitempty"`
	Move     string        `json:"move,omitempty"` // a legal one that would end the step
	Taught   bool          `json:"taught"`
	Cleared  bool          `json:"cleared"`
}

// Advise returns what the coach has to say now.
func Advise(s *service.Scenario, m *dw.Match) *Coach {
	c := &Coach{Scenario: s.ID, Title: s.Name, Goal: s.Goal.Say, Steps: len(s.Steps), Taught: Taught(s, m), Cleared: Cleared(s, m)}
	for i, step := range s.Steps {
		if c.Step, c.Text = i+1, step.Say; step.Until == nil || !happened(step.Until, m) {
			legal := m.Legal(Learner)
			if at := slices.IndexFunc(legal, func(move string) bool { return Names(step.Until, move) }); at >= 0 {
				c.Move = legal[at]
			}
			break
		}
	}
	return c
}
