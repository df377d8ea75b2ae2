package local

import (
	"cmp"
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/table"
)

func (c *call) playing() bool { return c.match != nil && !c.match.Over() }

func (c *call) page() *table.Page {
	return &table.Page{Kit: c.Kit, Name: c.request.Page, Playing: c.playing()}
}

func (c *call) act() error { return c.actOut(c.request.Move) }

func (c *call) actOut(action string) error {
	seed, err := c.seed("profile")
	if err != nil || c.profile == nil {
		return cmp.Or(err, error(dw.Errorf(dw.UnknownMove, "there is no profile to act on")))
	}
	page := c.page()
	before := page.Name
	page.Rand = new(dw.Rand)
	page.Rand.Reset(seed, dw.ChaCha8)
	if err := c.profile.Act(page, action); err != nil {
		return err
	}
	c.storeProfile()
	if page.Start != nil {
		c.goTo(c.matchPage())
		return c.start(*page.Start)
	}
	if page.Name != before {
		c.goTo(page.Name)
	}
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

// settle pays for a finished match. The profile remembers which, in the same
// write as the reward, so no reload or second tab can pay for it again.
func (c *call) settle() {
	if c.profile == nil || c.match == nil || !c.match.Over() {
		return
	}
	name, paid := fmt.Sprintf("%.12s", c.matchSave.BotSeed), c.profileSave.Settled
	if slices.Contains(paid, name) {
		return
	}
	c.profile.Settle(c.matchSave.Mode, c.match.Outcome())
	c.profileSave.Settled = slices.Concat(paid[max(0, len(paid)-remembered):], []string{name})
	c.storeProfile()
}
