package operations

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/liveops"
	"github.com/deckwright/deckwright/internal/service"
)

func livePage(v *visit) (g.Group, error) {
	v.title, v.tab = "Live ops", "Live ops"
	l, err := v.league()
	if err != nil {
		return nil, err
	}
	live, liveErr := l.Ops.Live(v.ctx)
	warnings, warningsErr := l.Ops.Warnings(v.ctx)
	revisions, err := l.Ops.Revisions(v.ctx)
	f := v.form(v.inGame("live"), "draft", "")
	return g.Group{
		console.Heading(title(l)+": live ops", fmt.Sprintf("Revision %d is live. To change a quest, an event or a flag, start a draft, stage it and publish it.", live.Number), v.otherGames(l, "live")),
		notices(warnings),
		console.Panel("Revisions",
			grid("Revisions", "", []string{"Revision", "Stage", "Note", "By", "Last changed"}, revisions, func(r liveops.Revision) g.Node {
				return Tr(Th(Scope("row"), A(Href(v.to(v.inGame(revisionPath(r.Number)))), g.Textf("Revision %d", r.Number))),
					Td(stageBadge(r, live)), Td(Class("prose"), g.Text(r.Note)), Td(v.who(r.Author)), Td(console.When(r.Changed)))
			}),
			f.draw(fields(f.text("What the next is for", "note", "", MaxLength("200")),
				f.choice("Start from", "from", "", fmt.Sprint(live.Number), "The live revision", "content", "service.yaml, with its events from today"),
				button("Start a draft", primary)))),
		v.planPanels(l, live.Plan),
	}, cmp.Or(liveErr, warningsErr, err)
}

func revisionPath(number int) string { return fmt.Sprint("live/", number) }

func stageBadge(r, live liveops.Revision) g.Node {
	if r.Number == live.Number {
		return console.Badge(console.Good, "live")
	} else if r.Stage == liveops.Draft || r.Stage == liveops.Staged {
		return console.Badge(console.Warn, string(r.Stage))
	}
	return console.Badge(console.Plain, string(r.Stage))
}

func flagBadges(flags map[string]bool) g.Node {
	return Span(Class("chips"), g.Map(slices.Sorted(maps.Keys(flags)), func(flag string) g.Node {
		return console.Badge(map[bool]console.Tone{true: console.Good, false: console.Plain}[flags[flag]], flag+" "+onOff(flags[flag]))
	}))
}

func onOff(on bool) string { return map[bool]string{true: "on", false: "off"}[on] }

// planPanels show a plan that cannot be edited.
func (v *visit) planPanels(l *league.League, p liveops.Plan) g.Node {
	name := func(o service.Offer) g.Node {
		return Th(Scope("row"), Class("prose"), g.Text(offerName(l, o)), Br(), Code(Class("muted"), g.Text(o.ID)))
	}
	return g.Group{
		console.Panel("Flags", flagBadges(p.Flags)),
		console.Panel("Events", grid("Events", "There are no events.", []string{"Event", "Status", "Start", "End", "Goal", "Reward"}, p.Events, func(e liveops.Event) g.Node {
			return Tr(name(e.Offer), Td(v.eventBadge(p, e)), Td(console.When(e.Start)), Td(console.When(e.End)), Td(Class("prose"), g.Text(goalText(e.Goal))), Td(Class("prose"), g.Text(rewardText(l, e.Reward))))
		})),
		console.Panel("Quests", grid("Quests", "There are no quests.", []string{"Quest", "Period", "Goal", "Reward"}, p.Quests, func(q service.Quest) g.Node {
			return Tr(name(q.Offer), Td(g.Text(q.Period)), Td(Class("prose"), g.Text(goalText(q.Goal))), Td(Class("prose"), g.Text(rewardText(l, q.Reward))))
		})),
	}
}

func (v *visit) eventBadge(p liveops.Plan, e liveops.Event) g.Node {
	if !p.Flags[e.Flag] {
		return console.Badge(console.Plain, "flag off")
	}
	return timeBadge(v.Hall.Now(), e.Start, e.End)
}

func offerName(l *league.League, o service.Offer) string {
	return o.Name.In(l.Edition().Pack.Theme(""))
}

func goalText(goal service.Goal) string {
	return strings.TrimSuffix(fmt.Sprintf("%s: %d (%s)", goal.Count, goal.Target, strings.Join(goal.Of, ", ")), " ()")
}

func rewardText(l *league.League, r service.Reward) string {
	var parts []string
	theme := l.Edition().Pack.Theme("")
	for _, id := range slices.Sorted(maps.Keys(r.Amounts)) {
		c, _ := l.Content.Currency(id)
		parts = append(parts, balance.Count(r.Amounts[id], "")+" "+cmp.Or(c.Name.In(theme), id))
	}
	for _, id := range r.Cosmetics {
		c, _ := l.Content.Cosmetic(id)
		parts = append(parts, cmp.Or(c.Name.In(theme), id))
	}
	return strings.Join(parts, ", ")
}

func startDraft(v *visit) (string, error) {
	l, err := v.league()
	if err != nil {
		return "", err
	}
	from := liveops.Revision{Plan: l.Ops.FromContent()}
	if v.field("from") != "content" {
		if from, err = v.revision(l, v.field("from")); err != nil {
			return "", err
		}
	}
	r, err := l.Ops.Draft(v.ctx, v.caller.ID, v.field("note"), from.Plan)
	return v.inGame(revisionPath(r.Number), "done", "drafted"), err
}

func (v *visit) revision(l *league.League, number string) (liveops.Revision, error) {
	n, err := whole("a revision", number)
	if err != nil {
		return liveops.Revision{}, err
	}
	return l.Ops.Revision(v.ctx, n)
}

func revisionPage(v *visit) (g.Group, error) {
	v.title, v.tab = "Revision", "Live ops"
	l, err := v.league()
	if err != nil {
		return nil, err
	}
	r, err := v.revision(l, v.r.PathValue("number"))
	if err != nil {
		return nil, err
	}
	v.title = fmt.Sprintf("%s: revision %d", title(l), r.Number)
	live, err := l.Ops.Live(v.ctx)
	body := v.planPanels(l, r.Plan)
	if r.Stage == liveops.Draft {
		body = v.editor(l, r)
	}
	changes := differences(l, live.Plan, r.Plan)
	return g.Group{
		console.Heading(v.title, r.Note, v.stageButtons(r, live)),
		console.Panel("", Dl(Class("facts"), fact("Stage", stageBadge(r, live)), fact("Last changed", console.When(r.Changed)), fact("Drafted by", v.who(r.Author)),
			g.If(r.Number != live.Number, fact(fmt.Sprint("Against revision ", live.Number), g.If(len(changes) == 0, g.Text("No difference")),
				Ul(Class("changes"), g.Map(changes, func(change string) g.Node { return Li(g.Text(change)) })))))),
		body,
	}, err
}

func (v *visit) stageButtons(r, live liveops.Revision) (all g.Group) {
	for _, to := range r.Stage.Next() {
		press := map[liveops.Stage]g.Node{
			liveops.Draft: button("Back to draft"), liveops.Staged: button("Stage", primary),
			liveops.Published: button("Publish", primary), liveops.Deprecated: danger("Deprecate"),
		}[to]
		if r.Number == live.Number {
			press = danger("Deprecate, and go back to the one before")
		} else if r.Stage == liveops.Draft && to == liveops.Deprecated {
			press = danger("Give up this draft")
		}
		all = append(all, v.revising(r, "stage", string(to)).draw(version(r), press))
	}
	if r.Stage != liveops.Draft {
		all = append(all, v.form(v.inGame("live"), "draft", "").draw(hidden("from", fmt.Sprint(r.Number)), hidden("note", r.Note), button("Copy to a new draft")))
	}
	return all
}

// differences says what would change for players if a plan took the live one's place.
func differences(l *league.League, live, p liveops.Plan) (changes []string) {
	before, after := described(l, live), described(l, p)
	all := maps.Clone(before)
	maps.Copy(all, after)
	for _, key := range slices.Sorted(maps.Keys(all)) {
		was, had := before[key]
		now, has := after[key]
		switch {
		case !had:
			changes = append(changes, fmt.Sprintf("Adds %s: %s", key, now.short))
		case !has:
			changes = append(changes, "Removes "+key)
		case was.short != now.short:
			changes = append(changes, fmt.Sprintf("Changes %s: %s → %s", key, was.short, now.short))
		case was != now:
			changes = append(changes, "Changes the words or the flag of "+key)
		}
	}
	return changes
}

type description struct{ short, whole string }

func described(l *league.League, p liveops.Plan) map[string]description {
	all := map[string]description{}
	offer := func(kind string, o service.Offer, when string, whole any) {
		text, _ := json.Marshal(whole) // it has been stored as JSON
		all["the "+kind+" "+o.ID] = description{fmt.Sprintf("%s, %s, for %s", when, goalText(o.Goal), rewardText(l, o.Reward)), string(text)}
	}
	for _, q := range p.Quests {
		offer("quest", q.Offer, q.Period, q)
	}
	for _, e := range p.Events {
		const day = "2 Jan 2006 15:04"
		offer("event", e.Offer, e.Start.UTC().Format(day)+" to "+e.End.UTC().Format(day), e)
	}
	for flag, on := range p.Flags {
		all["the flag "+flag] = description{short: onOff(on)}
	}
	return all
}
