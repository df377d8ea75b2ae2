package gate

import (
	"github.com/deckwright/deckwright/internal/canon"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/prose"
	"github.com/deckwright/deckwright/internal/vocabulary"
)

// Glance returns what the gates find in the cards of content that bakes, without playing
// a game or reading a book. It is quick enough to follow typing, and passes nothing.
func Glance(s *Subject) (findings finding.List) {
	waivers := readWaivers(s, gates)
	add := func(g *gate, found finding.List) {
		for i := range found {
			found[i].Gate = g.name
		}
		findings = append(findings, waivers.apply(Result{Gate: g.name, Findings: found.InOrder()}).Findings...)
	}
	add(rulesGate, s.Baked.Lint())
	add(proseGate, s.glanceAtProse())
	add(vocabularyGate, s.glanceAtVocabulary())
	if c, unread := canon.Read(s.Baked.Folder); unread == nil {
		add(canonGate, s.uncitedCards(c))
	}
	return findings
}

func (s *Subject) glanceAtProse() (findings finding.List) {
	var style prose.Style
	n, faults := s.settings("style", &style)
	lens, badStyle := prose.New(style, n)
	if faults != nil || badStyle != nil {
		return nil
	}
	read := map[prose.Passage]bool{}
	for _, theme := range s.Edition.Pack.Themes() {
		var onCards []prose.Passage
		known := len(read)
		for _, p := range s.passages(theme, lens) {
			if p.Kind == prose.Name || p.Kind == prose.Flavour {
				onCards, read[p] = append(onCards, p), true
			}
		}
		if len(read) > known {
			findings = append(findings, lens.Read(onCards)...)
		}
	}
	return findings
}

func (s *Subject) glanceAtVocabulary() finding.List {
	var settings vocabulary.Settings
	_, _ = s.settings("vocabulary", &settings) // its faults are for the gate itself
	h := &hunt{Subject: s, finder: vocabulary.NewFinder(settings), read: map[string]bool{}}
	if h.finder == nil {
		return nil
	}
	seen := map[wording]bool{}
	for _, theme := range s.Edition.Pack.Themes() {
		for _, w := range s.wordings(theme) {
			if (w.role == cardName || w.role == cardFlavour) && !seen[w] {
				seen[w] = true
				h.inWritten(w.text, []string{w.text}, w.at, "in "+w.key)
			}
		}
		h.inRulesText(theme)
	}
	return h.findings
}
