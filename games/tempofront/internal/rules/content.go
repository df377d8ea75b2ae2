package rules

import (
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// Spec is the content that TempoFront takes.
var Spec = pack.Define("tempofront", build)

// Rules is rules.yaml.
type Rules struct {
	Integrity   int `json:"integrity" range:"1..200"`
	Dominion    int `json:"dominion" range:"1..20" help:"Wins the match"`
	Timeline    int `json:"timeline" range:"1..30" help:"A seat is active while its Time is under this"`
	FirstFocus  int `json:"first_focus" range:"0..20"`
	MaxFocus    int `json:"max_focus" range:"1..20"`
	OpeningHand int `json:"opening_hand" range:"1..5"`
	HandLimit   int `json:"hand_limit" range:"5..12"`

	DeckSize    int `json:"deck_size" range:"10..60" help:"Besides the Leader"`
	MinEntities int `json:"min_entities" range:"0..60"`
	MaxCopies   int `json:"max_copies" range:"1..60"`

	Formats   []Format   `json:"formats" range:"1..50" help:"The default first"`
	Starters  []Starter  `json:"starters" range:"1..200"`
	Standards *Standards `json:"standards" help:"What the design gate asks of one set"`
}

// A Starter is a ready deck.
type Starter struct {
	ID     string         `json:"id" is:"key" help:"Its archetype, which a theme names with the term of this key"`
	Leader string         `json:"leader" is:"card"`
	Cards  map[string]int `json:"cards" range:"1..60" help:"Copies, by id"`
}

// A Set is the content, arranged for play.
type Set struct {
	Rules
	// Cards are in order of id, with the Tokens last. A card's place is its face.
	Cards []*Card

	index     map[string]*Card
	abilities []*ability
	steps     []step
	starters  [][]dw.Face // by Starters' order, each with its Leader first
	layout    *dw.Layout
	hash      string
}

// The most cards and effects that fit a move and a stepNumber.
const (
	maxCards = 1<<cardBits - 1
	maxSteps = 1 << 16
)

func build(c pack.Content[Rules, Card]) (dw.Game, error) {
	s := &Set{Rules: c.Rules, hash: c.Hash, index: map[string]*Card{}, steps: make([]step, 1)}
	var faults pack.Faults
	for i := range c.Cards {
		s.Cards = append(s.Cards, &c.Cards[i])
	}
	slices.SortFunc(s.Cards, func(a, b *Card) int {
		if a.Token != b.Token {
			return map[bool]int{true: 1, false: -1}[a.Token]
		}
		return strings.Compare(a.ID, b.ID)
	})
	for i, card := range s.Cards {
		card.face, s.index[card.ID] = dw.Face(i), card
	}
	for _, card := range s.Cards {
		(&compiler{set: s, card: card, faults: &faults}).compile()
		card.textWorth = textWorth(card)
	}
	if len(s.Cards) > maxCards || len(s.steps) > maxSteps {
		faults.Addf("", "", "the game holds at most %d cards and %d effects", maxCards, maxSteps)
	}
	if s.checkFormats(&faults); len(faults) == 0 {
		s.learnStarters(&faults)
	}
	s.layout = dw.NewSecretLayout(len(s.Cards), func(f dw.Face) string { return s.Cards[f].ID }, s.guessDeck)
	declare(s.layout)
	return Game{s}, faults.Err()
}

func (s *Set) learnStarters(faults *pack.Faults) {
	for i, starter := range s.Starters {
		deck := starter.Deck()
		broken := s.Validate(deck, s.Formats[0])
		for _, fault := range broken {
			faults.Addf("", "starters", "starter %s: %s", starter.ID, fault)
		}
		if slices.IndexFunc(s.Starters, func(other Starter) bool { return other.ID == starter.ID }) < i {
			faults.Addf("", "starters", "there are two starters called %s", starter.ID)
		}
		if len(broken) == 0 {
			s.starters = append(s.starters, s.facesOf(deck))
		}
	}
	for _, leader := range s.Leaders() {
		s.learnGuesses(leader)
	}
}

// Card returns the card with an id, or nil.
func (s *Set) Card(id string) *Card { return s.index[id] }

// Leaders returns the Leaders, in order of id.
func (s *Set) Leaders() []*Card {
	return slices.DeleteFunc(slices.Clone(s.Cards), func(c *Card) bool { return c.Type != Leader })
}
