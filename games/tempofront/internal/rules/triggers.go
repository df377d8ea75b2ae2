package rules

import (
	"cmp"
	"slices"

	dw "github.com/deckwright/deckwright"
)

const (
	// maxTriggers may resolve in one chain, or in one other part of a Cycle.
	maxTriggers = 64
	// maxWaiting leaves room to choose which of too many those are.
	maxWaiting = 96
)

// An origin is the card that an ability came from, which may since have left play.
type origin struct {
	ability  uint16
	own      serial
	standing serial // of the card itself, or of an Attachment's host
	stand    Place  // where that is, or last was
	owner    int8
}

func (o *origin) seat() dw.Seat { return dw.Seat(o.owner) }

func (b *Board) originOf(p Place, a *ability) origin {
	stand := b.stand(p)
	return origin{a.number, b.pieces[p].serial, b.pieces[stand].serial, stand, b.pieces[p].owner}
}

// A trigger has fired and waits to resolve.
type trigger struct {
	origin
	label uint8 // its number in a choice of order
}

// A queue is the waiting triggers. Each count is from its head.
type queue struct {
	triggers [maxWaiting]trigger
	fired    int // all of them
	batch    int // those of this batch
	turn     int // those of the seat that is ordering or resolving its own
	ordered  int // those whose order is settled
	resolved int // so far, in this chain or part
}

func (s *state) fire(cause Cause, p Place) {
	c := s.cardAt(p)
	if c.firesOn>>cause&1 == 0 || s.isSilenced(p) {
		return
	}
	for _, a := range c.triggers {
		switch {
		case a.cause != cause:
		case s.fired == maxWaiting:
			s.log.Add(Dropped, dw.NoSeat).With("amount", 1)
		default:
			s.triggers[s.fired] = trigger{origin: s.originOf(p, a)}
			s.fired++
		}
	}
}

func (s *state) fireAll(cause Cause, among Places) {
	for p := range among.All() {
		s.fire(cause, p)
	}
}

func (b *Board) ownedBy(seat dw.Seat, among Places) (owned Places) {
	for p := range among.All() {
		if b.ownerOf(p) == seat {
			owned |= only(p)
		}
	}
	return owned
}

// follow keeps the last place of an Entity that has moved.
func (b *Board) follow(entity serial, to Place) {
	for i := range b.triggers[:b.fired] {
		if t := &b.triggers[i]; t.standing == entity {
			t.stand = to
		}
	}
	if b.task.standing == entity {
		b.task.stand = to
	}
}

// nextTrigger forms a batch, asks for an order, or starts a trigger, as is due.
func (s *state) nextTrigger() {
	switch {
	case s.resolved == maxTriggers:
		s.log.Add(Dropped, dw.NoSeat).With("amount", s.fired)
		s.fired, s.batch, s.turn, s.ordered = 0, 0, 0, 0
	case s.batch == 0:
		s.batch = s.fired
	case s.turn == 0:
		// For each seat afresh, as the first one's triggers may have moved the other's Entities.
		slices.SortStableFunc(s.triggers[:s.batch], s.compareTriggers)
		for ; s.turn < s.batch && s.triggers[s.turn].owner == s.triggers[0].owner; s.turn++ {
			s.triggers[s.turn].label = uint8(s.turn + 1)
		}
	case s.turn-s.ordered > 1:
		s.ask(s.triggers[0].seat(), AskOrder)
	default:
		t := s.triggers[0]
		copy(s.triggers[:], s.triggers[1:s.fired])
		s.fired, s.batch, s.turn, s.resolved = s.fired-1, s.batch-1, s.turn-1, s.resolved+1
		s.ordered = s.turn
		s.begin(t.origin, chosen{})
		s.noteTask(Triggered).Because(s.abilities[t.ability].cause.String())
	}
}

func (b *Board) compareTriggers(x, y trigger) int {
	return cmp.Or(
		cmp.Compare(b.rank(x.seat(), x.stand, x.standing, x.own), b.rank(y.seat(), y.stand, y.standing, y.own)),
		cmp.Compare(x.ability, y.ability))
}

// putNext settles one more place in a seat's order. Nothing resolves until all are.
func (s *state) putNext(seat dw.Seat, label int) {
	rest := s.triggers[s.ordered:s.turn]
	at := slices.IndexFunc(rest, func(t trigger) bool { return int(t.label) == label })
	next := rest[at]
	copy(rest[1:], rest[:at])
	rest[0] = next
	s.ordered++
	s.show(Ordered, seat, s.abilities[next.ability].card, dw.Everyone).With("at", int(next.stand)).With("amount", s.ordered)
}
