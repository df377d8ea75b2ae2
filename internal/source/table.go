package source

import (
	"slices"

	"go.yaml.in/yaml/v4"
)

// MergeKey takes another table's entries into one.
const MergeKey = "<<"

// A table is a Table node being read.
type table struct {
	*reader
	node   *Node
	seen   map[string]*Node
	merged []*Node
}

func (r *reader) table(n *Node, y *yaml.Node, depth int) {
	n.Kind = Table
	t := table{reader: r, node: n, seen: map[string]*Node{}}
	braced := n.Flow && r.on("{") // in a list, one pair needs no braces
	for pair := range slices.Chunk(y.Content, 2) {
		t.entry(pair[0], pair[1], depth+1)
	}
	if braced {
		r.passTo('}')
	}
	t.finish()
}

func (t *table) entry(name, y *yaml.Node, depth int) {
	t.seek(name.Line, name.Column)
	from, written := t.at, name
	if name.Kind == yaml.AliasNode {
		written = name.Alias
	}
	if written.Kind != yaml.ScalarNode || isBlank(written) {
		t.giveUp("syntax", "a key must be a single value; put text that has punctuation in quotes")
	}
	key := &Node{Kind: Scalar, Text: written.Value, At: t.place} // even null is text in a key
	t.value(name, depth)
	t.accept(':')
	start := t.mark()
	value := t.value(y, depth)
	if y.Anchor != "" {
		start = t.anchorEnd[y]
	}
	span := Span{Key: key.Text, From: from, To: t.at, Value: start.at, Anchored: y.Anchor != ""}
	span.Comments = append(span.Comments, t.comments[start.comments:]...)
	t.node.Spans = append(t.node.Spans, span)
	if value.Kind == Empty {
		value = &Node{At: key.At}
	}
	switch first := t.seen[key.Text]; {
	case key.Text == MergeKey && name.Tag != "!!str":
		t.merge(key, value)
	case first != nil:
		t.findings.Addf(key.At, "duplicate-key", key.Text, "%.40q is already given on line %d", key.Text, first.At.Line)
	default:
		t.add(key, value)
	}
}

func (t *table) add(key, value *Node) {
	t.seen[key.Text] = key
	t.node.Keys, t.node.Items = append(t.node.Keys, key), append(t.node.Items, value)
}

func (t *table) merge(key, value *Node) {
	others := []*Node{value}
	if value.Kind == List {
		others = value.Items
	}
	for _, other := range others {
		if other.Kind != Table {
			t.findings.Addf(key.At, "wrong-type", key.Text, "%s takes tables, as in %[1]s: *base, not %s", MergeKey, other.Kind)
			return
		}
		t.merged = append(t.merged, other)
	}
}

// finish adds what was merged in, which yields to the table's own entries.
func (t *table) finish() {
	for _, other := range t.merged {
		for i, key := range other.Keys {
			if t.seen[key.Text] == nil {
				t.add(key, other.Items[i])
			}
		}
	}
}
