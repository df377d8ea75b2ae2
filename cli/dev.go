package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/server"
	"github.com/deckwright/deckwright/internal/watch"
)

// A workshop rebakes one folder while it is served.
type workshop struct {
	*tool
	folder  bake.Folder
	dev     *server.Dev
	server  *server.Server
	watcher *watch.Watcher
	current *edition.Edition
	drafts  []dw.Game // unpublished gameplay, which a match under way may still be using
}

func (t *tool) devSite(ctx context.Context, others []*edition.Edition, dir string) (_ *server.Server, err error) {
	w := &workshop{tool: t, dev: server.NewDev()}
	if w.folder, err = t.writableFolder(dir); err != nil {
		return nil, err
	}
	if w.watcher, err = watch.New(bake.BakedDir); err != nil {
		return nil, err
	}
	if w.current, err = w.bake(); err != nil {
		app, ok := t.app(w.folder.Game())
		if !ok || app.Spec == nil {
			return nil, err
		}
		if w.current, _ = edition.OpenFolder(app, w.folder.FS()); w.current == nil {
			return nil, err // there is no last good pack to run
		}
	}
	others = slices.DeleteFunc(others, func(e *edition.Edition) bool { return e.Pack.ID == w.current.Pack.ID })
	w.server = server.New(append([]*edition.Edition{w.current}, others...), w.dev)
	w.announce(err)
	go w.watcher.Run(ctx, w.rebake)
	return w.server, nil
}

func (w *workshop) rebake() {
	next, err := w.bake()
	if err == nil {
		w.server.Games.Replace(w.current, next)
		w.current = next
	}
	w.announce(err)
}

// bake writes the pack but publishes no revision, as most saves are passing thoughts.
func (w *workshop) bake() (*edition.Edition, error) {
	w.watcher.Add(w.folder.Path)
	source, err := bake.Read(w.folder, w.specs())
	if err != nil {
		return nil, err
	}
	w.watcher.Add(source.Paths...)
	baked, err := source.Compile()
	if err != nil {
		return nil, err
	}
	if _, err := baked.Write(false); err != nil {
		warnf("the pack could not be written: %v", err)
	}
	if w.current != nil && w.current.Pack.GameplayHash != baked.Pack.GameplayHash {
		w.drafts = append(w.drafts, w.current.Game)
	}
	return w.editionOf(baked, w.drafts...), nil
}

func (w *workshop) announce(err error) {
	findings, ok := errors.AsType[finding.List](err)
	switch {
	case err == nil:
		fmt.Fprintf(os.Stderr, "Baked %s: gameplay %s, presentation %s\n", w.folder.Path, w.current.Pack.GameplayHash, w.current.Pack.PresentationHash)
	case !ok:
		findings.Addf(finding.Place{File: w.folder.Path}, "unreadable", "", "%v", err)
		fallthrough
	default:
		fmt.Fprintln(os.Stderr, findings)
	}
	w.dev.Baked(findings)
}
