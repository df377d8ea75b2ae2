package sheet

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	bom = "\ufeff"
	// sampleBytes is how much of a file the guesses look at.
	sampleBytes = 64 << 10
)

func encodingNamed(name string) encoding.Encoding {
	name = strings.ToLower(strings.TrimSpace(name))
	switch key(name) {
	case "ansi":
		name = "windows-1252"
	case "macroman":
		name = "macintosh"
	case "utf16", "utf16le":
		name = "utf-16le"
	case "utf16be":
		name = "utf-16be"
	case "utf8sig", "utf8bom":
		name = "utf-8"
	case "cp932":
		name = "shift_jis"
	}
	if e, err := htmlindex.Get(name); err == nil {
		return e
	}
	e, _ := ianaindex.IANA.Encoding(name) // nil if unknown or unsupported
	return e
}

// decode gives the file as valid UTF-8, without its byte-order mark.
func (rd *reading) decode(data []byte) string {
	e := markedEncoding(data)
	if e == nil && rd.Encoding != "" {
		e = encodingNamed(rd.Encoding)
	}
	if e == nil {
		e = unmarkedUTF16(data)
	}
	if e == nil {
		return strings.TrimPrefix(rd.guessText(data), bom)
	}
	text := decodeAs(e, data)
	if i := strings.IndexRune(text, utf8.RuneError); i >= 0 && (e != unicode.UTF8 || !utf8.Valid(data)) {
		rd.fault(Place{}, "line %d has bytes that are not text in this encoding; check --encoding", lineAt(text, i))
	}
	return strings.TrimPrefix(text, bom)
}

func decodeAs(e encoding.Encoding, data []byte) string {
	text, _ := e.NewDecoder().Bytes(data) // a bad byte becomes U+FFFD, not an error
	return string(text)
}

func lineAt(text string, offset int) int { return strings.Count(unixLines(text[:offset]), "\n") + 1 }

func markedEncoding(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xFF\xFE\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xFE\xFF")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xFF\xFE")), bytes.HasPrefix(data, []byte("\xFE\xFF")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte(bom)) && utf8.Valid(data):
		return unicode.UTF8
	}
	return nil
}

// unmarkedUTF16 knows UTF-16 by the zero half of its separators and digits.
func unmarkedUTF16(data []byte) encoding.Encoding {
	data = data[:min(len(data), sampleBytes)]
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch enough := max(2, len(data)/40); {
	case zeros[1] > enough && zeros[1] > 4*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case zeros[0] > enough && zeros[0] > 4*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

func (rd *reading) guessText(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	if text, firstBad, ok := mendUTF8(data); ok {
		rd.warn(Place{}, "the file is UTF-8 but line %d is not; such bytes were read as windows-1252 (see --encoding)",
			lineAt(text, firstBad))
		return text
	}
	name := guessCodePage(data)
	text := decodeAs(encodingNamed(name), data)
	start := max(0, strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }))
	start = strings.LastIndexAny(text[:start], " \t\r\n,;|\"") + 1
	example, _, _ := strings.Cut(text[start:], "\n")
	rd.warn(Place{}, "the file is not UTF-8 and was read as %s, giving %s; if that looks wrong, use --encoding",
		name, quote(example))
	return text
}

// mendUTF8 reads UTF-8 into which some Windows text was pasted.
func mendUTF8(data []byte) (text string, firstBad int, ok bool) {
	var out strings.Builder
	good, bad := 0, 0
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		if size > 1 {
			good++
		} else if r == utf8.RuneError {
			if bad++; bad == 1 {
				firstBad = out.Len()
			}
			r = charmap.Windows1252.DecodeByte(data[i])
		}
		out.WriteRune(r)
		i += size
	}
	return out.String(), firstBad, good > bad || bytes.HasPrefix(data, []byte(bom))
}
