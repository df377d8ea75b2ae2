package service

import (
	"fmt"
	"maps"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/pack"
)

// A Scenario is one of the Academy's lessons or challenges. The learner has seat 0.
type Scenario struct {
	ID    string `json:"id" is:"key"`
	Kind  string `json:"kind" choices:"tutorial challenge"`
	Name  Words  `json:"name" range:"1..60"`
	About Words  `json:"about,omitempty" range:"0..300"`

	Decks   []string          `json:"decks" is:"key" range:"2..2" help:"Starters: the learner's, then the bot's"`
	Options map[string]string `json:"options,omitempty" help:"The game's own, such as a handicap"`
	Seed    string            `json:"seed,omitempty" help:"Any text. It fixes the deal and the bot's play; a tutorial needs one"`
	Bot     string            `json:"bot"`

	Goal   Objective `json:"goal"`
	Steps  []Step    `json:"steps,omitempty" range:"0..50" help:"The coach says the first whose cue has not happened"`
	Reward Reward    `json:"reward,omitzero" help:"For the first completion"`
}

// Tutorial is the kind of scenario that teaches a move.
const Tutorial = "tutorial"

// AnyWin is the [Objective.Win] that takes every way of winning.
const AnyWin = "any"

// An Objective is what clears a scenario.
type Objective struct {
	Say     Words  `json:"say" range:"1..200"`
	Win     string `json:"win,omitempty" help:"any, or the reason that the game gives for one way of winning"`
	Reach   *Cue   `json:"reach,omitempty" help:"Ends the scenario, in place of a win"`
	Teaches *Cue   `json:"teaches,omitempty" help:"Must have happened too; a tutorial needs one"`
}

// A Step is one piece of coaching.
type Step struct {
	Say   Words `json:"say" range:"1..300"`
	Until *Cue  `json:"until,omitempty" help:"The last step needs none"`
}

// A Cue is a move of the learner's, or an event.
type Cue struct {
	Moves []string       `json:"moves,omitempty" help:"How the move's notation may begin, in whole words"`
	Event string         `json:"event,omitempty" help:"The event's kind"`
	Least map[string]int `json:"least,omitempty" help:"The least that its numbers may be"`
}

// Setup returns the options that deal a scenario, and its two decks.
func (s Scenario) Setup(format pack.DeckFormat) (options map[string]string, decks []pack.Deck, err error) {
	options, starters := map[string]string{}, format.DeckRules().Starters
	maps.Copy(options, s.Options)
	for seat, id := range s.Decks {
		starter, ok := find(starters, func(deck pack.Starter) bool { return deck.ID == id })
		if !ok {
			return nil, nil, dw.Errorf(dw.BadSetup, "there is no starter %.64q", id)
		}
		options[fmt.Sprint("deck", seat)], decks = format.DeckOption(starter.Deck), append(decks, starter.Deck)
	}
	return options, decks, nil
}

func (c *Checker) scenario(path string, s Scenario, g dw.Game) {
	format, before := g.(pack.DeckFormat), len(c.Faults)
	for i, id := range s.Decks {
		c.OneOf(At(path+"/decks", i), "starter", id, each(format.DeckRules().Starters, func(deck pack.Starter) string { return deck.ID }))
	}
	if options, _, _ := s.Setup(format); len(c.Faults) == before {
		if _, err := dw.Start(g, dw.Setup{Seats: len(s.Decks), Options: options}); err != nil {
			c.Failf(path+"/options", "it cannot be dealt: %v", err)
		}
	}
	if _, err := bot.New(g, s.Bot); err != nil {
		c.Failf(path+"/bot", "%v", err)
	}
	if s.Kind == Tutorial && (s.Seed == "" || s.Goal.Teaches == nil) {
		c.Failf(path, "a tutorial needs a seed, and a goal that says what it teaches")
	}
	if (s.Goal.Win == "") == (s.Goal.Reach == nil) {
		c.Failf(path+"/goal", "a goal needs either win or reach")
	}
	c.cue(path+"/goal/reach", s.Goal.Reach)
	c.cue(path+"/goal/teaches", s.Goal.Teaches)
	for i, step := range s.Steps {
		if c.cue(At(path+"/steps", i)+"/until", step.Until); step.Until == nil && i < len(s.Steps)-1 {
			c.Failf(At(path+"/steps", i), "only the last step may be without until")
		}
	}
}

func (c *Checker) cue(path string, cue *Cue) {
	if cue != nil && ((cue.Event == "") == (len(cue.Moves) == 0) || cue.Event == "" && cue.Least != nil || slices.Contains(cue.Moves, "")) {
		c.Failf(path, "a cue is either moves, or an event with the least of its numbers")
	}
}

// duels checks now what would otherwise fail at the first pairing.
func (c *Checker) duels(g dw.Game) {
	format := g.(pack.DeckFormat)
	for _, starter := range format.DeckRules().Starters {
		options, _, _ := Scenario{Decks: []string{starter.ID, starter.ID}}.Setup(format)
		if _, err := dw.Start(g, dw.Setup{Seats: 2, Options: options}); err != nil {
			c.Failf("", "queues deal to two seats, but the starter %s cannot be dealt against itself: %v", starter.ID, err)
			break
		}
	}
	if idle := c.Content.Clocks.IdleMove; idle != "" {
		if move, err := g.ParseMove(idle); err != nil || g.FormatMove(move) != idle {
			c.Failf("clocks/idle_move", "%.40q is not a move as the rules write one", idle)
		}
	}
}
