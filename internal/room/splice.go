package room

import (
	"bytes"
	"encoding/json"
	"reflect"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/probe"
)

// A sight is most of a view's JSON. The encoder checks again, byte by byte, whatever a type
// writes for itself, which costs twice the writing. So a view is encoded with a gap for its
// sight, and that is written into the gap.

const gapKey, gap = `"piles":`, gapKey + "null"

// withGap returns a copy of a view without its sight, or nil unless it points to a struct
// that has the sight in the usual field.
func withGap(view dw.View) any {
	original := reflect.Indirect(reflect.ValueOf(view))
	if _, own := view.(json.Marshaler); own || original.Kind() != reflect.Struct || !original.CanAddr() || view.Sight() == nil {
		return nil
	}
	field, found := original.Type().FieldByName("Piles")
	if !found || len(field.Index) > 1 || field.Tag != `json:"piles"` || original.Field(field.Index[0]).Interface() != any(view.Sight()) {
		return nil
	}
	copied := reflect.New(original.Type())
	copied.Elem().Set(original)
	copied.Elem().Field(field.Index[0]).SetZero()
	return copied.Interface()
}

// appendView appends the same JSON as [appendJSON] would.
func appendView(text []byte, view dw.View) ([]byte, error) {
	gapped := withGap(view)
	if gapped == nil {
		return appendJSON(text, view)
	}
	rest, err := appendJSON(nil, gapped)
	if err != nil || bytes.Count(rest, []byte(gap)) != 1 {
		return appendJSON(text, view)
	}
	before, after, _ := bytes.Cut(rest, []byte(gap))
	return append(probe.AppendSight(append(append(text, before...), gapKey...), view.Sight()), after...), nil
}
