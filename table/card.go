package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/pack"
)

// Card draws a card's face from stock, art and marks. It fills the width that the
// CSS property --card gives it, and leaves its text out when too small to read.
// The same face serves the table, the card list and print.
func (k Kit) Card(id string, attributes ...g.Node) g.Node {
	return k.CardInPlay(id, nil, attributes...)
}

// CardInPlay is [Kit.Card] with some of its stats as they stand now.
func (k Kit) CardInPlay(id string, now map[string]int, attributes ...g.Node) g.Node {
	t := k.Theme
	look, cardType, group := t.Look(id), t.Field(id, "type"), t.Field(id, "group")
	frame, rules := t.Frame(cardType), t.Rules(id)
	description := k.describe(id, rules, now)
	room, flavour, mark := textBox, look.Flavour, group
	if frame.Layout == "banner" {
		room, mark = bannerTextBox, frame.Corner
		if len(rules) > 0 || !frame.Flavour {
			flavour = "" // it is in the card's details
		}
	} else if len(frame.Stats) > 0 {
		room = shortTextBox
	}
	return Span(Class("card"), Role("img"), Aria("label", description), Title(description),
		Data("frame", cardType), Data("group", group), Data("rarity", t.Field(id, "rarity")), g.Group(attributes),
		Span(Class("card-face "+frame.Layout), g.If(len(frame.Stats) > 0, Data("stats", "")),
			k.picture(look, group),
			Span(Class("card-corner"), Data("stat", frame.Corner), B(g.Text(k.corner(id))), k.Icon(mark)),
			Span(Class("card-name"), fitted(nameBox, look.Name), Span(g.Text(look.Name))),
			g.If(frame.Layout == "banner", g.Group{k.trimmings(id, frame, now), k.gist(rules)}),
			k.cardText(room, rules, flavour),
			Span(Class("card-stats"), g.Map(frame.Stats, func(stat string) g.Node { return k.stat(id, stat, now) }))))
}

func (k Kit) stat(id, stat string, now map[string]int) g.Node {
	printed, _ := strconv.Atoi(k.Theme.Field(id, stat))
	value, changed := now[stat]
	if !changed {
		value = printed
	}
	return Span(Data("stat", stat), g.If(value != printed, Data("change", strconv.Itoa(cmp.Compare(value, printed)))),
		Small(g.Text(k.Theme.Word(stat))), B(g.Text(strconv.Itoa(value))), k.Icon(stat))
}

// trimmings are what a banner lays over its picture: side badges, marks and a ribbon of tags.
func (k Kit) trimmings(id string, frame pack.Frame, now map[string]int) g.Node {
	t := k.Theme
	ribbon := t.Word(t.Field(id, "group"))
	if len(frame.Tags) > 0 {
		ribbon = strings.Join(k.named(id, frame.Tags), " · ")
	}
	side := g.Map(frame.Side, func(stat string) g.Node { return k.stat(id, stat, now) })
	marks := g.Map(t.Keys(id, frame.Marks), func(group string) g.Node {
		return Span(Data("group", group), k.Icon(group), Small(g.Text(t.Word(group))))
	})
	return g.Group{
		g.If(len(side) > 0, Span(Class("card-side"), side)),
		g.If(len(marks) > 0, Span(Class("card-marks"), marks)),
		Span(Class("card-group"), g.If(len(frame.Tags) > 0, Data("tags", "")), g.Text(ribbon)),
	}
}

// named returns the theme's words for what some of a card's fields name.
func (k Kit) named(id string, fields []string) (words []string) {
	for _, key := range k.Theme.Keys(id, fields) {
		words = append(words, k.Theme.Word(key))
	}
	return words
}

// gist is the first term of each rule, for a card too small to show them whole.
func (k Kit) gist(rules []pack.Text) g.Node {
	var words []string
	for _, line := range rules {
		if at := slices.IndexFunc(line, func(span pack.Span) bool { return span.Term != "" }); at >= 0 {
			// A type in mid-sentence is the rule's target, and alone would read as this card's own.
			if _, isType := k.Theme.Frames[line[at].Term]; !isType || line[:at].String() == "" {
				words = append(words, line[at].Text)
			}
		}
	}
	return Span(Class("card-gist"), g.Map(words, func(word string) g.Node { return Span(g.Text(word)) }))
}

func (k Kit) corner(id string) string {
	t := k.Theme
	return cmp.Or(t.Look(id).Corner, t.Field(id, t.Frame(t.Field(id, "type")).Corner))
}

func (k Kit) picture(look pack.Look, group string) g.Node {
	_, marked := k.Theme.Icons[group]
	switch {
	case look.Art != nil && look.Art.Ink:
		return Span(Class("card-art inked"), Span(k.mask(look.Art.Name())))
	case look.Art != nil:
		return Span(Class("card-art"), Img(Src(k.Files+look.Art.Name()), Alt(""), Loading("lazy"), g.Attr("draggable", "false")))
	case marked:
		return Span(Class("card-art marked"), k.Icon(group))
	}
	return Span(Class("card-art named"), fitted(bareBox, look.Name), g.Text(look.Name))
}

func (k Kit) cardText(room box, rules []pack.Text, flavour string) g.Node {
	var paragraphs []string
	for _, line := range rules {
		paragraphs = append(paragraphs, line.String())
	}
	return Span(Class("card-text"), fitted(room, append(paragraphs, flavour)...),
		g.Map(rules, func(line pack.Text) g.Node { return Span(k.Text(line)) }),
		g.If(flavour != "", I(g.Text(flavour))))
}

// describe returns a card's accessible name: what it is called, its numbers and its rules.
func (k Kit) describe(id string, rules []pack.Text, now map[string]int) string {
	t := k.Theme
	frame, parts := t.Frame(t.Field(id, "type")), []string{t.Look(id).Name}
	parts = append(parts, k.named(id, slices.Concat(frame.Marks, frame.Tags))...)
	for _, stat := range slices.Concat([]string{frame.Corner}, frame.Side, frame.Stats) {
		value := t.Field(id, stat)
		if n, changed := now[stat]; changed {
			value = strconv.Itoa(n)
		}
		if value != "" {
			parts = append(parts, t.Word(stat)+" "+value)
		}
	}
	description := strings.Join(parts, ", ")
	for i, line := range rules {
		if i == 0 {
			description += "."
		}
		description += " " + line.String()
	}
	return description
}

// Chip draws a card small enough to stand in a sentence.
func (k Kit) Chip(id string) g.Node { return k.chip(id, k.corner(id)) }

func (k Kit) chip(id, text string) g.Node {
	t := k.Theme
	group, name := t.Field(id, "group"), t.Look(id).Name
	return Span(Class("chip"), Role("img"), Aria("label", name), Title(name), Data("frame", t.Field(id, "type")), Data("group", group),
		g.Text(cmp.Or(text, name)), k.Icon(group))
}

// Back draws a face-down card.
func (k Kit) Back(attributes ...g.Node) g.Node {
	return Span(Class("card"), Aria("hidden", "true"), g.Group(attributes), Span(Class("card-back"), k.Icon("back")))
}
