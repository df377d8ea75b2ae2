package local

import (
	"errors"
	"slices"
	"strconv"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/table"
)

// maxBotMoves bounds the bots' reply, in case a game never comes back to a person.
const maxBotMoves = 500

func (c *call) people() dw.Seats { return people(c.matchSave.Bots) }

func people(bots []string) (seats dw.Seats) {
	for seat, name := range bots {
		if name == "" {
			seats |= dw.Only(dw.Seat(seat))
		}
	}
	return seats
}

// nextHolder returns the person whom the device must be passed to, or NoSeat.
func (c *call) nextHolder() dw.Seat {
	waiting := c.match.ToMove() & c.people()
	if waiting == dw.Nobody || waiting.Has(c.matchSave.Viewer) {
		return dw.NoSeat
	}
	return waiting.First()
}

func (c *call) startFromLobby() error {
	if c.request.lab != nil {
		return c.request.lab.start(c)
	}
	if !c.hasLobby() {
		return dw.Errorf(dw.UnknownMove, "there is no lobby to start from")
	}
	info, offered := c.Game.Info(), c.Bots()
	bots := slices.Repeat([]string{offered[max(0, slices.Index(offered, c.request.Form["bot"]))]}, c.chosenSeats())
	bots[0] = ""
	values := map[string]string{}
	for _, o := range info.Options {
		values[o.Name] = c.request.Form["option."+o.Name]
	}
	return c.start(table.Plan{Bots: bots, Options: c.chosen(values, len(bots))})
}

// chosen keeps the options that the lobby offers at a seat count.
func (c *call) chosen(values map[string]string, seats int) map[string]string {
	options := map[string]string{}
	for _, o := range c.Game.Info().Options {
		if value := values[o.Name]; value != "" && o.Choices != nil && o.AppliesTo(seats) {
			options[o.Name] = value
		}
	}
	return options
}

func (c *call) again() error {
	if !c.hasLobby() || c.profile != nil && c.matchSave.Mode != "" {
		return c.actOut("again " + c.matchSave.Mode)
	}
	setup := c.match.Setup()
	return c.start(table.Plan{Bots: c.matchSave.Bots, Options: c.chosen(setup.Options, setup.Seats)})
}

func (c *call) start(plan table.Plan) error {
	if c.playing() {
		return errors.New(c.Words("notice.playing"))
	}
	seed, err := c.seed("deal")
	if err != nil {
		return err
	}
	if plan.Seed != "" {
		seed = dw.SeedOf(plan.Seed)
	}
	if c.match, err = dw.Start(c.Game, dw.Setup{Seats: len(plan.Bots), Seed: seed, Options: plan.Options}); err != nil {
		return err
	}
	// The revision makes each match's name its own, whatever the entropy.
	botSeed, _ := c.seed("bots " + strconv.Itoa(c.matchSave.Revision))
	if c.request.lab != nil {
		botSeed = dw.SeedOf("bots " + seed.String()) // so that a seed gives the whole match again
	}
	c.matchSave = matchSave{
		stamp: c.matchSave.stamp, Date: c.today(), Mode: plan.Mode, Bots: plan.Bots, BotSeed: botSeed.String(),
		Viewer: dw.Seat(max(0, slices.Index(plan.Bots, ""))),
	}
	c.goTo(c.matchPage())
	return c.carryOn(nil)
}

func (c *call) move() error { return c.carryOn(c.match.Play(c.matchSave.Viewer, c.request.Move)) }

func (c *call) concede() error {
	c.goTo(c.matchPage())
	return c.carryOn(c.match.Concede(c.matchSave.Viewer))
}

func (c *call) reveal() error {
	if next := c.nextHolder(); next != dw.NoSeat {
		c.matchSave.Viewer = next
	}
	return c.carryOn(nil)
}

func (c *call) leave() error {
	if c.playing() {
		return errors.New(c.Words("notice.playing"))
	}
	if c.match = nil; c.profile != nil {
		c.goTo("home")
	}
	return c.carryOn(nil)
}

// carryOn follows a change to the match, unless it was refused.
func (c *call) carryOn(refusal error) error {
	if refusal != nil {
		return refusal
	}
	c.matchSave.Revision++
	if err := c.playBots(); err != nil {
		return err
	}
	c.storeMatch()
	c.settle()
	c.show(moment{sound: "move"})
	return nil
}

// playBots lets the bots move until only people can, showing the table before each.
func (c *call) playBots() error {
	for moves := 0; c.match != nil; moves++ {
		bots := c.match.ToMove() &^ c.people()
		if bots == dw.Nobody || c.people() == dw.Nobody { // with no person to wait for, they move when told
			break
		}
		if moves == maxBotMoves {
			return dw.Errorf(dw.IllegalMove, "the bots made %d moves without coming back to you", maxBotMoves)
		}
		if c.match.ToMove() == bots { // moves made alongside a person's are not worth a wait
			c.show(moment{waiting: true, sound: "move"})
		}
		if err := c.playBot(bots.First()); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) playBot(seat dw.Seat) error {
	move, err := c.advise(c.matchSave.Bots[seat], seat)
	if err != nil {
		return err
	}
	return c.match.Play(seat, move)
}

// advise seeds the bot by the move's number, so asking twice gives one answer.
func (c *call) advise(name string, seat dw.Seat) (string, error) {
	player, err := bot.New(c.match.Game(), name)
	if err != nil {
		return "", err
	}
	player.Seed(dw.SeedOf(c.matchSave.BotSeed).Derive(uint64(c.match.Len())))
	return player.Advise(c.match, seat)
}

func (c *call) hint() error {
	hint, err := c.advise(c.Bots()[0], c.matchSave.Viewer)
	c.show(moment{hint: hint, sound: "pick"})
	return err
}
