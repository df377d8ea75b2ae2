package rules

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// Transcribe implements [dw.Transcriber]. The notation reveals everything.
func (Game) Transcribe(m *dw.Match) (string, error) {
	s, setup := m.State().(*state), m.Setup()
	if text, ok := setup.Options["position"]; ok && !isWholeDeal(text, m) {
		return "", errors.New("the notation starts from a deal, and this one started from a described position")
	}
	lines := []string{
		"xenocide " + strconv.Itoa(setup.Rules),
		strings.TrimSpace(fmt.Sprintf("seats %d %s", s.Seats, s.Variant())),
	}
	events := m.Log().Uncensored()
	for _, e := range events {
		if e.Kind == stacked {
			lines = append(lines, e.Reason+" "+strings.Join(e.Cards, " "))
		}
	}
	for _, turn := range Turns(events)[1:] {
		lines = append(lines, turn.String())
	}
	if m.Over() && s.End == Open {
		lines = append(lines, "# conceded")
	}
	return strings.Join(append(lines, s.endLine()), "\n") + "\n", nil
}

// isWholeDeal reports whether a position only stacks the two whole piles.
func isWholeDeal(position string, m *dw.Match) bool {
	var fields map[string]any
	_ = json.Unmarshal([]byte(position), &fields) // New has accepted it
	for _, stacking := range []string{"pantheon", "gathering", "returns"} {
		delete(fields, stacking)
	}
	return len(fields) == 0 && checkPiles(m) == nil
}

// checkPiles refuses a deal that a real shuffle could not have made.
func checkPiles(m *dw.Match) error {
	events, seats := m.Log().Uncensored(), m.Setup().Seats
	if n := len(events[0].Cards); n != Entities {
		return fmt.Errorf("the pantheon lists %d cards, not %d", n, Entities)
	}
	if n, want := len(events[1].Cards), numbered.Len()+m.State().(*state).company().Heretics; n != want {
		return fmt.Errorf("the gathering lists %d cards, but with %d seats it has %d", n, seats, want)
	}
	return nil
}

func (s *state) endLine() string {
	hands := make([]string, s.Seats)
	for seat := range hands {
		hands[seat] = cmp.Or(s.cards(hand.Of(dw.Seat(seat))).String(), "-")
	}
	return fmt.Sprintf("end %s kills %d hands %s", s.End, s.Kills, strings.Join(hands, " / "))
}

// ReadTranscript implements [dw.Transcriber]. It rebuilds the descent, and
// refuses one that is illegal or that ends otherwise than it says.
func (g Game) ReadTranscript(text string) (*dw.Match, error) {
	t, err := scanTranscript(text)
	if err != nil {
		return nil, err
	}
	position, _ := json.Marshal(t.position) // strings always marshal
	t.setup.Options["position"] = string(position)
	m, err := dw.Start(g, t.setup)
	if err == nil {
		err = checkPiles(m)
	}
	if err != nil {
		why := strings.TrimPrefix(err.Error(), "option position: ")
		return nil, dw.Errorf(dw.BadRecord, "the deal is illegal: %s", why).At(t.blame(why))
	}
	for i, turn := range t.turns {
		if err := replayTurn(m, i+1, turn); err != nil {
			return nil, dw.Errorf(dw.FalseRecord, "turn %d (%.60s): %v", i+1, turn.text, err).At(turn.number)
		}
	}
	if rebuilt := m.State().(*state).endLine(); !sameEnd(t.end.text, rebuilt) {
		return nil, dw.Errorf(dw.FalseRecord, "the record says %.120q, but its turns lead to %q", t.end.text, rebuilt).At(t.end.number)
	}
	return m, nil
}

func replayTurn(m *dw.Match, number int, turn turnLine) error {
	for i, move := range turn.moves {
		switch s := m.State().(*state); {
		case m.Over():
			return fmt.Errorf("it had already ended (%s)", s.End)
		case s.Turn < number:
			return fmt.Errorf("%s has not finished the turn before", SeatName(s.Acting))
		case s.Turn > number:
			return fmt.Errorf("the turn was over before %q", move)
		case i == 0 && s.Acting != turn.seat:
			return fmt.Errorf("it is %s's turn", SeatName(s.Acting))
		}
		if err := m.Play(turn.seat, move); err != nil {
			return err
		}
	}
	returned := Turns(m.Log().Uncensored())[number].returned()
	switch {
	case slices.Equal(returned, turn.returned):
		return nil
	case len(returned) != len(turn.returned):
		return fmt.Errorf("the brackets list %d cards, but the play returns %d", len(turn.returned), len(returned))
	}
	return errors.New("the brackets list a card that was not there to return")
}

// sameEnd compares end lines, whatever the case or the order of each hand.
func sameEnd(a, b string) bool {
	tidy := func(line string) string {
		head, hands, _ := strings.Cut(strings.ToLower(line), "hands")
		parts := strings.Fields(head)
		for held := range strings.SplitSeq(hands, "/") {
			parts = append(append(parts, "/"), slices.Sorted(strings.FieldsSeq(held))...)
		}
		return strings.Join(parts, " ")
	}
	return tidy(a) == tidy(b)
}
