package english

import (
	"strings"
	"unicode"
)

var abbreviations = set("mr mrs ms dr st prof rev capt col gen lt sgt mme mlle messrs jr sr vs")

// Sentences groups the words of a paragraph.
func Sentences(text string) (sentences [][]Word) {
	words, start := Words(text), 0
	for i, word := range words {
		if i == len(words)-1 || endsSentence(text, word, words[i+1]) {
			sentences, start = append(sentences, words[start:i+1]), i+1
		}
	}
	return sentences
}

func endsSentence(text string, word, next Word) bool {
	if !word.Pause {
		return false
	}
	gap := text[word.To:next.From]
	initial := word.Capital && len(word.Key) == 1 && word.Key != "i"
	switch {
	case !strings.ContainsAny(gap, ".!?…") || !strings.ContainsFunc(gap, unicode.IsSpace):
		return false
	case strings.HasPrefix(gap, ". "), strings.HasPrefix(gap, ".\n"):
		return !abbreviations[word.Key] && !initial
	}
	return next.Capital // "Stop!" he said.
}

// Extent returns where a sentence lies in its text, with its quotes and its last stop.
func Extent(text string, sentence []Word) (from, to int) {
	from = len(strings.TrimRight(text[:sentence[0].From], `"'“‘(_*`))
	to = len(text) - len(strings.TrimLeft(text[sentence[len(sentence)-1].To:], `.!?…"'”’)_*`))
	return from, to
}

// minor words keep their lower case in a title.
var minor = set(`'s a about above across after against along among an and as at before behind below beneath beside between
	beyond but by de del der di du for from in into is la le nor not of off on or out over than that the through to under until unto up
	upon van von which who whose with within without`)

// IsMinor reports a word that a title need not capitalise.
func IsMinor(key string) bool { return minor[key] }

// IsTitle reports whether words are capitalised as a name or a heading is.
func IsTitle(words []Word) bool {
	for i, word := range words {
		if !word.Capital && !unicode.IsDigit(rune(word.Key[0])) && (i == 0 || !minor[word.Key] && word.From != words[i-1].From) {
			return false
		}
	}
	return len(words) > 0
}

// Unwrap puts text on one line, with single spaces.
func Unwrap(text string) string { return strings.Join(strings.Fields(text), " ") }

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}
