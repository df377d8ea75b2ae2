package service

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/pack"
)

// A Fault is something that the types allow and the services do not.
type Fault struct {
	Path    string // keys and indexes from the top, between slashes
	Message string
}

// A Checker gathers the faults of content, or of offers that refer to it.
type Checker struct {
	Content *Content
	Pack    *pack.Pack
	Faults  []Fault
}

// Failf adds a fault.
func (c *Checker) Failf(path, format string, args ...any) {
	c.Faults = append(c.Faults, Fault{path, fmt.Sprintf(format, args...)})
}

// OneOf adds a fault unless a name is among the choices.
func (c *Checker) OneOf(path, what, name string, choices []string) {
	if !slices.Contains(choices, name) {
		c.Failf(path, "there is no %s %.64q%s", what, name, finding.Hint(name, choices))
	}
}

// Check returns every fault of content whose shape is sound, given the game that it is for.
func (s *Content) Check(p *pack.Pack, g dw.Game) []Fault {
	c := &Checker{Content: s, Pack: p}
	format, ok := g.(pack.DeckFormat)
	if !ok {
		c.Failf("", "a service needs rules that declare a deck format, and those of %s do not", p.Game)
		return c.Faults
	}
	c.distinct("currencies", "currency", s.currencyIDs())
	c.distinct("cosmetics", "cosmetic", s.cosmeticIDs())
	c.distinct("scenarios", "scenario", s.scenarioIDs())
	c.Reward("start", s.Start)
	for _, name := range []string{Ranked, Casual} {
		q, _ := s.Queue(name)
		c.amounts("queues/"+name+"/win/amounts", q.Win.Amounts)
		c.amounts("queues/"+name+"/loss/amounts", q.Loss.Amounts)
	}
	c.ladder()
	c.unlocks(format.DeckRules())
	c.shop()
	c.duels(g)
	if formats := Formats(g); formats != nil {
		c.OneOf("seasons/format", "format", s.Seasons.Format, formats)
	}
	for i, scenario := range s.Scenarios {
		c.Reward(At("scenarios", i)+"/reward", scenario.Reward)
		c.scenario(At("scenarios", i), scenario, g)
	}
	c.Offers(s.Quests, each(s.Events, func(e PlannedEvent) Offer { return e.Offer }))
	for i, e := range s.Events {
		c.OneOf(At("events", i)+"/flag", "flag", e.Flag, slices.Sorted(maps.Keys(s.Flags)))
	}
	c.Flags(s.Flags)
	c.Words(s)
	return c.Faults
}

// Formats returns a game's deck formats, or nil if it has only the one.
func Formats(g dw.Game) []string {
	option, _ := find(g.Info().Options, func(o dw.Option) bool { return o.Name == "format" })
	return option.Choices
}

// At returns the path of an item in a list.
func At(list string, i int) string { return list + "/" + strconv.Itoa(i) }

func each[T, U any](list []T, of func(T) U) (all []U) {
	for _, item := range list {
		all = append(all, of(item))
	}
	return all
}

func (s *Content) currencyIDs() []string {
	return each(s.Currencies, func(c Currency) string { return c.ID })
}

func (s *Content) cosmeticIDs() []string {
	return each(s.Cosmetics, func(c Cosmetic) string { return c.ID })
}

func (s *Content) scenarioIDs() []string {
	return each(s.Scenarios, func(s Scenario) string { return s.ID })
}

func (c *Checker) distinct(list, what string, ids []string) {
	for i, id := range ids {
		if slices.Index(ids, id) < i {
			c.Failf(At(list, i)+"/id", "there is already a %s %q", what, id)
		}
	}
}

func (c *Checker) amounts(path string, amounts Amounts) {
	for _, currency := range slices.Sorted(maps.Keys(amounts)) {
		c.OneOf(path+"/"+currency, "currency", currency, c.Content.currencyIDs())
	}
}

// Reward checks that what a reward names exists.
func (c *Checker) Reward(path string, r Reward) {
	c.amounts(path+"/amounts", r.Amounts)
	for i, id := range r.Cosmetics {
		c.OneOf(At(path+"/cosmetics", i), "cosmetic", id, c.Content.cosmeticIDs())
	}
}

func (c *Checker) ladder() {
	tiers, last := c.Content.Rating.Tiers, -1
	c.distinct("rating/tiers", "tier", each(tiers, func(t Tier) string { return t.ID }))
	if tiers[0].From != 0 {
		c.Failf("rating/tiers/0/from", "the lowest tier starts at 0, not %d", tiers[0].From)
	}
	for i, tier := range tiers {
		for _, from := range append([]int{tier.From}, tier.Divisions...) {
			if from <= last {
				c.Failf(At("rating/tiers", i), "tiers and divisions must rise, but %d follows %d", from, last)
			}
			last = from
		}
	}
}

func (c *Checker) unlocks(rules pack.DeckRules) {
	var leaders []string
	for _, card := range rules.Cards {
		if card.Leader {
			leaders = append(leaders, card.ID)
		}
	}
	unlocks := c.Content.Progress.Unlocks
	for i, u := range unlocks {
		c.OneOf(At("progress/unlocks", i)+"/leader", "leader", u.Leader, leaders)
		if slices.IndexFunc(unlocks, func(other Unlock) bool { return other.Leader == u.Leader }) < i {
			c.Failf(At("progress/unlocks", i)+"/leader", "the leader %q is already unlocked at another level", u.Leader)
		}
	}
	if len(c.Content.Starters(rules)) == 0 {
		c.Failf("progress", "a new account needs a starter deck whose leader is open from the start")
	}
}

// Starters returns the decks that a new account chooses among.
func (s *Content) Starters(rules pack.DeckRules) []pack.Starter {
	locked := s.Progress.Locked(1)
	return slices.DeleteFunc(slices.Clone(rules.Starters), func(deck pack.Starter) bool { return locked[deck.Leader] != 0 })
}

func (c *Checker) ofCards(field func(pack.Card) string) []string {
	values := slices.Compact(slices.Sorted(slices.Values(each(c.Pack.Cards(), field))))
	return slices.DeleteFunc(values, func(value string) bool { return value == "" })
}

func (c *Checker) shop() {
	for _, rarity := range slices.Sorted(maps.Keys(c.Content.Craft)) {
		c.OneOf("craft/"+rarity, "rarity", rarity, c.ofCards(func(card pack.Card) string { return card.Rarity }))
		c.amounts("craft/"+rarity, c.Content.Craft[rarity])
	}
	for i, cosmetic := range c.Content.Cosmetics {
		c.amounts(At("cosmetics", i)+"/price", cosmetic.Price)
		if cosmetic.Theme != "" {
			c.OneOf(At("cosmetics", i)+"/theme", "theme", cosmetic.Theme, each(c.Pack.Themes(), func(t *pack.Theme) string { return t.ID }))
		}
	}
}

// Offers checks the lists called quests and events, which share their ids.
func (c *Checker) Offers(quests []Quest, events []Offer) {
	seen := map[string]bool{}
	check := func(path string, o Offer) {
		if seen[o.ID] {
			c.Failf(path+"/id", "there is already a quest or event %q", o.ID)
		}
		seen[o.ID] = true
		c.goal(path+"/goal", o.Goal)
		if c.Reward(path+"/reward", o.Reward); len(o.Reward.Amounts)+len(o.Reward.Cosmetics) == 0 {
			c.Failf(path+"/reward", "%s rewards nothing", o.ID)
		}
	}
	for i, q := range quests {
		check(At("quests", i), q.Offer)
	}
	for i, e := range events {
		check(At("events", i), e)
	}
}

func (c *Checker) goal(path string, g Goal) {
	for i, name := range g.Of {
		switch g.Count {
		case CountPlayed:
			c.OneOf(At(path+"/of", i), "card type", name, c.ofCards(func(card pack.Card) string { return card.Type }))
		case CountScenarios, CountCleared:
			c.OneOf(At(path+"/of", i), "scenario", name, c.Content.scenarioIDs())
		case CountMatches, CountWins, CountScore:
			c.OneOf(At(path+"/of", i), "queue that pays", name, []string{Ranked, Casual})
		}
	}
	most := len(slices.DeleteFunc(c.Content.scenarioIDs(), func(id string) bool { return !g.Counts(g.Count, id) }))
	switch {
	case g.Count == CountStatistic && len(g.Of) == 0:
		c.Failf(path, "a goal that counts a statistic needs its name in of")
	case g.Count == CountCleared && g.Target > most:
		c.Failf(path+"/target", "nobody can clear %d of %d scenarios", g.Target, most)
	}
}

// Flags checks that those which the server asks for are set, so that a slip cannot close a queue.
func (c *Checker) Flags(flags map[string]bool) {
	for _, flag := range []string{FlagRanked, FlagAcademy, FlagCrafting} {
		if _, set := flags[flag]; !set {
			c.Failf("flags", "flags needs %s, as true or false", flag)
		}
	}
}

// Words checks that every theme can say all the words in a value.
func (c *Checker) Words(value any) {
	EachWords(value, func(path string, w Words) {
		for _, theme := range c.Pack.Themes() {
			if _, rest, lacks := strings.Cut(w.In(theme), "⟦"); lacks {
				term, _, _ := strings.Cut(rest, "⟧")
				c.Failf(path, "{%s} is not a term of the theme %s%s", term, theme.ID, finding.Hint(term, slices.Sorted(maps.Keys(theme.Terms))))
				return
			}
		}
	})
}

// EachWords visits all the [Words] in a value's structs and lists.
func EachWords(value any, visit func(path string, w Words)) {
	var walk func(path string, v reflect.Value)
	walk = func(path string, v reflect.Value) {
		switch v = reflect.Indirect(v); v.Kind() {
		case reflect.String:
			if w, ok := v.Interface().(Words); ok && w != "" {
				visit(path[1:], w)
			}
		case reflect.Slice:
			for i := range v.Len() {
				walk(At(path, i), v.Index(i))
			}
		case reflect.Struct:
			for _, f := range reflect.VisibleFields(v.Type()) {
				if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" && name != "-" {
					walk(path+"/"+name, v.FieldByIndex(f.Index))
				}
			}
		}
	}
	walk("", reflect.ValueOf(value))
}
