// Package release knows where this program came from: its version, its source,
// and what an archive's binary carries in place of a Go installation.
package release

import (
	"archive/zip"
	"cmp"
	"io/fs"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"
)

const (
	// Module is Deckwright's import path.
	Module = "github.com/deckwright/deckwright"
	// Current is the version of this source, for a build that has no other.
	Current = "v0.1.0"
)

// The folders of a bundle.
const (
	WasmDir   = "wasm"
	SourceDir = "source"
)

var carried struct{ version, bundle string }

// Carry is called as an archive's binary starts. The bundle is a zip.
func Carry(version, bundle string) { carried.version, carried.bundle = version, bundle }

// Bundled returns a folder of the bundle, or nil in a program that has none.
func Bundled(dir string) fs.FS {
	archive, err := zip.NewReader(strings.NewReader(carried.bundle), int64(len(carried.bundle)))
	if err != nil {
		return nil
	}
	folder, _ := fs.Sub(archive, dir) // the name is valid
	return folder
}

// Version returns Deckwright's version as a go.mod would require it.
func Version() string {
	if carried.version != "" {
		return carried.version
	}
	build := buildInfo()
	for _, m := range append([]*debug.Module{&build.Main}, build.Deps...) {
		if version := semver.Canonical(m.Version); m.Path == Module && version != "" {
			return version
		}
	}
	return Current
}

// commit is set by the linker, where a build cannot see the repository.
var commit string

// Describe returns the version for people. An untagged commit follows in brackets.
func Describe() string {
	version := Version()
	if untagged, _ := module.PseudoVersionRev(version); commit != "" || untagged != "" {
		version = Current + " (" + cmp.Or(commit, untagged) + ")"
	}
	return strings.TrimPrefix(version, "v")
}

func buildInfo() *debug.BuildInfo {
	if build, ok := debug.ReadBuildInfo(); ok {
		return build
	}
	return &debug.BuildInfo{}
}
