// Package edition opens an App with one pack of content, ready to play.
package edition

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// Where baking puts things in a content folder.
const (
	PackFile     = "baked/pack.json"
	ServiceFile  = "baked/service.json"
	RevisionsDir = "baked/revisions"
)

// An Edition is a game as it is played now, and as it was published before.
type Edition struct {
	App  table.App
	Pack *pack.Pack
	Game dw.Game
	// Service is the baked service.yaml, if there is one. Only the server decodes it.
	Service []byte
	// Former, if set, serves [Edition.Under].
	Former func(gameplay string) *Edition

	earlier func() []dw.Game
	canon   func() map[string]string
}

// ID returns the id of an app's rules.
func ID(app table.App) string {
	if app.Spec != nil {
		return app.Spec.Game
	}
	return app.Game.Info().ID
}

// Open returns an app with the content that was compiled into it.
func Open(app table.App) (*Edition, error) {
	if app.Spec == nil {
		p := Plain(app.Game.Info())
		if app.PlayingCards {
			p = playingCards(app.Game.Info())
		}
		return &Edition{App: app, Pack: p, Game: app.Game, earlier: func() []dw.Game { return nil }}, nil
	}
	return OpenFolder(app, Folder(app))
}

// OpenFolder returns an app with the pack last baked in a content folder.
func OpenFolder(app table.App, folder fs.FS) (*Edition, error) {
	p, g, err := load(app.Spec, folder, PackFile)
	if err != nil {
		return nil, fmt.Errorf("the pack of %s cannot be used (run deckwright bake %[1]s): %w", app.Spec.Game, err)
	}
	e := With(app, p, g, folder)
	e.Service, _ = fs.ReadFile(folder, ServiceFile) // most games have none
	return e, nil
}

// OpenPacks returns an app with the content in some lines of JSON: the pack, its
// [Edition.Canon], and then each earlier revision.
func OpenPacks(app table.App, lines []byte) (*Edition, error) {
	current, rest, _ := bytes.Cut(lines, []byte("\n"))
	books, revisions, _ := bytes.Cut(rest, []byte("\n"))
	p, g, err := decode(app.Spec, current)
	canon := sync.OnceValue(func() (files map[string]string) {
		_ = json.Unmarshal(books, &files) // export wrote it
		return files
	})
	return &Edition{App: app, Pack: p, Game: g, canon: canon, earlier: sync.OnceValue(func() (games []dw.Game) {
		for text := range bytes.Lines(revisions) {
			if _, g, err := decode(app.Spec, text); err == nil {
				games = append(games, g)
			}
		}
		return games
	})}, err
}

// Folder returns the content folder that was compiled into an app with a spec.
func Folder(app table.App) fs.FS {
	folder, _ := fs.Sub(app.Content, "content") // the name is valid
	return folder
}

// With returns an app with other content. Records may also name a revision in the
// folder or in the app's own content, or one of the drafts.
func With(app table.App, p *pack.Pack, g dw.Game, folder fs.FS, drafts ...dw.Game) *Edition {
	canon := sync.OnceValue(func() map[string]string { return readCanon(folder) })
	return &Edition{App: app, Pack: p, Game: g, canon: canon, earlier: sync.OnceValue(func() []dw.Game {
		games := slices.Clone(drafts)
		for _, content := range []fs.FS{folder, Folder(app)} {
			names, _ := fs.Glob(content, RevisionsDir+"/*.json")
			for _, name := range slices.Backward(names) {
				// A damaged revision is the bake gate's to report; here it only fails its own records.
				if g, err := Revision(app.Spec, content, name); err == nil {
					games = append(games, g)
				}
			}
		}
		return games
	})}
}

// Games returns the rules under every gameplay known, the current one first.
func (e *Edition) Games() []dw.Game { return append([]dw.Game{e.Game}, e.earlier()...) }

// Revision returns the rules under a published gameplay.
func Revision(spec *pack.Spec, folder fs.FS, name string) (dw.Game, error) {
	_, g, err := load(spec, folder, name)
	return g, err
}

func load(spec *pack.Spec, folder fs.FS, name string) (*pack.Pack, dw.Game, error) {
	text, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, nil, err
	}
	return decode(spec, text)
}

func decode(spec *pack.Spec, text []byte) (*pack.Pack, dw.Game, error) {
	p, err := pack.Decode(text)
	if err != nil {
		return nil, nil, err
	}
	g, err := spec.Build(p)
	return p, g, err
}
