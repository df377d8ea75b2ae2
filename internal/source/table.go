package source

import "github.com/goccy/go-yaml/token"

// MergeKey takes another table's entries into one.
const MergeKey = "<<"

// A table is a Table node being parsed.
type table struct {
	*parser
	node   *Node
	seen   map[string]*Node
	merged []*Node
}

func (p *parser) newTable(start *word, flow bool) *table {
	return &table{parser: p, node: &Node{Kind: Table, Flow: flow, At: p.place(start)}, seen: map[string]*Node{}}
}

func (p *parser) atKey() bool {
	key, colon := p.peek(0), p.peek(1)
	return key.isScalar() && colon.kind == token.MappingValueType && colon.line == key.line
}

func (p *parser) blockTable(depth int) *Node {
	t := p.newTable(p.peek(0), false)
	in := context{depth: depth + 1, column: t.node.At.Column, afterKey: true}
	for p.peek(0).column == in.column && p.atKey() {
		t.entry(in)
	}
	return t.finish()
}

func (p *parser) flowTable(open *word, depth int) *Node {
	t := p.newTable(open, true)
	p.flowItems(open, token.MappingEndType, func() { t.entry(context{depth: depth + 1, flow: true}) })
	return t.finish()
}

func (t *table) entry(in context) {
	name := t.take()
	key := t.scalar(name)
	t.size++
	if !t.accept(token.MappingValueType) && !t.absent(in) {
		t.unexpected(t.peek(0))
	}
	start := t.next
	value := t.value(in)
	t.node.Spans = append(t.node.Spans, t.span(name, start))
	if value.Kind == Empty {
		value = &Node{At: key.At}
	}
	switch first := t.seen[key.Text]; {
	case name.kind == token.MergeKeyType:
		t.merge(key, value)
	case first != nil:
		t.findings.Addf(key.At, "duplicate-key", key.Text, "%.40q is already given on line %d", key.Text, first.At.Line)
	default:
		t.add(key, value)
	}
}

// span describes the entry just read, whose value began at the word start.
func (t *table) span(key *word, start int) Span {
	s := Span{Key: key.text, From: key.from, To: t.words[t.next-1].to}
	if s.Anchored = start < t.next && t.words[start].kind == token.AnchorType; s.Anchored {
		start = min(start+2, t.next)
	}
	s.Value = t.words[start-1].to
	for _, w := range t.words[start:t.next] {
		s.Comments = append(s.Comments, w.comments...)
	}
	return s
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
func (t *table) finish() *Node {
	for _, other := range t.merged {
		for i, key := range other.Keys {
			if t.seen[key.Text] == nil {
				t.add(key, other.Items[i])
			}
		}
	}
	return t.node
}
