package journey

import (
	"maps"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/pack"
)

// prefix starts the key of each of these pages' words, which pack/served/words holds.
const prefix = "journey."

// borrowed are the terms that the words use and a game need not have.
var borrowed = []string{"leader", "aspect", "guide"}

func withTerms(theme *pack.Theme) *pack.Theme {
	t := *theme
	t.Terms = maps.Clone(t.Terms)
	for _, term := range borrowed {
		if _, own := t.Terms[term]; !own {
			t.Terms[term] = pack.Term{Word: t.Words[prefix+"term."+term]}
		}
	}
	return &t
}

func (p *page) words(key string, args ...any) string { return p.Words(prefix+key, args...) }

func (p *page) say(key string, args ...any) g.Node { return g.Text(p.words(key, args...)) }

func (p *page) knows(key string) bool { return p.Theme.Words[prefix+key] != "" }

// wordsOr names something from content, which the theme need not know of.
func (p *page) wordsOr(key, otherwise string) string {
	if p.knows(key) {
		return p.words(key)
	}
	return capitalised(otherwise)
}

// text is content's own words, in the theme's terms.
func (p *page) text(w service.Words) g.Node { return g.Text(w.In(p.Theme)) }

func (p *page) cardName(id string) string { return p.Theme.Look(id).Name }

// refusal is an error of the pages' own.
func (p *page) refusal(key string) error {
	return dw.Errorf("bad_request", "%s", p.words("wrong."+key))
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// sentence dresses a service's message, which is written to follow a colon.
func sentence(message string) string {
	if message == "" || strings.ContainsAny(message[len(message)-1:], ".?!") {
		return capitalised(message)
	}
	return capitalised(message) + "."
}

func number(n int) g.Node { return g.Text(strconv.Itoa(n)) }

func signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

func date(t time.Time) string { return t.UTC().Format("2 Jan 2006") }

// span gives a length of time in its largest unit, which needs no time zone.
func (p *page) span(d time.Duration) string {
	switch {
	case d < time.Hour:
		return p.words("minutes", "n", max(1, int(d.Minutes())))
	case d < 48*time.Hour:
		return p.words("hours", "n", int(d.Hours()))
	}
	return p.words("days", "n", int(d.Hours())/24)
}

func (p *page) ago(t time.Time) string {
	since := p.Now().Sub(t)
	if since < time.Minute {
		return p.words("now")
	}
	return p.words("ago", "span", p.span(since))
}

func (p *page) left(t time.Time) string { return p.words("left", "span", p.span(t.Sub(p.Now()))) }
