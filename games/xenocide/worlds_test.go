package xenocide_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/tour"
	"github.com/deckwright/deckwright/pack"
)

func plainWorld(t *testing.T) *edition.Edition {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/plain")))
	must(t, os.Mkdir(filepath.Join(dir, "art"), 0o755))
	borrowed := map[string]string{"rules.yaml": "content/rules.yaml", "themes/uprising.yaml": "content/themes/uprising.yaml"}
	for _, suit := range []string{"hearts", "diamonds", "clubs", "spades"} {
		borrowed["art/"+suit+".svg"] = "../../pack/base/" + suit + ".svg"
	}
	for name, from := range borrowed {
		text, err := os.ReadFile(from)
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, name), text, 0o644))
	}
	folder, err := bake.OnDisk(dir)
	must(t, err)
	baked, err := bake.Bake(folder, []*pack.Spec{xenocide.App.Spec})
	must(t, err)
	return edition.With(xenocide.App, baked.Pack, baked.Game, folder.FS())
}

// mythos lists the words that belong to Xenocide and not to the system.
func mythos(t *testing.T, plain *pack.Theme) map[string]bool {
	words, own := map[string]bool{"xenocide": true, "descend": true, "entities": true, "cthulhu": true}, open(t).Pack.Theme("")
	for term := range own.Terms {
		if word := strings.ToLower(own.Word(term)); own.Word(term) != plain.Word(term) {
			words[word], words[word+"s"] = true, true
		}
	}
	return words
}

var (
	notation = regexp.MustCompile(`(?s)<textarea.*?</textarea>`) // it is the same in every world
	letters  = regexp.MustCompile(`[\pL⟦]+`)
)

func TestASecondWorldNeedsOnlyContent(t *testing.T) {
	e := plainWorld(t)
	foreign, seen := mythos(t, e.Pack.Theme("")), map[string]bool{}
	check := func(where, text string) {
		for _, word := range letters.FindAllString(strings.ToLower(text), -1) {
			if !seen[word] && (foreign[word] || strings.Contains(word, "⟦")) {
				t.Errorf("%s says %q", where, word)
			}
			seen[word] = true
		}
	}
	screens, err := tour.Screens(e)
	must(t, err)
	for _, screen := range screens {
		if !screen.Lab {
			check(screen.Name, textOf(notation.ReplaceAllString(screen.HTML(""), "")))
		}
	}
	for seats := 1; seats <= 4; seats++ {
		m, _ := dw.Start(e.Game, dw.Setup{Seats: seats})
		for !m.Over() {
			seat := m.ToMove().First()
			for _, move := range []string{"?", "ZZ", "H", "H+1B", "H next P9", "1B+1D+1S", "2B [3B]", "GB+GD pay 2B"} {
				check("the refusal of "+move, m.Play(seat, move).Error())
			}
			must(t, m.Play(seat, m.Legal(seat)[0]))
		}
	}
	for _, word := range []string{"jack", "royal", "health", "shield", "joker", "spades", "scorekeeper", "won"} {
		if !seen[word] {
			t.Errorf("no screen says %q", word)
		}
	}
}
