package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	cosmicgrimdark "github.com/deckwright/deckwright/games/cosmic-grimdark"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/gate"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

var apps = []table.App{xenocide.App, ashandblood.App, cosmicgrimdark.App, tempofront.App, hearts.App}

// check times the real command on every core, with every gate but pages.
func (b *bench) check() error {
	binary := filepath.Join(".tools", "deckwright")
	if err := b.command("go", "build", "-o", binary, "./cmd/deckwright"); err != nil {
		return err
	}
	gates := strings.Join(slices.DeleteFunc(gate.Names(), func(name string) bool { return name == "pages" }), ",")
	for _, app := range apps {
		e, err := edition.Open(app)
		if err != nil {
			return err
		}
		var seconds samples
		for range b.runs {
			start := time.Now()
			if err := b.command(binary, "check", e.Pack.ID, "--strict", "--only", gates); err != nil {
				return err
			}
			seconds = append(seconds, time.Since(start).Seconds())
		}
		b.note("Seconds for `check "+e.Pack.ID+"`, `pages` aside", seconds)
	}
	return nil
}

func (b *bench) command(name string, args ...string) error {
	if out, err := exec.CommandContext(b.ctx, name, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", name, args[0], err, out)
	}
	return nil
}

// cards bakes and plays Ash and Blood as it is, and with ten of each card under new ids.
func (b *bench) cards() error {
	folder, err := os.MkdirTemp("", "cards-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	for _, times := range []int{1, 10} {
		content := filepath.Join(folder, fmt.Sprint(times))
		if err := multiply(ashandblood.App, content, times); err != nil {
			return err
		}
		var baked *bake.Baked
		baking, err := b.rates(b.runs, func() (_ int, err error) {
			baked, err = bake.Bake(bake.Folder{Path: content}, []*pack.Spec{ashandblood.App.Spec})
			return 1, err
		})
		if err != nil {
			return err
		}
		playing, err := b.rates(b.runs, b.games(baked.Game, dw.Setup{}, "greedy", 300))
		if err != nil {
			return err
		}
		cards := len(baked.Pack.Cards())
		b.note(fmt.Sprintf("CPU milliseconds to bake Ash and Blood with %d cards", cards), each(baking[0], time.Millisecond))
		b.note(fmt.Sprintf("Its `greedy` games a CPU second with %d cards", cards), playing[0])
	}
	return nil
}

var cardID = regexp.MustCompile(`(?m)^- id: "(\w+)"`)

func multiply(app table.App, folder string, times int) error {
	err := os.CopyFS(folder, edition.Folder(app))
	files, _ := filepath.Glob(filepath.Join(folder, "cards", "*.yaml"))
	for _, file := range files {
		text, readErr := os.ReadFile(file)
		all := slices.Clone(text)
		for i := 1; i < times && cardID.Match(text); i++ { // tokens have words for ids
			all = append(all, cardID.ReplaceAll(text, fmt.Appendf(nil, `- id: "%d$1"`, i))...)
		}
		err = cmp.Or(err, readErr, os.WriteFile(file, all, 0o600))
	}
	return err
}
