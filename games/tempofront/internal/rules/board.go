package rules

import (
	"iter"

	dw "github.com/deckwright/deckwright"
)

// A Board is all that is not in the piles. Both seats know it.
type Board struct {
	*Set
	Cycle      int // from 1; 0 during the mulligan
	Initiative dw.Seat
	Sides      [2]Side
	Winner     dw.Seat // NoSeat until the end
	Route      string  // ByDominion or ByIntegrity

	part  part
	asks  Decision
	asked dw.Seat

	inPlay  Places
	guards  Places // cards that redirect hits or set them
	pieces  [placeCount]piece
	bodies  [firstLeader]body
	serials serial

	chain [3]link
	links int
	task  task
	queue
}

// The routes to victory, which are an outcome's reason.
const (
	ByDominion  = "dominion"
	ByIntegrity = "integrity"
)

// A Side is one seat's counters.
type Side struct {
	Integrity, Dominion int
	ExtraIntegrity      int // by which a high start raised its maximum
	Focus, MaxFocus     int
	Time                int
	Fatigue             int // what the last missed draw cost
	Passed              bool
	Decided             bool // it has named its mulligan
}

// A serial tells a card in play from every other that has been, and says how old it is.
type serial uint16

// A piece is a card in play.
type piece struct {
	face   dw.Face
	serial serial
	owner  int8
	host   Place // of an Attachment
	used   uint8 // a bit for each activation used this Cycle
}

// A body is what an Entity has beyond other pieces.
type body struct {
	now      stats
	damage   int16
	terms    [forever]terms // as they stand now, after one Expiry, and after two
	statuses [Statuses]held
	traits   trait

	spent, shifted, barrier bool
}

// stats are Power, Vitality and Presence.
type stats [3]int16

const (
	power = iota
	vitality
	presence
)

var statNames = [...]string{"power", "vitality", "presence"}

// terms are an Entity's stats before statics.
type terms struct{ base, bonus stats }

// forever is the duration after 1 Expiry and 2.
const forever = 3

// A Status is a condition that an Entity has for a while.
type Status uint8

// The statuses.
const (
	Stunned Status = iota
	Rooted
	Silenced
	Exposed
	Protected
	Statuses
)

var statusNames = [Statuses]string{"stunned", "rooted", "silenced", "exposed", "protected"}

func (st Status) String() string { return statusNames[st] }

// MarshalText writes a status by name.
func (st Status) MarshalText() ([]byte, error) { return []byte(st.String()), nil }

// held is a status on an Entity. It is absent if it lasts 0.
type held struct{ amount, lasts uint8 }

func (e *body) is(st Status) bool { return e.statuses[st].lasts > 0 }

func (e *body) has(t trait) bool { return e.traits&t != 0 && !e.is(Silenced) }

func (b *Board) cardAt(p Place) *Card { return b.Cards[b.pieces[p].face] }

func (b *Board) ownerOf(p Place) dw.Seat { return dw.Seat(b.pieces[p].owner) }

func (b *Board) entities() Places { return b.inPlay & allSlots }

func (b *Board) isSilenced(p Place) bool { return p.isSlot() && b.bodies[p].is(Silenced) }

// stand returns where a card lies on the table: for an Attachment, with its host.
func (b *Board) stand(p Place) Place {
	if p >= firstAttachment {
		return b.pieces[p].host
	}
	return p
}

// find returns where a card is now, or Nowhere if it has left play.
func (b *Board) find(n serial) Place {
	for p := range b.inPlay.All() {
		if b.pieces[p].serial == n {
			return p
		}
	}
	return Nowhere
}

func (b *Board) attachedTo(entity Place) (found Places) {
	for p := range (b.inPlay & attachments).All() {
		if b.pieces[p].host == entity {
			found |= only(p)
		}
	}
	return found
}

// rank is board order, lowest first, for a card that stands or last stood at a place.
func (b *Board) rank(owner dw.Seat, stand Place, standing, own serial) uint64 {
	var spot uint64
	switch {
	case stand.isSlot():
		spot = 2 + 3*uint64(stand.Front()) + uint64(stand.Row())
	case stand >= firstSite:
		spot = 4 + 3*uint64(stand.Front())
	case stand >= firstRelic:
		spot = 1
	}
	if owner != b.Initiative {
		spot += 16
	}
	return spot<<32 | uint64(standing)<<16 | uint64(own)
}

func (b *Board) rankOf(p Place) uint64 {
	stand := b.stand(p)
	return b.rank(b.ownerOf(p), stand, b.pieces[stand].serial, b.pieces[p].serial)
}

// first returns the first in board order of some cards in play.
func (b *Board) first(among Places) Place {
	first := among.lowest()
	for p := range (among & (among - 1)).All() {
		if b.rankOf(p) < b.rankOf(first) {
			first = p
		}
	}
	return first
}

// inOrder yields some cards in play in board order.
func (b *Board) inOrder(among Places) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for rest := among; rest != 0; {
			p := b.first(rest)
			if rest &^= only(p); !yield(p) {
				return
			}
		}
	}
}

// Active reports whether a seat may still take actions this Cycle.
func (b *Board) Active(seat dw.Seat) bool {
	return !b.Sides[seat].Passed && b.Sides[seat].Time < b.Timeline
}

// Priority returns the active seat with less Time, or [dw.NoSeat] if neither is active.
func (b *Board) Priority() dw.Seat {
	holder, other := b.Initiative, 1-b.Initiative
	switch {
	case b.Active(holder) && (!b.Active(other) || b.Sides[holder].Time <= b.Sides[other].Time):
		return holder
	case b.Active(other):
		return other
	}
	return dw.NoSeat
}

// Presence returns each seat's Presence on a Front.
func (b *Board) Presence(f Front) (sums [2]int) {
	for p := range (b.inPlay & slotsOn(f)).All() {
		sums[p/6] += int(b.bodies[p].now[presence])
	}
	if site := SiteAt(f); b.inPlay.Has(site) {
		sums[b.ownerOf(site)] += b.cardAt(site).Presence
	}
	return sums
}

// Controller returns who would control a Front if it were scored now, or [dw.NoSeat].
func (b *Board) Controller(f Front) dw.Seat {
	switch sums := b.Presence(f); {
	case sums[0] > sums[1]:
		return 0
	case sums[1] > sums[0]:
		return 1
	}
	return dw.NoSeat
}
