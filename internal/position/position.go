// Package position is a moment of a match saved as a test case. The lab writes
// one, and gametest plays it with whatever the content has since become.
package position

import (
	"encoding/json"
	"fmt"

	dw "github.com/deckwright/deckwright"
)

const version = 1

// A Position is how a moment was reached, and what was true at it.
type Position struct {
	Version int               `json:"deckwright_case"`
	Game    string            `json:"game"`
	Seats   int               `json:"seats"`
	Seed    string            `json:"seed"`
	Options map[string]string `json:"options,omitempty"`
	Moves   []Move            `json:"moves"`
	Expect  Facts             `json:"expect"`
}

// A Move is one step of the way. An empty one concedes.
type Move struct {
	Seat dw.Seat `json:"seat"`
	Move string  `json:"move"`
}

// Facts are what a case holds the rules to.
type Facts struct {
	Events []string   `json:"events"` // of the last move
	Legal  [][]string `json:"legal"`  // by seat
	Scores []int      `json:"scores"`
}

// FactsOf returns what is true of a match now.
func FactsOf(m *dw.Match) Facts {
	outcome := m.Outcome()
	facts := Facts{Events: []string{}, Scores: outcome.Scores[:outcome.Seats]}
	for _, e := range m.Log().Uncensored() {
		if e.Move == m.Len() {
			facts.Events = append(facts.Events, e.String())
		}
	}
	for seat := range dw.Seat(m.Setup().Seats) {
		facts.Legal = append(facts.Legal, m.Legal(seat))
	}
	return facts
}

// Text returns a match's present moment as a case.
func Text(m *dw.Match) string {
	setup := m.Setup()
	p := Position{version, m.Game().Info().ID, setup.Seats, setup.Seed.String(), setup.Options, []Move{}, FactsOf(m)}
	for n := range m.Len() {
		seat, move := m.Move(n + 1)
		p.Moves = append(p.Moves, Move{seat, move})
	}
	text, _ := json.MarshalIndent(p, "", "  ") // strings and numbers always marshal
	return string(text) + "\n"
}

// Play reads a case and plays up to its moment.
func Play(g dw.Game, text string) (*dw.Match, Facts, error) {
	var p Position
	switch err := dw.ReadOption(text, &p); {
	case p.Version > version:
		return nil, p.Expect, fmt.Errorf("it is in case format %d, but this program reads format %d", p.Version, version)
	case err != nil:
		return nil, p.Expect, err
	case p.Game != g.Info().ID:
		return nil, p.Expect, fmt.Errorf("it is a case of %.40q, not of %s", p.Game, g.Info().ID)
	}
	m, err := dw.Start(g, dw.Setup{Seats: p.Seats, Seed: dw.SeedOf(p.Seed), Options: p.Options})
	if err != nil {
		return nil, p.Expect, err
	}
	for i, step := range p.Moves {
		if step.Move == "" {
			err = m.Concede(step.Seat)
		} else {
			err = m.Play(step.Seat, step.Move)
		}
		if err != nil {
			return nil, p.Expect, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return m, p.Expect, nil
}
