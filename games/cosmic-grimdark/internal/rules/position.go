package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A Position is the option of that name: a Delve under way. The rest of it follows as usual.
type Position struct {
	Room int `json:"room,omitempty"` // the one last entered, from 1
	// Here is the foe or the place in it. Without one the player stands at the next doors.
	Here string `json:"here,omitempty"`

	Health     int    `json:"health,omitempty"` // full by default
	Stress     int    `json:"stress,omitempty"`
	Eldritch   int    `json:"eldritch,omitempty"`
	Gold       int    `json:"gold,omitempty"`
	Affliction string `json:"affliction,omitempty"` // what breaking brings
	Afflicted  bool   `json:"afflicted,omitempty"`  // it has been brought

	// The rest describe a fight, after what its start and its turn's start have done.
	Hand      []string `json:"hand,omitempty"`     // a drawn one by default
	Deck      []string `json:"deck,omitempty"`     // the top of it
	Discards  []string `json:"discards,omitempty"` // never drawn before a reshuffle
	FoeHealth int      `json:"foe_health,omitempty"`
	Guard     int      `json:"guard,omitempty"`
	Step      int      `json:"step,omitempty"` // in the foe's intents, from 0
	Turn      int      `json:"turn,omitempty"`
	Block     int      `json:"block,omitempty"`
	Chain     int      `json:"chain,omitempty"`
	Last      Aspect   `json:"last,omitempty"` // the Force of the chain's last link
}

// maxNumber bounds a position's numbers.
const maxNumber = 2000

func (s *state) arrange(text string) error {
	var p Position
	if err := dw.ReadOption(text, &p); err != nil {
		return err
	}
	if err := s.describeDelver(p); err != nil {
		return err
	}
	here := s.Card(p.Here)
	fight := slices.Max([]int{len(p.Hand), len(p.Deck), len(p.Discards), p.FoeHealth, p.Guard, p.Step, p.Turn, p.Block, p.Chain}) > 0
	switch {
	case p.Here != "" && (here == nil || !here.Type.Fights() && !here.Type.isPlace()):
		return fmt.Errorf("here must be a foe, an event, a shrine or a pedlar, not %.40q", p.Here)
	case fight && (here == nil || !here.Type.Fights()):
		return errors.New("it describes a fight, so here must be a foe")
	case p.Room > Rooms || p.Room == Rooms && (here == nil || here.Type != Thing):
		return fmt.Errorf("there are %d rooms, and the last is the Thing's", Rooms)
	case here == nil:
		s.Room = p.Room
		return nil
	}
	s.Room, s.Here = max(p.Room, 1), here
	s.Map[s.Room-1][middleLane], s.Path[s.Room-1] = here, middleLane
	s.log.Add(Entered, 0).Show(dw.Everyone, here.ID).With("room", s.Room)
	if !here.Type.Fights() {
		s.open(0, nil)
		return nil
	}
	return s.describeFight(p)
}

func (s *state) describeDelver(p Position) error {
	numbers := []int{p.Room, p.Health, p.Stress, p.Eldritch, p.Gold, p.FoeHealth, p.Guard, p.Step, p.Turn, p.Block, p.Chain}
	if slices.Min(numbers) < 0 || slices.Max(numbers) > maxNumber {
		return fmt.Errorf("numbers are from 0 to %d", maxNumber)
	}
	if p.Affliction != "" {
		if s.Affliction = s.Card(p.Affliction); s.Affliction == nil || s.Affliction.Type != Affliction {
			return fmt.Errorf("there is no Affliction %.40q", p.Affliction)
		}
	}
	if s.Afflicted = p.Afflicted; p.Afflicted {
		s.gain(s.Affliction)
	}
	if p.Health > s.MaxHealth || p.Stress >= s.Limit() {
		return fmt.Errorf("health is at most %d, and stress at most %d", s.MaxHealth, s.Limit()-1)
	}
	s.Health, s.Stress = cmp.Or(p.Health, s.Health), cmp.Or(p.Stress, s.Stress)
	s.Eldritch, s.Gold = cmp.Or(p.Eldritch, s.Eldritch), cmp.Or(p.Gold, s.Gold)
	s.Summoned = s.Eldritch >= s.Clock.Doom
	return nil
}

func (s *state) describeFight(p Position) error {
	cards, err := s.faces(slices.Concat(p.Discards, p.Hand, p.Deck))
	switch {
	case err != nil:
		return err
	case len(p.Hand) > maxHand:
		return fmt.Errorf("a hand holds at most %d cards", maxHand)
	case p.Step >= len(s.Here.Intents):
		return fmt.Errorf("%s has %d intents, so step is at most %d", s.Here.ID, len(s.Here.Intents), len(s.Here.Intents)-1)
	case p.Chain >= HarmonyLink || (p.Chain > 0) != (p.Last != "") || p.Last != "" && p.Last.force() == Forces:
		return errors.New("a chain has 1 to 3 links, and a last of flame, crystal, root or void")
	}
	for _, f := range cards[:len(p.Discards)] {
		s.piles.Move(f, deck, discards)
	}
	s.open(0, cards[len(p.Discards):])
	if p.Hand != nil {
		s.owed.draws = len(p.Hand)
	}
	s.Foe.Health, s.Foe.Guard, s.Foe.Step = cmp.Or(p.FoeHealth, s.Foe.Health), cmp.Or(p.Guard, s.Foe.Guard), p.Step
	s.Foe.MaxHealth = max(s.Foe.MaxHealth, s.Foe.Health)
	s.Turn, s.Block = cmp.Or(p.Turn, s.Turn), cmp.Or(p.Block, s.Block)
	if p.Chain > 0 {
		s.Chain, s.Last = p.Chain, p.Last.force()
	}
	return nil
}

func (s *Set) faces(ids []string) (faces []dw.Face, err error) {
	for _, id := range ids {
		c := s.Card(id)
		if c == nil || !c.Type.InDeck() {
			return nil, fmt.Errorf("the deck has no card %.40q", id)
		}
		if slices.Contains(faces, dw.Face(c.index)) {
			return nil, fmt.Errorf("the deck has only one %s", id)
		}
		faces = append(faces, dw.Face(c.index))
	}
	return faces, nil
}
