package sheet

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// A column of a table. Those with neither header nor values are left out.
type column struct {
	index   int    // from 0
	written string // the header in the file
	header  string // the header that cells carry
	key     string // of header; empty if that is only a letter
}

// A layout gives each column of a table its part.
type layout struct {
	name   column
	copies *column
	fields []column
}

// A flagUse records which column flags have found their column in some table.
type flagUse map[string]bool

func (t *table) columns() []column {
	var used [maxColumns]bool
	for _, r := range t.rows {
		for c, text := range r.cells {
			used[c] = used[c] || text != ""
		}
	}
	var columns []column
	for c := range used {
		if text := strings.TrimSpace(t.header.at(c)); text != "" {
			columns = append(columns, column{index: c, written: text, header: text, key: key(text)})
		} else if used[c] {
			columns = append(columns, column{index: c, header: letter(c + 1)})
		}
	}
	return columns
}

// findColumn looks up a flag's value as a header, then as a letter or a number.
func findColumn(columns []column, given string) int {
	given = strings.TrimSpace(given)
	if given == "" {
		return -1
	}
	number, err := strconv.Atoi(given)
	if err != nil {
		number, _ = excelize.ColumnNameToNumber(given)
	}
	k := key(given)
	for _, match := range []func(column) bool{
		func(c column) bool { return strings.EqualFold(c.written, given) },
		func(c column) bool { return c.key == k || key(c.written) == k },
		func(c column) bool { return c.index+1 == number },
	} {
		if i := slices.IndexFunc(columns, match); i >= 0 {
			return i
		}
	}
	return -1
}

func (rd *reading) rename(columns []column, use flagUse) []column {
	renamed := slices.Clone(columns)
	for _, from := range slices.Sorted(maps.Keys(rd.Rename)) {
		if i := findColumn(columns, from); i >= 0 {
			to := strings.TrimSpace(rd.Rename[from])
			renamed[i].header, renamed[i].key = to, key(to)
			if to == "-" {
				renamed[i].index = -1
			}
			use["--map "+from] = true
		}
	}
	return slices.DeleteFunc(renamed, func(c column) bool { return c.index < 0 })
}

// layOut also rids the table of the rows that are not cards. It reports false
// if no column is left.
func (rd *reading) layOut(t *table, use flagUse) (layout, bool) {
	columns := rd.rename(t.columns(), use)
	if len(columns) == 0 {
		return layout{}, false
	}
	var l layout
	if i := findColumn(columns, rd.CopiesColumn); i >= 0 && len(columns) > 1 && !rd.noCopies() {
		use["--copies-column"] = true
		l.copies = new(columns[i])
		columns = slices.Delete(columns, i, i+1)
	}
	i := findColumn(columns, rd.NameColumn)
	if i >= 0 {
		use["--name-column"] = true
	} else {
		i = rd.guessName(t, columns)
	}
	l.name = columns[i]
	columns = slices.Delete(columns, i, i+1)
	if !rd.exact {
		rd.dropAsides(t, l.name.index)
	}
	if l.copies == nil && !rd.noCopies() {
		if i := rd.guessCopies(t, columns); i >= 0 {
			l.copies = new(columns[i])
			columns = slices.Delete(columns, i, i+1)
		}
	}
	l.fields = rd.fields(t, l.name, columns)
	return l, true
}

func (rd *reading) noCopies() bool { return strings.EqualFold(rd.CopiesColumn, "none") }

// fields makes sure that no two columns share a header.
func (rd *reading) fields(t *table, name column, columns []column) []column {
	var fields []column
	seen := map[string]int{strings.ToLower(name.header): 1}
	for _, c := range columns {
		if c.key == "" {
			i := slices.IndexFunc(t.rows, func(r row) bool { return r.at(c.index) != "" })
			if i < 0 {
				continue
			}
			if t.header.filled > 0 {
				rd.warn(t.place(t.rows[i], c.index), "%s has no header above it, so its field is called %s; see --map and --separator",
					quote(t.rows[i].at(c.index)), c.header)
			}
		}
		lower := strings.ToLower(c.header)
		if seen[lower]++; seen[lower] > 1 && !rd.exact {
			at, twin := t.place(t.header, c.index), quote(c.header)
			c.header = fmt.Sprintf("%s %d", c.header, seen[lower])
			if c.key == name.key && rd.NameColumn == "" {
				rd.fault(at, "a second column is headed %s; put tables one below another, or choose with --name-column", twin)
			} else {
				rd.warn(at, "another column is headed %s, so this field is called %s; see --map", twin, quote(c.header))
			}
		}
		fields = append(fields, c)
	}
	return fields
}

// checkFlags reports the column flags that matched nothing in any table.
func (rd *reading) checkFlags(first *table, use flagUse) {
	check := func(flag, value string, used bool) {
		if value == "" || used {
			return
		}
		var headers []string
		for _, c := range first.columns() {
			headers = append(headers, quote(c.header))
		}
		rd.fault(first.place(first.header, -1), "%s: there is no column %s among %s", flag, quote(value), strings.Join(headers, ", "))
	}
	check("--name-column", rd.NameColumn, use["--name-column"])
	check("--copies-column", rd.CopiesColumn, use["--copies-column"] || rd.noCopies())
	for _, from := range slices.Sorted(maps.Keys(rd.Rename)) {
		check("--map", from, use["--map "+from])
	}
}
