package sheet

import (
	"slices"
	"strings"
)

// A table is a header and the rows under it.
type table struct {
	sheet  string
	header row // zero if there is none
	keys   map[string]bool
	rows   []row
}

func newTable(sheet string, header row) *table {
	t := &table{sheet: sheet, header: header, keys: map[string]bool{}}
	for _, text := range header.cells {
		if text != "" {
			t.keys[key(text)] = true
		}
	}
	return t
}

// place takes a column's index, from 0, or -1 for the whole row.
func (t *table) place(r row, column int) Place {
	return Place{Sheet: t.sheet, Row: r.number, Column: column + 1}
}

// tables cuts a worksheet at its headers.
func (rd *reading) tables(g *grid, s start) []*table {
	t, body := newTable(g.name, row{}), g.rows[s.index:]
	if s.doubt != "" {
		rd.warn(t.place(body[0], -1), "%s", s.doubt)
	}
	if s.headed {
		t, body = newTable(g.name, body[0]), body[1:]
	}
	for _, r := range g.rows[:s.index] {
		// Above a certain header, a lone cell can only be a title.
		if rd.HeaderRow == 0 && (r.filled > 1 || s.doubt != "") {
			rd.warn(t.place(r, -1), "%s stands above the table and was skipped; see --header-row and --no-header", quote(r.first()))
		}
	}
	if rd.exact || rd.NoHeader {
		t.rows = body
		return []*table{t}
	}
	tables := []*table{t}
	for i, r := range body {
		if is, sure := rd.nextHeader(t, body[i:], r.gap || i > 0 && body[i-1].filled == 1); is {
			rd.dropTitles(t)
			t = newTable(g.name, r)
			tables = append(tables, t)
			if !sure {
				rd.warn(t.place(r, -1), "%s was taken to begin the header of another table; if it is a card, move it away from blank rows",
					quote(r.first()))
			}
			continue
		}
		t.rows = append(t.rows, r)
	}
	return tables
}

// dropTitles takes the next table's title off the end of t.
func (rd *reading) dropTitles(t *table) {
	n := len(t.rows)
	for i := n - 1; i >= 0 && t.rows[i].filled == 1; i-- {
		if t.rows[i].gap || t.rows[i].banner {
			t.rows = t.rows[:i]
			return
		}
	}
	if n > 0 && t.rows[n-1].filled == 1 && typicalFill(t.rows) > 1 {
		rd.warn(t.place(t.rows[n-1], -1), "%s was taken as the next table's title; if it is a card, fill in another cell",
			quote(t.rows[n-1].first()))
		t.rows = t.rows[:n-1]
	}
}

// dropAsides removes rows that are not cards: totals, notes, rules and headings.
func (rd *reading) dropAsides(t *table, name int) {
	typical := typicalFill(t.rows)
	footer := findFooter(t.rows, typical)
	var kept []row
	for i, r := range t.rows {
		lone := r.filled == 1 && typical > 1
		switch at, text := t.place(r, -1), quote(r.first()); {
		case isRule(r):
		case isTotal(r):
			rd.warn(at, "%s was taken as a row of totals and skipped", text)
		case i == 0 && isUnits(r):
			rd.warn(at, "%s was taken as a row of units and skipped", text)
		case r.at(name) == "" && (lone || !slices.ContainsFunc(r.cells, hasLetter)):
			rd.warn(t.place(r, name), "the row has no name and was skipped; see --name-column")
		case i >= footer, isRemark(r) && (r.filled == 1 || typical > 2), lone && (r.banner || r.gap && typical > 2):
			rd.warn(at, "%s was taken as a heading or a note and skipped; if it is a card, fill in another cell", text)
		default:
			if lone && typical > 2 {
				rd.warn(at, "%s stands alone in its row and was read as a card; if it is a heading, put a blank row above it", text)
			}
			kept = append(kept, r)
		}
	}
	t.rows = kept
}

// findFooter gives the index of the notes that follow the last blank rows, or
// len(rows).
func findFooter(rows []row, typical int) int {
	footer, top := len(rows), rows[:min(len(rows), 20)]
	for i := footer - 1; i > 0 && typical > 1; i-- {
		r := rows[i]
		if r.filled > 1 && !isRemark(r) && (r.filled > 2 || typical == 2 || overNumbers(r, top[:min(i, len(top))]) == 0) {
			break
		}
		if r.gap {
			footer = i
		}
	}
	return footer
}

// isRule knows a line drawn with dashes, and a code fence.
func isRule(r row) bool {
	return strings.HasPrefix(r.first(), "```") || len(r.first()) > 2 &&
		!slices.ContainsFunc(r.cells, func(text string) bool { return strings.Trim(text, "-=_: ") != "" })
}

// isTotal knows a word such as "Total" among nothing but numbers.
func isTotal(r row) bool {
	found := false
	for _, text := range r.cells {
		if hasLetter(text) && !isNumber(text) {
			if found || !slices.Contains(totalWords, strings.TrimRight(key(text), "0123456789")) {
				return false
			}
			found = true
		}
	}
	return found
}

// isUnits knows a row such as "-, (gold), [1-5]".
func isUnits(r row) bool {
	return !slices.ContainsFunc(r.cells, func(text string) bool {
		bracketed := len(text) > 2 && slices.Contains([]string{"()", "[]"}, text[:1]+text[len(text)-1:])
		return text != "" && text != "-" && text != "%" && !bracketed
	})
}

// cardTables gives the tables of the worksheets that hold cards.
func (rd *reading) cardTables(grids []*grid) ([]*table, error) {
	grids = slices.DeleteFunc(grids, func(g *grid) bool { return len(g.rows) == 0 })
	if len(grids) == 0 {
		return nil, problem(Place{}, "there are no cards: every cell is empty")
	}
	starts, ranks := make([]start, len(grids)), make([]int, len(grids))
	var failure error
	for i, g := range grids {
		var err error
		if starts[i], err = rd.findStart(g); err != nil {
			failure = err
			continue
		}
		ranks[i] = rd.rank(g, starts[i])
	}
	top := slices.Max(ranks)
	if top == 0 {
		return nil, failure
	}
	best := slices.Index(ranks, top)
	model := newTable("", grids[best].rows[starts[best].index])
	var tables []*table
	var read []string
	for i, g := range grids {
		if ranks[i] < top && (ranks[i] == 0 || !sharesHeaders(model, g.rows[starts[i].index])) {
			rd.warn(Place{Sheet: g.name}, "this sheet does not look like a list of cards and was skipped; to read it, use --sheet")
			continue
		}
		tables = append(tables, rd.tables(g, starts[i])...)
		read = append(read, quote(g.name))
	}
	if len(read) > 1 {
		rd.warn(Place{}, "cards were read from the sheets %s; to read one, use --sheet", strings.Join(read, ", "))
	}
	return tables, nil
}

// rank says how much a worksheet looks like cards rather than notes, from 1.
func (rd *reading) rank(g *grid, s start) int {
	l := rd.words.look(g.rows[s.index].cells)
	switch {
	case s.headed && s.index == len(g.rows)-1:
		return 1
	case s.headed && l.names > 0 && (l.known > 1 || l.filled > 2):
		return 5
	case s.headed && l.names > 0 && l.filled > 1:
		return 4
	case typicalFill(g.rows) > 1:
		return 3
	}
	return 2
}

func sharesHeaders(t *table, header row) bool {
	shared := 0
	for _, text := range header.cells {
		if t.keys[key(text)] {
			if shared++; shared > 1 || slices.Contains(nameWords, key(text)) {
				return true
			}
		}
	}
	return false
}
