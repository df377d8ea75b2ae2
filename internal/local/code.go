package local

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"unicode"
)

// A backup is the saves. As a code it is "DW1.", then its JSON in zlib and
// URL-safe base64, then ".END". zlib's checksum catches a changed letter.
type backup struct {
	Game    string `json:"game"`
	Date    string `json:"date"`
	Profile string `json:"profile"`
	Match   string `json:"match"`
	Archive string `json:"archive,omitempty"` // only in a file
}

const (
	codeMark  = "DW"
	codeStart = codeMark + "1."
	codeEnd   = ".END"
)

// Why a code is refused, as keys of the theme's words.
var (
	errNoCode      = errors.New("vault.bad.none")
	errNewerCode   = errors.New("vault.bad.newer")
	errCutOff      = errors.New("vault.bad.short")
	errDamagedCode = errors.New("vault.bad.damaged")
)

func (b backup) code() string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // a valid level, and a buffer, cannot fail
	_ = json.NewEncoder(w).Encode(b)
	_ = w.Close()
	return codeStart + base64.RawURLEncoding.EncodeToString(packed.Bytes()) + codeEnd
}

// readCode finds a code in text that mail or a chat has wrapped, quoted or signed.
func readCode(text string) (b backup, err error) {
	text = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '>' || r == 0 || r == unicode.ReplacementChar { // the last two: UTF-16 read as UTF-8
			return -1
		}
		return r
	}, text)
	_, body, started := strings.Cut(text, codeStart)
	body, _, ended := strings.Cut(body, codeEnd)
	switch {
	case !started && len(text) > 3 && strings.HasPrefix(text, codeMark) && text[2] > '1' && text[2] <= '9':
		return b, errNewerCode
	case !started && !strings.Contains(text, codeEnd):
		return b, errNoCode
	case !ended:
		return b, errCutOff
	}
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(body)))
	if err != nil {
		return b, errDamagedCode
	}
	const room = 6*MaxSave + 1024 // three saves, escaped
	unpacked, err := io.ReadAll(io.LimitReader(r, room))
	if err != nil || len(unpacked) == room || json.Unmarshal(unpacked, &b) != nil {
		return b, errDamagedCode
	}
	return b, nil
}
