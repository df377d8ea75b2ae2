package rules

import (
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A Source is one ability of a card, which may have left play.
type Source struct {
	Seat dw.Seat `json:"seat"`
	Card *Card   `json:"card"`
	Line int     `json:"line"` // among the card's Abilities; its rules text has a line of keywords before them, if it has any
	At   Place   `json:"at"`   // where it or its host stands, or last stood; Nowhere for a Tactic or Reaction
}

func (b *Board) sourceOf(o origin) Source {
	a := b.abilities[o.ability]
	return Source{o.seat(), a.card, a.line, o.stand}
}

// ActivationLine returns the place among a card's Abilities of its nth activation, from 0.
func (c *Card) ActivationLine(n int) int { return c.activations[n].line }

// A Trigger has fired, and waits to resolve.
type Trigger struct {
	Source
	Number int `json:"number,omitempty"` // what the move "next" calls it, while it is still to be ordered
}

// Triggers returns those that wait, in the order that they now have.
func (b *Board) Triggers() (waiting []Trigger) {
	for i, t := range b.triggers[:b.fired] {
		waiting = append(waiting, Trigger{Source: b.sourceOf(t.origin)})
		if b.asks == AskOrder && i >= b.ordered && i < b.turn {
			waiting[i].Number = int(t.label)
		}
	}
	return waiting
}

// A Choice is a pause in a resolution. Its answers are the legal moves.
type Choice struct {
	Kind Decision `json:"kind"`
	// Source is the ability that asks. In an order, it is the first trigger still to be placed.
	Source
	Effect string `json:"effect,omitempty"` // the kind of effect, as the source writes it
	// Size counts the Entities, slots, cards, modes or triggers on offer.
	Size int `json:"size"`

	Min    int     `json:"min,omitempty"` // targets
	Max    int     `json:"max,omitempty"`
	Places []Place `json:"places,omitempty"` // the Entities or slots on offer
	Moving Place   `json:"moving"`           // the Entity that a slot is for, or Nowhere
	Token  *Card   `json:"token,omitempty"`  // or the Token
	Cards  []*Card `json:"cards,omitempty"`  // to salvage, oldest first; or, for their owner, scouted
	Focus  int     `json:"focus,omitempty"`  // to pay
}

// Choice returns the open choice, or nil if there is none.
func (v *View) Choice() *Choice {
	if v.asks < AskTargets {
		return nil
	}
	if v.asks == AskOrder {
		return &Choice{Kind: AskOrder, Source: v.sourceOf(v.triggers[v.ordered].origin), Size: v.turn - v.ordered, Moving: Nowhere}
	}
	st, seat := &v.steps[v.task.step], v.asked
	c := &Choice{Kind: v.asks, Source: v.sourceOf(v.task.origin), Effect: verbNames[st.verb], Moving: Nowhere}
	switch v.asks {
	case AskTargets, AskFront:
		c.Min, c.Max, c.Places = st.aim.min, st.aim.max, slices.Collect(v.choosable(st.aim, seat).All())
		c.Size = len(c.Places)
	case AskSlot:
		c.Places = slices.Collect(v.slotsOnOffer().All())
		if c.Size = len(c.Places); st.verb == doSpawn {
			c.Token = v.Cards[st.token]
		} else {
			c.Moving = v.nextToMove()
		}
	case AskScout:
		c.Size, c.Cards = v.piles.Len(pile.scouted.Of(seat)), v.Zones(seat).Scouted
	case AskSalvage:
		c.Cards = v.cardsOf(v.salvageable(st, v.piles.Faces(pile.discard.Of(seat))))
		c.Size = len(c.Cards)
	case AskMode:
		c.Size = len(st.branches)
	case AskPay:
		c.Size, c.Focus = 2, st.amount
	}
	return c
}

func (v *View) read(notation string) (move, error) {
	m, err := Game{v.Set}.ParseMove(notation)
	if move(m).kind() == Command && v.Seat != dw.NoSeat {
		return move(m).withSource(LeaderAt(v.Seat)), err
	}
	return move(m), err
}

// Action takes one of the seat's moves apart. A Command's source is its Leader.
func (v *View) Action(notation string) (Action, error) {
	m, err := v.read(notation)
	if err != nil {
		return Action{}, err
	}
	return v.takeApart(m), nil
}

// A Projection is what declaring a move does to the seat's counters.
type Projection struct {
	FocusCost, TimeCost int
	Focus, Time         int // afterwards
	// Next would then have priority, if nothing else changed. It is NoSeat if Actions would end.
	Next dw.Seat
}

// Project returns the price of a legal move.
func (v *View) Project(notation string) Projection {
	m, _ := v.read(notation)
	after := v.Board
	side := &after.Sides[v.Seat]
	focus, time := v.cost(m)
	side.Focus, side.Time, side.Passed = side.Focus-focus, side.Time+time, side.Passed || m.kind() == Pass
	return Projection{focus, time, side.Focus, side.Time, after.Priority()}
}

// A Forecast is what a legal move would do if every later window were declined. It ends at the
// first choice, or with the chain. For a Strike, it is the Strike and its triggers.
type Forecast struct {
	Board  Board
	Events []dw.Event // as the spectator would see them, but with no card that a full hand loses

	Damage   map[Place]int // by where each was hit; 0 where a hit was stopped
	Defeated []Place
}

// Forecast plays a legal move in a sampled world. No hidden card can change the result.
func (v *View) Forecast(notation string) Forecast {
	g, log := Game{v.Set}, new(dw.Log)
	m, _ := g.ParseMove(notation)
	world := g.Sample(v, new(dw.Rand), nil).(*state)
	world.lingers = true
	if v.asks != AskMulligan {
		world.Apply(v.Seat, m, log)
	}
	for world.asks == AskResponse || world.asks == AskCounter {
		world.Apply(world.asked, dw.Move(moveOf(Decline)), log)
	}
	f := Forecast{Board: world.Board, Events: log.SeenBy(dw.NoSeat), Damage: map[Place]int{}}
	for i, e := range f.Events {
		switch at := Place(e.Numbers.Get("at")); {
		case e.Kind == Hit:
			f.Damage[at] += e.Numbers.Get("amount")
		case e.Kind == Defeated:
			f.Defeated = append(f.Defeated, at)
		case e.Kind == Overflowed, e.Kind == Discarded && at == Nowhere: // it may be a sampled card
			f.Events[i].Cards, f.Events[i].Unseen = nil, 1
		}
	}
	return f
}
