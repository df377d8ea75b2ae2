package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

func (t *tool) ids() (ids []string) {
	for _, app := range t.apps {
		ids = append(ids, edition.ID(app))
	}
	return ids
}

func (t *tool) app(id string) (table.App, bool) {
	if at := slices.Index(t.ids(), id); at >= 0 {
		return t.apps[at], true
	}
	return table.App{}, false
}

func (t *tool) specs() (specs []*pack.Spec) {
	for _, app := range t.apps {
		if app.Spec != nil {
			specs = append(specs, app.Spec)
		}
	}
	return specs
}

func (t *tool) completeGame(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	if strings.ContainsAny(typed, `./\`) {
		return nil, cobra.ShellCompDirectiveFilterDirs
	}
	return t.ids(), cobra.ShellCompDirectiveNoFileComp
}

// open returns GAME ready to play: an id with the content built in, or a folder
// with the content that its source has now.
func (t *tool) open(game string) (*edition.Edition, error) {
	if app, ok := t.app(game); ok {
		return edition.Open(app)
	}
	folder, err := t.folder(game)
	if err != nil {
		return nil, err
	}
	baked, err := bake.Bake(folder, t.specs())
	if err != nil {
		return nil, err
	}
	if len(baked.Verify()) > 0 {
		warnf("%s is not baked as it stands, so records made now may not replay later; run %s bake on it", folder.Path, programName())
	}
	return t.editionOf(baked), nil
}

func (t *tool) editionOf(baked *bake.Baked, drafts ...dw.Game) *edition.Edition {
	app, _ := t.app(baked.Manifest.Game)
	e := edition.With(app, baked.Pack, baked.Game, baked.Folder.FS(), drafts...)
	e.Service = baked.ServiceText()
	return e
}

// hasNoContent reports an id whose game is rules only.
func (t *tool) hasNoContent(game string) bool {
	app, ok := t.app(game)
	return ok && app.Spec == nil
}

// folder returns GAME's source. For an id that is the game's folder in the
// checkout that we are in, or failing that the copy built in.
func (t *tool) folder(game string) (bake.Folder, error) {
	app, isID := t.app(game)
	switch _, err := os.Stat(game); {
	case isID && app.Spec == nil:
		return bake.Folder{}, dw.Errorf(dw.UnknownGame, "%s is rules only: it has no content folder", game)
	case isID:
		if folder, ok := t.inCheckout(game); ok {
			return folder, nil
		}
		return bake.Embedded(game, edition.Folder(app)), nil
	case err == nil:
		return bake.OnDisk(game)
	}
	hint := finding.Hint(game, t.ids())
	return bake.Folder{}, dw.Errorf(dw.UnknownGame, "unknown game %q, and no folder has that path%s", game, hint)
}

// inCheckout looks upward for the Go module that holds a game's content.
func (t *tool) inCheckout(id string) (bake.Folder, bool) {
	for dir := "."; ; dir = filepath.Join(dir, "..") {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			for _, game := range []string{filepath.Join(dir, "games", id), filepath.Join(dir, "game"), dir} {
				if folder, err := bake.OnDisk(filepath.Join(game, "content")); err == nil && (filepath.Base(game) == id || folder.Game() == id) {
					return folder, true
				}
			}
			return bake.Folder{}, false
		}
		if absolute, err := filepath.Abs(dir); err != nil || filepath.Dir(absolute) == absolute {
			return bake.Folder{}, false
		}
	}
}
