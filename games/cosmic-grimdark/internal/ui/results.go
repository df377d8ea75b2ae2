package ui

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
)

// A result is the sum of the events of one kind. Previews, intents and the log are
// all made of these, so they cannot disagree.
type result struct {
	kind   string
	amount int
}

// Two results are parts of events: what Guard stopped, and what Block did.
const (
	absorbed = "absorbed"
	parried  = "parried"
)

// marks has the icon of each result that is a number of something.
var marks = map[string]string{
	rules.Damaged: "damage", absorbed: "damage", rules.Blocked: "block", parried: "block", rules.Guarded: "block",
	rules.Healed: "health", rules.Hurt: "health", rules.Grew: "health", rules.Struck: "damage",
	rules.Calmed: "stress", rules.Stressed: "stress", rules.Ticked: "eldritch", rules.Earned: "gold", rules.Reaped: "souls",
	rules.WillDraw: "cards", rules.Ignited: "flame",
}

// untold are the kinds that begin a line of the log, or that the screen shows anyway.
var untold = []string{
	rules.Entered, rules.Began, rules.Drew, rules.Played, rules.Sounded, rules.Kept, rules.Acted, rules.Felled, rules.Chose,
	rules.Gained, rules.Sharpens, rules.Removed, "conceded",
}

func sum(events []dw.Event) (results []result) {
	add := func(kind string, n int) {
		if at := slices.IndexFunc(results, func(r result) bool { return r.kind == kind }); at >= 0 {
			results[at].amount += n
		} else if n != 0 {
			results = append(results, result{kind, n})
		}
	}
	for _, e := range events {
		switch n := e.Numbers.Get; {
		case slices.Contains(untold, e.Kind):
		case e.Kind == rules.Ended:
			add(e.Reason, 1)
		case e.Kind == rules.Struck:
			add(parried, n("blocked"))
			add(rules.Hurt, n("amount"))
		case len(e.Numbers) == 0 || e.Kind == rules.Shifted:
			add(e.Kind, 1)
		default:
			add(e.Kind, n("amount"))
			add(absorbed, n("absorbed"))
		}
	}
	return slices.DeleteFunc(results, func(r result) bool { return r.amount == 0 })
}

func total(events []dw.Event, kind string) (n int) {
	for _, r := range sum(events) {
		if r.kind == kind {
			n += r.amount
		}
	}
	return n
}

func (k kit) tell(r result) string {
	return k.base.Words("result."+r.kind, "n", r.amount, "change", signed(r.amount))
}

func (k kit) tellAll(results []result) string {
	var told []string
	for _, r := range results {
		told = append(told, k.tell(r))
	}
	return strings.Join(told, ", ")
}

// results draws each with its icon. A narrow screen may hide the words after the number.
func (k kit) results(results []result) g.Node {
	return Span(Class("results"), g.Map(results, func(r result) g.Node {
		mark, counted := marks[r.kind]
		if !counted {
			return Span(Class("result"), Data("result", r.kind), g.Text(k.tell(r)+" "))
		}
		number, unit, _ := strings.Cut(k.tell(r), " ")
		return Span(Class("result"), Data("result", r.kind), Data("mark", mark), k.base.Icon(mark), B(g.Text(number)), Span(Class("unit"), g.Text(" "+unit+" ")))
	}))
}
