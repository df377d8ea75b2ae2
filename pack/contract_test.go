package pack_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
)

func TestEveryTokenIsDocumented(t *testing.T) {
	page, _ := os.ReadFile("../docs/themes.md")
	night := edition.Plain(dw.Info{}).Theme("")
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
