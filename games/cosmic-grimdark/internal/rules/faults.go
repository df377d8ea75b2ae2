package rules

import (
	"slices"

	"github.com/deckwright/deckwright/pack"
)

// check finds what the types allow and the rules cannot play with.
func (s *Set) check() (faults pack.Faults) {
	if size := s.DeckSize(); size < 2*maxHand || size > maxDeck || len(s.Cards) > maxCards {
		faults.Addf("", "", "there are %d cards in the deck and %d in all; the deck takes %d to %d, and the game %d",
			size, len(s.Cards), 2*maxHand, maxDeck, maxCards)
		return faults
	}
	for _, c := range s.Cards {
		c.check(&faults)
	}
	s.checkNumbers(&faults)
	s.checkCast(&faults)
	s.checkGuild(&faults)
	return faults
}

func (s *Set) checkNumbers(faults *pack.Faults) {
	for f, y := range s.Yields {
		if y.Force.force() != Force(f) {
			faults.Addf("", "yields", "list the Forces in the order of the cycle, from flame")
		}
	}
	for i, kind := range []Kind{Foe, Elite, Boss, Thing} {
		if s.Spoils[i].For != kind {
			faults.Addf("", "spoils", "list them for foe, elite, boss and thing, in that order")
		}
	}
	if slices.ContainsFunc(s.Rests, func(k Kind) bool { return !k.isPlace() }) {
		faults.Addf("", "rests", "each is event, shrine or pedlar")
	}
	if s.AfterBreaking >= s.StressLimit {
		faults.Addf("", "after_breaking", "it must be below stress_limit")
	}
}

// checkCast makes sure that every door of every map has something behind it.
func (s *Set) checkCast(faults *pack.Faults) {
	for act := 1; act <= Acts; act++ {
		for _, kind := range []Kind{Foe, Elite, Boss, Thing, Event, Shrine, Pedlar, Affliction} {
			if bag := s.bag(kind, act); bag.count() == 0 {
				faults.Addf("", "", "act %d needs at least one card of type %s", act, kind)
			}
		}
	}
	if len(s.StartingBoons()) < 2 {
		faults.Addf("", "", "a new profile needs two Boons that cost no souls")
	}
	for _, kind := range []Kind{Perk, Twist} {
		for i, c := range s.All(kind) {
			if c.Rank != i+1 {
				faults.Addf(c.ID, "rank", "number each %s from 1, with no gap or repeat", kind)
			}
		}
	}
}

func (s *Set) checkGuild(faults *pack.Faults) {
	for i, id := range s.Guild.Veteran {
		if kind := s.Card(id).Type; i < 2 && kind != Boon || i >= 2 && kind != Provision || slices.Index(s.Guild.Veteran, id) != i {
			faults.Addf("", "guild", "veteran is two different Boons and then provisions, so %s does not belong where it is", id)
		}
	}
	lesson := s.Guild.Lesson
	if _, err := s.faces(lesson.Deck); err != nil || s.Card(lesson.Foe).Type != Foe {
		faults.Addf("", "guild", "the lesson needs a card of type foe, and different cards of the deck")
	}
}

func (c *Card) check(faults *pack.Faults) {
	switch kind := c.Type; {
	case c.Copies != 1:
		faults.Addf(c.ID, "copies", "there is one of everything")
	case c.Token:
		faults.Addf(c.ID, "token", "no effect makes a card, so the game has no tokens; the type says what is in the deck")
	case kind.InDeck() && (c.Power == 0 || (kind == Rift) != (c.Force == Forces)):
		faults.Addf(c.ID, "abilities", "a card of the deck needs a group, and its power under that group's name")
	case kind.Fights() && (c.Health == 0 || len(c.Intents) == 0 || c.Force == Forces):
		faults.Addf(c.ID, "", "a foe needs health, intents and a Force for its group")
	case kind.Fights() && slices.Contains(c.Intents, Signature) != (c.own != nil):
		faults.Addf(c.ID, "intents", "a signature move must be both among the intents and among the abilities")
	case kind == Boon && c.own == nil:
		faults.Addf(c.ID, "abilities", "a Boon needs a harmony")
	case kind.isPlace() && len(c.Choices) > maxChoices:
		faults.Addf(c.ID, "abilities", "a room offers at most %d choices", maxChoices)
	case kind.isPlace() && kind != Pedlar && !slices.ContainsFunc(c.Choices, func(do []Effect) bool { return Cost(do) == 0 }):
		faults.Addf(c.ID, "abilities", "a room needs a choice that costs no Gold")
	}
	for _, a := range c.Abilities {
		if !c.suits(a) {
			faults.Addf(c.ID, "abilities", "one of these abilities does nothing on a card of type %s and group %s", c.Type, c.Group)
		}
		for _, do := range []*[]Effect{a.Played, a.Harmony, a.Signature, a.Gained} {
			if do != nil && needsRoom(*do) {
				faults.Addf(c.ID, "abilities", "pay, relic, hone and remove belong to a room's choice")
			}
		}
		if a.When != nil && needsRoom(a.When.Do) {
			faults.Addf(c.ID, "abilities", "pay, relic, hone and remove belong to a room's choice")
		}
	}
}

func (c *Card) suits(a Ability) bool {
	for f, power := range []*int{a.Flame, a.Crystal, a.Root, a.Void, a.Rift} {
		if power != nil {
			return c.Type.InDeck() && c.Force == Force(f)
		}
	}
	switch {
	case a.Played != nil:
		return c.Type.InDeck()
	case a.Harmony != nil:
		return c.Type == Boon
	case a.Signature != nil:
		return c.Type.Fights()
	case a.Choice != nil || a.Walk != nil:
		return c.Type.isPlace()
	case a.Gained != nil:
		return c.Type.isHeld()
	}
	return c.Type.isHeld() || c.Type.Fights()
}

func needsRoom(effects []Effect) bool {
	return slices.ContainsFunc(effects, func(e Effect) bool {
		return e.Pay != nil || e.Relic != nil || e.Hone != nil || e.Remove != nil ||
			e.If != nil && needsRoom(e.If.Do) || e.Per != nil && needsRoom(e.Per.Do)
	})
}
