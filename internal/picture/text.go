package picture

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var declaredEncoding = regexp.MustCompile(`^<\?xml\s[^>]*?encoding\s*=\s*["']([^"'>]*)["']`)

// toUTF8 returns XML as UTF-8 that says so. Serving the result means that a
// browser reads the very characters that were checked.
func toUTF8(data []byte) ([]byte, error) {
	wide := bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
	if wide {
		var err error
		if data, err = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(data); err != nil {
			return nil, refuse("the file is not valid UTF-16")
		}
	}
	data, marked := bytes.CutPrefix(data, []byte("\ufeff"))
	if trimmed := bytes.TrimLeft(data, space); bytes.HasPrefix(trimmed, []byte("<?xml")) {
		data = trimmed // browsers refuse a declaration that does not come first
	} else if !bytes.HasPrefix(trimmed, []byte("<")) {
		return nil, refuse("the file is not a PNG, JPEG, WebP or SVG")
	}
	m := declaredEncoding.FindSubmatchIndex(data)
	if m == nil {
		return data, nil
	}
	name := strings.ToLower(string(data[m[2]:m[3]]))
	if name == "utf-8" {
		return data, nil
	}
	data = slices.Concat(data[:m[2]], []byte("UTF-8"), data[m[3]:])
	switch {
	case wide, marked, name == "utf8":
		return data, nil
	case slices.Contains([]string{"iso-8859-1", "latin1", "windows-1252", "us-ascii"}, name):
		return charmap.Windows1252.NewDecoder().Bytes(data)
	}
	return nil, &Error{1, 1, "the encoding " + quote(name) + " is not supported; save as UTF-8"}
}

const space = " \t\r\n\f"

// quote shows an author's text in a message, briefly.
func quote(s string) string {
	const most = 60
	if len(s) > most {
		s = strings.ToValidUTF8(s[:most], "") + "…"
	}
	return strconv.Quote(s)
}
