package picture

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

const (
	svgSpace  = "http://www.w3.org/2000/svg"
	htmlSpace = "http://www.w3.org/1999/xhtml"
	mathSpace = "http://www.w3.org/1998/Math/MathML"
	xmlSpace  = "http://www.w3.org/XML/1998/namespace"
)

// An internal subset is left out, since it can declare entities and add
// attributes that no element shows.
var plainDoctype = regexp.MustCompile(`^<!DOCTYPE\s+[\w:]+(\s+(PUBLIC|SYSTEM)(\s+("[^"<>]*"|'[^'<>]*')){1,2})?\s*(\[\s*\]\s*)?>$`)

// A reader walks one SVG.
type reader struct {
	info       Info
	root       *node
	open       []*node
	ids        map[string]*node
	spaces     map[string]bool // the namespaces declared so far
	elements   int
	pixelsLeft int
	sheet      *strings.Builder // the text of the open <style>, if any
}

func checkSVG(data []byte) (Info, error) {
	data, err := toUTF8(data)
	if err != nil {
		return Info{}, err
	}
	if len(data) > MaxBytes {
		return Info{}, refuse("the file has %d bytes as UTF-8; the limit is %d MiB", len(data), MaxBytes>>20)
	}
	r := reader{
		info:       Info{MIME: "image/svg+xml", Ext: ".svg", Data: data},
		ids:        map[string]*node{},
		spaces:     map[string]bool{"": true, "xmlns": true, xmlSpace: true},
		pixelsLeft: MaxPixels,
	}
	if err := r.read(data); err != nil {
		return Info{}, err
	}
	if r.root == nil {
		return Info{}, refuse("the file is not a PNG, JPEG, WebP or SVG")
	}
	if r.root.expanded(r.ids, 0) > MaxExpanded {
		return Info{}, refuse("the SVG's <use> elements form a loop or expand past the limit of %d elements", MaxExpanded)
	}
	return r.info, nil
}

func (r *reader) read(data []byte) error {
	d := xml.NewDecoder(bytes.NewReader(data))
	var line, column int
	for {
		// A fault in a style sheet is placed at its <style>.
		if r.sheet == nil {
			line, column = d.InputPos()
		}
		from := d.InputOffset()
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			line, column = d.InputPos()
			if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
				err = errors.New(syntax.Msg)
			}
			return &Error{line, column, fmt.Sprintf("the SVG is damaged or cut short (%.100v)", err)}
		}
		if err := r.token(token, data[from:d.InputOffset()], from == 0); err != nil {
			return &Error{line, column, err.Error()}
		}
	}
}

func (r *reader) token(token xml.Token, raw []byte, first bool) error {
	switch t := token.(type) {
	case xml.StartElement:
		return r.start(t)
	case xml.EndElement:
		r.open = r.open[:len(r.open)-1]
		if sheet := r.sheet; sheet != nil {
			r.sheet = nil
			return r.css(sheet.String())
		}
	case xml.CharData:
		if r.sheet != nil {
			r.sheet.Write(t)
		} else if len(r.open) == 0 && len(bytes.Trim(raw, space)) > 0 {
			return errors.New("there is text outside the <svg> element")
		}
	case xml.ProcInst:
		// Adobe's programs wrap their metadata in xpacket.
		if t.Target != "xpacket" && (t.Target != "xml" || !first) {
			return fmt.Errorf("the processing instruction %s is not allowed", quote(t.Target))
		}
	case xml.Directive:
		if bytes.Contains(raw, []byte("<!ENTITY")) {
			return errors.New("entity declarations are not allowed; in Illustrator, use Export As, or turn off Preserve Illustrator Editing Capabilities")
		}
		if r.root != nil || !plainDoctype.Match(raw) {
			return errors.New("only a plain DOCTYPE, before the <svg> element, is allowed")
		}
	}
	return nil
}

func (r *reader) start(e xml.StartElement) error {
	if err := r.place(e); err != nil {
		return err
	}
	switch name := strings.ToLower(e.Name.Local); {
	case name == "script", name == "foreignobject", name == "handler", name == "listener":
		return fmt.Errorf("<%s> is not allowed: it can run script", e.Name.Local)
	case e.Name.Space == htmlSpace, e.Name.Space == mathSpace:
		return fmt.Errorf("the HTML or MathML element %s is not allowed", quote(e.Name.Local))
	case r.sheet != nil:
		return errors.New("<style> may hold only text")
	case name == "style":
		r.sheet = new(strings.Builder)
	}
	for _, a := range e.Attr {
		if a.Name.Space == "xmlns" || a.Name == (xml.Name{Local: "xmlns"}) {
			r.spaces[a.Value] = true
		}
	}
	if !r.spaces[e.Name.Space] {
		return fmt.Errorf("the prefix %s has no xmlns declaration", quote(e.Name.Space))
	}
	for _, a := range e.Attr {
		if err := r.attribute(e.Name.Local, a); err != nil {
			return err
		}
	}
	return nil
}

// place adds an element to the tree, within the limits.
func (r *reader) place(e xml.StartElement) error {
	if r.elements++; r.elements > MaxElements {
		return fmt.Errorf("the SVG is past the limit of %d elements", MaxElements)
	}
	if len(r.open) == MaxDepth {
		return fmt.Errorf("the SVG is nested past the limit of %d levels", MaxDepth)
	}
	n := new(node)
	switch {
	case len(r.open) > 0:
		parent := r.open[len(r.open)-1]
		parent.children = append(parent.children, n)
	case r.root != nil:
		return errors.New("there is an element after the end of <svg>")
	case e.Name.Local != "svg":
		return fmt.Errorf("the file is not a PNG, JPEG, WebP or SVG: its first element is %s", quote(e.Name.Local))
	case e.Name.Space != svgSpace:
		return fmt.Errorf("<svg> needs xmlns=%q, or browsers will not draw it", svgSpace)
	default:
		r.root = n
		r.info.Width, r.info.Height = size(e.Attr)
	}
	r.open = append(r.open, n)
	return nil
}

func (r *reader) attribute(element string, a xml.Attr) error {
	name, n := strings.ToLower(a.Name.Local), r.open[len(r.open)-1]
	switch {
	case !r.spaces[a.Name.Space]:
		return fmt.Errorf("the prefix %s has no xmlns declaration", quote(a.Name.Space))
	case a.Name.Space == "xmlns":
	case name == "href", name == "src":
		if id, ok := strings.CutPrefix(strings.Trim(a.Value, space), "#"); ok && element == "use" {
			n.use(id)
		}
		return r.link(a.Value, element == "image" || element == "feImage")
	case a.Name.Space == xmlSpace && name == "base", name == "ping":
		return fmt.Errorf("the attribute %s is not allowed: it can point outside the file", name)
	case a.Name.Space != "":
		// An editor's own attributes, which browsers ignore.
	case strings.HasPrefix(name, "on"):
		return fmt.Errorf("the event handler %s is not allowed: it runs script", quote(a.Name.Local))
	case name == "attributename":
		target := strings.ToLower(strings.Trim(a.Value[strings.LastIndex(a.Value, ":")+1:], space))
		if target == "href" || target == "src" || target == "base" || strings.HasPrefix(target, "on") {
			return fmt.Errorf("an animation that sets %s is not allowed", quote(a.Value))
		}
	case a.Name.Local == "id":
		if r.ids[a.Value] == nil {
			r.ids[a.Value] = n
		}
	case name == "aria-label", strings.HasPrefix(name, "data-"):
		// Layer names, which may say anything.
	default:
		return r.css(a.Value)
	}
	return nil
}
