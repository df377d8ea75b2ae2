package gate

import (
	"embed"
	"errors"
	"os"
	"runtime"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/toy"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

type toyRules struct {
	Fault string `json:"fault,omitempty"`
}

// withContent is the toy game, as a game with content must describe itself.
type withContent struct {
	dw.Game
	hash, fault string
}

func (g withContent) Lint() (faults pack.Faults) {
	if g.fault == "over budget" {
		faults.Addf("", "fault", "it is over budget")
	}
	return faults
}

func (g withContent) Info() dw.Info {
	info := g.Game.Info()
	info.Content = g.hash
	return info
}

// toyApp is a game that can be played, with the fault that its rules.yaml names.
var toyApp = table.App{Content: embed.FS{}, Spec: pack.Define("toy", func(c pack.Content[toyRules, pack.Card]) (dw.Game, error) {
	return withContent{toy.New(c.Rules.Fault), c.Hash, c.Rules.Fault}, nil
})}

func toySubject(t *testing.T, fault string) *Subject {
	folder := bake.Folder{Path: t.TempDir()}
	err := errors.Join(
		os.WriteFile(folder.File("pack.yaml"), []byte("{id: toy, game: toy, title: Toy, sets: [core]}"), 0o644),
		os.WriteFile(folder.File("rules.yaml"), []byte("fault: "+fault), 0o644))
	s := OfFolder(folder, toyApp)
	if s.Games = 20; err == nil && s.Baked != nil {
		_, err = s.Baked.Write(true)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func init() {
	for _, p := range [][2]string{
		{"design", "over budget"}, {"setup", "no deal"}, {"ends", "stuck"}, {"conserved", "lost card"}, {"invariants", "invariant"}, {"moves", "repeated move"},
		{"notation", "ambiguous notation"}, {"clones", "shared clone"}, {"replays", "log matters"}, {"illegal-moves", "costly refusal"},
		{"secrecy", "telling view"}, {"samples-fit", "unfit sample"}, {"samples-vary", "one future"}, {"samples-secret", "true sample"},
	} {
		plants[rulesGate] = append(plants[rulesGate], plant{p[0], "rules.yaml:1", func(t *testing.T) *Subject {
			cores := runtime.GOMAXPROCS(1) // the planted back doors are shared between games
			t.Cleanup(func() { runtime.GOMAXPROCS(cores) })
			return toySubject(t, p[1])
		}})
	}
}
