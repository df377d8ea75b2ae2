package cardsheet

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/internal/source"
)

// fold spells a header or a choice as the source would.
func fold(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ' ' || r == '-' || r == '_' }), "_")
}

// respell returns the name that text is another spelling of, or else the text.
func respell(text string, names []string) string {
	folded := fold(text)
	if at := slices.IndexFunc(names, func(name string) bool { return fold(name) == folded }); at >= 0 {
		return names[at]
	}
	return text
}

// node reads a cell as a field's value, or as plain text after a finding. It
// forgives what spreadsheets and people do, and leaves the judging to baking.
func (m *merger) node(cell sheet.Cell, shape *source.Shape) *source.Node {
	at := placeOf(m.path, cell.Place)
	n := &source.Node{Kind: source.Scalar, Text: cell.Text, At: at}
	switch text := strings.TrimSpace(cell.Text); {
	case text == "":
		return &source.Node{At: at}
	case shape.Form == source.Whole:
		number, err := m.book.Number(cell)
		if problem, ok := errors.AsType[sheet.Problem](err); ok {
			m.findings.Addf(at, "bad-cell", cell.Text, "%s", problem.Message)
			return n
		}
		if number == math.Trunc(number) {
			n.Text = strconv.FormatFloat(number, 'f', 0, 64)
		}
	case shape.Form == source.Flag:
		n.Text = flag(text)
	case shape.Form != source.Text:
		n = cmp.Or(m.structure(text, shape, at), n)
	}
	return tidy(n, shape, at)
}

func flag(text string) string {
	switch strings.ToLower(text) {
	case "x", "1", "1.0", "y", "✓", "wahr", "vrai", "verdadero":
		return "true"
	case "0", "0.0", "n", "falsch", "faux", "falso":
		return "false"
	}
	return text
}

// structure reads a cell as YAML. A list needs no brackets, and its items may be
// parted by commas, semicolons or lines.
func (m *merger) structure(text string, shape *source.Shape, at finding.Place) *source.Node {
	if shape.Form == source.Sequence && !strings.HasPrefix(text, "- ") && (text[0] != '[' || shape.Of.Form == source.Sequence) {
		text = "[" + strings.Join(items(text), ", ") + "]"
	}
	var faults finding.List
	n := source.Parse(m.path, text, &faults)
	for _, f := range faults {
		m.findings.Addf(at, f.Code, text, "%s", f.Message)
	}
	return n
}

// items cuts a list at the separators outside its brackets and quotes.
func items(text string) (list []string) {
	depth, start, mark := 0, 0, byte(0)
	cut := func(end int) {
		if item := strings.TrimSpace(text[start:end]); item != "" {
			list = append(list, item)
		}
		start = end + 1
	}
	for i := 0; i < len(text); i++ {
		switch b := text[i]; {
		case mark == '"' && b == '\\':
			i++
		case mark != 0:
			if b == mark {
				mark = 0
			}
		case (b == '"' || b == '\'') && (i == start || strings.IndexByte(" [{,:", text[i-1]) >= 0):
			mark = b
		case b == '[' || b == '{':
			depth++
		case b == ']' || b == '}':
			depth--
		case depth == 0 && (b == ',' || b == ';' || b == '\n'):
			cut(i)
		}
	}
	cut(len(text))
	return list
}

// tidy copies a node, places it in its cell, and respells names: Armor 2 is armor: 2.
func tidy(from *source.Node, shape *source.Shape, at finding.Place) *source.Node {
	n := &source.Node{Kind: from.Kind, Text: from.Text, At: at}
	if n.Kind == source.Scalar && shape != nil {
		if shape.Form == source.Effect {
			return tidyEffect(n, shape)
		}
		if n.Text = respell(n.Text, shape.Choices); shape.Is == "key" {
			n.Text = strings.ReplaceAll(strings.ToLower(n.Text), " ", "-")
		}
	}
	for i, item := range from.Items {
		var inner *source.Shape
		if shape != nil {
			inner = shape.Of
		}
		if n.Kind == source.Table {
			key := tidy(from.Keys[i], nil, at)
			if shape != nil && shape.Fields != nil {
				key.Text = respell(key.Text, shape.Names())
				if f := shape.Field(key.Text); f != nil {
					inner = f.Shape
				}
			}
			n.Keys = append(n.Keys, key)
		}
		n.Items = append(n.Items, tidy(item, inner, at))
	}
	return n
}

func tidyEffect(n *source.Node, shape *source.Shape) *source.Node {
	n.Text = respell(n.Text, shape.Names())
	space := strings.LastIndexAny(n.Text, " :")
	if space < 0 {
		return n
	}
	effect := &source.Node{Kind: source.Table, At: n.At}
	effect.Set(n.Text[:space], &source.Node{Kind: source.Scalar, Text: n.Text[space+1:], At: n.At})
	return tidy(effect, shape, n.At)
}
