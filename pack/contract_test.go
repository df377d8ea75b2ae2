package pack_test

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

func TestEveryTokenIsDocumented(t *testing.T) {
	page, _ := os.ReadFile("../docs/themes.md")
	night := pack.Plain(dw.Info{}).Theme("")
	tokens := slices.Concat(slices.Collect(maps.Keys(night.Motion)), slices.Collect(maps.Keys(night.Sounds)))
	for _, section := range []map[string]string{night.Colours, night.Gradients, night.Fonts} {
		tokens = slices.AppendSeq(tokens, maps.Keys(section))
	}
	for _, token := range tokens {
		if !strings.Contains(string(page), "`"+token+"`") {
			t.Errorf("docs/themes.md does not describe %s", token)
		}
	}
}

func TestStylesheetsNameNoColourOrTypeface(t *testing.T) {
	literal := regexp.MustCompile(`(?i):[^;{]*(#[0-9a-f]{3,8}\b|\b(rgba?|hsla?|oklch)\(|\b(white|black|red|gold|serif|monospace)\b[^-])|font-family: [a-uw-z]`)
	repository, sheets := os.DirFS(".."), 0
	for _, pattern := range []string{"internal/browser/static/*.css", "games/*/internal/ui/*.css"} {
		names, _ := fs.Glob(repository, pattern)
		for _, name := range names {
			text, _ := fs.ReadFile(repository, name)
			for line := range strings.Lines(string(text)) {
				if literal.MatchString(line) && !strings.HasPrefix(line, "@font-face") {
					t.Errorf("%s: %s", name, line)
				}
			}
			sheets++
		}
	}
	if sheets < 5 {
		t.Errorf("only %d stylesheets were found", sheets)
	}
}
