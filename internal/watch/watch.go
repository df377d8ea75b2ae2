// Package watch says when anything in some folders has been saved.
package watch

import (
	"context"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A Watcher follows folders and all those below them.
type Watcher struct {
	events *fsnotify.Watcher
	ignore string
}

// settle lets an editor finish: a save is often several writes and a rename.
const settle = 80 * time.Millisecond

// New returns a watcher that passes over hidden files and folders called ignore.
func New(ignore string) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	return &Watcher{events, ignore}, err
}

func (w *Watcher) ignores(path string) bool {
	name := filepath.Base(path)
	return name == w.ignore || strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~")
}

// Add follows folders as they are now. Call it again after a change, for new ones.
func (w *Watcher) Add(dirs ...string) {
	for _, dir := range dirs {
		_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || !entry.IsDir():
			case path != dir && w.ignores(path):
				return fs.SkipDir
			default:
				_ = w.events.Add(path) // one that has just been removed needs no watching
			}
			return nil
		})
	}
}

// Run calls changed after each burst of changes, until the context ends.
func (w *Watcher) Run(ctx context.Context, changed func()) {
	defer func() { _ = w.events.Close() }()
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.events.Events:
			if event.Op != fsnotify.Chmod && !w.ignores(event.Name) {
				settled = time.After(settle)
			}
		case <-w.events.Errors: // events were lost, so assume a change
			settled = time.After(settle)
		case <-settled:
			changed()
		}
	}
}
