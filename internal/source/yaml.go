package source

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml/token"

	"github.com/deckwright/deckwright/internal/finding"
)

// The limits on one file.
const (
	MaxBytes   = 8 << 20
	maxDepth   = 40
	maxAliased = 200_000 // values that aliases may add
	maxRun     = 1000
)

// Parse reads one YAML document. It returns nil, and a finding, if it cannot.
//
// The tokens are the library's, but the tree is built here: the library's parser
// is quadratic in a table's keys and in blank values, and has no limits.
func Parse(file, text string, findings *finding.List) (root *Node) {
	p := parser{file: file, findings: findings, anchors: map[string]anchored{}}
	defer func() {
		// The parser gives up by panicking, and the library may on strange input.
		if cause := recover(); cause != nil {
			f, ours := cause.(finding.Finding)
			if !ours {
				f = finding.Finding{Code: "syntax", Place: finding.Place{File: file, Line: 1}, Message: "this is not valid YAML"}
			}
			if at, found := strayNoBreakSpace(text, f.Place); found && f.Code == "syntax" {
				f.Place, f.Message = at, "this is a no-break space, where YAML needs an ordinary one"
			}
			*findings, root = append(*findings, f), nil
		}
	}()
	p.checkText(text)
	p.split(text)
	return p.document()
}

// strayNoBreakSpace finds the invisible cause of a syntax error in pasted text:
// in an indent, or after a dash or key, on the error's line or the one before.
func strayNoBreakSpace(text string, near finding.Place) (finding.Place, bool) {
	at := finding.Place{File: near.File}
	for line := range strings.Lines(text) {
		if at.Line++; at.Line == near.Line-1 || at.Line == near.Line {
			if start := noBreakSpace.FindString(line); start != "" {
				at.Column = utf8.RuneCountInString(start)
				return at, true
			}
		}
	}
	return at, false
}

var noBreakSpace = regexp.MustCompile(`^[ -]*([\w.-]+:)?\x{a0}`)

type parser struct {
	file     string
	findings *finding.List
	words    []word
	next     int

	anchors map[string]anchored
	size    int // of the document so far, with aliases written out
	aliased int
	deepest int
}

type anchored struct {
	node         *Node
	size, height int
}

// A context is what a value lies in.
type context struct {
	depth    int
	column   int // of the key or dash that owns it
	flow     bool
	afterKey bool
}

func (p *parser) peek(ahead int) *word { return &p.words[min(p.next+ahead, len(p.words)-1)] }

func (p *parser) take() *word {
	w := p.peek(0)
	p.next = min(p.next+1, len(p.words)-1)
	return w
}

func (p *parser) accept(kind token.Type) bool { return p.peek(0).kind == kind && p.take() != nil }

func (p *parser) place(w *word) finding.Place {
	return finding.Place{File: p.file, Line: w.line, Column: w.column}
}

func (p *parser) giveUp(w *word, code, format string, args ...any) {
	panic(finding.Finding{Code: code, Place: p.place(w), Quote: fmt.Sprintf("%.200s", w.text), Message: fmt.Sprintf(format, args...)})
}

func (p *parser) unexpected(w *word) {
	advice := "put text that has punctuation in quotes"
	if w.first {
		advice = "check its indent, and that a key has a colon and a space after it"
	}
	p.giveUp(w, "syntax", "%.40q cannot stand here; %s", w.text, advice)
}

func (p *parser) reach(w *word, depth int) {
	if p.deepest = max(p.deepest, depth); depth > maxDepth {
		p.giveUp(w, "limit", "values are nested more than %d deep", maxDepth)
	}
}

func (p *parser) document() *Node {
	for p.accept(token.DirectiveType) {
		for w := p.peek(0); !w.first && w.kind != token.UnknownType; w = p.peek(0) {
			p.take()
		}
	}
	p.accept(token.DocumentHeaderType)
	root, ended := p.value(context{}), false
	for p.accept(token.DocumentEndType) || p.accept(token.DocumentHeaderType) {
		ended = true
	}
	switch w := p.peek(0); {
	case w.kind == token.UnknownType:
	case ended:
		p.giveUp(w, "syntax", "a file holds one YAML document, and this starts a second")
	default:
		p.unexpected(w)
	}
	if root.Kind == Empty {
		root.At.Line, root.At.Column = 1, 1
	}
	return root
}

// absent reports that the next word belongs to something further out.
func (p *parser) absent(in context) bool {
	switch w := p.peek(0); w.kind {
	case token.UnknownType, token.DocumentHeaderType, token.DocumentEndType:
		return true
	case token.CollectEntryType, token.SequenceEndType, token.MappingEndType:
		return in.flow
	case token.SequenceEntryType:
		return w.first && (w.column < in.column || w.column == in.column && !in.afterKey)
	default:
		return w.first && w.column <= in.column
	}
}

func (p *parser) value(in context) *Node {
	w := p.peek(0)
	p.reach(w, in.depth)
	p.size++
	if p.absent(in) {
		return &Node{At: p.place(&p.words[max(p.next-1, 0)])}
	}
	if !in.flow && (w.kind == token.SequenceEntryType || p.atKey()) {
		if in.afterKey && !w.first {
			p.giveUp(w, "syntax", "a second key or a dash cannot follow a key; put text that has a colon in quotes, or check the next line's indent")
		}
		if w.kind == token.SequenceEntryType {
			return p.blockList(in.depth)
		}
		return p.blockTable(in.depth)
	}
	p.take()
	switch w.kind {
	case token.AnchorType:
		return p.anchor(in)
	case token.AliasType:
		return p.alias(w, in.depth)
	case token.TagType:
		if !strings.HasPrefix(w.text, "!!") || p.peek(0).kind == token.TagType {
			p.giveUp(w, "syntax", "content has no tags; put text that starts with ! in quotes")
		}
		return p.value(in)
	case token.SequenceStartType:
		return p.flowList(w, in.depth)
	case token.MappingStartType:
		return p.flowTable(w, in.depth)
	case token.LiteralType, token.FoldedType:
		n := &Node{Kind: Scalar, At: p.place(w)}
		if body := p.peek(0); body.kind == token.StringType && (body.from == body.to || !p.absent(in)) {
			n.Text = p.take().text
		}
		return n
	case token.NullType:
		return &Node{At: p.place(w)}
	}
	return p.scalar(w)
}

func (p *parser) scalar(w *word) *Node {
	if !w.isScalar() {
		p.unexpected(w)
	}
	return &Node{Kind: Scalar, Text: w.text, At: p.place(w)}
}

func (p *parser) anchor(in context) *Node {
	name, size, deepest := p.take(), p.size, p.deepest
	if w := p.peek(0); w.kind == token.AnchorType || w.kind == token.TagType && p.peek(1).kind == token.AnchorType {
		p.unexpected(w)
	}
	if p.atKey() && !p.peek(0).first && !in.afterKey {
		p.giveUp(name, "syntax", "this anchor would name only a key; to name the table, start its keys on the next line")
	}
	p.deepest = in.depth
	n := p.value(in)
	p.anchors[name.text] = anchored{n, p.size - size, p.deepest - in.depth}
	p.deepest = max(p.deepest, deepest)
	return n
}

// alias shares the anchor's node, but counts it as if it were written out.
func (p *parser) alias(star *word, depth int) *Node {
	name := p.take().text
	target, ok := p.anchors[name]
	if !ok {
		p.giveUp(star, "syntax", "*%.40s has no anchor above it; put text that starts with * in quotes", name)
	}
	p.reach(star, depth+target.height)
	p.size += target.size
	if p.aliased += target.size; p.aliased > maxAliased {
		p.giveUp(star, "limit", "aliases expand to more than %d values", maxAliased)
	}
	return target.node
}

func (p *parser) blockList(depth int) *Node {
	n := &Node{Kind: List, At: p.place(p.peek(0))}
	for p.peek(0).column == n.At.Column && p.accept(token.SequenceEntryType) {
		n.Items = append(n.Items, p.value(context{depth: depth + 1, column: n.At.Column}))
	}
	return n
}

func (p *parser) flowList(open *word, depth int) *Node {
	n := &Node{Kind: List, Flow: true, At: p.place(open)}
	in := context{depth: depth + 1, flow: true}
	p.flowItems(open, token.SequenceEndType, func() {
		if !p.atKey() {
			n.Items = append(n.Items, p.value(in))
			return
		}
		pair := p.newTable(p.peek(0), true) // one pair needs no braces
		pair.entry(context{depth: depth + 2, flow: true})
		n.Items = append(n.Items, pair.finish())
	})
	return n
}

func (p *parser) flowItems(open *word, closer token.Type, item func()) {
	for separated := true; !p.accept(closer); separated = p.accept(token.CollectEntryType) {
		switch w := p.peek(0); {
		case w.kind == token.UnknownType, w.first && w.kind == token.SequenceEntryType:
			p.giveUp(open, "syntax", "this %s is never closed", open.text)
		case !separated && w.line > open.line:
			p.giveUp(open, "syntax", "this %s is not closed, or a comma is missing, before line %d", open.text, w.line)
		case !separated || p.absent(context{flow: true}):
			p.giveUp(w, "syntax", "%.40q cannot stand here; look for a missing comma or bracket, and put text that has punctuation in quotes", w.text)
		}
		item()
	}
}
