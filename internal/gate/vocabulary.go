package gate

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/vocabulary"
	"github.com/deckwright/deckwright/pack"
)

const (
	retiredWord = "retired-word"
	sharedWord  = "shared-word"
)

var vocabularyGate = &gate{
	name:  "vocabulary",
	about: "no player meets a retired word, and no word stands for two terms",
	codes: []string{retiredWord, sharedWord},
	run:   checkVocabulary,
}

func checkVocabulary(s *Subject) (findings finding.List, summary string, skipped error) {
	var settings vocabulary.Settings
	_, findings = s.settings("vocabulary", &settings)
	themes := s.Edition.Pack.Themes()
	for _, theme := range themes {
		findings = append(findings, sharedWords(theme, s.themeLineage(theme.ID))...)
	}
	summary = fmt.Sprintf("%d terms", len(themes[0].Terms))
	finder := vocabulary.NewFinder(settings)
	if finder == nil {
		return findings.InOrder(), summary + "; no word is retired", nil
	}
	h := &hunt{Subject: s, finder: finder, read: map[string]bool{}}
	for _, theme := range themes {
		h.inContent(theme)
	}
	h.inCode()
	for _, theme := range themes {
		h.inRulesText(theme)
	}
	for _, screen := range s.tour() {
		if screen.Lab {
			continue
		}
		// What differs between themes is content, which has been read.
		for _, text := range vocabulary.OnScreen(screen.HTML(themes[0].ID)) {
			h.inShown(text, s.wholeGame(), "on "+screen.Name)
		}
	}
	for _, refusal := range vocabulary.Refusals(s.Game) {
		h.inShown(refusal, s.Baked.RulesPlace(), "in a refusal")
	}
	return append(findings, h.findings...).InOrder(), fmt.Sprintf("%s; %d strings, with %d screens", summary, len(h.read), len(s.tour())), nil
}

// sharedWords blames whichever of two terms was written last.
func sharedWords(theme *pack.Theme, lineage []*source.Node) (findings finding.List) {
	keys := slices.Sorted(maps.Keys(theme.Terms))
	written := func(key string) (depth, line int) {
		n := termNode(lineage, key)
		if n == nil {
			return len(lineage), 0
		}
		return slices.IndexFunc(lineage, func(t *source.Node) bool { return t.At.File == n.At.File }), n.At.Line
	}
	slices.SortStableFunc(keys, func(a, b string) int {
		depthA, lineA := written(a)
		depthB, lineB := written(b)
		return cmp.Or(depthB-depthA, lineA-lineB)
	})
	meanings := map[string]string{}
	for _, key := range keys {
		word := theme.Word(key)
		for _, form := range []string{word, cmp.Or(theme.Terms[key].Plural, word+"s")} {
			folded := english.Fold(english.Unwrap(form))
			if other, taken := meanings[folded]; taken && other != key {
				findings.Addf(termNode(lineage, key).At, sharedWord, form, "%q stands for two terms, %s and %s", form, other, key)
				break
			}
			meanings[folded] = key
		}
	}
	return findings
}

// A hunt looks for retired words: first where they are written, so that it can
// give the line, and then in all that is shown, for whatever that missed.
type hunt struct {
	*Subject
	finder   *vocabulary.Finder
	findings finding.List
	read     map[string]bool
	blamed   []string // the written fragments that have a retired word
}

func (h *hunt) report(at finding.Place, quote, word string, use vocabulary.Use, where string) {
	instead := ""
	if use.Instead != "" {
		instead = " in favour of " + use.Instead
	}
	h.findings.Addf(at, retiredWord, quote, "%q is retired%s, but stands %s", word, instead, where)
}

func (h *hunt) inWritten(text string, fragments []string, at finding.Place, where string) {
	h.read[text] = true
	for _, fragment := range fragments {
		for _, use := range h.finder.Find(fragment) {
			h.blamed = append(h.blamed, strings.ToLower(english.Unwrap(fragment)))
			h.report(at, around(text, strings.Index(text, fragment)+use.From), fragment[use.From:use.To], use, where)
		}
	}
}

// around gives a text, or the part of a long one that leads up to an offset.
func around(text string, offset int) string {
	const lead = 120
	if offset > lead {
		text = text[offset-lead+max(0, strings.IndexByte(text[offset-lead:offset], ' ')):]
	}
	return english.Unwrap(text)
}

func (h *hunt) inContent(theme *pack.Theme) {
	for _, w := range h.wordings(theme) {
		fragments, where := []string{w.text}, "in "+w.key
		if w.role == help || w.role == themeWords {
			fragments = vocabulary.Fragments(w.text)
		}
		if w.shared {
			where = "in the framework's " + w.key + ", which a theme can replace"
		}
		h.inWritten(w.text, fragments, w.at, where)
	}
}

var formatVerb = regexp.MustCompile(`%[-+#.\d\[\]]*[a-zA-Z]`)

// inCode covers the messages that no provocation happens to draw out.
func (h *hunt) inCode() {
	for _, file := range h.screenCode().programs {
		for _, literal := range vocabulary.InGo(file.text) {
			h.inWritten(literal.Text, formatVerb.Split(literal.Text, -1), file.at(literal.Offset), "in a message")
		}
	}
}

// inRulesText finds a phrase that words and terms make between them.
func (h *hunt) inRulesText(theme *pack.Theme) {
	for _, card := range h.Baked.Cards {
		id := card.Node.Get("id")
		for _, line := range theme.Rules(id.Text) {
			h.inShown(line.String(), id.At, "in the rules text of "+id.Text)
		}
	}
}

// inShown reports a word once with the same neighbours, as the numbers around it vary.
func (h *hunt) inShown(text string, at finding.Place, where string) {
	if text = english.Unwrap(text); h.read[text] {
		return
	}
	h.read[text] = true
	lower := strings.ToLower(text)
	for _, use := range h.finder.Find(text) {
		word := strings.ToLower(text[use.From:use.To])
		if slices.ContainsFunc(h.blamed, func(fragment string) bool {
			return strings.Contains(fragment, word) && strings.Contains(lower, fragment)
		}) {
			continue
		}
		for _, fragment := range varying.Split(lower, -1) {
			h.blamed = append(h.blamed, strings.TrimSpace(fragment))
		}
		quote := around(text, use.From)
		h.report(at, quote, text[use.From:use.To], use, fmt.Sprintf("%s: %.200q", where, quote))
	}
}

var varying = regexp.MustCompile(`\S*\d\S*|[:;"]`)
