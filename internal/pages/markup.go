package pages

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/deckwright/deckwright/internal/stylesheet"
)

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

// HTML's content models. A browser mends these faults silently, and not always
// as the author meant, so they are looked for in the markup as it was written.
var (
	void   = set("area base br col embed hr img input link meta source track wbr")
	inline = set("a abbr area audio b bdi bdo br button canvas cite code data datalist del dfn em embed i iframe img input ins kbd label " +
		"link map mark math meta meter noscript object output picture progress q rp rt ruby s samp script select slot small source span " +
		"strong sub sup svg template textarea time track u var video wbr option optgroup")
	block = set("address article aside base blockquote body caption col colgroup dd details dialog div dl dt fieldset figcaption figure footer form " +
		"h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu nav ol p pre search section style summary table tbody td tfoot th thead title tr ul")
	holdsOnlyInline = set("abbr b bdi bdo button cite code data dfn em h1 h2 h3 h4 h5 h6 i kbd label mark meter output p pre progress q s samp " +
		"small span strong sub sup time u var")
	controls = set("a button details input label select textarea")
	parents  = map[string]map[string]bool{
		"li": set("ul ol menu"), "dt": set("dl div"), "dd": set("dl div"), "tr": set("table thead tbody tfoot"), "td": set("tr"), "th": set("tr"),
		"legend": set("fieldset"), "summary": set("details"), "figcaption": set("figure"), "caption": set("table"), "option": set("select optgroup datalist"),
	}
	children = map[string]map[string]bool{
		"ul": set("li"), "ol": set("li"), "dl": set("dt dd div"), "tr": set("td th"), "thead": set("tr"), "tbody": set("tr"),
		"table": set("caption colgroup thead tbody tfoot tr"),
	}
	idReferences = set("aria-labelledby aria-describedby aria-controls for popovertarget data-open")
)

// A reader checks one document or frame.
type reader struct {
	open       []string // the tags around the place being read, outermost first
	path       []string // the same, as in a Fault
	ids        map[string]bool
	references []Fault
	inline     map[string]bool
	faults     []Fault
}

func (a *auditor) readMarkup(markup string) {
	width := a.now.Width
	a.now.Width = 0
	for _, f := range markupFaults(markup, a.Inline) {
		a.report(f)
	}
	a.now.Width = width
}

// markupFaults also notes the custom properties that style attributes set.
func markupFaults(markup string, inline map[string]bool) []Fault {
	r, tokens := &reader{ids: map[string]bool{}, inline: inline}, html.NewTokenizer(strings.NewReader(markup))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw := string(tokens.Raw())
		switch tag := tokens.Token(); kind {
		case html.StartTagToken, html.SelfClosingTagToken:
			if r.start(tag, raw); void[tag.Data] || kind == html.SelfClosingTagToken && r.foreign() {
				r.end(tag.Data)
			}
		case html.EndTagToken:
			r.end(tag.Data)
		default:
		}
	}
	if len(r.open) > 0 {
		r.fail("invalid-markup", r.path[0], "<%s> is never closed", r.open[len(r.open)-1])
	}
	for _, reference := range r.references {
		if !r.ids[reference.Quote] {
			r.faults = append(r.faults, reference)
		}
	}
	return r.faults
}

func (r *reader) fail(code, quote, format string, args ...any) {
	r.faults = append(r.faults, Fault{Code: code, Quote: quote, Message: fmt.Sprintf(format, args...), Path: r.path})
}

func (r *reader) foreign() bool {
	return slices.Contains(r.open, "svg") || slices.Contains(r.open, "math")
}

func (r *reader) start(tag html.Token, raw string) {
	around, foreign, id, classes := r.open, r.foreign(), "", ""
	for _, a := range tag.Attr {
		switch a.Key {
		case "id":
			id = "#" + a.Val
		case "class":
			classes = strings.Join(append([]string{""}, strings.Fields(a.Val)...), ".")
		}
	}
	r.open, r.path = append(r.open, tag.Data), append([]string{tag.Data + strings.ReplaceAll(id, ".", "") + classes}, r.path...)
	if problem := misplaced(tag.Data, around); problem != "" && !foreign {
		r.fail("invalid-markup", "<"+tag.Data+">", "%s", problem)
	}
	for _, a := range tag.Attr {
		r.attribute(a)
	}
	if name := repeatedAttribute(raw); name != "" {
		r.fail("invalid-markup", name, "<%s> has %s twice, and a browser keeps only the first", tag.Data, name)
	}
}

var attribute = regexp.MustCompile(`\s([^\s=/>]+)(?:=(?:"[^"]*"|'[^']*'|[^\s>]*))?`)

// repeatedAttribute reads a tag as it was written, since the tokenizer drops repeats.
func repeatedAttribute(tag string) string {
	seen := map[string]bool{}
	for _, match := range attribute.FindAllStringSubmatch(tag, -1) {
		if seen[match[1]] {
			return match[1]
		}
		seen[match[1]] = true
	}
	return ""
}

func misplaced(tag string, around []string) string {
	if !inline[tag] && !block[tag] && !strings.Contains(tag, "-") {
		return fmt.Sprintf("HTML has no <%s>", tag)
	} else if len(around) == 0 {
		return ""
	}
	parent := around[len(around)-1]
	if parents[tag] != nil && !parents[tag][parent] || children[parent] != nil && !children[parent][tag] {
		return fmt.Sprintf("<%s> cannot stand directly in <%s>", tag, parent)
	}
	for _, outer := range slices.Backward(around) {
		if block[tag] && holdsOnlyInline[outer] || controls[tag] && (outer == "a" || outer == "button") || tag == outer && (tag == "form" || tag == "label") {
			return fmt.Sprintf("<%s> cannot stand inside <%s>", tag, outer)
		}
	}
	return ""
}

func (r *reader) attribute(a html.Attribute) {
	switch {
	case a.Key == "id" && (a.Val == "" || strings.ContainsAny(a.Val, " \t\n")):
		r.fail("invalid-markup", a.Val, "the id %q is empty or has a space", a.Val)
	case a.Key == "id" && r.ids[a.Val]:
		r.fail("duplicate-id", a.Val, "two elements have the id %q, so frames cannot be patched in", a.Val)
	case a.Key == "id":
		r.ids[a.Val] = true
	case a.Key == "style" && strings.Contains(a.Val, "--"):
		for _, d := range stylesheet.Parse(a.Val) {
			r.inline[d.Property] = true
		}
	case idReferences[a.Key]:
		for id := range strings.FieldsSeq(a.Val) {
			r.references = append(r.references, Fault{Code: "dead-link", Quote: id, Path: r.path, Message: fmt.Sprintf("%s names %q, but nothing has that id", a.Key, id)})
		}
	}
}

func (r *reader) end(tag string) {
	if !slices.Contains(r.open, tag) {
		r.fail("invalid-markup", "</"+tag+">", "</%s> closes nothing", tag)
		return
	}
	for closed := ""; closed != tag; r.open, r.path = r.open[:len(r.open)-1], r.path[1:] {
		if closed = r.open[len(r.open)-1]; closed != tag {
			r.fail("invalid-markup", "<"+closed+">", "<%s> is never closed", closed)
		}
	}
}
