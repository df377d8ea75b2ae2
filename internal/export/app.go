package export

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/table"
)

const appAdvice = "give the game a package of its own that declares var App = table.App{…}"

// A goPackage is as go list describes it.
type goPackage struct {
	ImportPath, Name, Dir     string
	GoFiles, EmbedFiles, Deps []string
}

func (p goPackage) reaches(other string) bool {
	return p.ImportPath == other || slices.Contains(p.Deps, other)
}

// rulesPackage returns the import path of the package that defines an app's types.
func rulesPackage(app table.App) string {
	types := []reflect.Type{reflect.TypeOf(app.Game)}
	if app.Spec != nil {
		types = []reflect.Type{app.Spec.Rules, app.Spec.Card}
	}
	for _, t := range types {
		if t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		if t.PkgPath() != "" {
			return t.PkgPath()
		}
	}
	return ""
}

// screenPackage returns the import path of the package that draws an app, or "".
func screenPackage(app table.App) string {
	if app.Screen == nil {
		return ""
	}
	return packageOf(app.Screen)
}

func packageOf(function any) string {
	dir, name := path.Split(runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name())
	name, _, _ = strings.Cut(name, ".")
	return dir + strings.ReplaceAll(name, "%2e", ".")
}

// findApp returns the package that exports an App with these rules and this screen: the
// nearest above the rules, or else the module's only one. Its error has a code if the rules are there.
func findApp(ctx context.Context, module, rules, screen string) (goPackage, error) {
	above := []string{rules}
	for dir := path.Dir(rules); dir != "."; dir = path.Dir(dir) {
		above = append(above, dir)
	}
	packages, err := list(ctx, module, above...)
	if err != nil {
		return goPackage{}, err
	}
	if !slices.ContainsFunc(packages, func(p goPackage) bool { return p.ImportPath == rules && p.Name != "" }) {
		return goPackage{}, errors.New("there is no such package")
	}
	if apps := exporters(packages, rules, screen); len(apps) > 0 {
		return slices.MaxFunc(apps, func(a, b goPackage) int { return strings.Compare(a.ImportPath, b.ImportPath) }), nil
	}
	if packages, err = list(ctx, module, "./..."); err != nil {
		return goPackage{}, err
	}
	switch apps := exporters(packages, rules, screen); len(apps) {
	case 0:
		return goPackage{}, dw.Errorf("no_app", "no package in %s exports an App with the rules in %s, and a site cannot import package main; %s", module, rules, appAdvice)
	case 1:
		return apps[0], nil
	default:
		return goPackage{}, dw.Errorf("no_app", "both %s and %s export an App with the rules in %s; put the rules below the one that they belong to", apps[0].ImportPath, apps[1].ImportPath, rules)
	}
}

func list(ctx context.Context, module string, patterns ...string) (packages []goPackage, err error) {
	out, err := goTool(ctx, module, append([]string{"list", "-e", "-buildvcs=false", "-json=ImportPath,Name,Dir,GoFiles,EmbedFiles,Deps"}, patterns...)...)
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		var p goPackage
		err = decoder.Decode(&p)
		packages = append(packages, p)
	}
	return packages, err
}

func exporters(packages []goPackage, rules, screen string) []goPackage {
	return slices.DeleteFunc(packages, func(p goPackage) bool {
		return p.Name == "main" || !p.reaches(rules) || screen != "" && !p.reaches(screen) ||
			!slices.ContainsFunc(p.GoFiles, func(name string) bool { return declaresApp(filepath.Join(p.Dir, name)) })
	})
}

func declaresApp(name string) bool {
	file, _ := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution) // faults are the compiler's to report
	if file == nil {
		return false
	}
	for _, declaration := range file.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.VAR {
			for _, spec := range group.Specs {
				if slices.ContainsFunc(spec.(*ast.ValueSpec).Names, func(n *ast.Ident) bool { return n.Name == "App" }) {
					return true
				}
			}
		}
	}
	return false
}
