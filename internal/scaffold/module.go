package scaffold

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"go/format"
	"io/fs"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/release"
	"github.com/deckwright/deckwright/internal/scaffold/starter/game/rules"
)

// The starter is a working game, so it is compiled, linted and tested where it lies.
// A name that starts with "dot-" is written with a dot.
//
//go:embed starter
var starter embed.FS

const (
	starterPath  = release.Module + "/internal/scaffold/starter"
	starterID    = "barrow-raid"
	starterTitle = "Barrow Raid"

	// ContentDir is where a new module has its content.
	ContentDir = "game/content"
	// Deckwright is not published, and whoever builds the module may have no way to its
	// repository. So the module gets a copy, which CI and Docker find too.
	frameworkDir = "third_party/deckwright"
)

// WriteModule writes the starter game as a Go module, by default example.com/ID.
func (p *Project) WriteModule(ctx context.Context, path string) error {
	path = cmp.Or(path, "example.com/"+p.ID)
	if err := module.CheckImportPath(path); err != nil {
		return dw.Errorf("bad_name", "--module: %v", err)
	} else if strings.HasPrefix(path+"/", release.Module+"/") {
		return dw.Errorf("bad_name", "--module: %s is Deckwright's own path", path)
	}
	framework, err := release.Source(ctx)
	if err != nil {
		return err
	}
	folder, _ := fs.Sub(starter, "starter") // the name is valid
	template, err := sourceFiles(folder)
	if err != nil {
		return err
	}
	files := map[string][]byte{"go.sum": framework["go.sum"]}
	if files["go.mod"], err = goMod(path, framework["go.mod"]); err != nil {
		return err
	}
	rename := strings.NewReplacer(starterPath, path, starterID, p.ID, starterTitle, p.Title)
	for name, text := range template {
		files[strings.Replace(name, "dot-", ".", 1)] = formatted(name, rename.Replace(string(text)))
	}
	for name, data := range framework {
		files[frameworkDir+"/"+name] = data
	}
	spec := *rules.Spec
	spec.Game = p.ID
	return p.write(files, ContentDir, &spec)
}

// formatted sorts a Go file's imports again, as the module's path has changed.
func formatted(name, text string) []byte {
	if strings.HasSuffix(name, ".go") {
		if sorted, err := format.Source([]byte(text)); err == nil {
			return sorted
		}
	}
	return []byte(text)
}

// goMod requires all that Deckwright does, so the module builds with no go mod tidy.
func goMod(path string, deckwright []byte) ([]byte, error) {
	f, err := modfile.Parse("go.mod", deckwright, nil)
	if err != nil {
		return nil, err
	}
	direct, indirect := "\t"+release.Module+" "+release.Version()+"\n", ""
	for _, r := range f.Require {
		if r.Mod.Path == "maragu.dev/gomponents" {
			direct += "\t" + r.Mod.Path + " " + r.Mod.Version + "\n"
		} else {
			indirect += "\t" + r.Mod.Path + " " + r.Mod.Version + " // indirect\n"
		}
	}
	text := fmt.Appendf(nil, "module %s\n\ngo %s\n\nreplace %s => ./%s\n\nrequire (\n%s)\n\nrequire (\n%s)\n",
		path, f.Go.Version, release.Module, frameworkDir, direct, indirect)
	if f, err = modfile.Parse("go.mod", text, nil); err != nil {
		return nil, err
	}
	f.SortBlocks()
	return f.Format()
}
