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
	l := s.known.layout
	text := append(make([]byte, 0, perPile*len(l.piles)+perCard*s.known.all.Len()), '[')
	for i := range l.piles {
		pile, spec := Pile(i), &l.piles[i]
		if !s.inPlay(pile) {
			continue
		} else if len(text) > 1 {
			text = append(text, ',')
		}
		text = appendQuoted(append(text, `{"name":`...), spec.name)
		text = strconv.AppendInt(append(text, `,"owner":`...), int64(spec.owner), 10)
		text = strconv.AppendInt(append(text, `,"size":`...), int64(s.Len(pile)), 10)
		if spec.seenBy.Has(s.seat) {
			text = s.appendFaces(text, `,"cards":[`, pile)
		} else {
			text = s.appendFaces(text, `,"known":[`, pile)
		}
		text = append(text, '}')
	}
	return append(text, ']'), nil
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
