package sheet

import (
	"encoding/xml"
	"math"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

type point struct{ row, column int }

type merge struct{ from, to point }

// A survey holds what excelize's row reader does not tell: which cells are
// numbers, which are merged, and whether the XML is whole. Its other calls tell
// more, but allocate every cell up to the farthest.
type survey struct {
	name         string
	lastRow      int
	width        int
	headerCells  int // values in row 1
	numbers      map[point]float64
	merges       []merge
	uncalculated []Place

	at      point
	kind    string // the type of the current cell
	values  int    // in the current row
	pending bool   // the current cell is a formula with no result so far
}

func surveySheet(w worksheet) (*survey, error) {
	s := &survey{name: w.name, numbers: map[point]float64{}}
	err := walk(w.part, s.visit)
	s.closeCell()
	return s, err
}

// headerFirst reports whether row 1 spans the whole sheet.
func (s *survey) headerFirst() bool { return s.headerCells == s.width }

func (s *survey) place() Place { return Place{Sheet: s.name, Row: s.at.row, Column: s.at.column} }

func (s *survey) visit(e xml.StartElement, d *xml.Decoder) error {
	switch e.Name.Local {
	case "row":
		s.closeCell()
		number, err := strconv.Atoi(attribute(e, "r"))
		if err != nil {
			number = s.at.row + 1
		}
		if number <= s.at.row {
			return damaged("its rows are out of order")
		}
		s.at, s.values = point{row: number}, 0
	case "c":
		s.closeCell()
		s.kind = attribute(e, "t")
		s.at.column++
		if ref := attribute(e, "r"); ref != "" {
			column := pointAt(ref).column
			if column < s.at.column {
				return damaged("its cells are out of order")
			}
			s.at.column = column
		}
	case "f":
		s.pending = true
		return s.claim()
	case "v", "t":
		return s.value(content(d))
	case "mergeCell":
		from, to, _ := strings.Cut(attribute(e, "ref"), ":")
		s.merges = append(s.merges, merge{pointAt(from), pointAt(to)})
	}
	return nil
}

func (s *survey) value(text string) error {
	if text == "" {
		s.pending = s.pending && s.kind != "str" // a formula may well give ""
		return nil
	}
	s.pending = false
	if s.at.row == 1 && s.values < s.at.column {
		s.headerCells++
	}
	s.values = s.at.column
	if n, err := strconv.ParseFloat(text, 64); err == nil && (s.kind == "" || s.kind == "n") && !math.IsNaN(n) {
		if s.numbers[s.at] = n; len(s.numbers) > maxCells {
			return tooManyCells(s.place())
		}
	}
	return s.claim()
}

// claim checks the limits for a cell that holds something. Cells that are only
// formatted may lie anywhere.
func (s *survey) claim() error {
	if s.at.row > maxRows {
		return tooManyRows(s.place())
	}
	if s.at.column > maxColumns {
		return tooManyColumns(s.place())
	}
	s.lastRow, s.width = s.at.row, max(s.width, s.at.column)
	return nil
}

func (s *survey) closeCell() {
	if s.pending {
		s.uncalculated = append(s.uncalculated, s.place())
	}
	s.pending = false
}

// pointAt reads a reference such as C4. A bad one lies outside the sheet.
func pointAt(ref string) point {
	column, row, _ := excelize.CellNameToCoordinates(ref)
	return point{row, column}
}
