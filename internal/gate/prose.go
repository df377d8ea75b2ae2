package gate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/canon"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/prose"
	"github.com/deckwright/deckwright/pack"
)

var proseGate = &gate{
	name:  "prose",
	about: "names, flavour, theme words and books keep to the game's style",
	codes: []string{
		prose.BannedWord, "stock-phrase", "therapeutic", "modern", "feeling-name", "apology", "explaining", "wound",
		prose.TooLong, prose.RepeatedLine, prose.RepeatedOpening, prose.BadStyle,
	},
	run: checkProse,
}

func checkProse(s *Subject) (findings finding.List, summary string, skipped error) {
	var style prose.Style
	n, findings := s.settings("style", &style)
	if findings != nil {
		return findings, "", nil
	}
	lens, findings := prose.New(style, n)
	if findings != nil {
		return findings, "", nil
	}
	read := map[prose.Passage]bool{}
	for _, theme := range s.Edition.Pack.Themes() {
		passages := s.passages(theme, lens)
		known := len(read)
		for _, p := range passages {
			read[p] = true
		}
		if len(read) > known { // a skin with no words of its own needs no reading
			findings = append(findings, lens.Read(passages)...)
		}
	}
	inBooks, books := s.readBooks(lens)
	return append(findings, inBooks...).InOrder(), fmt.Sprintf("%d lines, %d books", len(read), books), nil
}

// passages returns what the game itself wrote. The framework's words are not in its voice.
func (s *Subject) passages(theme *pack.Theme, lens *prose.Lens) (passages []prose.Passage) {
	isCard := map[string]bool{}
	for _, card := range s.Edition.Pack.Cards() {
		isCard[card.ID] = true
	}
	for _, w := range s.wordings(theme) {
		p := prose.Passage{Kind: prose.Words, Text: strings.TrimSpace(w.text), At: w.at}
		switch parts := strings.Split(w.key, "."); {
		case w.shared || w.role == label || w.role == themeWords && (s.Baked == nil || lens.Skips(w.key)):
			continue
		case w.role == cardName:
			p.Kind = prose.Name
		case w.role == cardFlavour:
			p.Kind = prose.Flavour
		case w.role == themeWords && (parts[0] == "beat" || slices.ContainsFunc(parts[1:], func(id string) bool { return isCard[id] })):
			p.Kind = prose.Beat
		}
		passages = append(passages, p)
	}
	return passages
}

func (s *Subject) readBooks(lens *prose.Lens) (findings finding.List, read int) {
	if s.Baked == nil {
		return nil, 0
	}
	books, _ := canon.LibraryOf(s.Baked.Folder).Books() // the canon gate reports the others
	for _, b := range books {
		name := canon.BooksDir + "/" + b.File
		if lens.Skips(name) {
			continue
		}
		read++
		findings = append(findings, lens.ReadBook(s.Baked.Folder.File(name), b)...)
	}
	return findings, read
}
