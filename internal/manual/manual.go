// Package manual reads the project's Markdown, for the tests that hold it to the truth.
package manual

import (
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// A Page is what a Markdown file holds.
type Page struct {
	Blocks  []Block
	Links   []string        // the targets of links and pictures
	Anchors map[string]bool // of its headings, as GitHub makes them
}

// A Block is fenced code.
type Block struct {
	Place string // the file and line
	Info  string // what follows the fence, such as "console slow"
	Text  string
}

// Read parses a file.
func Read(file string) (Page, error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return Page{}, err
	}
	p := Page{Anchors: map[string]bool{}}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	err = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			p.add(file, source, node)
		}
		return ast.WalkContinue, nil
	})
	return p, err
}

func (p *Page) add(file string, source []byte, node ast.Node) {
	switch n := node.(type) {
	case *ast.Link:
		p.Links = append(p.Links, string(n.Destination))
	case *ast.Image:
		p.Links = append(p.Links, string(n.Destination))
	case *ast.Heading:
		name := anchor(string(n.Lines().Value(source)))
		for first, repeat := name, 1; p.Anchors[name]; repeat++ {
			name = fmt.Sprint(first, "-", repeat)
		}
		p.Anchors[name] = true
	case *ast.FencedCodeBlock:
		if n.Info != nil {
			line := 1 + strings.Count(string(source[:n.Info.Segment.Start]), "\n")
			p.Blocks = append(p.Blocks, Block{fmt.Sprint(file, ":", line), string(n.Info.Value(source)), string(n.Lines().Value(source))})
		}
	}
}

func anchor(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_':
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}
