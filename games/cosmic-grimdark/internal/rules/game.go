// Package rules is one Delve of Cosmic Grimdark. docs/games/cosmic-grimdark.md states them.
package rules

import (
	"fmt"
	"strconv"

	dw "github.com/deckwright/deckwright"
)

// Game is Cosmic Grimdark.
type Game struct{ *Set }

// Info implements [dw.Game].
func (g Game) Info() dw.Info {
	depths := []string{"0"}
	for _, twist := range g.All(Twist) {
		depths = append(depths, strconv.Itoa(twist.Rank))
	}
	return dw.Info{
		ID: "cosmic-grimdark", Title: "Cosmic Grimdark", MinSeats: 1, MaxSeats: 1, Rules: 1, Content: g.hash, OpenRecord: true,
		Options: []dw.Option{
			{Name: "depth", Help: "How deep the Delve goes", Default: "0", Choices: depths},
			{Name: "profile", Help: "A new delver, or one with every level and unlock", Default: "new", Choices: []string{"new", "full"}},
			{Name: "boons", Help: "The ids of the two Boons equipped"},
			{Name: "holding", Help: "The ids of relics, provisions and perks held from the start"},
			{Name: "unlocked", Help: "The ids of locked relics that may turn up"},
			{Name: "position", Help: "A described position to start from, in JSON"},
		},
	}
}

type state struct {
	Board
	Journey
	piles dw.Piles
}

// New implements [dw.Game].
func (g Game) New(setup dw.Setup, into dw.State, log *dw.Log) (dw.State, error) {
	s := dw.Reuse[state](into)
	s.Board = Board{Set: g.Set, Phase: AtDoors, Health: g.StartingHealth, MaxHealth: g.StartingHealth, log: log}
	s.Journey = Journey{}
	s.piles.Start(g.layout, setup)
	s.piles.Unbox(s.piles.In(dw.Box), deck)
	s.chart(g.Set, s.piles.Rand())
	afflictions := g.bag(Affliction, 0)
	s.Affliction = g.take(&afflictions, s.piles.Rand())
	if err := s.equip(setup.Options); err != nil {
		return nil, err
	}
	if text, ok := setup.Options["position"]; ok {
		if err := s.arrange(text); err != nil {
			return nil, fmt.Errorf("option position: %w", err)
		}
	}
	s.settle()
	return s, nil
}

func (s *state) Piles() *dw.Piles { return &s.piles }

func (s *state) ToMove() dw.Seats {
	if s.Fate != "" {
		return dw.Nobody
	}
	return dw.Only(0)
}

// Outcome scores a Delve with the experience that it earned.
func (s *state) Outcome() dw.Outcome {
	o := dw.Outcome{Seats: 1, Scores: [dw.MaxSeats]int{s.Experience}, Reason: string(s.Fate)}
	if s.Fate == Won {
		o.Winners = dw.Only(0)
	}
	return o
}

func (s *state) Clone(into dw.State) dw.State {
	c := dw.Reuse[state](into)
	c.Board, c.Journey = s.Board, s.Journey
	c.piles.Copy(&s.piles)
	return c
}

// Value implements [dw.Valuer]. It is mostly how far the Delve has come. Only a
// kill of the Thing is a win, so a retreat is worth nothing.
func (s *state) Value(dw.Seat) int {
	const perRoom = dw.BestValue / (Rooms + 2)
	switch s.Fate {
	case Won:
		return dw.BestValue
	case Retreated:
		return 0
	}
	value := perRoom * s.Room
	if s.InFight() {
		value -= perRoom * s.Foe.Health / s.Foe.MaxHealth / 2
	}
	if s.Fate == "" {
		value += perRoom*s.Health/s.MaxHealth + perRoom*(s.Limit()-s.Stress)/s.Limit()/2
	}
	return value
}

// Check implements [dw.Checker].
func (s *state) Check() error {
	switch over := s.Fate != ""; {
	case s.Health < 0 || s.Health > s.MaxHealth || (s.Health == 0) != (s.Fate == Slain):
		return fmt.Errorf("the Delve has fate %q at Health %d of %d", s.Fate, s.Health, s.MaxHealth)
	case s.Stress < 0 || s.Stress >= s.Limit() && !over:
		return fmt.Errorf("the Delve goes on at Stress %d of %d", s.Stress, s.Limit())
	case min(s.Eldritch, s.Gold, s.Block, s.Plays, s.Foe.Guard) < 0 || s.Foe.Health > s.Foe.MaxHealth:
		return fmt.Errorf("a number is out of range: %+v", s.Fight)
	case s.Chain >= HarmonyLink && s.Phase != InHarmony:
		return fmt.Errorf("the chain has %d links outside Harmony", s.Chain)
	case s.piles.Len(hand) > maxHand || !s.InFight() && !over && s.piles.Len(hand)+s.piles.Len(discards) > 0:
		return fmt.Errorf("%d cards are in hand in phase %s", s.piles.Len(hand), s.Phase)
	}
	return nil
}
