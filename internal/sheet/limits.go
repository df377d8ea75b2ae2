package sheet

import "unicode/utf8"

// The limits are listed in docs/import.md.
const (
	maxFileBytes     = 32 << 20
	maxUnpackedBytes = 128 << 20
	maxTextBytes     = 64 << 20 // a workbook can repeat one stored string without end
	maxRowBytes      = 1 << 20
	maxSheets        = 256
	maxRows          = 100_000
	maxColumns       = 256
	maxCells         = 2_000_000
	maxCellLength    = 32_767 // Excel's own
	maxCopies        = 10_000
)

// A budget counts what a file has used, over all its worksheets.
type budget struct{ rows, cells, text int }

// spend counts a row that lies step rows below the last one counted.
func (b *budget) spend(at Place, step int, cells []string) error {
	if b.rows += step; b.rows > maxRows {
		return tooManyRows(at)
	}
	if at.Column = len(cells); at.Column > maxColumns {
		return tooManyColumns(at)
	}
	size := 0
	for i, text := range cells {
		if at.Column = i + 1; len(text) > maxCellLength && utf8.RuneCountInString(text) > maxCellLength {
			return cellTooLong(at)
		}
		size += len(text)
	}
	at.Column = 0
	return b.grow(at, len(cells), size)
}

func (b *budget) grow(at Place, cells, text int) error {
	if b.text += text; b.text > maxTextBytes {
		return problem(at, "the file is over the limit of %d MiB of text", maxTextBytes>>20)
	}
	if b.cells += cells; b.cells > maxCells {
		return tooManyCells(at)
	}
	return nil
}

func tooManyRows(at Place) error {
	return problem(at, "the file is over the limit of %d rows", maxRows)
}

func tooManyColumns(at Place) error {
	return problem(at, "the row is over the limit of %d columns", maxColumns)
}

func tooManyCells(at Place) error {
	return problem(at, "the file is over the limit of %d cells", maxCells)
}

func cellTooLong(at Place) error {
	return problem(at, "a cell is over the limit of %d characters", maxCellLength)
}
