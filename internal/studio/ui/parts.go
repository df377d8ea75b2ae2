package ui

import (
	"cmp"
	"encoding/base64"
	"strings"
	"unicode"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/studio"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

func (v *visit) tile(game *studio.Game) g.Node {
	e, err := game.Shelf.Find(game.ID)
	if err != nil {
		return nil
	}
	k := table.Kit{Theme: e.Pack.Theme(""), Files: v.root + game.ID + "/files/"}
	return Li(stylesheet(v.root+"studio/"+game.ID+"/themes.css"), A(Class("panel"), Href(v.root+"studio/"+game.ID),
		Span(Class("fan"), Aria("hidden", "true"), Data("theme", game.ID+"/"+k.Theme.ID), g.Map(e.Pack.Showcase()[:min(3, len(e.Pack.Showcase()))], func(id string) g.Node { return k.Card(id) })),
		H2(g.Text(game.Title)), P(Class("muted"), g.Textf("%s, %s", counted(len(e.Pack.Cards()), "card"), counted(len(e.Pack.Themes()), "theme")))))
}

func (v *visit) kit(theme *pack.Theme) table.Kit {
	return table.Kit{Theme: theme, Files: v.to("files") + "/"}
}

func (v *visit) themed(theme *pack.Theme) g.Node { return Data("theme", v.ID+"/"+theme.ID) }

// face draws a card of any pack. A picture that the bench lacks has no address, so it comes with the page.
func (v *visit) face(p *pack.Pack, themeID, id string) g.Node {
	theme := p.Theme(themeID)
	k, art := v.kit(theme), theme.Look(id).Art
	face := k.Card(id)
	if known := v.Edition.Pack.Theme(themeID).Look(id).Art; art != nil && (known == nil || known.Name() != art.Name()) {
		if data, mediaType, err := p.File(art.Name()); err == nil {
			var html strings.Builder
			_ = face.Render(&html) // a Builder never fails
			face = g.Raw(strings.ReplaceAll(html.String(), k.Files+art.Name(), "data:"+mediaType+";base64,"+base64.StdEncoding.EncodeToString(data)))
		}
	}
	return Span(Class("face"), v.themed(theme), face)
}

func (v *visit) rulesText(theme *pack.Theme, id string) g.Node {
	lines := theme.Rules(id)
	if len(lines) == 0 {
		return P(Class("muted"), g.Text("No rules text."))
	}
	return g.Map(lines, func(line pack.Text) g.Node { return P(v.kit(theme).Text(line)) })
}

func stageBadge(e *studio.Entry) g.Node {
	tone, text := console.Warn, string(e.Stage)
	switch {
	case e.Stage == studio.Deprecated && e.Pending:
		text = "To be deprecated"
	case e.Stage == studio.Deprecated:
		tone = console.Plain
	case !e.Stage.Before(studio.Staged):
		tone = console.Good
	}
	return console.Badge(tone, text)
}

// findings lists findings away from their fields, each with the way to its own.
func (v *visit) findings(all studio.Findings) g.Node {
	const most = 50
	return Ul(Class("findings"), g.Map(all[:min(len(all), most)], func(f studio.Finding) g.Node {
		where := Code(g.Text(cmp.Or(f.Place, strings.TrimSuffix(f.Card+"/"+f.Path, "/"))))
		if v.Bench != nil && v.Entry(f.Card) != nil {
			name := strings.TrimSuffix(v.Entry(f.Card).Card.Text("name")+", "+strings.ReplaceAll(f.Path, "/", " › "), ", ")
			where = A(Href(v.to(cardPage(f.Card))+"#"+controlID(f.Path)), g.Text(name))
		}
		return Li(where, finding(f))
	}), g.If(len(all) > most, Li(g.Textf("And %d more.", len(all)-most))))
}

func finding(f studio.Finding) g.Node {
	return P(Class("finding"), Data("code", f.Code), B(g.Text(f.Gate)), g.Text(" "+f.Message))
}

// faults warns of drafts that do not bake, as after a bad edit by hand.
func (v *visit) faults() g.Node {
	return g.If(len(v.Faults) > 0, console.Notice(console.Bad, P(g.Text("The content does not bake as it stands, so cards are drawn as they last did.")), v.findings(v.Faults)))
}

func changeTable(before, after string, changes []studio.Change) g.Node {
	value := func(tag func(...g.Node) g.Node, text string) g.Node {
		if text == "" {
			return Td(Class("muted"), g.Text("nothing"))
		}
		return Td(tag(g.Text(text)))
	}
	return Table(Class("changes"), THead(Tr(Th(g.Text("Field")), Th(g.Text(before)), Th(g.Text(after)))),
		TBody(g.Map(changes, func(c studio.Change) g.Node {
			return Tr(Th(Scope("row"), g.Text(label(c.Field))), value(Del, c.Before), value(Ins, c.After))
		})))
}

// action is a form that posts to one of the game's pages.
func (v *visit) action(page string, body ...g.Node) g.Node {
	return Form(Method("post"), Action(v.to(page)), g.Group(body))
}

func hidden(name, value string) g.Node { return Input(Type("hidden"), Name(name), Value(value)) }

func button(text string, attributes ...g.Node) g.Node {
	return Button(Class("button"), g.Group(attributes), g.Text(text))
}

func link(text, address string, attributes ...g.Node) g.Node {
	return A(Class("button"), Href(address), g.Group(attributes), g.Text(text))
}

var primary = Data("primary", "")

func option(value, text, chosen string) g.Node {
	return Option(Value(value), g.If(value == chosen, Selected()), g.Text(text))
}

// label is a field's or a choice's name, for people.
func label(name string) string {
	if name == "" {
		return ""
	}
	if name == studio.LooksField {
		return "In the themes"
	}
	name = strings.ReplaceAll(name, "_", " ")
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

func counted(n int, noun string) string { return balance.Count(n, noun) }
