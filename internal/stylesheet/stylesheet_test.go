package stylesheet

import (
	"strings"
	"testing"
)

func TestWhatAStylesheetNames(t *testing.T) {
	for css, want := range map[string]string{
		"a{color:#FFF}":                                    "#FFF",
		"a { border: 1px solid Red !important }":           "Red",
		"@media (width<1px){a{b:rgb(0 0 0 / 50%)}}":        "rgb(0 0 0 / 50%)",
		"a{--glow:color-mix(in srgb,var(--accent),white)}": "white",
		"a{color:var(--text,black)}":                       "black",
		"a{&:hover{color:oklch(1 0 0)}}":                   "oklch(1 0 0)",
		"color: Canvas":                                    "Canvas",
		`a{font:700 1rem/1.2 "Old Face", serif}`:           `"Old Face" serif`,
		"a{font-family:var(--font-text),Arial}":            "Arial",
		"a{--own-font:Papyrus;--face:monospace}":           "Papyrus monospace",

		"#fade, #add:hover .red { color: var(--red) } /* color: red */":        "",
		"a{white-space:pre;animation:gold 1s;grid-area:red;content:'#fff'}":    "",
		"a{color:currentColor;background:transparent url(#abc)}":               "",
		"a{color:rgb(from var(--text) r g b / 50%)}":                           "",
		"a{mask:linear-gradient(#000,transparent)}":                            "",
		"@font-face{font-family:Inter}a{font:inherit}":                         "",
		"a{font:italic bold clamp(1rem,calc(e*1px),2rem)/1 var(--font-index)}": "",
		"}}a{{(": "",
	} {
		var got []string
		for _, d := range Parse(css) {
			for _, word := range append(d.Colours(), d.Typefaces()...) {
				if got = append(got, word.Text); !strings.HasPrefix(css[word.Offset:], word.Text) {
					t.Errorf("%s: %s is not at %d", css, word.Text, word.Offset)
				}
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s names %q, want %q", css, got, want)
		}
	}
}
