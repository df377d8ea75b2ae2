package rules

import (
	"encoding/json"

	dw "github.com/deckwright/deckwright"
)

// A View is what one seat knows.
type View struct {
	Table
	Counts   `json:"-"`
	Seat     dw.Seat   `json:"seat"`
	Hand     Bundle    `json:"hand"`
	Field    Bundle    `json:"field"`
	Grave    Bundle    `json:"grave"`
	Heretics int       `json:"heretics"` // waiting aside, in solo
	Piles    *dw.Sight `json:"piles"`
}

func (s *state) View(seat dw.Seat) dw.View { return s.view(seat) }

func (s *state) view(seat dw.Seat) *View {
	v := &View{
		Table: s.Table, Counts: s.counts(), Seat: seat, Piles: s.piles.Sight(seat),
		Field: s.cards(field), Grave: s.cards(grave), Heretics: s.piles.Len(aside),
	}
	if seat != dw.NoSeat {
		v.Hand = s.cards(hand.Of(seat))
	}
	return v
}

// Sight implements [dw.View].
func (v *View) Sight() *dw.Sight { return v.Piles }

// MustMove reports whether the descent waits for this seat.
func (v *View) MustMove() bool { return v.End == Open && v.Seat == v.Acting }

// Legal returns the seat's legal moves.
func (v *View) Legal() []Move {
	if !v.MustMove() {
		return nil
	}
	var legal []Move
	for _, m := range v.moves(v.Hand, v.Heretics, nil) {
		legal = append(legal, unpack(m))
	}
	return legal
}

// Medal returns a solo win's medal, or "". It is always shown with the variant.
func (v *View) Medal() string {
	if v.End != Won {
		return ""
	}
	return v.MedalAtStake()
}

// MedalAtStake returns the medal that a win would earn now, or "" in company.
func (v *View) MedalAtStake() string {
	if !v.Solo() {
		return ""
	}
	return [...]string{"Gold", "Silver", "Bronze"}[v.rules.SoloHeretics-v.Heretics]
}

// MarshalJSON adds what other clients cannot work out without the rules.
func (v *View) MarshalJSON() ([]byte, error) {
	type fields View
	out := struct {
		*fields
		Strike   int       `json:"strike"`
		Denied   string    `json:"denied"`
		Due      int       `json:"due"`
		Medal    string    `json:"medal,omitempty"`
		Variant  string    `json:"variant,omitempty"`
		Previews []Preview `json:"previews,omitempty"`
		Payments []Bundle  `json:"payments,omitempty"`
	}{fields: (*fields)(v), Strike: v.Strike(), Denied: v.Denied().String(), Due: v.Due(), Medal: v.Medal(), Variant: v.Variant()}
	for _, m := range v.Legal() {
		if m.Kind != Pay {
			out.Previews = append(out.Previews, v.Preview(m))
		}
	}
	if v.MustMove() && v.Paying {
		out.Payments = v.BestPayments(v.Hand, v.Due())
	}
	return json.Marshal(out)
}

// Sample implements [dw.Game]. A seat that has not been struck can pay, which is
// a fact about a sum that piles cannot hold, so worlds against it are drawn again.
func (Game) Sample(from dw.View, r *dw.Rand, into dw.State) dw.State {
	s, v := dw.Reuse[state](into), from.(*View)
	s.Table, s.returns = v.Table, nil
	for {
		s.piles.Sample(v.Piles, r)
		if v.End != Open || s.loss() == Open {
			return s
		}
	}
}
