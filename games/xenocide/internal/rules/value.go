package rules

import dw "github.com/deckwright/deckwright"

// What things are worth to a bot, in hundredths of a point of Ruin. The weights
// were fitted by the cross-entropy method to greedy's kills and wins, at every
// seat count. The reinforcement in rules.yaml is tuned to them.
const (
	perRuin       = 100
	perKill       = 410
	perHeld       = 75  // for each point of value in the hands
	perDreamCard  = 520 // up to three: they are what refills the hands
	perDreamValue = 45  // of the highest, up to eight
	perSwarmHeld  = -18 // for each point: Swarm is for playing
	perVoidHeld   = 12
	perGathered   = 20 // for each point of value in the Gathering
	perReserve    = 60 // for each of its last ten cards
	perBanked     = 125
	perDue        = -95
	perShortfall  = -70 // for each point that the hand lacks to meet the next Strike and play on
	forPaying     = -330
	perAside      = 5100
	perHeretic    = 410
	forLifted     = 300
	forLosing     = -30_000
)

// Value implements [dw.Valuer]. It is the same for every seat.
func (s *state) Value(dw.Seat) int {
	if s.End == Won {
		return dw.BestValue
	}
	worth := perKill*s.Kills - perRuin*(s.Dominion+s.dominionScale.weigh(s.piles.In(pantheon)))
	if s.End == Open {
		worth += s.meansWorth() + s.strikeWorth()
	} else {
		worth += forLosing
	}
	return min(max(dw.BestValue*3/4+3*worth, 0), dw.BestValue-1)
}

// Foreseeable implements [bot.Foreseer]. A lone seat's payment draws nothing, and
// most moves are payments.
func (s *state) Foreseeable(m dw.Move) bool { return s.Solo() && unpack(m).Kind == Pay }

// meansWorth values the cards that the Unbound have, or will draw.
func (s *state) meansWorth() int {
	var held Bundle
	heretics := 0 // a union would take one in each of two hands for the same
	for seat := range dw.Seat(s.Seats) {
		cards := s.cards(hand.Of(seat))
		held, heretics = held|cards, heretics+cards.heretics()
	}
	dream := s.Having(held, Dream)
	return perHeld*s.Total(held) + perHeretic*heretics + perAside*s.piles.Len(aside) +
		perDreamCard*min(dream.Len(), 3) + perDreamValue*min(s.value[dream.highest()], 8) +
		perSwarmHeld*s.Total(s.Having(held, Swarm)) + perVoidHeld*s.Total(s.Having(held, Void)) +
		perGathered*s.valueScale.weigh(s.piles.In(gathering)) + perReserve*min(s.piles.Len(gathering), 10)
}

// strikeWorth values how the acting seat stands against the Strike.
func (s *state) strikeWorth() int {
	due, left := s.Due(), s.valueScale.weigh(s.piles.In(hand.Of(s.Acting)))
	worth := perBanked * (s.Strike() - due) * min(s.Dominion, 20) / 20 // a bank is lost with its entity
	if s.Paying {
		worth, left = worth+forPaying+perDue*due, left-due
	}
	if s.Lifted {
		worth += forLifted
	}
	return worth + perShortfall*max(0, due+8-left)
}
