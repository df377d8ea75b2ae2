package export

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/table"
)

// packsSection is the part of a site's WebAssembly that worker.js hands to web.Main.
const packsSection = "packs"

// playedPacks returns the pack that was checked, its canon, and every revision that a
// server would know, as [edition.OpenPacks] reads them.
func playedPacks(app table.App, baked *bake.Baked) ([]byte, error) {
	revisions := files{}
	for _, folder := range []fs.FS{edition.Folder(app), baked.Folder.FS()} {
		names, _ := fs.Glob(folder, edition.RevisionsDir+"/*.json") // the pattern is valid
		for _, name := range names {
			text, err := fs.ReadFile(folder, name)
			if err != nil {
				return nil, err
			}
			if !strings.HasSuffix(name, "-"+baked.Pack.GameplayHash+".json") { // the pack has that gameplay
				revisions[path.Base(name)] = text
			}
		}
	}
	var lines bytes.Buffer
	if err := json.Compact(&lines, baked.Text()); err != nil {
		return nil, err
	}
	canon, _ := json.Marshal(edition.With(app, baked.Pack, baked.Game, baked.Folder.FS()).Canon()) // strings always marshal
	lines.WriteByte('\n')
	lines.Write(canon)
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(revisions))) {
		lines.WriteByte('\n')
		_ = json.Compact(&lines, revisions[name]) // a draft's damaged revision only fails its own records
	}
	return lines.Bytes(), nil
}
