package gate

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/pack"
)

// flawed is Hearts with the fault that its rules.yaml names.
type flawed struct {
	dw.Game
	fault, hash string
}

func (g flawed) Info() dw.Info {
	info := g.Game.Info()
	info.Content = g.hash
	return info
}

func (g flawed) FormatMove(m dw.Move) string {
	if g.fault == "notation" {
		return "2C"
	}
	return g.Game.FormatMove(m)
}

func (g flawed) New(s dw.Setup, into dw.State, log *dw.Log) (dw.State, error) {
	if g.fault == "deal" {
		return nil, errors.New("no cards")
	}
	return g.Game.New(s, into, log)
}

type rules struct {
	Fault string `json:"fault"`
}

var specs = []*pack.Spec{pack.Define("hearts", func(c pack.Content[rules, pack.Card]) (dw.Game, error) {
	return flawed{hearts.App.Game, c.Rules.Fault, c.Hash}, nil
})}

func TestRun(t *testing.T) {
	for _, c := range []struct{ fault, only, want string }{
		{"none", "", "bake; rules"},
		{"notation", "", "bake; rules notation rules.yaml:1"},
		{"deal", "rules", "rules setup rules.yaml:1"},
		{"notation", "bake", "bake"},
		{"[", "rules", "bake syntax rules.yaml:1; rules skipped"},
	} {
		folder := bake.Folder{Path: t.TempDir()}
		err := errors.Join(
			os.WriteFile(folder.File("pack.yaml"), []byte("{id: h, game: hearts, title: H, sets: [core]}"), 0o644),
			os.WriteFile(folder.File("rules.yaml"), []byte("fault: "+c.fault), 0o644))
		s := OfFolder(folder, specs)
		if s.Games = 1; err == nil && s.Baked != nil {
			_, err = s.Baked.Write(true)
		}
		results, runErr := Run(s, strings.Fields(c.only))
		if err := errors.Join(err, runErr); err != nil {
			t.Fatal(err)
		}
		if got := outline(results); got != c.want {
			t.Errorf("with %s, only %q: %s\n%v", c.fault, c.only, got, results)
		}
	}
}

func outline(results []Result) string {
	var parts []string
	for _, r := range results {
		part := r.Gate
		if r.Skipped {
			part += " skipped"
		}
		for _, f := range r.Findings {
			part += fmt.Sprintf(" %s %s:%d", f.Code, filepath.Base(f.File), f.Line)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}
