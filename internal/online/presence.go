package online

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/table"
)

// state is a seat's presence, for stylesheets.
func state(p room.Presence) string {
	switch {
	case p.Open:
		return "open"
	case p.Bot != "":
		return "bot"
	case p.Connected:
		return "here"
	}
	return "away"
}

func (s *roomScreen) stateWords(p room.Presence) string {
	if p.Bot != "" {
		return s.BotName(p.Bot)
	}
	return s.Words("room.seat." + state(p))
}

// badge is a seat's initial. Its dot differs in shape, as well as colour, for one who is away.
func (s *roomScreen) badge(seat int) g.Node {
	initial := strconv.Itoa(seat + 1)
	if name := s.seats[seat].Name; name != "" {
		initial = strings.ToUpper(string([]rune(name)[:1]))
	}
	return Span(Class("initial"), Aria("hidden", "true"), g.Text(initial))
}

// countdown is filled in by the script, which knows how far its clock is from the server's.
func countdown(deadline int64) g.Node {
	return g.If(deadline != 0, Span(Class("countdown"), Role("timer"), Data("deadline", fmt.Sprint(deadline))))
}

// presenceButton shows in the bar who is connected, and opens the whole list.
func (s *roomScreen) presenceButton() g.Node {
	var chips g.Group
	label := s.Words("room.party")
	for seat, p := range s.seats {
		label += ". " + s.names[seat] + ": " + s.stateWords(p)
		chips = append(chips, Span(ID(fmt.Sprint("presence-", seat)), Class("present"), Data("state", state(p)),
			g.If(s.ToMove.Has(dw.Seat(seat)), Data("moving", "")),
			s.badge(seat), Span(Class("present-name"), g.Text(short(s.names[seat]))), countdown(p.Deadline)))
	}
	return Button(ID("presence"), Class("presence"), table.Opens("party"), Aria("label", label),
		chips, Span(Class("present-code"), g.Text(s.tag())))
}

// waitingOn says why nothing is happening, or what has just happened off the table.
func (s *roomScreen) waitingOn() g.Node {
	line := func(content ...g.Node) g.Node {
		return Div(ID("hold-up"), Class("hold-up"), Role("status"), g.Group(content))
	}
	mend := func(words string) g.Node {
		return g.If(s.Room.Hosting, Button(ID("mend"), Class("button"), table.Opens("party"), s.Say(words)))
	}
	rematch := slices.ContainsFunc(s.seats, func(p room.Presence) bool { return p.Again })
	for seat, p := range s.seats {
		awaited, who := s.ToMove.Has(dw.Seat(seat)) || rematch && !p.Again, short(s.names[seat])
		switch {
		case dw.Seat(seat) == s.Seat:
		case p.ReturnBy != 0:
			return line(Span(s.Say("room.held.return", "who", who)), countdown(p.ReturnBy))
		case awaited && p.Open:
			return line(Span(s.Say("room.held.open")), mend("room.held.invite"))
		case awaited && !p.Connected && s.mayHandOver():
			return line(Span(s.Say("room.held.away", "who", who)), mend("room.held.mend"))
		}
	}
	if last := s.Room.Last; last != nil && last.Cause != room.ByPerson && last.Cause != room.ByBot && last.Cause != room.Goal {
		return line(Span(s.Say("room."+last.Cause, "who", short(s.names[last.Seat]))))
	}
	return nil
}

func (s *roomScreen) mayHandOver() bool {
	return !s.booked() && (s.Room.Round == 0 || s.Room.Clock == room.Clock{})
}

func (s *roomScreen) seatList() g.Node {
	var rows g.Group
	for seat, p := range s.seats {
		name, facts := s.names[seat], []string{s.stateWords(p)}
		if p.Open {
			name, facts = s.stateWords(p), nil
		}
		for _, fact := range []struct {
			holds bool
			words string
		}{{dw.Seat(seat) == s.Seat, "you"}, {dw.Seat(seat) == s.Room.Host && p.Name != "" && !s.booked(), "host"}, {p.Again, "again"}} {
			if fact.holds {
				facts = append(facts, s.Words("room.seat."+fact.words))
			}
		}
		rows = append(rows, Li(ID(fmt.Sprint("place-", seat)), Class("place"), Data("state", state(p)), s.badge(seat),
			Div(Class("place-who"), B(g.Text(name)), Small(Class("muted"), g.Text(strings.Join(facts, " · ")))),
			Div(Class("buttons"), s.seatButtons(seat, p))))
	}
	return Ul(Class("places"), rows)
}

func (s *roomScreen) seatButtons(seat int, p room.Presence) g.Node {
	offer := func(do, words string) g.Node {
		action := fmt.Sprint(do, " ", seat)
		if do == "bot" {
			action += " " + s.Bots()[0] // unless the lobby's form chooses another
		}
		return s.button(fmt.Sprint(do, "-", seat), action, words)
	}
	switch {
	case !s.mayHandOver():
		return nil
	case dw.Seat(seat) == s.Seat:
		return offer("vacate", "room.seat.leave")
	case !s.Room.Hosting:
		return nil
	case p.Open:
		return offer("bot", "room.seat.fill")
	case s.Room.Round == 0:
		return offer("vacate", "room.seat.remove")
	case p.Bot != "":
		return offer("vacate", "room.seat.to.person")
	}
	return g.If(!p.Connected || s.Over, g.Group{offer("bot", "room.seat.to.bot"), offer("vacate", "room.seat.to.person")})
}
