package printing

import (
	"bytes"
	_ "embed" // for the stylesheet
	"encoding/base64"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/table"
)

//go:embed print.css
var stylesheet string

// Back is the id that stands for a card's back.
const Back = ""

// packed is the address of a picture until document puts the picture in the page.
const packed = "packed:"

var (
	pictureUse = regexp.MustCompile(`(?:src="|style="mask-image:url\()` + packed + `([\w.-]+)\)?"`)
	fontFace   = regexp.MustCompile(`(?m)^@font-face \{ font-family: "?([^";]+).*url\((fonts/[^)]+)\).*$`)
)

func (d Deck) card(id string, attributes ...g.Node) g.Node {
	k := table.Kit{Theme: d.Theme, Files: packed}
	if id == Back {
		return k.Back(attributes...)
	}
	return k.Card(id, attributes...)
}

// document returns a page that needs no other file. Each picture is in it once,
// however many copies show it.
func (d Deck) document(style string, body ...g.Node) ([]byte, error) {
	var markup bytes.Buffer
	if err := Body(g.If(d.engravings != nil, Class("thrifty")), g.Group(body)).Render(&markup); err != nil {
		return nil, err
	}
	used := map[string]bool{}
	shown := pictureUse.ReplaceAllStringFunc(markup.String(), func(use string) string {
		name := pictureUse.FindStringSubmatch(use)[1]
		used[name] = strings.HasPrefix(use, "src")
		return `data-picture="` + name + `"`
	})
	var css strings.Builder
	css.WriteString(d.sharedStyle() + d.Style + browser.ThemeCSS(d.Theme, ":root") + stylesheet + style)
	for _, name := range slices.Sorted(maps.Keys(used)) {
		data, mediaType, err := d.picture(name)
		if err != nil {
			return nil, fmt.Errorf("the picture %s: %w", name, err)
		}
		property := "mask-image"
		if used[name] {
			property = "content"
		}
		fmt.Fprintf(&css, "[data-picture=%q]{%s:url(%s)}\n", name, property, dataURL(mediaType, data))
	}
	var page bytes.Buffer
	err := Doctype(HTML(Lang("en"), Head(Meta(Charset("utf-8")), TitleEl(g.Text(d.Title)), StyleEl(g.Raw(css.String()))), g.Raw(shown))).Render(&page)
	return page.Bytes(), err
}

func (d Deck) picture(name string) (data []byte, mediaType string, err error) {
	if engraving, ok := d.engravings[name]; ok {
		data, err = engraving.SVG()
		return data, "image/svg+xml", err
	}
	return d.Pack.File(name)
}

// sharedStyle is what every screen has for cards, with the theme's typefaces inside it.
func (d Deck) sharedStyle() (css string) {
	read := func(name string) []byte {
		data, _ := fs.ReadFile(browser.Files(), name) // they are compiled in
		return data
	}
	for _, name := range []string{"fonts.css", "base.css", "card.css"} {
		css += string(read(name))
	}
	named := strings.ToLower(strings.Join(slices.Collect(maps.Values(d.Theme.Fonts)), ","))
	return fontFace.ReplaceAllStringFunc(css, func(rule string) string {
		parts := fontFace.FindStringSubmatch(rule)
		if family, file := parts[1], parts[2]; strings.Contains(named, strings.ToLower(family)) {
			return strings.Replace(rule, file, dataURL("font/woff2", read(file)), 1)
		}
		return ""
	})
}

func dataURL(mediaType string, data []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}
