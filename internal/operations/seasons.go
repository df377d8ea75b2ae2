package operations

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/service"
)

func seasonsPage(v *visit) (g.Group, error) {
	v.title, v.tab = "Seasons", "Seasons"
	l, err := v.league()
	if err != nil {
		return nil, err
	}
	seasons, err := l.Seasons(v.ctx)
	if err != nil {
		return nil, err
	}
	warnings, err := l.Warnings(v.ctx)
	opsWarnings, opsErr := l.Ops.Warnings(v.ctx)
	warnings = slices.DeleteFunc(warnings, func(w string) bool { return slices.Contains(opsWarnings, w) })
	now, next := v.Hall.Now(), league.Season{Number: len(seasons) + 1}
	if seasons[0].Start.After(now) {
		next = seasons[0]
	}
	var running g.Node
	if s, err := l.Season(v.ctx); err == nil {
		running = v.runningPanel(l, s)
	}
	f := v.form(v.inGame("seasons"), "schedule", "")
	return g.Group{
		console.Heading(title(l)+": seasons", "A season pins ranked play to a patch and a format. Unless you schedule the next, it follows straight on, with the patch of its day.", v.otherGames(l, "seasons")),
		notices(warnings),
		console.Panel("", grid("Seasons", "", []string{"Season", "Status", "Start", "End", "Patch", "Format"}, seasons, func(s league.Season) g.Node {
			return Tr(Th(Scope("row"), g.Textf("%d", s.Number)), Td(timeBadge(now, s.Start, s.End)), Td(console.When(s.Start)), Td(console.When(s.End)), Td(Code(g.Text(s.Patch))), Td(g.Text(s.Format)))
		})),
		Div(Class("columns"), running, console.Panel(fmt.Sprint("Schedule season ", next.Number), f.draw(
			fields(f.moment("Start", "start", next.Start), f.moment("End", "end", next.End)), pinFields(f, l, next),
			muted(fmt.Sprintf("With no start, it begins as the last one ends. With no end, it lasts %d months. Ranked play is closed in any gap.", l.Content.Seasons.Months)),
			buttons(button("Schedule", primary))))),
	}, cmp.Or(err, opsErr)
}

func timeBadge(now, start, end time.Time) g.Node {
	switch {
	case now.Before(start):
		return console.Badge(console.Warn, "ahead")
	case now.Before(end):
		return console.Badge(console.Good, "running")
	}
	return console.Badge(console.Plain, "ended")
}

func (v *visit) runningPanel(l *league.League, s league.Season) g.Node {
	pin, move, end := v.form(v.inGame("seasons"), "repin", ""), v.form(v.inGame("seasons"), "move", ""), v.form(v.inGame("seasons"), "end", fmt.Sprint(s.Number))
	return console.Panel(fmt.Sprintf("Season %d, which is running", s.Number),
		pin.draw(pinFields(pin, l, s), buttons(button("Pin to these"), muted("Ratings are kept, and so are matches under way."))), Hr(),
		move.draw(fields(move.moment("End", "end", s.End), button("Move the end"))), Hr(),
		end.draw(end.tick("sure", "yes", false, g.Text("I know that the next season resets ratings, and that this cannot be undone")), buttons(danger("End it now"))))
}

func pinFields(f form, l *league.League, s league.Season) g.Node {
	var patches, formats []string
	e := l.Edition()
	for i, game := range e.Games() {
		if patch := game.Info().Content; i == 0 {
			patches = append(patches, patch, "Current: "+patch)
		} else if !slices.Contains(patches, patch) {
			patches = append(patches, patch, patch)
		}
	}
	for _, format := range append([]string{l.Content.Seasons.Format}, service.Formats(e.Game)...) {
		if !slices.Contains(formats, format) {
			formats = append(formats, format, format)
		}
	}
	return fields(f.choice("Patch", "patch", s.Patch, patches...), f.choice("Format", "format", s.Format, formats...))
}

func changeSeason(v *visit) (string, error) {
	l, err := v.league()
	start, startErr := v.moment("start")
	end, endErr := v.moment("end")
	if err := cmp.Or(err, startErr, endErr); err != nil {
		return "", err
	}
	switch do := v.field("do"); {
	case do == "schedule":
		_, err = l.Schedule(v.ctx, v.caller.ID, league.Season{Start: start, End: end, Patch: v.field("patch"), Format: v.field("format")})
	case do == "repin":
		_, err = l.Repin(v.ctx, v.caller.ID, v.field("patch"), v.field("format"))
	case do == "move" && end.IsZero():
		err = dw.Errorf(league.BadSeason, "give the time at which the season should end")
	case do == "move":
		_, err = l.EndSeason(v.ctx, v.caller.ID, end)
	case do == "end":
		err = v.endSeason(l)
	default:
		err = v.unknownAction()
	}
	return v.inGame("seasons", "done", "saved"), err
}

// endSeason ends only the season that the page showed, so a form sent twice does not end the next as well.
func (v *visit) endSeason(l *league.League) error {
	s, err := l.Season(v.ctx)
	switch {
	case err != nil:
	case v.field("sure") == "":
		err = dw.Errorf(league.BadSeason, "tick the box to end the season")
	case v.field("of") != fmt.Sprint(s.Number):
		err = dw.Errorf(league.BadSeason, "that season has ended already, and season %d is running", s.Number)
	default:
		_, err = l.EndSeason(v.ctx, v.caller.ID, time.Time{})
	}
	return err
}
