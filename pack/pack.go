// Package pack is a game's baked content, as rules and screens read it.
//
// A pack has two halves. Rules read only the gameplay, and records name its
// hash. The presentation (names, art and themes) can change without touching it.
package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
)

// Format is the version of the pack file that this program writes.
const Format = 1

const banner = "GENERATED, DO NOT EDIT. Change the source and run deckwright bake."

// A Pack is baked content. It never changes, so goroutines may share it.
type Pack struct {
	ID, Title, Summary string
	// Game is the id of the rules that the content is for.
	Game string

	GameplayHash, PresentationHash string

	gameplay     gameplay
	presentation presentation
	cards        []Card
	fields       map[string]map[string]any // each card's gameplay, by id
	themes       []*Theme
	bases        []*Theme
	pictures     map[string]Art // the drawn ones, by file name
}

// file is the pack on disk. Each hash is of its half's compact text.
type file struct {
	Banner           string          `json:"banner"`
	Format           int             `json:"format"`
	GameplayHash     string          `json:"gameplay_hash"`
	PresentationHash string          `json:"presentation_hash"`
	Gameplay         json.RawMessage `json:"gameplay"`
	Presentation     json.RawMessage `json:"presentation"`
}

type gameplay struct {
	Game  string            `json:"game"`
	Rules json.RawMessage   `json:"rules"`
	Cards []json.RawMessage `json:"cards"`
}

type presentation struct {
	ID       string            `json:"id"`
	Title    string            `json:"title"`
	Summary  string            `json:"summary"`
	Showcase []string          `json:"showcase"`
	Looks    map[string]Look   `json:"looks"`
	Themes   []map[string]any  `json:"themes"` // the default first
	Files    map[string][]byte `json:"files"`
}

// Encode returns the text of a pack with these halves, which must marshal as JSON.
// It is the last step of baking. With no presentation it is a published revision.
func Encode(gameplay, presentation any) ([]byte, error) {
	play, err := json.Marshal(gameplay)
	look, lookErr := json.Marshal(presentation)
	if err := errors.Join(err, lookErr); err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(file{banner, Format, hash(play), hash(look), play, look}, "", " ")
	return append(text, '\n'), err
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

func hashOf(half json.RawMessage) string {
	var compact bytes.Buffer
	_ = json.Compact(&compact, half) // a missing half hashes as nothing, and so does not match
	return hash(compact.Bytes())
}

// ErrEdited is the error for a pack that does not match its own hashes.
var ErrEdited = errors.New("it does not match its hashes, so it was edited by hand or damaged")

// Decode reads a pack's text.
func Decode(text []byte) (*Pack, error) {
	var f file
	if err := json.Unmarshal(text, &f); err != nil {
		return nil, fmt.Errorf("it is not a pack: %w", err)
	}
	if f.Format != Format {
		return nil, fmt.Errorf("it is in pack format %d, but this program reads format %d", f.Format, Format)
	}
	if hashOf(f.Gameplay) != f.GameplayHash || hashOf(f.Presentation) != f.PresentationHash {
		return nil, ErrEdited
	}
	p := &Pack{GameplayHash: f.GameplayHash, PresentationHash: f.PresentationHash}
	if err := errors.Join(json.Unmarshal(f.Gameplay, &p.gameplay), json.Unmarshal(f.Presentation, &p.presentation)); err != nil {
		return nil, fmt.Errorf("it is not a pack: %w", err)
	}
	p.Game, p.ID, p.Title, p.Summary = p.gameplay.Game, p.presentation.ID, p.presentation.Title, p.presentation.Summary
	if err := p.indexCards(); err != nil {
		return nil, err
	}
	if err := p.resolveThemes(); err != nil {
		return nil, err
	}
	p.indexPictures()
	return p, nil
}

// Showcase returns the ids of a few cards that stand for the game.
func (p *Pack) Showcase() []string { return p.presentation.Showcase }
