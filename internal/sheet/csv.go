package sheet

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"strings"
	"unicode/utf8"
)

// sepLine is the first line by which a file tells Excel its separator.
var sepLine = regexp.MustCompile(`^(?i)"?sep=([^"\n])"?[,;\t| ]*\n`)

// keptCR stands for a CR inside a cell, which encoding/csv would drop. Valid
// UTF-8 never holds this byte.
const keptCR = "\xff"

// delimited reads CSV or TSV.
func (rd *reading) delimited(filename string, data []byte) (*grid, error) {
	text := rd.decode(data)
	sep := separatorNamed(rd.Separator)
	if rd.exact = writtenByUs(data) && (sep == 0 || sep == ','); rd.exact {
		text, sep = keepQuotedCR(text), ','
	} else if err := refuseText(text); err != nil {
		return nil, err
	}
	text = unixLines(text)
	// Excel does not show this line, so it is not counted as a row.
	if m := sepLine.FindStringSubmatch(text); m != nil {
		text = text[len(m[0]):]
		if sep == 0 {
			sep = separatorNamed(m[1])
		}
	}
	if sep == 0 {
		sep = rd.guessSeparator(filename, text)
	}

	g := &grid{}
	for in := newScanner(text, sep); in.scan(); {
		if in.tooLong {
			return nil, problem(Place{Row: in.row}, "the row is over the limit of %d MiB", maxRowBytes>>20)
		}
		for i, cell := range in.cells {
			in.cells[i] = unguard(strings.ReplaceAll(cell, keptCR, "\r"))
		}
		if err := rd.add(g, in.row, in.cells); err != nil {
			return nil, err
		}
		if in.unclosed > 0 {
			rd.fault(Place{Row: in.row, Column: in.unclosed},
				"a quotation mark opens this cell and is not closed; is the file cut short, or is --separator wrong?")
		}
	}
	return g, nil
}

func keepQuotedCR(text string) string {
	out, quoted := []byte(text), false
	for i, b := range out {
		if b == '"' {
			quoted = !quoted
		} else if b == '\r' && quoted {
			out[i] = keptCR[0]
		}
	}
	return string(out)
}

// A scanner reads records one at a time, so that it can count the blank rows
// that encoding/csv skips and can mend a record without losing the next.
type scanner struct {
	rest   string
	sep    rune
	buffer *bufio.Reader

	row      int
	cells    []string
	mended   bool // the record broke the rules of quoting
	unclosed int  // the column, from 1, of a quote that never closes
	tooLong  bool
}

func newScanner(text string, sep rune) *scanner {
	return &scanner{rest: text, sep: sep, buffer: bufio.NewReader(nil)}
}

func (s *scanner) scan() bool {
	text := strings.TrimLeft(s.rest, "\n")
	if text == "" {
		return false
	}
	s.row += len(s.rest) - len(text) + 1
	window := text[:min(len(text), maxRowBytes+1)]
	s.buffer.Reset(strings.NewReader(window))
	in := csv.NewReader(s.buffer)
	in.Comma = s.sep
	cells, err := in.Read()
	size := int(in.InputOffset())
	s.cells, s.mended, s.unclosed = cells, err != nil, 0
	if s.mended {
		size = s.mend(window)
	}
	s.rest, s.tooLong = text[size:], size > maxRowBytes
	return true
}

// mend splits a record with stray quotes, as in `6" blade` or `"Run!" he said`,
// and gives its size. LazyQuotes would swallow the rows after the latter.
func (s *scanner) mend(text string) int {
	s.cells = nil
	ends := string(s.sep) + "\n"
	for rest := text; ; {
		cell, after, ok := cutQuoted(rest, ends)
		if !ok {
			end := strings.IndexAny(rest, ends)
			if end < 0 {
				end = len(rest)
			}
			cell, after = rest[:end], rest[end:]
			if s.unclosed == 0 && strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1 {
				s.unclosed = len(s.cells) + 1
			}
		}
		s.cells = append(s.cells, cell)
		r, size := utf8.DecodeRuneInString(after)
		if rest = after[size:]; r != s.sep {
			return len(text) - len(rest)
		}
	}
}

// cutQuoted cuts a well-quoted cell, with any spaces around it, from text.
func cutQuoted(text, ends string) (cell, after string, ok bool) {
	padding := " "
	if strings.Contains(ends, " ") {
		padding = ""
	}
	body, ok := strings.CutPrefix(strings.TrimLeft(text, padding), `"`)
	for after = body; ok; after = after[1:] {
		if _, after, ok = strings.Cut(after, `"`); !ok {
			break
		}
		if !strings.HasPrefix(after, `"`) {
			cell = strings.ReplaceAll(body[:len(body)-len(after)-1], `""`, `"`)
			after = strings.TrimLeft(after, padding)
			next, _ := utf8.DecodeRuneInString(after)
			return cell, after, after == "" || strings.ContainsRune(ends, next)
		}
	}
	return "", "", false
}
