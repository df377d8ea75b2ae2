package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/table"
)

// score counts the checks that were answered rightly at the first try.
func (p *profile) score() (right, all int) {
	for _, l := range lessons {
		for _, c := range l.checks {
			all++
			if given, ok := p.Answers[c.id]; ok && given == c.solve(p.game) {
				right++
			}
		}
	}
	return right, all
}

// unanswered returns the place of a lesson's first open check, or -1.
func (p *profile) unanswered(l lesson) int {
	return slices.IndexFunc(l.checks, func(c check) bool { _, done := p.Answers[c.id]; return !done })
}

// nextLesson returns the address of the first open check, or else of the score.
func (p *profile) nextLesson() string {
	for _, l := range lessons {
		if at := p.unanswered(l); at >= 0 {
			return fmt.Sprint(l.id, "/", at+1)
		}
	}
	return "score"
}

func (p page) answer(id string, given int) error {
	for _, l := range lessons {
		for _, c := range l.checks {
			if c.id != id || given < 0 || given >= len(c.judge.answers) {
				continue
			}
			if _, done := p.Answers[id]; !done {
				p.Answers[id] = given
			}
			return nil
		}
	}
	return errors.New(p.Words("notice.unknown"))
}

// guide draws a check, whose address is LESSON or LESSON/N, or else the score.
func (p page) guide(address string) g.Node {
	id, numbered, _ := strings.Cut(cmp.Or(address, lessons[0].id), "/")
	at := slices.IndexFunc(lessons, func(l lesson) bool { return l.id == id })
	steps := Nav(Class("buttons steps"), Aria("label", p.word("guide")), g.Map(lessons, func(l lesson) g.Node {
		return A(Class("button"), Href("#guide/"+l.id), g.If(l.id == id, Aria("current", "page")), flag("done", p.unanswered(l) < 0),
			g.Text(p.Words("guide."+l.id)))
	}))
	if at < 0 {
		return Div(ID("guide-score"), Class("leaf report"), steps, p.report())
	}
	l := lessons[at]
	n, _ := strconv.Atoi(numbered)
	n = min(max(n, 1), len(l.checks))
	next := "score"
	if n < len(l.checks) {
		next = fmt.Sprint(l.id, "/", n+1)
	} else if at+1 < len(lessons) {
		next = lessons[at+1].id
	}
	c := l.checks[n-1]
	// Its own id starts each lesson at the top, where a narrow screen has the teaching.
	return Div(ID("guide-"+l.id), Class("leaf lesson"), steps,
		Div(Class("teaching"), H2(p.Say("guide."+l.id+".title")), p.paragraphs("guide."+l.id+".text")),
		p.figure(c), p.quiz(c, p.Words("guide.check", "n", n, "all", len(l.checks)), next))
}

// paragraphs draws the words whose keys count up from a prefix.
func (p page) paragraphs(prefix string) (all g.Group) {
	r := p.game.Rules
	for n := 1; p.Theme.Words[fmt.Sprint(prefix, ".", n)] != ""; n++ {
		all = append(all, P(p.Say(fmt.Sprint(prefix, ".", n), "end", r.Timeline, "goal", r.Dominion, "life", r.Integrity, "size", r.DeckSize,
			"least", r.MinEntities, "copies", r.MaxCopies, "opening", r.OpeningHand, "full", r.HandLimit, "first", r.FirstFocus, "most", r.MaxFocus)))
	}
	return all
}

// figure is the real board: before the moves, and once the check is answered, after them.
func (p page) figure(c check) g.Node {
	_, done := p.Answers[c.id]
	m, err := c.stage(p.game, done)
	if err != nil {
		return P(Class("bad"), g.Text(err.Error()))
	}
	b := newBattle(&table.Scene{
		Kit: p.Kit, Names: []string{p.Words("seat.you"), p.Words("guide.rival")},
		View: m.View(0), Events: m.Events(0), Moves: m.Len(), ToMove: m.ToMove(),
	})
	if b.figure = true; m.Over() {
		b.Outcome = new(m.Outcome())
	}
	b.stageEffects()
	return Div(ID("figure-"+c.id), Class("figure"), b.arena())
}

func (p page) quiz(c check, heading, next string) g.Node {
	given, done := p.Answers[c.id]
	right, cards := c.solve(p.game), []any{"bolt", p.name(bolt), "denial", p.name(denial), "warden", p.name(warden), "brawler", p.name(brawler), "recruit", p.name(recruit)}
	var answers g.Group
	for i, answer := range c.judge.answers {
		answers = append(answers, Button(Class("button"), acts(fmt.Sprint("answer-", i), fmt.Sprint("answer ", c.id, " ", i), done && i == given),
			g.If(done, Aria("disabled", "true")), flag("right", done && i == right), p.Say("guide.answer."+answer)))
	}
	verdict := B(Class("bad"), p.Say("guide.wrong"))
	if given == right {
		verdict = B(Class("good"), p.Say("guide.right"))
	}
	return Section(ID("quiz"), Class("quiz"), H3(g.Text(heading)), P(p.Say("guide.ask."+c.id, cards...)), Div(Class("buttons"), answers),
		P(ID("verdict"), Role("status"), g.If(done, g.Group{verdict, g.Text(" "), p.Say("guide.why."+c.id, cards...)})),
		g.If(done, A(ID("guide-next"), Class("button"), primary, Data("focus", ""), Href("#guide/"+next), p.Say("guide.next"))))
}

func (p page) report() g.Node {
	right, all := p.score()
	advice, onward := "guide.done", A(ID("to-play"), Class("button large"), primary, Href("#play/0"), p.Say("front.play"))
	if next := p.nextLesson(); next != "score" {
		advice, onward = "guide.unfinished", A(Class("button large"), primary, Href("#guide/"+next), p.Say("guide.next"))
	} else if right < all {
		advice = "guide.missed"
	}
	return Section(H2(g.Text(p.word("guide"))), P(ID("score"), Class("score"), p.Say("guide.score", "right", right, "all", all)), P(p.Say(advice)),
		Div(Class("buttons"), onward, Button(ID("relearn"), Class("button large"), table.Act("relearn"), p.Say("guide.again"))))
}
