package source

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"

	"github.com/deckwright/deckwright/internal/finding"
)

// The limits on one file.
const (
	MaxBytes   = 8 << 20
	maxDepth   = 40
	maxAliased = 200_000 // values that aliases may add
)

var errTooDeep = fmt.Errorf("values are nested more than %d deep", maxDepth)

// depthLimit stops the library early. It counts brackets and indents apart, and
// not aliases, so the exact check is the reader's.
var depthLimit = yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthFunc(func(depth int, _ *yaml.DepthContext) error {
	if depth > maxDepth+1 {
		return errTooDeep
	}
	return nil
})))

// Parse reads one YAML document. It returns nil, and a finding, if it cannot.
func Parse(file, text string, findings *finding.List) (root *Node) {
	r := reader{cursor: newCursor(file, text), findings: findings, anchors: map[*yaml.Node]anchored{}}
	defer func() {
		// The reader gives up by panicking, and the library may on strange input.
		if cause := recover(); cause != nil {
			f, ours := cause.(finding.Finding)
			if !ours {
				f = finding.Finding{Code: "syntax", Place: r.place, Message: "this is not valid YAML"}
			}
			*findings, root = append(*findings, blameNoBreakSpace(text, f)), nil
		}
	}()
	r.checkEncoding()
	if document := r.load(); document != nil {
		return r.value(document, 0)
	}
	return &Node{At: r.place}
}

// A reader turns the library's nodes into ours, in the order they were written.
type reader struct {
	cursor
	findings *finding.List

	anchors map[*yaml.Node]anchored
	size    int // of the document so far, with aliases written out
	aliased int
	deepest int
}

type anchored struct {
	node         *Node
	size, height int
}

// The library refuses a file that declares YAML 1.2. The versions differ mainly in
// how scalars get their types, and here they stay text.
var version = regexp.MustCompile(`^\x{feff}?(?:[ \t]*(?:#.*)?\r?\n|%TAG.*\n)*%YAML[ \t]+1\.2\b`)

// load returns the file's one document, or nil if it is blank.
func (r *reader) load() (root *yaml.Node) {
	text := r.text
	if header := version.FindString(text); header != "" {
		text = strings.TrimSuffix(header, "2") + "1" + text[len(header):]
	}
	loader, err := yaml.NewLoader(strings.NewReader(text), depthLimit)
	for first := true; err == nil; first = false {
		var document yaml.Node
		if err = loader.Load(&document); err != nil || isBlank(document.Content[0]) {
			continue
		}
		if root = document.Content[0]; !first {
			r.seek(root.Line, root.Column)
			r.giveUp("syntax", "a file holds one YAML document, and this starts a second")
		}
	}
	if !errors.Is(err, io.EOF) {
		r.explain(err)
	}
	return root
}

// isBlank reports a value of which nothing was written.
func isBlank(y *yaml.Node) bool {
	return y.Kind == yaml.ScalarNode && y.Tag == "!!null" && y.Value == "" && y.Style == 0 && y.Anchor == ""
}

func (r *reader) reach(depth int) {
	if r.deepest = max(r.deepest, depth); depth > maxDepth {
		r.giveUp("limit", "%v", errTooDeep)
	}
}

func (r *reader) value(y *yaml.Node, depth int) *Node {
	if !isBlank(y) { // which may be placed at whatever follows it
		r.seek(y.Line, y.Column)
	}
	r.reach(depth)
	if y.Kind == yaml.AliasNode {
		return r.alias(y, depth)
	}
	if y.Tag == "!" || y.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(y.Tag, "!!") {
		r.giveUp("syntax", "content has no tags; put text that starts with ! in quotes")
	}
	size, deepest := r.size, r.deepest
	r.size, r.deepest = size+1, depth
	r.passProperties(y)
	n := &Node{At: r.place, Flow: y.Style&yaml.FlowStyle != 0}
	switch y.Kind {
	case yaml.SequenceNode:
		r.list(n, y, depth)
	case yaml.MappingNode:
		r.table(n, y, depth)
	default:
		if r.passScalar(y); y.Tag != "!!null" {
			n.Kind, n.Text = Scalar, y.Value
		}
	}
	if y.Anchor != "" {
		r.anchors[y] = anchored{n, r.size - size, r.deepest - depth}
	}
	r.deepest = max(r.deepest, deepest)
	return n
}

// alias shares the anchor's node, but counts it as if it were written out.
func (r *reader) alias(y *yaml.Node, depth int) *Node {
	target, ok := r.anchors[y.Alias]
	if !ok {
		r.giveUp("syntax", "*%.40s lies inside the value that it names", y.Value)
	}
	r.reach(depth + target.height)
	r.size += target.size
	if r.aliased += target.size; r.aliased > maxAliased {
		r.giveUp("limit", "aliases expand to more than %d values", maxAliased)
	}
	r.pass("*" + y.Value)
	return target.node
}

func (r *reader) list(n *Node, y *yaml.Node, depth int) {
	n.Kind = List
	for _, item := range y.Content {
		dashed := !n.Flow && r.accept('-')
		value := r.value(item, depth+1)
		if dashed && isBlank(item) {
			value.At.Column-- // blame the dash
		}
		n.Items = append(n.Items, value)
	}
	if n.Flow {
		r.passTo(']')
	}
}
