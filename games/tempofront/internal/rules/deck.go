package rules

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// A Format says which cards may be played.
type Format struct {
	ID     string         `json:"id" is:"key"`
	Sets   []string       `json:"sets" is:"key" range:"1..100" help:"Those in rotation"`
	Bans   []string       `json:"bans,omitempty" is:"card"`
	States []ReleaseState `json:"states" range:"1..4"`
	Date   string         `json:"date" help:"As YYYY-MM-DD. It must be inside each card's release window"`
}

var isDate = regexp.MustCompile(`^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$`).MatchString

func (s *Set) checkFormats(faults *pack.Faults) {
	for i, f := range s.Formats {
		if !isDate(f.Date) {
			faults.Addf("", "formats", "format %s: %.40q is not a date such as 2026-03-01", f.ID, f.Date)
		}
		if slices.ContainsFunc(s.Formats[:i], func(other Format) bool { return other.ID == f.ID }) {
			faults.Addf("", "formats", "there are two formats called %s", f.ID)
		}
	}
}

// Format returns the format with an id, or else the default.
func (s *Set) Format(id string) Format {
	return s.Formats[max(0, slices.IndexFunc(s.Formats, func(f Format) bool { return f.ID == id }))]
}

// A Deck is a Leader and its cards, by id.
type Deck struct {
	Leader string
	Cards  []string // one for each copy
}

// Deck returns the starter's cards, in order of id.
func (st Starter) Deck() Deck {
	d := Deck{Leader: st.Leader}
	for _, id := range slices.Sorted(maps.Keys(st.Cards)) {
		d.Cards = append(d.Cards, slices.Repeat([]string{id}, st.Cards[id])...)
	}
	return d
}

// Count returns how many copies of a card the deck has.
func (d Deck) Count(id string) (n int) {
	for _, held := range d.Cards {
		if held == id {
			n++
		}
	}
	return n
}

func (d Deck) distinct() []string { return slices.Compact(slices.Sorted(slices.Values(d.Cards))) }

// String returns the decklist that [Set.ParseDeck] reads, such as "001 013x3 014".
func (d Deck) String() string {
	words := []string{d.Leader}
	for _, id := range d.distinct() {
		if n := d.Count(id); n > 1 {
			id += "x" + strconv.Itoa(n)
		}
		words = append(words, id)
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

// maxListed bounds a decklist that is read, legal or not.
const maxListed = 1000

var counted = regexp.MustCompile(`^(.+)[x×*](\d{1,3})$`)

// ParseDeck reads a starter's id, the id of a Leader that has a starter, or a list
// of ids, each with an optional count. It does not judge the deck: see [Set.Validate].
func (s *Set) ParseDeck(text string) (Deck, error) {
	if at := s.starterNamed(strings.TrimSpace(text)); at >= 0 {
		return s.Starters[at].Deck(), nil
	}
	words := strings.Fields(strings.NewReplacer(",", " ", "[", " ", "]", " ", `"`, " ").Replace(text))
	if len(words) < 2 {
		return Deck{}, fmt.Errorf("%.40q is not a decklist or a starter; the starters are %s", text, strings.Join(s.starterIDs(), ", "))
	}
	var d Deck
	for _, id := range words {
		copies := 1
		if parts := counted.FindStringSubmatch(id); parts != nil && s.Card(id) == nil {
			id = parts[1]
			copies, _ = strconv.Atoi(parts[2]) // three digits at most
		}
		if c := s.Card(id); c != nil && c.Type == Leader && d.Leader == "" && copies > 0 {
			d.Leader, copies = id, copies-1
		}
		if d.Cards = append(d.Cards, slices.Repeat([]string{id}, copies)...); len(d.Cards) > maxListed {
			return Deck{}, fmt.Errorf("the list has more than %d cards", maxListed)
		}
	}
	return d, nil
}

func (s *Set) starterNamed(name string) int {
	return slices.IndexFunc(s.Starters, func(st Starter) bool { return st.ID == name || st.Leader == name })
}

func (s *Set) starterIDs() (ids []string) {
	for _, st := range s.Starters {
		ids = append(ids, st.ID)
	}
	return ids
}

// AnyStarter is the deck option that lets the seed choose a starter.
const AnyStarter = "random"

// deckOption returns the faces that a seat brings, with its Leader first.
func (s *Set) deckOption(text string, f Format, r *dw.Rand) ([]dw.Face, error) {
	if text == AnyStarter {
		text = s.Starters[r.Intn(len(s.Starters))].ID
	}
	if at := s.starterNamed(text); at >= 0 && f.ID == s.Formats[0].ID {
		return s.starters[at], nil // baking has checked it
	}
	d, err := s.ParseDeck(text)
	if err != nil {
		return nil, err
	}
	var faults []string
	for _, fault := range s.Validate(d, f) {
		faults = append(faults, fault.String())
	}
	if faults != nil {
		return nil, errors.New(strings.Join(faults, "; "))
	}
	return s.facesOf(d), nil
}

func (s *Set) facesOf(d Deck) []dw.Face {
	faces := []dw.Face{s.Card(d.Leader).face}
	for _, id := range d.Cards {
		faces = append(faces, s.Card(id).face)
	}
	return faces
}

// Limit is the most copies of a card that a deck may have.
func (s *Set) Limit(c *Card) int { return c.limit }

// Leads reports whether a card can be in a Leader's deck, in a format that has both.
func (c *Card) Leads(other *Card) bool {
	return !other.Token && other.Type != Leader && c.foreignAspect(other) == ""
}

func (c *Card) foreignAspect(other *Card) Aspect {
	for _, a := range other.Aspects() {
		if a != Neutral && a != c.Group && a != c.Also {
			return a
		}
	}
	return ""
}
