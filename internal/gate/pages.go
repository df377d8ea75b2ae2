package gate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/pages"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/stylesheet"
)

var pagesGate = &gate{
	name:  "pages",
	about: "in Chromium, every screen is sound, legible and usable in every theme at three widths",
	codes: []string{
		"broken-screen", "invalid-markup", "duplicate-id", "undefined-token", "font-not-loaded", "overflow", "clipped-text", "low-contrast",
		"unnamed", "unreachable", "small-target", "dead-link", "console-error", "outside-request",
	},
	run: checkPages,
}

func checkPages(s *Subject) (findings finding.List, summary string, skipped error) {
	b, err := s.chromium.Get()
	if err != nil {
		return nil, "", err
	}
	screens := s.tour()
	if s.tourErr != nil {
		findings.Addf(s.wholeGame(), "broken-screen", "", "%v", s.tourErr)
	}
	result, err := pages.Audit(b, s.Edition, screens, pages.Extent{Full: s.Full, Most: s.Views})
	code := s.screenCode()
	for _, f := range result.Faults {
		findings.Addf(s.trace(f, code), f.Code, f.Quote, "%s (%s)", f.Message, sighting(f))
	}
	if err == nil {
		findings = append(findings, s.tokensNeverSet(code, result)...)
	}
	summary = fmt.Sprintf("%s, %s, 3 widths: ", counted(len(screens)+1, "screen"), counted(len(s.Edition.Pack.Themes()), "theme"))
	if result.Views == result.Possible {
		return findings, summary + fmt.Sprintf("all %d views", result.Views), err
	}
	return findings, summary + fmt.Sprintf("a sample of %d views; --full checks all %d", result.Views, result.Possible), err
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func sighting(f pages.Fault) string {
	if f.Width == 0 {
		return fmt.Sprintf("on %s; theme %s", f.Screen, f.Theme)
	}
	return fmt.Sprintf("on %s; theme %s; %dpx wide", f.Screen, f.Theme, f.Width)
}

// tokensNeverSet covers the rules that no view reached, such as those for a drag.
func (s *Subject) tokensNeverSet(code screenCode, result pages.Result) (findings finding.List) {
	sheets, set := slices.Concat(code.styles, code.shared), result.Inline
	for _, t := range s.Edition.Pack.Themes() {
		sheets = append(sheets, textFile{text: browser.ThemeCSS(t, ":root")})
	}
	for _, sheet := range sheets {
		for _, d := range stylesheet.Parse(sheet.text) {
			set[d.Property] = true
		}
	}
	for _, sheet := range code.styles {
		for _, d := range stylesheet.Parse(sheet.text) {
			for _, token := range d.Tokens() {
				if !set[token.Text] && !slices.ContainsFunc(result.Faults, func(f pages.Fault) bool { return f.Quote == token.Text }) {
					findings.Addf(sheet.at(token.Offset), "undefined-token", token.Text, "no theme, stylesheet or screen sets %s", token.Text)
				}
			}
		}
	}
	return findings
}

// trace finds the line most likely to mend a fault: one that holds the offending
// value, or else the first to mention the element or what it is in.
func (s *Subject) trace(f pages.Fault, code screenCode) finding.Place {
	if n := s.inContent(f); n != nil {
		return n.At
	}
	sheets := slices.Concat(code.styles, code.shared)
	own := slices.Concat(code.styles, code.programs)
	at, found := finding.Place{}, false
	switch f.Code {
	case "undefined-token":
		at, found = search(slices.Concat(own, code.shared), `var\(\s*`, f.Quote, `\s*\)`)
	case "low-contrast":
		if f.Colour == "" {
			at, found = fading(sheets, f.Path[0])
		}
	case "dead-link", "outside-request", "duplicate-id", "font-not-loaded":
		at, found = search(slices.Concat(code.programs, sheets), `["'( ]`, f.Quote, `["'),;]`)
	}
	inMarkup := !slices.Contains([]string{"overflow", "clipped-text", "low-contrast", "small-target"}, f.Code)
	for _, step := range f.Path {
		head, classes, _ := strings.Cut(step, ".")
		_, id, _ := strings.Cut(head, "#")
		names := append([]string{id}, strings.Split(classes, ".")...)
		for _, name := range names {
			if !found && inMarkup {
				at, found = search(code.programs, `(?:ID|Class)\("(?:[-\w]+ )*`, name, `[" ]`)
			}
			if !found {
				at, found = search(code.styles, `[.#]`, name, `[^-\w]`)
			}
		}
	}
	for _, step := range f.Path {
		if _, classes, _ := strings.Cut(step, "."); !found {
			class, _, _ := strings.Cut(classes, ".")
			at, found = search(code.shared, `\.`, class, `[^-\w]`)
		}
	}
	if !found {
		return s.wholeGame()
	}
	return at
}

// inContent returns the theme's or card's value that a fault shows, or nil.
func (s *Subject) inContent(f pages.Fault) *source.Node {
	nodes := s.themeLineage(f.Theme)
	switch f.Code {
	case "low-contrast":
		return holding(nodes, func(text string) bool { return f.Colour != "" && strings.EqualFold(text, f.Colour) })
	case "font-not-loaded":
		return holding(nodes, func(text string) bool { return strings.HasPrefix(text+",", f.Quote+",") })
	case "overflow", "clipped-text":
		if s.Baked != nil {
			for _, card := range s.Baked.Cards {
				nodes = append(nodes, card.Node)
			}
		}
		return holding(nodes, func(text string) bool { return text == f.Quote && strings.ToLower(text) != strings.ToUpper(text) })
	}
	return nil
}
