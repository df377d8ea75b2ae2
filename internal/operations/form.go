package operations

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/service"
)

// A form is one of several on a page. If it is the one that was just refused, it keeps what was typed.
type form struct {
	action, do, of string // where it goes, what it does, and to what
	typed          url.Values
}

func (v *visit) form(path, do, of string) form {
	f := form{action: v.to(path), do: do, of: of}
	if v.refused && v.field("do") == do && v.field("of") == of {
		f.typed = v.r.PostForm
	}
	return f
}

func (f form) draw(fields ...g.Node) g.Node {
	return Form(Method("post"), Action(f.action), Class("stack"), hidden("do", f.do), hidden("of", f.of), g.Group(fields))
}

func (f form) value(name, usual string) string {
	if f.typed != nil {
		return f.typed.Get(name)
	}
	return usual
}

func hidden(name, value string) g.Node { return Input(Type("hidden"), Name(name), Value(value)) }

func (f form) text(label, name, value string, more ...g.Node) g.Node {
	return console.Field(label, Input(Name(name), Value(f.value(name, value)), g.Group(more)))
}

func (f form) number(label, name string, value, least, most int) g.Node {
	return f.text(label, name, strconv.Itoa(value), Type("number"), Min(strconv.Itoa(least)), Max(strconv.Itoa(most)))
}

// momentFormat is that of a browser's datetime-local field.
const momentFormat = "2006-01-02T15:04"

func (f form) moment(label, name string, t time.Time) g.Node {
	var value string
	if !t.IsZero() {
		value = t.UTC().Format(momentFormat)
	}
	return Div(Class("moment"), f.text(label+" (UTC)", name, value, Type("datetime-local")))
}

// choice takes values and their labels in turn.
func (f form) choice(label, name, value string, options ...string) g.Node {
	var nodes g.Group
	for pair := range slices.Chunk(options, 2) {
		nodes = append(nodes, Option(Value(pair[0]), g.If(pair[0] == f.value(name, value), Selected()), g.Text(pair[1])))
	}
	return console.Field(label, Select(Name(name), nodes))
}

// tick is one of the boxes that share a name.
func (f form) tick(name, value string, ticked bool, label g.Node) g.Node {
	if f.typed != nil {
		ticked = slices.Contains(f.typed[name], value)
	}
	return Label(Class("tick"), Input(Type("checkbox"), Name(name), Value(value), g.If(ticked, Checked())), label)
}

func (f form) reward(l *league.League, r service.Reward) g.Node {
	theme := l.Edition().Pack.Theme("")
	return FieldSet(Class("stack"), Legend(g.Text("Reward")),
		fields(g.Map(l.Content.Currencies, func(c service.Currency) g.Node {
			return f.number(c.Name.In(theme), "amount."+c.ID, r.Amounts[c.ID], 0, service.MaxReward)
		})),
		Div(Class("ticks"), g.Map(l.Content.Cosmetics, func(c service.Cosmetic) g.Node {
			return f.tick("cosmetic", c.ID, slices.Contains(r.Cosmetics, c.ID), g.Text(c.Name.In(theme)))
		})))
}

func fields(all ...g.Node) g.Node  { return Div(Class("fields"), g.Group(all)) }
func buttons(all ...g.Node) g.Node { return Div(Class("buttons"), g.Group(all)) }

func button(label string, more ...g.Node) g.Node {
	return Button(Class("button"), g.Group(more), g.Text(label))
}

func danger(label string, more ...g.Node) g.Node {
	return Button(Class("button danger"), g.Group(more), g.Text(label))
}

func link(label, address string) g.Node { return A(Class("button"), Href(address), g.Text(label)) }

var primary = Data("primary", "")

func muted(text string) g.Node { return P(Class("muted"), g.Text(text)) }
func empty(text string) g.Node { return P(Class("empty"), g.Text(text)) }

// grid is a table, or a line that says why there is none.
func grid[T any](label, ifNone string, headers []string, items []T, row func(T) g.Node) g.Node {
	if len(items) == 0 {
		return empty(ifNone)
	}
	var labels string // for a narrow screen, where each row is stacked
	for i, header := range headers {
		labels += "--column-" + strconv.Itoa(i+1) + ":" + strconv.Quote(header) + ";"
	}
	return Div(Class("stacks"), Style(labels), console.Grid(label, headers, g.Map(items, row)))
}

// fact is one of a list of definitions.
func fact(name string, value ...g.Node) g.Node { return Div(Dt(g.Text(name)), Dd(value...)) }

func (v *visit) field(name string) string { return strings.TrimSpace(v.r.PostFormValue(name)) }

func (v *visit) unknownAction() error {
	return dw.Errorf(room.BadRequest, "this page cannot %.30q", v.field("do"))
}

// whole reads a number. A blank is 0.
func whole(what, text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil && text != "" {
		return 0, dw.Errorf(room.BadRequest, "%s must be a whole number, not %.20q", what, text)
	}
	return n, nil
}

// moment reads a time in UTC. A blank is the zero time.
func (v *visit) moment(name string) (time.Time, error) {
	for _, format := range []string{momentFormat, momentFormat + ":05", time.DateOnly, ""} {
		if t, err := time.Parse(format, v.field(name)); err == nil && format == "" {
			return time.Time{}, nil
		} else if err == nil {
			return t, nil
		}
	}
	return time.Time{}, dw.Errorf(room.BadRequest, "the %s must be a time such as 2030-01-31T18:00, not %.30q", name, v.field(name))
}

func (v *visit) reward(l *league.League) (r service.Reward, err error) {
	r = service.Reward{Amounts: service.Amounts{}, Cosmetics: v.r.PostForm["cosmetic"]}
	for _, c := range l.Content.Currencies {
		if amount, err := whole(c.ID, v.field("amount."+c.ID)); err != nil {
			return r, err
		} else if amount != 0 {
			r.Amounts[c.ID] = amount
		}
	}
	return r, nil
}
