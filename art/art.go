// Package art draws card pictures as SVG from a seed: a figure before a sigil
// and a sky, under a texture.
//
// A picture is 400 units square, and its subject survives a central crop to
// 5:4 or 4:5. It is self-contained, has no text, script or filter, and is the
// same bytes on every platform. Show it by URL, as an image or a CSS mask: two
// pictures inlined in one page would share element ids.
package art

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/deckwright/deckwright/art/internal/figure"
	"github.com/deckwright/deckwright/art/internal/paint"
	"github.com/deckwright/deckwright/art/internal/scene"
	"github.com/deckwright/deckwright/internal/probe"
)

// A Recipe describes one picture. For Figure, Sigil, Sky and Texture, "" lets
// the seed choose and "none" leaves the part out. The other parts are added
// only when named. [Parts] lists the names.
type Recipe struct {
	// Seed is any text. It settles every choice that the recipe leaves open.
	Seed    string `json:"seed"`
	Figure  string `json:"figure,omitempty"`
	Sigil   string `json:"sigil,omitempty"`
	Sky     string `json:"sky,omitempty"`
	Texture string `json:"texture,omitempty"`
	// Head, Hat, Pose and Holds dress a figure that is a person. Holds names
	// a thing for each hand, or "none"; the pose is that of the empty hands.
	Head  string   `json:"head,omitempty"`
	Hat   string   `json:"hat,omitempty"`
	Pose  string   `json:"pose,omitempty"`
	Holds []string `json:"holds,omitempty"`
	// Made is what the whole figure is made of, in place of its own stuff.
	Made string `json:"made,omitempty"`
	// Effects surround the figure.
	Effects []string `json:"effects,omitempty"`
	// Count is how many of the figure there are, from 1 to 7.
	Count int `json:"count,omitempty"`
	// With is a second, smaller figure in front of the first.
	With string `json:"with,omitempty"`
	// Place is the scenery behind the figure.
	Place string `json:"place,omitempty"`
	// Colours are written #rrggbb: the main hue, then optionally the glow.
	// Shades are derived. With none, the seed chooses.
	Colours []string `json:"colours,omitempty"`
	// Ink draws an engraving in one colour on transparency, for use as a CSS
	// mask. Every detail is carried in alpha alone.
	Ink bool `json:"ink,omitempty"`
}

// Parts returns the sorted names that each field of a recipe takes, by the
// field's name in JSON.
func Parts() map[string][]string {
	parts := figure.Parts()
	parts["with"] = parts["figure"]
	parts["sigil"] = slices.Sorted(maps.Keys(scene.Sigils))
	parts["sky"] = slices.Sorted(maps.Keys(scene.Skies))
	parts["texture"] = slices.Sorted(maps.Keys(scene.Textures))
	parts["place"] = slices.Sorted(maps.Keys(scene.Places))
	return parts
}

var known = sync.OnceValue(Parts)

// SVG draws the picture. An unknown part or a bad colour is an error that
// lists the choices.
func (r Recipe) SVG() ([]byte, error) {
	c := &paint.Canvas{Ink: r.Ink}
	r, err := r.settle(c)
	if err != nil {
		return nil, err
	}
	if c.Palette, err = r.palette(c); err != nil {
		return nil, err
	}
	c.Put(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400"><g transform="matrix(.25 0 0 .25 200 200)" stroke-linejoin="round">`)
	c.Begin()
	if r.Ink {
		c.Put(`<mask id="m" maskUnits="userSpaceOnUse" x="-800" y="-800" width="1600" height="1600">`)
	}
	r.paint(c)
	if r.Ink {
		scene.Fade(c)
		ink := paint.Black
		if len(r.Colours) > 0 {
			ink, _ = paint.Parse(r.Colours[0])
		}
		c.Put(`</mask><path mask="url(#m)" fill="%s" d="M-800-800H800V800H-800"/>`, ink)
	}
	c.Put("</g></svg>\n")
	return c.Bytes(), nil
}

// paint lays the parts down from back to front.
func (r Recipe) paint(c *paint.Canvas) {
	layer := func(name string, draw func(*paint.Canvas)) {
		if draw != nil {
			c.Seed(name + "/" + r.Seed)
			draw(c)
		}
	}
	subject := r.subject()
	setting := subject.Setting()
	sky := scene.Skies[r.Sky]
	if sky != nil {
		layer("air", scene.Air)
		layer("sky", sky)
	}
	layer("sigil", scene.Sigils[r.Sigil])
	if place := scene.Places[r.Place]; place != nil && !r.Ink {
		layer("distance", place)
	} else if sky != nil && (r.Place != "none" || r.Ink) {
		layer("distance", setting.Distance)
	}
	if r.Figure != "none" {
		layer(r.Figure, subject.Draw)
	}
	if sky != nil || r.Figure != "none" {
		layer("ground", setting.Foreground)
	}
	layer("texture", scene.Textures[r.Texture])
	if sky != nil {
		scene.Vignette(c)
	}
}

func (r Recipe) subject() figure.Subject {
	return figure.Subject{
		Figure: r.Figure, Head: r.Head, Hat: r.Hat, Pose: r.Pose, Holds: r.Holds,
		Made: r.Made, Effects: r.Effects, Count: r.Count, With: r.With,
	}
}

// settle returns the recipe with its figure, sigil, sky and texture named.
func (r Recipe) settle(c *paint.Canvas) (Recipe, error) {
	open := maps.Clone(known())
	open["figure"] = figure.Stock()
	for kind, name := range map[string]*string{"figure": &r.Figure, "sigil": &r.Sigil, "sky": &r.Sky, "texture": &r.Texture} {
		if *name == "" {
			c.Seed("choose " + kind + "/" + r.Seed)
			*name = open[kind][c.N(0, len(open[kind])-1)]
		}
	}
	return r, r.Check()
}

func init() { probe.StockFigures = figure.Stock }

// Check reports a part that the kit lacks, or that the figure cannot take.
func (r Recipe) Check() error {
	parts := known()
	for _, p := range []struct {
		kind  string
		names []string
	}{
		{"figure", []string{r.Figure}}, {"sigil", []string{r.Sigil}}, {"sky", []string{r.Sky}},
		{"texture", []string{r.Texture}}, {"head", []string{r.Head}}, {"hat", []string{r.Hat}},
		{"pose", []string{r.Pose}}, {"made", []string{r.Made}}, {"with", []string{r.With}},
		{"place", []string{r.Place}}, {"holds", r.Holds}, {"effects", r.Effects},
	} {
		for _, name := range p.names {
			if name != "" && name != "none" && !slices.Contains(parts[p.kind], name) {
				return fmt.Errorf("unknown %s %q: choose from %s or none", p.kind, name, strings.Join(parts[p.kind], ", "))
			}
		}
	}
	return r.subject().Check()
}

// schemes are the main hues and glows from which a seed chooses.
var schemes = [][]string{
	{"#b8321c", "#ffb347"}, {"#a3122e", "#ff7a59"}, {"#2f5fb0", "#9fe8ff"}, {"#177f78", "#9dffc8"},
	{"#4d7f2c", "#e4ff70"}, {"#6230b0", "#ff8ae0"}, {"#a8701e", "#ffe596"}, {"#52688a", "#d6ecff"},
	{"#1d6488", "#ffc46b"}, {"#7a2466", "#ffab6b"}, {"#3a3aa8", "#6ff2e4"}, {"#3f6f62", "#ffe08a"},
}

func (r Recipe) palette(c *paint.Canvas) (paint.Palette, error) {
	names := r.Colours
	if len(names) == 0 {
		c.Seed("colours/" + r.Seed)
		names = schemes[c.N(0, len(schemes)-1)]
	}
	if len(names) > 2 {
		return paint.Palette{}, fmt.Errorf("%d colours: give the main hue, then optionally the glow", len(names))
	}
	var colours []paint.Colour
	for _, name := range names {
		colour, ok := paint.Parse(name)
		if !ok {
			return paint.Palette{}, fmt.Errorf("bad colour %q: write #rrggbb, such as #b8321c", name)
		}
		colours = append(colours, colour)
	}
	colours = append(colours, paint.GlowFor(colours[0]))
	return paint.NewPalette(colours[0], colours[1]), nil
}
