package gate

import (
	"fmt"
	"slices"

	"github.com/deckwright/deckwright/internal/canon"
	"github.com/deckwright/deckwright/internal/finding"
)

const uncited = "uncited"

var canonGate = &gate{
	name:  "canon",
	about: "cited passages are in their books, and someone else has found that they support their claims",
	codes: []string{
		canon.BadCitation, canon.UnknownBook, canon.BadBook, canon.UnknownChapter, canon.WrongChapter, canon.WrongBook, canon.AlteredWord,
		canon.Invented, uncited, canon.Unjudged, canon.Lapsed, canon.SelfJudged, canon.Rejected, canon.BadVerdict,
	},
	run: checkCanon,
}

// canonSettings is gates/canon.yaml.
type canonSettings struct {
	Cite []string `json:"cite,omitempty" help:"The card types, or single cards, that must have a citation"`
}

func checkCanon(s *Subject) (findings finding.List, summary string, skipped error) {
	if s.Baked == nil {
		return nil, "rules only, so nothing is cited", nil
	}
	folder := s.Baked.Folder
	c, findings := canon.Read(folder)
	if findings == nil { // a line that cannot be read may be the citation that seems to be missing
		findings = append(s.uncitedCards(c), orphanVerdicts(c)...)
	}
	for _, file := range c.Files {
		if _, err := c.Book(file); err != nil {
			findings.Addf(finding.Place{File: folder.File(canon.BooksDir + "/" + file), Line: 1}, canon.BadBook, file, "cannot read this book: %v", err)
		}
	}
	var cards []string
	for _, card := range s.Edition.Pack.Cards() {
		cards = append(cards, card.ID)
	}
	for _, citation := range c.Citations {
		if id := citation.CardID(); !slices.Contains(cards, id) {
			findings.Addf(citation.At, canon.BadCitation, id, "there is no card %q%s", id, finding.Hint(id, cards))
		}
		if check := c.Verify(citation); !check.OK {
			findings.Addf(citation.At, check.Code, citation.Quote, "%s: %s", citation.ID, check.Message)
		} else if fault := c.Standing(citation); fault != nil {
			findings = append(findings, *fault)
		}
	}
	return findings.InOrder(), fmt.Sprintf("%d citations of %d books", len(c.Citations), len(c.Files)), nil
}

func (s *Subject) uncitedCards(c *canon.Canon) finding.List {
	var settings canonSettings
	n, findings := s.settings("canon", &settings)
	if findings != nil {
		return findings
	}
	cited, names := map[string]bool{}, []string{}
	for _, citation := range c.Citations {
		cited[citation.CardID()] = true
	}
	for i, card := range s.Edition.Pack.Cards() {
		names = append(names, card.ID, card.Type)
		if !cited[card.ID] && (slices.Contains(settings.Cite, card.ID) || slices.Contains(settings.Cite, card.Type)) {
			findings.Addf(s.Baked.Cards[i].Node.Get("id").At, uncited, card.ID, "%s must have a citation in %s", card.ID, canon.CitationsFile)
		}
	}
	for i, name := range settings.Cite {
		if name == "" || !slices.Contains(names, name) { // a slip here would excuse every card of the type
			findings.Addf(n.Get("cite").Items[i].At, "unknown-choice", name, "no card has the type or id %q%s", name, finding.Hint(name, names))
		}
	}
	return findings
}

func orphanVerdicts(c *canon.Canon) (findings finding.List) {
	for _, v := range c.Verdicts {
		if !c.Cites(v.ID) {
			findings.Addf(v.At, canon.BadVerdict, string(v.ID), "there is no citation %q; delete this line", v.ID)
		}
	}
	return findings
}
