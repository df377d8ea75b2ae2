package source

import (
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/deckwright/deckwright/internal/finding"
)

// The library takes all of these for line breaks.
const breaks = "\n\r\u0085\u2028\u2029"

// A cursor follows the library's nodes through the text, to find what they
// leave out: where a value ends, and which comments lie inside it.
type cursor struct {
	text      string
	at        int // in bytes
	place     finding.Place
	comments  []string // all those passed
	anchorEnd map[*yaml.Node]mark
}

// A mark is how far a cursor has come, in bytes and in comments.
type mark struct{ at, comments int }

func newCursor(file, text string) cursor {
	return cursor{
		text: text, at: len(text) - len(strings.TrimPrefix(text, "\ufeff")),
		place: finding.Place{File: file, Line: 1, Column: 1}, anchorEnd: map[*yaml.Node]mark{},
	}
}

func (c *cursor) mark() mark { return mark{c.at, len(c.comments)} }

func (c *cursor) done() bool { return c.at == len(c.text) }

func (c *cursor) on(set string) bool {
	r, _ := utf8.DecodeRuneInString(c.text[c.at:])
	return strings.ContainsRune(set, r)
}

func (c *cursor) step() {
	if c.on(breaks) && !strings.HasPrefix(c.text[c.at:], "\r\n") {
		c.place.Line, c.place.Column = c.place.Line+1, 0
	}
	_, size := utf8.DecodeRuneInString(c.text[c.at:])
	c.at, c.place.Column = c.at+size, c.place.Column+1
}

func (c *cursor) stepUntil(set string) {
	for !c.done() && !c.on(set) {
		c.step()
	}
}

// next steps over a comment or one character, outside any scalar.
func (c *cursor) next() {
	if from := c.at; c.on("#") {
		c.stepUntil(breaks)
		c.comments = append(c.comments, c.text[from:c.at])
	} else {
		c.step()
	}
}

func (c *cursor) before(line, column int) bool {
	return !c.done() && (c.place.Line < line || c.place.Line == line && c.place.Column < column)
}

func (c *cursor) seek(line, column int) {
	for c.before(line, column) {
		c.next()
	}
}

func (c *cursor) skipSpace() {
	for c.on(" \t#" + breaks) {
		c.next()
	}
}

// accept passes an indicator if it comes next, and otherwise stays put.
func (c *cursor) accept(indicator rune) bool {
	ahead := *c
	if ahead.skipSpace(); !ahead.on(string(indicator)) {
		return false
	}
	ahead.step()
	*c = ahead
	return true
}

func (c *cursor) passTo(bracket rune) {
	for !c.done() && !c.on(string(bracket)) {
		c.next()
	}
	c.step()
}

// pass steps over unquoted text, which differs from its source only in white space.
func (c *cursor) pass(text string) {
	for _, r := range text {
		if !strings.ContainsRune(" \t"+breaks, r) {
			c.stepUntil(string(r))
			c.step()
		}
	}
}

// passProperties steps over a node's anchor and tag, to its content.
func (c *cursor) passProperties(y *yaml.Node) {
	for anchor, tag := y.Anchor != "", y.Style&yaml.TaggedStyle != 0; anchor || tag; {
		if anchor && c.accept('&') {
			c.pass(y.Anchor)
			c.anchorEnd[y], anchor = c.mark(), false
		} else {
			c.skipSpace()
			c.stepUntil(" \t,]}" + breaks)
			anchor, tag = anchor && tag, false
		}
	}
	if y.Kind != yaml.ScalarNode || y.Value != "" || y.Style&^yaml.TaggedStyle != 0 {
		c.skipSpace()
	}
}

func (c *cursor) passScalar(y *yaml.Node) {
	switch {
	case y.Style&yaml.SingleQuotedStyle != 0:
		for c.on("'") { // a doubled quote reads as two texts end to end
			c.step()
			c.stepUntil("'")
			c.step()
		}
	case y.Style&yaml.DoubleQuotedStyle != 0:
		for c.step(); !c.done() && !c.on(`"`); c.step() {
			if c.on(`\`) {
				c.step()
			}
		}
		c.step()
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		c.stepUntil(" \t#" + breaks)
		if strings.Trim(y.Value, " \t"+breaks) != "" {
			c.seek(c.place.Line+1, 1) // the header may have a comment
		}
		fallthrough
	default:
		c.pass(y.Value)
	}
}
