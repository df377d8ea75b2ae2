package rules

import (
	"slices"

	dw "github.com/deckwright/deckwright"
)

// starterWeight is how much likelier each copy in a Leader's starter is than a card outside it.
const starterWeight = 4

// learnGuesses lists what a Leader's unseen cards might be, each as often as it is likely.
func (s *Set) learnGuesses(leader *Card) {
	var starter Deck
	if at := s.starterNamed(leader.ID); at >= 0 {
		starter = s.Starters[at].Deck()
	}
	for _, c := range s.Cards {
		if !leader.Leads(c) {
			continue
		}
		faces := slices.Repeat([]dw.Face{c.face}, 1+starterWeight*starter.Count(c.ID))
		leader.guesses = append(leader.guesses, faces...)
		if c.prepare > 0 {
			leader.prepareable = append(leader.prepareable, faces...)
		}
	}
	if len(leader.guesses) == 0 {
		leader.guesses = []dw.Face{leader.face} // only a described position could hold such a Leader
	}
}

// guessDeck is the [dw.Prior]. It knows what any opponent does: the Leader, what
// that may lead, the published starters, the copy limits, and that only a card
// with Prepare is set aside.
func (s *Set) guessDeck(owner dw.Seat, seen, unseen []dw.Face, where []dw.Pile, r *dw.Rand) {
	var copies [maxCards + 1]uint8
	var leader *Card
	for _, f := range seen {
		if copies[f]++; s.Cards[f].Type == Leader {
			leader = s.Cards[f]
		}
	}
	for i := range unseen {
		likely := leader.guesses
		if (where[i] == pile.reserve.Of(owner) || where[i] == pile.preparing.Of(owner)) && len(leader.prepareable) > 0 {
			likely = leader.prepareable
		}
		for range 16 { // a described position may leave no legal card to find
			unseen[i] = likely[r.Intn(len(likely))]
			if int(copies[unseen[i]]) < s.Limit(s.Cards[unseen[i]]) {
				break
			}
		}
		copies[unseen[i]]++
	}
}
