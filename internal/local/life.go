package local

import (
	"cmp"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/table"
)

func (c *call) playing() bool { return c.match != nil && !c.match.Over() }

func (c *call) page() *table.Page {
	return &table.Page{Kit: c.Kit, Name: cmp.Or(c.request.Page, "home"), Playing: c.playing()}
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
		c.goTo("")
		return c.start(*page.Start)
	}
	if page.Name != before {
		c.goTo(page.Name)
	}
	c.show(moment{sound: "pick"})
	return nil
}

// settle pays for a finished match. The profile remembers which, in the same
// write as the reward, so no reload or second tab can pay for it again.
func (c *call) settle() {
	if c.profile == nil || c.match == nil || !c.match.Over() || c.profileSave.Settled == c.matchSave.BotSeed {
		return
	}
	c.profile.Settle(c.matchSave.Mode, c.match.Outcome())
	c.profileSave.Settled = c.matchSave.BotSeed
	c.storeProfile()
}
