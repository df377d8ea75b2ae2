package cosmicgrimdark_test

import (
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/gametest"
)

func at(position string) dw.Setup {
	return dw.Setup{Seed: dw.SeedOf("rooms"), Options: map[string]string{"position": position}}
}

func TestAChoiceShowsWhatItPaysBesideWhatItCosts(t *testing.T) {
	e := open(t)
	c := gametest.Start(t, e.Game, at(`{"here":"shift-bell","gold":3}`))
	mustSay(t, draw(t, e, c.Match, ""), "Health 50 → 45 Souls 0 → 6", "Stress 0 → 4 Gold 3 → 28")
}

func TestAPedlarsDoorWarnsAnEmptyPurse(t *testing.T) {
	e := open(t)
	for _, room := range []string{"1", "3", "7", "9", "13", "15"} {
		page := draw(t, e, gametest.Start(t, e.Game, at(`{"room":`+room+`,"gold":12}`)).Match, "")
		if !strings.Contains(page, `doorway" data-kind="`+string(rules.Pedlar)) {
			continue
		}
		mustSay(t, page, "from 20 Gold. 8 short")
		if page := draw(t, e, gametest.Start(t, e.Game, at(`{"room":`+room+`,"gold":20}`)).Match, ""); strings.Contains(page, " short") {
			t.Error("a purse that is enough is called short")
		}
		return
	}
	t.Fatal("the map has no pedlar")
}

func TestTheGuideMarksNoCardInHarmony(t *testing.T) {
	e := open(t)
	c := gametest.Start(t, e.Game, at(`{"here":"tithe-rat","foe_health":1,"chain":3,"last":"root","hand":["cut-rope","slag-pour"]}`))
	if c.Plays(0, "play cut-rope"); strings.Contains(draw(t, e, c.Match, ""), "data-advised") {
		t.Error("the guide points at a card that cannot be played")
	}
	c.Plays(0, "boon green-splint")
	mustSay(t, draw(t, e, c.Match, ""), "12 Gold 1 Soul Tithe Rat falls")
}
