package rules

import (
	dw "github.com/deckwright/deckwright"
)

// The kinds of event, other than those of drawing.
const (
	stacked  = "stacked" // a face-down pile before the deal, for the notation
	Began    = "turn"    // the entity; number, dominion, bank
	Revealed = "reveal"  // the next entity
	Played   = "play"    // the cards; value
	Yielded  = "yield"   //
	Lifted   = "heretic" // next, due
	Invoked  = "invoke"  // the hand that went to the Grave
	Refused  = "denied"  // the reason is the Force
	Bled     = "blood"   // returned
	Returned = "return"  // one card, which nobody sees
	Swarmed  = "swarm"   // ruin
	Banked   = "void"    // banked, bank
	Ruined   = "ruin"    // ruin, dominion
	Killed   = "kill"    // the entity; the reason is where it went
	Strikes  = "strike"  // due
	Paid     = "pay"     // the cards
	Ended    = "end"     // kills; the reason is the ending
)

// Where a dead entity goes.
const (
	Captured = "captured"
	Buried   = "buried"
)

func (s *state) Apply(_ dw.Seat, packed dw.Move, log *dw.Log) {
	switch m := unpack(packed); m.Kind {
	case Play:
		s.play(m.Cards, log)
	case Heresy:
		s.heresy(m, log)
	case Yield:
		s.Yielded |= dw.Only(s.Acting)
		log.Add(Yielded, s.Acting)
		s.faceStrike(log)
	case Pay:
		s.spend(m.Cards, grave, log.Add(Paid, s.Acting))
		s.startTurn(s.after(s.Acting), log)
	case Invoke:
		s.piles.Move(dw.Face(Heretic), aside, dw.Box)
		s.spend(s.held(), grave, log.Add(Invoked, s.Acting))
		s.draw(s.Limit, ByInvoke, log)
		s.checkLoss(log)
	}
}

// spend moves cards from the acting hand, and shows them in an event.
func (s *state) spend(cards Bundle, to dw.Pile, e *dw.Event) {
	for c := range cards.All() {
		s.piles.Move(dw.Face(c), hand.Of(s.Acting), to)
		e.ShowCard(dw.Everyone, layout, dw.Face(c))
	}
}

func (s *state) heresy(m Move, log *dw.Log) {
	s.Yielded &^= dw.Only(s.Acting)
	s.Lifted = true
	s.spend(m.Cards, field, log.Add(Lifted, s.Acting).With("next", int(m.Next)).With("due", s.Due()))
	s.startTurn(m.Next, log)
}

func (s *state) play(cards Bundle, log *dw.Log) {
	s.Yielded &^= dw.Only(s.Acting)
	s.spend(cards, field, log.Add(Played, s.Acting).With("value", s.Total(cards)))
	for f := range NoForce {
		if s.Having(cards, f) != 0 {
			s.unleash(f, s.Power(cards, f), log)
		}
	}
	ruin := s.ruin(cards)
	s.Dominion -= ruin
	log.Add(Ruined, s.Acting).With("ruin", ruin).With("dominion", max(0, s.Dominion))
	if s.Dominion <= 0 {
		s.kill(log)
		return
	}
	s.faceStrike(log)
}

func (s *state) unleash(f Force, n int, log *dw.Log) {
	denied := f == s.Denied()
	if denied {
		log.Add(Refused, s.Acting).Because(f.String())
	}
	switch {
	case f == Void: // banked even while denied, against the day a Heretic comes
		s.Bank += n
		log.Add(Banked, s.Acting).With("banked", n).With("bank", s.Bank)
	case f == Dream && denied:
		log.Add(Lost, s.Acting).With("draws", n).Because(DreamDenied)
	case denied:
	case f == Blood:
		s.blood(min(n, s.piles.Len(grave)), log)
	case f == Dream:
		s.draw(n, ByDream, log)
	case f == Swarm:
		log.Add(Swarmed, s.Acting).With("ruin", n)
	}
}

func (s *state) blood(n int, log *dw.Log) {
	log.Add(Bled, s.Acting).With("returned", n)
	if n == 0 {
		return
	}
	fixed := s.nextReturn(n)
	for _, f := range fixed {
		s.piles.Move(f, grave, mixing)
	}
	for s.piles.Len(mixing) < n {
		s.piles.Move(s.piles.Pick(s.piles.In(grave), s.piles.Rand()), grave, mixing)
	}
	s.piles.Arrange(mixing, fixed)
	if log != nil {
		for _, f := range s.piles.Faces(mixing, nil) {
			log.Add(Returned, s.Acting).ShowCard(dw.Nobody, layout, f)
		}
	}
	s.piles.MoveUnder(mixing, gathering)
}

// nextReturn takes the position's next list for Blood, unless it cannot be right.
func (s *state) nextReturn(n int) []dw.Face {
	if len(s.returns) == 0 {
		return nil
	}
	fixed := s.returns[0]
	s.returns = s.returns[1:]
	if len(fixed) != n || !s.cards(grave).Holds(bundleOf(fixed)) {
		return nil
	}
	return fixed
}

func (s *state) kill(log *dw.Log) {
	fate, to := Buried, grave
	if s.Dominion == 0 {
		fate, to = Captured, gathering
	}
	log.Add(Killed, s.Acting).ShowCard(dw.Everyone, layout, dw.Face(s.Entity)).Because(fate)
	s.piles.MoveAll(revealed, to)
	s.piles.MoveAll(field, grave)
	s.Dominion, s.Bank, s.Lifted = 0, 0, false
	if s.Kills++; s.Kills == Entities {
		s.end(Won, log)
		return
	}
	s.reveal(log)
	if s.Reinforced {
		s.draw(s.reinforcements(s.Kills), ByReinforcement, log)
	}
	s.startTurn(s.Acting, log)
}

func (s *state) reveal(log *dw.Log) {
	s.Entity = Card(s.piles.Draw(pantheon, revealed))
	s.Dominion = s.FullDominion(s.Entity)
	log.Add(Revealed, dw.NoSeat).ShowCard(dw.Everyone, layout, dw.Face(s.Entity))
}

func (s *state) faceStrike(log *dw.Log) {
	log.Add(Strikes, s.Acting).With("due", s.Due())
	if s.Due() == 0 {
		s.startTurn(s.after(s.Acting), log)
		return
	}
	s.Paying = true
	s.checkLoss(log)
}

func (s *state) startTurn(seat dw.Seat, log *dw.Log) {
	s.Acting, s.Paying = seat, false
	s.announceTurn(log)
}

func (s *state) announceTurn(log *dw.Log) {
	s.Turn++
	log.Add(Began, s.Acting).ShowCard(dw.Everyone, layout, dw.Face(s.Entity)).
		With("number", s.Turn).With("dominion", s.Dominion).With("bank", s.Bank)
	s.checkLoss(log)
}

func (s *state) checkLoss(log *dw.Log) {
	if loss := s.loss(); loss != Open {
		s.end(loss, log)
	}
}

// loss returns what the acting seat's hand dooms it to, if anything.
func (s *state) loss() Ending {
	switch {
	case s.piles.Len(aside) > 0:
		return Open
	case s.Paying && s.valueScale.weigh(s.piles.In(hand.Of(s.Acting))) < s.Due():
		return Struck
	case !s.Paying && s.piles.Len(hand.Of(s.Acting)) == 0 && !s.MayYield():
		return Stranded
	}
	return Open
}

func (s *state) end(how Ending, log *dw.Log) {
	s.End = how
	log.Add(Ended, s.Acting).With("kills", s.Kills).Because(how.String())
}
