package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
)

// A burst is an event's effect on the screen. Its kind is also its sound.
type burst struct {
	kind string
	over string // an element's id
	text string
}

// loudest orders the sounds, as a move has only one.
var loudest = []string{"control", "defeat", "protect", "strike", "react", "deploy", "shift"}

func (b *battle) burstOf(e dw.Event) (burst, bool) {
	at, n := placeID(placeIn(e, "at")), e.Numbers.Get("amount")
	switch e.Kind {
	case rules.Entered, rules.Spawned:
		return burst{"deploy", at, ""}, true
	case rules.Moved:
		return burst{"shift", at, ""}, true
	case rules.Hit, rules.Fatigued:
		if n == 0 {
			return burst{"protect", at, b.Words("fx.blocked")}, true
		}
		return burst{"strike", at, b.Words("fx.amount", "n", -n)}, true
	case rules.Healed:
		return burst{"protect", at, b.Words("fx.amount", "n", n)}, true
	case rules.Warded:
		return burst{"protect", at, b.word("barrier")}, true
	case rules.Redirected:
		return burst{"protect", at, ""}, true
	case rules.Afflicted:
		if e.Reason == rules.Protected.String() {
			return burst{"protect", at, b.word(e.Reason)}, true
		}
		return burst{"react", at, b.word(e.Reason)}, true
	case rules.Modified:
		return burst{"react", at, b.modifiers(e)}, true
	case rules.Defeated, rules.Archived:
		return burst{"defeat", at, ""}, true
	case rules.Cancelled:
		return burst{"react", "arena", b.Words("fx.cancelled")}, true
	case rules.Controlled:
		return burst{"control", placeID(rules.SiteAt(rules.Front(e.Numbers.Get("front")))), ""}, e.Seat != dw.NoSeat
	case rules.Scored:
		return burst{"control", sideID(e.Seat), b.Words("fx.scored")}, true
	case rules.NewCycle:
		return burst{"cycle", "arena", b.Words("fx.cycle", "n", e.Numbers.Get("cycle"))}, true
	case rules.Won:
		return burst{"victory", "arena", b.verdict()}, b.Outcome != nil
	}
	return burst{}, false
}

// stageEffects finds the effects to play, and the sound. Those of the last few moves
// stay in the page, so that a quick reply does not cut them short.
func (b *battle) stageEffects() {
	lingering := 2
	if b.Replay {
		lingering = 0
	}
	b.bursts = map[string]g.Group{}
	var sounds []string
	for i, e := range b.Events {
		if e.Move < b.Moves-lingering {
			continue
		}
		fx, ok := b.burstOf(e)
		if !ok {
			continue
		}
		var shade g.Node
		if fx.kind == "defeat" {
			shade = b.Art(e.Cards[0])
		}
		b.bursts[fx.over] = append(b.bursts[fx.over], Span(ID(fmt.Sprint("effect-", i)), Class("effect burst"), decorative, Data("fx", fx.kind),
			b.sideOf(e.Seat), shade, g.If(fx.text != "", B(g.Text(fx.text)))))
		if e.Move == b.Moves {
			sounds = append(sounds, fx.kind)
		}
	}
	for _, sound := range loudest {
		if _, themed := b.Theme.Sounds[sound]; themed && b.Sound == "move" && slices.Contains(sounds, sound) {
			b.Sound = sound
		}
	}
}
