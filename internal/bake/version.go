package bake

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/packfile"
	"github.com/deckwright/deckwright/pack"
)

// A Version is one gameplay of a game: a source as it stands, or a revision.
type Version struct {
	Name string
	Game dw.Game

	text []byte // a pack with no presentation
}

// Version returns the gameplay that the source has now.
func (b *Baked) Version() Version { return Version{b.Folder.Path, b.Game, b.revision} }

// Published returns a revision by its number, or by the start of its hash.
func (b *Baked) Published(name string) (Version, error) {
	var known []string
	asked, notNumber := strconv.Atoi(name)
	for _, file := range b.Folder.revisions() {
		number, hash, _ := parseRevision(file)
		known = append(known, fmt.Sprintf("%d (%.8s)", number, hash))
		byHash := len(name) >= 6 && strings.HasPrefix(hash, name)
		if byHash || notNumber == nil && asked == number || name == strings.TrimSuffix(path.Base(file), ".json") {
			text, err := fs.ReadFile(b.Folder.FS(), file)
			if err != nil {
				return Version{}, err
			}
			g, err := b.build(text)
			return Version{"revision " + strconv.Itoa(number), g, text}, err
		}
	}
	if known == nil {
		known = []string{"none"}
	}
	return Version{}, fmt.Errorf("%q is neither a content folder nor a revision; the revisions are %s", name, strings.Join(known, ", "))
}

func (b *Baked) build(text []byte) (g dw.Game, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the rules panicked on this content: %v", cause)
		}
	}()
	p, err := pack.Decode(text)
	if err != nil {
		return nil, err
	}
	return b.Spec.Build(p)
}

// gameplay is a pack's first half, as plain values.
type gameplay struct {
	Game  string           `json:"game"`
	Rules any              `json:"rules"`
	Cards []map[string]any `json:"cards"`
}

func (v Version) gameplay() gameplay {
	var file struct{ Gameplay gameplay }
	_ = json.Unmarshal(v.text, &file) // it has been built from; one made by hand is empty
	return file.Gameplay
}

// Swapped returns the game in which a card has another's rules. It keeps what
// puts it in decks: its id, type, group, rarity, set and copies.
func (b *Baked) Swapped(id, standIn string) (dw.Game, error) {
	play := b.Version().gameplay()
	find := func(id string) int {
		return slices.IndexFunc(play.Cards, func(c map[string]any) bool { return c["id"] == id })
	}
	to, from := find(id), find(standIn)
	if to < 0 || from < 0 {
		return nil, fmt.Errorf("there is no card %q or %q", id, standIn)
	}
	card := maps.Clone(play.Cards[from])
	for _, field := range []string{"id", "type", "group", "rarity", "set", "copies"} {
		if card[field] = play.Cards[to][field]; card[field] == nil {
			delete(card, field)
		}
	}
	play.Cards[to] = card
	text, err := packfile.Encode(play, nil)
	if err != nil {
		return nil, err
	}
	return b.build(text)
}

// An Edit is one value that differs between versions. One that is absent is "".
type Edit struct {
	Card   string `json:"card,omitempty"` // its id; "" for rules.yaml
	Field  string `json:"field"`          // "" for a whole card
	Before string `json:"before"`
	After  string `json:"after"`
}

// EditsSince lists what has changed since an earlier version.
func (v Version) EditsSince(earlier Version) []Edit {
	now, then := v.gameplay(), earlier.gameplay()
	edits := append([]Edit{}, differences("", then.Rules, now.Rules)...)
	pairs := map[string][2]map[string]any{}
	for i, cards := range [][]map[string]any{then.Cards, now.Cards} {
		for _, card := range cards {
			id := fmt.Sprint(card["id"])
			pair := pairs[id]
			pair[i] = card
			pairs[id] = pair
		}
	}
	for _, id := range slices.Sorted(maps.Keys(pairs)) {
		switch pair := pairs[id]; {
		case pair[0] == nil:
			edits = append(edits, Edit{Card: id, After: "added"})
		case pair[1] == nil:
			edits = append(edits, Edit{Card: id, After: "removed"})
		default:
			edits = append(edits, differences(id, pair[0], pair[1])...)
		}
	}
	return edits
}

func (e Edit) String() string {
	where := strings.TrimSpace(e.Card + " " + e.Field)
	if e.Field == "" {
		return where + " " + e.After
	}
	or := func(value string) string {
		if value == "" {
			return "none"
		}
		return value
	}
	return fmt.Sprintf("%s: %s → %s", where, or(e.Before), or(e.After))
}

func differences(card string, before, after any) (edits []Edit) {
	fields := map[string][2]string{}
	flatten(fields, 0, "", before)
	flatten(fields, 1, "", after)
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if values := fields[field]; values[0] != values[1] {
			edits = append(edits, Edit{card, strings.TrimPrefix(field, "."), values[0], values[1]})
		}
	}
	return edits
}

// flatten files each value under its path, on one side.
func flatten(fields map[string][2]string, side int, path string, value any) {
	table, isTable := value.(map[string]any)
	list, isList := value.([]any)
	for name, item := range table {
		flatten(fields, side, path+"."+name, item)
	}
	for i, item := range list {
		flatten(fields, side, path+"."+strconv.Itoa(i), item)
	}
	if isList || len(table) > 0 || value == nil {
		return
	}
	values := fields[path]
	if values[side] = fmt.Sprint(value); isTable {
		values[side] = "yes" // an effect with no parameters
	}
	fields[path] = values
}
