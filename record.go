package deckwright

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// docs/records.md describes this format.
const (
	recordMagic   = "deckwright record"
	recordVersion = 1
	digestMark    = " | "
)

// Record returns the match as text that [Replay] reads. It reveals everything.
func (m *Match) Record() string {
	var text strings.Builder
	header := m.header()
	text.WriteString(header)
	text.WriteString("deal" + digestMark + m.digest(header, 0) + "\n")
	for i, e := range m.entries {
		line := e.line(i + 1)
		text.WriteString(line + digestMark + m.digest(line, i+1) + "\n")
	}
	end := m.endLine()
	return text.String() + end + digestMark + digest([]byte(text.String()+end)) + "\n"
}

func (m *Match) header() string {
	info, s := m.game.Info(), m.setup
	text := fmt.Sprintf("%s %d\ngame %s\nrules %d\ncontent %s\nseats %d\ngenerator %s\nseed %s\n",
		recordMagic, recordVersion, info.ID, s.Rules, contentName(info), s.Seats, s.Generator, s.Seed)
	for _, name := range slices.Sorted(maps.Keys(s.Options)) {
		text += "option " + name + " " + strconv.Quote(s.Options[name]) + "\n"
	}
	return text
}

func contentName(info Info) string {
	if info.Content == "" {
		return "none"
	}
	return info.Content
}

func (e entry) line(number int) string {
	line := strconv.Itoa(number) + " seat " + strconv.Itoa(int(e.seat))
	if e.conceded {
		return line + " concedes"
	}
	return line + ": " + e.move
}

func (m *Match) endLine() string {
	if !m.Over() {
		return "end open"
	}
	o := m.Outcome()
	line := "end scores"
	for _, score := range o.Scores[:o.Seats] {
		line += " " + strconv.Itoa(score)
	}
	line += " winners"
	for seat := range o.Winners.All() {
		line += " " + strconv.Itoa(int(seat))
	}
	if o.Winners == Nobody {
		line += " none"
	}
	if o.Reason != "" {
		line += " (" + o.Reason + ")"
	}
	return line
}

// digest covers a line and the events of its move. Digests are not chained, so
// a rules change alters only the lines that it touches; the last covers them all.
func (m *Match) digest(line string, move int) string {
	text := append(make([]byte, 0, 512), line...)
	events := m.log.events
	first, _ := slices.BinarySearchFunc(events, move, func(e Event, move int) int { return e.Move - move })
	for ; first < len(events) && events[first].Move == move; first++ {
		text = events[first].appendText(append(text, '\n'))
	}
	return digest(text)
}

func digest(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:4])
}
