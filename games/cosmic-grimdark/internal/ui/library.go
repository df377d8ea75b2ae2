package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/canon"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/table"
)

type section struct {
	title string
	cards []*rules.Card
}

func (p page) sections() (sections []section) {
	foes := slices.Concat(p.Set.All(rules.Foe), p.Set.All(rules.Elite), p.Set.All(rules.Boss), p.Set.All(rules.Thing))
	for act := 1; act <= rules.Acts; act++ {
		cards := slices.DeleteFunc(slices.Clone(foes), func(c *rules.Card) bool { return c.Act != act && (c.Act != 0 || act != rules.Acts) })
		sections = append(sections, section{p.Words(fmt.Sprint("act.", act)), cards})
	}
	return append(sections, section{p.Words("codex.relics"), p.Set.All(rules.Relic)}, section{p.Words("codex.figures"), p.Set.All(rules.Figure)})
}

func (p page) codexCount() (known, all int) {
	for _, s := range p.sections() {
		for _, c := range s.cards {
			if all++; p.Knows(c) {
				known++
			}
		}
	}
	return known, all
}

func (p page) codex(library *canon.Library, id string) g.Node {
	if c := p.Set.Card(id); c != nil && p.Knows(c) {
		return p.entry(library, c)
	}
	known, all := p.codexCount()
	return p.wing("codex", "", P(Class("summary"), p.Say("codex.about", "n", known, "all", all), g.Text(" "), A(Href(table.Cards), p.Say("codex.cards"))),
		g.Map(p.sections(), func(s section) g.Node {
			return Section(H3(g.Text(s.title)), Ul(Class("plates"), g.Map(s.cards, func(c *rules.Card) g.Node {
				if !p.Knows(c) {
					return Li(Class("unmet"), Span(Class("picture"), p.Icon(string(c.Type))), p.Say("codex.unmet"))
				}
				return Li(A(ID("entry-"+c.ID), Href("#codex/"+c.ID), p.picture(c), g.Text(p.name(c))))
			})))
		}))
}

func (p page) entry(library *canon.Library, c *rules.Card) g.Node {
	return p.wing("codex", "-"+c.ID, Article(Class("entry"), Div(Class("scenery"), p.picture(c)), Div(Class("column"),
		P(Class("kind"), g.Text(p.word(c.Type)+" "), g.If(c.Force < rules.Forces, p.forceTag(c.Force))),
		H3(g.Text(p.name(c))), p.flavour(c),
		g.If(c.Type.Fights(), P(p.Say("codex.foe", "n", c.Health, "cycle", p.cycleOf(c)))),
		P(p.rulesText(c)), p.citation(library, c),
		A(Class("button"), Href("#codex"), p.Say("codex.back")))))
}

func (p page) cycleOf(foe *rules.Card) string {
	var steps []string
	for _, intent := range foe.Intents {
		numbers := map[rules.Intent]int{rules.Strike: foe.Strike, rules.Dread: foe.Dread, rules.Guard: foe.Strike, rules.Invoke: p.Set.Invocation}
		step := p.intentName(foe, intent)
		if n, numbered := numbers[intent]; numbered {
			step += " " + strconv.Itoa(n)
		}
		steps = append(steps, step)
	}
	return strings.Join(steps, ", ")
}

func (p page) citation(library *canon.Library, c *rules.Card) g.Node {
	cited := library.Citations[c.ID]
	book := library.Book(cited.Book)
	if book == nil {
		return nil
	}
	return Figure(ID("citation"), Class("citation"), P(g.Text(cited.Claim)), BlockQuote(g.Text(cited.Quote)),
		FigCaption(A(ID("to-passage"), Href(fmt.Sprint("#chronicles/", book.ID, "/", book.Number(cited.Chapter), "/", c.ID)),
			p.Say("codex.source", "book", book.Title, "chapter", cited.Chapter))))
}

// chronicles is the shelf, or with BOOK/CHAPTER a chapter. A card's id after that marks its passage.
func (p page) chronicles(library *canon.Library, address string) g.Node {
	parts := append(strings.Split(address, "/"), "", "")
	if book := library.Book(parts[0]); book != nil && len(book.Chapters) > 0 {
		number, _ := strconv.Atoi(parts[1])
		return p.chapter(book, min(max(number, 1), len(book.Chapters)), library.Citations[parts[2]].Quote)
	}
	return p.wing("chronicles", "", P(Class("summary"), p.Say("chronicles.about")), Div(Class("wings"), g.Map(library.Books, func(book canon.Book) g.Node {
		var titles []string
		for _, chapter := range book.Chapters {
			titles = append(titles, chapter.Title)
		}
		return A(ID("book-"+book.ID), Class("option"), Href("#chronicles/"+book.ID), p.picture(p.cover(library, book)),
			Span(Class("about"), B(Class("title"), g.Text(book.Title)), Span(Class("rules"), g.Text(strings.Join(titles, " · ")))))
	})))
}

// cover is the first card that comes from a book.
func (p page) cover(library *canon.Library, book canon.Book) *rules.Card {
	at := slices.IndexFunc(p.Set.Cards, func(c *rules.Card) bool { return library.Citations[c.ID].Book == book.ID })
	return p.Set.Cards[max(at, 0)]
}

func (p page) chapter(book *canon.Book, number int, passage string) g.Node {
	address := func(n int) g.Node { return Href(fmt.Sprint("#chronicles/", book.ID, "/", n)) }
	var contents g.Group
	for i, chapter := range book.Chapters {
		contents = append(contents, A(Class("button"), address(i+1), Aria("label", fmt.Sprint(i+1, ". ", chapter.Title)), g.If(i+1 == number, Aria("current", "page")), g.Textf("%d", i+1)))
	}
	onward := A(ID("read-on"), Class("button"), primary, address(number+1), p.Say("chronicles.next"))
	chapter := book.Chapters[number-1]
	return p.wing("chronicles", fmt.Sprint("-", book.ID, "-", number), Article(Class("chapter"),
		P(Class("kind"), g.Text(book.Title)), H3(g.Text(chapter.Title)), Nav(Class("buttons"), Aria("label", p.Words("chronicles.chapters")), contents),
		Div(Class("prose"), g.Map(chapter.Paragraphs, func(text string) g.Node {
			if before, after, found := strings.Cut(text, passage); found && passage != "" {
				return P(g.Text(before), Mark(g.Text(passage)), g.Text(after))
			}
			return P(g.Text(text))
		})),
		Div(Class("buttons"), g.If(number < len(book.Chapters), onward), A(Class("button"), Href("#chronicles"), p.Say("chronicles.back")))))
}
