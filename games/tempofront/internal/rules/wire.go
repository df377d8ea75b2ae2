package rules

import (
	"encoding/json"

	dw "github.com/deckwright/deckwright"
)

// wireView is a view for programs, and for the generic table. A list of two is by seat.
type wireView struct {
	Seat       dw.Seat  `json:"seat"`
	Cycle      int      `json:"cycle"`
	Part       string   `json:"part"`
	Initiative dw.Seat  `json:"initiative"`
	Asks       Decision `json:"asks"`

	Integrity [2]int  `json:"integrity"`
	Dominion  [2]int  `json:"dominion"`
	Focus     [2]int  `json:"focus"`
	MaxFocus  [2]int  `json:"max_focus"`
	Time      [2]int  `json:"time"`
	Fatigue   [2]int  `json:"fatigue"`
	Passed    [2]bool `json:"passed"`

	Presence [Fronts][2]int `json:"presence"`
	InPlay   []Piece        `json:"in_play"`
	Chain    []Link         `json:"chain,omitempty"`
	Triggers []Trigger      `json:"triggers,omitempty"`
	Choice   *Choice        `json:"choice,omitempty"`
	Picked   []*Card        `json:"picked,omitempty"`
	Piles    []dw.SeenPile  `json:"piles"`
}

// MarshalJSON implements [json.Marshaler].
func (v *View) MarshalJSON() ([]byte, error) {
	w := wireView{
		Seat: v.Seat, Cycle: v.Cycle, Part: v.Part(), Initiative: v.Initiative, Asks: v.asks,
		InPlay: v.InPlay(), Chain: v.Chain(), Triggers: v.Triggers(), Choice: v.Choice(),
	}
	for seat, side := range v.Sides {
		w.Integrity[seat], w.Dominion[seat], w.Fatigue[seat] = side.Integrity, side.Dominion, side.Fatigue
		w.Focus[seat], w.MaxFocus[seat], w.Time[seat], w.Passed[seat] = side.Focus, side.MaxFocus, side.Time, side.Passed
	}
	for f := range Fronts {
		w.Presence[f] = v.Presence(f)
	}
	if v.picks != 0 {
		w.Picked = v.Zones(v.Seat).Picked
	}
	for _, p := range v.piles.Piles() {
		if p.Size > 0 {
			w.Piles = append(w.Piles, p)
		}
	}
	return json.Marshal(w)
}
