// Package pack is a game's baked content, as rules and screens read it.
//
// A pack has two halves. Rules read only the gameplay, and records name its
// hash. The presentation (names, art and themes) can change without touching it.
package pack

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/deckwright/deckwright/internal/packfile"
)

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

// Decode reads a pack's text.
func Decode(text []byte) (*Pack, error) {
	f, err := packfile.Decode(text)
	if err != nil {
		return nil, err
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

// growable keeps == off a struct, so that it can gain a list or a table one day.
type growable [0]func()
