package book

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/english"
)

// A heading is "Chapter IV. The Pit", or any part of that.
type heading struct {
	text     string // as it is shown
	label    string // such as "chapter" or "volume", or ""
	numbered bool
	number   int
	title    string
}

var (
	divisions = map[string]bool{"volume": true, "book": true, "part": true, "act": true}
	labels    = strings.Fields("chapter letter stave canto section scene adventure story tale episode night day")
	spellings = map[string]string{
		"ch": "chapter", "chap": "chapter", "chapitre": "chapter", "capitulo": "chapter", "capitolo": "chapter", "kapitel": "chapter",
		"vol": "volume", "bk": "book", "pt": "part", "livre": "book",
	}

	cardinals = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
		sixteen seventeen eighteen nineteen`)
	ordinals = strings.Fields(`zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
		fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth`)
	tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")

	roman = regexp.MustCompile(`^c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,4})$`)
)

// readNumber reads 14, XIV, fourteen or fourteenth from the start of some words.
func readNumber(keys []string) (number, used int) {
	if len(keys) == 0 {
		return 0, 0
	}
	small := func(key string) int { return max(slices.Index(cardinals, key), slices.Index(ordinals, key)) }
	if n, err := strconv.Atoi(keys[0]); err == nil {
		return n, 1
	}
	if n := small(keys[0]); n >= 0 {
		return n, 1
	}
	if at := slices.Index(tens, strings.Replace(keys[0], "ieth", "y", 1)); at >= 0 {
		if len(keys) > 1 && small(keys[1]) > 0 && small(keys[1]) < 10 {
			return 20 + 10*at + small(keys[1]), 2
		}
		return 20 + 10*at, 1
	}
	if !roman.MatchString(keys[0]) {
		return 0, 0
	}
	previous := 0
	for _, letter := range keys[0] {
		value := map[rune]int{'i': 1, 'v': 5, 'x': 10, 'l': 50, 'c': 100}[letter]
		if number += value; value > previous {
			number -= 2 * previous
		}
		previous = value
	}
	return number, 1
}

// nameKey gives a chapter's name so that "Ch. 3", "CHAPTER III." and "Chapter the Third" agree.
func nameKey(name string) (key []string) {
	words := english.Keys(dropMarkup(name))
	for len(words) > 0 {
		number, used := readNumber(words)
		switch {
		case used > 0:
			key = append(key, strconv.Itoa(number))
		case spellings[words[0]] != "":
			key = append(key, spellings[words[0]])
		case words[0] != "the":
			key = append(key, words[0])
		}
		words = words[max(used, 1):]
	}
	return key
}

func labelOf(key string) string {
	if full, ok := spellings[key]; ok {
		return full
	}
	if divisions[key] || slices.Contains(labels, key) {
		return key
	}
	return ""
}

// parseHeading takes text that has no number for a title.
func parseHeading(text string) heading {
	h := heading{text: text, title: text}
	words, keys := english.Words(text), english.Keys(text)
	if len(words) == 0 {
		return h
	}
	label, at := labelOf(keys[0]), 0
	if label != "" {
		at++
	}
	if at < len(keys) && keys[at] == "the" {
		at++
	}
	number, used := readNumber(keys[at:])
	if at += used; used == 0 {
		return h
	}
	if label == "" && at < len(keys) && (labelOf(keys[at]) == "chapter" || divisions[keys[at]]) { // The First Book
		label, at = labelOf(keys[at]), at+1
	}
	if label == "" && keys[0] == "the" {
		return h
	}
	title := ""
	if at < len(words) {
		// "One Night" and "I Am Found" are titles, and "Part one of it" is prose.
		gap := text[words[at-1].To:words[at].From]
		apart := strings.ContainsAny(gap, ".:)—–\n\t") || strings.Contains(gap, "  ") || strings.Contains(gap, "- ") || strings.Contains(gap, "--")
		plainNumeral := keys[0] != "i" && (roman.MatchString(keys[0]) || keys[0][0] <= '9')
		if !apart && (!words[at].Capital || label == "" && !plainNumeral) {
			return h
		}
		title = text[words[at].From:]
	}
	return heading{text, label, true, number, title}
}

var marks = strings.NewReplacer("_", "", "*", "")

func tidy(text string) string { return english.Unwrap(marks.Replace(text)) }
