package gate

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/contrast"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/stylesheet"
	"github.com/deckwright/deckwright/pack"
)

// A themeJudge checks one theme, with all that it inherits.
type themeJudge struct {
	*Subject
	theme    *pack.Theme
	findings *finding.List
	pairs    int
}

// where returns the line that sets one of some tokens, such as "colours.text":
// in the theme itself if it sets any, or else in what it extends.
func (j *themeJudge) where(tokens ...string) finding.Place {
	lineage := j.themeLineage(j.theme.ID)
	for _, file := range lineage {
		for _, token := range tokens {
			if n := follow(file, strings.Split(token, ".")...); n != nil {
				return n.At
			}
		}
	}
	if len(lineage) > 0 {
		return lineage[0].At
	}
	return j.wholeGame()
}

// report leaves out a fault that the theme only inherits.
func (j *themeJudge) report(at finding.Place, code, quote, message string) {
	if !slices.ContainsFunc(*j.findings, func(f finding.Finding) bool { return f.Place == at && strings.HasSuffix(f.Message, message) }) {
		j.findings.Addf(at, code, quote, "in %s, %s", j.theme.ID, message)
	}
}

// completeness checks the part of the contract that depends on the cards. Baking has checked the rest.
func (j *themeJudge) completeness() {
	t := j.theme
	for _, name := range slices.Sorted(maps.Keys(t.Groups)) {
		if group := t.Groups[name]; group.Colour == "" || group.Ink == "" {
			j.report(j.where("groups."+name), "unfilled-token", name, fmt.Sprintf("the group %s needs both a colour and an ink", name))
		}
	}
	for _, field := range []string{"group", "rarity"} {
		var coloured, plain []string
		for _, card := range j.Edition.Pack.Cards() {
			if name := t.Field(card.ID, field); t.Groups[name].Colour+t.Groups[name].Ink != "" {
				coloured = append(coloured, name)
			} else if name != "" && len(plain) < 100 && !slices.Contains(plain, name) {
				plain = append(plain, name)
			}
		}
		for _, name := range plain {
			if len(coloured) > 0 { // a theme may also colour none
				j.report(j.where("groups"), "unfilled-token", name, fmt.Sprintf("groups colours the %s %s, but not %s", field, coloured[0], name))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(t.Fonts)) {
		if list := t.Fonts[name]; !stylesheet.IsGeneric(strings.TrimSpace(list[strings.LastIndex(list, ",")+1:])) {
			j.report(j.where("fonts."+name), "no-generic-font", list, fmt.Sprintf("fonts.%s must end with a family that every device has, such as serif", name))
		}
	}
}

// A token is a theme's value, and its path there.
type token struct{ name, value string }

func (j *themeJudge) colour(name string) token {
	return token{"colours." + name, j.theme.Colours[name]}
}

func (j *themeJudge) legibility() {
	page, surface, raised := j.colour("page"), j.colour("surface"), j.colour("raised")
	backdrop, felt := token{"gradients.backdrop", j.theme.Gradients["backdrop"]}, token{"gradients.felt", j.theme.Gradients["felt"]}
	for _, name := range []string{"text", "muted", "accent", "good", "danger"} {
		j.legible(j.colour(name), contrast.Text, page, surface, raised, backdrop)
	}
	j.legible(j.colour("text"), contrast.Text, felt)
	j.legible(j.colour("on-accent"), contrast.Text, j.colour("accent"))
	j.legible(j.colour("focus"), contrast.Graphic, page, surface)

	seen := map[[2]string]bool{}
	for _, card := range append([]pack.Card{{}}, j.Edition.Pack.Cards()...) {
		if kind := [2]string{card.Type, card.Group}; !seen[kind] {
			seen[kind] = true
			j.legibleCard(card)
		}
	}
}

func (j *themeJudge) legibleCard(card pack.Card) {
	frame, own := j.theme.Frame(card.Type), j.theme.Frames[card.Type]
	part := func(name, set, value string) token {
		if set == "" {
			return token{"frames.default." + name, value}
		}
		return token{"frames." + card.Type + "." + name, value}
	}
	group := func(name string) (colour, ink token) {
		return token{"groups." + name + ".colour", j.theme.Groups[name].Colour}, token{"groups." + name + ".ink", j.theme.Groups[name].Ink}
	}
	stock := part("stock", own.Stock, frame.Stock)
	colour, ink := group(card.Group)
	j.legible(part("ink", own.Ink, frame.Ink), contrast.Text, stock)
	j.legible(ink, contrast.Text, stock)
	j.legible(colour, contrast.Text, j.colour("page"), j.colour("surface"))
	for _, stat := range slices.Concat([]string{frame.Corner}, frame.Side, frame.Stats) {
		if badge, ink := group(stat); frame.Layout == "banner" {
			j.legible(ink, contrast.Text, badge)
		}
	}
}

// legible reports an ink once, on the worst of some grounds.
func (j *themeJudge) legible(ink token, needs float64, grounds ...token) {
	least, worst, shade := needs, token{}, ""
	for _, ground := range grounds {
		if ink.value == "" || ground.value == "" {
			continue
		}
		j.pairs++
		if ratio, there := contrast.Least(ink.value, ground.value, j.theme.Colours["page"]); ratio < least {
			least, worst, shade = ratio, ground, there
		}
	}
	if least < needs {
		j.report(j.where(ink.name, worst.name), "low-contrast", ink.value, fmt.Sprintf("%s (%s) on %s (%s) is %.2f:1, and WCAG AA asks for %g:1",
			ink.name, ink.value, worst.name, shade, math.Floor(least*100)/100, needs))
	}
}
