package rules

import (
	dw "github.com/deckwright/deckwright"
)

var W = [...]int{100, 600, 70, 150, 400, 150, 30, 12, 90, 90, 3500, 1200, 200, 60, 1500, 300, 100, 50, 200, 300, 100}

func (s *state) Value(dw.Seat) int {
	if s.End == Won {
		return dw.BestValue
	}
	ruin := s.Entity.Dominion() - s.Dominion
	for k := range s.Kills {
		ruin += tiers[k/4].dominion
	}
	v := W[0]*ruin + W[1]*s.Kills
	if s.End != Open {
		return 10*(v-W[14]*10) + 200000
	}
	var all Bundle
	for seat := range dw.Seat(s.Seats) {
		all |= s.cards(hand.Of(seat))
	}
	v += W[2]*all.Total() + W[3]*all.Len()
	if d := all.Of(Dream); d != 0 {
		v += W[4] + W[12]*min(d.Len(), 3) + W[17]*min(d.highest().Value(), 8)
	}
	if all.Of(Blood) != 0 {
		v += W[16]
	}
	v += W[13]*all.Of(Swarm).Total()/4 + W[20]*all.Of(Void).Total()/8
	g := s.piles.Len(gathering)
	v += W[5]*min(g, 10) + W[6]*g + W[7]*s.cards(gathering).Total()
	held, due := s.held(), s.Due()
	if s.Paying {
		v -= W[8]*due + W[18]
		if held.Total() < due {
			v -= W[11]
		}
	}
	v += W[9] * (s.Entity.Strike() - due) * min(s.Dominion, 20) / 20
	v += W[10]*s.piles.Len(aside) + W[19]*all.heretics()
	left := held.Total()
	if s.Paying {
		left -= due
	}
	v -= W[15] * max(0, due+8-left) / 2
	if s.Lifted {
		v += 300
	}
	return min(dw.BestValue-1, max(0, 10*v+200000))
}
