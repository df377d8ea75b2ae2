package prose

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/finding"
)

// A lexicon compiles shapes, and the named lists that they refer to.
type lexicon struct {
	lists    map[string]string
	compiled map[string]pattern // nil while a list is being compiled
}

var symbol = regexp.MustCompile(`\.\.\.|~\d|[(),|?!<^$*]|[^\s(),|?!<^$*]+`)

// maxSymbols and maxGaps bound the time that a user's shape can take.
const (
	maxSymbols = 5000
	maxGaps    = 5
)

func (l *lexicon) compile(shape string) (pattern, error) {
	r := &reader{lexicon: l, symbols: symbol.FindAllString(shape, -1)}
	if len(r.symbols) > maxSymbols {
		return nil, fmt.Errorf("it has more than %d parts", maxSymbols)
	}
	p := r.alternatives()
	if r.err == nil && len(r.symbols) > 0 {
		r.err = errors.New("a ) closes nothing")
	}
	return p, r.err
}

func (l *lexicon) list(name string) (pattern, error) {
	shape, exists := l.lists[name]
	p, started := l.compiled[name]
	switch {
	case !exists:
		return nil, fmt.Errorf("there is no list %q%s", name, finding.Hint(name, slices.Sorted(maps.Keys(l.lists))))
	case started && p == nil:
		return nil, fmt.Errorf("the list %q includes itself", name)
	case started:
		return p, nil
	}
	l.compiled[name] = nil
	p, err := l.compile(shape)
	if l.compiled[name] = p; err != nil {
		delete(l.compiled, name)
	}
	return p, err
}

// A reader parses one shape. After an error it gives patterns that match nothing.
type reader struct {
	*lexicon
	symbols []string
	err     error
}

func (r *reader) fail(err error) pattern {
	if r.symbols = nil; r.err == nil {
		r.err = err
	}
	return oneWord{}
}

func (r *reader) take(wanted string) bool {
	if len(r.symbols) == 0 || r.symbols[0] != wanted {
		return false
	}
	r.symbols = r.symbols[1:]
	return true
}

// alternatives reads phrases with commas between them.
func (r *reader) alternatives() pattern {
	phrases := []pattern{r.phrase()}
	for r.take(",") {
		phrases = append(phrases, r.phrase())
	}
	return either(phrases)
}

func (r *reader) phrase() pattern {
	var parts sequence
	gaps := 0
	for len(r.symbols) > 0 && r.symbols[0] != "," && r.symbols[0] != ")" {
		if r.symbols[0] == "..." || r.symbols[0][0] == '~' {
			gaps++
		}
		parts = append(parts, r.part())
	}
	switch {
	case len(parts) == 0:
		return r.fail(errors.New("a phrase is empty"))
	case gaps > maxGaps:
		return r.fail(fmt.Errorf("a phrase has more than %d gaps", maxGaps))
	case len(parts) == 1:
		return parts[0]
	}
	return parts
}

func (r *reader) part() pattern {
	switch {
	case r.take("!"):
		return not{r.part()}
	case r.take("<"):
		return notAfter{r.part()}
	}
	atoms := []pattern{r.atom()}
	for r.take("|") {
		atoms = append(atoms, r.atom())
	}
	if r.take("?") {
		return &choice{others: []pattern{either(atoms), sequence{}}}
	}
	return either(atoms)
}

func (r *reader) atom() pattern {
	if len(r.symbols) == 0 {
		return r.fail(errors.New("it ends too soon"))
	}
	s := r.symbols[0]
	r.symbols = r.symbols[1:]
	switch s[0] {
	case '(':
		p := r.alternatives()
		if !r.take(")") {
			return r.fail(errors.New("a ( is not closed"))
		}
		return p
	case '^', '$': // one clause ends where the next starts
		return clauseStart{}
	case '*':
		return gap{1, 1}
	case '~':
		if most, err := strconv.Atoi(s[1:]); err == nil {
			return gap{0, most}
		}
		return r.fail(errors.New("~ needs a digit after it"))
	case '-':
		return ending(english.Fold(s[1:]))
	case '@':
		p, err := r.list(s[1:])
		if err != nil {
			return r.fail(err)
		}
		return p
	}
	if s == "..." {
		return anything{}
	}
	return r.word(s)
}

// word is several words if it has a hyphen or is a contraction.
func (r *reader) word(written string) pattern {
	written, exact := strings.CutPrefix(written, "=")
	keys := english.Keys(written)
	if written == "'s" {
		keys = []string{written}
	}
	var words sequence
	for _, key := range keys {
		forms := oneWord{key: true}
		if !exact {
			for _, form := range english.Forms(key) {
				forms[form] = true
			}
		}
		words = append(words, forms)
	}
	switch len(words) {
	case 0:
		return r.fail(fmt.Errorf("%q is out of place", written))
	case 1:
		return words[0]
	}
	return words
}

// phrases compiles plain words and phrases, in which no sign means anything.
func phrases(texts []string) pattern {
	var patterns []pattern
	for _, text := range texts {
		if len(english.Keys(text)) > 0 {
			patterns = append(patterns, new(reader).word(text))
		}
	}
	return either(patterns)
}
