package journey

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/decklist"
)

func (p *page) pasteForm() (g.Node, error) {
	text := cmp.Or(p.value("list"), p.query("code"))
	reading := Div(Class("empty"), P(p.say("paste.example")), Pre(g.Text(p.exampleList())))
	if strings.TrimSpace(text) != "" {
		if read, err := p.Decks.Import(p.ctx, p.who, text); err != nil {
			p.complain(err)
		} else {
			reading = p.reading(read)
		}
	}
	return g.Group{p.heading("paste", nil),
		Form(Class("columns"), Method("post"), Action("paste#reading"),
			Div(Class("panel form"), Label(Class("labelled"), Span(p.say("paste.list")),
				Textarea(ID("list"), Class("field"), Name("list"), Rows("14"), Required(), g.Attr("spellcheck", "false"), g.Text("\n"+text))), // a browser drops one line end
				Button(ID("check"), Class("button large"), g.If(text == "", primary), p.say("paste.check"))),
			Div(ID("reading"), Class("column"), p.noticeHere(), reading)),
	}, nil
}

func (p *page) exampleList() string {
	d := p.rules.Starters[0].Deck
	cards := p.inOrder(d)
	example := "1 " + p.cardName(d.Leader) + "\n"
	for _, id := range cards[:min(3, len(cards))] {
		example += fmt.Sprintln(d.Cards[id], p.cardName(id))
	}
	return example + "…"
}

func (p *page) reading(read deck.Imported) g.Node {
	name := cmp.Or(p.value("name"), read.Name, p.cardName(read.Leader))
	return g.Group{
		g.If(len(read.Problems) > 0, p.panel("paste.problems", Ul(ID("problems"), Class("rows"), g.Map(read.Problems, p.problem)))),
		Div(Class("panel"),
			Div(Class("named"), p.portrait(read.Leader), Input(ID("name"), Class("field"), Name("name"), Value(name), maxLength(deck.MaxName), Aria("label", p.words("deck.name")))),
			Div(Class("gauged"), B(ID("tally"), p.say("deck.size", "n", read.Size, "all", p.rules.Size)), p.fitness(read.Verdict)),
			Button(ID("save"), Class("button large"), primary, does("save"), p.say("paste.save")),
			p.faults(read.Faults), p.curve(read.Curve), p.entries(read.Verdict)),
	}
}

func (p *page) problem(wrong decklist.Problem) g.Node {
	return Li(Span(Class("grow"), g.Text(wrong.Message)), Div(Class("buttons"), g.Map(wrong.Suggestions, func(s decklist.Suggestion) g.Node {
		return Button(Class("button"), Name("fix"), Value(fmt.Sprint(wrong.Line, " ", s.ID, " ", wrong.Text)), p.say("paste.fix", "card", s.Name))
	})))
}

// paste saves the list, or mends a line of it. Otherwise the page is just drawn again, with what was read.
func (p *page) paste() (string, error) {
	if fix := strings.SplitN(p.value("fix"), " ", 3); len(fix) == 3 {
		line, _ := strconv.Atoi(fix[0])
		p.r.PostForm.Set("list", mended(p.value("list"), line, fix[2], p.cardName(fix[1])))
	}
	if p.value("do") != "save" {
		return "", nil
	}
	read, err := p.Decks.Import(p.ctx, p.who, p.value("list"))
	if err != nil {
		return "", err
	}
	saved, err := p.Decks.Save(p.ctx, p.who, deck.Draft{Name: p.value("name"), Deck: read.Deck})
	return deckLink(saved.ID, "said", "pasted"), err
}

// mended replaces a name on its line, or if the text has been edited since, wherever it first stands.
func mended(text string, line int, wrong, right string) string {
	lines := strings.Split(text, "\n")
	if line < 1 || line > len(lines) || !strings.Contains(lines[line-1], wrong) {
		return strings.Replace(text, wrong, right, 1)
	}
	lines[line-1] = strings.Replace(lines[line-1], wrong, right, 1)
	return strings.Join(lines, "\n")
}
