package ui

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// A page is a profile being drawn.
type page struct {
	*table.Page
	teller
	profile *profile
	numbers *rules.Numbers
}

func newPage(request *table.Page, p *profile) *page {
	return &page{Page: request, teller: teller{kit: request.Kit}, profile: p, numbers: p.game.Numbers()}
}

// A book is a page on the shelf. Its words are NAME.title and NAME.about.
type book struct {
	name, icon string
	draw       func(*page) g.Node
}

// shelf leaves out the stories that a world has not written.
func (p *page) shelf() []book {
	return slices.DeleteFunc([]book{
		{"tomes", "back", (*page).tomes}, {"pantheon", "blood", (*page).pantheon}, {"scorekeeper", "void", (*page).scorekeeper},
		{"reckoning", "medal", (*page).reckoning}, {"lexicon", "swarm", (*page).lexicon},
		{"lore", "dream", (*page).story}, {"tale", "grave", (*page).story}, {"chronicle", "home", (*page).story},
	}, func(b book) bool { return !p.has(b.name + ".title") })
}

func (p *page) has(key string) bool { return p.Theme.Words[key] != "" }

func (p *page) home() g.Node {
	tile := func(address, name, icon string) g.Node {
		return Li(A(ID("to-"+name), Href(address), p.Icon(icon), B(p.words(name+".title")), Small(p.words(name+".about"))))
	}
	fresh := !p.profile.Guided && len(p.profile.Results) == 0
	return Div(ID("page-home"), Class("threshold"),
		g.If(!p.Playing, P(Class("welcome"), g.If(fresh, Span(p.Say("home.new"))),
			Button(ID("guided"), Class("button"), g.If(fresh, Data("primary", "")), table.Act(guided), p.words("home.guided")),
			A(Class("button friends"), table.Friends(), p.words("home.friends")))),
		p.Lobby,
		Nav(Aria("label", p.Words("home.shelf")), Ul(Class("shelf"),
			g.Map(p.shelf(), func(b book) g.Node { return tile("#"+b.name, b.name, b.icon) }),
			tile(table.Archive, "descents", "grave"), tile(table.Cards, "deck", "back"))))
}

// bound gives a page its title, and the way to the others.
func (p *page) bound(body ...g.Node) g.Node {
	return Div(ID("page-"+p.Name), Class("book"),
		Nav(Class("buttons"), Aria("label", p.Words("home.shelf")), g.Map(p.shelf(), func(b book) g.Node {
			return A(Class("button quiet"), Href("#"+b.name), g.If(b.name == p.Name, Aria("current", "page")), p.words(b.name+".title"))
		})),
		Header(H2(p.words(p.Name+".title")), P(Class("summary"), p.Say(p.Name+".about"))),
		g.Group(body))
}

// prose draws words as paragraphs, and lines that start with a dash as a list.
func (p *page) prose(key string, args ...any) g.Node {
	return g.Map(strings.Split(p.Words(key, args...), "\n\n"), func(paragraph string) g.Node {
		if list, isList := strings.CutPrefix(paragraph, "- "); isList {
			return Ul(Class("points"), g.Map(strings.Split(list, "\n- "), func(item string) g.Node { return Li(g.Text(item)) }))
		}
		return P(g.Text(paragraph))
	})
}

// story draws the chapters NAME.1, NAME.2 and so on. Each has a title, and may
// name a card as its picture.
func (p *page) story() g.Node {
	var chapters g.Group
	for n := 1; p.has(p.Name + "." + strconv.Itoa(n)); n++ {
		key := p.Name + "." + strconv.Itoa(n)
		chapters = append(chapters, Section(Class("chapter"), p.plate(p.Theme.Words[key+".card"]), H3(p.words(key+".title")), p.prose(key)))
	}
	return p.bound(Div(Class("story"), chapters))
}

// plate prints a card's picture alone, on its own stock.
func (p *page) plate(id string) g.Node {
	art := p.Theme.Look(id).Art
	if art == nil || !art.Ink {
		return nil
	}
	return Span(Class("woodcut"), Role("img"), Aria("label", p.Theme.Look(id).Name), Data("frame", p.Theme.Field(id, "type")),
		Span(Class("icon"), g.Attr("style", "mask-image:url("+p.Files+art.Name()+")")))
}

func (p *page) lexicon() g.Node {
	var terms []string
	for key := range p.Theme.Terms {
		if p.Theme.Help(key) != "" {
			terms = append(terms, key)
		}
	}
	slices.SortFunc(terms, func(a, b string) int {
		return strings.Compare(strings.ToLower(p.Theme.Word(a)+" "+a), strings.ToLower(p.Theme.Word(b)+" "+b))
	})
	return p.bound(Dl(Class("lexicon"), g.Map(terms, func(key string) g.Node {
		_, isForce := p.Theme.Groups[key]
		return Div(Dt(g.If(isForce, Span(Class("force"), Data("group", key), p.Icon(key))), g.Text(p.Theme.Word(key))), Dd(g.Text(p.Theme.Help(key))))
	})))
}
