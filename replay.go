package deckwright

import (
	"cmp"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
)

// Replay rebuilds a match from a record, or from the notation of a game that is
// a [Transcriber]. It refuses, naming the line and the move, rather than return
// a game that never happened.
//
// One game may be given several times, with different content. A record names
// its own; a notation, which cannot, is tried with each in turn.
func Replay(text string, games ...Game) (*Match, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	r := readLines(text)
	if len(r.lines) == 0 {
		return nil, Errorf(NotARecord, "there is nothing to replay: the text is empty")
	}
	first := r.lines[0]
	if strings.HasPrefix(first.text, recordMagic) {
		return r.replay(games)
	}
	id := strings.Fields(first.text)[0]
	var refusal error
	for _, g := range games {
		if t, ok := g.(Transcriber); ok && strings.EqualFold(g.Info().ID, id) {
			m, err := t.ReadTranscript(text)
			if err == nil {
				return m, nil
			}
			refusal = cmp.Or(refusal, err)
		}
	}
	if refusal != nil {
		return nil, refusal
	}
	return nil, Errorf(NotARecord, "this is not a record: it starts with %.40q, not %q", first.text, recordMagic).At(first.number)
}

type recordLine struct {
	number int
	text   string
}

type recordReader struct {
	lines []recordLine
	next  int
	found []byte // the lines found true so far, which the last digest covers
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")

// readLines drops comments, and what mail and editors add around lines.
func readLines(text string) *recordReader {
	if strings.Contains(text, "\r") || strings.Contains(text, "\u00a0") {
		text = lineEnds.Replace(text)
	}
	r := &recordReader{found: make([]byte, 0, len(text))}
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			r.lines = append(r.lines, recordLine{i + 1, line})
		}
	}
	return r
}

// fail blames the line that was read last.
func (r *recordReader) fail(code, format string, args ...any) error {
	return Errorf(code, format, args...).At(r.lines[r.next-1].number)
}

func (r *recordReader) at(prefix string) bool {
	return r.next < len(r.lines) && strings.HasPrefix(r.lines[r.next].text, prefix)
}

func (r *recordReader) take() string {
	r.next++
	return r.lines[r.next-1].text
}

// takeSigned reads a line that ends in a digest.
func (r *recordReader) takeSigned() (line, sum string) {
	line = r.take()
	if at := strings.LastIndex(line, digestMark); at >= 0 {
		return strings.TrimSpace(line[:at]), strings.TrimSpace(line[at+len(digestMark):])
	}
	return line, ""
}

// agrees reports whether a line bears the digest that it should.
func (r *recordReader) agrees(line, sum string, want signature) bool {
	r.found = appendSigned(r.found, line, want)
	return sum == string(want[:])
}

func (r *recordReader) replay(games []Game) (*Match, error) {
	if err := r.checkFrame(); err != nil {
		return nil, err
	}
	m, err := r.start(games)
	if err != nil {
		return nil, err
	}
	header := m.header()
	r.found = append(r.found, header...)
	m.reserve(len(r.lines))
	if line, sum := r.takeSigned(); line != "deal" {
		return nil, r.fail(BadRecord, "expected the deal line, found %.40q", line)
	} else if !r.agrees(line, sum, m.digest(header, 0)) {
		return nil, r.fail(FalseRecord, "the deal does not match its digest: the seed or setup was edited, or the rules differ")
	}
	for !r.at("end ") {
		if err := r.replayEntry(m); err != nil {
			return nil, err
		}
	}
	line, sum := r.takeSigned()
	if line != m.endLine() {
		return nil, r.fail(FalseRecord, "the record says %.80q, but its %d moves lead to %q", line, m.Len(), m.endLine())
	}
	if !r.agrees(line, sum, digest(append(r.found, line...))) {
		return nil, r.fail(FalseRecord, "the last digest does not match: moves were removed or edited")
	}
	return m, nil
}

// checkFrame checks the first and last lines, so that no later step runs out of text.
func (r *recordReader) checkFrame() error {
	version := strings.TrimSpace(strings.TrimPrefix(r.take(), recordMagic))
	if version != strconv.Itoa(recordVersion) && version != "" {
		return r.fail(ForeignRecord, "the record is in format %.20q, but this program reads format %d", version, recordVersion)
	}
	end := slices.IndexFunc(r.lines, func(l recordLine) bool { return strings.HasPrefix(l.text, "end ") })
	last := r.lines[len(r.lines)-1]
	if end >= 0 && end < len(r.lines)-1 {
		return Errorf(BadRecord, "there is more text after the end line").At(r.lines[end+1].number)
	}
	if _, sum, _ := strings.Cut(last.text, digestMark); end < 0 || len(sum) < len(signature{}) {
		return Errorf(ShortRecord, "the record is truncated: it stops here, without a whole end line").At(last.number)
	}
	if version == "" {
		return r.fail(BadRecord, "the format version is missing")
	}
	return nil
}

// start reads the header and deals.
func (r *recordReader) start(games []Game) (*Match, error) {
	var g Game
	setup := Setup{Options: map[string]string{}}
	fields := []struct {
		name string
		read func(value string) error
	}{
		{"game", func(id string) (err error) { g, err = findGame(id, games...); return err }},
		{"rules", func(v string) error { return readRules(v, g.Info(), &setup) }},
		{"content", func(hash string) (err error) { g, err = findContent(hash, g.Info(), games); return err }},
		{"seats", func(v string) error { return readCount(v, &setup.Seats) }},
		{"generator", func(v string) error { return readGenerator(v, &setup) }},
		{"seed", func(v string) error { return readSeed(v, &setup) }},
	}
	for _, field := range fields {
		name, value, _ := strings.Cut(r.take(), " ")
		if name != field.name {
			return nil, r.fail(BadRecord, "expected the %q line, found %.40q", field.name, name)
		}
		if err := field.read(strings.TrimSpace(value)); err != nil {
			return nil, r.fail(withCode(BadRecord, err).Code, "%v", err)
		}
	}
	for r.at("option ") {
		name, quoted, _ := strings.Cut(strings.TrimPrefix(r.take(), "option "), " ")
		value, err := strconv.Unquote(quoted)
		if err != nil {
			return nil, r.fail(BadRecord, "the value of option %.40s is not in quotes", name)
		}
		setup.Options[name] = value
	}
	m, err := Start(g, setup)
	if err != nil {
		return nil, r.fail(BadSetup, "%v", err)
	}
	return m, nil
}

func readCount(text string, n *int) (err error) {
	if *n, err = strconv.Atoi(text); err != nil || *n < 1 {
		return Errorf(BadRecord, "%.20q is not a number from 1 up", text)
	}
	return nil
}

func readRules(text string, info Info, s *Setup) error {
	if err := readCount(text, &s.Rules); err != nil || s.Rules <= info.Rules {
		return err
	}
	return Errorf(ForeignRecord, "the record needs %s rules version %d, but the newest here is %d", info.Title, s.Rules, info.Rules)
}

func findContent(hash string, current Info, games []Game) (Game, error) {
	for _, g := range games {
		if info := g.Info(); info.ID == current.ID && contentName(info) == hash {
			return g, nil
		}
	}
	return nil, Errorf(ForeignRecord, "the record was made with content %.70q, which is no revision of %s known here", hash, current.Title)
}

func readGenerator(name string, s *Setup) error {
	g := slices.Index(generatorNames[:], name)
	if g < 0 {
		return Errorf(ForeignRecord, "the generator %.20q is unknown", name)
	}
	s.Generator = Generator(g)
	return nil
}

func readSeed(text string, s *Setup) error {
	raw, err := hex.DecodeString(text)
	if err != nil || len(raw) != len(s.Seed) {
		return Errorf(BadRecord, "the seed is not 64 hexadecimal digits")
	}
	s.Seed = Seed(raw)
	return nil
}

func (r *recordReader) replayEntry(m *Match) error {
	number := m.Len() + 1
	line, sum := r.takeSigned()
	who, move, _ := strings.Cut(line, ": ")
	who, conceded := strings.CutSuffix(who, " concedes")
	counted, seatText, _ := strings.Cut(who, " seat ")
	seat, err := strconv.Atoi(seatText)
	if err != nil || sum == "" {
		return r.fail(BadRecord, "cannot read %.40q as move %d", line, number)
	}
	if counted != strconv.Itoa(number) {
		return r.fail(FalseRecord, "expected move %d, found move %.20s: a line is missing or out of order", number, counted)
	}
	if conceded {
		err = m.Concede(Seat(seat))
	} else {
		err = m.move(Seat(seat), move)
	}
	if err != nil {
		return r.fail(FalseRecord, "move %d cannot be played: %v", number, err)
	}
	if !r.agrees(line, sum, m.digest(line, number)) {
		return r.fail(FalseRecord, "move %d (%s) does not match its digest: it was edited, or the rules differ", number, move)
	}
	return nil
}

func findGame(id string, games ...Game) (Game, error) {
	var ids []string
	for _, g := range games {
		if g.Info().ID == id {
			return g, nil
		}
		ids = append(ids, g.Info().ID)
	}
	return nil, Errorf(UnknownGame, "this is a record of %.40q, and only %s can be replayed here", id, strings.Join(slices.Compact(ids), ", "))
}
