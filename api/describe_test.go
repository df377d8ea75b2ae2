package api_test

import (
	"fmt"
	"go/format"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"
)

// heading starts a package's part of the record, and is followed by its path.
const heading = "\n// ==== "

// describe returns packages' exported declarations as Go without bodies, which people can
// read and Go can check. apidiff's own record is binary, and tied to a version of Go.
func describe(t *testing.T, public []*types.Package) []byte {
	text := []byte("// The public API. make api writes this, and make test holds the packages to it.\n")
	for _, p := range public {
		d := describer{p: p, imports: map[string]bool{}}
		var body, imports string
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				body += d.declare(object) + "\n"
			}
		}
		for _, path := range slices.Sorted(maps.Keys(d.imports)) {
			imports += fmt.Sprintf("import %q\n", path)
		}
		source, err := format.Source(fmt.Appendf(nil, "package %s\n\n%s\n%s", p.Name(), imports, body))
		if err != nil {
			t.Fatal(p.Path(), err)
		}
		text = fmt.Appendf(text, "%s%s\n\n%s", heading, p.Path(), source)
	}
	return text
}

type describer struct {
	p       *types.Package
	imports map[string]bool
}

func (d describer) spell(t types.Type) string {
	return types.TypeString(t, func(other *types.Package) string {
		if other == d.p {
			return ""
		}
		d.imports[other.Path()] = true
		return other.Name()
	})
}

func (d describer) signature(f *types.Func) string {
	return f.Name() + strings.TrimPrefix(d.spell(f.Type()), "func")
}

func (d describer) declare(object types.Object) string {
	switch o := object.(type) {
	case *types.Const:
		if basic, ok := o.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
			return fmt.Sprintf("const %s = %s", o.Name(), o.Val().ExactString())
		}
		return fmt.Sprintf("const %s %s = %s", o.Name(), d.spell(o.Type()), o.Val().ExactString())
	case *types.Var:
		return fmt.Sprintf("var %s %s", o.Name(), d.spell(o.Type()))
	case *types.Func:
		return "func " + d.signature(o)
	}
	named, ok := object.Type().(*types.Named)
	if !ok {
		return fmt.Sprintf("type %s = %s", object.Name(), d.spell(types.Unalias(object.Type())))
	}
	text := fmt.Sprintf("\ntype %s %s\n\n", d.spell(named), d.shape(named.Underlying()))
	for _, m := range slices.SortedFunc(named.Methods(), func(a, b *types.Func) int { return strings.Compare(a.Name(), b.Name()) }) {
		if m.Exported() {
			text += fmt.Sprintf("func (%s) %s\n", d.spell(m.Signature().Recv().Type()), d.signature(m))
		}
	}
	return text
}

// shape leaves out what is unexported, but for its two effects: a struct may have no ==,
// and an interface may be one that only we implement.
func (d describer) shape(underlying types.Type) string {
	var lines []string
	switch u := underlying.(type) {
	case *types.Struct:
		var shown []*types.Var
		for f := range u.Fields() {
			if !f.Exported() {
				continue
			}
			if shown = append(shown, f); f.Embedded() {
				lines = append(lines, d.spell(f.Type()))
			} else {
				lines = append(lines, f.Name()+" "+d.spell(f.Type()))
			}
		}
		if types.Comparable(types.NewStruct(shown, nil)) && !types.Comparable(u) {
			lines = append(lines, "_ [0]func()")
		}
		return "struct " + block(lines)
	case *types.Interface:
		for m := range u.Methods() {
			lines = append(lines, d.signature(m))
		}
		return "interface " + block(lines)
	}
	return d.spell(underlying)
}

func block(lines []string) string {
	if lines == nil {
		return "{}"
	}
	return "{\n" + strings.Join(lines, "\n") + "\n}"
}
