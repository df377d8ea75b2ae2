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

// Hold compares the end of a page, from a heading on, with the text that the code
// gives for it. With DECKWRIGHT_UPDATE=1 it writes that text instead.
func Hold(file, heading, want string) error {
	page, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	before, got, found := strings.Cut(string(page), heading+"\n")
	switch {
	case !found:
		return fmt.Errorf("%s lacks the heading %q", file, heading)
	case got == want:
		return nil
	case os.Getenv("DECKWRIGHT_UPDATE") != "":
		return os.WriteFile(file, []byte(before+heading+"\n"+want), 0o644)
	}
	return fmt.Errorf("%s is behind the code, under %q; run make manual", file, heading)
}

// Cell makes text safe in a table.
func Cell(text string) string {
	return strings.NewReplacer("|", `\|`, "<", `\<`, "\n", " ").Replace(text)
}
