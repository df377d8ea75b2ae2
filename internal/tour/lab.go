package tour

import (
	"strconv"

	"github.com/deckwright/deckwright/internal/local"
)

// lab adds the designer's bench: its form, a table with its controls, and what a seat knows.
func (g *guide) lab(start stop) {
	r := local.Request{Do: "show", Entropy: start.here.Entropy, Date: start.here.Date}
	r.Form = map[string]string{"seats": strconv.Itoa(g.real.Game.Info().MaxSeats), "seed": "tour"}
	g.bench("the lab", "", r)
	r.Do = "start"
	r.Stored = local.HandleLab(g.quick, r).Store
	r.Do, r.Page = "show", "seat/0"
	g.bench("a match in the lab", "", r)
	g.bench("a match in the lab, with known open", "known", r)
}

func (g *guide) bench(name, open string, r local.Request) {
	g.drawnBy(name, open, func(theme string) string {
		r.Theme = theme
		frames := local.HandleLab(g.real, r).Frames
		return frames[len(frames)-1].HTML
	})
	g.screens[len(g.screens)-1].Lab = true
}
