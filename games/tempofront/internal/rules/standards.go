package rules

import (
	"fmt"
	"maps"
	"slices"
)

// Standards are what the design gate asks of one set as a whole.
type Standards struct {
	Set       string         `json:"set" is:"key"`
	Types     map[string]int `json:"types" help:"How many cards of each type"`
	Rarities  map[string]int `json:"rarities"`
	PerAspect int            `json:"per_aspect" help:"Besides Leaders"`

	Complexity map[string]Span `json:"complexity" help:"What each rarity allows"`

	PerTrigger   int `json:"per_trigger" help:"The fewest cards with each kind of trigger"`
	PerMechanic  int `json:"per_mechanic" help:"And with each effect, status, keyword and replacement"`
	MaxPlain     int `json:"max_plain" help:"Entities with no text"`
	MinPrepare   int `json:"min_prepare"`
	MinReactions int `json:"min_reactions" help:"In each Aspect"`
}

// A Span is the numbers from Min to Max.
type Span struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

// What a census counts besides the source's own words.
const (
	plain         = "Entities with no text"
	aimedDeploy   = "deploy triggers that choose Entities"
	richAttaching = "Attachments that do more than add stats"
)

// featuresOf names all that a card counts toward.
func (s *Set) featuresOf(c *Card) []string {
	features := []string{string(c.Type)}
	if c.Type != Leader {
		features = append(features, string(c.Group), string(c.Rarity), string(c.Group)+" "+string(c.Rarity), string(c.Group)+" "+string(c.Type))
	}
	add := func(when bool, feature string) {
		if when {
			features = append(features, feature)
		}
	}
	add(c.Type == Entity && len(c.Keywords)+len(c.abilities) == 0, plain)
	for _, k := range c.Keywords {
		add(true, "keyword "+kindOf(k))
	}
	for _, a := range c.abilities {
		add(true, "ability "+a.kind)
		add(c.Type == Attachment && (a.static != boosts || a.aim.reach != host), richAttaching)
		for _, st := range s.stepsOf(a) {
			add(true, "effect "+verbNames[st.verb])
			add(st.verb == doStatus, "status "+st.status.String())
			add(a.kind == onDeploy.String() && st.aim.isChosen(), aimedDeploy)
		}
	}
	slices.Sort(features)
	return slices.Compact(features)
}

func (l *linter) lintSet(want Standards) {
	census, number := map[string]int{}, 0
	for _, c := range l.Cards {
		if c.Set != want.Set || c.Token {
			continue
		}
		number++
		l.flag(c.ID != fmt.Sprintf("%03d", number), c, "id", "the set is numbered from 001, so this should be %03d", number)
		if span, ok := want.Complexity[string(c.Rarity)]; ok {
			n := l.Complexity(c)
			l.flag(n < span.Min || n > span.Max, c, "rarity", "its complexity is %d, but %s is for %d to %d", n, c.Rarity, span.Min, span.Max)
		}
		for _, feature := range l.featuresOf(c) {
			census[feature]++
		}
	}
	expect := func(feature string, least, most int) {
		switch n := census[feature]; {
		case n < least:
			l.faults.Addf("", "standards", "%s: the set has %d, and needs %d", feature, n, least)
		case n > most:
			l.faults.Addf("", "standards", "%s: the set has %d, and may have %d", feature, n, most)
		}
	}
	want.composition(expect)
	want.coverage(expect)
	expect(richAttaching, (census[string(Attachment)]+1)/2, maxCards)
}

func (want Standards) composition(expect func(feature string, least, most int)) {
	for _, counts := range []map[string]int{want.Types, want.Rarities} {
		for _, name := range slices.Sorted(maps.Keys(counts)) {
			expect(name, counts[name], counts[name])
		}
	}
	for _, aspect := range Neutral.Choices() {
		expect(aspect, want.PerAspect, want.PerAspect)
		expect(aspect+" "+string(Reaction), want.MinReactions, maxCards)
		for _, rarity := range Unique.Choices() {
			expect(aspect+" "+rarity, 1, maxCards)
		}
	}
	expect(plain, 0, want.MaxPlain)
}

func (want Standards) coverage(expect func(feature string, least, most int)) {
	each := func(prefix string, least int, names ...string) {
		for _, name := range names {
			expect(prefix+name, least, maxCards)
		}
	}
	each("ability ", want.PerTrigger, causeNames...)
	each("ability ", want.PerMechanic, "redirect", "set_hits")
	each("effect ", want.PerMechanic, verbNames...)
	each("status ", want.PerMechanic, statusNames[:]...)
	each("keyword ", want.PerMechanic, append([]string{"armor"}, traitNames...)...)
	each("keyword ", want.MinPrepare, "prepare")
	each("", want.PerMechanic, aimedDeploy)
}
