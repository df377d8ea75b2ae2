package stylesheet

import (
	"regexp"
	"strings"

	"github.com/tdewolff/parse/v2/css"
	"golang.org/x/image/colornames"
)

const (
	colourFunctions = "rgb( rgba( hsl( hsla( hwb( lab( lch( oklab( oklch( color("
	// otherColours are those that SVG's list lacks: one name, and the system's.
	otherColours = "rebeccapurple canvas canvastext linktext visitedtext activetext buttonface buttontext buttonborder " +
		"field fieldtext highlight highlighttext graytext accentcolor accentcolortext marktext"
	// fontKeywords may stand in the font shorthand without naming a typeface.
	fontKeywords = "inherit initial unset revert revert-layer important normal italic oblique small-caps bold bolder lighter " +
		"ultra-condensed extra-condensed condensed semi-condensed semi-expanded expanded extra-expanded ultra-expanded " +
		"xx-small x-small small medium large x-large xx-large xxx-large smaller larger"
	genericFonts = "serif sans-serif monospace cursive fantasy system-ui ui-serif ui-sans-serif ui-monospace ui-rounded"
)

// takesNames matches properties whose words are the author's own, so that an
// animation or a grid area may be called gold.
var takesNames = regexp.MustCompile(`^(animation|transition|grid|container|counter|view-transition|anchor|position-anchor|content|font|list-style|will-change|page)\b`)

// Colours returns the colours that the value names. Neither transparent nor
// currentcolor is one, nor is a colour derived from a token, nor any in a mask,
// which has only alpha.
func (d Declaration) Colours() (colours []Word) {
	if strings.HasPrefix(strings.TrimPrefix(d.Property, "-webkit-"), "mask") {
		return nil
	}
	for i, word := range d.Value {
		_, named := colornames.Map[strings.ToLower(word.Text)]
		switch {
		case word.kind == css.HashToken,
			word.kind == css.IdentToken && (named || oneOf(word.Text, otherColours)) && !takesNames.MatchString(d.Property):
			colours = append(colours, word)
		case word.kind == css.FunctionToken && oneOf(word.Text, colourFunctions):
			if call := d.call(i); len(call) < 2 || !oneOf(call[1].Text, "from") {
				colours = append(colours, Word{Text: spell(call), Offset: word.Offset})
			}
		}
	}
	return colours
}

func spell(words []Word) (text string) {
	for i, word := range words {
		if i > 0 && word.Offset > words[i-1].Offset+len(words[i-1].Text) {
			text += " "
		}
		text += word.Text
	}
	return text
}

// IsGeneric reports a family that every browser has, such as serif.
func IsGeneric(family string) bool { return oneOf(family, genericFonts) }

// Typefaces returns the typefaces that the value asks for. A @font-face only supplies one.
func (d Declaration) Typefaces() (typefaces []Word) {
	custom := strings.HasPrefix(d.Property, "--")
	if d.block == "@font-face" || d.Property != "font" && d.Property != "font-family" && !custom {
		return nil
	}
	for i := 0; i < len(d.Value); i++ {
		switch word := d.Value[i]; {
		case word.kind == css.FunctionToken && !oneOf(word.Text, "var("): // a size
			i += len(d.call(i)) - 1
		case word.kind == css.IdentToken && IsGeneric(word.Text):
			typefaces = append(typefaces, word)
		case custom && !strings.Contains(d.Property, "font"):
		case word.kind == css.StringToken, word.kind == css.IdentToken && !oneOf(word.Text, fontKeywords):
			typefaces = append(typefaces, word)
		}
	}
	return typefaces
}
