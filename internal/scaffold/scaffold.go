// Package scaffold starts a new game: a Go module, or a content folder for rules that exist.
package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/gate"
	"github.com/deckwright/deckwright/internal/route"
	"github.com/deckwright/deckwright/pack"
)

// A Project is a game about to be written.
type Project struct {
	Dir   string `json:"dir"`
	ID    string `json:"id"`
	Title string `json:"title"`
}

const maxName = 40

var (
	goodName = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	nameWord = regexp.MustCompile(`[a-z0-9]+`)

	// An id names its program, which lies beside these folders in the module or in its image.
	folders = []string{"game", "site", "vendor", "data", "etc", "proc", "sys", "tmp"}
)

// Plan returns the project for a folder, which is named by its last part. It refuses a
// name among the taken ones, and a folder that holds anything but a git repository.
func Plan(dir string, taken []string) (*Project, error) {
	whole, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	id := filepath.Base(whole)
	switch {
	case dir == "":
		return nil, badName("")
	case !goodName.MatchString(id) || len(id) > maxName:
		return nil, badName(id)
	case slices.Contains(taken, id):
		return nil, dw.Errorf("bad_name", "this program already has a game called %s; choose another name, such as my-%[1]s", id)
	case route.Reserved(id) || slices.Contains(folders, id) || module.CheckImportPath(id) != nil:
		return nil, dw.Errorf("bad_name", "the name %s is kept for another use; choose another, such as my-%[1]s", id)
	}
	entries, err := os.ReadDir(dir)
	if _, statErr := os.Lstat(dir); statErr == nil && (err != nil || slices.ContainsFunc(entries, isNotGit)) {
		return nil, dw.Errorf("in_the_way", "%s is there already, so it has been left alone; choose another name, or an empty folder", dir)
	}
	words := strings.Split(id, "-")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return &Project{Dir: filepath.Clean(dir), ID: id, Title: strings.Join(words, " ")}, nil
}

func isNotGit(entry fs.DirEntry) bool { return entry.Name() != ".git" }

func badName(name string) error {
	example := strings.Join(nameWord.FindAllString(strings.ToLower(name), -1), "-")
	if !goodName.MatchString(example) || len(example) > maxName {
		example = "my-game"
	}
	return dw.Errorf("bad_name", "%.60q cannot name a game: use up to %d lower-case letters, digits and dashes, starting with a letter, as in %s", name, maxName, example)
}

// write puts the files in the project's folder and bakes its content. If that fails, it
// takes away what it made.
func (p *Project) write(files map[string][]byte, content string, spec *pack.Spec) (err error) {
	made := map[string]bool{filepath.Join(p.Dir, content, bake.BakedDir): true}
	for dir := p.Dir; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) {
			made[dir] = true
		}
	}
	defer func() {
		if err != nil {
			for path := range made {
				_ = os.RemoveAll(path) // the first error is the one to tell
			}
			err = fmt.Errorf("nothing was written: %w", err)
		}
	}()
	for name, data := range files {
		top, _, _ := strings.Cut(name, "/")
		made[filepath.Join(p.Dir, top)] = true
		path := filepath.Join(p.Dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	baked, err := bake.Bake(bake.Folder{Path: filepath.Join(p.Dir, content)}, []*pack.Spec{spec})
	if err == nil {
		_, err = baked.Write(true)
	}
	if err == nil {
		_, err = baked.Folder.WriteSettingsSchemas(gate.Settings())
	}
	return err
}

// sourceFiles reads a folder without what baking makes, or hidden files such as .git.
func sourceFiles(folder fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (hidden || entry.Name() == bake.BakedDir) {
			return fs.SkipDir
		} else if !entry.IsDir() && !hidden {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
}
