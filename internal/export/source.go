package export

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/table"
)

// findSource returns the folder of a module that can build the app, and the app's package.
func findSource(ctx context.Context, app table.App, work string) (module string, game goPackage, err error) {
	rules := rulesPackage(app)
	if rules == "main" || rules == "" {
		return "", game, dw.Errorf("no_app", "the game's rules are in package main, which a site cannot import; %s", appAdvice)
	}
	var modules, tried []string
	build, ok := debug.ReadBuildInfo()
	if !ok {
		build = &debug.BuildInfo{}
	}
	if build.Main.Sum != "" { // installed by version
		dir := filepath.Join(work, "module")
		if err := copyRelease(ctx, build.Main, work, dir); err != nil {
			tried = append(tried, err.Error())
		} else {
			modules = append(modules, dir)
		}
	} else if dir := builtFrom(build.Main.Path); dir != "" {
		modules = append(modules, dir)
	}
	if dir, _ := moduleAround("."); dir != "" && !slices.Contains(modules, dir) {
		modules = append(modules, dir)
	}
	for _, module := range modules {
		found, err := findApp(ctx, module, rules, screenPackage(app))
		if _, coded := errors.AsType[*dw.Error](err); err == nil || coded {
			return module, found, err
		}
		tried = append(tried, fmt.Sprintf("in %s: %v", module, err))
	}
	return "", game, dw.Errorf("no_source", "a site is compiled from the game's Go source (%s), which cannot be found; "+
		"run this command inside its module, or install the program again from there%s", rules, strings.Join(append([]string{""}, tried...), "\n"))
}

// copyRelease copies a module out of the module cache, where Go allows no overlay.
func copyRelease(ctx context.Context, m debug.Module, work, to string) error {
	out, err := goTool(ctx, work, "mod", "download", "-json", m.Path+"@"+m.Version)
	var release struct{ Dir, Error string }
	if _ = json.Unmarshal(out, &release); release.Dir == "" {
		return fmt.Errorf("cannot fetch %s@%s: %s", m.Path, m.Version, cmp.Or(release.Error, fmt.Sprint(err)))
	}
	return os.CopyFS(to, os.DirFS(release.Dir))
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
			for line := range strings.Lines(string(text)) {
				if words := strings.Fields(line); len(words) > 1 && words[0] == "module" {
					path = strings.Trim(words[1], `"`)
				}
			}
			return dir, path
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return "", ""
}
