package room

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/nickname"
)

// A code has no I, O, 0 or 1, which are taken for each other.
const (
	codeLetters = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
	codeLength  = 6
)

// Limits on what a request may carry.
const (
	MaxName  = nickname.Max
	maxID    = 100
	maxBatch = 64
)

// NewCode returns a room's code, which may be in use.
func NewCode() string {
	code := make([]byte, codeLength)
	_, _ = rand.Read(code) // it cannot fail
	for i, b := range code {
		code[i] = codeLetters[int(b)%len(codeLetters)] // which divides 256
	}
	return string(code)
}

// Normalise reads a room's code as a person may have typed it.
func Normalise(typed string) (code string, ok bool) {
	code = strings.ToUpper(strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || r == '-' }), ""))
	return code, len(code) == codeLength && strings.Trim(code, codeLetters) == ""
}

const matchIDLength = 16

func newMatchID() string { return strings.ToLower(rand.Text()[:matchIDLength]) }

func newServerID() string { return rand.Text()[:12] }

func isMatchID(id string) bool {
	return len(id) == matchIDLength && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// NewSeed returns a seed that nobody can guess.
func NewSeed() (seed dw.Seed) {
	_, _ = rand.Read(seed[:]) // it cannot fail
	return seed
}

// hash is all that is stored of a token, so a copy of the database holds nobody's seat.
func hash(token string) string {
	if token == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:16])
}

func checkID(id string) error {
	if len(id) > maxID || strings.ContainsFunc(id, unicode.IsControl) {
		return dw.Errorf(BadRequest, `an "id" may have at most %d bytes, and no control characters`, maxID)
	}
	return nil
}
