// Package textfile reads text as editors and shells save it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Reader follows a byte-order mark, which may say UTF-16, and drops it.
func Reader(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// ErrTooLarge is the error for text past the limit given to [Read].
var ErrTooLarge = errors.New("it is over the limit")

// Read returns up to limit bytes of text, with every line ending in \n.
func Read(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(Reader(r), int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("%w of %d MiB", ErrTooLarge, limit>>20)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), nil
}

// Like undoes [Read]: it returns text with the encoding and line ends of a file.
func Like(file []byte, text string) []byte {
	if decoded, _ := io.ReadAll(Reader(bytes.NewReader(file))); bytes.Contains(decoded, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	saved := encoding.Nop
	switch {
	case bytes.HasPrefix(file, []byte("\ufeff")):
		saved = unicode.UTF8BOM
	case bytes.HasPrefix(file, []byte("\xff\xfe")):
		saved = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte("\xfe\xff")):
		saved = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	data, _ := saved.NewEncoder().Bytes([]byte(text)) // these hold any text
	return data
}
