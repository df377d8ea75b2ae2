package decklist

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/pack"
)

// A Reading is as much of a deck as a list gave, and what became of the rest.
type Reading struct {
	Name     string
	Deck     pack.Deck
	Problems []Problem
}

// A Problem is a line that added nothing to the deck.
type Problem struct {
	Code        string       `json:"code"`
	Line        int          `json:"line"`
	Text        string       `json:"text"` // the name as it was written
	Copies      int          `json:"copies"`
	Message     string       `json:"message"`
	Suggestions []Suggestion `json:"suggestions,omitempty"`
}

// The codes of a [Problem].
const (
	UnknownName  = "unknown_name"
	SecondLeader = "second_leader"
	Sideboard    = "sideboard"
)

// maxProblems keeps the reading of any text quick.
const maxProblems = 100

// Read makes a deck from a share code, a starter's name or a list. It words problems in
// a theme, and does not judge the deck. The error is for text that is none of those.
func Read(p *pack.Pack, rules pack.DeckRules, t *pack.Theme, data []byte) (Reading, error) {
	list, err := Parse(data)
	if err != nil {
		return Reading{}, err
	}
	r := resolver{Reading: Reading{Name: list.Name, Deck: pack.Deck{Cards: map[string]int{}}}, pack: p, rules: rules, theme: t, index: NewIndex(p)}
	if len(list.Entries) == 0 {
		return Reading{}, fmt.Errorf("the list names no %s", t.Word("card"))
	}
	if code := unwrapped(list.Entries); shareCode.MatchString(code) {
		r.Deck, err = Decode(p.ID, code)
	} else if starter, ok := r.starter(list.Entries); ok {
		r.Name, r.Deck = t.Word(starter.ID), pack.Deck{Leader: starter.Leader, Cards: maps.Clone(starter.Cards)}
	} else {
		err = r.resolve(list)
	}
	if err == nil && r.Deck.Size() > MaxSize {
		err = fmt.Errorf("the list has more than %d copies in all", MaxSize)
	}
	return r.Reading, err
}

var linkToCode = regexp.MustCompile(`^https?://\S*[?&]code=`)

// unwrapped joins the lines of a share code that mail has broken, and takes one out of its link.
func unwrapped(entries []Entry) string {
	var text strings.Builder
	for _, e := range entries {
		text.WriteString(strings.Trim(e.Text, "`\"<>"))
	}
	return linkToCode.ReplaceAllString(text.String(), "")
}

type resolver struct {
	Reading
	pack  *pack.Pack
	rules pack.DeckRules
	theme *pack.Theme
	index *Index
}

func (r *resolver) starter(entries []Entry) (pack.Starter, bool) {
	if _, isCard := r.index.lookUp(entries[0].Text); len(entries) > 1 || isCard {
		return pack.Starter{}, false
	}
	typed := key(entries[0].Text)
	for _, s := range r.rules.Starters {
		if key(s.ID) == typed || slices.ContainsFunc(r.pack.Themes(), func(t *pack.Theme) bool { return key(t.Word(s.ID)) == typed }) {
			return s, true
		}
	}
	return pack.Starter{}, false
}

func (r *resolver) resolve(list List) error {
	side := map[*Entry]string{}
	var sideboard []*Entry
	entries := r.spread(list.Entries)
	for i := range entries {
		e := &entries[i]
		switch id, found := r.find(e); {
		case e.Copies == 0 || !found && r.isHeading(*e):
		case !found && len(r.Problems) >= maxProblems:
			return fmt.Errorf("this does not look like a list: line %d is the last of over %d that name nothing", e.Line, maxProblems)
		case !found:
			r.unknown(*e)
		case r.leads(id):
			r.lead(*e, id)
		case e.Zone == Side:
			side[e], sideboard = id, append(sideboard, e)
		default:
			r.Deck.Cards[id] += e.Copies
		}
	}
	size := r.Deck.Size()
	for _, e := range sideboard {
		size += e.Copies
	}
	for _, e := range sideboard {
		if list.Unmarked && size <= r.rules.Size { // the blank line was only a blank line
			r.Deck.Cards[side[e]] += e.Copies
		} else {
			r.complain(Sideboard, *e, "%s is in the sideboard, so it is left out.", r.theme.Look(side[e]).Name)
		}
	}
	slices.SortStableFunc(r.Problems, func(a, b Problem) int { return a.Line - b.Line })
	return nil
}

var (
	idAndCount = regexp.MustCompile(`^(.+)[x×*](\d{1,3})$`)
	separators = strings.NewReplacer(",", " ", "[", " ", "]", " ", `"`, " ")
)

// spread gives an entry to each id of a line such as "001 013x3 014".
func (r *resolver) spread(entries []Entry) (all []Entry) {
	for _, e := range entries {
		var ids []Entry
		known := 0
		for word := range strings.FieldsSeq(separators.Replace(remark.ReplaceAllString(e.Text, ""))) {
			one := Entry{Line: e.Line, Copies: 1, Name: word, Zone: e.Zone}
			if parts := idAndCount.FindStringSubmatch(word); parts != nil && !r.index.ids[word] {
				one.Name = parts[1]
				one.Copies, _ = strconv.Atoi(parts[2]) // three digits at most
			}
			if one.Text = one.Name; r.index.ids[one.Name] {
				known++
			}
			ids = append(ids, one)
		}
		counted := len(ids) == 2 && len(ids[0].Name) <= 2 && r.index.ids[e.Name] // "2 013" is two copies
		if _, named := r.index.Find(new(e)); known*2 > len(ids) && !counted && (!named || len(ids) > 1 && known == len(ids)) {
			all = append(all, ids...)
		} else {
			all = append(all, e)
		}
	}
	return all
}

// find also takes a label in a theme's words as in "Champion: Name".
func (r *resolver) find(e *Entry) (id string, ok bool) {
	if id, ok = r.index.Find(e); ok {
		return id, true
	}
	if label, name, labelled := strings.Cut(e.Name, ":"); labelled && r.isTerm(label) {
		return r.index.lookUp(name)
	}
	return "", false
}

// isHeading reports a line such as "Allies (24)".
func (r *resolver) isHeading(e Entry) bool {
	return !countFirst.MatchString(e.Text) && r.isTerm(e.Name)
}

func (r *resolver) isTerm(word string) bool {
	typed := key(word)
	for _, t := range r.pack.Themes() {
		for id, term := range t.Terms {
			if typed != "" && slices.ContainsFunc([]string{id, id + "s", strings.TrimSuffix(id, "y") + "ies", term.Word, term.Word + "s", term.Plural}, func(w string) bool { return key(w) == typed }) {
				return true
			}
		}
	}
	return false
}

func (r *resolver) leads(id string) bool {
	return slices.ContainsFunc(r.rules.Cards, func(c pack.DeckCard) bool { return c.ID == id && c.Leader })
}

func (r *resolver) lead(e Entry, id string) {
	if r.Deck.Leader == "" || r.Deck.Leader == id {
		r.Deck.Leader = id
		return
	}
	r.complain(SecondLeader, e, "%s is left out, as %s is the %s.", r.theme.Look(id).Name, r.theme.Look(r.Deck.Leader).Name, r.theme.Word("leader"))
}

func (r *resolver) unknown(e Entry) {
	near, hint := r.index.Suggest(e.Name), ""
	for i, s := range near {
		if near[i].Name = r.theme.Look(s.ID).Name; i == 0 {
			hint = fmt.Sprintf(" Did you mean %s?", s.Name)
		}
	}
	r.complain(UnknownName, e, "there is no %s called “%.60s”.%s", r.theme.Word("card"), e.Name, hint)
	r.Problems[len(r.Problems)-1].Suggestions = near
}

func (r *resolver) complain(code string, e Entry, format string, args ...any) {
	message := fmt.Sprintf("Line %d: ", e.Line) + fmt.Sprintf(format, args...)
	r.Problems = append(r.Problems, Problem{Code: code, Line: e.Line, Text: fmt.Sprintf("%.100s", e.Name), Copies: e.Copies, Message: message})
}

// Write returns a deck as a list that [Read] and other programs take.
func Write(d pack.Deck, t *pack.Theme) string {
	var text strings.Builder
	if d.Leader != "" {
		fmt.Fprintf(&text, "Leader\n1 %s\n\n", t.Look(d.Leader).Name)
	}
	text.WriteString("Deck\n")
	for _, id := range slices.Sorted(maps.Keys(d.Cards)) {
		fmt.Fprintf(&text, "%d %s\n", d.Cards[id], t.Look(id).Name)
	}
	return text.String()
}
