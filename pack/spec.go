package pack

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A Spec ties a game's rules to the Go types of its content. Source is checked
// against those types, whose struct tags docs/content.md describes.
type Spec struct {
	// Game is the id of the rules.
	Game string
	// Rules is the type of rules.yaml, and Card that of each card.
	Rules, Card reflect.Type

	build func(*Pack) (dw.Game, error)
}

// Content is a pack's gameplay in a game's own types.
type Content[R, C any] struct {
	Hash  string // for [deckwright.Info.Content]
	Rules R
	Cards []C
}

// Define returns the spec of a game whose numbers are an R and whose cards are
// Cs, which embed [Card]. build returns [Faults] for content that the types
// allow but the rules do not.
func Define[R, C any](game string, build func(Content[R, C]) (dw.Game, error)) *Spec {
	return &Spec{game, reflect.TypeFor[R](), reflect.TypeFor[C](), func(p *Pack) (dw.Game, error) {
		c := Content[R, C]{Hash: p.GameplayHash, Cards: make([]C, len(p.cards))}
		if err := json.Unmarshal(p.gameplay.Rules, &c.Rules); err != nil {
			return nil, fmt.Errorf("the pack's rules: %w", err)
		}
		for i, raw := range p.gameplay.Cards {
			if err := json.Unmarshal(raw, &c.Cards[i]); err != nil {
				return nil, fmt.Errorf("card %s: %w", p.cards[i].ID, err)
			}
		}
		return build(c)
	}}
}

// Build returns the rules, playing with a pack's gameplay.
func (s *Spec) Build(p *Pack) (dw.Game, error) {
	if p.Game != s.Game {
		return nil, fmt.Errorf("the pack is for %s, not %s", p.Game, s.Game)
	}
	return s.build(p)
}

// OneOf marks an effect type: a struct of pointer fields, of which exactly one
// is set. Effects nest by holding lists of their own type.
type OneOf struct{}

// A Fault is something in the content that the rules cannot play with.
type Fault struct {
	Card    string // its id; "" for rules.yaml
	Field   string // may be ""
	Message string

	_ growable
}

// A Linter is a game with design rules of its own, such as a budget for each card. Content
// that breaks them still bakes and plays, but fails the rules gate.
type Linter interface {
	Lint() Faults
}

// Faults is an error that baking points back to the source.
type Faults []Fault

// Addf adds a fault.
func (fs *Faults) Addf(card, field, format string, args ...any) {
	*fs = append(*fs, Fault{Card: card, Field: field, Message: fmt.Sprintf(format, args...)})
}

// Err returns the faults, or nil if there are none.
func (fs Faults) Err() error {
	if len(fs) == 0 {
		return nil
	}
	return fs
}

func (fs Faults) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = strings.TrimSpace(f.Card+" "+f.Field) + ": " + f.Message
	}
	return strings.Join(lines, "\n")
}
