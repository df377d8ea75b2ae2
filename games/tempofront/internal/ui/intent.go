package ui

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// A move is put together from picks: a card in hand or in play, then which of its verbs
// if that is in doubt, then its targets. Only legal moves are ever offered.
const (
	handPick    = "hand:" // ID:COPY
	reservePick = "reserve"
	placePick   = "at:"
	verbPick    = "do:"
	targetPick  = "on:"
)

// An option is a legal move.
type option struct {
	rules.Action
	move    string
	subject string // the pick that it starts from; "" for an answer, Pass or Decline
}

// A verb is the options that differ only in where they aim.
type verb []option

// An intent is how far the reader has got with a move.
type intent struct {
	options []option
	picked  string // the card or place, or ""
	verbs   []verb // what it can do
	aiming  []verb // those whose targets are lit
	chosen  []rules.Place
}

func (o option) verbToken() string { return fmt.Sprint(verbPick, o.Kind, ":", o.Source, ":", o.Number) }

// aimsOf returns where an action points. A Front is pointed at by its Site's place.
func aimsOf(a rules.Action) []rules.Place {
	switch {
	case a.To != rules.Nowhere:
		return []rules.Place{a.To}
	case a.Front != rules.NoFront:
		return []rules.Place{rules.SiteAt(a.Front)}
	}
	return a.Targets
}

func (v verb) aims() bool {
	return slices.ContainsFunc(v, func(o option) bool { return len(aimsOf(o.Action)) > 0 })
}

// gathers reports that targets are picked one by one, and then confirmed.
func (v verb) gathers() bool {
	return v.aims() && slices.ContainsFunc(v, func(o option) bool { return len(aimsOf(o.Action)) != 1 })
}

// with returns the option that has just these targets.
func (v verb) with(targets []rules.Place) (option, bool) {
	sorted := slices.Sorted(slices.Values(targets))
	for _, o := range v {
		if slices.Equal(aimsOf(o.Action), sorted) {
			return o, true
		}
	}
	return option{}, false
}

// admits reports that some option has all of these targets.
func (v verb) admits(targets ...rules.Place) bool {
	return slices.ContainsFunc(v, func(o option) bool {
		return !slices.ContainsFunc(targets, func(p rules.Place) bool { return !slices.Contains(aimsOf(o.Action), p) })
	})
}

// standOf returns where a card lies on the board: for an Attachment, with its host.
func (b *battle) standOf(p rules.Place) rules.Place {
	if p.Holds() == rules.Attachment {
		for _, host := range b.view.InPlay() {
			if slices.ContainsFunc(host.Attachments, func(a rules.Piece) bool { return a.Place == p }) {
				return host.Place
			}
		}
	}
	return p
}

func placeToken(p rules.Place) string { return placePick + p.String() }

// handTokens tells the copies of a card apart. The first copy's is the subject of its moves.
func handTokens(cards []*rules.Card) (tokens []string) {
	copies := map[*rules.Card]int{}
	for _, c := range cards {
		tokens = append(tokens, fmt.Sprint(handPick, c.ID, ":", copies[c]))
		copies[c]++
	}
	return tokens
}

func (b *battle) subjectOf(a rules.Action) string {
	switch {
	case a.FromReserve:
		return reservePick
	case a.Source != rules.Nowhere:
		return placeToken(b.standOf(a.Source))
	case a.Card != nil && a.Kind != rules.Take:
		return handPick + a.Card.ID + ":0"
	}
	return ""
}

// cardAt returns the card that a pick names, and if it is in play, how it stands.
func (b *battle) cardAt(token string) (*rules.Card, *rules.Piece) {
	if token == reservePick {
		return b.zones.Reserve, nil
	}
	if at := slices.Index(handTokens(b.zones.Hand), token); at >= 0 {
		return b.zones.Hand[at], nil
	}
	for _, piece := range b.view.InPlay() {
		if placeToken(piece.Place) == token {
			return piece.Card, &piece
		}
	}
	return nil, nil
}

// verbsOf returns what a pick can do. Those of "" aim the answer to a choice.
func (b *battle) verbsOf(token string) (verbs []verb) {
	if strings.HasPrefix(token, handPick) {
		token = token[:strings.LastIndex(token, ":")] + ":0"
	}
	for _, o := range b.options {
		if o.subject != token || token == "" && o.Kind != rules.Aim && o.Kind != rules.Slot {
			continue
		}
		if at := slices.IndexFunc(verbs, func(v verb) bool { return v[0].verbToken() == o.verbToken() }); at >= 0 {
			verbs[at] = append(verbs[at], o)
		} else {
			verbs = append(verbs, verb{o})
		}
	}
	return verbs
}

// readPicks works the intent out, and drops the picks that have no part in it.
func (b *battle) readPicks() {
	for _, move := range b.Legal {
		a, _ := b.view.Action(move) // it is legal
		b.options = append(b.options, option{a, move, b.subjectOf(a)})
		if move == b.Hint {
			b.Picks = picksFor(b.options[len(b.options)-1])
		}
	}
	if b.asked(rules.AskMulligan) {
		b.Picks = slices.DeleteFunc(b.Picks, func(token string) bool { return !slices.Contains(handTokens(b.zones.Hand), token) })
		return
	}
	later := b.Picks
	for i, token := range b.Picks {
		if c, _ := b.cardAt(token); c != nil {
			b.picked, later = token, b.Picks[i+1:]
		}
	}
	b.Picks = nil
	if b.picked != "" {
		b.Picks = []string{b.picked}
	}
	if b.verbs = b.verbsOf(b.picked); b.choice != nil {
		b.verbs = b.verbsOf("")
	}
	b.readVerb(later)
	b.readTargets(later)
}

// readVerb lights every target that can mean only one thing, unless a verb was picked.
func (b *battle) readVerb(picks []string) {
	for _, token := range slices.Backward(picks) {
		if at := slices.IndexFunc(b.verbs, func(v verb) bool { return v[0].verbToken() == token }); at >= 0 {
			b.aiming, b.Picks = b.verbs[at:at+1], append(b.Picks, token)
			return
		}
	}
	for _, v := range b.verbs {
		if kind := v[0].Kind; len(b.verbs) == 1 || kind != rules.Activate && kind != rules.Command && kind != rules.Prepare {
			b.aiming = append(b.aiming, v)
		}
	}
}

func (b *battle) readTargets(picks []string) {
	if len(b.aiming) != 1 || !b.aiming[0].gathers() {
		return
	}
	for _, token := range picks {
		for _, piece := range b.view.InPlay() {
			more := append(slices.Clone(b.chosen), piece.Place)
			if token == targetPick+piece.Place.String() && !slices.Contains(b.chosen, piece.Place) && b.aiming[0].admits(more...) {
				b.chosen, b.Picks = more, append(b.Picks, token)
			}
		}
	}
}

// picksFor returns the picks that leave a move one press away.
func picksFor(o option) []string {
	if o.Kind == rules.Mulligan {
		return handTokens(o.Cards)
	}
	picks := []string{o.subject, o.verbToken()}
	for _, p := range o.Targets {
		picks = append(picks, targetPick+p.String())
	}
	return picks
}

// sends makes a button send a move.
func (b *battle) sends(move string) g.Node {
	return g.Group{table.Move(move), flag("hinted", move == b.Hint)}
}

// A light is a place that the intent can aim at.
type light struct {
	option  // what pressing it sends; or with gathers, an option of the same verb
	gathers bool
}

func (b *battle) lightAt(p rules.Place) (light, bool) {
	for _, v := range b.aiming {
		if v.gathers() && v.admits(append(slices.Clone(b.chosen), p)...) {
			return light{v[0], true}, true
		}
		if o, ok := v.with([]rules.Place{p}); ok && !v.gathers() {
			return light{o, false}, true
		}
	}
	return light{}, false
}

// whole returns the move that needs only to be confirmed, if there is one.
func (b *battle) whole() (option, bool) {
	if len(b.aiming) != 1 {
		return option{}, false
	}
	return b.aiming[0].with(b.chosen)
}
