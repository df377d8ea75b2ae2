package balance

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/stats"
	"github.com/deckwright/deckwright/pack"
)

// A place is one seat of one of a run's cells.
type place struct {
	cell int
	seat dw.Seat
}

// A stratum sums up hands that are alike but for luck: same deck, seat and
// opponent. A hand's size is its number of early draws.
type stratum struct {
	hands
	squares, winningSizes int64
	cards                 map[string]*holding
}

type hands struct{ n, wins, sizes int64 }

func (h *hands) add(other hands) {
	h.n, h.wins, h.sizes = h.n+other.n, h.wins+other.wins, h.sizes+other.sizes
}

// A holding sums up the hands that had one card.
type holding struct {
	early               hands // those that drew it early
	drawn, played, wins int64
}

func (h *holding) add(other holding) {
	h.early.add(other.early)
	h.drawn, h.played, h.wins = h.drawn+other.drawn, h.played+other.played, h.wins+other.wins
}

func (s *stratum) holding(card string) *holding {
	if s.cards == nil {
		s.cards = map[string]*holding{}
	}
	return entry(s.cards, card)
}

func (s *stratum) add(h hand, won int) {
	this := hands{1, int64(won), int64(h.early)}
	s.hands.add(this)
	s.squares += this.sizes * this.sizes
	s.winningSizes += this.sizes * this.wins
	for card, used := range h.cards {
		held := holding{drawn: 1, played: int64(one(used.played)), wins: this.wins}
		if used.early {
			held.early = this
		}
		s.holding(card).add(held)
	}
}

func (s *stratum) merge(other *stratum) {
	s.hands.add(other.hands)
	s.squares, s.winningSizes = s.squares+other.squares, s.winningSizes+other.winningSizes
	for card, theirs := range other.cards {
		s.holding(card).add(*theirs)
	}
}

// A regression is of winning on having drawn a card early, pooled over strata.
// Long games draw more of everything, so it looks only at the early draws, and
// holds their number fixed for games too short to make them all.
type regression struct {
	product, spread, noise float64
	freedom                float64
	holding
	without int64
	sources []origin
}

// An origin is where a card is drawn.
type origin struct {
	run  *run
	cell int
}

func (r *regression) add(s *stratum, held *holding) {
	r.holding.add(*held)
	h := held.early
	if s.n < 4 || h.n == 0 || h.n == s.n {
		return
	}
	n := float64(s.n)
	centred := func(product, a, b int64) float64 { return float64(product) - float64(a)*float64(b)/n }
	product, spread, noise := centred(h.wins, h.n, s.wins), centred(h.n, h.n, h.n), centred(s.wins, s.wins, s.wins)
	if sizes := centred(s.squares, s.sizes, s.sizes); sizes > slack {
		withCard, withWins := centred(h.sizes, h.n, s.sizes), centred(s.winningSizes, s.wins, s.sizes)
		product, spread, noise = product-withCard*withWins/sizes, spread-withCard*withCard/sizes, noise-withWins*withWins/sizes
	}
	r.product, r.spread, r.noise = r.product+product, r.spread+spread, r.noise+max(0, spread*noise)/(n-2)
	r.freedom, r.without = r.freedom+n-2, r.without+s.n-h.n
}

// A Card is how one card fared.
type Card struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// Drawn counts the games, seat by seat, in which it was drawn. The rates are of those.
	Drawn  int64          `json:"drawn"`
	Played stats.Estimate `json:"play_rate"`
	Won    stats.Estimate `json:"win_rate"`
	// Passive says that no card of its type is ever played, as with a relic that is only held.
	Passive bool `json:"passive"`
	// Effect is what drawing it early, rather than another card, adds to the chance
	// of winning. It is nil if that happened too seldom, or too often. Early counts it.
	Effect  *stats.Estimate `json:"effect"`
	Early   int64           `json:"drawn_early"`
	Outlier bool            `json:"outlier"`
	Swap    *Swap           `json:"swap,omitempty"`

	sources []origin
}

const (
	// fewestHands, with a card and without, make its effect worth estimating.
	fewestHands = 30
	// leastEffect is the smallest that is worth a designer's attention.
	leastEffect = 0.03
)

// Strength is the least size that the card's effect can well have.
func (c *Card) Strength() float64 {
	if c.Effect == nil {
		return math.Inf(-1)
	}
	return math.Abs(c.Effect.Value) - c.Effect.Reach()
}

// judgesCards reports a run whose games say something of cards: the game's usual
// bot plays, and not against one that loses whatever is drawn.
func (s *session) judgesCards(r *run) bool {
	// An option's values are played on the same deals, which must count only once.
	first := s.runs[slices.IndexFunc(s.runs, func(other *run) bool { return other.spec == r.spec })]
	if r != first && r.spec.Each.Option != "" {
		return false
	}
	usual := s.runs[0].bots()[0]
	if slices.ContainsFunc(s.runs, func(r *run) bool { return r.bots()[0] == defaultBot }) {
		usual = defaultBot
	}
	return r.bots()[0] == usual && (usual == "random" || !slices.Contains(r.bots(), "random"))
}

func (s *session) regress(runs []*run) map[string]*regression {
	byCard := map[string]*regression{}
	for _, r := range runs {
		if !s.judgesCards(r) {
			continue
		}
		strata := s.samples[r].strata
		// In order, as sums of floats depend on it.
		for _, at := range slices.SortedFunc(maps.Keys(strata), func(a, b place) int { return cmp.Or(a.cell-b.cell, int(a.seat-b.seat)) }) {
			for card, h := range strata[at].cards {
				fit := entry(byCard, card)
				fit.add(strata[at], h)
				fit.sources = append(fit.sources, origin{r, at.cell})
			}
		}
	}
	return byCard
}

// cardTable returns every card, the outliers first and the strongest first among
// those, or none if the game reports none.
func (s *session) cardTable(runs []*run) []Card {
	cards, byCard := []Card{}, s.regress(runs)
	if len(byCard) == 0 {
		return cards
	}
	for _, c := range s.reportable(byCard) {
		entry(byCard, c)
	}
	playable := s.playable(byCard)
	var p []float64
	var tested []int
	for i, id := range slices.Sorted(maps.Keys(byCard)) {
		fit := byCard[id]
		card := Card{
			ID: id, Name: s.label(id), Text: s.rulesText(id), Drawn: fit.drawn, Early: fit.early.n, sources: slices.Compact(fit.sources),
			Passive: !playable[id],
			Played:  stats.Rate(fit.played, fit.drawn), Won: stats.Rate(fit.wins, fit.drawn),
		}
		if min(fit.early.n, fit.without) >= fewestHands && fit.spread > 1 {
			effect := stats.Mean{Value: fit.product / fit.spread, Variance: fit.noise / (fit.spread * fit.spread), Freedom: fit.freedom}
			card.Effect, p, tested = new(effect.Estimate(stats.Usual)), append(p, effect.P()), append(tested, i)
		}
		cards = append(cards, card)
	}
	for i, believed := range stats.Holm(p, stats.Usual) {
		card := &cards[tested[i]]
		card.Outlier = believed && math.Abs(card.Effect.Value) >= leastEffect
	}
	slices.SortStableFunc(cards, func(a, b Card) int {
		return cmp.Or(one(b.Outlier)-one(a.Outlier), cmp.Compare(b.Strength(), a.Strength()))
	})
	return cards
}

// reportable lists the cards that might have been drawn: those of a type of which
// any was. A game may keep foes and such among its cards, which nobody draws.
func (s *session) reportable(drawn map[string]*regression) (ids []string) {
	types := map[string]bool{}
	for _, c := range s.cards() {
		types[c.Type] = types[c.Type] || drawn[c.ID] != nil
	}
	for _, c := range s.cards() {
		if types[c.Type] && !c.Token {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// playable returns the cards of a type of which any was played.
func (s *session) playable(drawn map[string]*regression) map[string]bool {
	typeOf, types, ids := map[string]string{}, map[string]bool{}, map[string]bool{}
	for _, c := range s.cards() {
		typeOf[c.ID] = c.Type
	}
	for id, fit := range drawn {
		types[typeOf[id]] = types[typeOf[id]] || fit.played > 0
	}
	for id := range drawn {
		ids[id] = types[typeOf[id]]
	}
	return ids
}

// rulesText is a card's numbers and rules on one line.
func (l *Lab) rulesText(id string) (text string) {
	at := slices.IndexFunc(l.cards(), func(c pack.Card) bool { return c.ID == id })
	if at < 0 {
		return ""
	}
	theme := l.baked.Pack.Theme("")
	frame := theme.Frame(l.cards()[at].Type)
	var parts []string
	for _, field := range append([]string{frame.Corner}, frame.Stats...) {
		if value := theme.Field(id, field); value != "" {
			parts = append(parts, field+" "+value)
		}
	}
	if text = strings.Join(parts, ", "); text != "" {
		text += "."
	}
	for _, line := range theme.Rules(id) {
		text += " " + line.String()
	}
	return strings.TrimSpace(text)
}
