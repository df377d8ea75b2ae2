package book

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxDepth bounds how deep chapters nest.
const maxDepth = 16

// The keys under which books keep each thing, the likeliest first, as plainKey gives them.
var (
	titleKeys   = []string{"title", "name", "heading", "chaptertitle", "chapter"}
	numberKeys  = []string{"number", "chapternumber", "chapter", "num", "no", "n"}
	textKeys    = []string{"text", "content", "body", "paragraphs", "lines"}
	chapterKeys = []string{"chapters", "parts", "volumes", "sections", "scenes"}
)

var keyMarks = strings.NewReplacer("_", "", "-", "", " ", "")

// plainKey makes chapter_title and ChapterTitle agree.
func plainKey(key string) string { return strings.ToLower(keyMarks.Replace(key)) }

// A value is JSON that keeps its order and its lines, as a map does not.
type value struct {
	text   string // of a string or a number
	keys   []string
	items  []*value
	isList bool
	line   int
}

func (v *value) get(keys []string) *value {
	for _, key := range keys {
		at := slices.IndexFunc(v.keys, func(written string) bool { return plainKey(written) == key })
		if at >= 0 && (v.items[at].text != "" || v.items[at].items != nil) {
			return v.items[at]
		}
	}
	return nil
}

func (v *value) textOf(keys []string) string { return cmp.Or(v.get(keys), &value{}).text }

// listsChapters tells a list of titled texts from a list of paragraphs.
func (v *value) listsChapters() bool {
	return v != nil && v.isList && slices.ContainsFunc(v.items, func(item *value) bool { return item.textOf(titleKeys) != "" })
}

type jsonReader struct {
	*json.Decoder
	source       string
	offset, line int
}

// next reads a value of text that is known to be valid.
func (r *jsonReader) next() *value {
	token, _ := r.Token()
	end := int(r.InputOffset())
	r.line, r.offset = r.line+strings.Count(r.source[r.offset:end], "\n"), end
	v := &value{line: r.line, isList: token == json.Delim('[')}
	switch token := token.(type) {
	case string:
		v.text = token
	case json.Number:
		v.text = token.String()
	case json.Delim:
		for r.More() {
			if !v.isList {
				v.keys = append(v.keys, r.next().text)
			}
			v.items = append(v.items, r.next())
		}
		_, _ = r.Token()
	}
	return v
}

// A jsonBook gathers a book's lines from its values.
type jsonBook struct {
	*Book
	lines   []string
	found   []levelled
	hasText bool
}

func (b *Book) readJSON(text string) ([]string, error) {
	if err := json.Unmarshal([]byte(text), new(json.RawMessage)); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("line %d is not JSON: %w", 1+strings.Count(text[:max(0, syntax.Offset-1)], "\n"), err)
		}
		return nil, err
	}
	r := &jsonReader{Decoder: json.NewDecoder(strings.NewReader(text)), source: text, line: 1}
	r.UseNumber()
	root, j := r.next(), &jsonBook{Book: b}
	switch b.Title = root.textOf([]string{"title", "name", "book"}); {
	case root.get(chapterKeys) != nil:
		j.addChapters(root.get(chapterKeys), 0)
	case root.get(textKeys).listsChapters():
		j.addChapters(root.get(textKeys), 0)
	case root.get(textKeys) != nil:
		j.addText(root.get(textKeys))
	case root.isList || b.Title == "":
		j.addChapters(root, 0)
	}
	if !j.hasText {
		return nil, ErrNotABook
	}
	if len(j.found) > 0 {
		b.nest(j.found, len(j.lines))
	}
	return j.lines, nil
}

// addChapters takes a list, or a table by heading.
func (j *jsonBook) addChapters(list *value, depth int) {
	for i, v := range list.items {
		title := v.textOf(titleKeys)
		if title == "" && !list.isList {
			title = list.keys[i]
		}
		h, inner := parseHeading(title), v.get(chapterKeys)
		if given := parseHeading(v.textOf(numberKeys)); given.numbered && !h.numbered {
			h.label, h.numbered, h.number = given.label, true, given.number
		}
		if h.text == "" {
			h.text = "Chapter " + strconv.Itoa(cmp.Or(h.number, i+1))
		}
		j.found = append(j.found, levelled{&chapter{heading: h, line: len(j.lines)}, depth})
		j.add(tidy(h.text), v.line)
		if v.keys == nil {
			j.addText(v)
		} else if text := v.get(textKeys); text != nil {
			j.addText(text)
		}
		if inner != nil && depth < maxDepth {
			j.addChapters(inner, depth+1)
		}
	}
}

// addText takes a string, or a list of paragraphs.
func (j *jsonBook) addText(v *value) {
	switch {
	case v.text != "":
		j.hasText = true
		j.add(v.text, v.line)
	case v.isList:
		for _, item := range v.items {
			j.addText(item)
		}
	case v.get(textKeys) != nil:
		j.addText(v.get(textKeys))
	}
}

func (j *jsonBook) add(text string, fileLine int) {
	for line := range strings.Lines(text + "\n\n") {
		j.lines, j.fileLines = append(j.lines, dropMarkup(strings.TrimRight(line, "\r\n"))), append(j.fileLines, fileLine)
	}
}
