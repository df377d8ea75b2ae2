package picture

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/corpus"
)

func svg(body string) string {
	return `<svg xmlns="` + svgSpace + `" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 4 3">` + body + `</svg>`
}

func bitmap(w, h int) string {
	var b bytes.Buffer
	_ = png.Encode(&b, image.NewGray(image.Rect(0, 0, w, h))) // a buffer takes every write
	return b.String()
}

var accepted = []string{
	bitmap(4, 3),
	"\ufeff" + `<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">` + svg(`<style>.a{fill:url(#g)}</style>`),
	`<?xml version="1.0" encoding="iso-8859-1"?>` + svg("<title>caf\xe9</title>"),
	svg(`<metadata xmlns:r="urn:r"><r:a r:resource="http://example.invalid/"/></metadata>`),
	svg(`<image x:href="data:image/png;base64,` + base64.StdEncoding.EncodeToString([]byte(bitmap(1, 1))) + `"/>`),
}

// refused maps a part of each message to its cause.
var refused = map[string]string{
	"2:1: <script>":   svg("\n<script/>"),
	"<foreignObject>": svg(`<foreignObject/>`),
	"event handler":   svg(`<g onload="f()"/>`),
	"javascript:":     svg(`<a x:href="javascript:f()"/>`),
	`URL "a.png"`:     svg(`<image href="a.png"/>`),
	`URL "b.svg"`:     svg(`<g fill="u\72l(b.svg)"/>`),
	"@import":         svg(`<style>@im<!-- -->port "a";</style>`),
	"animation":       svg(`<set attributeName="x:href"/>`),
	"xml-stylesheet":  `<?xml-stylesheet href="a"?>` + svg(""),
	"entity":          `<!DOCTYPE svg [<!ENTITY a "b">]>` + svg(""),
	"plain DOCTYPE":   `<!DOCTYPE svg [<!ATTLIST svg onload CDATA "f()">]>` + svg(""),
	"HTML":            svg(`<iframe xmlns="` + htmlSpace + `"/>`),
	"data: URL":       svg(`<image href="data:image/svg+xml;base64,AA"/>`),
	"loop":            svg(`<g id="a"><use href="#a"/></g>`),
	"nested":          svg(strings.Repeat("<g>", MaxDepth)),
	"50000 elements":  svg(strings.Repeat("<g/>", MaxElements)),
	"SVG is damaged":  svg("")[:60],
	"PNG is damaged":  bitmap(4, 3)[:50],
	"a side":          bitmap(MaxSide+1, 1)[:40],
	"MiB":             strings.Repeat(" ", MaxBytes+1),
	"not a PNG":       "GIF89a",
}

func TestAccepts(t *testing.T) {
	for _, text := range accepted {
		if info, err := Check([]byte(text)); err != nil || info.Width != 4 || info.Height != 3 {
			t.Errorf("%q: %d × %d, %v", text, info.Width, info.Height, err)
		}
	}
}

func TestRefuses(t *testing.T) {
	for want, text := range refused {
		if _, err := Check([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCorpus(t *testing.T) {
	paths, _ := filepath.Glob(corpus.Path(t, "art/*g"))
	if len(paths) == 0 {
		t.Fatal("the corpus has no pictures")
	}
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		if info, err := Check(data); err != nil || info.Ext != filepath.Ext(path) {
			t.Errorf("%s: %q, %v", path, info.Ext, err)
		}
		if _, err := Check(data[:len(data)/2]); err == nil {
			t.Errorf("half of %s passed", path)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, text := range accepted {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if info, err := Check(data); err == nil {
			if _, err := Check(info.Data); err != nil {
				t.Errorf("the bytes to serve are refused: %v", err)
			}
		}
	})
}
