// Package jousttest bakes Joust for tests, so that the game itself needs only public packages.
package jousttest

import (
	"bytes"
	"io/fs"
	"sync"
	"testing/fstest"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/toy/joust"
	"github.com/deckwright/deckwright/pack"
)

// Edition returns the game, ready to serve.
var Edition = sync.OnceValue(func() *edition.Edition { return open(edition.Folder(joust.App)) })

// Patched returns the game after a change to its cards' source. It knows the first edition's rules too.
func Patched(old, now string) *edition.Edition {
	folder := fstest.MapFS{}
	for _, name := range []string{"pack.yaml", "rules.yaml", "service.yaml", "cards/cards.yaml"} {
		text, _ := fs.ReadFile(edition.Folder(joust.App), name) // or baking says what is missing
		folder[name] = &fstest.MapFile{Data: bytes.ReplaceAll(text, []byte(old), []byte(now))}
	}
	return open(folder, Edition().Game)
}

func open(folder fs.FS, earlier ...dw.Game) *edition.Edition {
	baked, err := bake.Bake(bake.Embedded("joust", folder), []*pack.Spec{joust.App.Spec})
	if err != nil {
		panic(err)
	}
	e := edition.With(joust.App, baked.Pack, baked.Game, folder, earlier...)
	e.Service = baked.ServiceText()
	return e
}
