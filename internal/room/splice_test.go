package room

import (
	"encoding/json"
	"testing"

	dw "github.com/deckwright/deckwright"
)

type usualView struct {
	Before string    `json:"before"`
	Piles  *dw.Sight `json:"piles"`
	After  any       `json:"after"`
}

func (v *usualView) Sight() *dw.Sight { return v.Piles }

type renamedView struct {
	Piles *dw.Sight `json:"zones"`
	Other *int      `json:"piles"`
}

func (v *renamedView) Sight() *dw.Sight { return v.Piles }

type selfWrittenView struct {
	Piles *dw.Sight `json:"piles"`
}

func (v *selfWrittenView) Sight() *dw.Sight { return v.Piles }

func (v *selfWrittenView) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{"piles": nil, "boxed": v.Piles.Len(dw.Box)})
}

func TestAnyViewIsWrittenAsTheEncoderWritesIt(t *testing.T) {
	layout := dw.NewLayout(dw.Faces(52), dw.PlayingCard)
	table := layout.Pile("table", dw.FaceUp)
	var piles dw.Piles
	piles.Start(layout, dw.Setup{Seats: 1})
	piles.Move(7, dw.Box, table)
	sight := piles.Sight(0)
	piles.Start(dw.NewLayout(nil, nil), dw.Setup{Seats: 1})
	if got, _ := appendView(nil, &usualView{Piles: piles.Sight(0)}); !json.Valid(got) {
		t.Errorf("a game with no piles is written as %s", got)
	}
	if withGap(&usualView{Piles: sight}) == nil {
		t.Error("the usual view is left to the encoder")
	}
	for name, view := range map[string]dw.View{
		"usual":          &usualView{"a", sight, 1},
		"a gap in words": &usualView{gap, sight, gap},
		"a second gap":   &usualView{"", sight, map[string]any{"piles": nil}},
		"no sight":       &usualView{},
		"another name":   &renamedView{Piles: sight},
		"its own JSON":   &selfWrittenView{sight},
		"undealt":        undealt{},
	} {
		got, err := appendView([]byte("so far "), view)
		if want, _ := json.Marshal(view); err != nil || string(got) != "so far "+string(want) || name == "usual" && view.Sight() != sight {
			t.Errorf("%s: got %s (%v)\nwant %s", name, got, err, want)
		}
	}
}
