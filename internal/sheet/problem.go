package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Place is where the designer sees a cell. Rows and columns count from 1, and
// a zero part is left unsaid. A text file has no Sheet.
type Place struct {
	Sheet       string
	Row, Column int
}

// String gives, for example, `sheet "Heroes", row 4, column C`.
func (p Place) String() string {
	var parts []string
	if p.Sheet != "" {
		parts = append(parts, fmt.Sprintf("sheet %q", p.Sheet))
	}
	if p.Row > 0 {
		parts = append(parts, fmt.Sprintf("row %d", p.Row))
	}
	if p.Column > 0 {
		parts = append(parts, "column "+letter(p.Column))
	}
	return strings.Join(parts, ", ")
}

// A Problem is a fault or a warning.
type Problem struct {
	Place   Place
	Message string
}

func (p Problem) Error() string {
	if at := p.Place.String(); at != "" {
		return at + ": " + p.Message
	}
	return p.Message
}

// Problems is every fault of one file, one to a line.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

func problem(at Place, format string, args ...any) Problem {
	return Problem{Place: at, Message: fmt.Sprintf(format, args...)}
}

func asProblem(err error) Problem {
	if p, ok := errors.AsType[Problem](err); ok {
		return p
	}
	return Problem{Message: err.Error()}
}

func sortProblems(ps []Problem) {
	slices.SortStableFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Place.Sheet, b.Place.Sheet), cmp.Compare(a.Place.Row, b.Place.Row))
	})
}

// letter names a column, from 1, as a spreadsheet does.
func letter(column int) string {
	name := ""
	for ; column > 0; column = (column - 1) / 26 {
		name = string(rune('A'+(column-1)%26)) + name
	}
	return name
}

// quote shows a cell in a message, cut short and with control characters made
// harmless to a terminal.
func quote(text string) string {
	count := 0
	for i := range text {
		if count++; count > 40 {
			return fmt.Sprintf("%q", text[:i]+"…")
		}
	}
	return fmt.Sprintf("%q", text)
}
