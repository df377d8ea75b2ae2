package table

import (
	"encoding/json"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
)

// Life is a game's life outside a match, such as its decks and rewards. It is as
// pure as the rules: the table stores the profile, and calls it.
type Life struct {
	// Version is that of the profile's JSON, from 1.
	Version int
	// Open reads a stored profile, or with nil makes a new one. What is stored is
	// untrusted; after an error it is set aside, not lost.
	Open func(g dw.Game, stored json.RawMessage) (Profile, error)
	// Migrate turns the JSON of one version into that of the next. It is needed
	// from Version 2 on.
	Migrate func(from int, stored json.RawMessage) (json.RawMessage, error)
	// Lobby keeps the standard lobby, for a page to place: see [Page.Lobby].
	Lobby bool
	// Canon gives pages the books and citations, and so puts them in an exported site: see [Page.Canon].
	Canon bool
}

// A Profile is what a player keeps between matches. It is stored as its JSON.
type Profile interface {
	// Page draws a page. The first is called "home".
	Page(*Page) g.Node
	// Act does what an [Act] button said. After an error, which the player is
	// shown, nothing is stored. "again MODE" asks for another match like the last.
	Act(p *Page, action string) error
	// Settle takes a match that has ended, exactly once.
	Settle(Result)
	// Summary describes the profile in a line, for the Vault's preview.
	Summary(Kit) string
}

// A Page is a request to a [Profile].
type Page struct {
	Kit
	// Name is the address after the #. Act may change it, to go elsewhere.
	Name string
	// Playing reports a match under way, which [Resume] links to.
	Playing bool
	// Date is today in UTC, as 2006-01-02, by the player's own clock.
	Date string
	// Form holds the fields of the page's [Fields] form, by name.
	Form map[string]string
	// Picks are as in [Scene.Picks]. An Act clears them.
	Picks []string
	// Lobby is the standard lobby, if [Life.Lobby] asks for it. Its matches have no mode.
	Lobby g.Node
	// Canon holds the text of books/* and citations.jsonl in the content's canon folder, by
	// those names, if [Life.Canon] asks for it. Do not change it.
	Canon map[string]string
	// Rand is fresh for each Act.
	Rand *dw.Rand
	// Start is set by Act to begin a match.
	Start *Plan
}

// A Plan is a match to begin.
type Plan struct {
	Mode    string   // the game's own name for this kind of match
	Bots    []string // one of [App.Bots] for each seat, or "" for a person at this device
	Options map[string]string
	Seed    string // any text, for a deal that everyone shares; "" for a fresh one
}

// A Result is a match that was played to its end on this device.
type Result struct {
	Mode  string   // as its [Plan] gave it
	Bots  []string // the same
	Date  string   // when it began
	Match *dw.Match
}

// The addresses of the table's own pages.
const (
	Resume  = "#match"   // the match under way
	Archive = "#archive" // finished matches, with their replays
	Vault   = "#vault"
	Cards   = "#cards"
)

// Fields marks the one form of a page whose fields reach [Page.Form]. The page is
// redrawn when one changes. Give the form's [Act] buttons the type "button".
func Fields() g.Node { return g.Attr("data-submit", "show") }

// Act makes a button call [Profile.Act].
func Act(action string) g.Node { return g.Attr("data-act", action) }

// Inspect makes an element show a card's details: a button that does nothing else
// when it is pressed, and any other on a right click or a long press.
func Inspect(id string) g.Node { return g.Attr("data-inspect", id) }
