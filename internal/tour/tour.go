// Package tour finds every screen of any game, by using it as a person would:
// it follows links, presses buttons and plays matches. It is deterministic.
package tour

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
)

// A Screen is one thing that a player can be shown.
type Screen struct {
	// Name says how to get there, such as "#deck, after add knight".
	Name string
	// Open is the id of the dialog or popover to show over it, or "".
	Open string
	// Novel reports markup of a kind that no earlier screen has, or the fullest
	// table of a match. The other screens differ from those only in what fills them.
	Novel bool
	// Key marks a few screens that between them have every kind of element, and each dialog.
	Key bool
	// Lost is the address of the link that led here, if any unknown address does the same.
	Lost string
	// Lab marks a designer's screen, which shows the rules' own names and notation.
	Lab bool

	features []string
	edition  *edition.Edition
	request  local.Request
	first    bool                      // of the response's frames, not the last
	draw     func(theme string) string // instead of those, for an online screen or the lab
}

// HTML draws the screen in a theme, as the element whose id is app. It holds
// every dialog of the screen, closed.
func (s Screen) HTML(theme string) string {
	if s.draw != nil {
		return s.draw(theme)
	}
	s.request.Theme = theme
	frames := local.Handle(s.edition, s.request).Frames
	if s.first {
		return frames[0].HTML
	}
	return frames[len(frames)-1].HTML
}

// The limits that end a tour of a game that goes on for ever.
const (
	maxScreens      = 400
	maxPagesOfAKind = 12 // such as #bestiary/…
	maxMatches      = 4
	maxTurns        = 400
)

// A guide remembers what a tour has covered.
type guide struct {
	real, quick *edition.Edition
	screens     []Screen
	features    map[string]bool
	tried       map[string]int
	queue       []stop
	matches     int
	first       string // the first page's address
	asking      string // the name of the stop being drawn
}

// A stop is where a request led.
type stop struct {
	name string
	*page
	asked  local.Request
	frames int
	lost   string
	// here shows the stop again, with the saves as they now are.
	here local.Request
}

// Screens returns a game's screens. If its code panics, the tour ends there.
func Screens(e *edition.Edition) (screens []Screen, err error) {
	quick := *e
	quick.App.Bots = []string{"greedy"} // so that no time goes on searching
	g := &guide{real: e, quick: &quick, features: map[string]bool{}, tried: map[string]int{}}
	defer func() {
		if cause := recover(); cause != nil {
			markKeys(g.screens)
			screens, err = g.screens, fmt.Errorf("the game panicked at %s: %v", g.asking, cause)
		}
	}()
	start := g.ask("the first page", local.Request{Do: "show", Entropy: strings.Repeat("5e", 32), Date: "2030-01-01"})
	g.keep(start)
	g.first = start.here.Page
	for g.queue = []stop{start}; len(g.queue) > 0 && len(g.screens) < maxScreens; g.queue = g.queue[1:] {
		g.explore(g.queue[0])
	}
	g.mishaps(start)
	err = g.online()
	g.lab(start)
	markKeys(g.screens)
	return g.screens, err
}

// edition returns the quick one for what may make bots move.
func (g *guide) edition(r local.Request) *edition.Edition {
	if r.Do == "show" {
		return g.real
	}
	return g.quick
}

func (g *guide) ask(name string, r local.Request) stop {
	g.asking = name
	response := local.Handle(g.edition(r), r)
	s := stop{name: name, page: parse(response.Frames[len(response.Frames)-1].HTML), asked: r, frames: len(response.Frames)}
	s.here = local.Request{Do: "show", Page: r.Page, Entropy: r.Entropy, Date: r.Date, Revision: s.revision, Stored: map[string]string{}}
	maps.Copy(s.here.Stored, r.Stored)
	maps.Copy(s.here.Stored, response.Store)
	if response.Page != nil {
		s.here.Page = *response.Page
	}
	return s
}

// do asks for something at a stop.
func (g *guide) do(from stop, name, do, move string) stop {
	r := from.here
	r.Do, r.Move = do, move
	return g.ask(name, r)
}

// once reports whether something has not been tried before.
func (g *guide) once(what ...any) bool { return g.upTo(1, what...) }

func (g *guide) upTo(times int, what ...any) bool {
	key := fmt.Sprintln(what...)
	g.tried[key]++
	return g.tried[key] <= times
}

func (g *guide) isNovel(s stop) bool {
	return slices.ContainsFunc(s.features, func(feature string) bool { return !g.features[feature] })
}

// keep adds a stop to the tour, with any dialog that is new.
func (g *guide) keep(s stop) {
	screen := Screen{Name: s.name, Novel: g.isNovel(s), Lost: s.lost, features: s.features, edition: g.edition(s.asked), request: s.asked}
	if s.asked.Inspect != "" {
		screen.Open = "details"
	}
	for _, feature := range s.features {
		g.features[feature] = true
	}
	g.screens = append(g.screens, screen)
	for _, id := range s.opens {
		if g.once("open", id) {
			screen.Name, screen.Open, screen.Novel = s.name+", with "+id+" open", id, true
			g.screens = append(g.screens, screen)
		}
	}
}

func (g *guide) keepIfNovel(s stop) bool {
	novel := g.isNovel(s)
	if novel {
		g.keep(s)
	}
	return novel
}

// mishaps are the screens that no button leads to.
func (g *guide) mishaps(start stop) {
	r := start.here
	r.Do, r.Revision = "start", -1
	g.keep(g.ask("a refusal, in a stale tab", r))

	r = start.here
	r.Stored, r.Aside = map[string]string{"match": "{"}, []string{"game:aside:match"}
	r.Page = "vault"
	g.keep(g.ask("#vault, with a damaged save", r))

	r.Stored = map[string]string{"match": `{"version":1000000}`}
	g.keep(g.ask("a save from a newer version", r))
}
