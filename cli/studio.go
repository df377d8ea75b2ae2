package cli

import (
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/server"
	"github.com/deckwright/deckwright/internal/studio/ui"
)

// studio tells the Studio which of the games served came from folders. They are in the
// order that they were named, unless one is under --dev, which is then the first.
func (t *tool) studio(served []*edition.Edition, named []string, dev string) server.Studio {
	folders, editing := map[string]bake.Folder{}, ""
	if dev != "" {
		editing = served[0].Pack.ID
		folders[editing], _ = t.folder(dev) // it has been opened, as have the others
		return ui.Mount(folders, editing)
	}
	for i, game := range named {
		if _, builtIn := t.app(game); !builtIn {
			folders[served[i].Pack.ID], _ = t.folder(game)
		}
	}
	return ui.Mount(folders, editing)
}
