package studio

import (
	"maps"
	"slices"

	"github.com/deckwright/deckwright/internal/source"
)

// A Stage is a step on a card's way to players.
type Stage string

// The stages.
const (
	Draft        Stage = "Draft"
	DesignReview Stage = "Design Review"
	RulesReview  Stage = "Rules Review"
	ArtReview    Stage = "Art Review"
	QA           Stage = "QA"
	Staged       Stage = "Staged"
	Published    Stage = "Published"
	Deprecated   Stage = "Deprecated"
)

// Stages are passed in this order, one at a time.
var Stages = []Stage{Draft, DesignReview, RulesReview, ArtReview, QA, Staged, Published, Deprecated}

// Before reports whether a stage comes earlier than another.
func (s Stage) Before(other Stage) bool { return slices.Index(Stages, s) < slices.Index(Stages, other) }

// Next returns the stage that a card can be moved on to, or "". Only publishing leads to Published.
func (s Stage) Next() Stage {
	if s == Staged || s == Deprecated {
		return ""
	}
	return Stages[slices.Index(Stages, s)+1]
}

// StatePath is the field through which a game's Formats see the stage, if its cards have one.
const StatePath = "release/state"

// state is the stage as Formats see it.
func (s Stage) state() string {
	switch s {
	case Staged:
		return "preview"
	case Published:
		return "released"
	case Deprecated:
		return "retired"
	}
	return "draft"
}

// HasFormats reports whether a game's cards have a release state for their stage to set.
func HasFormats(card *source.Shape) bool {
	release := card.Field("release")
	if release == nil || release.Shape.Field("state") == nil {
		return false
	}
	states := release.Shape.Field("state").Shape.Choices
	return !slices.ContainsFunc(Stages, func(s Stage) bool { return !slices.Contains(states, s.state()) })
}

func (c Card) state() string {
	release, _ := c["release"].(map[string]any)
	return Card(release).Text("state")
}

// stage is that of a card which nobody is working on.
func (c Card) stage() Stage {
	for _, s := range []Stage{Draft, Staged, Deprecated} {
		if c.state() == s.state() {
			return s
		}
	}
	return Published
}

// stamped gives a card the release state of a stage. was is the card until now, if there
// was one: Formats go on seeing a published card as that while a change to it is reviewed.
func (b *Bench) stamped(card, was Card, stage Stage) Card {
	if !HasFormats(b.Shape) {
		return card
	}
	state := stage.state()
	if was != nil && was.stage() == Published && stage != Deprecated {
		state = was.state()
	}
	release := map[string]any{}
	if had, ok := card["release"].(map[string]any); ok {
		maps.Copy(release, had)
	}
	if release["state"] = state; state == "" {
		delete(release, "state")
	}
	if len(release) == 0 {
		return card.patched(map[string]any{"release": nil})
	}
	return card.patched(map[string]any{"release": release})
}
