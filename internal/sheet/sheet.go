// Package sheet reads card lists from CSV, TSV and XLSX files as designers
// save them, and writes files that read back without loss.
//
// Reading has three stages: the bytes become a grid for each worksheet, each
// grid is cut into tables, and the rows of each table become cards. A guess
// that could be wrong leaves a warning, which says how to settle it.
package sheet

import (
	"bytes"
	"fmt"
	"io"
)

// Options override the guesses of Read. Each is named after its flag. A column
// is given by header, letter or number.
type Options struct {
	NameColumn   string
	CopiesColumn string // "none" if there is no such column
	Separator    string // one character, or comma, semicolon, tab, pipe, space or none
	Encoding     string
	Sheet        string // a worksheet's name or number
	Decimal      string // "point" or "comma"
	HeaderRow    int    // from 1
	NoHeader     bool
	Rename       map[string]string // --map: column to field; "-" drops the column
	Known        []string          // fields that the caller expects, which help to find headers
}

// A Cell is one value of a card.
type Cell struct {
	Header string // as written or renamed; the column's letter if it has none
	Text   string // trimmed, unless WriteCSV or WriteXLSX wrote the file
	Place  Place
}

// A Card is one row of a table.
type Card struct {
	Name       string
	Copies     int
	NameCell   Cell
	CopiesCell Cell   // zero if the table has no such column
	Fields     []Cell // the table's other columns, in order, blank or not
}

// A Book is what a file holds.
type Book struct {
	Cards    []Card
	Warnings []Problem

	mark   rune           // the decimal mark, or 0 if nothing settles it
	forced bool           // the mark came from Options.Decimal
	stored map[Place]bool // fractions that a workbook holds as numbers, not as text
}

// A reading is the state of one call of Read.
type reading struct {
	Options
	book   *Book
	faults Problems
	words  vocabulary
	used   budget
	// exact is set for a file as we wrote it, where nothing needs guessing.
	exact bool
}

// Read finds the cards in a file. The content decides the format; the name only
// breaks a tie between separators.
//
// Faults in the file are returned as Problems. If they lie in single cells, the
// Book is returned as well, so that the caller can add faults of its own.
func Read(filename string, r io.Reader, o Options) (*Book, error) {
	if faults := o.check(); len(faults) > 0 {
		return nil, faults
	}
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", filename, err)
	}
	rd := &reading{Options: o, book: &Book{stored: map[Place]bool{}}, words: newVocabulary(o)}
	grids, err := rd.grids(filename, data)
	if err == nil {
		err = rd.cards(grids)
	}
	if err != nil {
		return nil, append(rd.faults, asProblem(err))
	}
	sortProblems(rd.book.Warnings)
	if len(rd.faults) > 0 {
		sortProblems(rd.faults)
		return rd.book, rd.faults
	}
	return rd.book, nil
}

func (rd *reading) grids(filename string, data []byte) ([]*grid, error) {
	if len(data) > maxFileBytes {
		return nil, problem(Place{}, "the file is over the size limit of %d MiB", maxFileBytes>>20)
	}
	if bytes.HasPrefix(data, []byte(zipMagic)) {
		return rd.workbook(data)
	}
	if err := refuseByMagic(data); err != nil {
		return nil, err
	}
	g, err := rd.delimited(filename, data)
	return []*grid{g}, err
}

func (rd *reading) warn(at Place, format string, args ...any) {
	rd.book.Warnings = append(rd.book.Warnings, problem(at, format, args...))
}

func (rd *reading) fault(at Place, format string, args ...any) {
	rd.faults = append(rd.faults, problem(at, format, args...))
}

func (o Options) check() Problems {
	var faults Problems
	bad := func(format string, args ...any) { faults = append(faults, problem(Place{}, format, args...)) }
	if o.Separator != "" && separatorNamed(o.Separator) == 0 {
		bad("--separator %q is not one character, nor comma, semicolon, tab, pipe, space or none", o.Separator)
	}
	if o.Encoding != "" && encodingNamed(o.Encoding) == nil {
		bad("--encoding %q is unknown; try utf-8, utf-16, windows-1252, cp850 or macintosh", o.Encoding)
	}
	if o.Decimal != "" && markNamed(o.Decimal) == 0 {
		bad("--decimal is point or comma, not %q", o.Decimal)
	}
	if o.HeaderRow < 0 {
		bad("--header-row counts from 1")
	}
	if o.HeaderRow > 0 && o.NoHeader {
		bad("--header-row and --no-header contradict each other")
	}
	return faults
}
