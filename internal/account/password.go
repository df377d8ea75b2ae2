package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	dw "github.com/deckwright/deckwright"
)

// The length of a password, in characters.
const (
	MinPassword = 10
	MaxPassword = 256
)

// A cost is Argon2id's parameters.
type cost struct {
	memory, passes uint32 // memory is in KiB
	lanes          uint8
}

// today is OWASP's floor. Each hash names its own cost, and one made at another is
// replaced when its owner next signs in.
var today = cost{memory: 19 << 10, passes: 2, lanes: 1}

const costFormat = "m=%d,t=%d,p=%d"

func (c cost) prefix() string {
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$", argon2.Version, c.memory, c.passes, c.lanes)
}

// A hasher bounds the memory and the time that passwords can take from matches.
type hasher struct{ working, waiting chan struct{} }

// queuePerHasher is a few seconds' work.
const queuePerHasher = 64

func newHasher(n int) hasher {
	return hasher{make(chan struct{}, n), make(chan struct{}, n*queuePerHasher)}
}

func (h hasher) derive(ctx context.Context, password string, salt []byte, c cost) (string, error) {
	select {
	case h.waiting <- struct{}{}:
		defer func() { <-h.waiting }()
	default:
		return "", dw.Errorf(Busy, "too many people are signing in at once; try again in a moment")
	}
	select {
	case h.working <- struct{}{}:
		defer func() { <-h.working }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	// Keyboards differ in how they compose an accented letter.
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), salt, c.passes, c.memory, c.lanes, 32)
	return c.prefix() + base64.RawStdEncoding.EncodeToString(salt) + "$" + base64.RawStdEncoding.EncodeToString(key), nil
}

func (h hasher) hash(ctx context.Context, password string) (string, error) {
	salt := make([]byte, 16)
	rand.Read(salt)
	return h.derive(ctx, password, salt, today)
}

// matches does the same work where there is no hash, so that its time tells nothing.
func (h hasher) matches(ctx context.Context, password, hash string) (bool, error) {
	salt, c := readHash(hash)
	again, err := h.derive(ctx, password, salt, c)
	return err == nil && subtle.ConstantTimeCompare([]byte(again), []byte(hash)) == 1, err
}

func readHash(hash string) (salt []byte, c cost) {
	if parts := strings.Split(hash, "$"); len(parts) == 6 {
		_, _ = fmt.Sscanf(parts[3], costFormat, &c.memory, &c.passes, &c.lanes) // what is not read stays 0
		salt, _ = base64.RawStdEncoding.DecodeString(parts[4])
	}
	if c.passes == 0 || c.lanes == 0 || len(salt) == 0 {
		return make([]byte, 16), today
	}
	return salt, c
}

// runs are what a hand finds without thinking.
var runs = []string{"01234567890123456789", "98765432109876543210", "abcdefghijklmnopqrstuvwxyz", "qwertyuiopasdfghjklzxcvbnm", "1q2w3e4r5t6y7u8i9o0p"}

func checkPassword(password, email string) error {
	lower := strings.ToLower(password)
	letters := []rune(lower)
	slices.Sort(letters)
	switch length := utf8.RuneCountInString(password); {
	case length < MinPassword:
		return dw.Errorf(BadPassword, "a password needs at least %d characters; a few unrelated words make a good one", MinPassword)
	case length > MaxPassword:
		return dw.Errorf(BadPassword, "a password may have at most %d characters", MaxPassword)
	case lower == email || len(slices.Compact(letters)) < 4 || strings.Trim(lower, "0123456789!") == "password" ||
		slices.ContainsFunc(runs, func(run string) bool { return strings.Contains(run, lower) }):
		return dw.Errorf(BadPassword, "that password is among the first that anyone would try; a few unrelated words make a good one")
	}
	return nil
}

// newPassword checks a password and hashes it.
func (s *Service) newPassword(ctx context.Context, password, email string) (hash string, err error) {
	if err := checkPassword(password, email); err != nil {
		return "", err
	}
	return s.hasher.hash(ctx, password)
}
