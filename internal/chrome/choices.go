package chrome

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
)

// WordsOr names something that a theme need not know of, such as a game's own option.
func (c Chrome) WordsOr(key, fallback string) string {
	if _, ok := c.Theme.Words[key]; ok || fallback == "" {
		return c.Words(key)
	}
	return strings.ToUpper(fallback[:1]) + fallback[1:]
}

// Choice is one field of a form, as it has been filled in. It is left out if there is no choice.
func (c Chrome) Choice(form map[string]string, name, legend string, values []string, preset string, label func(string) string) g.Node {
	chosen := cmp.Or(form[name], preset)
	_, explained := c.Theme.Words[name+"."+chosen+".help"]
	return g.If(len(values) > 1, FieldSet(ID("choice-"+name), Legend(g.Text(legend)),
		Div(Class("buttons"), g.Map(values, func(value string) g.Node {
			return Label(ID(fmt.Sprint(name, "-", value)), Class("button"),
				Input(Type("radio"), Name(name), Value(value), g.If(value == chosen, Checked())), g.Text(label(value)))
		})),
		g.If(explained, P(Class("muted"), c.Say(name+"."+chosen+".help")))))
}

// BotName is what players call a bot.
func (c Chrome) BotName(bot string) string { return c.WordsOr("bot."+bot, bot) }

// BotChoice is the field called bot.
func (c Chrome) BotChoice(form map[string]string) g.Node {
	return c.Choice(form, "bot", c.Words("lobby.bot"), c.Bots(), c.Bots()[0], c.BotName)
}

// Options are the game's own choices at a seat count, as fields called option.NAME.
func (c Chrome) Options(form map[string]string, seats int) g.Node {
	return g.Map(c.Game.Info().Options, func(o dw.Option) g.Node {
		key := "option." + o.Name
		return g.If(o.AppliesTo(seats), c.Choice(form, key, c.WordsOr(key, o.Help), o.Choices, o.Default, func(value string) string {
			return c.WordsOr(key+"."+value, value)
		}))
	})
}
