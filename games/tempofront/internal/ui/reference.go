package ui

import (
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// chapters sort the glossary by topic. A term that none lists goes in the last.
var chapters = []struct{ id, terms string }{
	{"winning", "integrity dominion fatigue"},
	{"cycle", "cycle timeline time focus initiative"},
	{"board", "front vanguard support presence reserve discard archive"},
	{"cards", "leader entity tactic reaction attachment host relic site token aspect unique limit"},
	{"actions", "strike shift command activate prepare spent"},
	{"chain", "response counter debt cancel deploy defeat"},
	{"damage", "power vitality exposed barrier protected armor"},
	{"words", ""},
}

// reference is the rules by topic, each with its part of the theme's glossary.
func (p page) reference() g.Node {
	unlisted := slices.DeleteFunc(slices.Sorted(maps.Keys(p.Theme.Terms)), func(term string) bool { return p.Theme.Help(term) == "" })
	var sections g.Group
	for _, chapter := range chapters {
		terms := strings.Fields(chapter.terms)
		if unlisted = slices.DeleteFunc(unlisted, func(term string) bool { return slices.Contains(terms, term) }); len(terms) == 0 {
			terms = unlisted
		}
		sections = append(sections, Section(H3(p.Say("reference."+chapter.id)), p.paragraphs("reference."+chapter.id+".text"), p.glossary(terms)))
	}
	return Div(ID("reference"), Class("leaf reference"), TabIndex("0"), Role("region"), Aria("label", p.Words("front.reference")),
		H2(p.Say("front.reference")), Div(sections))
}
