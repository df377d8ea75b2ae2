package edition

import (
	"testing"

	dw "github.com/deckwright/deckwright"
)

func TestPlayingCardsHaveLooks(t *testing.T) {
	p := playingCards(dw.Info{ID: "g"})
	if look := p.Theme("day").Look("TD"); len(p.Cards()) != 52 || look.Name != "ten of diamonds" || look.Corner != "10" {
		t.Errorf("%d cards, with %+v", len(p.Cards()), look)
	}
}
