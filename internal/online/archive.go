package online

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/review"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/table"
)

func replayLink(match, move string, seat dw.Seat) string {
	return fmt.Sprintf("#replay/%s/%s/%d", match, move, seat)
}

// Replayed returns the id of the match that a request asks to see, or "" for the list.
func (r Request) Replayed() string {
	if parts := strings.Split(r.Page, "/"); parts[0] == "replay" && len(parts) > 1 {
		return parts[1]
	}
	return ""
}

// Query returns the search that a request asks for.
func (r Request) Query(e *edition.Edition) store.Query {
	q := store.Query{Game: e.Pack.ID, Words: r.Form["words"]}
	if after, ok := strings.CutPrefix(r.Page, "after/"); ok {
		q.After = after
	}
	return q
}

// Archive draws a page of finished matches.
func Archive(e *edition.Edition, r Request, page room.Page, tallies []store.Tally) Reply {
	s := newScreen(e, r)
	return s.reply(Div(ID("archive"), Class("vault archive"),
		H2(s.Say("history.title")), P(Class("summary"), s.Say("history.about")), s.tallies(tallies),
		Form(ID("search"), Class("search"), Role("search"), Data("submit", "search"),
			Input(ID("words"), Class("field"), Type("search"), Name("words"), Placeholder(s.Words("history.search")), Aria("label", s.Words("history.search"))),
			Button(ID("find"), Class("button"), s.Say("history.go"))),
		g.If(len(page.Matches) == 0, Section(P(s.Say("history.none")))),
		Ol(ID("matches"), g.Map(page.Matches, s.listing)),
		Div(Class("buttons"),
			g.If(r.Query(e).After != "", A(Class("button"), Href("#"), s.Say("history.latest"))),
			g.If(page.Next != "", A(ID("older"), Class("button"), Href("#after/"+page.Next), s.Say("archive.older"))))))
}

// tallies give each win rate with its sample. Where seats compete, somebody always
// wins, so there they only count the matches.
func (s *screen) tallies(all []store.Tally) g.Node {
	cell := func(seats int, company string) g.Node {
		at := slices.IndexFunc(all, func(t store.Tally) bool { return t.Seats == seats && t.Company == company })
		if at < 0 {
			return Td(Class("muted"), g.Text("0"))
		}
		t := all[at]
		if !s.Game.Info().Cooperative {
			return Td(g.Text(strconv.Itoa(t.Played)))
		}
		return Td(s.Say("history.rate", "won", t.Won, "n", t.Played, "percent", (200*t.Won+t.Played)/(2*t.Played)))
	}
	var rows g.Group
	for seats := 1; seats <= dw.MaxSeats; seats++ {
		if slices.ContainsFunc(all, func(t store.Tally) bool { return t.Seats == seats && t.Company != store.Arranged }) {
			rows = append(rows, Tr(Th(g.Attr("scope", "row"), g.Text(strconv.Itoa(seats))), cell(seats, store.People), cell(seats, store.WithBots), s.botRate(seats)))
		}
	}
	title := "history.played"
	if s.Game.Info().Cooperative {
		title = "history.tallies"
	}
	head := func(words string) g.Node { return Th(g.Attr("scope", "col"), s.Say(words)) }
	return g.If(len(rows) > 0, Section(ID("tallies"), H3(s.Say(title)),
		Table(Class("tallies"), THead(Tr(head("lobby.seats"), head("history.people"), head("history.with_bots"),
			g.If(s.App.BotRate != nil, head("history.bots")))), TBody(rows))))
}

func (s *screen) botRate(seats int) g.Node {
	if s.App.BotRate == nil {
		return nil
	}
	rate, matches := s.App.BotRate(s.Game, seats)
	return Td(g.If(matches > 0, s.Say("history.bots.rate", "percent", int(100*rate+0.5), "n", matches)))
}

func (s *screen) namesIn(match room.Listing) (names []string) {
	for seat, p := range match.Players {
		names = append(names, s.name(seat, p.Name, p.Bot))
	}
	return names
}

func (s *screen) listing(match room.Listing) g.Node {
	names := s.namesIn(match)
	var winners []string
	for seat, p := range match.Players {
		if p.Won {
			winners = append(winners, short(names[seat]))
		}
	}
	verdict := B(Class("good"), s.Say("archive.winner", "who", strings.Join(winners, ", ")))
	if len(winners) == 0 {
		verdict = B(Class("bad"), s.Say("archive.lost"))
	} else if s.Game.Info().Cooperative {
		verdict = B(Class("good"), s.Say("archive.won"))
	}
	return Li(ID("past-"+match.ID), Div(
		P(Class("facts-line verdict"), verdict, Span(g.Text(strings.Join(names, ", ")))),
		P(Class("muted facts-line"), Span(g.Text(match.Ended.Format("2006-01-02 15:04 MST"))), Span(s.Say("archive.moves", "n", match.Moves)),
			g.If(match.Reason == room.Conceded || match.Reason == room.Abandoned, Span(s.Say("history."+match.Reason))),
			g.If(match.Company == store.Arranged, Span(s.Say("history.arranged"))))),
		A(Class("button"), Href(replayLink(match.ID, "0", dw.NoSeat)), s.Say("end.replay")))
}

func (s *screen) recordLink(match string) g.Node {
	return A(ID("record"), Class("button"), Href("../api/v1/matches/"+match+"/record"), Download(s.Pack.ID+".record"), s.Say("end.record"))
}

// Replay draws the moment of a finished match that a request's address names.
func Replay(match *room.Finished, r Request) Reply {
	s := newScreen(match.Edition, r)
	return s.replay(match, g.Group{A(Class("button"), Href("#"), s.Say("archive.title")), g.If(s.Game.Info().OpenRecord, s.recordLink(match.ID))})
}

// replay has something extra after its controls.
func (s *screen) replay(match *room.Finished, extra g.Node) Reply {
	viewer := review.Viewer{
		Kit: s.Kit, App: s.App, Match: match.Match, Mode: table.Online, Own: match.Seats,
		Link:  func(move string, seat dw.Seat) string { return replayLink(match.ID, move, seat) },
		Extra: extra,
	}
	for _, name := range s.namesIn(match.Listing) {
		viewer.Names = append(viewer.Names, short(name))
	}
	body, err := viewer.Draw(review.Moment(strings.TrimPrefix(s.request.Page, "replay/"+match.ID+"/")))
	if err != nil {
		return NoReplay(match.Edition, s.request, dw.Errorf(room.Broken, "that move does not replay"))
	}
	return s.reply(body)
}

// NoReplay says why the archive cannot show what was asked for.
func NoReplay(e *edition.Edition, r Request, why *dw.Error) Reply {
	s := newScreen(e, r)
	return s.reply(Div(ID("no-replay"), Class("hand-over"), H2(s.Say("replay.none")), P(Class("summary"), g.Text(Refusal(s.Kit, why))),
		A(Class("button"), Href("#"), s.Say("archive.title"))))
}
