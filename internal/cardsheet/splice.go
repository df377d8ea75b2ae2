package cardsheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/source"
)

// A cardFile is a source file being edited in place, so that its comments and
// layout survive.
type cardFile struct {
	text    string
	splices []splice
	added   strings.Builder
}

// A splice puts text in place of some bytes of the file.
type splice struct {
	from, to int
	text     string
}

func newCardFile(text string) *cardFile {
	return &cardFile{text: cmp.Or(text, "# yaml-language-server: $schema=../baked/schema/cards.json\n")}
}

func (f *cardFile) String() string {
	slices.SortStableFunc(f.splices, func(a, b splice) int { return cmp.Compare(a.from, b.from) })
	var out strings.Builder
	at := 0
	for _, s := range f.splices {
		out.WriteString(f.text[at:max(at, s.from)] + s.text)
		at = max(at, s.to)
	}
	out.WriteString(f.text[at:])
	if f.added.Len() > 0 && !strings.HasSuffix(f.text, "\n") {
		out.WriteString("\n")
	}
	return out.String() + f.added.String()
}

func (f *cardFile) splice(from, to int, text string) {
	f.splices = append(f.splices, splice{from, to, text})
}

// add writes a whole card at the end, without the fields that it has by default.
func (f *cardFile) add(card *bake.Card, shape *source.Shape) {
	lead := "\n- "
	for _, field := range shape.Fields {
		value := yamlOf(card.Value, field)
		if implied := field.Name == "copies" && value == "1" || field.Name == "set" && card.HasDefaultSet(); value != "" && !implied {
			f.added.WriteString(lead + field.Name + ": " + value + "\n")
			lead = "  "
		}
	}
}

// drop takes out the lines of a card that was parsed from this file, and a blank one before them.
func (f *cardFile) drop(card *source.Node) {
	before := f.text[:max(strings.LastIndex(f.text[:card.Spans[0].From], "\n"), 0)]
	f.splice(len(strings.TrimSuffix(before, "\n")), f.lineEnd(card.Spans[len(card.Spans)-1].To), "")
}

// change edits the fields of a card that was parsed from this file.
func (f *cardFile) change(card *source.Node, changes []FieldChange) {
	find := func(key string) int {
		return slices.IndexFunc(card.Spans, func(s source.Span) bool { return s.Key == key })
	}
	inherits, gone, added := find(source.MergeKey) >= 0, make([]bool, len(card.Spans)), ""
	for _, c := range changes {
		value := cmp.Or(c.After, "null")
		switch at := find(c.Field); {
		case at < 0 && card.Flow:
			added += ", " + c.Field + ": " + value
		case at < 0:
			added += "\n" + indent(card) + c.Field + ": " + value
		case c.After == "" && !inherits && !card.Spans[at].Anchored && card.Spans[at].Comments == nil:
			gone[at] = true
		default:
			f.setValue(card, card.Spans[at], value)
		}
	}
	for at := range gone {
		if gone[at] {
			f.remove(card, at, !slices.Contains(gone[:at], false))
		}
	}
	end := card.Spans[len(card.Spans)-1].To
	if !card.Flow {
		end = f.lineEnd(end)
	}
	f.splice(end, end, added)
}

func indent(card *source.Node) string { return strings.Repeat(" ", card.At.Column-1) }

func (f *cardFile) lineEnd(at int) int {
	line, _, _ := strings.Cut(f.text[at:], "\n")
	return at + len(line)
}

// setValue keeps the comments inside the old value, above the new one.
func (f *cardFile) setValue(card *source.Node, s source.Span, value string) {
	old := f.text[s.Value:s.To]
	gap := old[:len(old)-len(strings.TrimLeft(old, " "))] // values may be lined up
	gap = cmp.Or(gap, " ")
	if f.text[s.Value-1] != ':' && !s.Anchored { // {key} has no colon yet
		gap = ":" + gap
	}
	for _, comment := range s.Comments {
		gap += comment + "\n" + indent(card) + "  "
	}
	f.splice(s.Value, s.To, gap+value)
}

// remove takes out an entry, and the comma or line break that sets it apart: the
// one before it, unless it leads the card. Where that would take a comment too,
// it blanks the value instead.
func (f *cardFile) remove(card *source.Node, at int, leads bool) {
	s := card.Spans[at]
	from, to := s.From, s.To
	switch {
	case leads && at+1 < len(card.Spans):
		to = card.Spans[at+1].From
	case !leads && card.Flow:
		from = card.Spans[at-1].To
	case !leads:
		from = max(strings.LastIndex(f.text[:from], "\n"), 0)
	}
	if trailing := !card.Flow && strings.TrimSpace(f.text[s.To:f.lineEnd(s.To)]) != ""; trailing && !leads {
		f.splice(s.From, f.lineEnd(s.To), strings.TrimSpace(f.text[s.To:f.lineEnd(s.To)]))
	} else if strings.Contains(f.text[from:s.From]+f.text[s.To:to], "#") {
		f.setValue(card, s, "null")
	} else {
		f.splice(from, to, "")
	}
}
