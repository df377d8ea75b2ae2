package rules

import dw "github.com/deckwright/deckwright"

// A link is a declared action or Reaction. It follows cards by serial, as they may move.
type link struct {
	move      move // a Prepare's has lost its card, which is a secret
	owner     int8
	cancelled bool
	source    serial
	object    serial // a Strike's defender, or an Attachment's host
	chosen    chosen
}

// chosen is the targets of an ability.
type chosen struct {
	entities [4]serial
	front    Front // if a Front was chosen; its Entities are found when the effect runs
}

func (b *Board) choose(entities Places, f Front) chosen {
	c, n := chosen{front: f}, 0
	for p := range b.inOrder(entities) {
		c.entities[n], n = b.pieces[p].serial, n+1
	}
	return c
}

// survivors returns where the chosen Entities that are still in play are now.
func (b *Board) survivors(c chosen) (found Places) {
	for _, n := range c.entities {
		if n != 0 {
			found |= only(b.find(n))
		}
	}
	return found
}

// cost returns the Focus and Time of a move whose source, if it has one, is in play.
func (b *Board) cost(m move) (focus, time int) {
	switch m.kind() {
	case Play, React:
		c := b.Cards[m.card()]
		return c.focusFrom(m.isFromReserve()), c.Time
	case Prepare:
		return 0, 1
	case Activate, Command:
		a := b.cardAt(m.source()).activations[m.number()]
		return a.focus, a.time
	case Strike:
		return 0, b.cardAt(m.source()).Strike
	case Shift:
		if b.bodies[m.source()].has(mobile) {
			return 0, 1
		}
		return 0, 2
	case Pay:
		return b.steps[b.task.step].amount, 0
	}
	return 0, 0
}

func (c *Card) focusFrom(reserve bool) int {
	if reserve {
		return max(c.Focus-c.prepare, 0)
	}
	return c.Focus
}

func (s *state) act(seat dw.Seat, m move) {
	if m.kind() == Pass {
		s.Sides[seat].Passed = true
		s.log.Add(Passed, seat)
		return
	}
	if m.kind() == Command {
		m = m.withSource(LeaderAt(seat))
	}
	s.resolved = 0
	s.declare(seat, m)
	s.ask(1-seat, AskResponse)
}

func (s *state) respond(seat dw.Seat, m move, window Decision) {
	if m.kind() == Decline {
		s.log.Add(Declined, seat).Because(window.String())
		return
	}
	if s.declare(seat, m); window == AskResponse {
		s.ask(1-seat, AskCounter)
	}
}

// declare pays for a move and adds its link. Nothing here is ever undone.
func (s *state) declare(seat dw.Seat, m move) {
	focus, time := s.cost(m)
	s.Sides[seat].Focus -= focus
	s.Sides[seat].Time += time
	s.noteDeclared(seat, m, focus, time)
	l := link{move: m, owner: int8(seat), chosen: s.choose(m.targets(), m.front())}
	source := m.source()
	if source != Nowhere {
		l.source = s.pieces[source].serial
	}
	if s.inPlay.Has(m.to()) {
		l.object = s.pieces[m.to()].serial
	}
	switch m.kind() {
	case Play, React:
		from := pile.hand
		if m.isFromReserve() {
			from = pile.reserve
		}
		s.piles.Move(m.card(), from.Of(seat), pile.chain.Of(seat))
	case Prepare:
		s.piles.Move(m.card(), pile.hand.Of(seat), pile.preparing.Of(seat))
		l.move = moveOf(Prepare)
	case Activate, Command:
		s.pieces[source].used |= 1 << m.number()
	case Strike:
		s.bodies[source].spent = true
	case Shift:
		s.bodies[source].shifted = true
	}
	if source != Nowhere {
		l.move = l.move.withCard(s.pieces[source].face) // so that it can be named once it has gone
	}
	s.chain[s.links] = l
	s.links++
}

// resolveLink takes the last link off the chain, and resolves it or starts to.
func (s *state) resolveLink() {
	s.links--
	l := &s.chain[s.links]
	seat, m := dw.Seat(l.owner), l.move
	why := "cancelled"
	if !l.cancelled {
		why = s.carryOut(seat, l)
	}
	if why == "" {
		return
	}
	switch e := s.log.Add(Fizzled, seat).With("link", s.links).Because(why); m.kind() {
	case Prepare:
		s.discard(seat, s.lone(pile.preparing.Of(seat)), pile.preparing)
	case Play, React:
		e.ShowCard(dw.Everyone, s.layout, m.card())
		s.discard(seat, s.Cards[m.card()], pile.chain)
	default:
		e.ShowCard(dw.Everyone, s.layout, m.card())
	}
}

// carryOut returns why the link fizzles, or "" if it does not.
func (s *state) carryOut(seat dw.Seat, l *link) (why string) {
	m := l.move
	switch m.kind() {
	case Play, React:
		return s.resolvePlay(seat, s.Cards[m.card()], l)
	case Prepare:
		s.show(Prepared, seat, s.lone(pile.preparing.Of(seat)), dw.Only(seat))
		s.piles.MoveAll(pile.preparing.Of(seat), pile.reserve.Of(seat))
		return ""
	}
	source := s.find(l.source)
	switch {
	case source == Nowhere:
		return "source-gone"
	case m.kind() == Strike && s.strikeTargets(source).Has(s.find(l.object)):
		s.strike(source, s.find(l.object))
	case m.kind() == Shift && s.inPlay.Has(m.to()):
		return "slot-full"
	case m.kind() == Shift && s.destinations(source).Has(m.to()):
		s.moveEntity(source, m.to())
	case (m.kind() == Activate || m.kind() == Command) && s.canActivate(source) && s.keepsTargets(source, l):
		s.begin(s.originOf(source, s.cardAt(source).activations[m.number()]), l.chosen)
		s.noteTask(Resolving)
	default:
		return "illegal"
	}
	return ""
}

func (b *Board) canActivate(p Place) bool {
	return !p.isSlot() || !b.bodies[p].is(Stunned) && !b.bodies[p].is(Silenced)
}

// keepsTargets reports whether a declared activation still has the fewest targets that it needs.
func (b *Board) keepsTargets(source Place, l *link) bool {
	a := b.cardAt(source).activations[l.move.number()].aim
	if a.isFront() {
		return b.choosable(a, b.ownerOf(source))&slotsOn(l.chosen.front) != 0
	}
	return b.survivors(l.chosen).Len() >= a.min
}

func (s *state) resolvePlay(seat dw.Seat, c *Card, l *link) (why string) {
	if c.play != nil {
		s.begin(origin{ability: c.play.number, stand: Nowhere, owner: l.owner}, l.chosen)
		s.noteTask(Resolving)
		return ""
	}
	at, host := l.move.to(), Nowhere
	switch c.Type {
	case Attachment:
		if at, host = (attachments &^ s.inPlay).lowest(), s.find(l.object); host == Nowhere {
			return "host-gone"
		}
	case Relic:
		at = (relicsOf(seat) &^ s.inPlay).lowest()
	case Site:
		if s.inPlay.Has(at) {
			s.leave(at, Discarded, pile.discard)
		}
	}
	if at == Nowhere || s.inPlay.Has(at) {
		return "slot-full"
	}
	s.piles.Move(c.face, pile.chain.Of(seat), pile.play.Of(seat))
	s.place(c, seat, at)
	s.pieces[at].host = host
	s.note(Entered, at)
	s.restat()
	s.fire(onDeploy, at)
	s.endStep()
	return ""
}
