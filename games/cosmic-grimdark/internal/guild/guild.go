// Package guild is what a player keeps between Delves, and what they can do with it.
package guild

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
)

// Version is that of a member's JSON.
const Version = 1

// most bounds every stored number, so that no sum overflows.
const most = 1_000_000_000

// A Member is one player's standing with the Guild.
type Member struct {
	Set *rules.Set `json:"-"`

	Gold       int `json:"gold"`
	Souls      int `json:"souls"`
	Experience int `json:"experience"`
	Delves     int `json:"delves"`
	Wins       int `json:"wins"`

	// Opened is the deepest Depth that may be chosen, and Depth the one that is.
	Opened int `json:"opened"`
	Depth  int `json:"depth"`

	// Ids that the content no longer has are kept, in case it has them again.
	Unlocked []string `json:"unlocked"`
	Boons    []string `json:"boons"`
	Packed   []string `json:"packed"`
	Met      []string `json:"met"`

	Daily Daily `json:"daily"`
}

// Daily is the best try at the latest Delve of the day.
type Daily struct {
	Date  string `json:"date"`
	Rooms int    `json:"rooms"`
	Won   bool   `json:"won"`
}

// The refusals. Each is the key of its words in the theme.
var (
	ErrUnknown = errors.New("refuse.unknown")
	ErrSouls   = errors.New("refuse.souls")
	ErrGold    = errors.New("refuse.gold")
	ErrLocked  = errors.New("refuse.locked")
	ErrFull    = errors.New("refuse.full")
)

// Open reads a stored member, or with nil enrols a new one.
func Open(set *rules.Set, stored json.RawMessage) (*Member, error) {
	m := &Member{Set: set}
	if stored != nil {
		if err := json.Unmarshal(stored, m); err != nil {
			return nil, err
		}
	}
	numbers := []int{m.Gold, m.Souls, m.Experience, m.Delves, m.Wins, m.Opened, m.Depth, m.Daily.Rooms}
	if slices.Min(numbers) < 0 || slices.Max(numbers) > most {
		return nil, fmt.Errorf("a number is outside 0 to %d", most)
	}
	m.Opened = min(m.Opened, len(set.All(rules.Twist)))
	m.Depth = min(m.Depth, m.Opened)
	m.Packed = m.usable(m.Packed, rules.Provision, set.Guild.Provisions)
	for _, boon := range set.StartingBoons() {
		m.Boons = append(m.Boons, boon.ID)
	}
	m.Boons = m.usable(m.Boons, rules.Boon, 2)
	return m, nil
}

// usable returns the first few different ids that name a card of a kind which the member has.
func (m *Member) usable(ids []string, kind rules.Kind, limit int) (kept []string) {
	for _, id := range ids {
		if c := m.Set.Card(id); c != nil && c.Type == kind && m.Has(c) && !slices.Contains(kept, id) && len(kept) < limit {
			kept = append(kept, id)
		}
	}
	return kept
}

// Has reports whether a card needs no Souls, or has been given them.
func (m *Member) Has(c *rules.Card) bool { return c.Souls == 0 || slices.Contains(m.Unlocked, c.ID) }

// Knows reports whether the codex shows a card. The deck is known from the start.
func (m *Member) Knows(c *rules.Card) bool {
	return c.Type.InDeck() || slices.Contains(m.Met, c.ID) || slices.Contains(m.Unlocked, c.ID)
}

// Level counts the perks that experience has earned.
func (m *Member) Level() (level int) {
	for _, perk := range m.Set.All(rules.Perk) {
		if m.Experience >= perk.Experience {
			level = perk.Rank
		}
	}
	return level
}

// Unlock spends Souls on a Boon or a relic, for good.
func (m *Member) Unlock(id string) error {
	switch c := m.Set.Card(id); {
	case c == nil:
		return ErrUnknown
	case m.Has(c): // a second press costs nothing
	case m.Souls < c.Souls:
		return ErrSouls
	default:
		m.Souls -= c.Souls
		m.Unlocked = append(m.Unlocked, id)
	}
	return nil
}

// Equip puts a Boon in the place of another.
func (m *Member) Equip(id, instead string) error {
	slot := slices.Index(m.Boons, instead)
	switch c := m.Set.Card(id); {
	case c == nil || c.Type != rules.Boon:
		return ErrUnknown
	case !m.Has(c):
		return ErrLocked
	case slices.Contains(m.Boons, id):
	case slot < 0:
		return ErrUnknown
	default:
		m.Boons[slot] = id
	}
	return nil
}

// Pack buys a provision for the next Delve.
func (m *Member) Pack(id string) error {
	switch c := m.Set.Card(id); {
	case c == nil || c.Type != rules.Provision:
		return ErrUnknown
	case slices.Contains(m.Packed, id):
	case len(m.Packed) >= m.Set.Guild.Provisions:
		return ErrFull
	case m.Gold < c.Price:
		return ErrGold
	default:
		m.Gold -= c.Price
		m.Packed = append(m.Packed, id)
	}
	return nil
}

// Unpack sells a provision back for what it cost.
func (m *Member) Unpack(id string) {
	if at := slices.Index(m.Packed, id); at >= 0 {
		m.Gold = min(m.Gold+m.Set.Card(id).Price, most)
		m.Packed = slices.Delete(m.Packed, at, at+1)
	}
}

// ChooseDepth sets how deep the next Delves go.
func (m *Member) ChooseDepth(depth int) error {
	if depth < 0 || depth > m.Opened {
		return ErrLocked
	}
	m.Depth = depth
	return nil
}

// Depart returns the options of the member's next Delve, and uses up the provisions.
// A guided Delve begins in the lesson's fight.
func (m *Member) Depart(guided bool) map[string]string {
	holding, relics := m.Packed, m.usable(m.Unlocked, rules.Relic, len(m.Unlocked))
	for _, perk := range m.Set.All(rules.Perk)[:m.Level()] {
		holding = append(holding, perk.ID)
	}
	m.Packed = nil
	options := map[string]string{"depth": strconv.Itoa(m.Depth)}
	for name, ids := range map[string][]string{"boons": m.Boons, "holding": holding, "unlocked": relics} {
		if len(ids) > 0 {
			options[name] = strings.Join(ids, " ")
		}
	}
	if lesson := m.Set.Guild.Lesson; guided {
		position, _ := json.Marshal(rules.Position{Here: lesson.Foe, Deck: lesson.Deck, Eldritch: m.Set.Clock.Room}) // plain data
		options["position"] = string(position)
	}
	return options
}

// GoldKept returns what a Delve that has ended brings home. One that killed nothing
// brings nothing, or a perk's purse could be carried in and straight out again.
func GoldKept(v *rules.View) int {
	switch {
	case v.Kills == 0:
		return 0
	case v.Fate == rules.Won || v.Fate == rules.Retreated:
		return v.Gold
	}
	return v.Gold * v.Guild.GoldKept / 100
}

// Return pays for a Delve that has ended, and writes what it met into the codex.
func (m *Member) Return(v *rules.View, events []dw.Event) {
	m.Gold = min(m.Gold+GoldKept(v), most)
	m.Souls = min(m.Souls+v.Souls, most)
	m.Experience = min(m.Experience+v.Experience, most)
	m.Delves = min(m.Delves+1, most)
	if v.Fate == rules.Won {
		m.Wins = min(m.Wins+1, most)
		m.Opened = max(m.Opened, min(v.Depth+1, len(m.Set.All(rules.Twist))))
	}
	for _, e := range events {
		if (e.Kind == rules.Entered || e.Kind == rules.Gained) && !slices.Contains(m.Met, e.Cards[0]) {
			m.Met = append(m.Met, e.Cards[0])
		}
	}
}

// RecordDaily keeps a try at a Delve of the day, if it is the best of the latest day.
func (m *Member) RecordDaily(date string, v *rules.View) {
	try := Daily{date, v.Room, v.Fate == rules.Won}
	if date > m.Daily.Date || date == m.Daily.Date && (try.Won || try.Rooms > m.Daily.Rooms) {
		m.Daily = try
	}
}
