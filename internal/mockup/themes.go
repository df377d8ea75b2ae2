package mockup

import (
	"fmt"
	"maps"

	"github.com/deckwright/deckwright/pack"
)

// A hue tells one kind of card from another.
type hue struct {
	names       string // the tags that ask for it
	paint       string // of the picture and the edge
	dark, light string // of words on a light stock, and on a dark one
}

var hues = []hue{
	{"blue water", "#2f66b0", "#1f4a85", "#9cc4ff"},
	{"red fire", "#b5392c", "#8f261b", "#ffa698"},
	{"green forest nature", "#2f8149", "#1d5e32", "#93dba8"},
	{"purple violet", "#6d42ad", "#542e8f", "#c9adff"},
	{"yellow gold", "#b0841f", "#73530a", "#efcb72"},
	{"teal cyan air", "#1f8790", "#115e65", "#86dde3"},
	{"pink magenta", "#ad3d7a", "#86275a", "#f7a6d1"},
	{"orange brown earth", "#b85f22", "#87400f", "#ffb885"},
	{"black dark", "#3d3a4a", "#2b2935", "#c5c2d6"},
	{"white grey gray", "#7f8894", "#454d57", "#dbe1e8"},
}

// themes returns a light one and a dark one, each over the framework's of that scheme.
func (m *maker) themes() []table {
	theme := func(id, under, stock, ink string, words func(hue) string) table {
		frames, groups := maps.Clone(m.frames), map[string]pack.Group{}
		frames["default"] = pack.Frame{Layout: "banner", Stock: stock, Ink: ink, Radius: new(5)}
		terms := maps.Clone(m.terms)
		for i, h := range hues {
			key := fmt.Sprint("hue-", i)
			groups[key], terms[key] = pack.Group{Colour: h.paint, Ink: words(h)}, pack.Term{Word: " "}
		}
		return table{
			"id": id, "name": spoken(id), "extends": under, "frames": frames, "groups": groups, "terms": terms, "words": m.words,
			"fonts": table{"text": "Alegreya, Georgia, serif"},
		}
	}
	return []table{
		theme("light", "day", "linear-gradient(160deg, #fffdf6, #efe6d0)", "#1f2226", func(h hue) string { return h.dark }),
		theme("dark", "night", "linear-gradient(160deg, #252a33, #14171c)", "#f0ede4", func(h hue) string { return h.light }),
	}
}
