package rules

import (
	"iter"
	"math/bits"
	"strconv"

	dw "github.com/deckwright/deckwright"
)

// A Front is one of the three lanes.
type Front int8

// The Fronts.
const (
	NoFront Front = iota - 1
	Left
	Center
	Right
	Fronts
)

var frontNames = []string{"left", "center", "right"}

func (f Front) String() string {
	if f == NoFront {
		return ""
	}
	return frontNames[f]
}

// MarshalText writes a Front by name.
func (f Front) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// A Row is Vanguard or Support.
type Row int8

// The rows.
const (
	Vanguard Row = iota
	Support
)

// A Place holds one card in play. The Entities' slots come first. An Attachment
// has a place of its own, apart from its host's.
type Place int8

// Nowhere is the place of a card that is not in play.
const Nowhere Place = -1

// RelicSlots is how many Relics a seat may have.
const RelicSlots = 2

const (
	firstLeader     Place = 12
	firstRelic      Place = 14
	firstSite       Place = 18
	firstAttachment Place = 21
	placeCount            = 64
)

// SlotAt returns a seat's slot for an Entity.
func SlotAt(seat dw.Seat, f Front, r Row) Place { return Place(seat)*6 + Place(f)*2 + Place(r) }

// LeaderAt returns the place of a seat's Leader.
func LeaderAt(seat dw.Seat) Place { return firstLeader + Place(seat) }

// RelicAt returns one of a seat's Relic slots, from 0.
func RelicAt(seat dw.Seat, n int) Place { return firstRelic + Place(seat)*RelicSlots + Place(n) }

// SiteAt returns a Front's Site slot.
func SiteAt(f Front) Place { return firstSite + Place(f) }

// Holds returns the type of card that the place is for, or "" for [Nowhere].
func (p Place) Holds() CardType {
	switch {
	case p < 0:
		return ""
	case p < firstLeader:
		return Entity
	case p < firstRelic:
		return Leader
	case p < firstSite:
		return Relic
	case p < firstAttachment:
		return Site
	}
	return Attachment
}

func (p Place) isSlot() bool { return uint8(p) < uint8(firstLeader) }

// Front returns the Front of a slot or a Site, and otherwise [NoFront].
func (p Place) Front() Front {
	switch {
	case p.isSlot():
		return Front(p % 6 / 2)
	case p >= firstSite && p < firstAttachment:
		return Front(p - firstSite)
	}
	return NoFront
}

// Row returns a slot's row.
func (p Place) Row() Row { return Row(p % 2) }

// Seat returns whose slot, Leader or Relic slot this is, and otherwise [dw.NoSeat].
func (p Place) Seat() dw.Seat {
	switch {
	case p < 0 || p >= firstSite:
		return dw.NoSeat
	case p < firstLeader:
		return dw.Seat(p / 6)
	case p < firstRelic:
		return dw.Seat(p - firstLeader)
	}
	return dw.Seat((p - firstRelic) / RelicSlots)
}

// String is the place's notation: 0lv, 1cs, leader0, relic1a, site-left or attachment3.
func (p Place) String() string {
	seat := strconv.Itoa(int(p.Seat()))
	switch p.Holds() {
	case Entity:
		return seat + p.Front().String()[:1] + [...]string{"v", "s"}[p.Row()]
	case Leader:
		return "leader" + seat
	case Relic:
		return "relic" + seat + [...]string{"a", "b"}[(p-firstRelic)%RelicSlots]
	case Site:
		return "site-" + p.Front().String()
	case Attachment:
		return "attachment" + strconv.Itoa(int(p-firstAttachment)+1)
	}
	return ""
}

// MarshalText writes a place's notation.
func (p Place) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

var placesByName = func() map[string]Place {
	byName := map[string]Place{}
	for p := range Place(placeCount) {
		byName[p.String()] = p
	}
	return byName
}()

// Places is a set of places.
type Places uint64

const (
	allSlots    Places = 1<<firstLeader - 1
	vanguards   Places = 0b010101_010101
	leaders     Places = 0b11 << firstLeader
	sites       Places = 0b111 << firstSite
	attachments Places = 1<<placeCount - 1<<firstAttachment
)

func only(p Place) Places { return 1 << uint8(p) } // and nothing for Nowhere

func slotsOf(seat dw.Seat) Places { return 0b111111 << (6 * uint(seat)) }

func relicsOf(seat dw.Seat) Places { return 0b11 << uint(RelicAt(seat, 0)) }

// slotsOn returns both seats' slots on a Front.
func slotsOn(f Front) Places { return 0b000011_000011 << (2 * uint8(f)) }

// slotsBeside returns the slots of the same side on the adjacent Fronts.
func slotsBeside(p Place) Places {
	if p.Front() == Center {
		return slotsOf(p.Seat()) &^ slotsOn(Center)
	}
	return slotsOf(p.Seat()) & slotsOn(Center)
}

// Has reports whether the set holds a place.
func (ps Places) Has(p Place) bool { return ps&only(p) != 0 }

// Len counts the places.
func (ps Places) Len() int { return bits.OnesCount64(uint64(ps)) }

func (ps Places) lowest() Place {
	if ps == 0 {
		return Nowhere
	}
	return Place(bits.TrailingZeros64(uint64(ps)))
}

// All yields the places, lowest first.
func (ps Places) All() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for rest := ps; rest != 0; rest &= rest - 1 {
			if !yield(Place(bits.TrailingZeros64(uint64(rest)))) {
				return
			}
		}
	}
}
