package rules

import (
	"fmt"

	dw "github.com/deckwright/deckwright"
)

// The kinds of event that drawing logs.
const (
	Drew    = "draw" // one card, which only its seat sees; the reason is the cause
	Skipped = "skip" // the reason says how full the hand is
	Lost    = "lost" // draws; the reason is why
)

// What causes a draw.
const (
	ByDeal          = "deal"
	ByDream         = "Dream"
	ByInvoke        = "invoke"
	ByReinforcement = "reinforcement"
)

// Why draws are lost.
const (
	DreamDenied    = "denied"
	GatheringEmpty = "Gathering empty"
	HandsFull      = "all hands full"
	noneEarned     = "none earned by this kill"
)

// Counts are the public sizes that decide who draws.
type Counts struct {
	Hands     [maxSeats]int
	Gathering int
}

// A dealer goes round the table by counts alone, so the preview and the rules
// cannot disagree about who draws.
type dealer struct {
	Counts
	table *Table
	seat  dw.Seat
	left  int
}

// next returns the next seat to be offered a card, and whether it takes it.
func (d *dealer) next() (seat dw.Seat, takes bool) {
	seat, d.seat = d.seat, d.table.after(d.seat)
	if d.Hands[seat] == d.table.Limit {
		return seat, false
	}
	d.Hands[seat]++
	d.Gathering--
	d.left--
	return seat, true
}

// blocked returns why no more cards can be dealt, or "".
func (d *dealer) blocked() string {
	if d.Gathering == 0 {
		return GatheringEmpty
	}
	for _, held := range d.Hands[:d.table.Seats] {
		if held < d.table.Limit {
			return ""
		}
	}
	return HandsFull
}

func (d *dealer) goesOn() bool { return d.left > 0 && d.blocked() == "" }

func (s *state) counts() Counts {
	c := Counts{Gathering: s.piles.Len(gathering)}
	for seat := range dw.Seat(s.Seats) {
		c.Hands[seat] = s.piles.Len(hand.Of(seat))
	}
	return c
}

// draw deals n cards round the table from the acting seat.
func (s *state) draw(n int, cause string, log *dw.Log) {
	if s.Solo() && log == nil { // there is no table to go round, and nobody to tell
		s.piles.Deal(min(n, s.Limit-s.piles.Len(hand), s.piles.Len(gathering)), gathering, hand)
		return
	}
	d := dealer{s.counts(), &s.Table, s.Acting, n}
	for d.goesOn() {
		if seat, takes := d.next(); takes {
			drawn := s.piles.Draw(gathering, hand.Of(seat))
			log.Add(Drew, seat).ShowCard(dw.Only(seat), layout, drawn).Because(cause)
		} else if log != nil {
			log.Add(Skipped, seat).Because(fmt.Sprintf("hand full, %d of %d", s.Limit, s.Limit))
		}
	}
	if d.left > 0 {
		log.Add(Lost, s.Acting).With("draws", d.left).Because(d.blocked())
	} else if n == 0 {
		log.Add(Lost, s.Acting).With("draws", 0).Because(noneEarned)
	}
}
