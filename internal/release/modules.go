package release

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/modfile"
)

// SourceVariable names the module that the program was built from, where it cannot tell.
const SourceVariable = "DECKWRIGHT_SOURCE"

// Advice says what to do when no module has the source.
const Advice = "run this command inside its module, or name that folder in " + SourceVariable

// A Folder is the root of a module.
type Folder struct {
	Dir string
	// Cached folders are in Go's module cache, which is read-only and allows no overlay.
	Cached bool
}

// Modules yields the places that may hold this program's source, the surest first.
func Modules(ctx context.Context) iter.Seq2[Folder, error] {
	return func(yield func(Folder, error) bool) {
		main := buildInfo().Main
		if main.Sum != "" && !yield(download(ctx, main)) { // installed by version
			return
		}
		seen := map[string]bool{"": true}
		here, _ := moduleAround(".")
		named := os.Getenv(SourceVariable)
		if named != "" {
			if named, _ = moduleAround(named); named == "" && !yield(Folder{}, fmt.Errorf("%s is not in a Go module", SourceVariable)) {
				return
			}
		}
		for _, dir := range []string{named, builtFrom(main.Path), here} {
			if !seen[dir] && !yield(Folder{Dir: dir}, nil) {
				return
			}
			seen[dir] = true
		}
	}
}

func download(ctx context.Context, m debug.Module) (Folder, error) {
	// From a folder in no module, whose go.sum this would change.
	out, err := Go(ctx, os.TempDir(), nil, "mod", "download", "-json", m.Path+"@"+m.Version)
	var release struct{ Dir, Error string }
	if _ = json.Unmarshal(out, &release); release.Dir == "" {
		return Folder{}, fmt.Errorf("cannot fetch %s@%s: %s", m.Path, m.Version, cmp.Or(release.Error, fmt.Sprint(err)))
	}
	return Folder{release.Dir, true}, nil
}

// builtFrom returns the main module's folder by the paths that the compiler recorded
// for our callers, or "" if they were trimmed or it has moved.
func builtFrom(path string) string {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); !filepath.IsAbs(frame.File) {
			continue
		}
		if dir, name := moduleAround(filepath.Dir(frame.File)); name != "" && name == path {
			return dir
		}
	}
	return ""
}

// moduleAround returns the folder and path of the module that holds a folder, or "".
func moduleAround(dir string) (root, path string) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	for ; err == nil; dir = filepath.Dir(dir) {
		if text, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			return dir, modfile.ModulePath(text)
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return "", ""
}

// Go runs a go command without cgo, with more in its environment. What it printed is
// returned on failure too.
func Go(ctx context.Context, dir string, env []string, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = dir
	command.Env = append(append(command.Environ(), "CGO_ENABLED=0"), env...)
	var complaints strings.Builder
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		err = fmt.Errorf("go %s: %w\n%s", args[0], err, strings.TrimSpace(complaints.String()))
	}
	return out, err
}

// WriteOverlay returns a file for go build -overlay, which has Go see other contents
// at some paths, though no source is touched.
func WriteOverlay(work string, changes map[string][]byte) (string, error) {
	replace := map[string]string{}
	for name, data := range changes {
		replace[name] = filepath.Join(work, fmt.Sprint("overlay-", len(replace)))
		if err := os.WriteFile(replace[name], data, 0o600); err != nil {
			return "", err
		}
	}
	text, _ := json.Marshal(map[string]any{"Replace": replace}) // strings always marshal
	overlay := filepath.Join(work, "overlay.json")
	return overlay, os.WriteFile(overlay, text, 0o600)
}
