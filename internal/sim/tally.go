package sim

import (
	"fmt"
	"math/bits"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/stats"
)

// A Tally sums up games.
type Tally struct {
	Seats int   `json:"seats"`
	Games int64 `json:"games"`
	Moves int64 `json:"moves"`

	Wins    [dw.MaxSeats]int64 `json:"wins"`
	Scores  [dw.MaxSeats]int64 `json:"scores"`
	Squares [dw.MaxSeats]int64 `json:"squares"` // of the scores
	Hashes  [2]uint64          `json:"hashes"`
}

func (t *Tally) add(number, moves int, o dw.Outcome) {
	t.Games++
	t.Moves += int64(moves)
	hash := absorb(absorb(absorb(0, uint64(number)), uint64(moves)), uint64(o.Winners))
	for seat, score := range o.Scores[:t.Seats] {
		t.Wins[seat] += int64(o.Winners >> seat & 1)
		t.Scores[seat] += int64(score)
		t.Squares[seat] += int64(score) * int64(score)
		hash = absorb(hash, uint64(score))
	}
	for _, b := range []byte(o.Reason) {
		hash = absorb(hash, uint64(b))
	}
	t.Hashes[0] += hash
	t.Hashes[1] += absorb(hash, 0)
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
		t.Wins[seat] += other.Wins[seat]
		t.Scores[seat] += other.Scores[seat]
		t.Squares[seat] += other.Squares[seat]
	}
	t.Hashes[0] += other.Hashes[0]
	t.Hashes[1] += other.Hashes[1]
}

// Digest covers every game's number, length and outcome.
func (t *Tally) Digest() string { return fmt.Sprintf("%016x%016x", t.Hashes[0], t.Hashes[1]) }

// WinRate is how often a seat was among the winners, with its 95% interval.
func (t *Tally) WinRate(seat int) stats.Estimate { return stats.Rate(t.Wins[seat], t.Games) }

// Score is a seat's mean score, with its 95% interval.
func (t *Tally) Score(seat int) stats.Estimate {
	n := float64(max(t.Games, 1))
	mean := float64(t.Scores[seat]) / n
	variance := max(0, float64(t.Squares[seat])-n*mean*mean) / max(1, n-1)
	return stats.Mean{Value: mean, Variance: variance / n, Freedom: max(1, n-1)}.Estimate(stats.Usual)
}
