package source

import (
	"regexp"
	"strings"
)

// A pattern is a kind of text. Those that reach a stylesheet admit nothing that
// could end a declaration or fetch a file.
type pattern struct {
	*regexp.Regexp
	wants string
}

const (
	colour   = `#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})`
	gradient = `(repeating-)?(linear|radial|conic)-gradient\([-a-zA-Z0-9#%., ]+\)`
	layer    = `(` + colour + `|` + gradient + `)`
)

var paint = pattern{
	regexp.MustCompile(`^` + layer + `(, *` + layer + `)*$`),
	`a colour or CSS gradients with colours in hexadecimal, in quotes, such as "linear-gradient(#223, #000)"`,
}

var patterns = map[string]pattern{
	"id":       {regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$`), "up to 64 letters, digits, dots, dashes and underscores"},
	"key":      {regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`), "up to 64 lower-case letters, digits, dashes and underscores"},
	"colour":   {regexp.MustCompile(`^` + colour + `$`), `a colour in quotes, such as "#c8a24a"`},
	"rgb":      {regexp.MustCompile(`^#[0-9a-fA-F]{6}$`), `a six-digit colour in quotes, such as "#c8a24a"`},
	"font":     {regexp.MustCompile(`^[A-Za-z0-9][-A-Za-z0-9 ]*(, *[A-Za-z0-9][-A-Za-z0-9 ]*)*$`), "typefaces in order of choice, such as Cinzel, Georgia, serif"},
	"gradient": paint,
	"paint":    paint,
}

// Slug turns a name into an id or a key.
func Slug(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	slug := strings.Join(words, "-")
	return slug[:min(len(slug), 56)]
}
