package rules

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A verb is a sort of move. Those up to buy name a card, and the next two a number.
type verb uint8

const (
	play verb = iota
	keep
	sound
	hone
	remove
	buy
	door
	choose
	endTurn
	leave
	descend
	retreat
)

var verbs = []string{"play", "keep", "boon", "hone", "remove", "buy", "door", "choose", "end", "leave", "descend", "retreat"}

// maxHand is what a hand can hold, whatever is drawn.
const maxHand = 9

func moveOf(v verb, n int) dw.Move { return dw.Move(v)<<16 | dw.Move(n) }

func split(m dw.Move) (verb, int) { return verb(m >> 16), int(m & 0xffff) }

// FormatMove implements [dw.Game].
func (g Game) FormatMove(m dw.Move) string {
	switch v, n := split(m); {
	case v <= buy:
		return verbs[v] + " " + g.Cards[n].ID
	case v <= choose:
		return verbs[v] + " " + strconv.Itoa(n+1)
	default:
		return verbs[v]
	}
}

// ParseMove implements [dw.Game].
func (g Game) ParseMove(text string) (dw.Move, error) {
	word, rest, _ := strings.Cut(strings.ToLower(strings.TrimSpace(text)), " ")
	rest = strings.TrimSpace(rest)
	at := slices.Index(verbs, word)
	number, _ := strconv.Atoi(rest)
	switch v := verb(at); {
	case at < 0:
	case v <= buy && g.Card(rest) == nil:
		return 0, fmt.Errorf("there is no card %.40q", rest)
	case v <= buy:
		return moveOf(v, g.Card(rest).index), nil
	case v <= choose && number >= 1 && number <= maxChoices:
		return moveOf(v, number-1), nil
	case v > choose && rest == "":
		return moveOf(v, 0), nil
	}
	return 0, errors.New("write play, keep, boon, hone, remove or buy and a card's id; door or choose and a number; or end, leave, descend or retreat")
}

func (s *state) Moves(_ dw.Seat, moves []dw.Move) []dw.Move {
	switch s.Phase {
	case AtDoors:
		for lane := range Lanes {
			if s.Leads(s.Next(&s.Board), s.Lane(), lane) {
				moves = append(moves, moveOf(door, lane))
			}
		}
	case Fighting:
		if s.Plays > 0 {
			moves = s.cardMoves(play, hand, moves)
		}
		moves = append(s.cardMoves(keep, hand, moves), moveOf(endTurn, 0))
	case InHarmony:
		moves = append(moves, moveOf(sound, s.Boons[0].index), moveOf(sound, s.Boons[1].index))
	case InRoom:
		moves = s.roomMoves(moves)
	case Honing:
		moves = s.cardMoves(hone, deck, moves)
	case Removing:
		moves = s.cardMoves(remove, deck, moves)
	case AtTheStairs:
		moves = append(moves, moveOf(descend, 0), moveOf(retreat, 0))
	}
	return moves
}

func (s *state) cardMoves(v verb, pile dw.Pile, moves []dw.Move) []dw.Move {
	first := len(moves)
	moves = s.layout.Moves(s.piles.In(pile), moves)
	for i := first; i < len(moves); i++ {
		moves[i] = moveOf(v, int(moves[i]))
	}
	return moves
}

func (s *state) roomMoves(moves []dw.Move) []dw.Move {
	for _, relic := range s.Stock {
		if relic != nil && s.PriceOf(relic) <= s.Gold {
			moves = append(moves, moveOf(buy, relic.index))
		}
	}
	for n, choice := range s.Here.Choices {
		if !s.Taken[n] && Cost(choice) <= s.Gold {
			moves = append(moves, moveOf(choose, n))
		}
	}
	if s.Here.Type == Pedlar {
		moves = append(moves, moveOf(leave, 0))
	}
	return moves
}

// WhyNot implements [dw.Explainer].
func (s *state) WhyNot(_ dw.Seat, m dw.Move) string {
	switch v, n := split(m); {
	case s.Phase == InHarmony:
		return fmt.Sprintf("the chain is in Harmony: fire %s or %s", s.Boons[0].ID, s.Boons[1].ID)
	case s.Phase == Fighting && v == play && s.Plays == 0:
		return "no plays are left this turn: keep a card, or end it"
	case s.Phase == Fighting && (v == play || v == keep):
		return s.Cards[n].ID + " is not in your hand"
	case s.Phase == AtDoors && v == door:
		return "no passage leads to that door"
	case s.Phase == InRoom && v == buy && slices.Contains(s.Stock[:], s.Cards[n]):
		return fmt.Sprintf("it costs %d Gold, and you have %d", s.PriceOf(s.Cards[n]), s.Gold)
	case s.Phase == InRoom && v == choose && n < len(s.Here.Choices) && !s.Taken[n]:
		return fmt.Sprintf("it costs %d Gold, and you have %d", Cost(s.Here.Choices[n]), s.Gold)
	case v == retreat:
		return "you can retreat only after a boss"
	}
	return ""
}

func (s *state) Apply(_ dw.Seat, m dw.Move, log *dw.Log) {
	s.log = log
	switch v, n := split(m); v {
	case door:
		s.enter(n)
	case play:
		s.piles.Move(dw.Face(n), hand, discards)
		s.play(s.Cards[n])
	case sound:
		s.sound(s.Cards[n])
	case keep, endTurn:
		s.discard(v == keep, dw.Face(n))
		s.try(m)
		s.refill()
	case choose:
		s.Taken[n] = true
		s.choose(n)
		s.afterChoice()
	case hone, remove:
		s.alter(v, s.Cards[n])
		s.afterChoice()
	case buy:
		s.buy(s.Cards[n])
	case leave, descend:
		s.leave()
	case retreat:
		s.end(Retreated)
	}
	s.settle()
}

// settle finishes a move: it ends a fight that is won, or draws what is owed.
func (s *state) settle() {
	switch {
	case s.Fate != "":
	case s.Phase == Fighting && s.Foe.Health == 0:
		s.triumph()
	case s.InFight():
		s.draw()
	}
	s.log, s.cause = nil, ""
}

func (s *state) discard(keeps bool, kept dw.Face) {
	e := s.log.Add(Kept, 0)
	s.piles.MoveAll(hand, discards)
	if keeps {
		s.piles.Move(kept, discards, hand)
		e.ShowCard(dw.Everyone, s.layout, kept)
	}
}

// refill owes the player a full hand.
func (s *state) refill() {
	s.owed.draws += max(0, max(1, s.HandSize+s.Traits.Hand-s.Fumbled)-s.piles.Len(hand))
	s.Fumbled = 0
}

func (s *state) draw() {
	n := min(s.owed.draws, maxHand-s.piles.Len(hand))
	if s.owed.draws = 0; n > s.piles.Len(deck) {
		n -= s.piles.Len(deck)
		s.drawTop(s.piles.Len(deck))
		s.piles.MoveAll(discards, deck)
		s.piles.Shuffle(deck)
		s.log.Add(Shuffled, 0)
		s.cause = byReshuffle
		s.tick(s.Clock.Reshuffle)
	}
	s.drawTop(min(n, s.piles.Len(deck)))
}

func (s *state) drawTop(n int) {
	if n > 0 {
		s.piles.Deal(n, deck, hand)
		s.log.Add(Drew, 0).With("amount", n).ShowPile(dw.Everyone, &s.piles, hand)
	}
}

func (s *state) alter(v verb, c *Card) {
	if v == remove {
		s.piles.Move(dw.Face(c.index), deck, dw.Box)
		s.owed.removals--
		s.log.Add(Removed, 0).Show(dw.Everyone, c.ID)
		return
	}
	s.honed[c.index] = uint8(min(s.Honed(c)+s.owed.honing, 255))
	s.log.Add(Sharpens, 0).Show(dw.Everyone, c.ID).With("amount", s.owed.honing)
	s.owed.honing = 0
}
