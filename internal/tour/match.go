package tour

import (
	"fmt"
	"slices"

	"github.com/deckwright/deckwright/internal/local"
)

const afterAMatch = ", after a match"

// play plays a match out, and keeps the moments that show anything new.
func (g *guide) play(s stop) {
	g.matches++
	match, opening, fullest := s.name, s, s
	g.keep(s)
	for turn := 1; turn <= maxTurns; turn++ {
		r, playing := local.Next(g.quick, s.here)
		if !playing {
			break
		}
		if r.Do == "move" && g.upTo(3, "ponder", match) {
			g.ponder(s)
		}
		previous := s
		if s = g.ask(fmt.Sprintf("%s, turn %d", match, turn), r); s.revision == previous.revision {
			break // the move was refused, which is the rules gate's to report
		}
		if g.keepIfNovel(s) {
			g.ponder(s)
		}
		if s.frames > 1 && g.once("waiting") {
			g.screens = append(g.screens, Screen{Name: s.name + ", waiting", Novel: true, edition: g.quick, request: r, first: true})
		}
		if s.elements > fullest.elements {
			fullest = s
		}
	}
	g.screens = append(g.screens, Screen{Name: fullest.name + ", the fullest", Novel: g.once("fullest"), edition: g.real, request: fullest.here})
	g.keepIfNovel(g.do(opening, match+", conceded", "concede", ""))
	if s.name = match + ", ended"; !g.keepIfNovel(s) {
		g.screens = append(g.screens, Screen{Name: s.name, edition: g.real, request: s.here})
	}
	s.name += afterAMatch
	g.queue = append(g.queue, s, g.do(s, "the first page"+afterAMatch, "leave", ""))
}

// ponder does what a player may before moving: pick, look, ask for a hint, and be refused.
func (g *guide) ponder(s stop) {
	g.inspect(s)
	g.keepIfNovel(g.do(s, s.name+", with a hint", "hint", ""))
	if g.once("refusal") {
		g.keep(g.do(s, s.name+", refusing a move", "move", "?"))
	}
	g.pick(s, nil)
}

// pick tries each thing alone, and goes deeper wherever that shows something new.
func (g *guide) pick(s stop, picked []string) {
	const deepest = 3
	for _, token := range s.picks {
		if len(picked) == deepest || slices.Contains(picked, token) {
			continue
		}
		r := s.here
		r.Picks = append(slices.Clone(picked), token)
		if next := g.ask(fmt.Sprintf("%s, picking %s", s.name, token), r); g.keepIfNovel(next) {
			g.pick(next, r.Picks)
		}
	}
}
