package browser

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/pack"
)

// ThemeCSS returns a theme as custom properties under a selector, such as ":root".
// Baking has checked every key and value, so none can leave its declaration.
func ThemeCSS(t *pack.Theme, scope string) string {
	var css strings.Builder
	fmt.Fprintf(&css, "%s{color-scheme:%s;\n", scope, t.Scheme)
	declare(&css, "--%s:%s;\n", t.Colours)
	declare(&css, "--%s:%s;\n", t.Gradients)
	declare(&css, "--font-%s:%s;\n", t.Fonts)
	declare(&css, "--motion-%s:%dms;\n", t.Motion)
	css.WriteString("}\n@media (prefers-reduced-motion:reduce){" + scope + "{\n")
	declare(&css, "--motion-%s:%dms;\n", t.ReducedMotion)
	css.WriteString("}}\n")
	for _, name := range slices.Sorted(maps.Keys(t.Groups)) {
		fmt.Fprintf(&css, "%s [data-group=%q]{--group:%s;--group-ink:%s}\n", scope, name, t.Groups[name].Colour, t.Groups[name].Ink)
		fmt.Fprintf(&css, "%s [data-rarity=%q]{--rarity:%s}\n", scope, name, t.Groups[name].Colour)
		fmt.Fprintf(&css, "%s [data-stat=%q]{--badge:%s;--badge-ink:%s}\n", scope, name, t.Groups[name].Colour, t.Groups[name].Ink)
		fmt.Fprintf(&css, "%s{--group-%s:%s;--group-%[2]s-ink:%[4]s}\n", scope, name, t.Groups[name].Colour, t.Groups[name].Ink)
	}
	frame := func(selector string, f pack.Frame) {
		fmt.Fprintf(&css, "%s{--stock:%s;--ink:%s;--edge:%s;--radius:%d}\n", selector, f.Stock, f.Ink, f.Edge, *f.Radius)
	}
	frame(scope+","+scope+" [data-frame]", t.Frame(""))
	for _, name := range slices.Sorted(maps.Keys(t.Frames)) {
		frame(fmt.Sprintf("%s [data-frame=%q]", scope, name), t.Frame(name))
	}
	return css.String()
}

func declare[V any](css *strings.Builder, format string, tokens map[string]V) {
	for _, name := range slices.Sorted(maps.Keys(tokens)) {
		fmt.Fprintf(css, format, name, tokens[name])
	}
}
