package table

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// Aims lets a [Pick] button be dragged. That picks it, so the screen can show where
// it may go, and an arrow follows the pointer until it is let go over what is [AimedAt].
func Aims() g.Node { return Data("aims", "") }

// AimedAt makes a drag that ends on an element press the button with an id.
func AimedAt(button string) g.Node { return Data("target", button) }

// Arrow joins two elements, by id. Its parent must be positioned.
func Arrow(from, to string, attributes ...g.Node) g.Node {
	return Span(Class("arrow"), Aria("hidden", "true"), Data("tail", from), Data("head", to), g.Group(attributes))
}

// ClearPicks makes a button empty [Scene.Picks].
func ClearPicks() g.Node { return Data("do", "show") }

// SkipEffects is a switch that stills every glide and [Effect]. The browser remembers it.
func (k Kit) SkipEffects(label g.Node) g.Node {
	return Label(Class("switch"), Input(ID("skip-effects"), Type("checkbox")), label)
}

// Art draws a card's picture alone, to fill a positioned parent.
func (k Kit) Art(id string) g.Node {
	group := k.Theme.Field(id, "group")
	return Span(Class("art"), Aria("hidden", "true"), Data("frame", k.Theme.Field(id, "type")), Data("group", group), k.picture(k.Theme.Look(id), group))
}
