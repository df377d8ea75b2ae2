package vocabulary

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

var placeholder = regexp.MustCompile(`\{[^|{}]*[|}]|[|}#]`)

// Fragments returns the parts of a theme's words that are shown as they are written.
func Fragments(template string) []string { return placeholder.Split(template, -1) }

// spoken are the attributes that are shown or read aloud, at once or by the script.
var spoken = []string{"title", "alt", "placeholder", "aria-label", "aria-description", "aria-valuetext", "data-offline", "data-unstored"}

// OnScreen returns each text in some HTML that a player may see or hear. A text
// area holds data, such as a record or a save code, and is left out.
func OnScreen(markup string) (texts []string) {
	tokens, inData := html.NewTokenizer(strings.NewReader(markup)), false
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		t := tokens.Token()
		if kind == html.TextToken && !inData {
			texts = append(texts, t.Data)
		}
		inData = kind == html.StartTagToken && slices.Contains([]string{"textarea", "script", "style"}, t.Data)
		for _, a := range t.Attr {
			if slices.Contains(spoken, a.Key) {
				texts = append(texts, a.Val)
			}
		}
	}
	return texts
}

// A Literal is a string in Go source.
type Literal struct {
	Text   string
	Offset int
}

// unspoken are the functions whose strings are for programs and programmers.
var unspoken = []string{"panic", "Class", "Classes", "ID", "Data", "Style", "MustCompile", "Fields", "Act", "Move", "Pick"}

// InGo returns the strings in a source file that may reach a player: those of
// several words, and any that is made into text on a page. A program of its own,
// such as a generator, has none.
func InGo(source string) (literals []Literal) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil || file.Name.Name == "main" {
		return nil
	}
	skipped, shown := map[ast.Node]bool{}, map[ast.Node]bool{}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Field:
			skipped[n.Tag] = true
		case *ast.CallExpr:
			name := calledName(n)
			for _, argument := range n.Args {
				shown[argument], skipped[argument] = name == "Text", slices.Contains(unspoken, name)
			}
		case *ast.BasicLit:
			text, err := strconv.Unquote(n.Value)
			if err == nil && n.Kind == token.STRING && !skipped[n] && (shown[n] || strings.Contains(text, " ")) {
				literals = append(literals, Literal{text, files.Position(n.Pos()).Offset})
			}
		}
		return !skipped[n]
	})
	return literals
}

func calledName(call *ast.CallExpr) string {
	switch function := call.Fun.(type) {
	case *ast.Ident:
		return function.Name
	case *ast.SelectorExpr:
		return function.Sel.Name
	}
	return ""
}
