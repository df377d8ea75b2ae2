package pages

import (
	"testing"

	"github.com/deckwright/deckwright/internal/tour"
)

func TestThinnedViewsKeepEveryThemeAtEveryWidth(t *testing.T) {
	const themes = 11
	views, met := choose(make([]tour.Screen, 70), themes, Extent{Full: true, Most: 90}), map[choice]bool{}
	for _, c := range views {
		met[choice{theme: c.theme, width: c.width}] = true
	}
	if len(views) != 90 || len(met) != themes*len(viewports) {
		t.Errorf("%d views meet %d pairs of theme and width", len(views), len(met))
	}
}
