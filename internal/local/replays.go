package local

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/review"
	"github.com/deckwright/deckwright/table"
)

const matchesPerPage = 12

func replayLink(name string, move any, seat dw.Seat) string {
	return fmt.Sprintf("#replay/%s/%v/%d", name, move, seat)
}

// archivePage lists the finished matches, newest first.
func (c *call) archivePage(number string) g.Node {
	all := slices.Clone(c.archive.Matches)
	slices.Reverse(all)
	pages := max(1, (len(all)+matchesPerPage-1)/matchesPerPage)
	page, _ := strconv.Atoi(number)
	page = min(max(page, 1), pages)
	turn := func(to int, words string) g.Node {
		return g.If(to >= 1 && to <= pages, A(Class("button"), Href(table.Archive+"/"+strconv.Itoa(to)), c.Say(words)))
	}
	return Div(ID("archive"), Class("vault archive"),
		H2(c.Say("archive.title")), P(Class("summary"), c.Say("archive.count", "n", len(all))),
		g.If(len(all) == 0, Section(P(c.Say("archive.empty")))),
		Ol(g.Map(all[(page-1)*matchesPerPage:min(page*matchesPerPage, len(all))], c.archiveRow)),
		Div(Class("buttons"), turn(page-1, "archive.newer"), turn(page+1, "archive.older")),
		g.If(c.Game.Info().OpenRecord, Section(ID("archive-paste"), H3(c.Say("archive.paste")), P(Class("muted"), c.Say("archive.paste.about")),
			Form(Data("submit", "paste"),
				Textarea(ID("pasted"), Name("pasted"), Rows("3"), g.Attr("spellcheck", "false"), Aria("label", c.Words("archive.paste"))),
				Div(Class("buttons"), Button(ID("paste"), Class("button"), c.Say("archive.paste.open")),
					Label(Class("button"), Input(ID("record-file"), Type("file"), Data("fills", "pasted")), c.Say("archive.paste.file")))))))
}

func (c *call) archiveRow(past pastMatch) g.Node {
	seat, names := dw.Seat(max(0, slices.Index(past.Bots, ""))), c.namesOf(past)
	verdict, kind := c.Say("archive.lost"), "bad"
	switch alone := people(past.Bots) == dw.Only(seat) || c.Game.Info().Cooperative; {
	case past.Open:
		verdict, kind = c.Say("archive.open"), "muted"
	case alone && slices.Contains(past.Winners, int(seat)):
		verdict, kind = c.Say("archive.won"), "good"
	case !alone && len(past.Winners) > 0:
		verdict, kind = c.Say("archive.winner", "who", names[past.Winners[0]]), "good"
	}
	recap, open := g.Node(nil), Small(Class("muted"), c.Say("archive.dropped"))
	if past.Record != nil {
		open = A(Class("button"), Href(replayLink(past.Name, 0, seat)), c.Say("end.replay"))
	}
	if past.Record != nil && c.App.Recap != nil {
		if viewer, err := c.viewer(past); err == nil {
			recap = viewer.Recap(seat)
		}
	}
	return Li(ID("past-"+past.Name), Div(
		P(B(Class(kind), verdict), g.Text(" "), recap),
		P(Class("muted facts-line"), g.If(past.Date != "", Span(g.Text(past.Date))), Span(g.Text(strings.Join(names, ", "))),
			Span(c.Say("archive.moves", "n", past.Moves)), g.If(past.Pasted, Span(c.Say("archive.pasted"))))), open)
}

func (c *call) namesOf(past pastMatch) []string {
	names := c.names(past.Bots)
	if past.Pasted && len(names) == 1 {
		names[0] = c.Words("seat.person", "n", 1)
	}
	return names
}

func (c *call) viewer(past pastMatch) (review.Viewer, error) {
	m, err := past.replay(c.Edition)
	return review.Viewer{
		Kit: c.Kit, App: c.App, Match: m, Names: c.namesOf(past), Mode: past.Mode, Own: people(past.Bots),
		Link: func(move string, seat dw.Seat) string { return replayLink(past.Name, move, seat) },
	}, err
}

// reviewed opens the archived match that a replay's address, "NAME/MOVE/SEAT", names.
func (c *call) reviewed(address string) (review.Viewer, error) {
	name, _, _ := strings.Cut(address, "/")
	at := c.archive.find(name)
	if at < 0 || c.archive.Matches[at].Record == nil {
		return review.Viewer{}, errors.New(c.Words("replay.missing"))
	}
	viewer, err := c.viewer(c.archive.Matches[at])
	if err != nil {
		return viewer, errors.New(c.Words("replay.refused", "why", err.Error()+"."))
	}
	return viewer, nil
}

func (c *call) replayPage(address string) g.Node {
	viewer, err := c.reviewed(address)
	var page g.Node
	if err == nil {
		_, moment, _ := strings.Cut(address, "/")
		viewer.Extra = g.Group{A(Class("button"), Href(table.Archive), c.Say("archive.title")), c.sharing(viewer.Match)}
		page, err = viewer.Draw(review.Moment(moment))
	}
	if err != nil {
		return Div(ID("no-replay"), Class("hand-over"), H2(c.Say("replay.none")), P(Class("summary"), g.Text(err.Error())),
			A(Class("button"), Href(table.Archive), c.Say("archive.title")))
	}
	return page
}

// sharing offers a match as text to copy, where its record is open.
func (c *call) sharing(m *dw.Match) g.Node {
	if !c.Game.Info().OpenRecord {
		return nil
	}
	text := m.Record()
	if scribe, ok := m.Game().(dw.Transcriber); ok {
		if notation, err := scribe.Transcribe(m); err == nil {
			text = notation
		}
	}
	return g.Group{
		Button(ID("open-share"), Class("button"), table.Opens("share"), c.Say("replay.share")),
		c.Dialog("share", c.Words("replay.share"), P(c.Say("replay.share.about")),
			Textarea(ID("shared"), ReadOnly(), Rows("9"), Aria("label", c.Words("replay.share")), g.Text(text)),
			Div(Class("buttons"),
				Button(ID("copy"), Class("button"), Data("primary", ""), Data("copy", "shared"), Data("copied", c.Words("vault.copied")), c.Say("replay.copy")),
				c.downloads())),
	}
}

func (c *call) downloads() g.Node {
	_, transcribes := c.Game.(dw.Transcriber)
	return g.If(c.Game.Info().OpenRecord, g.Group{c.button("record", "end.record"), g.If(transcribes, c.button("notation", "end.notation"))})
}

// download gives the match that is on screen as a file.
func (c *call) download() (err error) {
	m := c.match
	if c.playing() {
		m = nil
	}
	if address, ok := strings.CutPrefix(c.request.Page, "replay/"); ok {
		viewer, err := c.reviewed(address)
		if err != nil {
			return err
		}
		m = viewer.Match
	}
	if m == nil || !c.Game.Info().OpenRecord {
		return dw.Errorf(dw.IllegalMove, "the record is sealed")
	}
	file := &File{c.Pack.ID + ".record", m.Record()}
	if scribe, ok := m.Game().(dw.Transcriber); ok && c.request.Do == "notation" {
		if file.Text, err = scribe.Transcribe(m); err != nil {
			return err
		}
		file.Name = c.Pack.ID + ".txt"
	}
	c.response.Download = file
	c.show(moment{})
	return nil
}

// paste takes someone's record or notation into the archive. No profile hears of it.
func (c *call) paste() error {
	text := c.request.Form["pasted"]
	if len(text) > MaxSave {
		return errors.New(c.Words("replay.long", "n", MaxSave>>10))
	}
	m, err := dw.Replay(text, c.Games()...)
	if err != nil {
		return errors.New(c.Words("replay.refused", "why", err.Error()+"."))
	}
	name := fmt.Sprintf("%.12s", dw.SeedOf(m.Record()).String())
	c.keep(pastMatch{Name: name, Date: c.today(), Bots: make([]string, m.Setup().Seats), Pasted: true}, m)
	c.goTo(replayLink(name, 0, 0)[1:])
	c.show(moment{sound: "move"})
	return nil
}
