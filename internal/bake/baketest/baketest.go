// Package baketest is a small game for the tests of content, with nested effects,
// keywords, tokens and two themes.
package baketest

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/pack"
)

// Specs holds the game, which is called duel.
var Specs = []*pack.Spec{pack.Define("duel", build)}

type rules struct {
	Life int `json:"life" range:"1..99"`
	Hand int `json:"hand,omitempty" range:"0..10"`
}

type card struct {
	pack.Card
	Cost      int       `json:"cost" range:"0..20"`
	Power     *int      `json:"power"`
	Tags      []string  `json:"tags,omitempty"`
	Keywords  []keyword `json:"keywords,omitempty"`
	Abilities []effect  `json:"abilities,omitempty"`
}

type keyword struct {
	pack.OneOf
	FirstStrike *struct{} `json:"first_strike"`
	Armor       *int      `json:"armor" range:"1..9"`
	Hunts       *target   `json:"hunts"`
}

type effect struct {
	pack.OneOf
	Draw   *int      `json:"draw" range:"1..9"`
	Rest   *struct{} `json:"rest"`
	Summon *string   `json:"summon" is:"token"`
	Damage *damage   `json:"damage"`
	When   *trigger  `json:"when"`
}

type damage struct {
	Amount int    `json:"amount" range:"1..20"`
	To     target `json:"to"`
}

type trigger struct {
	Event string   `json:"event" choices:"played dies"`
	Do    []effect `json:"do"`
}

type target string

func (target) Choices() []string { return []string{"foe", "unit"} }

// game has a name and a hash, but cannot be played.
type game struct {
	dw.Game
	hash string
}

func (g game) Info() dw.Info { return dw.Info{ID: "duel", Content: g.hash} }

func build(c pack.Content[rules, card]) (dw.Game, error) {
	var faults pack.Faults
	if c.Rules.Hand > c.Rules.Life {
		faults.Addf("", "hand", "a hand cannot be larger than life")
	}
	for _, card := range c.Cards {
		if card.Token && card.Cost > 0 {
			faults.Addf(card.ID, "cost", "a token is free")
		}
	}
	return game{hash: c.Hash}, faults.Err()
}

//go:embed content
var content embed.FS

// A Dir is a copy of the game's content.
type Dir struct {
	Path string
	t    testing.TB
}

// New copies the content to a temporary folder.
func New(t testing.TB) Dir {
	d := Dir{filepath.Join(t.TempDir(), "duel"), t}
	folder, _ := fs.Sub(content, "content") // the name is valid
	d.Check(os.CopyFS(d.Path, folder))
	return d
}

// Check ends the test on an error.
func (d Dir) Check(err error) {
	if d.t.Helper(); err != nil {
		d.t.Fatal(err)
	}
}

// File returns a file's path.
func (d Dir) File(name string) string { return filepath.Join(d.Path, name) }

// Read returns a file's bytes.
func (d Dir) Read(name string) string {
	d.t.Helper()
	data, err := os.ReadFile(d.File(name))
	d.Check(err)
	return string(data)
}

// Write replaces or adds a file.
func (d Dir) Write(name, text string) {
	d.t.Helper()
	d.Check(os.MkdirAll(filepath.Dir(d.File(name)), 0o755))
	d.Check(os.WriteFile(d.File(name), []byte(text), 0o644))
}

// Edit replaces the first occurrence of some text, or with none, writes the whole file.
func (d Dir) Edit(name, old, with string) {
	d.t.Helper()
	if old != "" {
		text := d.Read(name)
		if !strings.Contains(text, old) {
			d.t.Fatalf("%s lacks %q", name, old)
		}
		with = strings.Replace(text, old, with, 1)
	}
	d.Write(name, with)
}

// Snapshot returns every file's bytes.
func (d Dir) Snapshot() map[string]string {
	files := map[string]string{}
	d.Check(fs.WalkDir(os.DirFS(d.Path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = d.Read(name)
		}
		return err
	}))
	return files
}

// Expect fails unless err holds just these findings, in order. Each is written
// "PLACE CODE", and then optionally "|" and a part of its message.
func (d Dir) Expect(err error, want ...string) {
	d.t.Helper()
	findings, ok := errors.AsType[finding.List](err)
	if !ok {
		d.Check(err)
	}
	same := len(findings) == len(want)
	for i := 0; same && i < len(want); i++ {
		f := findings[i]
		if filepath.IsAbs(f.File) {
			f.File, _ = filepath.Rel(d.Path, f.File)
		}
		head, words, _ := strings.Cut(want[i], "|")
		same = filepath.ToSlash(fmt.Sprint(f.Place, " ", f.Code)) == head && strings.Contains(f.Message, words)
	}
	if !same {
		d.t.Errorf("got:\n%s\nwant:\n%s", strings.ReplaceAll(fmt.Sprint(err), d.Path, ""), strings.Join(want, "\n"))
	}
}
