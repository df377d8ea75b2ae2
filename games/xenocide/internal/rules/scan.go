package rules

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A transcript is the notation taken apart, before any rule has judged it.
type transcript struct {
	setup    dw.Setup
	position Position
	header   map[string]line // by first word
	turns    []turnLine
	end      line
}

type line struct {
	number int
	text   string
}

type turnLine struct {
	line
	seat     dw.Seat
	moves    []string
	returned []string
}

func (l line) fail(code, format string, args ...any) error {
	return dw.Errorf(code, format, args...).At(l.number)
}

// after returns the rest of a line that starts with a word.
func (l line) after(word string) (string, bool) {
	first, rest, _ := strings.Cut(l.text, " ")
	return rest, strings.EqualFold(first, word)
}

func scanTranscript(text string) (*transcript, error) {
	lines := splitLines(text)
	if len(lines) == 0 {
		return nil, dw.Errorf(dw.NotARecord, "there is nothing to replay: the text is empty")
	}
	t := &transcript{setup: dw.Setup{Options: map[string]string{}}, header: map[string]line{}, end: lines[len(lines)-1]}
	if err := t.scanVersion(lines[0]); err != nil {
		return nil, err
	}
	for i, l := range lines[:len(lines)-1] {
		if _, ends := l.after("end"); ends {
			return nil, lines[i+1].fail(dw.BadRecord, "there is more text after the end line")
		}
	}
	if _, ok := t.end.after("end"); !ok {
		return nil, t.end.fail(dw.ShortRecord, "the record is truncated: it does not close with an end line")
	}
	lines = lines[1:]
	for _, word := range []string{"seats", "pantheon", "gathering"} {
		rest, ok := lines[0].after(word)
		if !ok {
			return nil, lines[0].fail(dw.BadRecord, "expected the %s line, found %.40q", word, lines[0].text)
		}
		if strings.Contains(rest, theRest) || rest == "" {
			return nil, lines[0].fail(dw.BadRecord, "the %s line must be written out whole", word)
		}
		t.header[word], lines = line{lines[0].number, rest}, lines[1:]
	}
	if err := t.scanSeats(t.header["seats"]); err != nil {
		return nil, err
	}
	t.position = Position{Pantheon: t.header["pantheon"].text, Gathering: new(t.header["gathering"].text)}
	for _, l := range lines[:len(lines)-1] {
		turn, err := scanTurn(l)
		if err != nil {
			return nil, l.fail(dw.BadRecord, "cannot read %.60q: %v", l.text, err)
		}
		if t.turns = append(t.turns, turn); turn.returned != nil {
			t.position.Returns = append(t.position.Returns, strings.Join(turn.returned, " "))
		}
	}
	return t, nil
}

var (
	lineBreak   = regexp.MustCompile(`\r\n|\r|\n`)
	variantLine = regexp.MustCompile(`(?i)^(classic|reinforced)\b`)
)

// splitLines drops blank lines and comments, and joins a variant that stands on
// its own line to the seats before it.
func splitLines(text string) (lines []line) {
	for i, raw := range lineBreak.Split(text, -1) {
		switch text := strings.Join(strings.Fields(raw), " "); {
		case text == "" || text[0] == '#':
		case len(lines) == 2 && variantLine.MatchString(text):
			lines[1].text += " " + text
		default:
			lines = append(lines, line{i + 1, text})
		}
	}
	return lines
}

func (t *transcript) scanVersion(l line) (err error) {
	version, _ := l.after("xenocide")
	if t.setup.Rules, err = strconv.Atoi(version); err != nil || t.setup.Rules < 1 || t.setup.Rules > rulesVersion {
		return l.fail(dw.ForeignRecord, "rules version %.20q is unknown; the newest here is %d", version, rulesVersion)
	}
	return nil
}

func (t *transcript) scanSeats(l line) (err error) {
	words := strings.Fields(strings.ToLower(l.text))
	t.setup.Seats, err = strconv.Atoi(words[0])
	switch solo := t.setup.Seats == 1; {
	case err != nil || t.setup.Seats < 1 || t.setup.Seats > maxSeats:
		return l.fail(dw.BadRecord, "there are 1 to %d seats, not %.20q", maxSeats, words[0])
	case solo && len(words) == 2 && words[1] == "classic":
		t.setup.Options["solo"] = "classic"
	case solo && len(words) == 3 && words[1] == "reinforced":
		t.setup.Options["solo"], t.setup.Options["reinforcement"] = "reinforced", words[2]
	case solo:
		return l.fail(dw.BadRecord, `one seat needs its variant: "seats 1 classic" or "seats 1 reinforced 11"`)
	case len(words) > 1:
		return l.fail(dw.BadRecord, "only a lone seat has a variant")
	}
	return nil
}

// blame returns the header line that a complaint about the deal is about.
func (t *transcript) blame(complaint string) int {
	switch {
	case strings.Contains(complaint, "reinforcement"):
		return t.header["seats"].number
	case strings.Contains(complaint, "pantheon"):
		return t.header["pantheon"].number
	}
	return t.header["gathering"].number
}

// turnShape captures the seat, invokes, the play, its brackets, invokes and the payment.
var turnShape = regexp.MustCompile(
	`(?i)^(P\d)((?: invoke)*)(?: (yield|H next P\d|\w+(?: ?\+ ?\w+)*)(?: ?\[([^\]]*)\])?((?: invoke)*)(?: (pay .+))?)?$`)

func scanTurn(l line) (turnLine, error) {
	part := turnShape.FindStringSubmatch(l.text)
	if part == nil {
		return turnLine{}, errors.New(`a turn looks like "P2 1B+4V [10B] pay 5D"`)
	}
	seat, ok := parseSeat(part[1])
	if !ok {
		return turnLine{}, fmt.Errorf("%s is not a seat", part[1])
	}
	turn := turnLine{line: l, seat: seat, moves: strings.Fields(part[2])}
	for _, moves := range [][]string{{part[3]}, strings.Fields(part[5]), {part[6]}} {
		if len(moves) > 0 && moves[0] != "" {
			turn.moves = append(turn.moves, moves...)
		}
	}
	if len(turn.moves) == 0 {
		return turn, errors.New("the turn has no move")
	}
	if names := strings.Fields(strings.ToUpper(part[4])); len(names) > 0 {
		turn.returned = names
	}
	_, err := ParseBundle(turn.returned)
	return turn, err
}
