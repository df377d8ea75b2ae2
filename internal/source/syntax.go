package source

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/deckwright/deckwright/internal/finding"
)

// giveUp ends the reading with a finding at the cursor.
func (c *cursor) giveUp(code, format string, args ...any) {
	quote, _, _ := strings.Cut(c.text[c.at:], "\n")
	panic(finding.Finding{Code: code, Place: c.place, Quote: fmt.Sprintf("%.200s", quote), Message: fmt.Sprintf(format, args...)})
}

func (c *cursor) stepTo(offset int) {
	for !c.done() && c.at < offset {
		c.step()
	}
}

// checkEncoding comes first because the library would guess at UTF-16.
func (c *cursor) checkEncoding() {
	for at, r := range c.text {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(c.text[at:], "\ufffd") {
			c.stepTo(at)
			c.giveUp("syntax", "this is not UTF-8 text; save the file as UTF-8")
		}
	}
}

// advice rewords the library's commonest errors for someone who writes cards.
var advice = []struct {
	cause, message string
	atStart        bool // blame where the construct began, not where it failed
}{
	{"',' or ']'", "this [ is not closed, or a comma is missing; put text that has punctuation in quotes", true},
	{"',' or '}'", "this { is not closed, or a comma is missing; put text that has punctuation in quotes", true},
	{"unexpected end of stream", "this quote is never closed", true},
	{"expected ':'", "this cannot stand here; check its indent, and that a key has a colon and a space after it", true},
	{"not allowed in this context", "a second key or a dash cannot follow a key; put text that has a colon in quotes, or check the indent", false},
	{"unknown anchor", "this alias has no anchor above it; put text that starts with * in quotes", false},
	{"tab character", "YAML is indented with spaces, not tabs", false},
}

var leadingKey = regexp.MustCompile(`^[ -]*[\w.-]+:[ \t]+`)

// explain gives up with the library's error.
func (c *cursor) explain(err error) {
	e, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		c.giveUp("syntax", "this is not valid YAML: %v", err)
	}
	code, at := "syntax", e.Mark
	message := fmt.Sprintf("this is not valid YAML: %.200s; check the indent, and put text that has punctuation in quotes", e.Message)
	if e.Message == errTooDeep.Error() {
		code, message = "limit", e.Message
	}
	for _, a := range advice {
		if strings.Contains(e.Message, a.cause) {
			if message = a.message; a.atStart && e.ContextMark.Line > 0 {
				at = e.ContextMark
			}
			break
		}
	}
	if e.Stage == yaml.ReaderStage { // which counts only bytes
		c.stepTo(at.Index)
		c.giveUp(code, "this is not valid YAML: %s", e.Message)
	}
	c.seek(at.Line, 1)
	if key := leadingKey.FindString(c.text[c.at:]); key != "" && strings.HasPrefix(e.Message, "mapping values") {
		at.Column = min(at.Column, len(key)+1) // the text that wants quotes, not its colon
	}
	for c.before(at.Line, at.Column) {
		c.step()
	}
	if c.on("\t") {
		message = "YAML is indented with spaces, not tabs"
	}
	c.giveUp(code, "%s", message)
}

var noBreakSpace = regexp.MustCompile(`^[ -]*([\w.-]+:)?\x{a0}`)

// blameNoBreakSpace finds the invisible cause of a syntax error in pasted text:
// in an indent, or after a dash or key, on the error's line or the one before.
func blameNoBreakSpace(text string, f finding.Finding) finding.Finding {
	number := 0
	for line := range strings.Lines(text) {
		if number++; f.Code == "syntax" && (number == f.Line-1 || number == f.Line) {
			if start := noBreakSpace.FindString(line); start != "" {
				f.Line, f.Column = number, utf8.RuneCountInString(start)
				f.Message = "this is a no-break space, where YAML needs an ordinary one"
				break
			}
		}
	}
	return f
}
