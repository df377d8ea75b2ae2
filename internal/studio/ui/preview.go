package ui

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/pack"
)

// preview draws the card in the chosen theme, with the others to choose from and the text of each.
func (e *editor) preview(id string) g.Node {
	p, stale := e.trial.Pack, e.trial.Pack == nil
	if stale && e.entry == nil {
		return Aside(ID("preview"), Class("preview"), P(Class("empty"), g.Text("The card is drawn here once it bakes.")))
	} else if stale {
		p = e.Edition.Pack
	}
	chosen := p.Theme(e.r.FormValue("theme"))
	return Aside(ID("preview"), Class("preview"), Aria("label", "Preview"), g.If(stale, Data("stale", "")),
		Div(Class("easel"), e.themed(chosen), e.face(p, chosen.ID, id), g.If(stale, P(g.Text("As last saved, until it bakes again")))),
		g.If(len(p.Themes()) > 1, FieldSet(Class("themes"), Aria("label", "Theme"), g.Map(p.Themes(), func(t *pack.Theme) g.Node {
			return Label(ID("theme-"+t.ID), Title(t.Name), Input(Type("radio"), FormAttr("editor"), Name("theme"), Value(t.ID), Aria("label", t.Name), g.If(t == chosen, Checked())),
				e.face(p, t.ID, id), Small(g.Text(t.Name)))
		}))),
		Div(ID("generated"), Class("panel generated"), g.Map(byWording(p.Themes(), id), func(alike []*pack.Theme) g.Node {
			t, where := alike[0], alike[0].Name
			if len(alike) > 1 {
				where += fmt.Sprintf(" and %d more", len(alike)-1)
			}
			return Div(H3(g.Text(t.Look(id).Name), Small(Class("muted"), g.Text(where))), e.rulesText(t, id), overrides(t, id))
		})))
}

// byWording groups the themes that give a card the same name and rules text.
func byWording(themes []*pack.Theme, id string) (groups [][]*pack.Theme) {
	var wordings []string
	for _, t := range themes {
		wording := fmt.Sprint(t.Look(id).Name, t.Rules(id))
		if at := slices.Index(wordings, wording); at >= 0 {
			groups[at] = append(groups[at], t)
		} else {
			wordings, groups = append(wordings, wording), append(groups, []*pack.Theme{t})
		}
	}
	return groups
}

// overrides explains why editing a field may not show in a theme.
func overrides(t *pack.Theme, id string) g.Node {
	var own []string
	look := t.Cards[id]
	for i, has := range []bool{look.Name != "", look.Flavour != "", look.Art != nil} {
		if has {
			own = append(own, []string{"name", "flavour", "picture"}[i])
		}
	}
	list := strings.Join(own, " and ")
	list = strings.Replace(list, " and ", ", ", max(0, len(own)-2))
	return g.If(own != nil, Small(Class("help"), g.Text("This theme has its own "+list+", at the foot of the form.")))
}
