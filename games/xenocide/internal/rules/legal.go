package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
)

func (s *state) Moves(_ dw.Seat, moves []dw.Move) []dw.Move {
	return s.moves(s.held(), s.piles.Len(aside), moves)
}

// moves lists single cards, Companions, sets and yield, or else the payments;
// and last, invoke.
func (t *Table) moves(held Bundle, heretics int, moves []dw.Move) []dw.Move {
	if t.Paying {
		moves = t.appendPayments(moves, held, t.Due())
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
	for rest := held; rest != 0; rest &= rest - 1 {
		moves = append(moves, Move{Cards: rest.first()}.pack())
	}
	partners := held
	for rest := held & t.companions; rest != 0; rest &= rest - 1 {
		partners &^= rest.first()
		for others := partners; others != 0; others &= others - 1 {
			moves = append(moves, Move{Cards: rest.first() | others.first()}.pack())
		}
	}
	for rest := (held &^ t.companions).pairs(); rest != 0; {
		alike := (held &^ t.companions).ofRank(rest.lowest().rank())
		rest &^= alike
		for set := alike.first(); set != 0; set = (set - alike) & alike { // each subset in turn
			if set != set.first() && t.Total(set) <= t.rules.SetLimit {
				moves = append(moves, Move{Cards: set}.pack())
			}
		}
	}
	if t.MayYield() {
		moves = append(moves, Move{Kind: Yield}.pack())
	}
	return moves
}

// A coin is a held card as a payment sees it.
type coin struct {
	card        Bundle
	value, rest int // its own, and with all the coins after it
}

func (n *Numbers) appendPayments(moves []dw.Move, held Bundle, due int) []dw.Move {
	if due <= 0 {
		return append(moves, Move{Kind: Pay}.pack())
	}
	var room [maxHand]Card
	var purse [maxHand]coin
	cards, rest := n.byValue(held, room[:0]), 0
	for i, c := range slices.Backward(cards) {
		rest += n.value[c]
		purse[i] = coin{Bundle(0).With(c), n.value[c], rest}
	}
	return payOn(moves, purse[:len(cards)], 0, due)
}

// payOn adds cards from the lowest up and stops as soon as due is covered, so
// each payment falls short without its last and highest card.
func payOn(moves []dw.Move, unpaid []coin, paid Bundle, due int) []dw.Move {
	var last Bundle
	for i, c := range unpaid {
		if c.rest < due {
			break
		} else if c.card == last { // either Heretic makes the same payment
			continue
		}
		last = c.card
		with := paid | (paid + c.card) // a second Heretic carries into its own bit
		if c.value >= due {
			moves = append(moves, Move{Kind: Pay, Cards: with}.pack())
		} else {
			moves = payOn(moves, unpaid[i+1:], with, due-c.value)
		}
	}
	return moves
}

// WhyNot implements [dw.Explainer].
func (s *state) WhyNot(_ dw.Seat, m dw.Move) string { return s.whyNot(s.held(), unpack(m)) }

// whyNot speaks in notation, which is the same in every world.
func (t *Table) whyNot(held Bundle, m Move) string {
	switch {
	case m.Kind == Invoke && !t.Solo():
		return "only a lone seat may invoke"
	case m.Kind == Invoke:
		return "there is no H left to invoke"
	case t.Paying && m.Kind != Pay:
		return fmt.Sprintf("%d is due, and must be paid first", t.Due())
	case m.Kind == Pay && !t.Paying:
		return "nothing is due until you have played"
	case m.Kind == Pay:
		return t.whyNotPay(held, m.Cards, t.Due())
	case m.Kind == Yield && t.Solo():
		return "a lone seat may not yield"
	case m.Kind == Yield:
		return "every other seat yielded on its latest turn"
	case m.Cards.Has(Heretic) && m.Cards.Len() > 1:
		return "H is played alone"
	case !held.Holds(m.Cards):
		return "you do not hold " + m.Cards.Without(held).String()
	case m.Cards.Has(Heretic):
		return "H names who goes next, from P1 to " + SeatName(dw.Seat(t.Seats-1)) + ", as in H next P1"
	case m.Cards&t.companions != 0:
		return (m.Cards & t.companions).lowest().String() + " goes with exactly one other card"
	case m.Cards.lowest().rank() != m.Cards.highest().rank():
		return "cards played together are a set of one rank, or a 1 and one other"
	}
	return fmt.Sprintf("a set may total at most %d, and this one totals %d", t.rules.SetLimit, t.Total(m.Cards))
}

// whyNotPay returns "" for a legal payment.
func (n *Numbers) whyNotPay(held, payment Bundle, due int) string {
	total, sorted := n.Total(payment), n.byValue(payment, nil)
	switch {
	case !held.Holds(payment):
		return "you do not hold " + payment.Without(held).String()
	case total < due:
		return fmt.Sprintf("%d is due, and that pays only %d", due, total)
	case total-n.value[sorted[len(sorted)-1]] >= due:
		return fmt.Sprintf("paying stops once %d is covered, and it is covered without %s", due, sorted[len(sorted)-1])
	}
	return ""
}

// Split implements [dw.Splitter]: a play or yield and its payment are one action.
func (s *state) Split(seat dw.Seat, action string) ([]string, error) {
	if strings.Contains(action, "[") {
		return nil, errors.New("which cards return is left to chance, so send the move without brackets")
	}
	head, cards, joined := strings.Cut(strings.Join(strings.Fields(strings.ToLower(action)), " "), " pay ")
	if !joined {
		return []string{action}, nil
	}
	moves := []string{head, "pay " + cards}
	play, playErr := ParseMove(moves[0])
	payment, payErr := ParseMove(moves[1])
	if strings.HasSuffix(head, " invoke") {
		return nil, errors.New("an invoke draws cards, so send the play, the invoke and the payment one after another")
	}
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
