package rules

import (
	"errors"
	"os"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
)

// sample was worked out from the rules, not written by Transcribe.
func sample(t *testing.T) string {
	text, err := os.ReadFile("../../testdata/notation.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestNotationRoundTrips(t *testing.T) {
	text := sample(t)
	for _, typed := range []string{text, strings.ToLower(text), strings.ReplaceAll(text, "\n", " \r\n\r\n"), strings.ReplaceAll(text, "1B+4V", "4V + 1B")} {
		m, err := dw.Replay(typed, game)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := game.Transcribe(m); again != text || m.Len() != 8 {
			t.Errorf("%d moves are written as\n%s(%v)", m.Len(), again, err)
		}
		if _, err := dw.Replay(m.Record(), game); err != nil {
			t.Errorf("as a record: %v", err)
		}
	}
}

func TestNotationIsRefusedWhereItIsWrong(t *testing.T) {
	for _, edit := range []struct{ old, with, code, says string }{
		{"xenocide 1", "xenocide 2", dw.ForeignRecord, `line 1: rules version "2"`},
		{"seats 2", "seats 5", dw.BadRecord, "line 2: there are 1 to 4 seats"},
		{"seats 2", "seats 1", dw.BadRecord, "line 2: one seat needs its variant"},
		{"seats 2", "seats 1 reinforced 89", dw.BadRecord, "line 2: the deal is illegal: option reinforcement"},
		{"seats 2", "seats 3", dw.BadRecord, "line 4: the deal is illegal: the gathering lists 40 cards, but with 3 seats it has 41"},
		{"LV LS ED", "LV ED LS", dw.BadRecord, "line 3: the deal is illegal: pantheon: LS lies under"},
		{" GV\n", "\n", dw.BadRecord, "line 3: the deal is illegal: the pantheon lists 11"},
		{" GV\n", " ...\n", dw.BadRecord, "line 3: the pantheon line must be written out whole"},
		{"gathering 6S", "gathering 1B", dw.BadRecord, "line 4: the deal is illegal: gathering: 1B is named too often"},
		{"P1 6S pay 10B", "P2 6S pay 10B", dw.FalseRecord, "line 5: turn 1 (P2 6S pay 10B): it is P1's turn"},
		{"P1 6S pay 10B", "P1 7S pay 10B", dw.FalseRecord, "do not hold 7S"},
		{"P1 6S pay 10B", "P1 6S", dw.FalseRecord, "line 6: turn 2 (P2 1B+4V [10B] pay 5D): P1 has not finished"},
		{"P1 6S pay 10B", "P1 6S [2B] pay 10B", dw.FalseRecord, "list 1 cards, but the play returns 0"},
		{"P1 6S pay 10B", "P1 6S and 10B", dw.BadRecord, "line 5: cannot read"},
		{" [10B]", "", dw.FalseRecord, "list 0 cards, but the play returns 1"},
		{"[10B]", "[9B]", dw.FalseRecord, "not there to return"},
		{"P2 3V", "P2 3V pay 2D", dw.FalseRecord, `the turn was over before "pay 2D"`},
		{"kills 1", "kills 2", dw.FalseRecord, "but its turns lead to"},
		{"end open", "end won", dw.FalseRecord, "but its turns lead to"},
		{"hands 1S", "hands 1V", dw.FalseRecord, "but its turns lead to"},
		{"\nend", "\n#", dw.ShortRecord, "truncated"},
	} {
		_, err := dw.Replay(strings.Replace(sample(t), edit.old, edit.with, 1), game)
		if e, ok := errors.AsType[*dw.Error](err); !ok || e.Code != edit.code || !strings.Contains(e.Message, edit.says) {
			t.Errorf("with %q, want %s saying %q, got %#v", edit.with, edit.code, edit.says, err)
		}
	}
}

func TestADescribedPositionHasNoNotation(t *testing.T) {
	if text, err := game.Transcribe(from(t, Position{Hands: []string{"2B"}}).Match); err == nil {
		t.Errorf("it was written as\n%s", text)
	}
}
