package source

import (
	"encoding/json"
	"errors"
	"reflect"

	"github.com/deckwright/deckwright/internal/finding"
)

// Decode checks a node against the struct or slice that into points to, and fills
// that in with whatever is sound. It reports whether everything was.
func Decode(n *Node, what string, into any, findings *finding.List) bool {
	shape, faults := ShapeOf(reflect.TypeOf(into)), len(*findings)
	checker := Checker{Findings: findings}
	var value any
	switch {
	case shape.Form != Sequence:
		value = checker.Check(n, shape, what)
	case n.Kind != Empty:
		value = checker.value(n, shape, what)
	}
	text, err := json.Marshal(value)
	if err := errors.Join(err, json.Unmarshal(text, into)); err != nil {
		findings.Addf(n.At, "unreadable", "", "%v", err)
	}
	return len(*findings) == faults
}
