// Package dist builds the archives of a release. Each holds one binary, which carries
// every game's WebAssembly and the framework's source.
package dist

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/export"
	"github.com/deckwright/deckwright/internal/release"
	"github.com/deckwright/deckwright/table"
)

// Targets are the systems of a whole release.
var Targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

// SumsFile lists the archives' SHA-256 sums, as sha256sum reads them.
const SumsFile = "SHA256SUMS"

const mainPackage = "./cmd/deckwright"

// carrier joins the main package through an overlay, so nothing else is compiled again.
const carrier = `package main

import (
	_ "embed"

	"` + release.Module + `/internal/release"
)

//go:embed bundle.zip
var bundle string

func init() { release.Carry(%q, bundle) }
`

// A Release is what to build.
type Release struct {
	Root    string // of Deckwright's module
	Out     string // the folder for the archives
	Version string // such as 1.2.3
	Targets []string
	Apps    []table.App // those of the main package
	Log     io.Writer
}

// files are by their slash-separated names.
type files = map[string][]byte

// Build writes the archives and their checksums, all or none.
func (r Release) Build(ctx context.Context) error {
	version := "v" + strings.TrimPrefix(r.Version, "v")
	if module.Check(release.Module, version) != nil || semver.Canonical(version) != version {
		return fmt.Errorf("%q is not a version that Go accepts for this module, such as 0.2.0 or 1.0.0-rc.1", r.Version)
	}
	work, err := os.MkdirTemp("", "deckwright-dist-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	fmt.Fprintln(r.Log, "Compiling the games to WebAssembly…")
	bundle, err := r.bundle(ctx)
	if err != nil {
		return err
	}
	overlay, err := release.WriteOverlay(work, files{
		filepath.Join(r.Root, mainPackage, "bundle.go"):  fmt.Appendf(nil, carrier, version),
		filepath.Join(r.Root, mainPackage, "bundle.zip"): bundle,
	})
	if err != nil {
		return err
	}
	written, sums := files{}, ""
	for _, target := range r.Targets {
		fmt.Fprintf(r.Log, "Building for %s…\n", target)
		name, archive, err := r.archive(ctx, target, version, overlay)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		written[filepath.Join(r.Out, name)] = archive
		sums += fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name)
	}
	written[filepath.Join(r.Out, SumsFile)] = []byte(sums)
	return atomicfile.WriteAll(written)
}

func (r Release) bundle(ctx context.Context) ([]byte, error) {
	programs, err := export.Precompile(ctx, r.Apps)
	if err != nil {
		return nil, err
	}
	source, err := release.Framework(os.DirFS(r.Root))
	if err != nil {
		return nil, err
	}
	all := under(release.WasmDir, programs)
	maps.Copy(all, under(release.SourceDir, source))
	return zipOf(all, "")
}

func (r Release) archive(ctx context.Context, target, version, overlay string) (name string, archive []byte, err error) {
	system, processor, _ := strings.Cut(target, "/")
	env := []string{"GOOS=" + system, "GOARCH=" + processor}
	program, extension, pack := "deckwright", ".tar.gz", tarOf
	if system == "windows" {
		program, extension, pack = "deckwright.exe", ".zip", zipOf
	}
	built := filepath.Join(filepath.Dir(overlay), program)
	if _, err := release.Go(ctx, r.Root, env, "build", "-trimpath", "-ldflags=-s -w", "-overlay", overlay, "-o", built, mainPackage); err != nil {
		return "", nil, err
	}
	contents, err := licences(ctx, r.Root, env)
	if err != nil {
		return "", nil, err
	}
	if contents[program], err = os.ReadFile(built); err != nil {
		return "", nil, err
	}
	if err := readInto(contents, os.DirFS(r.Root), "LICENSE", "README.md", "CONTRIBUTING.md", "SECURITY.md", "docs", release.Example); err != nil {
		return "", nil, err
	}
	name = strings.Join([]string{"deckwright", version[1:], system, processor}, "_")
	archive, err = pack(under(name, contents), path.Join(name, program))
	return name + extension, archive, err
}

func under(dir string, loose files) files {
	placed := files{}
	for name, data := range loose {
		placed[path.Join(dir, name)] = data
	}
	return placed
}

// readInto reads some files, and all that is in some folders.
func readInto(into files, from fs.FS, names ...string) error {
	for _, name := range names {
		if err := fs.WalkDir(from, name, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				into[name], err = fs.ReadFile(from, name)
			}
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}
