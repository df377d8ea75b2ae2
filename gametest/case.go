package gametest

import (
	"strings"

	dw "github.com/deckwright/deckwright"
)

// T is the part of [testing.TB] that this package uses.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A Case is a match for a worked example. Each method fails the test if the
// game does otherwise than it says.
type Case struct {
	*dw.Match
	t T
}

// Start deals a case. Describe its position in the setup's options.
func Start(t T, g dw.Game, setup dw.Setup) *Case {
	t.Helper()
	m, err := dw.Start(g, setup)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return &Case{m, t}
}

// Plays takes actions for a seat, one after another.
func (c *Case) Plays(seat dw.Seat, actions ...string) {
	c.t.Helper()
	for _, action := range actions {
		if err := c.Play(seat, action); err != nil {
			c.t.Fatalf("seat %d: %v", seat, err)
		}
	}
}

// Refuses expects an action to be refused, with a message that contains the
// reason, and to change nothing.
func (c *Case) Refuses(seat dw.Seat, action, reason string) {
	c.t.Helper()
	before := c.Record() + substance(c.State())
	switch err := c.Play(seat, action); {
	case err == nil:
		c.t.Fatalf("seat %d was allowed %s", seat, action)
	case !strings.Contains(err.Error(), reason):
		c.t.Fatalf("%s was refused with %q, which does not say %q", action, err, reason)
	case c.Record()+substance(c.State()) != before:
		c.t.Fatalf("refusing %s changed the game", action)
	}
}
