package dist

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/release"
)

var legalName = regexp.MustCompile(`(?i)^([a-z0-9]+[-_])*(licen[cs]e|copying|notice|patents)([-_][a-z0-9]+)*(\.(md|txt))?$`)

// licences returns those of Go, of the fonts, and of each module that the binary links.
func licences(ctx context.Context, root string, env []string) (files, error) {
	modules, err := release.Go(ctx, root, env, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", mainPackage)
	if err != nil {
		return nil, err
	}
	goRoot, err := release.Go(ctx, root, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"go": strings.TrimSpace(string(goRoot))}
	if _, err := os.Stat(filepath.Join(folders["go"], "LICENSE")); err != nil {
		folders["go"] = filepath.Join(folders["go"], "src/cmd/vendor/golang.org/x/mod") // the same text, where a packager has moved it
	}
	for line := range strings.Lines(string(modules)) {
		if name, dir, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			folders[name] = dir
		}
	}
	all := files{}
	for name, dir := range folders {
		found, err := matching(os.DirFS(dir), ".", legalName.MatchString)
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		maps.Copy(all, under(name, found))
	}
	fonts, err := matching(browser.Files(), "fonts", func(name string) bool { return path.Ext(name) == ".txt" })
	maps.Copy(all, fonts)
	return under("licences", all), err
}

// matching reads the files of one folder that have such a name, of which there must be some.
func matching(from fs.FS, dir string, wanted func(name string) bool) (files, error) {
	entries, err := fs.ReadDir(from, dir)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if wanted(entry.Name()) {
			names = append(names, path.Join(dir, entry.Name()))
		}
	}
	if names == nil {
		return nil, fs.ErrNotExist
	}
	found := files{}
	return found, readInto(found, from, names...)
}
