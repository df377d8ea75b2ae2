package sheet

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

func markNamed(name string) rune {
	switch strings.ToLower(name) {
	case "point", ".":
		return '.'
	case "comma", ",":
		return ','
	}
	return 0
}

// Number reads a cell as a number. Where 1.234 or 1,234 could mean two things,
// the file's other numbers or Options.Decimal decide; if they do not, or the
// cell is no number, the error is a Problem.
func (b *Book) Number(c Cell) (float64, error) {
	point, isPoint := parseNumber(c.Text, '.')
	comma, isComma := parseNumber(c.Text, ',')
	switch {
	case isPoint && (b.mark == '.' || b.stored[c.Place] || isComma && point == comma):
		return point, nil
	case isComma && b.mark == ',':
		return comma, nil
	case isPoint && isComma:
		return 0, problem(c.Place, "%s could be %s or %s; settle it with --decimal point or --decimal comma",
			quote(c.Text), formatNumber(point), formatNumber(comma))
	case b.forced && (isPoint || isComma):
		return 0, problem(c.Place, "%s does not use the decimal mark given by --decimal", quote(c.Text))
	case isPoint:
		return point, nil
	case isComma:
		return comma, nil
	}
	return 0, problem(c.Place, "%s is not a number", quote(c.Text))
}

// settleMark takes the decimal mark from numbers that can be read only one way.
func (rd *reading) settleMark(tables []*table) {
	b := rd.book
	if b.mark = markNamed(rd.Decimal); b.mark != 0 {
		b.forced = true
		return
	}
	var points, commas bool
	for _, t := range tables {
		for _, r := range t.rows {
			for c, text := range r.cells {
				if !strings.ContainsAny(text, ".,") || b.stored[t.place(r, c)] {
					continue
				}
				_, isPoint := parseNumber(text, '.')
				_, isComma := parseNumber(text, ',')
				points, commas = points || isPoint && !isComma, commas || isComma && !isPoint
			}
		}
	}
	if rd.exact || points && !commas {
		b.mark = '.'
	} else if commas && !points {
		b.mark = ','
	}
}

var (
	pointNumber = numberPattern(`\.`, `,`)
	commaNumber = numberPattern(`,`, `\.`)
	plainSigns  = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "’", "'")
)

func numberPattern(mark, group string) *regexp.Regexp {
	whole := `(\d+|[1-9]\d{0,2}((` + group + `\d{3})+|( \d{3})+|('\d{3})+))`
	return regexp.MustCompile(`^[-+]?(` + whole + `(` + mark + `\d+)?|` + mark + `\d+)([eE][-+]?\d+)?$`)
}

// parseNumber reads text on the assumption that mark is the decimal mark.
func parseNumber(text string, mark rune) (float64, bool) {
	text = strings.TrimSpace(text)
	if text == "" || len(text) > 64 || isASCIILetter(rune(text[0])) {
		return 0, false
	}
	if n, err := strconv.Atoi(text); err == nil {
		return float64(n), true
	}
	text = plainSigns.Replace(width.Fold.String(text))
	pattern := pointNumber
	if mark == ',' {
		pattern = commaNumber
	}
	if !pattern.MatchString(text) {
		return 0, false
	}
	n, err := strconv.ParseFloat(strings.Map(func(r rune) rune {
		if r == mark {
			return '.'
		}
		if strings.ContainsRune("., '", r) {
			return -1
		}
		return r
	}, text), 64)
	return n, err == nil
}

func isNumber(text string) bool {
	_, ok := parseNumber(text, '.')
	if !ok {
		_, ok = parseNumber(text, ',')
	}
	return ok
}

func formatNumber(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
