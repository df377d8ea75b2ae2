package source

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/deckwright/deckwright/internal/finding"
)

// The limits on one file.
const (
	MaxBytes   = 8 << 20
	maxDepth   = 40
	maxAliased = 200_000 // values that aliases may add
)

// Parse reads one YAML document. It returns nil, and a finding, if it cannot.
func Parse(file, text string, findings *finding.List) (root *Node) {
	c := converter{file: file, findings: findings, anchors: map[string]anchored{}}
	defer func() {
		// The converter gives up by panicking, and the library may on strange input.
		if cause := recover(); cause != nil {
			f, ours := cause.(finding.Finding)
			if !ours {
				f = finding.Finding{Code: "syntax", Place: finding.Place{File: file, Line: 1}, Message: "this is not valid YAML"}
			}
			*findings, root = append(*findings, f), nil
		}
	}()
	c.checkText(text)
	tokens := lexer.Tokenize(text)
	c.checkNesting(tokens)
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if located, ok := errors.AsType[yaml.Error](err); ok {
		c.giveUp(located.GetToken(), "syntax", "this is not valid YAML: %s", located.GetMessage())
	} else if err != nil {
		panic(err)
	}
	root = &Node{At: finding.Place{File: file, Line: 1, Column: 1}}
	for _, doc := range parsed.Docs {
		if _, directive := doc.Body.(*ast.DirectiveNode); doc.Body == nil || directive {
			continue
		}
		if root.Kind != Empty {
			c.giveUp(doc.Body.GetToken(), "syntax", "a file holds one YAML document, and this starts a second")
		}
		root = c.convert(doc.Body, 0)
	}
	return root
}

type converter struct {
	file     string
	findings *finding.List
	anchors  map[string]anchored
	size     int // of the document so far, with aliases written out
	aliased  int
	deepest  int
}

type anchored struct {
	node         *Node
	size, height int
}

func (c *converter) place(t *token.Token) finding.Place {
	if t == nil || t.Position == nil {
		return finding.Place{File: c.file, Line: 1, Column: 1}
	}
	return finding.Place{File: c.file, Line: t.Position.Line, Column: t.Position.Column}
}

func (c *converter) giveUp(t *token.Token, code, format string, args ...any) {
	f := finding.Finding{Code: code, Place: c.place(t), Message: fmt.Sprintf(format, args...)}
	if t != nil {
		f.Quote = fmt.Sprintf("%.200s", t.Value)
	}
	panic(f)
}

func (c *converter) checkText(text string) {
	number := 0
	for line := range strings.Lines(text) {
		if number++; !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			c.giveUp(&token.Token{Position: &token.Position{Line: number, Column: 1}}, "syntax", "this line is not UTF-8 text; save the file as UTF-8")
		}
	}
}

// checkNesting runs before the parser, which recurses and is slow on deep input.
func (c *converter) checkNesting(tokens token.Tokens) {
	brackets := 0
	var indents []int
	for _, t := range tokens {
		switch {
		case t.Type == token.SequenceStartType || t.Type == token.MappingStartType:
			brackets++
		case t.Type == token.SequenceEndType || t.Type == token.MappingEndType:
			brackets--
		case brackets == 0 && (t.Type == token.SequenceEntryType || t.Type == token.MappingKeyType || t.NextType() == token.MappingValueType):
			for len(indents) > 0 && indents[len(indents)-1] >= t.Position.Column {
				indents = indents[:len(indents)-1]
			}
			indents = append(indents, t.Position.Column)
		}
		c.reach(t, brackets+len(indents))
	}
	c.deepest = 0
}

func (c *converter) reach(t *token.Token, depth int) {
	if c.deepest = max(c.deepest, depth); depth > maxDepth {
		c.giveUp(t, "limit", "values are nested more than %d deep", maxDepth)
	}
}

func (c *converter) convert(from ast.Node, depth int) *Node {
	c.reach(from.GetToken(), depth)
	c.size++
	n := &Node{At: c.place(from.GetToken())}
	switch from := from.(type) {
	case *ast.NullNode:
	case *ast.MappingNode:
		n.Kind, n.Flow = Table, from.IsFlowStyle
		c.fill(n, from.Values, depth)
	case *ast.MappingValueNode:
		n.Kind = Table
		c.fill(n, []*ast.MappingValueNode{from}, depth)
	case *ast.SequenceNode:
		n.Kind, n.Flow = List, from.IsFlowStyle
		for _, item := range from.Values {
			n.Items = append(n.Items, c.convert(item, depth+1))
		}
	case *ast.AnchorNode:
		size, deepest := c.size, c.deepest
		c.deepest = depth
		n = c.convert(from.Value, depth)
		c.anchors[from.Name.GetToken().Value] = anchored{n, c.size - size, c.deepest - depth}
		c.deepest = max(c.deepest, deepest)
	case *ast.AliasNode:
		return c.follow(from, depth)
	case *ast.TagNode:
		return c.convert(from.Value, depth)
	case *ast.LiteralNode:
		n.Kind, n.Text = Scalar, from.Value.Value
	case *ast.StringNode:
		n.Kind, n.Text = Scalar, from.Value
	default:
		n.Kind, n.Text = Scalar, from.GetToken().Value
	}
	return n
}

// follow shares the anchor's node, but counts it as if it were written out.
func (c *converter) follow(alias *ast.AliasNode, depth int) *Node {
	name := alias.Value.GetToken().Value
	target, ok := c.anchors[name]
	if !ok {
		c.giveUp(alias.GetToken(), "syntax", "*%s has no anchor &%s above it", name, name)
	}
	c.reach(alias.GetToken(), depth+target.height)
	c.size += target.size
	if c.aliased += target.size; c.aliased > maxAliased {
		c.giveUp(alias.GetToken(), "limit", "aliases expand to more than %d values", maxAliased)
	}
	return target.node
}

func (c *converter) fill(n *Node, entries []*ast.MappingValueNode, depth int) {
	seen := make(map[string]*Node, len(entries))
	var merged []*Node
	for _, entry := range entries {
		key, value := c.convert(entry.Key, depth+1), c.convert(entry.Value, depth+1)
		if len(seen)+len(merged) == 0 && !n.Flow {
			n.At = key.At
		}
		if value.Kind == Empty {
			value = &Node{At: key.At}
		}
		switch first := seen[key.Text]; {
		case entry.Key.IsMergeKey() && value.Kind == List:
			merged = append(merged, value.Items...)
		case entry.Key.IsMergeKey():
			merged = append(merged, value)
		case first != nil:
			c.findings.Addf(key.At, "duplicate-key", key.Text, "%q is already given on line %d", key.Text, first.At.Line)
		default:
			seen[key.Text] = key
			n.Keys, n.Items = append(n.Keys, key), append(n.Items, value)
		}
	}
	for _, table := range merged {
		for i, key := range table.Keys {
			if seen[key.Text] == nil {
				seen[key.Text] = key
				n.Keys, n.Items = append(n.Keys, key), append(n.Items, table.Items[i])
			}
		}
	}
}

// Comment returns the comment that ends a line, with the space before it.
func Comment(line string) string {
	tokens := lexer.Tokenize(line)
	if n := len(tokens); n > 0 && tokens[n-1].Type == token.CommentType {
		return " #" + strings.TrimRight(tokens[n-1].Value, "\n")
	}
	return ""
}
