package rules

import (
	"errors"
	"fmt"
	"strings"

	dw "github.com/deckwright/deckwright"
)

const maxSet = 10

func (s *state) Moves(_ dw.Seat, moves []dw.Move) []dw.Move {
	return s.moves(s.held(), s.piles.Len(aside), moves)
}

// moves lists single cards, Companions, sets and yield, or else the payments;
// and last, invoke.
func (t *Table) moves(held Bundle, heretics int, moves []dw.Move) []dw.Move {
	if t.Paying {
		moves = appendPayments(moves, held, 0, t.Due())
	} else {
		moves = t.appendPlays(moves, held)
	}
	if heretics > 0 {
		moves = append(moves, Move{Kind: Invoke}.pack())
	}
	return moves
}

func (t *Table) appendPlays(moves []dw.Move, held Bundle) []dw.Move {
	if held.Has(Heretic) {
		for next := range dw.Seat(t.Seats) {
			moves = append(moves, Move{Kind: Heresy, Cards: Bundle(0).With(Heretic), Next: next}.pack())
		}
	}
	held &^= bothHeretics
	for c := range held.All() {
		moves = append(moves, Move{Cards: Bundle(0).With(c)}.pack())
	}
	for c := range held.ofRank(companion).All() {
		for other := range held.All() {
			if other > c {
				moves = append(moves, Move{Cards: Bundle(0).With(c).With(other)}.pack())
			}
		}
	}
	for rank := 2; 2*rank <= maxSet; rank++ {
		alike := held.ofRank(rank)
		for set := -alike & alike; set != 0; set = (set - alike) & alike { // each subset in turn
			if n := set.Len(); n > 1 && n*rank <= maxSet {
				moves = append(moves, Move{Cards: set}.pack())
			}
		}
	}
	if t.MayYield() {
		moves = append(moves, Move{Kind: Yield}.pack())
	}
	return moves
}

// appendPayments adds cards in card order and stops as soon as due is covered,
// so each payment falls short without its last and highest card.
func appendPayments(moves []dw.Move, unpaid, paid Bundle, due int) []dw.Move {
	if due <= 0 {
		return append(moves, Move{Kind: Pay, Cards: paid}.pack())
	}
	for rest := unpaid; rest != 0; {
		c := rest.lowest()
		rest &= rest - 1
		moves = appendPayments(moves, rest, paid.With(c), due-c.Value())
		if c == Heretic {
			rest &^= bothHeretics // paying the other instead is the same payment
		}
	}
	return moves
}

// WhyNot implements [dw.Explainer].
func (s *state) WhyNot(_ dw.Seat, m dw.Move) string { return s.whyNot(s.held(), unpack(m)) }

func (t *Table) whyNot(held Bundle, m Move) string {
	switch {
	case m.Kind == Invoke && !t.Solo():
		return "only a lone seat may invoke a Heretic"
	case m.Kind == Invoke:
		return "both Heretics have been invoked"
	case t.Paying && m.Kind != Pay:
		return fmt.Sprintf("%d is due, and must be paid first", t.Due())
	case m.Kind == Pay && !t.Paying:
		return "nothing is due until you have played"
	case m.Kind == Pay:
		return whyNotPay(held, m.Cards, t.Due())
	case m.Kind == Yield && t.Solo():
		return "a lone seat may not yield"
	case m.Kind == Yield:
		return "every other seat yielded on its latest turn"
	case m.Cards.Has(Heretic) && m.Cards.Len() > 1:
		return "the Heretic is played alone"
	case !held.Holds(m.Cards):
		return "you do not hold " + m.Cards.Without(held).String()
	case m.Cards.Has(Heretic):
		return "the Heretic names who goes next, from P1 to " + SeatName(dw.Seat(t.Seats-1)) + ", as in H next P1"
	case m.Cards.ofRank(companion) != 0:
		return "a Companion goes with exactly one other card"
	case m.Cards.lowest().rank() != m.Cards.highest().rank():
		return "cards played together are a set of one rank, or a Companion and one other"
	}
	return fmt.Sprintf("a set may total at most %d, and this one totals %d", maxSet, m.Cards.Total())
}

// whyNotPay returns "" for a legal payment.
func whyNotPay(held, payment Bundle, due int) string {
	total := payment.Total()
	switch {
	case !held.Holds(payment):
		return "you do not hold " + payment.Without(held).String()
	case total < due:
		return fmt.Sprintf("%d is due, and that pays only %d", due, total)
	case total-payment.highest().Value() >= due:
		return fmt.Sprintf("paying stops once %d is covered, and it is covered without %s", due, payment.highest())
	}
	return ""
}

// Split implements [dw.Splitter]: a play or yield and its payment are one action.
func (s *state) Split(seat dw.Seat, action string) ([]string, error) {
	if strings.Contains(action, "[") {
		return nil, errors.New("what Blood returns is left to chance, so send the move without brackets")
	}
	head, cards, joined := strings.Cut(strings.Join(strings.Fields(strings.ToLower(action)), " "), " pay ")
	if !joined {
		return []string{action}, nil
	}
	moves := []string{head, "pay " + cards}
	play, playErr := ParseMove(moves[0])
	payment, payErr := ParseMove(moves[1])
	if playErr != nil || payErr != nil {
		return moves, nil // the engine names what is misspelt
	}
	v := s.view(seat)
	if v.WhyNot(play) != "" {
		return moves, nil
	}
	if why := v.WhyNotPay(play, payment.Cards); why != "" {
		return nil, fmt.Errorf("%s %s is refused: %s", play, payment, why)
	}
	return moves, nil
}
