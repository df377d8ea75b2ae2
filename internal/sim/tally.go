package sim

import (
	"fmt"
	"math"
	"math/bits"

	dw "github.com/deckwright/deckwright"
)

// A Tally sums up games.
type Tally struct {
	Seats        int
	Games, Moves int64

	wins, scores, squares [dw.MaxSeats]int64
	digest                [2]uint64
}

func (t *Tally) add(number, moves int, o dw.Outcome) {
	t.Games++
	t.Moves += int64(moves)
	hash := absorb(absorb(absorb(0, uint64(number)), uint64(moves)), uint64(o.Winners))
	for seat, score := range o.Scores[:t.Seats] {
		t.wins[seat] += int64(o.Winners >> seat & 1)
		t.scores[seat] += int64(score)
		t.squares[seat] += int64(score) * int64(score)
		hash = absorb(hash, uint64(score))
	}
	for _, b := range []byte(o.Reason) {
		hash = absorb(hash, uint64(b))
	}
	t.digest[0] += hash
	t.digest[1] += absorb(hash, 0)
}

// absorb folds a number into a hash by the two halves of a wide product.
func absorb(hash, n uint64) uint64 {
	hi, lo := bits.Mul64(hash+n+0x9e3779b97f4a7c15, 0xd6e8feb86659fd93)
	return hi ^ lo
}

func (t *Tally) merge(other *Tally) {
	t.Games += other.Games
	t.Moves += other.Moves
	for seat := range t.Seats {
		t.wins[seat] += other.wins[seat]
		t.scores[seat] += other.scores[seat]
		t.squares[seat] += other.squares[seat]
	}
	t.digest[0] += other.digest[0]
	t.digest[1] += other.digest[1]
}

// Digest covers every game's number, length and outcome.
func (t *Tally) Digest() string { return fmt.Sprintf("%016x%016x", t.digest[0], t.digest[1]) }

// An Estimate is a measured value with its 95% confidence interval.
type Estimate struct{ Value, Low, High float64 }

const z95 = 1.959964

// WinRate is how often a seat was among the winners, with Wilson's interval.
func (t *Tally) WinRate(seat int) Estimate {
	n := float64(t.Games)
	rate := float64(t.wins[seat]) / n
	centre, shrink := rate+z95*z95/(2*n), 1+z95*z95/n
	reach := z95 * math.Sqrt(rate*(1-rate)/n+z95*z95/(4*n*n))
	return Estimate{rate, min(rate, max(0, (centre-reach)/shrink)), max(rate, min(1, (centre+reach)/shrink))}
}

// Score is a seat's mean score, with the normal approximation's interval.
func (t *Tally) Score(seat int) Estimate {
	n := float64(t.Games)
	mean := float64(t.scores[seat]) / n
	variance := max(0, float64(t.squares[seat])-n*mean*mean) / max(1, n-1)
	reach := z95 * math.Sqrt(variance/n)
	return Estimate{mean, mean - reach, mean + reach}
}
