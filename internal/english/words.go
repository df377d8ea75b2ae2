// Package english splits text into sentences and words, and inflects them.
package english

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Word is one word of a text. A contraction is two, so "wasn't" is "was" and "not".
type Word struct {
	Key      string // as [Fold] gives it
	From, To int    // in bytes
	Capital  bool
	Pause    bool // punctuation or the end of the text follows
	Spoken   bool // it stands between double quotes
}

var ligatures = strings.NewReplacer("æ", "ae", "œ", "oe", "ß", "ss", "’", "'", "‘", "'", "ʼ", "'", "\u00ad", "")

// Fold gives a word in lower case, without what depends on an edition's type:
// accents, ligatures, soft hyphens and the curl of an apostrophe.
func Fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(word)
	}
	return ligatures.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(word)))
}

func inWord(r rune) bool { return unicode.IsLetter(r) && r != 'ʼ' || unicode.IsDigit(r) }

// Next finds the first word at or after an offset. From is len(text) if there is none.
func Next(text string, at int) (from, to int) {
	skipped := strings.IndexFunc(text[at:], inWord)
	if skipped < 0 {
		return len(text), len(text)
	}
	from = at + skipped
	for i, r := range text[from:] {
		switch {
		case inWord(r) || unicode.In(r, unicode.M, unicode.Cf):
			to = from + i + utf8.RuneLen(r)
		case strings.ContainsRune("'’‘ʼ", r) && to == from+i: // it belongs if a letter follows
		default:
			return from, to
		}
	}
	return from, to
}

// Words returns the words of a paragraph.
func Words(text string) (words []Word) {
	spoken, last := false, 0
	for from, to := Next(text, 0); from < len(text); from, to = Next(text, to) {
		gap := text[last:from]
		if len(words) > 0 {
			words[len(words)-1].Pause = pauses(gap)
		}
		for _, r := range gap {
			spoken = r == '“' || r == '"' && !spoken || r != '”' && r != '"' && spoken
		}
		first, _ := utf8.DecodeRuneInString(text[from:])
		for i, key := range spellOut(Fold(text[from:to])) {
			words = append(words, Word{Key: key, From: from, To: to, Capital: i == 0 && unicode.IsUpper(first), Spoken: spoken})
		}
		last = to
	}
	if len(words) > 0 {
		words[len(words)-1].Pause = true
	}
	return words
}

// Keys returns just the keys of a text's words.
func Keys(text string) (keys []string) {
	for _, word := range Words(text) {
		keys = append(keys, word.Key)
	}
	return keys
}

func pauses(gap string) bool {
	return strings.ContainsAny(gap, ",;:.!?()—–…") || strings.Contains(gap, "--") || strings.Contains(gap, " - ")
}

var (
	contractions = map[string][]string{
		"cannot": {"can", "not"}, "can't": {"can", "not"}, "won't": {"will", "not"}, "shan't": {"shall", "not"},
		"ain't": {"is", "not"}, "tis": {"it", "is"}, "twas": {"it", "was"}, "let's": {"let", "us"},
	}
	// 's and 'd each stand for more than one word, so they stay as they are.
	endings = [][2]string{{"n't", "not"}, {"'re", "are"}, {"'ve", "have"}, {"'ll", "will"}, {"'m", "am"}, {"'s", "'s"}, {"'d", "'d"}}
)

func spellOut(key string) []string {
	if words, ok := contractions[key]; ok {
		return words
	}
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(key, ending[0]); ok && stem != "" {
			return []string{stem, ending[1]}
		}
	}
	return []string{key}
}
