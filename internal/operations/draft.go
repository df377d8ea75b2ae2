package operations

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/liveops"
	"github.com/deckwright/deckwright/internal/service"
)

func (v *visit) revising(r liveops.Revision, do, of string) form {
	return v.form(v.inGame(revisionPath(r.Number)), do, of)
}

// version has a change refused if another admin's has come since the page was drawn.
func version(r liveops.Revision) g.Node { return hidden("version", fmt.Sprint(r.Version)) }

func (v *visit) editor(l *league.League, r liveops.Revision) g.Node {
	f, blank := v.revising(r, "flags", ""), service.Offer{Goal: service.Goal{Count: service.CountMatches, Target: 1}}
	tomorrow := service.Day(v.Hall.Now()).End
	return g.Group{
		console.Panel("Note and flags", f.draw(version(r),
			Div(Class("ticks"), g.Map(slices.Sorted(maps.Keys(r.Flags)), func(flag string) g.Node {
				return g.Group{hidden("shown", flag), f.tick("on", flag, r.Flags[flag], Code(g.Text(flag)))}
			})),
			fields(f.text("What this revision is for", "note", r.Note, MaxLength("200")), f.text("Add a flag, switched on", "flag", ""), button("Save note and flags")))),
		console.Panel("Events", Div(g.Map(append(slices.Clone(r.Events), liveops.Event{Offer: blank, Start: tomorrow, End: tomorrow.AddDate(0, 0, 7)}), func(e liveops.Event) g.Node {
			f := v.revising(r, "event", e.ID)
			return offerForm(l, r, f, e.Offer, "Add an event", v.eventBadge(r.Plan, e),
				fields(f.moment("Start", "start", e.Start), f.moment("End, which is excluded", "end", e.End), f.text("Flag", "flag", e.Flag, Placeholder("event. and its ID"))))
		}))),
		console.Panel("Quests", Div(g.Map(append(slices.Clone(r.Quests), service.Quest{Offer: blank}), func(q service.Quest) g.Node {
			f := v.revising(r, "quest", q.ID)
			return offerForm(l, r, f, q.Offer, "Add a quest", console.Badge(console.Plain, q.Period),
				fields(f.choice("Period", "period", q.Period, service.Daily, "Each day", service.Weekly, "Each week, from Monday", service.Seasonal, "Each season")))
		}))),
	}
}

var countable = []string{
	service.CountMatches, "Matches played", service.CountWins, "Matches won", service.CountScore, "Score",
	service.CountPlayed, "Cards played", service.CountStatistic, "A statistic of the match",
	service.CountScenarios, "Scenarios finished", service.CountCleared, "Different scenarios cleared",
}

// offerForm edits a quest or an event, or adds one if it has no ID.
func offerForm(l *league.League, r liveops.Revision, f form, o service.Offer, adding string, badge, when g.Node) g.Node {
	summary := g.Group{B(g.Text(offerName(l, o))), badge, Span(Class("muted"), g.Text(rewardText(l, o.Reward)))}
	if o.ID == "" {
		summary = g.Group{Span(Class("add"), g.Text(adding))}
	}
	return Details(Class("offer"), g.If(f.typed != nil, g.Attr("open")), Summary(summary), f.draw(version(r),
		fields(f.text("ID, under which progress is kept", "id", o.ID, Required()), f.text("Name, in which {terms} follow the theme", "name", string(o.Name), Required())),
		f.text("Help", "help", string(o.Help)), when,
		fields(f.choice("Goal", "count", o.Goal.Count, countable...), f.number("How many", "target", o.Goal.Target, 1, 100_000),
			f.text("Only these, with commas between", "only", strings.Join(o.Goal.Of, ", "), Placeholder("queues, card types or scenarios"))),
		f.reward(l, o.Reward),
		buttons(button("Save", primary), g.If(o.ID != "", danger("Remove", Name("remove"), Value("yes"), FormNoValidate())))))
}

func revise(v *visit) (string, error) {
	l, err := v.league()
	if err != nil {
		return "", err
	}
	r, err := v.revision(l, v.r.PathValue("number"))
	if err != nil {
		return "", err
	}
	if r.Version, err = whole("the version", v.field("version")); err != nil {
		return "", err
	}
	switch v.field("do") {
	case "stage":
		_, err := l.Ops.Move(v.ctx, v.caller.ID, r.Number, r.Version, liveops.Stage(v.field("of")))
		return v.inGame(revisionPath(r.Number), "done", v.field("of")), err
	case "flags":
		v.reviseFlags(&r)
	case "quest":
		err = v.reviseQuest(l, &r)
	case "event":
		err = v.reviseEvent(l, &r)
	default:
		err = v.unknownAction()
	}
	if err == nil {
		_, err = l.Ops.Edit(v.ctx, v.caller.ID, r)
	}
	return v.inGame(revisionPath(r.Number), "done", "saved"), err
}

func (v *visit) reviseFlags(r *liveops.Revision) {
	r.Note = v.field("note")
	for _, flag := range v.r.PostForm["shown"] {
		r.Flags[flag] = slices.Contains(v.r.PostForm["on"], flag)
	}
	if flag := v.field("flag"); flag != "" {
		r.Flags[flag] = true
	}
}

func (v *visit) offer(l *league.League) (service.Offer, error) {
	o := service.Offer{ID: v.field("id"), Name: service.Words(v.field("name")), Help: service.Words(v.field("help")), Goal: service.Goal{Count: v.field("count")}}
	for only := range strings.SplitSeq(v.field("only"), ",") {
		if only = strings.TrimSpace(only); only != "" {
			o.Goal.Of = append(o.Goal.Of, only)
		}
	}
	var targetErr, rewardErr error
	o.Goal.Target, targetErr = whole("the goal", v.field("target"))
	o.Reward, rewardErr = v.reward(l)
	return o, cmp.Or(targetErr, rewardErr)
}

// put replaces the item that a form is about, removes it, or adds a new one.
func put[T any](v *visit, all []T, item T, id func(T) string) []T {
	at := slices.IndexFunc(all, func(each T) bool { return id(each) == v.field("of") })
	switch removing := v.field("remove") != ""; {
	case at >= 0 && removing:
		return slices.Delete(all, at, at+1)
	case at >= 0:
		all[at] = item
	case !removing:
		all = append(all, item)
	}
	return all
}

func (v *visit) reviseQuest(l *league.League, r *liveops.Revision) error {
	o, err := v.offer(l)
	r.Quests = put(v, r.Quests, service.Quest{Offer: o, Period: v.field("period")}, func(q service.Quest) string { return q.ID })
	return err
}

const eventFlags = "event."

// reviseEvent gives an event its flag, switched on, and drops those of events that have gone.
func (v *visit) reviseEvent(l *league.League, r *liveops.Revision) error {
	o, err := v.offer(l)
	start, startErr := v.moment("start")
	end, endErr := v.moment("end")
	e := liveops.Event{Offer: o, Flag: cmp.Or(v.field("flag"), eventFlags+o.ID), Start: start, End: end}
	r.Events = put(v, r.Events, e, func(e liveops.Event) string { return e.ID })
	if _, known := r.Flags[e.Flag]; !known && v.field("remove") == "" {
		r.Flags[e.Flag] = true
	}
	maps.DeleteFunc(r.Flags, func(flag string, _ bool) bool {
		return strings.HasPrefix(flag, eventFlags) && !slices.ContainsFunc(r.Events, func(e liveops.Event) bool { return e.Flag == flag })
	})
	return cmp.Or(err, startErr, endErr)
}
