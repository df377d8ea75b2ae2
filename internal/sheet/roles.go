package sheet

import (
	"slices"
	"strings"
)

// A profile sums up the values of a column.
type profile struct {
	filled, distinct int
	words            int // values with a letter in them
	prose            int // files and long texts
	numbers          int
}

func (t *table) profile(c column) profile {
	var p profile
	seen := map[string]bool{}
	for _, r := range t.rows {
		text := r.at(c.index)
		if text == "" {
			continue
		}
		p.filled++
		seen[text] = true
		if isNumber(text) {
			p.numbers++
		} else if hasLetter(text) {
			p.words++
			if isValue(text) {
				p.prose++
			}
		}
	}
	p.distinct = len(seen)
	return p
}

// headed lists the columns that have one of the words, best word first.
func headed(columns []column, words []string) []int {
	var found []int
	for _, word := range words {
		for i, c := range columns {
			if c.key == word {
				found = append(found, i)
			}
		}
	}
	return found
}

func (rd *reading) guessName(t *table, columns []column) int {
	for _, i := range headed(columns, nameWords) {
		// "Card" may head a serial number, and "Nombre" is French for a count.
		p := t.profile(columns[i])
		if rd.exact || p.words > 0 && p.filled*4 >= len(t.rows) || p.filled > 0 && columns[i].key == "name" {
			return i
		}
	}
	best, bestScore := 0, 0
	for i, c := range columns {
		// Names usually come first, so a later column must be clearly better.
		if score := rd.nameScore(t, c); score*4 > bestScore*5 {
			best, bestScore = i, score
		}
	}
	if c := columns[best]; rd.NameColumn == "" || t.header.filled > 0 {
		rd.warn(t.place(t.header, c.index), "names were taken from %s, as the likeliest column; see --name-column", quote(c.header))
	}
	return best
}

// nameScore favours short words that differ from row to row.
func (rd *reading) nameScore(t *table, c column) int {
	p := t.profile(c)
	if p.filled == 0 || p.distinct == 1 && p.filled > 2 {
		return p.distinct
	}
	score := (4*p.distinct + p.filled*p.distinct/len(t.rows)) * (1 + 16*p.words/p.filled - 10*p.prose/p.filled)
	_, isField := rd.words[c.key]
	switch {
	case isField:
		return max(1, score/2)
	case strings.HasPrefix(c.key, "name"), strings.HasSuffix(c.key, "name"), strings.HasSuffix(c.key, "title"):
		return score * 2
	}
	return score
}

// guessCopies gives -1 if no column counts copies.
func (rd *reading) guessCopies(t *table, columns []column) int {
	if found := headed(columns, copiesWords); len(found) > 0 {
		if c := columns[found[0]]; len(found) > 1 && !rd.exact {
			rd.warn(t.place(t.header, c.index), "copies were taken from %s, not %s; see --copies-column",
				quote(c.header), quote(columns[found[1]].header))
		}
		return found[0]
	}
	if rd.exact {
		return -1
	}
	for _, i := range headed(columns, slices.Concat(likelyCopiesWords, possibleCopiesWords)) {
		c := columns[i]
		p, at := t.profile(c), t.place(t.header, c.index)
		switch {
		case p.filled == 0 || slices.ContainsFunc(t.rows, func(r row) bool { return !isSmallCount(r.at(c.index)) }):
		case slices.Contains(likelyCopiesWords, c.key):
			rd.warn(at, "%s was taken as the number of copies; if it is not, use --copies-column none", quote(c.header))
			return i
		case p.distinct < p.filled: // not a serial number
			rd.warn(at, "%s was read as a field; if it counts copies, use --copies-column %s", quote(c.header), letter(c.index+1))
		}
	}
	return -1
}

func isSmallCount(text string) bool { return len(text) <= 3 && strings.Trim(text, "0123456789") == "" }
