package rules

import dw "github.com/deckwright/deckwright"

// A task is the ability that is resolving. It pauses whenever its controller must choose.
type task struct {
	origin
	running  bool
	step     stepNumber
	declared chosen // the link's targets
	chosen   chosen // what "it" is
	moving   chosen // the Entities that a shift has yet to move
	aimed    bool   // the step's targets are settled
}

func (b *Board) begin(o origin, declared chosen) {
	b.task = task{origin: o, running: true, step: b.abilities[o.ability].first, declared: declared}
}

func (t *task) goTo(next stepNumber) { t.step, t.aimed = next, false }

// runStep runs the task's next effect, or as much of it as needs no choice.
func (s *state) runStep() {
	t := &s.task
	st := &s.steps[t.step]
	switch {
	case t.step == 0:
		s.finishTask()
	case st.aim.reach == nothing:
		s.runUntargeted(st)
	case !t.aimed:
		s.takeAim(st)
	case st.verb == doShift:
		s.shiftNext(st)
	default:
		t.goTo(st.next)
		s.affect(st, s.targetsOf(st))
	}
}

func (s *state) finishTask() {
	s.task.running = false
	seat, a := s.task.seat(), s.abilities[s.task.ability]
	if a != a.card.play {
		return
	}
	s.discard(seat, a.card, pile.chain)
	if a.card.Type == Reaction {
		s.fireAll(onReaction, s.ownedBy(seat, s.inPlay))
	}
}

// targetsOf returns what a step reaches, once any choice is made.
func (s *state) targetsOf(st *step) Places {
	t := &s.task
	if st.aim.reach >= earlier {
		return s.survivors(t.chosen)
	}
	return s.reached(st.aim.reach, t.seat(), t.stand.Front(), s.find(t.standing))
}

func (s *state) skip(st *step, why string) {
	s.noteTask(Skipped).Because(why)
	s.task.goTo(st.next)
}

// affect is an effect that treats all of its targets as one step.
func (s *state) affect(st *step, targets Places) {
	for p := range s.inOrder(targets) {
		switch st.verb {
		case doDamage:
			s.hit(p, st.amount)
		case doHeal:
			s.heal(p, st.amount)
		case doArchive:
			s.leave(p, Archived, pile.archive)
		default:
			s.change(st, p)
		}
	}
	if st.verb != doDamage && st.verb != doHeal {
		s.restat()
	}
	s.endStep()
}

func (s *state) change(st *step, p Place) {
	switch e := &s.bodies[p]; {
	case st.verb == doStatus:
		e.afflict(st.status, st.amount, st.lasts, st.merge)
		h := e.statuses[st.status]
		s.note(Afflicted, p).With("amount", int(h.amount)).With("lasts", int(h.lasts)).Because(st.status.String())
	case st.verb == doModify:
		e.modify(st.bonus, st.lasts)
		s.note(Modified, p).With("power", int(st.bonus[power])).With("vitality", int(st.bonus[vitality])).
			With("presence", int(st.bonus[presence])).With("lasts", int(st.lasts))
	case st.verb == doSet:
		e.set(st.stat, st.amount, st.lasts)
		s.note(Rebased, p).With("amount", st.amount).With("lasts", int(st.lasts)).Because(statNames[st.stat])
	case e.barrier:
		s.note(Skipped, p).Because("has-barrier")
	default:
		e.barrier = true
		s.note(Warded, p)
	}
}

// shiftNext moves one of a shift's targets, or asks where to.
func (s *state) shiftNext(st *step) {
	p := s.nextToMove()
	if p == Nowhere {
		s.task.goTo(st.next)
		return
	}
	switch to := s.destinations(p); to.Len() {
	case 0:
		s.note(Skipped, p).Because("cannot-move")
		s.task.moving.strike(s.pieces[p].serial)
	case 1:
		s.fillSlot(st, to.lowest())
	default:
		s.ask(s.task.seat(), AskSlot)
	}
}

func (b *Board) nextToMove() Place { return b.first(b.survivors(b.task.moving)) }

func (c *chosen) strike(n serial) {
	for i := range c.entities {
		if c.entities[i] == n {
			c.entities[i] = 0
		}
	}
}

// fillSlot finishes a spawn, or one Entity's shift.
func (s *state) fillSlot(st *step, to Place) {
	if st.verb == doSpawn {
		s.task.goTo(st.next)
		s.spawn(s.task.seat(), s.Cards[st.token], to)
		return
	}
	from := s.nextToMove()
	s.task.moving.strike(s.pieces[from].serial)
	s.moveEntity(from, to)
}

func (s *state) runUntargeted(st *step) {
	seat := s.task.seat()
	switch st.verb {
	case doDraw:
		s.task.goTo(st.next)
		s.draw(seat, st.amount)
		s.endStep()
	case doScout:
		s.scout(st, seat)
	case doSpawn:
		s.offerSlots(st, s.vacancies(seat, s.Cards[st.token]))
	case doSalvage:
		s.offerSalvage(st, seat)
	case doDelay:
		s.Sides[1-seat].Time += st.amount
		s.log.Add(Delayed, 1-seat).With("amount", st.amount).With("time", s.Sides[1-seat].Time)
		s.task.goTo(st.next)
	case doCancel:
		s.chain[s.links-1].cancelled = true
		s.noteTask(Cancelled).With("link", s.links-1)
		s.task.goTo(st.next)
	case doPay:
		if s.Sides[seat].Focus < st.amount {
			s.skip(st, "cannot-pay")
		} else {
			s.ask(seat, AskPay)
		}
	case doModal:
		s.ask(seat, AskMode)
	}
}

// scout asks even between copies, as skipping the choice would show that they are.
func (s *state) scout(st *step, seat dw.Seat) {
	scouted, n := pile.scouted.Of(seat), min(st.amount, s.piles.Len(pile.deck.Of(seat)))
	if n == 0 {
		s.skip(st, "empty-deck")
		return
	}
	s.piles.Deal(n, pile.deck.Of(seat), scouted)
	s.log.Add(Scouted, seat).ShowPile(dw.Only(seat), &s.piles, scouted).With("amount", n)
	if n == 1 {
		s.take(st, s.lone(scouted))
	} else {
		s.ask(seat, AskScout)
	}
}

// take finishes a scout or a salvage.
func (s *state) take(st *step, c *Card) {
	seat := s.task.seat()
	s.task.goTo(st.next)
	if st.verb == doSalvage {
		if s.takeIntoHand(seat, c, pile.discard) {
			s.show(Salvaged, seat, c, dw.Everyone)
		}
		return
	}
	if s.takeIntoHand(seat, c, pile.scouted) {
		s.show(Took, seat, c, dw.Only(seat))
	}
	s.piles.MoveUnder(pile.scouted.Of(seat), pile.deck.Of(seat))
}
