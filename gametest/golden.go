package gametest

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
)

// updateVariable, when set, makes Golden write its files instead of comparing.
const updateVariable = "DECKWRIGHT_UPDATE"

// Golden holds the rules to a record in a file, annotated with every legal-move
// list and event, so that a change to the rules shows as a readable diff.
//
// With DECKWRIGHT_UPDATE=1 it writes the file. The old moves are kept for as long
// as they are legal, and the named bot plays the rest.
func Golden(t T, g dw.Game, path string, setup dw.Setup, botName string) {
	t.Helper()
	raw, readErr := os.ReadFile(path)
	old := strings.ReplaceAll(string(raw), "\r\n", "\n")
	text, err := annotate(g, setup, botName, movesOf(old))
	switch {
	case err != nil:
		t.Fatalf("%s: %v", path, err)
	case os.Getenv(updateVariable) != "":
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatalf("%v", err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatalf("%v", err)
		}
	case readErr != nil:
		t.Fatalf("%v; set %s=1 to write it", readErr, updateVariable)
	case text != old:
		t.Fatalf("%s: the rules now play this record differently.\n%s\nIf that is meant, set %s=1 and read the whole diff.",
			path, firstDifference(old, text), updateVariable)
	}
}

type written struct {
	seat dw.Seat
	move string
}

// movesOf reads a record's moves without trusting its digests.
func movesOf(record string) (moves []written) {
	for line := range strings.Lines(record) {
		var number int
		var seat dw.Seat
		if n, _ := fmt.Sscanf(line, "%d seat %d:", &number, &seat); n == 2 {
			_, rest, _ := strings.Cut(line, ": ")
			moves = append(moves, written{seat, rest[:max(0, strings.LastIndex(rest, " | "))]})
		}
	}
	return moves
}

func annotate(g dw.Game, setup dw.Setup, botName string, script []written) (string, error) {
	m, err := dw.Start(g, setup)
	if err != nil {
		return "", err
	}
	player, err := bot.New(g, botName)
	if err != nil {
		return "", err
	}
	notes := map[string][]string{} // by the first word of the line that they follow
	for !m.Over() {
		next := written{seat: m.ToMove().First()}
		if len(script) > 0 && m.ToMove().Has(script[0].seat) {
			next, script = script[0], script[1:]
		}
		legal := m.Legal(next.seat)
		if m.Play(next.seat, next.move) != nil {
			script = nil
			if next.move, err = player.Advise(m, next.seat); err == nil {
				err = m.Play(next.seat, next.move)
			}
			if err != nil {
				return "", err
			}
		}
		notes[strconv.Itoa(m.Len())] = []string{"of " + strings.Join(legal, ", ")}
	}
	for _, e := range m.Log().Uncensored() {
		word := strconv.Itoa(e.Move)
		if e.Move == 0 {
			word = "deal"
		}
		notes[word] = append(notes[word], e.String())
	}
	var text strings.Builder
	for line := range strings.Lines(m.Record()) {
		text.WriteString(line)
		word, _, _ := strings.Cut(line, " ")
		for _, note := range notes[word] {
			text.WriteString("#   " + note + "\n")
		}
	}
	return text.String(), nil
}

func firstDifference(old, now string) string {
	was, is := strings.Split(old, "\n"), strings.Split(now, "\n")
	at := 0
	for at < min(len(was), len(is)) && was[at] == is[at] {
		at++
	}
	quote := func(mark string, lines []string) string {
		return "\n" + mark + strings.Join(lines[at:min(len(lines), at+8)], "\n"+mark)
	}
	return fmt.Sprintf("From line %d:%s%s", at+1, quote("- ", was), quote("+ ", is))
}
