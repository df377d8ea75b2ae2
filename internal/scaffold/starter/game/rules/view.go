package rules

import dw "github.com/deckwright/deckwright"

// A View is what one seat knows. The piles do the hiding.
type View struct {
	Public
	Raids int       `json:"raids"`
	Piles *dw.Sight `json:"piles"`
}

// Sight returns the cards as the seat knows them.
func (v *View) Sight() *dw.Sight { return v.Piles }

func (s *state) View(seat dw.Seat) dw.View { return &View{s.Public, s.Raids, s.piles.Sight(seat)} }

// Sample gives bots a world that agrees with a view.
func (g *Game) Sample(v dw.View, r *dw.Rand, into dw.State) dw.State {
	s := dw.Reuse[state](into)
	s.Game, s.Public = g, v.(*View).Public
	s.piles.Sample(v.Sight(), r)
	return s
}

func (s *state) Clone(into dw.State) dw.State {
	c := dw.Reuse[state](into)
	c.Game, c.Public = s.Game, s.Public
	c.piles.Copy(&s.piles)
	return c
}
