package rules

import dw "github.com/deckwright/deckwright"

// The kinds of event, each with its numbers and reasons. "at", "from", "to" and "target"
// are each a [Place], "targets" is [Places] and "front" a [Front]. "lasts" counts
// Expiries, with 3 for never.
const (
	Began    = "began"   // the seat has the first Initiative
	Decided  = "decided" // it has named its mulligan
	Redrew   = "redrew"  // amount, and for the owner the cards
	NewCycle = "cycle"   // the seat has Initiative; cycle, focus
	Passed   = "passed"
	Declined = "declined" // the reason is the [Decision]
	Delayed  = "delayed"  // the seat's Time rose; amount, time

	Drew       = "drew"       // the card is for the owner
	Overflowed = "overflowed" // a full hand sent the card to the discard, or left it there
	Scouted    = "scouted"    // amount, and for the owner the cards
	Took       = "took"       // the card is for the owner
	Salvaged   = "salvaged"
	Prepared   = "prepared" // the card is for the owner
	Returned   = "returned" // from Reserve to hand; the card is for the owner

	// Declared has link, from, to, targets, front, reserve, focus and time. Its reason is the [Kind].
	Declared = "declared"
	// Fizzled has link. Its reason is cancelled, source-gone, host-gone, slot-full or illegal.
	Fizzled = "fizzled"
	// Dropped has the amount of triggers over the limit.
	Dropped = "dropped"
	// Ordered has at, and as amount the trigger's place in the order.
	Ordered = "ordered"

	Controlled = "controlled" // by the seat, or by nobody; front, presence0, presence1
	Scored     = "scored"     // dominion
	Won        = "won"        // the reason is the route
)

// These are about the ability that is resolving. They have its controller, its card,
// "line" among that card's abilities, and "at", which is Nowhere for a Tactic or Reaction.
const (
	Resolving = "resolving" // a play or an activation
	Triggered = "triggered" // the reason is the [Cause]
	Aimed     = "aimed"     // targets, front
	ChoseMode = "mode"      // mode, from 1
	Paid      = "paid"      // amount
	Cancelled = "cancelled" // link
	// Skipped is an effect that did nothing: no-target, no-slot, empty-deck, nothing-to-salvage
	// or cannot-pay. With unhurt, has-barrier or cannot-move it is about the target instead,
	// and with no-majority it is a Scoring that gave nobody anything.
	Skipped = "skipped"
)

// These are about a card in play. They have its owner, the card, "at" and "serial". For an
// Attachment, "at" is its host's slot.
const (
	Entered    = "entered"
	Spawned    = "spawned"
	Moved      = "moved"      // from
	Struck     = "struck"     // it is the attacker; target
	Redirected = "redirected" // it is the new recipient; from
	Adjusted   = "adjusted"   // a hit changed by amount, because of set, exposed, barrier, protected or armor
	Hit        = "hit"        // amount, which may be 0; left
	Fatigued   = "fatigued"   // amount, left
	Healed     = "healed"     // amount, left
	Warded     = "warded"     // it gained a Barrier
	Afflicted  = "afflicted"  // amount, lasts; the reason is the [Status]
	Modified   = "modified"   // power, vitality, presence, lasts
	Rebased    = "rebased"    // amount, lasts; the reason is the stat that was set
	Expired    = "expired"
	Defeated   = "defeated"
	Archived   = "archived"
	Discarded  = "discarded" // also from the chain, with "at" Nowhere
)

// show starts an event about a card that is not in play.
func (s *state) show(kind string, seat dw.Seat, c *Card, to dw.Seats) *dw.Event {
	if s.log == nil {
		return nil
	}
	return s.log.Add(kind, seat).Show(to, c.ID)
}

// note starts an event about a card in play.
func (s *state) note(kind string, p Place) *dw.Event {
	if s.log == nil {
		return nil
	}
	return s.show(kind, s.ownerOf(p), s.cardAt(p), dw.Everyone).With("at", int(s.stand(p))).With("serial", int(s.pieces[p].serial))
}

// noteTask starts an event about the ability that is resolving.
func (s *state) noteTask(kind string) *dw.Event {
	if s.log == nil {
		return nil
	}
	a := s.abilities[s.task.ability]
	return s.show(kind, s.task.seat(), a.card, dw.Everyone).With("at", int(s.task.stand)).With("line", a.line)
}

func (s *state) noteDeclared(seat dw.Seat, m move, focus, time int) {
	if s.log == nil {
		return
	}
	face, from, audience := m.card(), Nowhere, dw.Everyone
	if source := m.source(); source != Nowhere {
		face, from = s.pieces[source].face, s.stand(source)
	}
	if m.kind() == Prepare {
		audience = dw.Only(seat)
	}
	s.show(Declared, seat, s.Cards[face], audience).Because(m.kind().String()).
		With("link", s.links).With("from", int(from)).With("to", int(m.to())).
		With("targets", int(m.targets())).With("front", int(m.front())).With("reserve", m.field(reserveShift, 1)).
		With("focus", focus).With("time", time)
}
