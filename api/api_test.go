// Package api_test holds the public packages to their record, go.txt.
package api_test

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"

	"github.com/deckwright/deckwright/internal/promise"
)

const record = "go.txt"

var private = regexp.MustCompile(`/(internal|bench)(/|$)`)

func TestPromisedPackagesStayCompatible(t *testing.T) {
	if testing.Short() {
		t.Skip("the packages are not loaded with -short")
	}
	public, known := load(t)
	text, err := os.ReadFile(record)
	if err != nil && !promise.Updating() {
		t.Fatal(err)
	}
	for _, section := range strings.Split(string(text), heading)[1:] {
		path, source, _ := strings.Cut(section, "\n")
		for _, fault := range incompatible(path, source, known) {
			t.Errorf("%s: %s", path, fault)
		}
	}
	if promise.Updating() && !t.Failed() {
		if err := os.WriteFile(record, describe(t, public), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// incompatible returns how a package breaks a program written against its recorded declarations.
func incompatible(path, recorded string, known importer) (faults []string) {
	if known[path] == nil {
		return []string{"the package is gone"}
	}
	old, err := check(path, recorded, known)
	if err != nil {
		return []string{"its record no longer makes sense: " + err.Error()}
	}
	for _, change := range apidiff.Changes(old, known[path]).Changes {
		if !change.Compatible {
			faults = append(faults, change.Message)
		}
	}
	return faults
}

func check(path, source string, known importer) (*types.Package, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: known, IgnoreFuncBodies: true, Error: func(fault error) {
		if !strings.HasSuffix(fault.Error(), "missing function body") {
			err = errors.Join(err, fault)
		}
	}}
	p, _ := config.Check(path, positions, []*ast.File{file}, nil)
	return p, err
}

// An importer has packages by path.
type importer map[string]*types.Package

func (known importer) Import(path string) (*types.Package, error) {
	if known[path] == nil {
		return nil, os.ErrNotExist
	}
	return known[path], nil
}

// load returns every package that another module can import, and those with all that they import.
func load(t *testing.T) (public []*types.Package, known importer) {
	list := func(mode packages.LoadMode, patterns ...string) []*packages.Package {
		found, err := packages.Load(&packages.Config{Dir: "..", Mode: packages.NeedName | mode}, patterns...)
		if err != nil || packages.PrintErrors(found) > 0 {
			t.Fatal("the packages do not load: ", err)
		}
		return found
	}
	var paths []string
	for _, p := range list(packages.NeedFiles, "./...") {
		if p.Name != "main" && len(p.GoFiles) > 0 && !private.MatchString(p.PkgPath) {
			paths = append(paths, p.PkgPath)
			_, _ = os.ReadDir(p.Dir) // so that go test, which cannot see what go list reads, runs this again after a change
		}
	}
	known = importer{}
	for _, p := range list(packages.NeedTypes, paths...) {
		public, known[p.PkgPath] = append(public, p.Types), p.Types
		for _, imported := range p.Types.Imports() {
			imported.MarkComplete() // it holds all that the API mentions
			known[imported.Path()] = imported
		}
	}
	slices.SortFunc(public, func(a, b *types.Package) int { return strings.Compare(a.Path(), b.Path()) })
	return public, known
}

// The record must keep all that decides whether a change is compatible.
func TestTheRecordTellsBreakingChangesFromGrowth(t *testing.T) {
	const before = `package p
		const Limit = 8
		type Point struct{ X int; hidden int }
		type Bag struct{ hidden []int }
		type Open interface{ A() }
		type Shut interface{ A(); shut() }
		func (Point) Len() int
		func First[T any](list ...T) T`
	parse := func(source string) *types.Package {
		p, err := check("p", source, nil)
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	_, recorded, _ := strings.Cut(string(describe(t, []*types.Package{parse(before)})), heading+"p\n")
	for _, change := range []struct {
		from, to string
		breaks   bool
	}{
		{"X int", "X, Y int", false},
		{"hidden []int", "More []int", false},
		{"A(); shut()", "A(); B(); shut()", false},
		{"= 8", "= 9", true},
		{"X int", "X int64", true},
		{"hidden int", "hidden []int", true},
		{"{ A() }", "{ A(); B() }", true},
		{"(Point) Len", "(*Point) Len", true},
		{"list ...T", "list []T", true},
		{"func First", "func first", true},
	} {
		faults := incompatible("p", recorded, importer{"p": parse(strings.Replace(before, change.from, change.to, 1))})
		if len(faults) > 0 != change.breaks {
			t.Errorf("from %s to %s: %q", change.from, change.to, faults)
		}
	}
}
