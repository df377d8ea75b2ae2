package local

import (
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/chrome"
	"github.com/deckwright/deckwright/table"
)

func (c *call) playing() bool { return c.match != nil && !c.match.Over() }

func (c *call) page() *table.Page {
	page := &table.Page{Kit: c.Kit, Name: c.request.Page, Playing: c.playing(), Date: c.today(), Form: c.request.Form, Canon: c.Canon()}
	if c.App.Life.Lobby {
		page.Lobby = c.lobby()
	}
	return page
}

func (c *call) hasLobby() bool { return c.profile == nil || c.App.Life.Lobby }

// today is "" unless the request's date has the form of one.
func (c *call) today() string {
	digitsAsZero := func(r rune) rune {
		if r >= '0' && r <= '9' {
			return '0'
		}
		return r
	}
	if strings.Map(digitsAsZero, c.request.Date) != "0000-00-00" { // time.Parse would add to every site's first load
		return ""
	}
	return c.request.Date
}

func (c *call) act() error { return c.actOut(c.request.Move) }

func (c *call) actOut(action string) error {
	if c.profile == nil {
		return dw.Errorf(dw.UnknownMove, "there is no profile to act on")
	}
	seed, err := c.seed("profile")
	if err != nil {
		return err
	}
	page := c.page()
	page.Picks = c.request.Picks
	page.Rand = new(dw.Rand)
	page.Rand.Reset(seed, dw.ChaCha8)
	if err := c.profile.Act(page, action); err != nil {
		return err
	}
	c.storeProfile()
	if page.Start != nil {
		return c.start(*page.Start)
	}
	c.goTo(page.Name)
	c.show(moment{sound: "pick"})
	return nil
}

// remembered is how many matches back a profile knows that it has paid. One would
// do, but that full storage can leave an older match stored than the profile.
const remembered = 50

// matchPage is the match's address. Where there are other pages, it has a name.
func (c *call) matchPage() string {
	if c.profile == nil {
		return ""
	}
	return table.Resume[1:]
}

// arrive gives a bare address a page: the match if one is under way.
func (c *call) arrive() {
	switch {
	case c.profile == nil || c.request.Page != "":
	case c.playing():
		c.goTo(c.matchPage())
	default:
		c.goTo("home")
	}
}

// settle archives a finished match and pays for it. The profile remembers which, in the same
// write as the reward, so no reload or second tab can pay for it again.
func (c *call) settle() {
	if c.match == nil || !c.match.Over() || c.request.lab != nil {
		return
	}
	name, paid := c.matchSave.name(), c.profileSave.Settled
	c.keep(pastMatch{Name: name, Date: c.matchSave.Date, Mode: c.matchSave.Mode, Bots: c.matchSave.Bots}, c.match)
	if c.profile == nil || slices.Contains(paid, name) {
		return
	}
	c.profile.Settle(table.Result{Mode: c.matchSave.Mode, Bots: c.matchSave.Bots, Date: c.matchSave.Date, Match: c.match})
	c.profileSave.Settled = slices.Concat(paid[max(0, len(paid)-remembered):], []string{name})
	c.storeProfile()
}

// Decks returns what a player may bring to a room. Their stored profile may be missing or damaged.
func Decks(c chrome.Chrome, stored string) []table.Deck {
	if c.App.Decks == nil {
		return nil
	}
	var s saves
	_ = s.openProfile(c.Edition, stored) // it leaves a new one
	return c.App.Decks(c.Kit, c.Game, s.profile)
}
