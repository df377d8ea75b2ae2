package report

import (
	"bytes"
	_ "embed"
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/plot"
)

//go:embed report.css
var stylesheet string

// A section is one question that a designer has, and its answer.
type section struct {
	id, label, question, guide string
	body                       g.Node // nil leaves the section out
}

// Page is the whole report. It has no script and loads nothing.
func Page(r *balance.Result) []byte {
	sections := []section{
		{"change", "Change", "What did the change do?", changeGuide(r.Comparison), change(r.Comparison)},
		{"bands", "Bands", either(r.People, "How did the games go?", "Is it within its bands?"), bandsGuide, bands(r)},
		{"skill", "Skill", "Does skill matter?", ladderGuide, ladder(r)},
		{"decks", "Decks", "Are the decks even?", matrixGuide, matrices(r)},
		{"cards", "Cards", "Which card is the problem?", cardsGuide(r), cards(r)},
		{"games", "Games", "How long are games, and how do they end?", "", runs(r)},
	}
	var links, parts g.Group
	for _, s := range sections {
		if s.body != nil {
			links = append(links, A(Href("#"+s.id), g.Text(s.label)))
			parts = append(parts, Section(ID(s.id), H2(g.Text(s.question)), g.If(s.guide != "", guide(s.guide)), s.body))
		}
	}
	var page bytes.Buffer
	_ = Doctype(document(r.Title+": balance", Body(heading(r), Nav(links), Main(advice(r), parts), colophon(r)))).Render(&page) // a buffer takes everything
	return page.Bytes()
}

func document(title string, body g.Node) g.Node {
	return HTML(Lang("en"), Head(
		Meta(Charset("utf-8")), Meta(Name("viewport"), Content("width=device-width, initial-scale=1")),
		TitleEl(g.Text(title)), Link(Rel("icon"), Href("data:,")), StyleEl(g.Raw(stylesheet+plot.CSS)),
	), body)
}

func guide(text string) g.Node { return P(Class("guide"), g.Text(text)) }

func heading(r *balance.Result) g.Node {
	banded, failed := 0, 0
	for _, m := range r.Measures {
		if m.Verdict != balance.Unbanded {
			banded++
		}
		if !m.OK {
			failed++
		}
	}
	verdict, tone := "Every band holds", "good"
	switch {
	case banded == 0:
		verdict, tone = either(r.People, "From games that people played", "No bands are set"), "plain"
	case failed > 0:
		verdict, tone = fmt.Sprintf("%d of %s out", failed, balance.Count(banded, "band")), "bad"
	}
	caution := botCaution + " Use them to compare versions, decks and cards, not to say how often a person will win."
	if r.People {
		caution = "Bands are set for bots, so these games are not held to them. Who played is unknown, and may explain a difference as well as the cards do."
	}
	return Header(
		P(Class("kicker"), g.Text("Balance report")),
		Div(Class("title"), H1(g.Text(r.Title)), Span(Class("verdict "+tone), g.Text(verdict))),
		P(Class("caution"), Strong(g.Text(balance.Count(r.Games, "game")+". ")), g.Text(caution)),
	)
}

func colophon(r *balance.Result) g.Node {
	text := fmt.Sprintf("%s of %s were replayed from their records. Intervals are 95%%.", balance.Count(r.Verified, ""), balance.Count(r.Games, "game"))
	if r.Content != "" {
		text += " Gameplay " + r.Content + "."
	}
	if !r.People {
		text += fmt.Sprintf(" Seed %q; the same seed gives the same report.", r.Seed)
	}
	return Footer(g.Text(text))
}

func panel(title, note string, body ...g.Node) g.Node {
	return Div(Class("panel"), H3(g.Text(title), g.If(note != "", Small(g.Text(note)))), g.Group(body))
}

func badge(tone, text string) g.Node { return Span(Class("badge "+tone), g.Text(text)) }

// orNil lets a section with nothing to show be left out.
func orNil(nodes g.Group) g.Node {
	if len(nodes) == 0 {
		return nil
	}
	return nodes
}
