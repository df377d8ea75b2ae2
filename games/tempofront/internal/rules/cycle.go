package rules

import dw "github.com/deckwright/deckwright"

// A part is one of a Cycle's six. The board holds the one that has begun.
type part uint8

const (
	setUp part = iota
	refresh
	cycleStart
	actions
	cycleEnd
	scoring
	expiry
)

var partNames = [...]string{"mulligan", "refresh", "cycle-start", "actions", "cycle-end", "scoring", "expiry"}

// Part names the part of the Cycle under way. A seat decides only in mulligan,
// cycle-start, actions, cycle-end and expiry.
func (b *Board) Part() string { return partNames[b.part] }

func (s *state) nextPart() {
	s.part, s.resolved = s.part%expiry+1, 0
	switch s.part {
	case refresh:
		s.refresh()
	case cycleStart:
		s.fireAll(onCycleStart, s.inPlay)
	case cycleEnd:
		s.fireAll(onCycleEnd, s.inPlay)
	case scoring:
		s.score()
	case expiry:
		s.expire()
	}
}

func (s *state) refresh() {
	s.Cycle, s.Initiative = s.Cycle+1, 1-s.Initiative
	for seat := range s.Sides {
		side := &s.Sides[seat]
		side.MaxFocus = max(side.MaxFocus, min(side.MaxFocus+1, s.MaxFocus))
		side.Focus, side.Time, side.Passed = side.MaxFocus, 0, false
	}
	s.log.Add(NewCycle, s.Initiative).With("cycle", s.Cycle).With("focus", s.Sides[s.Initiative].Focus)
	for p := range s.inPlay.All() {
		s.pieces[p].used = 0
	}
	for p := range s.entities().All() {
		s.bodies[p].spent, s.bodies[p].shifted = false, false
	}
	for _, seat := range [...]dw.Seat{s.Initiative, 1 - s.Initiative} {
		if c := s.lone(pile.reserve.Of(seat)); c != nil && s.takeIntoHand(seat, c, pile.reserve) {
			s.show(Returned, seat, c, dw.Only(seat))
		}
		s.draw(seat, 1)
	}
	s.endStep()
}

func (s *state) score() {
	var controlled [2]int
	for f := range Fronts {
		seat, sums := s.Controller(f), s.Presence(f)
		s.log.Add(Controlled, seat).With("front", int(f)).With("presence0", sums[0]).With("presence1", sums[1])
		if seat != dw.NoSeat {
			controlled[seat]++
		}
	}
	for seat := range dw.Seat(2) {
		if side := &s.Sides[seat]; controlled[seat] >= 2 {
			side.Dominion++
			s.log.Add(Scored, seat).With("dominion", side.Dominion)
			s.checkVictory()
			return
		}
	}
	s.log.Add(Skipped, dw.NoSeat).Because("no-majority")
}

func (s *state) expire() {
	for p := range s.entities().All() {
		if s.bodies[p].expire() {
			s.note(Expired, p)
		}
	}
	s.restat()
	s.endStep()
}

func (s *state) checkVictory() {
	holder, other := s.Initiative, 1-s.Initiative
	fallen := func(seat dw.Seat) bool { return s.Sides[seat].Integrity <= 0 }
	switch {
	case s.Sides[holder].Dominion >= s.Dominion:
		s.win(holder, ByDominion)
	case s.Sides[other].Dominion >= s.Dominion:
		s.win(other, ByDominion)
	case fallen(holder) && (!fallen(other) || s.Sides[other].Dominion > s.Sides[holder].Dominion):
		s.win(other, ByIntegrity)
	case fallen(other):
		s.win(holder, ByIntegrity)
	}
}

func (s *state) win(seat dw.Seat, route string) {
	s.Winner, s.Route = seat, route
	s.links, s.task, s.queue = 0, task{}, queue{}
	s.log.Add(Won, seat).Because(route)
}
