package sheet

import (
	"bytes"
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// WriteCSV writes UTF-8 with the byte-order mark that Excel needs. A cell that
// a spreadsheet would run as a formula gets an apostrophe, which Read removes.
func WriteCSV(w io.Writer, header []string, rows [][]string) error {
	if err := checkTable(header, rows); err != nil {
		return err
	}
	if _, err := io.WriteString(w, headerLine(header)); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	record := make([]string, len(header))
	for _, r := range rows {
		clear(record)
		for i, text := range r {
			record[i] = guard(text)
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// headerLine signs the file by quoting the last header, and no other without
// need. Every CSV reader ignores that, and no spreadsheet saves it, so Read can
// tell an untouched file, in which each row is a card and each space is meant.
func headerLine(header []string) string {
	cells := make([]string, len(header))
	for i, text := range header {
		if cells[i] = guard(text); i == len(header)-1 || !isBare(text) {
			cells[i] = `"` + strings.ReplaceAll(cells[i], `"`, `""`) + `"`
		}
	}
	return bom + strings.Join(cells, ",") + "\n"
}

func isBare(text string) bool { return !strings.ContainsAny(text, ",\"\r\n") }

func writtenByUs(data []byte) bool {
	body, ok := bytes.CutPrefix(data[:min(len(data), sampleBytes)], []byte(bom))
	if !ok {
		return false
	}
	header, err := csv.NewReader(bytes.NewReader(body)).Read()
	if err != nil || slices.Contains(header, "") {
		return false
	}
	for i, text := range header {
		header[i] = unguard(text)
	}
	// Other programs quote every cell, or only those that need it.
	last := len(header) - 1
	signed := isBare(header[last]) && slices.ContainsFunc(header[:last], isBare) || last == 0 && header[0] == "name"
	return signed && bytes.HasPrefix(data, []byte(headerLine(header)))
}

// checkTable refuses what could not be read back.
func checkTable(header []string, rows [][]string) error {
	if len(header) == 0 || slices.ContainsFunc(header, func(text string) bool { return strings.TrimSpace(text) == "" }) {
		return problem(Place{Row: 1}, "every column needs a header")
	}
	var used budget
	for i, cells := range slices.Concat([][]string{header}, rows) {
		if len(cells) > len(header) {
			return problem(Place{Row: i + 1}, "the row has more cells than the header")
		}
		if c := slices.IndexFunc(cells, func(text string) bool { return !utf8.ValidString(text) }); c >= 0 {
			return problem(Place{Row: i + 1, Column: c + 1}, "the text is not valid UTF-8")
		}
		if err := used.spend(Place{Row: i + 1}, 1, cells); err != nil {
			return err
		}
	}
	return nil
}

var negativeNumber = regexp.MustCompile(`^-\d+(\.\d+)?$`)

// needsGuard looks past spaces, as some spreadsheets do, and past apostrophes,
// so that a guard can be told from an apostrophe that belongs to the text.
func needsGuard(text string) bool {
	rest := strings.TrimLeft(text, "' \t\r\n")
	return rest != "" && strings.ContainsAny(rest[:1], "=+-@") && !negativeNumber.MatchString(text)
}

func guard(text string) string {
	if needsGuard(text) {
		return "'" + text
	}
	return text
}

func unguard(text string) string {
	if rest, ok := strings.CutPrefix(text, "'"); ok && needsGuard(rest) {
		return rest
	}
	return text
}
