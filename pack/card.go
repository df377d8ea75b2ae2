package pack

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"

	"github.com/deckwright/deckwright/art"
	"github.com/deckwright/deckwright/internal/packfile"
)

// Card is the gameplay that every card has. A game's own card type embeds it and
// adds fields. Two of those have a meaning here: rules text is generated from
// "keywords" and "abilities", which are lists of [OneOf] types.
type Card struct {
	ID     string `json:"id" is:"id" help:"Names the card for good, in records and decks"`
	Type   string `json:"type,omitempty" is:"key" help:"Chooses the theme's frame"`
	Group  string `json:"group,omitempty" is:"key" help:"The archetype, Force or Aspect"`
	Rarity string `json:"rarity,omitempty" is:"key"`
	Set    string `json:"set,omitempty" is:"key" help:"One of the sets in pack.yaml; the first by default"`
	Copies int    `json:"copies,omitempty" range:"0..1000" help:"1 by default"`
	Token  bool   `json:"token,omitempty" help:"Made by effects, never put in a deck"`

	_ growable
}

// A Look is a card's presentation. A theme may override any part of it.
type Look struct {
	Name    string `json:"name,omitempty" range:"0..80"`
	Flavour string `json:"flavour,omitempty" range:"0..400"`
	Corner  string `json:"corner,omitempty" range:"0..3" help:"The corner's index, if not the number that the frame names"`
	Art     *Art   `json:"art,omitempty"`

	_ growable
}

// Art is an author's picture, or a recipe for one.
type Art struct {
	File string `json:"file,omitempty" is:"file" short:"yes" help:"A PNG, JPEG, WebP or SVG in the art folder"`
	art.Recipe
}

// Name returns the name that [Pack.File] serves the picture by. It changes
// whenever the picture does.
func (a Art) Name() string {
	if a.File != "" {
		return a.File
	}
	recipe, _ := json.Marshal(a.Recipe) // strings always marshal
	return packfile.FileName(recipe, ".svg")
}

func (p *Pack) indexCards() error {
	p.cards, p.fields = make([]Card, len(p.gameplay.Cards)), make(map[string]map[string]any, len(p.gameplay.Cards))
	for i, raw := range p.gameplay.Cards {
		var fields map[string]any
		if err := errors.Join(json.Unmarshal(raw, &p.cards[i]), json.Unmarshal(raw, &fields)); err != nil {
			return fmt.Errorf("card %d: %w", i+1, err)
		}
		p.fields[p.cards[i].ID] = fields
	}
	return nil
}

// Cards returns the cards in the order of their source. Do not change them.
func (p *Pack) Cards() []Card { return p.cards }

func (p *Pack) indexPictures() {
	p.pictures = map[string]Art{}
	note := func(looks map[string]Look) {
		for _, look := range looks {
			if look.Art != nil && look.Art.File == "" {
				p.pictures[look.Art.Name()] = *look.Art
			}
		}
	}
	note(p.presentation.Looks)
	for _, t := range p.themes {
		note(t.Cards)
	}
}

// File returns a picture or an icon, and its media type.
func (p *Pack) File(name string) (data []byte, mediaType string, err error) {
	mediaType = map[string]string{
		".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".webp": "image/webp",
	}[path.Ext(name)]
	if data, ok := p.presentation.Files[name]; ok {
		return data, mediaType, nil
	}
	if drawn, ok := p.pictures[name]; ok {
		data, err = drawn.SVG()
		return data, mediaType, err
	}
	if mediaType == "" {
		return nil, "", fmt.Errorf("%s is not a picture", name)
	}
	data, err = baseFiles.ReadFile("base/" + name)
	return data, mediaType, err
}
