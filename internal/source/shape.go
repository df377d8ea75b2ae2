package source

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/art"
	"github.com/deckwright/deckwright/pack"
)

// A Shape is what a Go type asks of the source.
type Shape struct {
	Form    Form
	Name    string   // of a struct type, for the schema
	Of      *Shape   // a list's items, or a map's values
	Fields  []*Field // of a record, or an effect's kinds
	Choices []string

	Is       string // a key of patterns, or a reference: card, token or file
	Min, Max int    // of a number, or of the length of a text or list
	Bounded  bool
	// agree, if set, reports a record whose fields do not go together.
	agree func(fields map[string]any) error
}

// A Form is a family of Go types.
type Form uint8

// The forms.
const (
	Text Form = iota
	Whole
	Flag
	Sequence
	Map
	Record
	Effect // a pack.OneOf
)

// A Field is one key of a record, or one kind of effect.
type Field struct {
	Name, Help string
	Shape      *Shape
	Required   bool
	KeepsZero  bool // a pointer, for which 0 differs from nothing
	Short      bool // a lone value stands for the record with just this field
}

// Field returns the field with this name, or nil.
func (s *Shape) Field(name string) *Field {
	if at := slices.IndexFunc(s.Fields, func(f *Field) bool { return f.Name == name }); at >= 0 {
		return s.Fields[at]
	}
	return nil
}

// Names lists the fields.
func (s *Shape) Names() []string {
	names := make([]string, len(s.Fields))
	for i, f := range s.Fields {
		names[i] = f.Name
	}
	return names
}

// takesNothing reports an effect's kind that has no parameters.
func (s *Shape) takesNothing() bool { return s.Form == Record && len(s.Fields) == 0 }

// ShapeOf returns the shape of a Go type. It panics on one that content cannot
// have, which is a mistake in the game's code.
func ShapeOf(t reflect.Type) *Shape { return shaper{}.shape(t, "") }

// A shaper remembers the structs that it has met, so that effects can nest.
type shaper map[reflect.Type]*Shape

func (known shaper) shape(t reflect.Type, tag reflect.StructTag) *Shape {
	s := &Shape{Is: tag.Get("is"), Choices: strings.Fields(tag.Get("choices"))}
	if bounds, ok := tag.Lookup("range"); ok {
		low, high, _ := strings.Cut(bounds, "..")
		s.Min, s.Max, s.Bounded = mustInt(low), mustInt(high), true
	}
	if chooser, ok := reflect.Zero(t).Interface().(interface{ Choices() []string }); ok && t.Kind() == reflect.String {
		s.Choices = chooser.Choices()
	}
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return known.shape(t.Elem(), tag)
	case kind == reflect.Struct:
		return known.record(t)
	case kind == reflect.String:
		s.Form = Text
	case kind == reflect.Bool:
		s.Form = Flag
	case kind == reflect.Int:
		s.Form = Whole
	case kind == reflect.Slice:
		each := fmt.Sprintf("is:%q choices:%q", s.Is, tag.Get("choices"))
		if bounds, ok := tag.Lookup("each"); ok {
			each += fmt.Sprintf(" range:%q", bounds)
		}
		s.Form, s.Of, s.Is, s.Choices = Sequence, known.shape(t.Elem(), reflect.StructTag(each)), "", nil
	case kind == reflect.Map && t.Key().Kind() == reflect.String:
		return &Shape{Form: Map, Of: known.shape(t.Elem(), tag)}
	default:
		panic(fmt.Sprintf("content cannot hold a %s: use string, int, bool, slices, maps by string, and structs", t))
	}
	return s
}

func mustInt(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		panic(fmt.Sprintf(`a range tag is written "0..99": %v`, err))
	}
	return n
}

func (known shaper) record(t reflect.Type) *Shape {
	if s := known[t]; s != nil {
		return s
	}
	s := &Shape{Form: Record, Name: t.Name()}
	known[t] = s
	for _, f := range reflect.VisibleFields(t) {
		if f.Type == reflect.TypeFor[pack.OneOf]() {
			s.Form = Effect
		}
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		if f.Anonymous || !f.IsExported() || name == "-" {
			continue
		}
		if name == "" {
			panic(fmt.Sprintf("%s.%s needs a json tag, which is its name in the source", t, f.Name))
		}
		pointer := f.Type.Kind() == reflect.Pointer
		s.Fields = append(s.Fields, &Field{
			Name: name, Help: f.Tag.Get("help"), Shape: known.shape(f.Type, f.Tag),
			Required: !strings.Contains(options, "omit") && !pointer, KeepsZero: pointer, Short: f.Tag.Get("short") != "",
		})
	}
	if t == reflect.TypeFor[pack.Art]() {
		describeRecipe(s)
	}
	return s
}

// describeRecipe adds what the art kit knows, and its struct tags cannot say.
func describeRecipe(s *Shape) {
	for part, names := range art.Parts() {
		shape := s.Field(part).Shape
		if shape.Of != nil {
			shape = shape.Of
		}
		shape.Choices = append(slices.Clone(names), "none")
	}
	s.Field("seed").Required, s.Field("seed").Help = false, "The card's id by default"
	colours := s.Field("colours").Shape
	colours.Of.Is, colours.Max, colours.Bounded = "rgb", 2, true
	s.agree = func(fields map[string]any) error {
		var recipe art.Recipe
		data, err := json.Marshal(fields)
		if err == nil {
			err = json.Unmarshal(data, &recipe)
		}
		return cmp.Or(err, recipe.Check())
	}
}
