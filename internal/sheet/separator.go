package sheet

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

// noSeparator reads each line as one cell.
const noSeparator = '\x1f'

var separators = map[string]rune{
	"comma": ',', "semicolon": ';', "tab": '\t', `\t`: '\t', "pipe": '|', "space": ' ', "none": noSeparator,
}

// separatorNamed gives 0 for a name that is no separator.
func separatorNamed(name string) rune {
	if sep, ok := separators[strings.ToLower(name)]; ok {
		return sep
	}
	r, size := utf8.DecodeRuneInString(name)
	if size != len(name) || r == utf8.RuneError || strings.ContainsRune("\"\r\n", r) {
		return 0
	}
	return r
}

// A fit says how well one separator explains the start of a file.
type fit struct {
	name        string
	rows, split int // all rows, and those with several cells
	regular     int // rows of the commonest width
	width       int
	mended      int
	header      int // the most header words in one row
}

func (f fit) score() int { return f.split + f.regular - f.mended }

func (rd *reading) guessSeparator(filename, text string) rune {
	var fits []fit
	// Rarest in prose first, since the earlier wins a tie.
	for _, name := range []string{"tab", "semicolon", "pipe", "comma"} {
		if f := rd.fit(name, text[:min(len(text), sampleBytes)]); f.split > 0 {
			fits = append(fits, f)
		}
	}
	slices.SortStableFunc(fits, func(a, b fit) int {
		return cmp.Or(cmp.Compare(min(b.header, 2)/2, min(a.header, 2)/2), cmp.Compare(b.score(), a.score()),
			cmp.Compare(b.header, a.header))
	})
	if len(fits) == 0 {
		return ','
	}
	best := fits[0]
	if best.header < 2 && best.split*2 < best.rows {
		rd.warn(Place{}, "few rows hold a %s, so the file was read as one column; if it has more, use --separator", best.name)
		return noSeparator
	}
	if len(fits) > 1 && fits[1].score() == best.score() && fits[1].header == best.header {
		other := fits[1]
		if best.name == "tab" && strings.EqualFold(filepath.Ext(filename), ".tsv") {
			return '\t'
		}
		if other.width > best.width {
			best, other = other, best
		}
		rd.warn(Place{}, "cells could be split at each %s or each %s; the %[1]s was used (see --separator)", best.name, other.name)
	}
	return separators[best.name]
}

func (rd *reading) fit(name, sample string) fit {
	f := fit{name: name}
	widths := map[int]int{}
	for in := newScanner(sample, separators[name]); f.rows < 200 && in.scan(); {
		f.rows++
		if in.mended {
			f.mended++
		}
		if n := len(in.cells); n > 1 {
			f.split++
			if widths[n]++; widths[n] > f.regular {
				f.regular, f.width = widths[n], n
			}
			// A list of keywords in a later cell can pass for a header.
			if f.split <= 10 && f.rows <= headerSearch {
				if l := rd.words.look(in.cells); l.names > 0 || f.rows == 1 {
					f.header = max(f.header, l.known)
				}
			}
		}
	}
	return f
}
