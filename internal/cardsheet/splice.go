package cardsheet

import (
	"strings"

	"github.com/deckwright/deckwright/internal/source"
)

// A cardFile is a source file being edited line by line, so that its comments and
// layout survive. An entry of lines may come to hold several lines, or none.
type cardFile struct {
	original []string
	lines    []string
	added    strings.Builder
}

func newCardFile(text string) *cardFile {
	if text == "" {
		text = "# yaml-language-server: $schema=../baked/schema/cards.json\n"
	}
	original := strings.SplitAfter(strings.TrimSuffix(text, "\n")+"\n", "\n")
	return &cardFile{original: original, lines: append([]string{}, original...)}
}

func (f *cardFile) String() string { return strings.Join(f.lines, "") + f.added.String() }

func (f *cardFile) apply(e *edit, changes []FieldChange, shape *source.Shape) {
	switch {
	case e.node == nil:
		f.added.WriteString("\n- " + strings.Join(entries(e, shape), "\n  ") + "\n")
	case e.node.Flow:
		first := e.node.At.Line - 1
		f.replace(first, f.end(first, indentOf(f.original[first])), f.before(e.node)+"{"+strings.Join(entries(e, shape), ", ")+"}")
	default:
		for _, change := range changes {
			f.setField(e.node, change)
		}
	}
}

// entries writes a whole card, without the defaults that its author left out.
func entries(e *edit, shape *source.Shape) (written []string) {
	for _, field := range shape.Fields {
		value := yamlOf(e.card.Value, field)
		implied := field.Name == "copies" && value == "1" || field.Name == "set" && e.card.HasDefaultSet()
		if value != "" && (!implied || e.node.Get(field.Name) != nil) {
			written = append(written, field.Name+": "+value)
		}
	}
	return written
}

func (f *cardFile) setField(card *source.Node, change FieldChange) {
	top, indent := card.At.Line-1, card.At.Column-1
	bottom := f.end(top, indent-1)
	key, _ := card.Entry(change.Field)
	if key == nil || key.At.Line-1 < top || key.At.Line-1 > bottom { // absent, or merged in from another card
		f.lines[bottom] += strings.Repeat(" ", indent) + change.Field + ": " + change.After + "\n"
		return
	}
	first, entry := key.At.Line-1, f.before(key)+change.Field+": "+change.After
	if change.After == "" && first > top { // the first line has the card's dash, so it stays
		entry = ""
	}
	f.replace(first, f.end(first, indent), strings.TrimRight(entry, " "))
}

// before returns the start of a node's line.
func (f *cardFile) before(n *source.Node) string {
	line := []rune(f.original[n.At.Line-1])
	return string(line[:min(len(line), n.At.Column-1)])
}

// replace puts text in place of some lines, and keeps their comments.
func (f *cardFile) replace(first, last int, text string) {
	if text != "" {
		text += source.Comment(f.original[first]) + "\n"
	}
	for i := first; i <= last; i++ {
		if i > first && isComment(f.original[i]) {
			continue
		}
		f.lines[i] = text + strings.TrimPrefix(f.lines[i], f.original[i]) // a field may have been added here
		text = ""
	}
}

// end returns the last line of what starts on a line at an indent.
func (f *cardFile) end(first, indent int) int {
	last := first
	for i := first + 1; i < len(f.original); i++ {
		line := strings.TrimSpace(f.original[i])
		if line == "" || isComment(line) {
			continue
		}
		// A field's list may stand at the field's own indent, as may a closing bracket.
		level := indentOf(f.original[i])
		continues := strings.ContainsAny(line[:1], "]}") || line[0] == '-' && strings.HasSuffix(strings.TrimSpace(uncommented(f.original[first])), ":")
		if level < indent || level == indent && !continues {
			break
		}
		last = i
	}
	return last
}

func uncommented(line string) string {
	return strings.TrimSuffix(strings.TrimRight(line, "\n"), source.Comment(line))
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
