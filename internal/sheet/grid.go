package sheet

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A grid is the rows of one worksheet that hold anything.
type grid struct {
	name string
	rows []row
}

type row struct {
	number int      // as the designer sees it
	cells  []string // up to the last one filled
	filled int
	gap    bool // a blank row lies above
	banner bool // a cell is merged across columns
}

func (r row) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// first gives the first filled cell.
func (r row) first() string {
	return r.at(slices.IndexFunc(r.cells, func(text string) bool { return text != "" }))
}

// add appends a row unless it is blank. It keeps cells.
func (rd *reading) add(g *grid, number int, cells []string) error {
	r := row{number: number}
	for i := range cells {
		if !rd.exact {
			cells[i] = tidy(cells[i])
		}
		if cells[i] != "" {
			r.filled++
			r.cells = cells[:i+1]
		}
	}
	if r.filled == 0 {
		return nil
	}
	if len(r.cells) < len(cells) {
		r.cells = slices.Clone(r.cells) // or thousands of trailing blanks stay in memory
	}
	step := number
	if len(g.rows) > 0 {
		step -= g.rows[len(g.rows)-1].number
	}
	r.gap = step > 1
	g.rows = append(g.rows, r)
	return rd.used.spend(Place{Sheet: g.name, Row: number}, step, r.cells)
}

// tidy removes the differences that a designer cannot see.
func tidy(text string) string {
	text = strings.TrimFunc(unixLines(text), func(r rune) bool {
		return unicode.IsSpace(r) || r == 0 || r == '\x1a' || r == '\ufeff' || r == '\u200b'
	})
	return norm.NFC.String(text)
}

func unixLines(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	// CR CR LF comes of writing CRLF through a Windows text stream.
	for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}

// typicalFill is the median number of filled cells in a row.
func typicalFill(rows []row) int {
	if len(rows) == 0 {
		return 0
	}
	counts := make([]int, len(rows))
	for i, r := range rows {
		counts[i] = r.filled
	}
	slices.Sort(counts)
	return counts[len(counts)/2]
}
