// Package source checks YAML against Go types, and knows where each value was written.
package source

import "github.com/deckwright/deckwright/internal/finding"

// A Node is a value as it was written. Scalars stay text until a shape gives
// them a type, so a card called No or 1E3 keeps its name.
type Node struct {
	Kind  Kind
	Text  string
	Keys  []*Node // of a table
	Items []*Node // of a list, or a table's values
	Flow  bool    // written between brackets
	At    finding.Place
	Spans []Span // of a table's own entries, without those merged in
}

// A Span is where an entry lies in its file, in bytes.
type Span struct {
	Key      string
	From, To int
	Value    int // just after the colon, or the value's anchor
	Anchored bool
	Comments []string // inside the value
}

// A Kind is the form that a node was written in.
type Kind uint8

// The kinds of node.
const (
	Empty Kind = iota
	Scalar
	List
	Table
)

func (k Kind) String() string {
	return [...]string{"nothing", "a single value", "a list", "a table"}[k]
}

// Entry returns a table's key and value, or nils.
func (n *Node) Entry(name string) (key, value *Node) {
	if n != nil {
		for i, key := range n.Keys {
			if key.Text == name {
				return key, n.Items[i]
			}
		}
	}
	return nil, nil
}

// Get returns a table's value, or nil.
func (n *Node) Get(name string) *Node {
	_, value := n.Entry(name)
	return value
}

// Nearest follows a path of keys as far as it goes, to blame the right line.
func (n *Node) Nearest(path ...string) *Node {
	for _, name := range path {
		if next := n.Get(name); next != nil {
			n = next
		}
	}
	return n
}

// Set replaces or adds a table's value.
func (n *Node) Set(name string, value *Node) {
	for i, key := range n.Keys {
		if key.Text == name {
			n.Items[i] = value
			return
		}
	}
	n.Keys, n.Items = append(n.Keys, &Node{Kind: Scalar, Text: name, At: value.At}), append(n.Items, value)
}
