package table

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/pack"
)

// A Kit draws things in a theme.
type Kit struct {
	Theme *pack.Theme
	// Files is the address that the pack's pictures are served under.
	Files string
}

// Say returns the theme's words for a key, with a tooltip on each glossary term.
// [pack.Theme.Say] describes the arguments.
func (k Kit) Say(key string, args ...any) g.Node { return k.Text(k.Theme.Say(key, args...)) }

// Words is Say as plain text, for attributes.
func (k Kit) Words(key string, args ...any) string { return k.Theme.Say(key, args...).String() }

// Text draws text with a tooltip on each glossary term.
func (k Kit) Text(text pack.Text) g.Node {
	return g.Map(text, func(span pack.Span) g.Node {
		if span.Term == "" {
			return g.Text(span.Text)
		}
		help := k.Theme.Help(span.Term)
		return Span(Class("term"), g.If(help != "", Title(help)), g.Text(span.Text))
	})
}

// Icon draws one of the theme's icons in the colour of the text around it.
func (k Kit) Icon(name string) g.Node {
	file, ok := k.Theme.Icons[name]
	return g.If(ok, Span(Class("icon"), k.mask(file)))
}

func (k Kit) mask(file string) g.Node { return Style("mask-image:url(" + k.Files + file + ")") }

// Dialog is a modal that an element with [Opens] shows.
func (k Kit) Dialog(id, title string, body ...g.Node) g.Node {
	return Dialog(ID(id), Aria("labelledby", id+"-title"),
		Header(H2(ID(id+"-title"), g.Text(title)), Form(Method("dialog"), Button(Class("button"), k.Say("nav.close")))),
		Div(Class("dialog-body"), g.Group(body)))
}

// The attributes below are all that the browser script understands.

// Move makes a button send a move, or an action of several.
func Move(notation string) g.Node { return Data("move", notation) }

// Pick makes a button add a token to [Scene.Picks], or take it out again.
func Pick(token string, picked bool) g.Node {
	return g.Group{Data("pick", token), Aria("pressed", fmt.Sprint(picked))}
}

// Key gives a button a keyboard shortcut.
func Key(key string) g.Node { return Aria("keyshortcuts", key) }

// Opens makes a button show a [Kit.Dialog].
func Opens(id string) g.Node { return g.Group{Data("open", id), Aria("haspopup", "dialog")} }

// Hand marks a row of buttons that arrow keys and digits reach, and whose cards
// can be dragged onto a [DropZone] instead of being pressed.
func Hand(label string) g.Node { return g.Group{Data("hand", ""), Role("group"), Aria("label", label)} }

// DropZone marks where cards are dropped. Cards that leave the screen fly to the
// element whose id is sink.
func DropZone(sink string) g.Node { return Data("sink", sink) }

// Travels lets a card glide to wherever the next frame has the same name. Where
// it is new, it comes from the element whose id is from. Only cards that the seat
// can see have a name, so a hidden card cannot be followed.
func Travels(name, from string) g.Node {
	return g.Group{ID("card-" + strings.ReplaceAll(name, " ", "_")), Data("from", from)}
}

// Effect floats a few words over its parent, once for each id.
func Effect(id, text string) g.Node {
	return Span(ID("effect-"+id), Class("effect"), Aria("hidden", "true"), g.Text(text))
}
