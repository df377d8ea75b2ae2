// Package local plays one person against bots, as a function from a request and
// the browser's save to frames and a new save. It keeps nothing between calls.
package local

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// A Request is one thing that the person did.
type Request struct {
	Do       string            `json:"do"` // show, hint, record, notation, start, move, concede, again or leave
	Move     string            `json:"move"`
	Picks    []string          `json:"picks"`
	Form     map[string]string `json:"form"`
	Page     string            `json:"page"` // "" for the table
	Theme    string            `json:"theme"`
	Save     string            `json:"save"`
	Revision int               `json:"revision"` // of the save that the person was looking at
	Entropy  string            `json:"entropy"`
}

// A Response is what the browser must store and show.
type Response struct {
	Save       string  `json:"save,omitempty"`      // only if it changed
	SetAside   bool    `json:"set_aside,omitempty"` // the request's save must be kept elsewhere first
	Frames     []Frame `json:"frames"`
	Stylesheet string  `json:"stylesheet"`
	Download   *File   `json:"download,omitempty"`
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

// person is the seat that the browser plays.
const person dw.Seat = 0

// maxBotMoves bounds the bots' reply, in case a game never comes back to the person.
const maxBotMoves = 500

// A call is one request being answered.
type call struct {
	*edition.Edition
	table.Kit
	request  Request
	response Response
	save     save
	match    *dw.Match // nil in the lobby
	notice   string
}

// Handle answers a request. Whatever is wrong with it is explained in the frame.
func Handle(e *edition.Edition, r Request) Response {
	c := &call{Edition: e, request: r, Kit: table.Kit{Theme: e.Pack.Theme(r.Theme), Files: "files/"}}
	c.response.Stylesheet = Stylesheet(e.Pack, c.Theme)
	var err error
	if c.save, c.match, err = open(e, r.Save); err != nil {
		c.response.SetAside, c.response.Save = true, c.save.String()
		c.notice = c.Words("notice.damaged", "why", err.Error()+".")
		c.show(moment{})
		return c.response
	}
	if err := c.do(); err != nil {
		c.notice, c.response.Frames, c.response.Save = err.Error(), nil, ""
		c.save, c.match, _ = open(e, r.Save)
		c.show(moment{sound: "refuse"})
	}
	return c.response
}

// Stylesheet returns a theme's address, which changes when the theme does.
func Stylesheet(p *pack.Pack, t *pack.Theme) string {
	return "themes/" + t.ID + ".css?" + p.PresentationHash
}

func (c *call) do() error {
	switch do := c.request.Do; {
	case do == "show" && c.request.Revision == c.save.Revision && len(c.request.Picks) > 0:
		c.show(moment{picks: c.request.Picks, sound: "pick"})
	case do == "show":
		c.show(moment{})
	case c.request.Revision != c.save.Revision || c.match == nil && do != "start":
		return errors.New(c.Words("notice.stale"))
	case do == "hint":
		hint, err := c.advise(offeredBots(c.Edition)[0], person)
		if err != nil {
			return err
		}
		c.show(moment{hint: hint, sound: "pick"})
	case do == "record" || do == "notation":
		return c.download()
	default:
		return c.change()
	}
	return nil
}

func (c *call) change() (err error) {
	switch do := c.request.Do; {
	case do == "move":
		err = c.match.Play(person, c.request.Move)
	case do == "concede":
		err = c.match.Concede(person)
	case c.match != nil && !c.match.Over():
		err = dw.Errorf(dw.IllegalMove, "%.20q cannot be done before the end", do)
	case do == "start":
		err = c.start(c.lobbySetup())
	case do == "again":
		err = c.start(dw.Setup{Seats: c.match.Setup().Seats, Options: c.chosen(c.match.Setup().Options, c.match.Setup().Seats)})
	case do == "leave":
		c.match = nil
	default:
		err = dw.Errorf(dw.UnknownMove, "%.20q is not a request", do)
	}
	if err != nil {
		return err
	}
	c.save.Revision++
	if err := c.playBots(); err != nil {
		return err
	}
	if c.save.Record = ""; c.match != nil {
		c.save.Record = c.match.Record()
	}
	c.response.Save = c.save.String()
	c.show(moment{sound: "move"})
	return nil
}

func (c *call) lobbySetup() dw.Setup {
	seats, _ := strconv.Atoi(c.request.Form["seats"])
	seats = cmp.Or(seats, c.Game.Info().MinSeats)
	offered := offeredBots(c.Edition)
	c.save.Bot = offered[max(0, slices.Index(offered, c.request.Form["bot"]))]
	options := map[string]string{}
	for _, o := range c.Game.Info().Options {
		options[o.Name] = c.request.Form["option."+o.Name]
	}
	return dw.Setup{Seats: seats, Options: c.chosen(options, seats)}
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

func (c *call) start(setup dw.Setup) (err error) {
	if len(c.request.Entropy) < 2*len(dw.Seed{}) {
		return dw.Errorf(dw.BadSetup, "the request has no entropy to shuffle with")
	}
	setup.Seed, c.save.BotSeed = dw.SeedOf("deal "+c.request.Entropy), dw.SeedOf("bots "+c.request.Entropy).String()
	c.match, err = dw.Start(c.Game, setup)
	return err
}

// playBots lets the bots move until only the person can, showing the table before each.
func (c *call) playBots() error {
	for moves := 0; c.match != nil; moves++ {
		bots := c.match.ToMove() &^ dw.Only(person)
		if bots == dw.Nobody {
			break
		}
		if moves == maxBotMoves {
			return dw.Errorf(dw.IllegalMove, "the bots made %d moves without coming back to you", maxBotMoves)
		}
		if !c.match.ToMove().Has(person) { // moves made alongside the person's are not worth a wait
			c.show(moment{waiting: true, sound: "move"})
		}
		move, err := c.advise(c.save.Bot, bots.First())
		if err == nil {
			err = c.match.Play(bots.First(), move)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// advise seeds the bot by the move's number, so asking twice gives one answer.
func (c *call) advise(name string, seat dw.Seat) (string, error) {
	player, err := bot.New(c.match.Game(), name)
	if err != nil {
		return "", err
	}
	player.Seed(dw.SeedOf(c.save.BotSeed).Derive(uint64(c.match.Len())))
	return player.Advise(c.match, seat)
}

func (c *call) mayHaveRecord() bool { return c.match.Over() && c.Game.Info().OpenRecord }

func (c *call) download() (err error) {
	if !c.mayHaveRecord() {
		return dw.Errorf(dw.IllegalMove, "the record is sealed")
	}
	file := &File{c.Pack.ID + ".record", c.match.Record()}
	if scribe, ok := c.match.Game().(dw.Transcriber); ok && c.request.Do == "notation" {
		if file.Text, err = scribe.Transcribe(c.match); err != nil {
			return err
		}
		file.Name = c.Pack.ID + ".txt"
	}
	c.response.Download = file
	c.show(moment{})
	return nil
}
