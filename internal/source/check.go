package source

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/deckwright/deckwright/internal/finding"
)

// The limits on one card's effects.
const (
	maxEffectList  = 16
	maxEffectDepth = 8
	maxEffects     = 64
)

// maxWhole bounds a number whose field has no range of its own.
const maxWhole = 1_000_000_000

// A Checker turns nodes into plain values (strings, ints, bools, slices and maps)
// and goes on after a fault, so that one run finds them all.
type Checker struct {
	Findings *finding.List
	// References are the names of cards and files met, for the caller to look up.
	References []*Reference

	effects, depth int
}

// A Reference is a value that names a card, a token or a file.
type Reference struct {
	Is   string
	Node *Node
	// Baked is what the pack holds: the name as written, unless the caller changes it.
	Baked string
}

// MarshalJSON implements [json.Marshaler].
func (r *Reference) MarshalJSON() ([]byte, error) { return json.Marshal(r.Baked) }

// Check returns a record's value, without whatever was wrong in it.
func (c *Checker) Check(n *Node, s *Shape, what string) map[string]any {
	c.effects, c.depth = 0, 0
	if n.Kind == Empty {
		n = &Node{Kind: Table, At: n.At}
	}
	if value, ok := c.value(n, s, what).(map[string]any); ok {
		return value
	}
	return map[string]any{}
}

func (c *Checker) fail(n *Node, code, format string, args ...any) any {
	c.Findings.Addf(n.At, code, n.Text, format, args...)
	return nil
}

func (c *Checker) value(n *Node, s *Shape, what string) any {
	if n.Kind == Scalar {
		n = longhand(n, s)
	}
	if want := [...]Kind{Scalar, Scalar, Scalar, List, Table, Table, Table}[s.Form]; n.Kind != want {
		return c.fail(n, "wrong-type", "%s must be %s, not %s%s", what, s.wants(), n.Kind, quoteHint(n, s))
	}
	switch s.Form {
	case Text:
		return c.text(n, s, what)
	case Whole:
		return c.whole(n, s, what)
	case Flag:
		if flag, ok := map[string]bool{"true": true, "yes": true, "false": false, "no": false}[strings.ToLower(n.Text)]; ok {
			return flag
		}
		return c.fail(n, "wrong-type", "%s must be true or false, not %.40q", what, n.Text)
	case Sequence:
		return c.list(n, s, what)
	case Map:
		return c.table(n, s)
	case Record:
		return c.record(n, s, what)
	}
	return c.effect(n, s)
}

// longhand writes out a lone value that stands for a record or an effect.
func longhand(n *Node, s *Shape) *Node {
	table := &Node{Kind: Table, At: n.At}
	if s.Form == Effect {
		table.Set(n.Text, &Node{At: n.At})
		return table
	}
	if at := slices.IndexFunc(s.Fields, func(f *Field) bool { return f.Short }); at >= 0 {
		table.Set(s.Fields[at].Name, n)
		return table
	}
	return n
}

func (s *Shape) wants() string {
	return [...]string{"text", "a whole number", "true or false", "a list", "a table", "a table", "an effect"}[s.Form]
}

// quoteHint explains YAML's two commonest surprises.
func quoteHint(n *Node, s *Shape) string {
	switch {
	case n.At.Cell != "":
	case s.Form == Text && n.Kind == Empty:
		return "; put a value that starts with # in quotes"
	case s.Form == Text:
		return "; put text that has brackets or a colon in quotes"
	}
	return ""
}

func (c *Checker) text(n *Node, s *Shape, what string) any {
	composed := norm.NFC.String(n.Text) // systems differ in how they store an accent
	length := utf8.RuneCountInString(composed)
	switch p, patterned := patterns[s.Is]; {
	case len(s.Choices) > 0 && !slices.Contains(s.Choices, n.Text):
		return c.fail(n, "unknown-choice", "%s cannot be %.40q%s", what, n.Text, finding.Hint(n.Text, s.Choices))
	case s.Bounded && (length < s.Min || length > s.Max):
		return c.fail(n, "out-of-range", "%s has %d characters, but may have %d to %d", what, length, s.Min, s.Max)
	case patterned && !p.MatchString(n.Text):
		return c.fail(n, "bad-value", "%s must be %s, not %.80q", what, p.wants, n.Text)
	case s.Is != "" && !patterned:
		r := &Reference{s.Is, n, n.Text}
		c.References = append(c.References, r)
		return r
	}
	return composed
}

func (c *Checker) whole(n *Node, s *Shape, what string) any {
	low, high := -maxWhole, maxWhole
	if s.Bounded {
		low, high = s.Min, s.Max
	}
	digits, fraction, _ := strings.Cut(n.Text, ".")
	number, err := strconv.Atoi(digits)
	switch {
	case err != nil && !errors.Is(err, strconv.ErrRange), fraction != "" && fraction != "0" && fraction != "00": // 1.000 may be a thousand
		return c.fail(n, "wrong-type", "%s must be a whole number, not %.40q", what, n.Text)
	case number < low || number > high:
		return c.fail(n, "out-of-range", "%s must be from %d to %d, not %.40s", what, low, high, n.Text)
	}
	return number
}

func (c *Checker) list(n *Node, s *Shape, what string) any {
	switch count := len(n.Items); {
	case s.Of.Form == Effect && count > maxEffectList:
		return c.fail(n, "limit", "%s lists %d effects, over the limit of %d", what, count, maxEffectList)
	case s.Bounded && (count < s.Min || count > s.Max):
		return c.fail(n, "out-of-range", "%s lists %d, but may list %d to %d", what, count, s.Min, s.Max)
	}
	items := []any{}
	for _, item := range n.Items {
		if value := c.value(item, s.Of, "each of "+what); value != nil {
			items = append(items, value)
		}
	}
	return items
}

func (c *Checker) table(n *Node, s *Shape) any {
	entries := make(map[string]any, len(n.Keys))
	for i, key := range n.Keys {
		if p := patterns["id"]; !p.MatchString(key.Text) {
			c.fail(key, "bad-value", "a key must be %s, not %.80q", p.wants, key.Text)
		} else if value := c.value(n.Items[i], s.Of, key.Text); value != nil {
			entries[key.Text] = value
		}
	}
	return entries
}

func (c *Checker) record(n *Node, s *Shape, what string) any {
	fields := make(map[string]any, len(n.Keys))
	faults := len(*c.Findings)
	hinted := map[string]bool{} // a misspelt field is not missing as well
	for i, key := range n.Keys {
		switch f := s.Field(key.Text); {
		case f == nil:
			hinted[finding.Nearest(key.Text, s.Names())] = true
			c.fail(key, "unknown-field", "%s has no field %.40q%s", what, key.Text, cmp.Or(commaHint(n, i), finding.Hint(key.Text, s.Names())))
		case n.Items[i].Kind == Empty && !f.Required && !isColour(f.Shape):
		default:
			if value := c.value(n.Items[i], f.Shape, f.Name); value != nil && (f.Required || f.KeepsZero || !isZero(value)) {
				fields[f.Name] = value
			}
		}
	}
	for _, f := range s.Fields {
		if f.Required && n.Get(f.Name) == nil && !hinted[f.Name] {
			c.fail(n, "missing-field", "%s needs %s", what, f.Name)
		}
	}
	if s.agree != nil && len(*c.Findings) == faults {
		if err := s.agree(fields); err != nil {
			c.fail(n, "bad-value", "%s: %v", what, err)
		}
	}
	return fields
}

// commaHint explains the key that a comma makes of the rest of a text.
func commaHint(n *Node, entry int) string {
	if n.Flow && entry > 0 && n.Items[entry].Kind == Empty {
		return "; between braces, put text that has a comma in quotes"
	}
	return ""
}

// isColour marks the fields where a blank is probably a # that lost its quotes.
func isColour(s *Shape) bool { return s.Is == "colour" || s.Is == "paint" }

// isZero marks what may as well be left out, so both ways hash alike.
func isZero(value any) bool {
	list, isList := value.([]any)
	_, isTable := value.(map[string]any)
	return isList && len(list) == 0 || !isList && !isTable && (value == 0 || value == "" || value == false)
}

func (c *Checker) effect(n *Node, s *Shape) any {
	if len(n.Keys) != 1 {
		return c.fail(n, "illegal-effect", "an effect has one kind, and this has %d; start each with a dash", len(n.Keys))
	}
	key, parameters := n.Keys[0], n.Items[0]
	kind := s.Field(key.Text)
	if kind == nil {
		return c.fail(key, "illegal-effect", "there is no %s %.40q%s", strings.ToLower(s.Name), key.Text, finding.Hint(key.Text, s.Names()))
	}
	if c.effects++; c.effects == maxEffects+1 {
		return c.fail(key, "limit", "this card has more than %d effects", maxEffects)
	}
	if c.depth == maxEffectDepth {
		return c.fail(key, "limit", "effects are nested more than %d deep", maxEffectDepth)
	}
	c.depth++
	defer func() { c.depth-- }()
	if parameters.Kind == Empty && kind.Shape.Form == Record {
		parameters = &Node{Kind: Table, At: key.At}
	}
	if value := c.value(parameters, kind.Shape, kind.Name); value != nil {
		return map[string]any{kind.Name: value}
	}
	return nil
}
