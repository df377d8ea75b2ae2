package sheet

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

const (
	// application signs a workbook. A spreadsheet that saves it signs it anew.
	application = "Deckwright"
	sheetName   = "Cards"
	textFormat  = 49 // Excel's built-in "@"
)

// WriteXLSX writes one worksheet under a bold, frozen header. A plain number is
// stored as a number, and everything else as text. The same rows give the same
// bytes.
func WriteXLSX(w io.Writer, header []string, rows [][]string) error {
	if err := checkTable(header, rows); err != nil {
		return err
	}
	f := excelize.NewFile()
	defer func() { _ = f.Close() }()
	wrapped := &excelize.Alignment{Vertical: "top", WrapText: true}
	bold, boldErr := f.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	plain, plainErr := f.NewStyle(&excelize.Style{Alignment: wrapped})
	literal, literalErr := f.NewStyle(&excelize.Style{Alignment: wrapped, NumFmt: textFormat})
	if err := errors.Join(boldErr, plainErr, literalErr,
		f.SetSheetName(f.GetSheetName(0), sheetName),
		f.SetAppProps(&excelize.AppProperties{Application: application}),
		f.SetDocProps(&excelize.DocProperties{Creator: application}),
		f.SetPanes(sheetName, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
	); err != nil {
		return err
	}
	widths := make([]int, len(header))
	for i, cells := range slices.Concat([][]string{header}, rows) {
		for c, text := range cells {
			style := plain
			if i == 0 {
				style = bold
			} else if _, ok := plainNumber(text); !ok && (needsGuard(text) || !hasLetter(text)) {
				style = literal // or editing the cell would turn it into a formula, a number or a date
			}
			if err := setCell(f, Place{Row: i + 1, Column: c + 1}, text, style); err != nil {
				return err
			}
			for line := range strings.SplitSeq(text, "\n") {
				widths[c] = max(widths[c], utf8.RuneCountInString(line))
			}
		}
	}
	for c, width := range widths {
		if err := f.SetColWidth(sheetName, letter(c+1), letter(c+1), float64(min(max(width+2, 8), 60))); err != nil {
			return err
		}
	}
	return f.Write(w)
}

func setCell(f *excelize.File, at Place, text string, style int) error {
	if text == "" {
		return nil
	}
	ref := letter(at.Column) + strconv.Itoa(at.Row)
	var err error
	if n, ok := plainNumber(text); ok {
		err = f.SetCellFloat(sheetName, ref, n, -1, 64)
	} else {
		text = escapeXML(text)
		if len(text) > maxCellLength && len(utf16.Encode([]rune(text))) > maxCellLength {
			return cellTooLong(at) // excelize would cut it short without a word
		}
		err = f.SetCellStr(sheetName, ref, text)
	}
	return errors.Join(err, f.SetCellStyle(sheetName, ref, ref, style))
}

var decimal = regexp.MustCompile(`^-?\d+(\.\d+)?$`)

// plainNumber accepts only what Excel would show again digit for digit.
func plainNumber(text string) (float64, bool) {
	if len(text) > 11 || text == "-0" || !decimal.MatchString(text) {
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && formatNumber(n) == text
}

var unsafeInXML = regexp.MustCompile(`_x[0-9a-fA-F]{4}|[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]`)

// escapeXML applies the format's _xHHHH_ escapes, which excelize undoes when it
// reads a shared string but does not apply when it writes one. Lower case keeps
// them apart from the escaped keys by which it finds repeated strings.
func escapeXML(text string) string {
	return unsafeInXML.ReplaceAllStringFunc(text, func(match string) string {
		r, size := utf8.DecodeRuneInString(match)
		return fmt.Sprintf("_x%04x_%s", r, match[size:])
	})
}
