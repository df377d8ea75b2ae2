package ui

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// An entry is an event in words.
type entry struct {
	dw.Event
	index int
	text  pack.Text
}

// quiet events say nothing that those around them do not.
var quiet = []string{rules.Declined, rules.Resolving, rules.Struck, rules.Aimed, rules.Ordered, rules.Entered}

// mulligans is how many moves deal the opening hands, whose draws are not worth a line each.
const mulligans = 2

// entries words the events from an index on. It reads them all, to know what stood where.
func (b *battle) entries(from int) (entries []entry) {
	stood := map[rules.Place]string{}
	for _, piece := range b.view.InPlay() { // for a match that began from a position
		stood[piece.Place] = piece.Card.ID
	}
	for i, e := range b.Events {
		if e.Kind == rules.Entered || e.Kind == rules.Spawned || e.Kind == rules.Moved {
			if c := b.view.Card(e.Cards[0]); c.Type != rules.Attachment {
				stood[placeIn(e, "at")] = c.ID
			}
		}
		if i < from || slices.Contains(quiet, e.Kind) || e.Kind == rules.Drew && e.Move <= mulligans ||
			e.Kind == rules.Discarded && placeIn(e, "at") == rules.Nowhere {
			continue
		}
		entries = append(entries, entry{e, i, b.sentence(e, func(p rules.Place) string { return stood[p] })})
	}
	return entries
}

func placeIn(e dw.Event, name string) rules.Place { return rules.Place(e.Numbers.Get(name)) }

func (b *battle) sentence(e dw.Event, cardAt func(rules.Place) string) pack.Text {
	n, key, id := e.Numbers.Get, "log."+e.Kind, ""
	args := []any{"card", b.Words("log.unseen"), "n", n("amount"), "left", max(n("left"), 0)}
	if len(e.Cards) > 0 {
		id = e.Cards[0]
		args = append(args, "card", b.name(id))
	}
	if e.Seat != dw.NoSeat {
		args = append(args, "who", b.Names[e.Seat])
	}
	switch e.Kind {
	case rules.Declared:
		action := rules.Action{To: placeIn(e, "to"), Front: rules.Front(n("front")), Targets: slices.Collect(rules.Places(n("targets")).All())}
		return b.declaration(e.Seat, e.Reason, id, aimsOf(action), cardAt)
	case rules.NewCycle, rules.Scored, rules.ChoseMode:
		args = append(args, "n", n("cycle")+n("dominion")+n("mode"))
	case rules.Redrew:
		if n("amount") == 0 {
			key += ".none"
		}
	case rules.Controlled:
		if e.Seat == dw.NoSeat {
			key += ".nobody"
		}
		args = append(args, "where", b.frontName(rules.Front(n("front"))), "n", max(n("presence0"), n("presence1")), "m", min(n("presence0"), n("presence1")))
	case rules.Spawned, rules.Moved:
		args = append(args, "where", b.placeName(placeIn(e, "at")))
	case rules.Fizzled, rules.Skipped, rules.Adjusted, rules.Won:
		key, args = key+"."+e.Reason, append(args, "n", max(n("amount"), -n("amount")))
	case rules.Afflicted, rules.Rebased:
		args = append(args, "what", b.term(e.Reason))
	case rules.Modified:
		args = append(args, "what", b.modifiers(e))
	case rules.Triggered:
		args = append(args, "does", b.ability(b.view.Card(id), n("line")))
	}
	return b.Theme.Say(key, args...)
}

func (b *battle) modifiers(e dw.Event) string {
	var parts []string
	for _, stat := range []string{"power", "vitality", "presence"} {
		if by := e.Numbers.Get(stat); by != 0 {
			parts = append(parts, b.Words("effect."+stat, "it", by))
		}
	}
	return strings.Join(parts, ", ")
}

// declaration words an action or a Reaction. cardAt gives the id of the card at a place.
func (b *battle) declaration(seat dw.Seat, kind, card string, aims []rules.Place, cardAt func(rules.Place) string) pack.Text {
	name, toSlot := b.Words("log.unseen"), kind == rules.Shift.String()
	if c := b.view.Card(card); c != nil {
		name, toSlot = b.name(card), toSlot || kind == rules.Play.String() && c.Type == rules.Entity
	}
	var targets []string
	for _, p := range aims {
		if id := cardAt(p); id == "" || toSlot || p.Holds() == rules.Site {
			targets = append(targets, b.placeName(p))
		} else {
			targets = append(targets, b.name(id))
		}
	}
	var aim pack.Text
	if whom := strings.Join(targets, ", "); toSlot {
		aim = b.Theme.Say("log.aim.slot", "where", whom)
	} else if kind == rules.Strike.String() {
		aim = b.Theme.Say("log.aim.strike", "whom", whom)
	} else if whom != "" {
		aim = b.Theme.Say("log.aim", "whom", whom)
	}
	return b.Theme.Say("log.declared."+kind, "who", b.Names[seat], "card", name, "aim", aim)
}

// stream is the latest events, newest first.
func (b *battle) stream() (items []g.Node) {
	const reach = 150 // events; a replay has the rest
	for _, e := range slices.Backward(b.entries(len(b.Events) - reach)) {
		items = append(items, Li(ID(fmt.Sprint("event-", e.index)), Data("event", e.Kind), b.sideOf(e.Seat), b.Text(e.text)))
	}
	return items
}

// news is what the latest move did, or the latest that did anything.
func (b *battle) news() string {
	const reach = 30
	entries := b.entries(len(b.Events) - reach)
	var parts []string
	for _, e := range entries {
		if e.Move == entries[len(entries)-1].Move {
			parts = append(parts, e.text.String())
		}
	}
	return strings.Join(parts, " ")
}

// Narrate says what the scene's latest move did.
func Narrate(s *table.Scene) g.Node {
	b := newBattle(s)
	latest := s.Latest()
	var items g.Group
	if len(latest) > 0 && slices.Contains(quiet, latest[0].Kind) {
		items = append(items, Li(b.Say("log.quiet."+latest[0].Kind, "who", b.Names[latest[0].Seat], "card", b.name(strings.Join(latest[0].Cards, "")))))
	}
	for _, e := range b.entries(len(s.Events) - len(latest)) {
		items = append(items, Li(b.Text(e.text)))
	}
	return Ul(items)
}
