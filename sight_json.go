package deckwright

import (
	"encoding/json"
	"slices"
	"strconv"
)

// MarshalJSON writes [Sight.Piles]. It does so by hand, because a server writes a sight
// for every seat after every move.
func (s *Sight) MarshalJSON() ([]byte, error) {
	const perPile, perCard = 48, 6 // bytes, in a game of short names
	return s.appendJSON(make([]byte, 0, perPile*len(s.known.layout.piles)+perCard*s.known.all.Len())), nil
}

func (s *Sight) appendJSON(text []byte) []byte {
	l, before := s.known.layout, ""
	text = append(text, '[')
	for i := range l.piles {
		pile, spec := Pile(i), &l.piles[i]
		if !s.inPlay(pile) {
			continue
		}
		text, before = strconv.AppendInt(append(append(text, before...), spec.heading...), int64(s.Len(pile)), 10), ","
		switch {
		case s.known.in[pile].Empty():
		case spec.seenBy.Has(s.seat):
			text = s.appendFaces(text, `,"cards":[`, pile)
		default:
			text = s.appendFaces(text, `,"known":[`, pile)
		}
		text = append(text, '}')
	}
	return append(text, ']')
}

// headingOf is the part of a pile's JSON that never changes.
func headingOf(name string, owner Seat) string {
	return `{"name":` + string(appendQuoted(nil, name)) + `,"owner":` + strconv.Itoa(int(owner)) + `,"size":`
}

// appendFaces writes nothing where no card is known.
func (s *Sight) appendFaces(text []byte, opening string, pile Pile) []byte {
	var room [maxCards]card
	before := opening
	for _, c := range slices.Backward(s.known.list(pile, room[:0])) {
		if c != blank {
			text, before = appendQuoted(append(text, before...), s.known.layout.Name(s.known.faces[c])), ","
		}
	}
	if before != opening {
		text = append(text, ']')
	}
	return text
}

func appendQuoted(text []byte, name string) []byte {
	for _, b := range []byte(name) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' || b == '<' || b == '>' || b == '&' {
			quoted, _ := json.Marshal(name) // a string always encodes
			return append(text, quoted...)
		}
	}
	return append(append(append(text, '"'), name...), '"')
}
