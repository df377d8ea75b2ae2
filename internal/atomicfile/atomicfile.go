// Package atomicfile writes several files, all or none.
package atomicfile

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// WriteAll writes every file beside its place first, so that a full disk or a
// read-only folder stops it before anything has changed. If a rename then fails,
// it puts back the files already replaced.
func WriteAll(files map[string][]byte) (err error) {
	if files, err = followLinks(files); err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(files))
	staged := map[string]string{}
	defer func() {
		for _, temporary := range staged {
			_ = os.Remove(temporary) // gone already, unless something failed
		}
	}()
	for _, name := range names {
		if staged[name], err = stage(name, files[name]); err != nil {
			return err
		}
	}
	var undo []func() error
	for _, name := range names {
		restore := func() error { return os.Remove(name) }
		if old, err := os.ReadFile(name); err == nil {
			restore = func() error { return os.WriteFile(name, old, 0o644) }
		}
		if err := os.Rename(staged[name], name); err != nil {
			for _, restore := range undo {
				err = errors.Join(err, restore())
			}
			return err
		}
		undo = append(undo, restore)
	}
	return nil
}

// followLinks names the real files, as a rename would replace a link or a device itself.
func followLinks(files map[string][]byte) (map[string][]byte, error) {
	followed := make(map[string][]byte, len(files))
	for name, data := range files {
		if old, err := os.Stat(name); err == nil && !old.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is not an ordinary file", name)
		}
		if target, err := filepath.EvalSymlinks(name); err == nil {
			name = target
		}
		followed[name] = data
	}
	return followed, nil
}

func stage(name string, data []byte) (string, error) {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(filepath.Dir(name), ".writing-*")
	if err != nil {
		return "", err
	}
	mode := os.FileMode(0o644)
	if old, err := os.Stat(name); err == nil {
		mode = old.Mode().Perm()
	}
	_, err = file.Write(data)
	return file.Name(), errors.Join(err, file.Chmod(mode), file.Sync(), file.Close())
}
