package textfile

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// maxProse is ten times the length of War and Peace.
const maxProse = 32 << 20

// ReadProse is [Read] for a book or a manuscript, which may be older than UTF-8:
// any byte that is not UTF-8 is taken for Windows-1252, which covers Latin-1.
func ReadProse(r io.Reader) (string, error) {
	text, err := Read(r, maxProse)
	switch {
	case err != nil:
		return "", err
	case strings.ContainsRune(text, 0):
		return "", errors.New("it is not plain text; save it as UTF-8")
	case utf8.ValidString(text):
		return text, nil
	}
	var mended strings.Builder
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd") {
			r = charmap.Windows1252.DecodeByte(text[i])
		}
		mended.WriteRune(r)
	}
	return mended.String(), nil
}
