// Package pages opens a game's screens in Chromium, on the real server, and
// reports what a player would trip over.
package pages

import (
	"embed"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/tour"
)

//go:embed audit
var scripts embed.FS

// A Fault is one thing wrong with a page.
type Fault struct {
	Code    string `json:"code"`
	Quote   string `json:"quote"`
	Message string `json:"message"`
	// Path is the element and then its ancestors, each written tag#id.class.
	Path []string `json:"path"`
	// Colour is the text's, as #rrggbb, in a fault of contrast that is not due to opacity.
	Colour string `json:"colour"`

	// Screen, Theme and Width are where it was first seen. Width is 0 if it is in the markup.
	Screen, Theme string
	Width         int
}

// A Result is what an audit found, and how much it covered.
type Result struct {
	Faults          []Fault
	Views, Possible int // a view is one screen, in one theme, at one width
	// Inline holds the custom properties that style attributes set.
	Inline map[string]bool
}

type viewport struct{ width, height int }

// viewports are a phone's, a tablet's and a laptop's.
var viewports = []viewport{{360, 740}, {768, 1024}, {1280, 800}}

type auditor struct {
	*edition.Edition
	Result
	browser *headless.Browser
	origin  string
	site    http.Handler

	seen   map[string]bool   // the faults that have been reported, and the addresses tried
	frames map[[2]int]string // by screen and theme
	now    Fault             // where the audit is
}

// An Extent is how much to audit.
type Extent struct {
	Full bool // every screen in every theme at every width, not a covering sample
	Most int  // if above 0, the views are thinned evenly to this many
}

// Audit checks a game's screens.
func Audit(b *headless.Browser, e *edition.Edition, screens []tour.Screen, extent Extent) (Result, error) {
	site, discard, err := openSite(e)
	if err != nil {
		return Result{}, err
	}
	defer discard()
	return audit(b, e, site, func(a *auditor) error { return errors.Join(a.home(), a.table(screens, extent)) })
}

// Walk checks pages that a site draws whole, at a phone's width and a laptop's; when full, a tablet's too.
func Walk(b *headless.Browser, e *edition.Edition, site http.Handler, paths []string, full bool) (Result, error) {
	widths := []viewport{viewports[0], viewports[2]}
	if full {
		widths = slices.Clone(viewports)
	}
	return audit(b, e, site, func(a *auditor) error {
		for _, path := range paths {
			a.now = Fault{Screen: path}
			a.readMarkup(a.get(path).Body.String())
			if err := a.open(path); err != nil {
				return err
			}
			for _, v := range widths {
				if err := errors.Join(a.resize(v), a.view(view{Open: "sheet", Thorough: full})); err != nil {
					return err
				}
			}
			slices.Reverse(widths) // the next page loads at the width that it is first seen at
		}
		return nil
	})
}

func audit(b *headless.Browser, e *edition.Edition, site http.Handler, visit func(*auditor) error) (Result, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return Result{}, err
	}
	a := &auditor{Edition: e, browser: b, origin: "http://" + listener.Addr().String(), seen: map[string]bool{}, frames: map[[2]int]string{}}
	a.site, a.Inline = site, map[string]bool{}
	mux := http.NewServeMux()
	mux.Handle("/", a.site)
	mux.Handle("/audit/", http.FileServerFS(scripts))
	host := &http.Server{Handler: mux}
	go func() { _ = host.Serve(listener) }() // it ends when it is closed
	defer func() { _ = host.Close() }()

	b.Errors()
	if err := visit(a); err != nil {
		return a.Result, fmt.Errorf("the browser failed on %s: %w", a.now.Screen, err)
	}
	return a.Result, b.Go("about:blank")
}

// home audits the server's front page, where the game has a tile in its default theme.
func (a *auditor) home() error {
	a.now = Fault{Screen: "the server's home page", Theme: a.Pack.Theme("").ID}
	a.readMarkup(a.get("/").Body.String())
	if err := a.open("/"); err != nil {
		return err
	}
	for _, v := range viewports {
		a.Possible++
		if err := errors.Join(a.resize(v), a.view(view{Thorough: true})); err != nil {
			return err
		}
	}
	return nil
}

func (a *auditor) table(screens []tour.Screen, extent Extent) error {
	themes := a.Pack.Themes()
	a.Possible += len(screens) * len(themes) * len(viewports)
	a.now = Fault{Screen: "the first page", Theme: themes[0].ID}
	if err := a.open("/" + a.Pack.ID + "/"); err != nil {
		return err
	}
	for i, s := range screens { // markup costs little, so none of it is left to a sample
		a.now.Screen = s.Name
		a.frame(s, i, 0)
	}
	width := -1
	for _, c := range choose(screens, len(themes), extent) {
		if c.width != width {
			if err := a.resize(viewports[c.width]); err != nil {
				return err
			}
			width = c.width
		}
		s, theme := screens[c.screen], themes[c.theme]
		a.now.Screen, a.now.Theme = s.Name, theme.ID
		shown := view{HTML: a.frame(s, c.screen, c.theme), Open: s.Open, Theme: theme.ID, CSS: browser.ThemeCSS(theme, ":root"), Thorough: extent.Full || c.theme == 0}
		if err := a.view(shown); err != nil {
			return err
		}
	}
	return nil
}

type choice struct{ screen, theme, width int }

// choose lists the views by width and then by theme, as those are costly to change.
func choose(screens []tour.Screen, themes int, extent Extent) (all []choice) {
	for width := range viewports {
		for theme := range themes {
			for i, s := range screens {
				if extent.Full || sampled(s, i, theme, width) {
					all = append(all, choice{i, theme, width})
				}
			}
		}
	}
	if extent.Most <= 0 || len(all) <= extent.Most {
		return all
	}
	thinned := make([]choice, extent.Most)
	for i := range thinned {
		thinned[i] = all[i*len(all)/extent.Most]
	}
	return thinned
}

// sampled shows each kind of element at every width and in every theme. In the default
// theme, novel screens meet every width and the rest one. In the others, key screens meet one.
func sampled(s tour.Screen, screen, theme, width int) bool {
	inTurn := (screen+theme)%len(viewports) == width
	if theme == 0 {
		return s.Novel || inTurn
	}
	return s.Key && inTurn
}

// frame draws a screen, and the first time checks its markup.
func (a *auditor) frame(s tour.Screen, screen, theme int) string {
	key := [2]int{screen, theme}
	if a.frames[key] == "" {
		a.frames[key] = s.HTML(a.Pack.Themes()[theme].ID)
		if a.readMarkup(a.frames[key]); s.Lost != "" {
			a.report(Fault{Code: "dead-link", Quote: "#" + s.Lost, Message: fmt.Sprintf("the link to #%s leads only where any unknown address does", s.Lost)})
		}
	}
	return a.frames[key]
}

// report keeps one fault of a code for each kind of element. Colours and
// typefaces are a theme's, so those count again in each.
func (a *auditor) report(f Fault) {
	key := f.Code + " " + f.Quote
	if len(f.Path) > 0 && f.Code != "undefined-token" && f.Code != "font-not-loaded" && f.Code != "outside-request" {
		key = f.Code + " " + kindOf(f.Path) + f.Colour
	}
	if !a.seen[key] {
		a.seen[key] = true
		f.Screen, f.Theme, f.Width = a.now.Screen, a.now.Theme, a.now.Width
		a.Faults = append(a.Faults, f)
	}
}

// kindOf names an element by its tags and classes up to the first class, and by
// its id without numbers only where it has no class: a list's items are one kind.
func kindOf(path []string) (kind string) {
	for _, step := range path {
		head, classes, _ := strings.Cut(step, ".")
		if tag, _, _ := strings.Cut(head, "#"); classes != "" {
			return kind + tag + "." + classes
		}
		kind += strings.TrimRight(head, "0123456789") + " "
	}
	return kind
}
