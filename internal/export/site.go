// Package export writes a game in forms that need no Deckwright to play.
package export

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// What a site holds. The app folder's name ends in the site's version, so that
// no cache can mix the code of two exports.
const (
	indexFile   = "index.html"
	screenFile  = "screen.css"
	offlineFile = "service-worker.js"
	markerFile  = "deckwright-site.json"
	picturesDir = "files"
	themesDir   = "themes"
	appPrefix   = "app-"
)

// A Site is the static files that play one game.
type Site struct {
	Game    string `json:"game"`
	Version string `json:"version"` // a hash of the content
	Draft   bool   `json:"draft"`

	files    files
	upfront  []string // the addresses that a first visit stores
	wasmSize int
}

// files are by their slash-separated names.
type files map[string][]byte

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// NewSite builds an app's site. baked is its content, or nil for a game that is rules only.
func NewSite(ctx context.Context, app table.App, baked *bake.Baked, draft bool) (*Site, error) {
	p, err := packOf(app, baked)
	if err != nil {
		return nil, err
	}
	code, err := program{app, needsOnlyStockArt(p)}.code(ctx)
	if err != nil {
		return nil, err
	}
	if baked != nil {
		packs, err := playedPacks(app, baked)
		if err != nil {
			return nil, err
		}
		code[wasmFile] = withSection(code[wasmFile], packsSection, packs)
	}
	if err := addStatic(code); err != nil {
		return nil, err
	}
	maps.DeleteFunc(code, func(name string, _ []byte) bool { return needless(name, p.Themes()...) })
	s := &Site{Game: p.ID, Draft: draft, files: files{screenFile: []byte(app.Style)}, wasmSize: len(code[wasmFile])}
	if err := s.addLooks(p); err != nil {
		return nil, err
	}
	s.files[indexFile] = s.page(p) // with no version yet, so that the version covers it
	s.Version = hash(code, s.files)
	s.files[indexFile] = s.page(p)
	s.addCode(code, p.Theme(""))
	s.files[markerFile], err = json.Marshal(s)
	return s, err
}

func packOf(app table.App, baked *bake.Baked) (*pack.Pack, error) {
	if baked != nil {
		return baked.Pack, nil
	}
	e, err := edition.Open(app)
	if err != nil {
		return nil, err
	}
	return e.Pack, nil
}

func addStatic(code files) error {
	return fs.WalkDir(browser.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			code["static/"+name], err = fs.ReadFile(browser.Files(), name)
		}
		return err
	})
}

func (s *Site) addLooks(p *pack.Pack) error {
	for _, theme := range p.Themes() {
		s.files[themesDir+"/"+theme.ID+".css"] = []byte(browser.ThemeCSS(theme, ":root"))
		s.upfront = append(s.upfront, local.Stylesheet(p, theme))
	}
	for _, name := range p.FileNames() {
		data, _, err := p.File(name)
		if err != nil {
			return fmt.Errorf("cannot draw %s: %w", name, err)
		}
		s.files[picturesDir+"/"+name] = data
	}
	return nil
}

func (s *Site) addCode(code files, first *pack.Theme) {
	const offlineSource = "static/site/" + offlineFile
	s.upfront = append(s.upfront, indexFile, s.screenAddress())
	for _, name := range code.names() {
		if name == offlineSource {
			continue
		}
		s.files[s.appDir()+name] = code[name]
		// Licences ship, but no page loads them. Another theme's typefaces are stored when it is first chosen.
		if !strings.HasSuffix(name, ".txt") && !needless(name, first) {
			s.upfront = append(s.upfront, s.appDir()+name)
		}
	}
	// A service worker reaches only what lies below it.
	site, _ := json.Marshal(map[string]any{"version": s.Version, "files": s.upfront}) // strings always marshal
	s.files[offlineFile] = fmt.Appendf(nil, "self.site = %s;\n\n%s", site, code[offlineSource])
}

func (s *Site) appDir() string { return appPrefix + s.Version + "/" }

func (s *Site) screenAddress() string { return screenFile + "?" + s.Version }

func hash(sets ...files) string {
	sum := sha256.New()
	for _, set := range sets {
		for _, name := range set.names() {
			fmt.Fprintf(sum, "%q %x\n", name, sha256.Sum256(set[name]))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}

// Size returns how many files the site has, and their bytes.
func (s *Site) Size() (count, size int) {
	for _, data := range s.files {
		size += len(data)
	}
	return len(s.files), size
}

// FirstLoad returns the gzipped bytes that a first visit needs, besides the pictures on screen.
func (s *Site) FirstLoad() int {
	var packed bytes.Buffer
	for _, address := range append([]string{offlineFile}, s.upfront...) {
		name, _, _ := strings.Cut(address, "?")
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(s.files[name]) // a Buffer never fails
		_ = w.Close()
	}
	return packed.Len()
}
