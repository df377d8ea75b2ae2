package source

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

// A word is one of the library's tokens, with its exact place.
type word struct {
	kind         token.Type // UnknownType at the end of the file
	text         string
	from, to     int // in bytes
	line, column int
	first        bool     // on its line
	comments     []string // since the word before
}

func (w *word) isScalar() bool {
	switch w.kind {
	case token.StringType, token.SingleQuoteType, token.DoubleQuoteType, token.MergeKeyType, token.NullType, token.BoolType,
		token.IntegerType, token.BinaryIntegerType, token.OctetIntegerType, token.HexIntegerType,
		token.FloatType, token.InfinityType, token.NanType:
		return true
	}
	return false
}

// A cursor walks the text in step with the tokens. The library's own columns
// drift after a tab, a tag or trailing spaces, and it gives no ends.
type cursor struct {
	text             string
	at, line, column int
}

func (c *cursor) rune() rune {
	r, _ := utf8.DecodeRuneInString(c.text[c.at:])
	return r
}

func (c *cursor) done() bool { return c.at == len(c.text) }

func (c *cursor) step() {
	r, size := utf8.DecodeRuneInString(c.text[c.at:])
	if c.at, c.column = c.at+size, c.column+1; r == '\n' {
		c.line, c.column = c.line+1, 1
	}
}

func (c *cursor) skipSpace() {
	for unicode.IsSpace(c.rune()) {
		c.step()
	}
}

func (c *cursor) word() word { return word{from: c.at, to: c.at, line: c.line, column: c.column} }

// pass steps over a token, and reports whether it was there. Outside quotes,
// a token differs from its source only in white space.
func (c *cursor) pass(t *token.Token) bool {
	switch t.Type {
	case token.SingleQuoteType:
		return c.passQuoted('\'')
	case token.DoubleQuoteType:
		return c.passQuoted('"')
	case token.CommentType:
		found := c.rune() == '#'
		for !c.done() && c.rune() != '\n' {
			c.step()
		}
		return found
	}
	for _, r := range t.Value {
		if !unicode.IsSpace(r) {
			if c.skipSpace(); c.done() || c.rune() != r {
				return false
			}
			c.step()
		}
	}
	return true
}

func (c *cursor) passQuoted(mark rune) bool {
	if c.rune() != mark {
		return false
	}
	for c.step(); !c.done(); {
		r := c.rune()
		switch c.step(); {
		case r == '\\' && mark == '"', r == '\'' && mark == r && c.rune() == r:
			c.step()
		case r == mark:
			return true
		}
	}
	return false
}

// split cuts the text into words, and ends them with an empty one.
func (p *parser) split(text string) {
	tokens := lexer.Tokenize(text)
	p.words = make([]word, 0, len(tokens)+1)
	c, lastLine := cursor{text, 0, 1, 1}, 0
	var comments []string
	for _, t := range tokens {
		if t.Type != token.StringType || strings.TrimSpace(t.Value) != "" {
			c.skipSpace()
		}
		w := c.word()
		if t.Type == token.InvalidType && strings.Contains(t.Error, "'\t'") {
			p.giveUp(&word{line: t.Position.Line, column: 1}, "syntax", "YAML is indented with spaces, not tabs")
		}
		if t.Type == token.InvalidType || !c.pass(t) {
			p.giveUp(&w, "syntax", "this is not valid YAML: %s", cmp.Or(t.Error, "put text that has punctuation in quotes"))
		}
		if t.Type == token.CommentType {
			comments = append(comments, text[w.from:c.at])
			continue
		}
		w.kind, w.text, w.to, w.first, w.comments = t.Type, t.Value, c.at, w.line > lastLine, comments
		if t.Type == token.StringType && c.line == w.line && w.to > w.from && !strings.Contains(w.text, "\n") {
			w.text = text[w.from:w.to] // the library drops tabs
		}
		p.words, lastLine, comments = append(p.words, w), c.line, nil
	}
	c.skipSpace()
	end := c.word()
	if !c.done() {
		p.giveUp(&end, "syntax", "this is not valid YAML")
	}
	p.words = append(p.words, end)
}

// checkText refuses what the library would misread, or take too long over.
func (p *parser) checkText(text string) {
	run := 0
	for c := (cursor{text, 0, 1, 1}); !c.done(); c.step() {
		switch r, size := utf8.DecodeRuneInString(text[c.at:]); r {
		case ' ', '\t', '<', '[', '{', '-':
			if run++; run > maxRun {
				p.giveUp(new(c.word()), "limit", "there are more than %d spaces, dashes or opening brackets in a row", maxRun)
			}
		default:
			if run = 0; r == 0 || r == utf8.RuneError && size == 1 {
				p.giveUp(new(c.word()), "syntax", "this is not UTF-8 text; save the file as UTF-8")
			}
		}
	}
}
