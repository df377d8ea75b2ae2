package local

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/position"
	"github.com/deckwright/deckwright/table"
)

// HandleLab is [Handle] for a designer: any set-up, every seat's view, and moves
// that can be taken back. It has no profile, so nothing is won there.
func HandleLab(e *edition.Edition, r Request) Response {
	bench := *e
	bench.App.Life, bench.App.Bots = nil, slices.Clone(e.Bots())
	for _, name := range edition.StockBots() {
		if !slices.Contains(bench.App.Bots, name) {
			bench.App.Bots = append(bench.App.Bots, name)
		}
	}
	r.lab = &labParts{(*call).labPage, (*call).startFromLab, map[string]func(*call) error{
		"back": (*call).stepBack, "step": (*call).step, "case": (*call).saveCase, "clear": (*call).clearBench,
	}}
	return Handle(&bench, r)
}

// labParts are what the lab adds. Only HandleLab names them, so an exported site is built without.
type labParts struct {
	page     func(c *call, m *moment, picks []string) g.Node
	start    func(*call) error
	requests map[string]func(*call) error // each needs a match
}

// A lab's form calls a seat that a person plays this.
const person = "person"

func (c *call) labPlayer(seat int) string {
	chosen := c.request.Form[fmt.Sprint("seat", seat)]
	switch {
	case chosen == person || slices.Contains(c.Bots(), chosen):
		return chosen
	case seat == 0:
		return person
	}
	return c.Bots()[0]
}

func (c *call) startFromLab() error {
	form := c.request.Form
	plan := table.Plan{Seed: strings.TrimSpace(form["seed"]), Options: map[string]string{}}
	for seat := range c.chosenSeats() {
		if player := c.labPlayer(seat); player == person {
			plan.Bots = append(plan.Bots, "")
		} else {
			plan.Bots = append(plan.Bots, player)
		}
	}
	for _, o := range c.Game.Info().Options {
		if value := cmp.Or(strings.TrimSpace(form["typed."+o.Name]), form["option."+o.Name]); value != "" && o.AppliesTo(len(plan.Bots)) {
			plan.Options[o.Name] = value
		}
	}
	return c.start(plan)
}

// stepBack undoes the last move that a person made, and the bots' replies with it.
// Among bots alone, it undoes one move.
func (c *call) stepBack() (err error) {
	for n := c.match.Len(); n > 0; n-- {
		seat, _ := c.match.Move(n)
		if c.people() != dw.Nobody && !c.people().Has(seat) {
			continue
		}
		if c.match, err = c.match.Rewind(n - 1); err != nil {
			return err
		}
		c.matchSave.Viewer = seat
		return c.carryOn(nil)
	}
	return errors.New(c.Words("lab.back.none"))
}

// step lets one bot move, at a table with no people.
func (c *call) step() error {
	if c.match.Over() || c.people() != dw.Nobody {
		return dw.Errorf(dw.IllegalMove, "no bot is waiting to move")
	}
	return c.carryOn(c.playBot(c.match.ToMove().First()))
}

func (c *call) saveCase() error {
	c.response.Download = &File{fmt.Sprintf("%s-move-%d.json", c.Pack.ID, c.match.Len()), position.Text(c.match)}
	c.notice = c.Words("lab.case.saved")
	c.show(moment{sound: "pick", good: true})
	return nil
}

// clearBench goes back to the form, filled in as it was, so that one thing can be changed.
func (c *call) clearBench() error {
	setup := c.match.Setup()
	form := map[string]string{"seats": strconv.Itoa(setup.Seats), "seed": setup.Seed.String()}
	for seat, bot := range c.matchSave.Bots {
		form[fmt.Sprint("seat", seat)] = cmp.Or(bot, person)
	}
	for _, o := range c.Game.Info().Options {
		value := setup.Options[o.Name]
		if o.Choices != nil || slices.ContainsFunc(c.readyDecks(o), func(d table.Deck) bool { return d.Option == value }) {
			form["option."+o.Name] = value
		} else if value != o.Default {
			form["typed."+o.Name] = value
		}
	}
	c.match, c.request.Form = nil, form
	c.goTo("")
	return c.carryOn(nil)
}
