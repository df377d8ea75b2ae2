// Package finding is how baking and the gates say what is wrong, and where.
package finding

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// A Place is a position in a file. Zero parts are unknown.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Cell   string `json:"cell,omitempty"` // in a spreadsheet, as its user would say it
}

func (p Place) String() string {
	switch {
	case p.Cell != "":
		return p.File + ", " + p.Cell
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A Finding is one fault.
type Finding struct {
	Gate string `json:"gate"`
	Code string `json:"code"`
	Place
	Quote   string `json:"quote"`
	Message string `json:"message"`
	// Remedy is "regenerate" or "adjust", for a fault in a picture.
	Remedy string `json:"remedy,omitempty"`
}

func (f Finding) String() string {
	return strings.TrimPrefix(fmt.Sprintf("%s: %s [%s]", f.Place, f.Message, f.Code), ": ")
}

// A List is every fault of one run. It is an error.
type List []Finding

// Addf adds a finding.
func (l *List) Addf(at Place, code, quote, format string, args ...any) {
	*l = append(*l, Finding{Code: code, Place: at, Quote: fmt.Sprintf("%.200s", quote), Message: fmt.Sprintf(format, args...)})
}

// Err returns the findings in order, or nil if there are none.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	return l.InOrder()
}

// InOrder returns the findings in reading order, each once.
func (l List) InOrder() List {
	seen := make(map[Finding]bool, len(l))
	once := slices.DeleteFunc(slices.Clone(l), func(f Finding) (repeated bool) {
		repeated, seen[f] = seen[f], true
		return repeated
	})
	slices.SortStableFunc(once, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return once
}

// shown is how many findings a terminal gets; JSON has them all.
const shown = 200

func (l List) Error() string {
	var lines []string
	for _, f := range l[:min(len(l), shown)] {
		lines = append(lines, f.String())
	}
	if len(l) > shown {
		lines = append(lines, fmt.Sprintf("and %d more, which --json lists", len(l)-shown))
	}
	return strings.Join(lines, "\n")
}

// Nearest returns the choice that a name is probably a slip for, or "".
func Nearest(name string, choices []string) (best string) {
	nearest := min(len(name)/3+1, 3) + 1
	for _, choice := range choices {
		if gap := len(choice) - len(name); gap >= nearest || -gap >= nearest {
			continue
		}
		if d := distance(strings.ToLower(name), strings.ToLower(choice)); d < nearest {
			best, nearest = choice, d
		}
	}
	return best
}

// distance counts edits, with two letters swapped as one.
func distance(a, b string) int {
	for i := 0; i+1 < len(a) && len(a) == len(b); i++ {
		if a[i] != b[i] {
			if a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
				return 1
			}
			break
		}
	}
	return levenshtein.ComputeDistance(a, b)
}

// Hint returns the end of a message about an unknown name: the near miss if there
// is one, or else the choices if they are few.
func Hint(name string, choices []string) string {
	switch best := Nearest(name, choices); {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(choices) > 0 && len(choices) <= 24:
		return "; choose from " + strings.Join(choices, ", ")
	}
	return ""
}
