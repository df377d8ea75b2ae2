package table

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// Friends makes a link lead to a new online room. Where there is no server, as in
// an exported site, the link is hidden.
func Friends() g.Node { return g.Group{Href("host"), Data("online", "")} }

// Online is the [Scene.Mode] of a match in a room.
const Online = "online"

// OnlineArchive is like [Friends], for the matches finished in the server's rooms.
func OnlineArchive() g.Node { return g.Group{Href("archive"), Data("online", "")} }

// Service is like [Friends], for the accounts and ranked play of a game that has a service.yaml.
func Service() g.Node { return g.Group{Href("home"), Data("online", "")} }

// A Deck is one that a player may bring to a room.
type Deck struct {
	Name string
	// Option becomes the game's option deck0, deck1 or so on, by the player's seat.
	Option string

	_ [0]func() // keeps == off it, so that it can gain a list
}

// Decline marks the [Move] button that lets a chance to respond go by. With
// [Scene.AutoDecline] on, it presses itself where it is the only legal move. Online
// it then waits for a random moment whoever presses it, so that its timing does
// not show what the hand holds.
func (s *Scene) Decline() g.Node {
	if len(s.Legal) == 1 {
		return Data("decline", "forced")
	}
	return Data("decline", "chosen")
}

// AutoDecline is the switch for [Scene.Decline], which the browser remembers.
func (s *Scene) AutoDecline(label g.Node) g.Node {
	return Label(Class("switch"), Input(ID("auto-decline"), Type("checkbox")), label)
}
