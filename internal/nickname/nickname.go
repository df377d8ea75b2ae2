// Package nickname checks the names that people give themselves.
package nickname

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	dw "github.com/deckwright/deckwright"
)

const (
	// Bad is the code of a name that is refused.
	Bad = "bad_name"
	// Max is the most characters that a name may have.
	Max = 40
)

// Clean keeps whatever can be shown, markup included: screens escape it.
func Clean(typed string) (string, error) {
	name := strings.Join(strings.Fields(norm.NFC.String(strings.ToValidUTF8(typed, ""))), " ")
	visible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	switch {
	case !strings.ContainsFunc(name, visible):
		return "", dw.Errorf(Bad, `give a "name" for the others to see`)
	case utf8.RuneCountInString(name) > Max:
		return "", dw.Errorf(Bad, "a name may have at most %d characters", Max)
	case strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }):
		return "", dw.Errorf(Bad, "a name cannot have control characters")
	}
	return name, nil
}
