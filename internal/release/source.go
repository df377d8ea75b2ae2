package release

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// Source returns the framework's files by name: what a game needs to build, and the
// manual. They come from the bundle, or from where the program was built.
func Source(ctx context.Context) (map[string][]byte, error) {
	if bundled := Bundled(SourceDir); bundled != nil {
		return Framework(bundled)
	}
	tried := []string{""}
	for folder, err := range Modules(ctx) {
		if err == nil {
			if folder.Dir, err = frameworkOf(ctx, folder.Dir); err == nil {
				return Framework(os.DirFS(folder.Dir))
			}
		}
		tried = append(tried, err.Error())
	}
	return nil, dw.Errorf("no_source", "a new module gets a copy of the source that this program was built from, which cannot be found; %s%s",
		Advice, strings.Join(tried, "\n"))
}

// frameworkOf returns the folder of the Deckwright that a module is, or builds with.
func frameworkOf(ctx context.Context, module string) (string, error) {
	if _, name := moduleAround(module); name == Module {
		return module, nil
	}
	out, _ := Go(ctx, module, nil, "list", "-m", "-f", "{{.Dir}}", Module)
	if dir := strings.TrimSpace(string(out)); dir != "" {
		return dir, nil
	}
	return "", fmt.Errorf("the module in %s does not build with Deckwright", module)
}

// Framework reads the framework out of Deckwright's module. It takes only what it
// knows, as a clone may hold anything.
func Framework(module fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
		case !inFramework(name) && entry.IsDir():
			return fs.SkipDir
		case inFramework(name) && entry.Type().IsRegular():
			files[name], err = fs.ReadFile(module, name)
		}
		return err
	})
}

var frameworkRoots = []string{"art", "bot", "cli", "docs", "gametest", "internal", "pack", "table", "web", "go.mod", "go.sum", "LICENSE"}

// Example is the game that the manual tells an author to read first.
const Example = "games/hearts"

func inFramework(name string) bool {
	root, _, _ := strings.Cut(name, "/")
	switch base := path.Base(name); {
	case strings.HasPrefix(base, "."), base == "testdata", name == "docs/images":
		return false
	case strings.HasSuffix(base, "_test.go"):
		return strings.HasPrefix(name, "internal/scaffold/starter/") // which new writes out
	case root == path.Dir(Example):
		return name == root || strings.HasPrefix(name+"/", Example+"/")
	}
	return slices.Contains(frameworkRoots, root) || path.Ext(root) == ".go"
}
