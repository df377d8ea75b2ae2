package english

import (
	"slices"
	"strings"
	"testing"
)

func TestKeys(t *testing.T) {
	for text, want := range map[string]string{
		"It wasn’t HIS fault--'tis the reeve's.": "it was not his fault it is the reeve 's",
		"_Zänës_, Za\u0308ne\u0308s; Æon, ﬁre":   "zanes zanes aeon fire",
		"'the dogs' o'clock' self-care":          "the dogs o'clock self care",
		"win\u00addow, can't, 3rd":               "window can not 3rd",
		"… — ♥":                                  "",
	} {
		if got := strings.Join(Keys(text), " "); got != want {
			t.Errorf("%q gave %q", text, got)
		}
	}
}

func TestSentences(t *testing.T) {
	const text = "Dr. Vane met J. Trent at 3.15. “Stop!” he said. Why?\nSo did I. _End_"
	var got []string
	for _, sentence := range Sentences(text) {
		from, to := Extent(text, sentence)
		got = append(got, text[from:to])
	}
	if want := []string{"Dr. Vane met J. Trent at 3.15.", "“Stop!” he said.", "Why?", "So did I.", "_End_"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestForms(t *testing.T) {
	for _, c := range []struct{ word, has, lacks string }{
		{"process", "processes processed processing", "procession processor"},
		{"tapestry", "tapestries", "tapestrys"},
		{"scar", "scars scarred", "scared scare"},
		{"cope", "copes coped coping", "cop copped"},
		{"run", "ran runs running", "rune"},
		{"travel", "travelled traveled", "traveller"},
		{"traumatise", "traumatized traumatising", "trauma"},
		{"the", "the", "thing thed"},
	} {
		forms := Forms(c.word)
		for form := range strings.FieldsSeq(c.has + " " + c.lacks) {
			if want := slices.Contains(strings.Fields(c.has), form); slices.Contains(forms, form) != want {
				t.Errorf("%s has %s: want %v", c.word, form, want)
			}
		}
	}
}

func TestAFamilyIsFoundFromAnyMember(t *testing.T) {
	for word, kin := range map[string]string{"burning": "burnt", "wolves": "wolf", "cried": "cries", "stabbed": "stab", "flames": "flame"} {
		if !slices.Contains(Family(word), kin) {
			t.Errorf("%s lacks %s", word, kin)
		}
	}
}
