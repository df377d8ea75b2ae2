package rules

import (
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A Decision is what a seat is asked.
type Decision uint8

// The decisions. Those from AskTargets on pause a resolution.
const (
	AskNothing Decision = iota
	AskMulligan
	AskAction
	AskResponse
	AskCounter
	AskTargets
	AskFront
	AskSlot
	AskScout
	AskSalvage
	AskMode
	AskPay
	AskOrder
)

var decisionNames = [...]string{
	"", "mulligan", "action", "response", "counter", "targets", "front", "slot", "scout", "salvage", "mode", "pay", "order",
}

func (d Decision) String() string { return decisionNames[d] }

// MarshalText writes a decision by name.
func (d Decision) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// Asks returns what the seats to move must decide.
func (b *Board) Asks() Decision { return b.asks }

// takeAim settles a step's targets, or asks for them if there is more than one answer.
func (s *state) takeAim(st *step) {
	t, a := &s.task, st.aim
	among := s.choosable(a, t.seat())
	switch {
	case !a.isChosen():
		s.aimAt(st, t.chosen)
	case st.declared:
		s.aimAt(st, t.declared)
	case among == 0 || among.Len() < a.min:
		s.aimAt(st, chosen{front: NoFront})
	case a.isFront() && among&^slotsOn(among.lowest().Front()) == 0:
		s.aimAt(st, chosen{front: among.lowest().Front()})
	case a.isFront():
		s.ask(t.seat(), AskFront)
	case among.Len() == a.min:
		s.aimAt(st, s.choose(among, NoFront))
	default:
		s.ask(t.seat(), AskTargets)
	}
}

func (s *state) aimAt(st *step, c chosen) {
	t := &s.task
	if st.aim.isFront() && c.front != NoFront {
		c = s.choose(s.choosable(st.aim, t.seat())&slotsOn(c.front), NoFront)
	}
	t.chosen, t.aimed = c, true
	switch targets := s.targetsOf(st); {
	case targets == 0:
		s.skip(st, "no-target")
	case st.verb == doShift:
		t.moving = s.choose(targets, NoFront)
	}
}

func (s *state) offerSlots(st *step, slots Places) {
	switch slots.Len() {
	case 0:
		s.skip(st, "no-slot")
	case 1:
		s.fillSlot(st, slots.lowest())
	default:
		s.ask(s.task.seat(), AskSlot)
	}
}

// maxPile is the most cards that a seat can bring.
const maxPile = 64

func (s *state) offerSalvage(st *step, seat dw.Seat) {
	var room [maxPile]dw.Face
	switch faces := s.salvageable(st, s.piles.Faces(pile.discard.Of(seat), room[:0])); len(faces) {
	case 0:
		s.skip(st, "nothing-to-salvage")
	case 1:
		s.take(st, s.Cards[faces[0]])
	default:
		s.ask(seat, AskSalvage)
	}
}

// salvageable turns a discard, top first, into the different cards on offer, oldest first.
func (b *Board) salvageable(st *step, discard []dw.Face) []dw.Face {
	slices.Reverse(discard)
	return distinct(slices.DeleteFunc(discard, func(f dw.Face) bool { return b.Cards[f].Type != st.salvages }))
}

// distinct keeps the first of each face.
func distinct(faces []dw.Face) []dw.Face {
	kept := faces[:0]
	for _, f := range faces {
		if !slices.Contains(kept, f) {
			kept = append(kept, f)
		}
	}
	return kept
}

func (b *Board) slotsOnOffer() Places {
	if st := &b.steps[b.task.step]; st.verb == doSpawn {
		return b.vacancies(b.task.seat(), b.Cards[st.token])
	}
	return b.destinations(b.nextToMove())
}

// answers lists the moves of a choice.
func (s *state) answers(seat dw.Seat, moves []dw.Move) []dw.Move {
	st := &s.steps[s.task.step]
	var room [maxPile]dw.Face
	var takes []dw.Face
	switch s.asks {
	case AskTargets, AskFront:
		return s.aimed(moveOf(Aim), st.aim, seat, moves)
	case AskSlot:
		return moveOf(Slot).toEach(s.slotsOnOffer(), moves)
	case AskScout:
		takes = distinct(s.piles.Faces(pile.scouted.Of(seat), room[:0]))
	case AskSalvage:
		takes = s.salvageable(st, s.piles.Faces(pile.discard.Of(seat), room[:0]))
	case AskMode:
		for i := range st.branches {
			moves = moveOf(Mode).withNumber(i + 1).addTo(moves)
		}
	case AskPay:
		return moveOf(Pay).addTo(moveOf(Decline).addTo(moves))
	case AskOrder:
		for _, t := range s.triggers[s.ordered:s.turn] {
			moves = moveOf(Next).withNumber(int(t.label)).addTo(moves)
		}
	}
	for _, f := range takes {
		moves = moveOf(Take).withCard(f).addTo(moves)
	}
	return moves
}

// answer resumes the task.
func (s *state) answer(asked Decision, m move) {
	t, st := &s.task, &s.steps[s.task.step]
	switch m.kind() {
	case Aim:
		s.noteTask(Aimed).With("targets", int(m.targets())).With("front", int(m.front()))
		s.aimAt(st, s.choose(m.targets(), m.front()))
	case Slot:
		s.fillSlot(st, m.to())
	case Take:
		s.take(st, s.Cards[m.card()])
	case Mode:
		s.noteTask(ChoseMode).With("mode", m.number())
		t.goTo(st.branches[m.number()-1])
	case Pay:
		s.Sides[t.seat()].Focus -= st.amount
		s.noteTask(Paid).With("amount", st.amount)
		t.goTo(st.branches[0])
	default:
		s.log.Add(Declined, t.seat()).Because(asked.String())
		t.goTo(st.next)
	}
}

// TimeoutMove implements [dw.Timed].
func (s *state) TimeoutMove(seat dw.Seat) dw.Move {
	switch s.asks {
	case AskAction:
		return dw.Move(moveOf(Pass))
	case AskTargets:
		a, fewest := s.steps[s.task.step].aim, Places(0)
		for range a.min {
			fewest |= only(s.first(s.choosable(a, seat) &^ fewest))
		}
		return dw.Move(moveOf(Aim).withTargets(fewest))
	}
	var room [maxWaiting]dw.Move
	return s.Moves(seat, room[:0])[0] // every other list starts with it
}
