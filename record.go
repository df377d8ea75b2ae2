package deckwright

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strconv"
)

// docs/records.md describes this format.
const (
	recordMagic   = "deckwright record"
	recordVersion = 1
	digestMark    = " | "
)

// Record returns the match as text that [Replay] reads. It reveals everything.
func (m *Match) Record() string {
	header := m.header()
	text := appendSigned(append(make([]byte, 0, 512+32*m.Len()), header...), "deal", m.digest(header, 0))
	for i, e := range m.entries {
		line := e.line(i + 1)
		text = appendSigned(text, line, m.digest(line, i+1))
	}
	text = append(text, m.endLine()...)
	return string(appendSigned(text, "", digest(text)))
}

func appendSigned(text []byte, line string, sum signature) []byte {
	return append(append(append(append(text, line...), digestMark...), sum[:]...), '\n')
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
func (m *Match) digest(line string, move int) signature {
	text := append(make([]byte, 0, 2048), line...)
	events := m.log.events
	at := sort.Search(len(events), func(i int) bool { return events[i].Move >= move })
	for ; at < len(events) && events[at].Move == move; at++ {
		text = events[at].appendText(append(text, '\n'))
	}
	return digest(text)
}

// A signature is a digest as a record writes it.
type signature [8]byte

func digest(text []byte) (s signature) {
	sum := sha256.Sum256(text)
	hex.Encode(s[:], sum[:len(s)/2])
	return s
}
