package pipe

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/finding"
)

type request struct {
	Op      string                     `json:"op"`
	Players *int                       `json:"players"`
	Seed    json.RawMessage            `json:"seed"`
	Options map[string]json.RawMessage `json:"options"`
	Seat    *dw.Seat                   `json:"seat"`
	Move    string                     `json:"move"`
	Moves   []string                   `json:"moves"`
	Bot     string                     `json:"bot"`
}

var newFields = []string{"op", "players", "seed", "options"}

func parse(line []byte) (r request, err error) {
	if line[0] != '{' {
		return r, dw.Errorf(badRequest, "the line is not a JSON object: %.40q", line)
	}
	err = json.Unmarshal(line, &r)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wants := map[reflect.Kind]string{reflect.Int: "a whole number", reflect.String: "a string", reflect.Map: "an object", reflect.Slice: "a list"}
		return r, dw.Errorf(badRequest, "%q must be %s, not a JSON %s", mismatch.Field, wants[mismatch.Type.Kind()], mismatch.Value)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return r, dw.Errorf(badRequest, "the line is not valid JSON: %v at byte %d", syntax, syntax.Offset)
	}
	var given map[string]json.RawMessage
	_ = json.Unmarshal(line, &given) // it is an object, or err says why not
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if r.Op == "new" && !slices.Contains(newFields, name) { // it would silently start another game than was meant
			return r, dw.Errorf(badRequest, "new has no field %.40q%s", name, finding.Hint(name, newFields))
		}
	}
	if err == nil && r.Seed != nil && bytes.ContainsAny(r.Seed[:1], "{[tf") {
		return r, dw.Errorf(badRequest, `"seed" must be a string or a number`)
	}
	return r, err
}

// seed is the one given, or else one that nobody can guess.
func (r request) seed() dw.Seed {
	if r.Seed == nil || string(r.Seed) == "null" {
		return dw.NewSeed()
	}
	return dw.SeedOf(text(r.Seed))
}

// text returns a JSON string's content, and any other value as JSON.
func text(raw json.RawMessage) string {
	var s string
	if raw[0] == '"' && json.Unmarshal(raw, &s) == nil {
		return s
	}
	var compact bytes.Buffer
	_ = json.Compact(&compact, raw) // it was parsed as part of the request
	return compact.String()
}
