package sheet

import (
	"archive/zip"
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
)

func damaged(cause any) error {
	return problem(Place{}, "the workbook is damaged (%v); open it and save it again", cause)
}

// workbook reads XLSX.
func (rd *reading) workbook(data []byte) (grids []*grid, err error) {
	defer func() {
		// excelize trusts some of the indexes in a file.
		if cause := recover(); cause != nil {
			grids, err = nil, damaged(cause)
		}
	}()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	sheets, err := listSheets(archive)
	if err != nil {
		return nil, err
	}
	if sheets, err = rd.chooseSheets(sheets); err != nil {
		return nil, err
	}
	// With equal limits, excelize writes no temporary files.
	f, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes})
	if err != nil {
		return nil, damaged(err)
	}
	defer func() { _ = f.Close() }()
	props, err := f.GetAppProps()
	ours := err == nil && props.Application == application && len(f.GetSheetList()) == 1
	for _, w := range sheets {
		s, err := surveySheet(w)
		if err != nil {
			return nil, err
		}
		rd.exact = ours && s.headerFirst()
		g, err := rd.worksheet(f, s)
		if err != nil {
			return nil, err
		}
		grids = append(grids, g)
	}
	return grids, nil
}

func (rd *reading) chooseSheets(sheets []worksheet) ([]worksheet, error) {
	if rd.Sheet == "" {
		return slices.DeleteFunc(sheets, func(w worksheet) bool {
			if w.hidden {
				rd.warn(Place{Sheet: w.name}, "this sheet is hidden and was skipped; to read it, use --sheet")
			}
			return w.hidden
		}), nil
	}
	var names []string
	for i, w := range sheets {
		if strings.EqualFold(tidy(w.name), tidy(rd.Sheet)) {
			return sheets[i : i+1], nil
		}
		names = append(names, quote(w.name))
	}
	if n, err := strconv.Atoi(rd.Sheet); err == nil && n >= 1 && n <= len(sheets) {
		return sheets[n-1 : n], nil
	}
	return nil, problem(Place{}, "--sheet: there is no sheet %s among %s", quote(rd.Sheet), strings.Join(names, ", "))
}

func (rd *reading) worksheet(f *excelize.File, s *survey) (*grid, error) {
	g := &grid{name: s.name}
	if rd.used.rows+s.lastRow > maxRows {
		return nil, tooManyRows(Place{Sheet: s.name, Row: s.lastRow})
	}
	rows, err := f.Rows(s.name)
	if err != nil {
		return nil, damaged(err)
	}
	defer func() { _ = rows.Close() }()
	for number := 1; number <= s.lastRow && rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: rd.exact})
		if err != nil {
			return nil, damaged(err)
		}
		for i, shown := range cells {
			if n, ok := s.numbers[point{number, i + 1}]; ok && isRounding(shown, n) {
				// Excel keeps 15 digits; the rest is noise from binary fractions.
				n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64)
				if cells[i] = formatNumber(n); n != math.Trunc(n) {
					rd.book.stored[Place{Sheet: s.name, Row: number, Column: i + 1}] = true
				}
			}
		}
		if err := rd.add(g, number, cells); err != nil {
			return nil, err
		}
	}
	for _, at := range s.uncalculated {
		rd.warn(at, "this formula has no saved result and was read as blank; open the workbook and save it again")
	}
	return g, rd.spreadMerges(g, s.merges)
}

// isRounding reports whether a number format has only rounded n or dressed it
// up. A date, a percentage or 007 means more as it is shown.
func isRounding(shown string, n float64) bool {
	digits := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Sc, r) || strings.ContainsRune(",()-", r) {
			return -1
		}
		return r
	}, shown)
	if digits == "" {
		return true
	}
	if len(digits) > 1 && digits[0] == '0' && digits[1] != '.' {
		return false
	}
	seen, err := strconv.ParseFloat(digits, 64)
	return err == nil && math.Abs(seen-math.Abs(n)) < max(1, math.Abs(n)/100)
}

// spreadMerges gives a value that is merged down a column to each of its rows.
func (rd *reading) spreadMerges(g *grid, merges []merge) error {
	for _, m := range merges {
		i, ok := slices.BinarySearchFunc(g.rows, m.from.row, func(r row, number int) int { return r.number - number })
		if !ok {
			continue
		}
		c := m.from.column - 1
		text := g.rows[i].at(c)
		if m.to.column > m.from.column {
			g.rows[i].banner = g.rows[i].banner || text != ""
			continue
		}
		for i++; text != "" && i < len(g.rows) && g.rows[i].number <= m.to.row && g.rows[i].at(c) == ""; i++ {
			r := &g.rows[i]
			grow := max(0, c+1-len(r.cells))
			if err := rd.used.grow(Place{Sheet: g.name, Row: r.number}, grow, len(text)); err != nil {
				return err
			}
			r.cells = append(r.cells, make([]string, grow)...)
			r.cells[c] = text
			r.filled++
			if rd.book.stored[Place{Sheet: g.name, Row: m.from.row, Column: c + 1}] {
				rd.book.stored[Place{Sheet: g.name, Row: r.number, Column: c + 1}] = true
			}
		}
	}
	return nil
}
