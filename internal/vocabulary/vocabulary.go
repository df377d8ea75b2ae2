// Package vocabulary finds a game's retired words, and the text in which they could hide.
package vocabulary

import (
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/english"
)

// Settings is gates/vocabulary.yaml.
type Settings struct {
	Retired []Retired `json:"retired,omitempty"`
}

// Retired is words that the game has given up.
type Retired struct {
	Words []string `json:"words" range:"1..100" each:"1..80" help:"Words, phrases or signs"`
	Use   string   `json:"use,omitempty" help:"What the game says instead"`
}

// A Use is a retired word in a text.
type Use struct {
	From, To int // in bytes
	Instead  string
}

// A Finder knows retired words in any case and inflection.
type Finder struct {
	byFirst map[string][]entry
	signs   []entry
}

type entry struct {
	written, instead string
	forms            [][]string // of each word
}

// NewFinder returns nil if no word is retired.
func NewFinder(s Settings) *Finder {
	if len(s.Retired) == 0 {
		return nil
	}
	f := &Finder{byFirst: map[string][]entry{}}
	for _, retired := range s.Retired {
		for _, written := range retired.Words {
			e := entry{written: strings.TrimSpace(written), instead: retired.Use}
			for _, key := range english.Keys(written) {
				e.forms = append(e.forms, append(english.Forms(key), key+"s")) // an abbreviation has a plural too
			}
			if e.forms != nil {
				for _, form := range e.forms[0] {
					f.byFirst[form] = append(f.byFirst[form], e)
				}
			} else if e.written != "" {
				f.signs = append(f.signs, e)
			}
		}
	}
	return f
}

// Find returns the retired words in a text.
func (f *Finder) Find(text string) (uses []Use) {
	words := english.Words(text)
	for at := 0; at < len(words); at++ {
		var longest entry
		for _, e := range f.byFirst[words[at].Key] {
			if len(e.forms) > len(longest.forms) && e.starts(words[at:]) {
				longest = e
			}
		}
		if length := len(longest.forms); length > 0 {
			uses = append(uses, Use{words[at].From, words[at+length-1].To, longest.instead})
			at += length - 1
		}
	}
	for _, sign := range f.signs {
		if at := strings.Index(text, sign.written); at >= 0 {
			uses = append(uses, Use{at, at + len(sign.written), sign.instead})
		}
	}
	return uses
}

func (e entry) starts(words []english.Word) bool {
	for i, forms := range e.forms {
		if i == len(words) || !slices.Contains(forms, words[i].Key) || i > 0 && words[i-1].Pause {
			return false
		}
	}
	return true
}
