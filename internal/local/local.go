// Package local plays a game on one device, as a function from a request and the
// browser's saves to frames and new saves. It keeps nothing between calls.
package local

import (
	"errors"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/chrome"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/pack"
)

// A Request is one thing that the person did.
type Request struct {
	Do      string            `json:"do"`
	Move    string            `json:"move"` // or a profile's action
	Picks   []string          `json:"picks"`
	Form    map[string]string `json:"form"`
	Page    string            `json:"page"` // the address after the #
	Inspect string            `json:"inspect"`
	Theme   string            `json:"theme"`

	Stored   map[string]string `json:"stored"`   // by slot
	Aside    []string          `json:"aside"`    // the keys of saves that could not be opened
	Revision int               `json:"revision"` // of the saves that the person was looking at
	Entropy  string            `json:"entropy"`
	Date     string            `json:"date"`

	lab *labParts // nil for a player
}

// A Response is what the browser must store and show.
type Response struct {
	SetAside   []string          `json:"set_aside,omitempty"` // slots to copy somewhere safe first
	Store      map[string]string `json:"store,omitempty"`     // the slots that changed
	Page       *string           `json:"page,omitempty"`      // a new address
	Frames     []Frame           `json:"frames"`
	Stylesheet string            `json:"stylesheet"`
	Download   *File             `json:"download,omitempty"`
}

// A Frame is the whole screen at one moment.
type Frame struct {
	HTML  string      `json:"html"`
	Sound *pack.Sound `json:"sound,omitempty"`
}

// A File is for the person to keep.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// A call is one request being answered.
type call struct {
	chrome.Chrome
	saves
	request  Request
	response Response
	notice   string
	outdated bool   // a save is from a newer version
	incoming *saves // a backup being previewed
}

// Handle answers a request. Whatever is wrong with it is explained in the frame,
// and changes nothing.
func Handle(e *edition.Edition, r Request) Response {
	c := open(e, r)
	if c.outdated {
		c.notice, c.response.SetAside, c.response.Store = "", nil, nil
		c.show(moment{})
	} else if c.response.SetAside != nil {
		c.show(moment{})
	} else if err := c.do(); err != nil {
		c = open(e, r)
		c.notice = err.Error()
		c.show(moment{sound: "refuse"})
	}
	return c.response
}

func open(e *edition.Edition, r Request) *call {
	c := &call{Chrome: chrome.New(e, r.Theme, ""), request: r}
	c.response.Stylesheet, c.response.Store = Stylesheet(e.Pack, c.Theme), map[string]string{}
	if err := c.openMatch(e, r.Stored[matchSlot]); err != nil {
		c.setAside(matchSlot, err)
		c.response.Store[matchSlot] = c.matchText()
	}
	err := c.openProfile(e, r.Stored[profileSlot])
	if err != nil {
		c.setAside(profileSlot, err)
	}
	if c.profile != nil && (err != nil || r.Stored[profileSlot] == "") {
		c.response.Store[profileSlot] = c.profileText(e)
	}
	if c.archive, err = readArchive(r.Stored[archiveSlot]); err != nil {
		c.setAside(archiveSlot, err)
		c.storeArchive()
	}
	if c.playing() && e.Former != nil && r.Page == c.matchPage() { // it may have been dealt before a publication
		c.Theme = e.Under(c.match.Game().Info().Content).Pack.Theme(c.Theme.ID)
	}
	c.settle() // in case the match was stored and the profile then was not
	c.arrive()
	return c
}

func (c *call) setAside(slot string, why error) {
	c.outdated = c.outdated || errors.Is(why, errNewer) && c.request.Do != "afresh"
	c.response.SetAside = append(c.response.SetAside, slot)
	c.notice = strings.TrimSpace(c.notice + " " + c.Words("notice.damaged."+slot, "why", why.Error()+"."))
}

// Stylesheet returns a theme's address, which changes when the theme does.
func Stylesheet(p *pack.Pack, t *pack.Theme) string {
	return "themes/" + t.ID + ".css?" + p.PresentationHash
}

// reads are the requests that cannot be stale: at most, they add to the archive.
var reads = map[string]func(*call) error{
	"show": (*call).redraw, "afresh": (*call).redraw, "backup": (*call).backUp, "preview": (*call).preview, "preview-undo": (*call).preview,
	"record": (*call).download, "notation": (*call).download, "paste": (*call).paste,
}

var changes = map[string]func(*call) error{
	"start": (*call).startFromLobby, "act": (*call).act, "restore": (*call).restore, "undo": (*call).undo,
}

// inMatch are the requests that need a match.
var inMatch = map[string]func(*call) error{
	"move": (*call).move, "hint": (*call).hint, "reveal": (*call).reveal, "concede": (*call).concede,
	"again": (*call).again, "leave": (*call).leave,
}

func (c *call) do() error {
	name := c.request.Do
	if read, ok := reads[name]; ok {
		return read(c)
	}
	change, ok := changes[name]
	if !ok && c.match != nil {
		change, ok = inMatch[name]
	}
	if !ok && c.match != nil && c.request.lab != nil {
		change, ok = c.request.lab.requests[name]
	}
	switch {
	case c.request.Revision != c.revision():
		return errors.New(c.Words("notice.stale"))
	case !ok:
		return dw.Errorf(dw.UnknownMove, "%.20q cannot be done now", name)
	}
	return change(c)
}

func (c *call) redraw() error {
	if c.request.Revision == c.revision() && len(c.request.Picks) > 0 {
		c.show(moment{picks: c.request.Picks, sound: "pick"})
	} else {
		c.show(moment{})
	}
	return nil
}

func (c *call) storeMatch() { c.response.Store[matchSlot] = c.matchText() }

func (c *call) storeProfile() {
	c.profileSave.Revision++
	c.response.Store[profileSlot] = c.profileText(c.Edition)
}

func (c *call) goTo(page string) {
	if page != c.request.Page {
		c.request.Page, c.response.Page = page, &page
	}
}

// seed returns the request's entropy, made different for each use.
func (c *call) seed(use string) (dw.Seed, error) {
	if len(c.request.Entropy) < 2*len(dw.Seed{}) {
		return dw.Seed{}, dw.Errorf(dw.BadSetup, "the request has no entropy to shuffle with")
	}
	return dw.SeedOf(use + " " + c.request.Entropy), nil
}
