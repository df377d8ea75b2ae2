package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A Kind is a sort of move.
type Kind uint8

// The kinds of move.
const (
	Play  Kind = iota
	Raise      // play a Revenant that has returned
	Attack
	Activate
	EndTurn
)

var verbs = [...]string{"play", "raise", "attack", "active", "end"}

// A move is its kind, and a card's place in the set or a slot.
func moveOf(k Kind, n int) dw.Move { return dw.Move(k)<<16 | dw.Move(n) }

func split(m dw.Move) (Kind, int) { return Kind(m >> 16), int(m & 0xffff) }

// FormatMove implements [dw.Game].
func (g Game) FormatMove(m dw.Move) string {
	switch kind, n := split(m); kind {
	case Play, Raise:
		return verbs[kind] + " " + g.Cards[n].ID
	case Attack:
		return "attack " + strconv.Itoa(n+1)
	default:
		return verbs[kind]
	}
}

// ParseMove implements [dw.Game].
func (g Game) ParseMove(text string) (dw.Move, error) {
	verb, rest, _ := strings.Cut(text, " ")
	rest = strings.TrimSpace(rest)
	card, isCard := g.index[rest]
	slot, _ := strconv.Atoi(rest)
	switch verb = strings.ToLower(verb); {
	case verb == "play" && isCard:
		return moveOf(Play, card), nil
	case verb == "raise" && isCard:
		return moveOf(Raise, card), nil
	case verb == "attack" && slot >= 1 && slot <= Slots:
		return moveOf(Attack, slot-1), nil
	case verb == "active" && rest == "":
		return moveOf(Activate, 0), nil
	case verb == "end" && rest == "":
		return moveOf(EndTurn, 0), nil
	}
	return 0, errors.New(`write "play ID", "raise ID", "attack 1" to "attack 5", "active" or "end"`)
}

// A Bar is why something cannot be done now. Screens have words for each.
type Bar string

// The bars.
const (
	Free        Bar = ""
	NoMana      Bar = "mana"
	LaneFull    Bar = "full"
	NoCard      Bar = "empty"
	Tired       Bar = "tired"
	Stunned     Bar = "stunned"
	HasAttacked Bar = "attacked"
	HasActed    Bar = "used"
	NoActive    Bar = "inactive"
)

var reasons = map[Bar]string{
	NoMana: "there is not enough mana", LaneFull: "the lane is full", NoCard: "there is no card there",
	Tired: "that card arrived this turn", Stunned: "that card is stunned", HasAttacked: "that card has attacked this turn",
	HasActed: "the Active is used once a turn", NoActive: "the first card has no active",
}

// firstSlot returns the leftmost slot that is taken, or that is free; or -1.
func (side *Side) firstSlot(taken bool) int {
	for slot := range side.Lane {
		if (side.Lane[slot].Card != nil) == taken {
			return slot
		}
	}
	return -1
}

// First returns the slot whose card the Active uses, or -1.
func (side *Side) First() int { return side.firstSlot(true) }

// BarToPlay says why the acting side cannot play a card that it holds.
func (b *Board) BarToPlay(c *Card) Bar {
	switch side := &b.Sides[b.Acting]; {
	case c.Cost > side.Mana:
		return NoMana
	case side.firstSlot(false) < 0:
		return LaneFull
	}
	return Free
}

// BarToAttack says why a card cannot attack on its own turn.
func (u *Unit) BarToAttack() Bar {
	switch {
	case u.Card == nil:
		return NoCard
	case u.Stunned:
		return Stunned
	case u.Tired:
		return Tired
	case u.Attacked:
		return HasAttacked
	}
	return Free
}

// BarToActivate says why the acting side cannot use its Active.
func (b *Board) BarToActivate() Bar {
	side := &b.Sides[b.Acting]
	if side.First() < 0 {
		return NoCard
	}
	switch u := &side.Lane[side.First()]; {
	case u.Card.Active == Active{}:
		return NoActive
	case b.Activated:
		return HasActed
	case u.Stunned:
		return Stunned
	case side.Mana < b.ActiveCost:
		return NoMana
	case u.Card.Active.Summon != nil && side.firstSlot(false) < 0:
		return LaneFull
	}
	return Free
}

// Moves lists plays, raises, the Active, attacks, and last the end of the turn.
func (s *state) Moves(seat dw.Seat, moves []dw.Move) []dw.Move {
	for kind, from := range [...]dw.Pile{Play: pile.hand, Raise: pile.risen} {
		var room [10]dw.Face
		faces := s.piles.Faces(from.Of(seat), room[:0])
		for i, f := range faces {
			if (i == 0 || f != faces[i-1]) && s.BarToPlay(s.cardOf(f)) == Free {
				moves = append(moves, moveOf(Kind(kind), int(f/2)))
			}
		}
	}
	if s.BarToActivate() == Free {
		moves = append(moves, moveOf(Activate, 0))
	}
	for slot := range Slots {
		if s.Sides[seat].Lane[slot].BarToAttack() == Free {
			moves = append(moves, moveOf(Attack, slot))
		}
	}
	return append(moves, moveOf(EndTurn, 0))
}

// WhyNot implements [dw.Explainer].
func (s *state) WhyNot(seat dw.Seat, m dw.Move) string {
	switch kind, n := split(m); {
	case kind == Attack:
		return reasons[s.Sides[seat].Lane[n].BarToAttack()]
	case kind == Activate:
		return reasons[s.BarToActivate()]
	case !s.piles.Holds([...]dw.Pile{Play: pile.hand, Raise: pile.risen}[kind].Of(seat), s.face(s.Cards[n], seat)):
		return fmt.Sprintf("you have no %s to %s", s.Cards[n].ID, verbs[kind])
	default:
		return reasons[s.BarToPlay(s.Cards[n])]
	}
}
