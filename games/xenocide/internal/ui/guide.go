package ui

import (
	"encoding/json"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// guided is the mode of the guided descent.
const guided = "guided"

// guidedPlan stacks the deck so that each play of the script shows one more rule.
func guidedPlan() *table.Plan {
	position, _ := json.Marshal(rules.Position{ // strings always marshal
		Pantheon:  "LB LS LV LD ...",
		Gathering: new("7V 3B 4S 4B 5D 1B 9V 8D 5S 5B 10V 10S 9D 7D 8S 10B 6V 9S 10D ..."),
	})
	options := map[string]string{"position": string(position), "reinforcement": "22"} // two cards a kill, to forgive a beginner
	return &table.Plan{Mode: guided, Bots: []string{""}, Seed: "first descent", Options: options}
}

// script is the plays of the guided descent, each with the words that introduce it.
var script = []struct{ play, words string }{
	{"7V", "guide.void"}, {"4S", "guide.swarm"}, {"5D", "guide.dream"}, {"1B+9V", "guide.companion"}, {"5B+5S", "guide.set"},
}

// A lesson is what the guide has to say now.
type lesson struct {
	key   string
	cards rules.Bundle // those that it asks for
}

// teach guides the guided descent, and any in company: there is no telling who at
// a table of friends is new. Each lesson stops once the seat has shown that it knows.
func (s *screen) teach() lesson {
	if s.Replay || s.Outcome != nil || s.Hint != "" || s.view.Solo() && s.Mode != guided {
		return lesson{}
	}
	if scripted := s.scripted(); scripted.key != "" {
		return scripted
	}
	return lesson{key: s.advice()}
}

// scripted follows the script for as long as the seat does.
func (s *screen) scripted() lesson {
	done := s.turns[1:]
	if s.Mode != guided || s.view.Paying || len(done) > len(script) {
		return lesson{}
	}
	for i, turn := range done {
		if turn.Moves[0].String() != script[i].play {
			return lesson{}
		}
	}
	if len(done) == len(script) {
		return lesson{key: "guide.alone"}
	}
	play, _ := rules.ParseMove(script[len(done)].play) // a test plays each of them
	switch {
	case !s.may(play):
		return lesson{}
	case s.chosen && s.move == play:
		return lesson{key: script[len(done)].words + ".chosen"}
	}
	return lesson{script[len(done)].words, play.Cards}
}

func (s *screen) advice() string {
	own := s.count(func(turn rules.Turn) bool { return turn.Seat == s.Seat })
	paid := s.count(func(turn rules.Turn) bool { return turn.Seat == s.Seat && turn.Payment != 0 })
	switch {
	case s.chosen && s.move.Kind == rules.Heresy:
		return "guide.handover"
	case len(s.legal) == 0 && own == 0:
		return "guide.goal"
	case len(s.legal) == 0:
		return ""
	case s.view.Solo() && s.view.Heretics > 0 && s.view.Total(s.view.Hand) < s.view.Due():
		return "guide.invoke"
	case paid == 0 && s.view.Paying:
		return "guide.pay"
	case paid == 0 && s.chosen && len(s.preview.Payments) > 0:
		return "guide.commit"
	case s.chosen || s.view.Paying:
		return ""
	case own == 0:
		return "guide.pick"
	}
	return s.opportunity(own)
}

// opportunity points out a rule that nobody has used yet, when the hand allows it.
func (s *screen) opportunity(own int) string {
	untried := func(is func(rules.Move) bool) bool {
		return slices.ContainsFunc(s.legal, is) && s.count(func(turn rules.Turn) bool { return slices.ContainsFunc(turn.Moves, is) }) == 0
	}
	captures := func(m rules.Move) bool { return m.Kind == rules.Play && s.view.Preview(m).Fate == rules.Captured }
	switch {
	case untried(func(m rules.Move) bool { return m.Kind == rules.Heresy }):
		return "guide.heretic"
	case s.view.Entity.Tier() > 0:
		return ""
	case s.count(func(turn rules.Turn) bool { return turn.Fate == rules.Captured }) == 0 && slices.ContainsFunc(s.legal, captures):
		return "guide.capture"
	case own == 1:
		return "guide.draws"
	case untried(func(m rules.Move) bool { return m.Kind == rules.Play && m.Cards.Len() > 1 }):
		return "guide.together"
	case untried(func(m rules.Move) bool { return m.Kind == rules.Yield }):
		return "guide.yield"
	}
	return ""
}

func (s *screen) count(is func(rules.Turn) bool) (n int) {
	for _, turn := range s.turns[1:] {
		if is(turn) {
			n++
		}
	}
	return n
}

func (s *screen) guide() g.Node {
	return g.If(s.lesson.key != "", P(ID("guide"), Class("guide"), Role("note"), s.Icon("dream"),
		Span(s.Say(s.lesson.key, "name", s.name(s.view.Entity)), s.chips(s.lesson.cards))))
}
