package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/atomicfile"
)

// ownFolder matches the folders that export fills. Whatever else has been put
// beside them, such as .git or CNAME, is left alone.
var ownFolder = regexp.MustCompile("^(" + picturesDir + "|" + themesDir + "|" + appPrefix + "[0-9a-f]{12})$")

func isZip(out string) bool { return strings.EqualFold(filepath.Ext(out), ".zip") }

// CheckDestination refuses a path that holds anything but an earlier site.
func CheckDestination(out string) error {
	info, err := os.Stat(out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case isZip(out) && info.Mode().IsRegular():
		if info.Size() == 0 || isSiteArchive(out) {
			return nil
		}
	case !isZip(out) && info.IsDir():
		if folder := os.DirFS(out); isSite(folder) || holdsNoFile(folder) {
			return nil
		}
	}
	return dw.Errorf("in_the_way", "%s is not an earlier export, so it has been left alone; give --out a new path or an empty folder", out)
}

func isSite(folder fs.FS) bool {
	_, err := fs.Stat(folder, markerFile)
	return err == nil
}

func isSiteArchive(name string) bool {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return false
	}
	defer func() { _ = archive.Close() }()
	return isSite(archive)
}

func holdsNoFile(folder fs.FS) bool {
	return fs.WalkDir(folder, ".", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			return fs.ErrExist
		}
		return err
	}) == nil
}

// Write puts the site in a folder, or in an archive if the name ends in .zip.
// If that fails, what was there stays whole.
func (s *Site) Write(out string) error {
	if err := CheckDestination(out); err != nil {
		return err
	}
	if isZip(out) {
		archive, err := s.zip()
		if err != nil {
			return err
		}
		return atomicfile.WriteAll(files{out: archive})
	}
	placed := files{}
	for name, data := range s.files {
		placed[filepath.Join(out, name)] = data
	}
	wasSite := isSite(os.DirFS(out))
	if err := atomicfile.WriteAll(placed); err != nil || !wasSite {
		return err
	}
	return s.removeStale(out)
}

func (s *Site) removeStale(out string) error {
	folders := map[string]bool{}
	for name := range s.files {
		for i := range name {
			if name[i] == '/' {
				folders[name[:i]] = true
			}
		}
	}
	return fs.WalkDir(os.DirFS(out), ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		if _, current := s.files[name]; err != nil || current || folders[name] || name == "." {
			return err
		}
		if ownFolder.MatchString(top) {
			err = os.RemoveAll(filepath.Join(out, name))
		}
		if err == nil && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	})
}

// zip gives the same bytes for the same site: the order and the dates are fixed.
func (s *Site) zip() ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range s.files.names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		file, err := w.CreateHeader(header)
		if err == nil {
			_, err = file.Write(s.files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
