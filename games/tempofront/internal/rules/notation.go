package rules

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// keep is a mulligan of no cards.
const keep = "keep"

// FormatMove implements [dw.Game].
func (g Game) FormatMove(m dw.Move) string { return g.takeApart(move(m)).String() }

// String returns the move's notation.
func (a Action) String() string {
	if a.Kind == Mulligan && len(a.Cards) == 0 {
		return keep
	}
	words := []string{a.Kind.String()}
	add := func(when bool, more ...string) {
		if when {
			words = append(words, more...)
		}
	}
	for _, c := range a.Cards {
		words = append(words, c.ID)
	}
	if a.Card != nil {
		words = append(words, a.Card.ID)
	}
	add(a.FromReserve, "from", "reserve")
	add(a.Source != Nowhere && a.Kind != Command, a.Source.String())
	add(a.Kind == Activate && a.Number > 0, "ability", strconv.Itoa(a.Number+1))
	add(a.Kind == Mode || a.Kind == Next, strconv.Itoa(a.Number))
	add(a.To != Nowhere && a.Kind != Slot, a.Kind.preposition())
	add(a.To != Nowhere, a.To.String())
	aims := len(a.Targets) > 0 || a.Front != NoFront
	add(aims && a.Kind != Aim, "on")
	add(!aims && a.Kind == Aim, "none")
	add(a.Front != NoFront, a.Front.String())
	for _, p := range a.Targets {
		words = append(words, p.String())
	}
	return strings.Join(words, " ")
}

func (k Kind) preposition() string {
	if k == Shift {
		return "to"
	}
	return "at"
}

// ParseMove implements [dw.Game].
func (g Game) ParseMove(text string) (dw.Move, error) {
	r := reader{set: g.Set, words: strings.Fields(text)}
	m := r.move()
	if len(r.words) > 0 {
		r.fail("%.40q does not belong there", r.words[0])
	}
	return dw.Move(m), r.err
}

// A reader takes a move's words in turn, and keeps the first thing that is wrong.
type reader struct {
	set   *Set
	words []string
	err   error
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

func (r *reader) next(what string) (word string) {
	if len(r.words) == 0 {
		r.fail("it ends before %s", what)
		return ""
	}
	word, r.words = r.words[0], r.words[1:]
	return word
}

// takes skips some words if they come next.
func (r *reader) takes(words ...string) bool {
	if len(r.words) < len(words) || !slices.EqualFunc(r.words[:len(words)], words, strings.EqualFold) {
		return false
	}
	r.words = r.words[len(words):]
	return true
}

func (r *reader) move() move {
	if r.takes(keep) {
		return moveOf(Mulligan)
	}
	at := slices.Index(kindNames, strings.ToLower(r.next("its first word")))
	if at < 0 {
		r.err = errors.New("a move starts with keep, " + strings.Join(kindNames, ", "))
		return 0
	}
	switch m := moveOf(Kind(at)); m.kind() {
	case Mulligan:
		return r.mulligan()
	case Play, React:
		return r.play(m)
	case Prepare, Take:
		return m.withCard(r.card())
	case Activate:
		if m = m.withSource(r.place()); r.takes("ability") {
			m = m.withNumber(r.number(maxActivations) - 1)
		}
		return r.aims(m)
	case Command:
		return r.aims(m)
	case Strike, Shift:
		if m = m.withSource(r.place()); !r.takes(m.kind().preposition()) {
			r.fail("write it as %s PLACE %s PLACE", m.kind(), m.kind().preposition())
		}
		return m.withTo(r.place())
	case Aim:
		if r.takes("none") {
			return m
		}
		return r.targets(m)
	case Slot:
		return m.withTo(r.place())
	case Mode, Next:
		return m.withNumber(r.number(maxNumber))
	default:
		return m
	}
}

func (r *reader) mulligan() move {
	var faces []dw.Face
	for len(r.words) > 0 && len(faces) < maxNamed {
		faces = append(faces, r.card())
	}
	slices.Sort(faces)
	return mulliganOf(faces, 1<<maxNamed-1)
}

func (r *reader) play(m move) move {
	if m = m.withCard(r.card()); r.takes("from", "reserve") {
		m = m.fromReserve()
	}
	if r.takes("at") {
		m = m.withTo(r.place())
	}
	return r.aims(m)
}

func (r *reader) aims(m move) move {
	if r.takes("on") {
		return r.targets(m)
	}
	return m
}

func (r *reader) targets(m move) move {
	for f := range Fronts {
		if r.takes(f.String()) {
			return m.withFront(f)
		}
	}
	for more := true; more; more = len(r.words) > 0 {
		p := r.place()
		if !p.isSlot() || m.targets().Has(p) {
			r.fail("targets are different slots, such as 0lv 1cs, or one of left, center and right")
			return m
		}
		m = m.withTargets(only(p))
	}
	return m
}

func (r *reader) card() dw.Face {
	id := r.next("a card's id")
	c := r.set.Card(id)
	if c == nil {
		r.fail("there is no card %.40q", id)
		return 0
	}
	return c.face
}

func (r *reader) place() Place {
	word := r.next("a place")
	p, ok := placesByName[strings.ToLower(word)]
	if !ok {
		r.fail("%.40q is not a place such as 0lv, 1cs, leader1, relic0a, site-left or attachment1", word)
	}
	return p
}

func (r *reader) number(most int) int {
	word := r.next("a number")
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 || n > most {
		r.fail("%.40q is not a number from 1 to %d", word, most)
		return 1
	}
	return n
}
