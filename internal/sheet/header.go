package sheet

import (
	"slices"
	"strings"
)

// headerSearch is how many filled rows may stand above the first header.
const headerSearch = 50

// A start is where a worksheet's first table begins.
type start struct {
	index  int
	headed bool
	doubt  string // a warning, if this is a guess
}

func (rd *reading) findStart(g *grid) (start, error) {
	switch {
	case rd.NoHeader:
		return start{}, nil
	case rd.HeaderRow > 0:
		i := slices.IndexFunc(g.rows, func(r row) bool { return r.number == rd.HeaderRow })
		if i < 0 {
			return start{}, problem(Place{Sheet: g.name, Row: rd.HeaderRow}, "--header-row names a blank row")
		}
		return start{index: i, headed: true}, nil
	case rd.exact:
		return start{headed: true}, nil
	}
	rows := g.rows[:min(len(g.rows), 2*headerSearch)]
	if i := rd.headerByWords(rows); i >= 0 {
		return start{index: i, headed: true}, nil
	}
	return rd.startByShape(rows), nil
}

// headerByWords finds the first row with familiar headers, or gives -1.
func (rd *reading) headerByWords(rows []row) int {
	found, widest := -1, 0
	var best look
	for i, r := range rows[:min(len(rows), headerSearch)] {
		if isRemark(r) {
			continue
		}
		l := rd.words.look(r.cells)
		sure := l.names > 0 && l.known > 1
		switch {
		case !l.labels():
		case found < 0 && (sure || r.filled > widest):
			found, best = i, l
		case found < 0:
		// The earlier row grouped the columns, or was a pair like "Title, My game".
		case i == found+1 && r.filled > best.filled && l.known >= best.known && l.names >= best.names,
			best.known == 1 && best.filled == 2 && widest == 2 && sure && r.filled > 2:
			found, best = i, l
		}
		widest = max(widest, r.filled)
	}
	return found
}

// startByShape decides by the kinds of value, for lack of familiar words.
func (rd *reading) startByShape(rows []row) start {
	const (
		noHeader = "no header was found, so this row is the first card; if there is one, use --header-row"
		unsure   = "this row was taken as the header; if it is not, use --no-header or --header-row"
	)
	typical := typicalFill(rows)
	if i := slices.IndexFunc(rows, func(r row) bool { return r.filled > 1 || rd.words[key(r.first())] }); i >= 0 &&
		typical == 1 && rows[i].filled == 1 && (i < 3 || rows[i].gap) {
		return start{index: i, headed: true}
	}
	wide := slices.IndexFunc(rows, func(r row) bool { return r.filled > 1 && r.filled*2 > typical && !isRemark(r) })
	if wide < 0 {
		return start{doubt: noHeader}
	}
	r, below := rows[wide], rows[wide+1:]
	l := rd.words.look(r.cells)
	switch {
	case l.values == 0 && overNumbers(r, below) > 0:
		return start{index: wide, headed: true}
	case l.values == 0 && !recurs(r, below) && typical > 1, l.values*2 < l.filled && overNumbers(r, below) > l.values:
		return start{index: wide, headed: true, doubt: unsure}
	}
	first := slices.IndexFunc(rows, func(r row) bool { return r.filled >= min(2, typical) && !isRemark(r) })
	return start{index: first, doubt: noHeader}
}

// overNumbers counts the words in r that stand over a column of numbers.
func overNumbers(r row, below []row) int {
	count := 0
	for c, text := range r.cells {
		if len(text) < 2 || !hasLetter(text) || key(text) == "na" {
			continue
		}
		numbers, others := 0, 0
		for _, b := range below {
			if isNumber(b.at(c)) {
				numbers++
			} else if b.at(c) != "" {
				others++
			}
		}
		if numbers > 2*others {
			count++
		}
	}
	return count
}

// recurs reports whether a cell of r comes again in its column, as data does.
func recurs(r row, below []row) bool {
	for c, text := range r.cells {
		if text != "" && slices.ContainsFunc(below, func(b row) bool { return b.at(c) == text }) {
			return true
		}
	}
	return false
}

// nextHeader reports whether rows[0] heads a new table under t, and whether that
// is sure. A row is apart if a blank row or a title lies above it.
func (rd *reading) nextHeader(t *table, rows []row, apart bool) (is, sure bool) {
	r := rows[0]
	if r.filled < 2 || !apart && slices.ContainsFunc(r.cells, isNumber) && !slices.Equal(r.cells, t.header.cells) {
		return false, false
	}
	shared, sameName := 0, false
	for c, text := range r.cells {
		if text == "" || isValue(text) {
			continue
		}
		k := key(text)
		if t.keys[k] {
			shared++
		}
		sameName = sameName || rd.words[k] && rd.words[key(t.header.at(c))]
	}
	if shared > 1 && shared*2 > r.filled && (apart || shared == r.filled) {
		return true, apart || shared == t.header.filled
	}
	if !apart && !sameName && shared < 2 {
		return false, false
	}
	l := rd.words.look(r.cells)
	if l.labels() && (sameName && (apart || l.known > 1) || l.names > 0 && l.known > 1) {
		return true, apart
	}
	if l.values > 0 || isRemark(r) || len(newTable("", r).keys) < r.filled {
		return false, false
	}
	below := rows[1:min(len(rows), 3)]
	return overNumbers(r, below) > 1 || apart && rd.headsNumbers(t, r, below), false
}

// headsNumbers reports whether r has a familiar header where the row above or
// below has a number.
func (rd *reading) headsNumbers(t *table, r row, below []row) bool {
	if len(below) == 0 {
		return false
	}
	var above row
	for _, above = range slices.Backward(t.rows[max(0, len(t.rows)-4):]) {
		if above.filled > 1 {
			break
		}
	}
	for c, text := range r.cells {
		_, known := rd.words[key(text)]
		if (known || t.keys[key(text)]) && (isNumber(above.at(c)) || isNumber(below[0].at(c))) {
			return true
		}
	}
	return false
}

// isRemark knows comments, code fences and pairs such as "Author:, Ada".
func isRemark(r row) bool {
	first := r.first()
	return r.filled <= 2 && (strings.HasPrefix(first, "# ") && !strings.HasPrefix(first, "# of") || strings.HasPrefix(first, "//") ||
		strings.HasPrefix(first, "```") || strings.HasSuffix(first, ":") && !strings.HasSuffix(r.cells[len(r.cells)-1], ":"))
}
