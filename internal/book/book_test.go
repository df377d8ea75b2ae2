package book

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func mustParse(t *testing.T, file, text string) *Book {
	t.Helper()
	b, err := Parse(file, text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

var marker = regexp.MustCompile(`@(\w+)`)

// withProse turns each @word into a paragraph that has that word.
func withProse(layout string) string {
	return marker.ReplaceAllString(layout, "The carter brought $1 up from the ford, as he did on every market day, and was paid.")
}

// Each case's holds gives, for a chapter's name, the marked paragraphs that it holds.
func TestChapters(t *testing.T) {
	for _, c := range []struct {
		why, file, layout string
		holds             map[string]string
	}{
		{"a wrapper and contents", "a.txt",
			"Title: Salt\n\n@tar\n\n*** START OF THE PROJECT GUTENBERG EBOOK SALT ***\n\nCONTENTS\n\nCHAPTER 1. Ebb.\n\nCHAPTER 2. Flood.\n\n\n\n" +
				"PREFACE\n\n@ale\n\n\n\nCHAPTER 1. Ebb.\n\n@eels\n\nA SIGN\n\n@figs\n\n\n\nCHAPTER 2. Flood.\n\n@hay\n\n\n\nEPILOGUE\n\n@oats\n\n" +
				"*** END OF THE PROJECT GUTENBERG EBOOK SALT ***\n\n@wax",
			map[string]string{"1": "eels figs", "Chapter One": "eels figs", "ch. II": "hay", "flood": "hay", "2. Flood": "hay", "Preface": "ale", "Epilogue": "oats", "3": ""}},
		{"titles under numerals", "a.txt", "_I_\n\nTHE EBB\n\n@ale\n\nL.\n\n@eels\n\n II.\n The Flood\n\n@figs",
			map[string]string{"I": "ale eels", "Ebb": "ale eels", "Chapter 2": "figs", "II: The Flood": "figs"}},
		{"volumes", "a.txt", "VOLUME I\n\nCHAPTER I\n\n@ale\n\nCHAPTER II\n\n@eels\n\nVOLUME II\n\nCHAPTER I\n\n@figs",
			map[string]string{"I": "ale figs", "Vol. 2, Chapter 1": "figs", "Volume I": "ale eels", "II": "eels"}},
		{"letters, then chapters", "a.txt", "Letter 1\n\n@ale\n\nChapter 1\n\n@eels\n\nCHAPTER THE SECOND\n\n@figs\n\nChapter Twenty-One\n\n@hay",
			map[string]string{"1": "eels", "Letter I": "ale", "2": "figs", "XXI": "hay"}},
		{"a collection", "a.txt", "THE EBB\n\nI\n\n@ale\n\nNO ENTRY\n\n@tar\n\nII\n\n@eels\n\nTHE FLOOD\n\nI\n\n@figs\n\nII\n\n@hay",
			map[string]string{"The Ebb": "ale tar eels", "The Flood": "figs hay", "The Flood, II": "hay"}},
		{"numbered stories with sections", "a.txt", "I. THE EBB\n\nI.\n\n@ale\n\nII.\n\n@eels\n\nIII.\n\n@tar\n\nII. THE FLOOD\n\n@figs\n\nIII. SLACK WATER\n\n@hay",
			map[string]string{"The Ebb": "ale eels tar", "II. The Flood": "figs", "Slack Water": "hay"}},
		{"titles alone", "a.txt", "\n\n\nThe Ebb\n\n@ale\n\nYOURS, T.\n\n@eels\n\n\n\nOf the Flood, and What\nCame After\n\n@figs\n\n@tar\n\n\n\nThe last tide\n\n@hay",
			map[string]string{"The Ebb": "ale eels", "Of the Flood, and What Came After": "figs tar", "The Last Tide": "hay"}},
		{"dates and lists are not chapters", "a.txt", "1\n\n@ale\n\n2 May.\n\n@eels\n\n2. Bring the rope, and be quick.\n\n1872\n\n@tar\n\n2\n\n@figs",
			map[string]string{"1": "ale eels tar", "2": "figs"}},
		{"no blank lines", "a.txt", "Chapter 1\n@ale\n@eels\nChapter 2: The Flood\n@figs",
			map[string]string{"1": "ale eels", "The Flood": "figs"}},
		{"a title between the number and the text", "a.txt", "CHAPTER 1\nThe Ebb\n@ale\n\nCHAPTER 2\nThe Flood\n@figs",
			map[string]string{"The Ebb": "ale", "2": "figs", "Chapter 2: The Flood": "figs"}},
		{"lower case, with arguments", "a.txt", "chapter 1\n\nIn which we sail, and are sorry.\n\n@ale\n\nchapter 2\n\n@figs",
			map[string]string{"1": "ale", "In which we sail, and are sorry": "ale", "2": "figs"}},
		{"staves, underlined", "a.txt", "STAVE I:  EBB\n=============\n\n@ale\n\nSTAVE II:  FLOOD\n================\n\n@eels",
			map[string]string{"Stave One": "ale", "2": "eels", "Flood": "eels"}},
		{"Markdown", "a.md", "---\ntitle: Salt\n---\n# Salt\n\n## *Ebb*\n@ale\n### Later\n@eels\n```\n## Not one\n```\n@tar\n\nFlood\n-----\n@figs",
			map[string]string{"Ebb": "ale eels tar", "1": "ale eels tar", "Later": "eels tar", "Chapter 2": "figs", "Not one": ""}},
		{"Markdown with only a title", "a.md", "# Salt\n\n**Chapter 1**\n\n@ale\n\n**Chapter 2**\n\n@eels", map[string]string{"1": "ale", "2": "eels"}},
		{"Markdown with titles under numbers", "a.md", "## I\n\n## Ebb\n\n@ale\n\n## II\n\n@eels\n\n## Notes\n\n@tar",
			map[string]string{"I": "ale", "Ebb": "ale", "II": "eels", "Notes": "tar"}},
		{"JSON in other cases", "a.json", `{"Title": "Salt", "Chapters": [{"chapter": 4, "chapterTitle": "Ebb", "Text": "@ale"}]}`,
			map[string]string{"Ebb": "ale", "4": "ale"}},
		{"JSON whose content is chapters", "a.json", `{"title": "Salt", "content": [{"title": "Ebb", "text": "@ale"}, {"title": "Flood", "text": "@eels"}]}`,
			map[string]string{"Ebb": "ale", "2": "eels"}},
		{"JSON", "a.json", `{"title": "Salt", "chapters": [{"number": 7, "title": "Ebb", "text": "@ale\n\n@eels"}, {"chapter": "VIII", "paragraphs": ["@figs", {"text": "@hay"}]}]}`,
			map[string]string{"7": "ale eels", "Chapter 7: Ebb": "ale eels", "8": "figs hay", "1": ""}},
		{"a JSON list", "a.json", `[{"name": "Ebb", "content": "@ale"}, "@eels"]`, map[string]string{"Ebb": "ale", "1": "ale", "2": "eels"}},
		{"JSON by heading", "a.json", `{"Ebb": "@ale", "Flood": ["@eels"]}`, map[string]string{"Flood": "eels", "1": "ale"}},
		{"JSON in parts", "a.json", `{"parts": [{"title": "Part I", "chapters": [{"title": "1", "text": "@ale"}]}, {"title": "Part II", "chapters": [{"title": "1", "text": "@eels"}]}]}`,
			map[string]string{"Part 2, Chapter 1": "eels", "1": "ale eels"}},
	} {
		b := mustParse(t, c.file, withProse(c.layout))
		for name, want := range c.holds {
			if got := held(b, name, c.layout); got != want {
				t.Errorf("%s: %q holds %q, not %q", c.why, name, got, want)
			}
		}
	}
}

func held(b *Book, chapter, layout string) string {
	var words []string
	for _, match := range marker.FindAllStringSubmatch(layout, -1) {
		for _, s := range b.Find(match[1]) {
			if slices.ContainsFunc(b.Chapters(chapter), func(c Span) bool { return c.From <= s.From && s.To <= c.To }) {
				words = append(words, match[1])
			}
		}
	}
	return strings.Join(words, " ")
}

func TestFind(t *testing.T) {
	b := mustParse(t, "a.md", "“We’re _not_ lost,” said Zänë--to-day, at the win-\ndow of the *Gull*'s [cabin](http://example.org).[^1]\n"+
		"> A part of it &amp; <i>no</i> more, I can't stay.")
	for quote, want := range map[string]bool{
		`"We're not lost," said Zane — today`: true,
		"to-day, at the\r\n  window of":       true,
		"the Gull’s cabin. A part":            true,
		"of it & *no* more":                   true,
		"Were not lost":                       false,
		"We're lost":                          false,
		"not lost, said Zan":                  false,
		"ot lost":                             false,
		"cabin. Apart of it":                  false,
		"no more, I can":                      false,
		"lost not":                            false,
		"…":                                   false,
	} {
		if got := len(b.Find(quote)) > 0; got != want {
			t.Errorf("%q: found is %v", quote, got)
		}
	}
}

func TestNearest(t *testing.T) {
	b := mustParse(t, "a.txt", withProse("@ale\n\n@eels\n\nNobody had seen the bell since the flood took the tower.\n\n@figs"))
	for quote, want := range map[string]string{
		"Nobody had heard the bell since the flood":        `the quote has "heard" where the book has "seen"`,
		"had seen the bell since the flood took the spire": `the quote has "spire" where the book has "tower"`,
		"Nobody had seen the great bell since the flood":   `the quote adds "great"`,
		"Nobody had seen bell since the flood":             `the quote leaves out "the"`,
	} {
		if like, _ := b.Nearest(quote); like.Difference != want || like.Edits != 1 || b.Line(like.Span) != 5 {
			t.Errorf("%q: %+v", quote, like)
		}
	}
}

func TestSearch(t *testing.T) {
	b := mustParse(t, "a.txt", "A wolf came. It was late. The barn burnt.\n\nWolves do not\nburn. Rain fell.\n\nThe wolf slept.\n\nIt burned.")
	var got []string
	for _, match := range b.Search("burning wolves") {
		got = append(got, b.Quote(match.Span))
	}
	if want := []string{"A wolf came. It was late. The barn burnt.", "Wolves do not burn."}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestJSONThatIsNoBook(t *testing.T) {
	for _, text := range []string{`[{"file": "a.txt", "title": "Salt"}]`, `{"title": "Salt"}`, `3`, `[]`} {
		if _, err := Parse("a.json", text); !errors.Is(err, ErrNotABook) {
			t.Errorf("%s: %v", text, err)
		}
	}
	if _, err := Parse("a.json", "{\n\"chapters\": [,]}"); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Error(err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("CONTENTS\n\nI\n\nII\n\n\nI\n\nTHE EBB\n\nIt's _so_.\n\n# A\nB\n---\n", "it's so")
	f.Add(`{"chapters": [{"title": "I", "text": "a\nb", "sections": ["c"]}]}`, "a c")
	f.Fuzz(func(_ *testing.T, text, quote string) {
		for _, file := range []string{"a.txt", "a.md", "a.json"} {
			b, err := Parse(file, text)
			if err != nil {
				continue
			}
			spans := b.Find(quote)
			if like, ok := b.Nearest(quote); ok {
				spans = append(spans, b.Sentences(like.Span))
			}
			for _, match := range b.Search(quote) {
				spans = append(spans, match.Span)
			}
			for _, s := range spans {
				_, _, _ = b.Quote(s), b.Line(s), b.Chapters(b.ChapterAt(s))
			}
		}
	})
}
