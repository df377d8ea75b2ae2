package rules

import dw "github.com/deckwright/deckwright"

// lone returns the card in a pile that holds at most one, or nil.
func (s *state) lone(p dw.Pile) *Card {
	if in := s.piles.In(p); !in.Empty() {
		return s.Cards[s.piles.Nth(in, 0)]
	}
	return nil
}

func (s *state) handIsFull(seat dw.Seat) bool { return s.piles.Len(pile.hand.Of(seat)) >= s.HandLimit }

func (s *state) draw(seat dw.Seat, n int) {
	deck, side := pile.deck.Of(seat), &s.Sides[seat]
	for range n {
		switch {
		case s.piles.Len(deck) == 0:
			side.Fatigue++
			side.Integrity -= side.Fatigue
			s.note(Fatigued, LeaderAt(seat)).With("amount", side.Fatigue).With("left", side.Integrity)
		case s.handIsFull(seat):
			s.show(Overflowed, seat, s.Cards[s.piles.Draw(deck, pile.discard.Of(seat))], dw.Everyone)
		default:
			s.show(Drew, seat, s.Cards[s.piles.Draw(deck, pile.hand.Of(seat))], dw.Only(seat))
		}
	}
}

// takeIntoHand moves a card from a row's pile, and reports whether the hand had room.
func (s *state) takeIntoHand(seat dw.Seat, c *Card, from dw.Pile) bool {
	if !s.handIsFull(seat) {
		s.piles.Move(c.face, from.Of(seat), pile.hand.Of(seat))
		return true
	}
	if from != pile.discard {
		s.piles.Move(c.face, from.Of(seat), pile.discard.Of(seat))
	}
	s.show(Overflowed, seat, c, dw.Everyone)
	return false
}

// discard takes a card that is not in play from a row's pile.
func (s *state) discard(seat dw.Seat, c *Card, from dw.Pile) {
	s.piles.Move(c.face, from.Of(seat), pile.discard.Of(seat))
	s.show(Discarded, seat, c, dw.Everyone).With("at", int(Nowhere))
}

// place puts a card in play as printed.
func (b *Board) place(c *Card, owner dw.Seat, at Place) {
	b.serials++
	b.inPlay |= only(at)
	b.pieces[at] = piece{face: c.face, serial: b.serials, owner: int8(owner), host: Nowhere}
	if at.isSlot() {
		printed := terms{base: stats{int16(c.Power), int16(c.Vitality), int16(c.Presence)}}
		b.bodies[at] = body{
			terms: [forever]terms{printed, printed, printed}, traits: c.traits,
			spent: c.traits&rapid == 0, barrier: c.traits&entersWarded != 0,
		}
	}
}

// leave takes a card out of play, to its owner's pile of a row. A Token vanishes.
func (s *state) leave(p Place, event string, to dw.Pile) {
	if p.isSlot() {
		for attached := range s.inOrder(s.attachedTo(p)) {
			s.leave(attached, Discarded, pile.discard)
		}
	}
	s.note(event, p)
	if c, owner := s.cardAt(p), s.ownerOf(p); !c.Token {
		s.piles.Move(c.face, pile.play.Of(owner), to.Of(owner))
	}
	s.inPlay &^= only(p)
}

// destinations returns where an Entity could be moved.
func (b *Board) destinations(p Place) Places {
	if e := &b.bodies[p]; e.has(structure) || e.is(Rooted) {
		return 0
	}
	return slotsBeside(p) & b.cardAt(p).slots &^ b.inPlay
}

// vacancies returns where a seat could put an Entity.
func (b *Board) vacancies(seat dw.Seat, c *Card) Places { return slotsOf(seat) & c.slots &^ b.inPlay }

// moveEntity is one step, by action or by effect.
func (s *state) moveEntity(from, to Place) {
	s.pieces[to], s.bodies[to] = s.pieces[from], s.bodies[from]
	s.inPlay ^= only(from) | only(to)
	for p := range s.attachedTo(from).All() {
		s.pieces[p].host = to
	}
	s.follow(s.pieces[to].serial, to)
	s.note(Moved, to).With("from", int(from))
	s.restat()
	s.fire(onShift, to)
	s.endStep()
}

func (s *state) spawn(seat dw.Seat, token *Card, at Place) {
	s.place(token, seat, at)
	s.note(Spawned, at)
	s.restat()
	s.endStep()
}
