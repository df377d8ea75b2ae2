package picture

import (
	"encoding/xml"
	"math"
	"net/url"
	"strconv"
	"strings"
)

// A node is an SVG element, as far as counting needs it.
type node struct {
	children []*node
	uses     []string // the ids that it copies
	count    int      // what expanded found, or 0
}

func (n *node) use(id string) {
	n.uses = append(n.uses, id)
	if plain, err := url.PathUnescape(id); err == nil && plain != id {
		n.uses = append(n.uses, plain)
	}
}

// expanded counts the elements that a browser would build, and stops once
// past MaxExpanded: ten levels of ten copies fit in two kilobytes.
func (n *node) expanded(ids map[string]*node, depth int) int {
	const tooMany = MaxExpanded + 1
	if n.count > 0 {
		return n.count
	}
	if depth > 10*MaxDepth {
		return tooMany
	}
	n.count = tooMany // what a loop finds
	total := 1
	for _, child := range n.children {
		total = min(total+child.expanded(ids, depth+1), tooMany)
	}
	for _, id := range n.uses {
		if target := ids[id]; target != nil {
			total = min(total+target.expanded(ids, depth+1), tooMany)
		}
	}
	n.count = total
	return total
}

// size reads an SVG's size in CSS pixels from its width and height, then its
// viewBox, and otherwise gives a browser's default.
func size(attrs []xml.Attr) (width, height int) {
	var w, h, boxW, boxH float64
	for _, a := range attrs {
		switch a.Name {
		case xml.Name{Local: "width"}:
			w = length(a.Value)
		case xml.Name{Local: "height"}:
			h = length(a.Value)
		case xml.Name{Local: "viewBox"}:
			if f := strings.Fields(strings.ReplaceAll(a.Value, ",", " ")); len(f) == 4 {
				boxW, boxH = length(f[2]), length(f[3])
			}
		}
	}
	switch {
	case w > 0 && h > 0:
	case boxW == 0 || boxH == 0:
		w, h = 300, 150
	case w > 0:
		h = w * boxH / boxW
	case h > 0:
		w = h * boxW / boxH
	default:
		w, h = boxW, boxH
	}
	whole := func(v float64) int { return int(min(max(math.Round(v), 1), 1e9)) }
	return whole(w), whole(h)
}

var pixelsPer = map[string]float64{"": 1, "px": 1, "pt": 96. / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}

// length returns 0 for anything but a positive, absolute length.
func length(s string) float64 {
	s = strings.TrimSpace(s)
	number := strings.TrimRight(s, "abcdefghijklmnopqrstuvwxyz")
	if v, err := strconv.ParseFloat(number, 64); err == nil && v > 0 && v < 1e9 {
		return v * pixelsPer[s[len(number):]]
	}
	return 0
}
