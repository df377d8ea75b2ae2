package decklist

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/deckwright/deckwright/pack"
)

// An Index finds cards by what people call them.
type Index struct {
	ids   map[string]bool
	names map[string][]Suggestion // by key
	parts map[string][]Suggestion // the halves of split names
}

// A Suggestion is a card that a name may have meant.
type Suggestion struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// NewIndex knows a pack's cards by their ids and their names in every theme.
func NewIndex(p *pack.Pack) *Index {
	x := Names(nil)
	for _, t := range p.Themes() {
		for _, c := range p.Cards() {
			x.add(t.Look(c.ID).Name, c.ID)
		}
	}
	return x
}

// Names returns an index of ids by name.
func Names(ids map[string]string) *Index {
	x := &Index{map[string]bool{}, map[string][]Suggestion{}, map[string][]Suggestion{}}
	for _, name := range slices.Sorted(maps.Keys(ids)) {
		x.add(name, ids[name])
	}
	return x
}

func (x *Index) add(name, id string) {
	file := func(under map[string][]Suggestion, key string) {
		if key != "" && !slices.ContainsFunc(under[key], func(s Suggestion) bool { return s.ID == id }) {
			under[key] = append(under[key], Suggestion{id, name})
		}
	}
	x.ids[id] = true
	file(x.names, key(name))
	if halves := strings.Split(name, "//"); len(halves) > 1 {
		for _, half := range halves {
			file(x.parts, key(half))
		}
	}
}

// key is a name without its case, accents, spaces and punctuation.
func key(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) || r == '+' {
			return r
		}
		return -1
	}, norm.NFKD.String(cases.Fold().String(name)))
}

// lookUp finds a name that just one card has.
func (x *Index) lookUp(name string) (id string, ok bool) {
	if name = strings.TrimSpace(name); x.ids[name] {
		return name, true
	}
	found := x.names[key(name)]
	if found == nil {
		found = x.parts[key(name)]
	}
	if len(found) > 1 {
		found = slices.DeleteFunc(slices.Clone(found), func(s Suggestion) bool { return s.Name != name })
	}
	if len(found) != 1 {
		return "", false
	}
	return found[0].ID, true
}

var bracketed = regexp.MustCompile(`^(.+?)\s*\((\d{1,3})\)$`)

// Find returns an entry's card. It corrects the copies where what looked like a count is part
// of the name, as in "7 of Swords", or what looked like a set is a count, as in "Name (3)".
func (x *Index) Find(e *Entry) (id string, ok bool) {
	if parts := countFirst.FindStringSubmatch(e.Text); parts != nil {
		if id, ok = x.lookUp(parts[2]); ok { // what looked like a set or a comment may be too
			return id, true
		}
	}
	if id, ok = x.lookUp(e.Text); ok && e.Name != e.Text {
		e.Copies = 1
		return id, true
	}
	if parts := bracketed.FindStringSubmatch(e.Text); parts != nil {
		if id, ok = x.lookUp(parts[1]); ok {
			e.Copies, _ = strconv.Atoi(parts[2]) // three digits at most
			return id, true
		}
	}
	if id, ok = x.lookUp(e.Name); ok {
		return id, true
	}
	if front, _, split := strings.Cut(e.Name, "//"); split { // a back face, or a comment
		return x.lookUp(setAfter.ReplaceAllString(strings.TrimSpace(front), ""))
	}
	if number, name, both := strings.Cut(e.Name, " "); both && x.ids[number] {
		id, ok = x.lookUp(name)
		return id, ok && id == number
	}
	return "", false
}

const maxSuggestions = 3

// Suggest returns the cards that a name is probably a slip for, or short for, the likeliest first.
func (x *Index) Suggest(name string) (found []Suggestion) {
	typed := key(name)
	letters := len([]rune(typed))
	if letters == 0 || letters > 100 {
		return nil
	}
	type miss struct {
		Suggestion
		edits int
	}
	var misses []miss
	most := min(letters/4+1, 4)
	for known, cards := range x.names {
		edits := most + 1
		if gap := len([]rune(known)) - letters; gap <= most && -gap <= most {
			edits = levenshtein.ComputeDistance(typed, known)
		}
		if edits > most && (letters < 4 || !strings.Contains(known, typed) && (len(known) < 4 || !strings.Contains(typed, known))) {
			continue
		}
		for _, card := range cards {
			misses = append(misses, miss{card, min(edits, most+1)})
		}
	}
	slices.SortFunc(misses, func(a, b miss) int {
		return cmp.Or(a.edits-b.edits, strings.Compare(a.ID, b.ID), strings.Compare(a.Name, b.Name))
	})
	for _, m := range misses {
		if len(found) < maxSuggestions && !slices.ContainsFunc(found, func(s Suggestion) bool { return s.ID == m.ID }) {
			found = append(found, m.Suggestion)
		}
	}
	return found
}
