package rules

import dw "github.com/deckwright/deckwright"

// What things are worth to a bot, in hundredths of a point of a card's budget.
const (
	perBody       = 60
	perPower      = 95
	perIdlePower  = 45 // of an Entity that cannot Strike from where it is
	perOpenPower  = 20 // more, with no enemy on its Front
	perReadyPower = 15 // more, while it is ready
	perVitality   = 70
	perPresence   = 90
	perBarrier    = 120
	perKeyword    = 60
	perLine       = 90  // of text that goes on working
	perLasting    = 200 // for each such line of a card that cannot be Struck
	perFront      = 110
	perHeld       = 150
	perFocus      = 22
	perTime       = 12
	perDeployable = 80 // for each Focus of an Entity that can still be deployed, and one more

	passingShare = 30 // percent, of a change that ends with this Cycle
	likelyShare  = 60 // percent, of a Dominion that Scoring would give now
	evenOdds     = 2500
)

// textWorth is the worth of what a card does once it is in play.
func textWorth(c *Card) int {
	lines := len(c.activations) + len(c.statics)
	for _, a := range c.triggers {
		lines += count(a.cause != onDeploy)
	}
	if c.Type != Entity {
		for _, a := range c.statics {
			lines -= count(a.aim.reach == host && a.static == boosts) // the host's stats show it
		}
		return perLasting * lines
	}
	return perLine*(lines+c.armor) + perKeyword*(count(c.traits&ranged != 0)+count(c.traits&mobile != 0))
}

// Value implements [dw.Valuer].
func (s *state) Value(seat dw.Seat) int {
	switch s.Winner {
	case seat:
		return dw.BestValue
	case 1 - seat:
		return 0
	}
	lead := s.lead(seat, s.scoringShare()) + s.potential(seat) - s.potential(1-seat)
	return dw.BestValue/2 + int(int64(dw.BestValue/2-1)*int64(lead)/int64(evenOdds+max(lead, -lead)))
}

// scoringShare grows as the seats run out of Time, so that Scoring itself changes a value little.
func (b *Board) scoringShare() int {
	if b.part > scoring {
		return likelyShare
	}
	left := b.timeLeft(0) + b.timeLeft(1)
	return likelyShare + 100 - 100*left/(2*b.Timeline)
}

func (b *Board) timeLeft(seat dw.Seat) int {
	if !b.Active(seat) {
		return 0
	}
	return b.Timeline - b.Sides[seat].Time
}

// potential is what a seat can still do this Cycle: its Focus and Time, and the Entities
// that those would deploy. It lets a search compare lines that stop at different points.
func (s *state) potential(seat dw.Seat) int {
	if !s.Active(seat) {
		return 0
	}
	focus, time := s.Sides[seat].Focus, s.timeLeft(seat)
	worth, room := perFocus*focus+perTime*time, (slotsOf(seat) &^ s.inPlay).Len()
	if c := s.lone(pile.reserve.Of(seat)); c != nil && c.Type != Reaction && c.focusFrom(true) <= focus {
		worth, focus, time = worth+perDeployable*(c.Focus+1), focus-c.focusFrom(true), time-c.Time
	}
	var faces [maxHand]dw.Face
	hand := s.piles.Unsorted(pile.hand.Of(seat), faces[:0])
	for ; room > 0 && time > 0; room-- {
		dearest := -1
		for i, f := range hand {
			if c := s.Cards[f]; c.Type == Entity && c.Focus <= focus && (dearest < 0 || c.Focus > s.Cards[hand[dearest]].Focus) {
				dearest = i
			}
		}
		if dearest < 0 {
			break
		}
		c := s.Cards[hand[dearest]]
		worth, focus, time = worth+perDeployable*(c.Focus+1), focus-c.Focus, time-c.Time
		hand[dearest], hand = hand[len(hand)-1], hand[:len(hand)-1]
	}
	return worth
}

// lead is how far a seat is ahead. Holding two Fronts counts as a share of the next Dominion.
func (s *state) lead(seat dw.Seat, share int) int {
	var worth, fronts [2]int
	for p := range s.inPlay.All() {
		if p.isSlot() {
			worth[p/6] += s.entityWorth(p)
		} else {
			c := s.cardAt(p)
			worth[s.ownerOf(p)] += c.textWorth + perPresence*c.Presence
		}
	}
	for f := range Fronts {
		if holder := s.Controller(f); holder != dw.NoSeat {
			fronts[holder]++
		}
	}
	for side := range dw.Seat(2) {
		dominion := s.dominionWorth(s.Sides[side].Dominion)
		worth[side] += dominion + perFront*fronts[side] + integrityWorth(s.Sides[side].Integrity) + s.handWorth(side)
		if fronts[side] >= 2 {
			worth[side] += (s.dominionWorth(s.Sides[side].Dominion+1) - dominion) * share / 100
		}
	}
	return worth[seat] - worth[1-seat]
}

// dominionWorth grows faster as victory nears.
func (b *Board) dominionWorth(n int) int {
	return (2400*n + 2400*n*n/b.Dominion + 2000*max(0, n+1-b.Dominion)*b.Dominion) / b.Dominion
}

// integrityWorth makes the last points the dearest.
func integrityWorth(n int) int { return 60*n + 45*min(n, 12) + 70*min(n, 6) }

func (b *Board) entityWorth(p Place) int {
	e := &b.bodies[p]
	worthOf := func(stat int) int { // in hundredths
		now, next := &e.terms[0], &e.terms[1]
		passing := int(now.base[stat] + now.bonus[stat] - next.base[stat] - next.bonus[stat])
		return max(0, 100*int(e.now[stat])-(100-passingShare)*passing)
	}
	worth := perBody + (b.powerRate(p)*worthOf(power)+perVitality*worthOf(vitality)+perPresence*worthOf(presence))/100
	worth += perBarrier*count(e.barrier) - perVitality*int(e.damage)
	worth += b.cardAt(p).textWorth * (forever - int(e.statuses[Silenced].lasts)) / forever
	if e.statuses == [Statuses]held{} {
		return worth
	}
	protected, exposed, stunned := e.statuses[Protected], e.statuses[Exposed], e.statuses[Stunned]
	worth += 25*int(protected.amount) - min(int(exposed.amount), b.remaining(p))*(15+15*int(exposed.lasts))
	return worth - 35*int(e.now[power])*max(0, int(stunned.lasts)-count(e.spent)) - 10*count(e.is(Rooted))
}

func (b *Board) powerRate(p Place) int {
	e := &b.bodies[p]
	if e.traits&structure != 0 || p.Row() == Support && !e.has(ranged) {
		return perIdlePower
	}
	open := b.inPlay&slotsOn(p.Front())&^slotsOf(p.Seat()) == 0
	return perPower + perOpenPower*count(open) + perReadyPower*count(!e.spent)
}

func (s *state) handWorth(seat dw.Seat) (worth int) {
	var room [maxHand]dw.Face
	side := &s.Sides[seat]
	for _, f := range s.piles.Unsorted(pile.hand.Of(seat), room[:0]) {
		worth += heldWorth(s.Cards[f], side)
	}
	if c := s.lone(pile.reserve.Of(seat)); c != nil {
		worth += heldWorth(c, side)
		if c.Type == Reaction && c.Focus > side.Focus && c.focusFrom(true) <= side.Focus {
			worth += 3 * perTime // Preparing it is what makes it playable
		}
	}
	return worth
}

// heldWorth prefers a dearer card, so long as it can soon be paid for.
func heldWorth(c *Card, side *Side) int {
	soon := side.MaxFocus + 1
	worth := perHeld + 20*min(c.Focus, soon) - 25*max(0, c.Focus-soon)
	if c.Type != Entity {
		worth -= 50
	}
	return worth
}
