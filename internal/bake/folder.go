package bake

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/textfile"
)

// What a content folder holds.
const (
	manifestFile = "pack.yaml"
	rulesFile    = "rules.yaml"
	serviceFile  = "service.yaml"
	CardsDir     = "cards"
	themesDir    = "themes"
	artDir       = "art"
	BakedDir     = "baked"
)

// A Folder is a game's content: on disk, or inside the program.
type Folder struct {
	// Path is where messages say that it is, and on disk where it really is.
	Path string
	// Pending stands in for files that are about to be written, by name.
	Pending map[string][]byte

	embedded fs.FS
}

// OnDisk returns the content folder at a path, or the one just inside it.
func OnDisk(dir string) (Folder, error) {
	for _, dir := range []string{dir, filepath.Join(dir, "content")} {
		if _, err := os.Stat(filepath.Join(dir, manifestFile)); err == nil {
			return Folder{Path: filepath.Clean(dir)}, nil
		}
	}
	return Folder{}, fmt.Errorf("%s is not a content folder: it has no %s", dir, manifestFile)
}

// Embedded returns the content folder that was compiled into a game.
func Embedded(game string, content fs.FS) Folder {
	return Folder{Path: game + " (built in)", embedded: content}
}

// Writable reports whether the folder is on disk.
func (f Folder) Writable() bool { return f.embedded == nil }

// FS returns the folder's files.
func (f Folder) FS() fs.FS {
	if f.embedded != nil {
		return f.embedded
	}
	return os.DirFS(f.Path)
}

// File returns the path of one of the folder's files.
func (f Folder) File(name string) string { return filepath.Join(f.Path, filepath.FromSlash(name)) }

func (f Folder) open(name string) (io.ReadCloser, error) {
	if data, ok := f.Pending[name]; ok {
		return io.NopCloser(bytes.NewReader(data)), nil
	}
	file, err := f.FS().Open(name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return file, err
}

func (f Folder) read(name string) (string, error) {
	file, err := f.open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	return textfile.Read(file, source.MaxBytes)
}

func (f Folder) parse(name string, findings *finding.List) (root *source.Node, text string) {
	text, err := f.read(name)
	if err != nil {
		code := "unreadable"
		if errors.Is(err, textfile.ErrTooLarge) {
			code = "limit"
		}
		findings.Addf(finding.Place{File: f.File(name)}, code, "", "cannot read this file: %v", err)
		return nil, ""
	}
	return source.Parse(f.File(name), text, findings), text
}

// list returns the files in and below a directory, in order, without the hidden
// ones that editors leave.
func (f Folder) list(dir string) []string {
	names := map[string]bool{}
	_ = fs.WalkDir(f.FS(), dir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // a folder that is not there holds nothing
		case entry.IsDir() && name != dir && (dir == "." || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case !entry.IsDir() && !strings.HasPrefix(entry.Name(), "."):
			names[name] = true
		}
		return nil
	})
	for name := range f.Pending {
		if strings.HasPrefix(name, dir+"/") {
			names[name] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func (f Folder) listYAML(dir string) []string {
	return slices.DeleteFunc(f.list(dir), func(name string) bool {
		extension := strings.ToLower(path.Ext(name))
		return extension != ".yaml" && extension != ".yml"
	})
}

// Game returns the id of the rules that the folder says it is for, or "".
func (f Folder) Game() string {
	manifest, _ := f.parse(manifestFile, new(finding.List))
	if n := manifest.Get("game"); n != nil {
		return n.Text
	}
	return ""
}
