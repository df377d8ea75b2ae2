package rules

import (
	"strconv"

	dw "github.com/deckwright/deckwright"
)

// Table is all that is not in the piles. Every seat knows it.
type Table struct {
	*Numbers `json:"-"`

	Seats         int  `json:"seats"`
	Limit         int  `json:"hand_limit"`
	Reinforced    bool `json:"reinforced"`
	Reinforcement int  `json:"reinforcement"`

	Entity   Card `json:"entity"`
	Dominion int  `json:"dominion"`
	Bank     int  `json:"bank"`
	Lifted   bool `json:"lifted"` // a Heretic has lifted the denial
	Kills    int  `json:"kills"`

	Turn    int      `json:"turn"`
	Acting  dw.Seat  `json:"acting"`
	Paying  bool     `json:"paying"`  // the turn waits at step 4
	Yielded dw.Seats `json:"yielded"` // on their own latest turns
	End     Ending   `json:"end"`
}

// An Ending is how a descent stands.
type Ending uint8

// The endings.
const (
	Open Ending = iota
	Won
	Struck
	Stranded
)

func (e Ending) String() string { return [...]string{"open", "won", "struck", "stranded"}[e] }

// MarshalText implements [encoding.TextMarshaler].
func (e Ending) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// Solo reports whether one seat descends alone.
func (t *Table) Solo() bool { return t.Seats == 1 }

// Variant names the solo rules as the notation does, or is "" with company.
func (t *Table) Variant() string {
	switch {
	case !t.Solo():
		return ""
	case t.Reinforced:
		return "reinforced " + strconv.Itoa(t.Reinforcement)
	}
	return "classic"
}

// Denied returns the Force that is without its power, or NoForce.
func (t *Table) Denied() Force {
	if t.Lifted {
		return NoForce
	}
	return t.denies[t.Entity]
}

// MayBeLifted reports whether there are Heretics among the cards.
func (t *Table) MayBeLifted() bool { return t.company().Heretics > 0 }

// Strike is the blow of the entity that is faced.
func (t *Table) Strike() int { return t.strike[t.Entity] }

func (t *Table) company() Company { return t.rules.Seats[t.Seats-1] }

// Due is what the Strike would cost now.
func (t *Table) Due() int { return t.dueWith(t.Bank) }

func (t *Table) dueWith(bank int) int {
	if t.Denied() == Void {
		return t.Strike()
	}
	return max(0, t.Strike()-bank)
}

// MayYield reports whether the acting seat may yield at step 1.
func (t *Table) MayYield() bool {
	return t.Yielded|dw.Only(t.Acting) != dw.AllSeats(t.Seats)
}

func (t *Table) after(seat dw.Seat) dw.Seat {
	if int(seat)+1 == t.Seats {
		return 0
	}
	return seat + 1
}

// reinforcements is how many cards the kth kill brings.
func (t *Table) reinforcements(k int) int {
	const spread = Entities - 1
	return t.Reinforcement*k/spread - t.Reinforcement*(k-1)/spread
}

// acts reports whether a Force is in a play and has its power.
func (t *Table) acts(play Bundle, f Force) bool { return t.Having(play, f) != 0 && f != t.Denied() }

func (t *Table) ruin(play Bundle) int {
	if t.acts(play, Swarm) {
		return t.Power(play, Swarm)
	}
	return t.Total(play)
}
