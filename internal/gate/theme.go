package gate

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/stylesheet"
)

var themeGate = &gate{
	name:  "theme",
	about: "themes are whole and legible, and nothing else names a colour or a typeface",
	codes: []string{"unfilled-token", "no-generic-font", "low-contrast", "named-colour", "named-font"},
	run:   checkThemes,
}

func checkThemes(s *Subject) (findings finding.List, summary string, skipped error) {
	themes, pairs := s.Edition.Pack.Themes(), 0
	for _, t := range themes {
		j := &themeJudge{Subject: s, theme: t, findings: &findings}
		j.completeness()
		j.legibility()
		pairs += j.pairs
	}
	code := s.screenCode()
	sheets := slices.Concat(code.styles, code.shared)
	for _, sheet := range sheets {
		findings = append(findings, literals(sheet.text, "", func(w stylesheet.Word) finding.Place { return sheet.at(w.Offset) })...)
	}
	findings = append(findings, s.inlineLiterals(code)...)
	return findings, fmt.Sprintf("%s, %d pairs of colours, %s, %s",
		counted(len(themes), "theme"), pairs, counted(len(sheets), "stylesheet"), counted(len(s.tour()), "screen")), nil
}

// literals reports the colours and typefaces that some CSS names.
func literals(css, where string, at func(stylesheet.Word) finding.Place) (findings finding.List) {
	for _, d := range stylesheet.Parse(css) {
		for _, colour := range d.Colours() {
			findings.Addf(at(colour), "named-colour", colour.Text,
				"%s%s names the colour %s, which no theme can change; use a token, such as var(--accent)", d.Property, where, colour.Text)
		}
		if typefaces := d.Typefaces(); len(typefaces) > 0 {
			findings.Addf(at(typefaces[0]), "named-font", typefaces[0].Text,
				"%s%s names the typeface %s, which no theme can change; use a token, such as var(--font-text)", d.Property, where, typefaces[0].Text)
		}
	}
	return findings
}

// inlineLiterals reports each colour and typeface in the screens' own markup once.
func (s *Subject) inlineLiterals(code screenCode) (findings finding.List) {
	at := func(w stylesheet.Word) finding.Place {
		if place, ok := search(code.programs, `[":]\s*`, w.Text, `[^-\w]`); ok {
			return place
		}
		return s.wholeGame()
	}
	for _, screen := range s.tour() {
		for _, f := range literals(inlineCSS(screen.HTML("")), ", on "+screen.Name+",", at) {
			if !slices.ContainsFunc(findings, func(earlier finding.Finding) bool { return earlier.Quote == f.Quote }) {
				findings = append(findings, f)
			}
		}
	}
	return findings
}

// inlineCSS gathers style attributes and elements, and SVG's attributes that stand for properties.
func inlineCSS(markup string) string {
	var css strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		tag := tokens.Token()
		for _, a := range tag.Attr {
			switch a.Key {
			case "style":
				css.WriteString(a.Val + ";")
			case "fill", "stroke", "stop-color", "flood-color", "color", "bgcolor", "font-family":
				css.WriteString(a.Key + ":" + a.Val + ";")
			}
		}
		if kind == html.StartTagToken && tag.Data == "style" && tokens.Next() == html.TextToken {
			css.Write(tokens.Text())
		}
	}
	return css.String()
}
