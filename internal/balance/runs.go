package balance

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/sim"
	"github.com/deckwright/deckwright/internal/source"
)

// A run is a stream of games. One that the file repeats with each is several.
type run struct {
	spec    *runSpec
	node    *source.Node
	variant string // its value of each, in words
	players int
	options map[string]string
	decks   []string
	cells   []cell // game n is played in cell n mod their number
}

// A cell is one way to seat a run's game.
type cell struct {
	setup   dw.Setup
	bots    []string
	subject dw.Seat // whose wins are the run's
	decks   [2]int  // by seat
}

func (r *run) name() string {
	if r.variant == "" {
		return r.spec.Name
	}
	return r.spec.Name + ", " + r.variant
}

func (r *run) bots() []string {
	if len(r.spec.Bots) == 0 {
		return []string{defaultBot}
	}
	return r.spec.Bots
}

// A planner turns the file into runs, and finds every fault in it.
type planner struct {
	*Lab
	findings finding.List
}

func (p *planner) fail(n *source.Node, format string, args ...any) {
	p.findings.Addf(n.At, BadPlan, n.Text, format, args...)
}

// item returns a list's item as written. The default runs were never written.
func (p *planner) item(parent *source.Node, list string, i int) *source.Node {
	if items := parent.Get(list); items != nil && i < len(items.Items) {
		return items.Items[i]
	}
	return &source.Node{At: p.Place()}
}

func (p *planner) plan(root *source.Node) {
	var names []string
	for i := range p.settings.Runs {
		spec, n := &p.settings.Runs[i], p.item(root, "runs", i)
		if slices.Contains(names, spec.Name) {
			p.fail(n.Nearest("name"), "two runs are called %q", spec.Name)
		}
		if spec.Gate != nil && *spec.Gate > spec.size() {
			p.fail(n.Nearest("gate"), "gate is the smaller sample for check, but is over the run's %d games", spec.size())
		}
		names = append(names, spec.Name)
		for _, r := range p.variants(spec, n) {
			p.seat(r)
			p.runs = append(p.runs, r)
		}
	}
	for i := range p.settings.Runs {
		spec := &p.settings.Runs[i]
		for j := range spec.Measures {
			spec.Measures[j].node = p.item(p.item(root, "runs", i), "measures", j)
			p.checkBand(&spec.Measures[j])
			p.checkMeasure(spec, &spec.Measures[j], names)
			if m := spec.Measures[j]; slices.ContainsFunc(spec.Measures[:j], m.isTwin) {
				p.fail(m.node, "this run has the same measure twice, so give one of them a name")
			}
		}
	}
	for i := range p.settings.Tune {
		p.settings.Tune[i].Node = p.item(root, "tune", i)
	}
}

// isTwin reports that two declarations would give measures of one name.
func (m measureSpec) isTwin(other measureSpec) bool {
	return m.Name == other.Name && m.Measure == other.Measure && m.Versus == other.Versus && m.Stat == other.Stat &&
		slices.Equal(m.Only, other.Only) && slices.Equal(m.Except, other.Except)
}

func (s *runSpec) size() int { return *cmp.Or(s.Games, new(defaultGames)) }

func (p *planner) variants(spec *runSpec, n *source.Node) (runs []*run) {
	add := func(variant string, players int) *run {
		r := &run{spec: spec, node: n, variant: variant, players: players, options: map[string]string{}}
		maps.Copy(r.options, spec.Options)
		runs = append(runs, r)
		return r
	}
	switch each := spec.Each; {
	case each == nil:
		add("", spec.Players)
	case (len(each.Players) > 0) == (each.Option != ""):
		p.fail(n.Nearest("each"), "each takes either players or an option")
	case each.Option != "":
		for _, value := range p.values(n.Nearest("each"), each.Option, each.Values, each.Cards) {
			add(p.label(value), spec.Players).options[each.Option] = value
		}
	default:
		for _, players := range slices.Compact(slices.Sorted(slices.Values(each.Players))) {
			add(Count(players, "seat"), players)
		}
	}
	return runs
}

// values returns what an option is to be set to in turn.
func (p *planner) values(n *source.Node, option string, values []string, cards string) []string {
	switch {
	case len(values) > 0 && cards != "":
		p.fail(n, "give values or cards, not both")
	case cards != "":
		if values = p.Select(cards); len(values) == 0 {
			p.fail(n.Nearest("cards"), "no card has the id, type or group %q", cards)
		}
	case len(values) == 0:
		for _, o := range p.game.Info().Options {
			if o.Name == option {
				values = o.Choices
			}
		}
		if len(values) == 0 {
			p.fail(n, "the game lists no choices for an option %q, so give values or cards", option)
		}
	case len(slices.Compact(slices.Sorted(slices.Values(values)))) < len(values):
		p.fail(n.Nearest("values"), "a value is listed twice")
	}
	return values
}

// seat gives a run its cells.
func (p *planner) seat(r *run) {
	bots := r.bots()
	if r.players == 0 {
		r.players = max(len(bots), p.game.Info().MinSeats)
	}
	if len(bots) <= min(2, r.players) {
		bots = append([]string{bots[0]}, slices.Repeat(bots[len(bots)-1:], r.players-1)...)
	}
	turns := 1
	if r.spec.Rotate {
		turns = len(bots)
	}
	for _, c := range p.pairings(r) {
		for turn := range turns {
			c.subject, c.bots = dw.Seat(turn), slices.Concat(bots[len(bots)-turn:], bots[:len(bots)-turn])
			if _, err := sim.Seat(p.game, c.setup, c.bots); err != nil {
				p.fail(r.node, "the run %q cannot be played: %v", r.spec.Name, err)
				return
			}
			r.cells = append(r.cells, c)
		}
	}
}

// pairings returns a cell for each ordered pair of decks, or just one.
func (p *planner) pairings(r *run) (cells []cell) {
	spec, n := r.spec.Decks, r.node.Nearest("decks")
	if spec == nil {
		return []cell{{setup: dw.Setup{Seats: r.players, Options: r.options}}}
	}
	r.decks = p.values(n, spec.Options[0], spec.Values, spec.Cards)
	if r.players != 2 || len(r.decks) == 1 || spec.Options[0] == spec.Options[1] {
		p.fail(n, "a matrix needs two seats, two different options and at least two decks")
	}
	// Each pass gives every deck both seats once, so a short run is still even.
	for offset := 1; offset < len(r.decks); offset++ {
		for first := range r.decks {
			second, options := (first+offset)%len(r.decks), maps.Clone(r.options)
			options[spec.Options[0]], options[spec.Options[1]] = r.decks[first], r.decks[second]
			cells = append(cells, cell{setup: dw.Setup{Seats: r.players, Options: options}, decks: [2]int{first, second}})
		}
	}
	return cells
}

func (p *planner) checkBand(m *measureSpec) {
	for _, bound := range [][2]string{{"min", m.Min}, {"max", m.Max}} {
		name, text := bound[0], bound[1]
		value, ok := parseBound(text)
		switch percent := strings.HasSuffix(text, "%"); {
		case text == "":
		case !ok:
			p.fail(m.node.Nearest(name), "%s must be a number, or a rate such as 35%%, not %.40q", name, text)
		case m.Measure == Length && percent:
			p.fail(m.node.Nearest(name), "a length is a plain number, not %s", text)
		case m.Measure != Length && m.Measure != Stat && (value < -1 || value > 1):
			p.fail(m.node.Nearest(name), "%s is a rate, so write it as a percentage up to 100%%, not %s", name, text)
		}
	}
	if band := m.band(Number); band[0] > band[1] {
		p.fail(m.node.Nearest("min"), "min is above max")
	}
}

func (p *planner) checkMeasure(spec *runSpec, m *measureSpec, runs []string) {
	switch {
	case (m.Measure == Gap) != (m.Versus != ""):
		p.fail(m.node, "versus names the run that a gap is measured against, and goes with a gap alone")
	case (m.Measure == Stat) != (m.Stat != ""):
		p.fail(m.node, "stat names one of the game's statistics, and goes with measure: stat alone")
	case m.Measure == Decks && spec.Decks == nil:
		p.fail(m.node, "this measure needs its run to have decks")
	case m.Measure == Gap && !slices.Contains(runs, m.Versus):
		p.fail(m.node.Nearest("versus"), "there is no run %q%s", m.Versus, finding.Hint(m.Versus, runs))
	case m.Measure == Gap && m.Versus == spec.Name:
		p.fail(m.node.Nearest("versus"), "a gap is between two different runs")
	case len(m.Only)+len(m.Except) > 0 && !slices.Contains([]string{Decks, Ending, Loss, Stat}, m.Measure):
		p.fail(m.node, "%s has one value, so only and except have nothing to choose from", m.Measure)
	}
	for _, r := range p.runs {
		if r.spec == spec && m.Measure == Gap && slices.Contains(runs, m.Versus) && p.versus(r, m) == nil {
			p.fail(m.node.Nearest("versus"), "the run %q is repeated with each, but not as this one is", m.Versus)
		}
	}
}

// versus returns the other run of a gap.
func (l *Lab) versus(r *run, m *measureSpec) *run {
	for _, other := range l.runs {
		if other.spec.Name == m.Versus && (other.variant == "" || other.variant == r.variant) {
			return other
		}
	}
	return nil
}
