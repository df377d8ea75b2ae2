// Package stylesheet reads as much of CSS as the gates need: the declarations,
// where they are, and the colours, typefaces and tokens that they name.
package stylesheet

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// A Word is a token of CSS, and its offset in the text.
type Word struct {
	Text   string
	Offset int
	kind   css.TokenType
}

// A Declaration is one property and its value.
type Declaration struct {
	Property string
	Value    []Word // without spaces and comments
	block    string // the first word of the rule that holds it, such as @font-face
}

// Parse returns the declarations of a stylesheet, or of a style attribute.
func Parse(text string) (declarations []Declaration) {
	lexer, blocks := css.NewLexer(parse.NewInputString(text)), []string{""}
	var words []Word
	for offset := 0; ; {
		kind, data := lexer.Next()
		switch kind {
		case css.WhitespaceToken, css.CommentToken:
		case css.LeftBraceToken:
			blocks, words = append(blocks, strings.ToLower(append(words, Word{})[0].Text)), nil
		case css.SemicolonToken, css.RightBraceToken, css.ErrorToken:
			if len(words) >= 2 && words[1].kind == css.ColonToken {
				declarations = append(declarations, Declaration{property(words[0].Text), words[2:], blocks[len(blocks)-1]})
			}
			if words = nil; kind == css.ErrorToken {
				return declarations
			} else if kind == css.RightBraceToken && len(blocks) > 1 {
				blocks = blocks[:len(blocks)-1]
			}
		default:
			words = append(words, Word{string(data), offset, kind})
		}
		offset += len(data)
	}
}

func property(name string) string {
	if strings.HasPrefix(name, "--") {
		return name
	}
	return strings.ToLower(name)
}

// Tokens returns the custom properties that the value uses with no fallback.
func (d Declaration) Tokens() (tokens []Word) {
	for i, word := range d.Value[:max(0, len(d.Value)-2)] {
		if strings.EqualFold(word.Text, "var(") && d.Value[i+2].kind == css.RightParenthesisToken {
			tokens = append(tokens, d.Value[i+1])
		}
	}
	return tokens
}

// call returns the words from the function at i to its closing bracket.
func (d Declaration) call(i int) []Word {
	depth := 0
	for end, word := range d.Value[i:] {
		switch word.kind {
		case css.FunctionToken, css.LeftParenthesisToken:
			depth++
		case css.RightParenthesisToken:
			if depth--; depth == 0 {
				return d.Value[i : i+end+1]
			}
		default:
		}
	}
	return d.Value[i:]
}

func oneOf(text, choices string) bool {
	return slices.Contains(strings.Fields(choices), strings.ToLower(text))
}
