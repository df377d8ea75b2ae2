package bot

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"time"

	dw "github.com/deckwright/deckwright"
)

// Search is single-observer information-set Monte Carlo tree search (Cowling,
// Powley and Whitehouse, 2012). Each iteration samples a world, walks one shared
// tree by the moves that are legal there, and plays out at random.
//
// Set Iterations, Time or both. With Iterations alone, the same view and random
// source give the same move.
type Search struct {
	Iterations int
	Time       time.Duration

	// NoPlayouts takes each new position's own value instead of playing it out.
	// Use it where random play says little and the game is a good Valuer.
	NoPlayouts bool
	// Playout, if set, plays each new position on in place of random moves, as far as it likes.
	Playout func(dw.State, *dw.Rand)

	nodes     []node
	path      []int32
	untried   []dw.Move
	world     dw.State
	playout   Playout
	low, high int // the values met so far, which set the scale of exploration
}

const (
	maxIterations = 100_000_000
	maxNodes      = 1 << 21 // 80 MB; a full tree stops growing and goes on counting
	endless       = 10_000  // a playout this long is valued where it stands
	exploration   = 0.35
)

type node struct {
	move              dw.Move
	total             int64 // of values, for the seat that made the move
	visits, available int32
	child, sibling    int32 // 0, the root, stands for none
	seat              int8
}

// Choose implements [Bot].
func (s *Search) Choose(t *Turn, r *dw.Rand) dw.Move {
	if legal := t.Legal(); len(legal) == 1 {
		return legal[0]
	}
	s.nodes, s.low, s.high = append(s.nodes[:0], node{}), dw.BestValue, 0
	start := time.Now()
	for i := 1; ; i++ {
		s.iterate(t, r)
		if i == s.Iterations || i == maxIterations {
			break
		}
		if (s.Time > 0 || s.Iterations <= 0) && i%16 == 0 && time.Since(start) >= s.Time {
			break
		}
	}
	best := &s.nodes[s.nodes[0].child]
	for at := best.sibling; at != 0; at = s.nodes[at].sibling {
		if n := &s.nodes[at]; cmp.Or(cmp.Compare(n.visits, best.visits), cmp.Compare(n.total, best.total)) > 0 {
			best = n
		}
	}
	return best.move
}

func (s *Search) iterate(t *Turn, r *dw.Rand) {
	s.world, s.path = t.Sample(r, s.world), s.path[:0]
	for at, grown := int32(0), false; !grown; {
		seats := s.world.ToMove()
		if seats == dw.Nobody {
			break
		}
		seat := t.seat // of seats that move at once, its own goes first
		if !seats.Has(seat) {
			seat = seats.First()
		}
		if at, grown = s.descend(at, seat, r); at == 0 {
			break
		}
		s.path = append(s.path, at)
		s.world.Apply(seat, s.nodes[at].move, nil)
	}
	if s.Playout != nil {
		s.Playout(s.world, r)
	} else if !s.NoPlayouts {
		s.playout.Run(s.world, r, endless)
	}
	s.credit()
}

// descend adds a child for a legal move that has none, or else picks the most
// promising. It returns 0 if it has to add one and the tree is full.
func (s *Search) descend(parent int32, seat dw.Seat, r *dw.Rand) (child int32, grown bool) {
	untried := s.world.Moves(seat, s.untried[:0])
	s.untried = untried
	nodes, forced := s.nodes, len(untried) == 1
	scale, best := exploration*float64(max(s.high-s.low, 1)), int64(math.MinInt64)
	for at := nodes[parent].child; at != 0 && len(untried) > 0; at = nodes[at].sibling {
		n := &nodes[at]
		i := slices.Index(untried, n.move)
		if i < 0 || dw.Seat(n.seat) != seat {
			continue
		}
		if n.available++; forced {
			return at, false
		}
		untried[i] = untried[len(untried)-1]
		untried = untried[:len(untried)-1]
		// A promise is never negative, so its bits are in order, and comparing those needs no branch.
		if score := int64(math.Float64bits(n.promise(scale))); score > best {
			child, best = at, score
		}
	}
	if len(untried) == 0 || len(s.nodes) == maxNodes {
		return child, false
	}
	child = int32(len(s.nodes))
	s.nodes = append(s.nodes, node{
		move: untried[r.Intn(len(untried))], seat: int8(seat), available: 1, sibling: s.nodes[parent].child,
	})
	s.nodes[parent].child = child
	return child, true
}

// promise is UCB1. A bit count stands in for the logarithm, and the conversion
// forbids a fused multiply-add, so that every processor picks the same move.
func (n *node) promise(scale float64) float64 {
	visits, log := float64(n.visits), float64(bits.Len32(uint32(n.available)))
	return float64(n.total)/visits + float64(scale*math.Sqrt(log/visits))
}

func (s *Search) credit() {
	var values [dw.MaxSeats]int
	var valued dw.Seats
	for _, at := range s.path {
		n := &s.nodes[at]
		if seat := dw.Seat(n.seat); !valued.Has(seat) {
			value := dw.Value(s.world, seat)
			values[seat], valued = value, valued|dw.Only(seat)
			s.low, s.high = min(s.low, value), max(s.high, value)
		}
		n.visits++
		n.total += int64(values[n.seat])
	}
}
