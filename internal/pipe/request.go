package pipe

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"

	dw "github.com/deckwright/deckwright"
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
