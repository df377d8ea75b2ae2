package rules

import (
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// Spec is the content that Ash and Blood takes.
var Spec = pack.Define("ash-and-blood", build)

// Rules is rules.yaml.
type Rules struct {
	HeroHealth  int `json:"hero_health" range:"1..200"`
	MaxMana     int `json:"max_mana" range:"1..12"`
	OpeningHand int `json:"opening_hand" range:"0..8"`
	HandLimit   int `json:"hand_limit" range:"1..10"`
	DeckSize    int `json:"deck_size" range:"8..60"`
	ActiveCost  int `json:"active_cost" range:"0..8"`

	Curve    []int       `json:"curve" range:"1..12" each:"0..60" help:"How many cards Quick Fill wants at each cost from 1; the last stands for all above"`
	Hunt     []Archetype `json:"hunt" range:"1..8" help:"What the rival's deck is chosen from"`
	Rarities []Odds      `json:"rarities" range:"4..4" help:"From common to legendary"`

	StartingPacks int `json:"starting_packs" range:"0..100"`
	PackSize      int `json:"pack_size" range:"1..10"`
	HuntReward    int `json:"hunt_reward" range:"0..10" help:"Packs for a win"`
}

// Odds is one rarity's place in packs and decks.
type Odds struct {
	Rarity  Rarity `json:"rarity"`
	Percent int    `json:"percent" range:"0..100" help:"Of the cards in packs"`
	Copies  int    `json:"copies" range:"1..60" help:"The most in a deck"`
}

// An Archetype is a card's group.
type Archetype string

// Choices lists the archetypes.
func (Archetype) Choices() []string {
	return []string{"ashborne", "blood-oath", "moonfang", "gravebind", "verdant-rot", "storm-relic", "void-choir", "iron-coven"}
}

// A Rarity says how often a card is found.
type Rarity string

// Choices lists the rarities.
func (Rarity) Choices() []string { return []string{"common", "rare", "epic", "legendary"} }

// A Card is one card of the source.
type Card struct {
	pack.Card
	Group     Archetype `json:"group"`
	Rarity    Rarity    `json:"rarity"`
	Cost      int       `json:"cost" range:"0..12"`
	Attack    int       `json:"attack" range:"0..30"`
	Health    int       `json:"health" range:"1..30"`
	Abilities []Ability `json:"abilities,omitempty" help:"One passive and one active; a token needs neither"`

	// Passive and Active are taken from the abilities. Nothing is set in one that the card lacks.
	Passive Passive `json:"-"`
	Active  Active  `json:"-"`
}

// An Ability is a passive or an active. Each is a list of one, which a theme words as {it}.
type Ability struct {
	pack.OneOf
	Passive *Passive `json:"passive"`
	Active  *Active  `json:"active"`
}

// A Passive works by itself.
type Passive struct {
	pack.OneOf
	Charge    *struct{} `json:"charge" help:"Can attack on the turn it arrives"`
	Revenant  *struct{} `json:"revenant" help:"Returns to hand once, with 1 health"`
	Ward      *int      `json:"ward" range:"1..9" help:"Takes this much less from every hit but poison"`
	Hexsong   *int      `json:"hexsong" range:"1..9" help:"A card that it damages in combat loses this much attack"`
	Venom     *int      `json:"venom" range:"1..9" help:"A card that it damages in combat gains this much poison"`
	Lifedrain *int      `json:"lifedrain" range:"1..9" help:"Heals its hero after attacking"`
	Frenzy    *int      `json:"frenzy" range:"1..9" help:"Gains attack when it survives a hit"`
	Scorch    *int      `json:"scorch" range:"1..9" help:"Damages the enemy hero when played"`
	Howl      *int      `json:"howl" range:"1..9" help:"Other allies gain attack when it is played"`
	Arc       *int      `json:"arc" range:"1..9" help:"Damages the card that it would attack, when played"`
	Insight   *int      `json:"insight" range:"1..3" help:"Draws when played"`
	Bulwark   *int      `json:"bulwark" range:"1..9" help:"Its hero gains armor at the end of its turn"`
	Regrowth  *int      `json:"regrowth" range:"1..9" help:"Heals at the start of its turn"`
	Cinder    *int      `json:"cinder" range:"1..9" help:"Damages the enemy hero when it dies"`
	Harvest   *int      `json:"harvest" range:"1..9" help:"Gains attack when another ally dies"`
}

// An Active is used by the Active button.
type Active struct {
	pack.OneOf
	Burn    *int      `json:"burn" range:"1..9" help:"Damages the leftmost enemy card, else the hero"`
	Heal    *int      `json:"heal" range:"1..9" help:"Heals its hero"`
	Guard   *int      `json:"guard" range:"1..9" help:"Its hero gains armor"`
	Draw    *int      `json:"draw" range:"1..3"`
	Rally   *int      `json:"rally" range:"1..9" help:"Allies gain attack"`
	Poison  *int      `json:"poison" range:"1..9" help:"Enemy cards gain poison"`
	Freeze  *struct{} `json:"freeze" help:"Stuns the enemy card with the most attack"`
	Summon  *string   `json:"summon" is:"token"`
	Snipe   *int      `json:"snipe" range:"1..9" help:"Damages the rightmost enemy card, else the hero"`
	Fortify *int      `json:"fortify" range:"1..9" help:"Allies gain health"`
	Bleed   *int      `json:"bleed" range:"1..9" help:"Damages the enemy hero"`
	Silence *int      `json:"silence" range:"1..9" help:"Enemy cards lose attack"`
}

// amount is an effect's number, or 0 for an effect that the card lacks.
func amount(n *int) int {
	if n == nil {
		return 0
	}
	return *n
}

// A Set is the content, arranged for play.
type Set struct {
	Rules
	// Cards are the collectible cards in order of id, and then the tokens.
	Cards       []*Card
	collectible int
	index       map[string]int
	hash        string
}

// maxCards lets a face say whose card it is.
const maxCards = 1 << 15

func build(c pack.Content[Rules, Card]) (dw.Game, error) {
	s := &Set{Rules: c.Rules, hash: c.Hash, index: map[string]int{}}
	var faults pack.Faults
	for i := range c.Cards {
		card := &c.Cards[i]
		card.learn(&faults)
		if s.Cards = append(s.Cards, card); !card.Token {
			s.collectible++
		}
	}
	slices.SortFunc(s.Cards, func(a, b *Card) int {
		if a.Token != b.Token {
			return map[bool]int{true: 1, false: -1}[a.Token]
		}
		return strings.Compare(a.ID, b.ID)
	})
	for i, card := range s.Cards {
		s.index[card.ID] = i
	}
	s.check(&faults)
	return Game{s}, faults.Err()
}

func (c *Card) learn(faults *pack.Faults) {
	passives, actives := 0, 0
	for _, a := range c.Abilities {
		if a.Passive != nil {
			c.Passive, passives = *a.Passive, passives+1
		} else if a.Active != nil {
			c.Active, actives = *a.Active, actives+1
		}
	}
	switch {
	case passives > 1 || actives > 1 || !c.Token && passives+actives < 2:
		faults.Addf(c.ID, "abilities", "a card has one passive and one active")
	case c.Token && c.Passive.Revenant != nil:
		faults.Addf(c.ID, "abilities", "a token cannot return to a hand")
	case c.Copies != 1:
		faults.Addf(c.ID, "copies", "rarity decides a card's copies")
	}
}

func (s *Set) check(faults *pack.Faults) {
	percent := 0
	for i, odds := range s.Rarities {
		percent += odds.Percent
		if string(odds.Rarity) != odds.Rarity.Choices()[i] {
			faults.Addf("", "rarities", "list the rarities from common to legendary")
			return
		}
		if odds.Percent > 0 && !slices.ContainsFunc(s.Collectible(), func(c *Card) bool { return c.Rarity == odds.Rarity }) {
			faults.Addf("", "rarities", "packs can hold a %s card, but there is none", odds.Rarity)
		}
	}
	switch {
	case percent != 100:
		faults.Addf("", "rarities", "the percentages add up to %d, not 100", percent)
	case s.collectible < s.DeckSize || len(s.Cards) > maxCards:
		faults.Addf("", "deck_size", "there are %d cards, but there must be %d to %d", s.collectible, s.DeckSize, maxCards)
	case s.OpeningHand > s.HandLimit:
		faults.Addf("", "opening_hand", "it is over the hand limit")
	case len(s.huntDeck(new(dw.Rand))) < s.DeckSize:
		faults.Addf("", "hunt", "these archetypes have too few cards for a deck")
	}
}

// Collectible returns the cards that can be owned.
func (s *Set) Collectible() []*Card { return s.Cards[:s.collectible] }

// Card returns the card with an id, or nil.
func (s *Set) Card(id string) *Card {
	if i, ok := s.index[id]; ok {
		return s.Cards[i]
	}
	return nil
}
