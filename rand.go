package deckwright

import (
	crypto "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math/bits"
	"math/rand/v2"
)

// Records depend on every number that this file produces: TestRandIsPinned
// holds it still.

// A Seed decides every random choice of a game.
type Seed [32]byte

// NewSeed returns a seed that nobody can guess.
func NewSeed() Seed {
	var s Seed
	_, _ = crypto.Read(s[:]) // documented never to fail
	return s
}

// SeedOf turns any text into a seed. It is the inverse of [Seed.String]; other
// text, such as "7", is hashed.
func SeedOf(text string) Seed {
	if raw, err := hex.DecodeString(text); err == nil && len(raw) == len(Seed{}) {
		return Seed(raw)
	}
	return sha256.Sum256([]byte(text))
}

func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// Derive returns the nth of a family of seeds, such as one for each game of a
// simulation. It is quick, not secret: never show a seed derived from a real game's.
func (s Seed) Derive(n uint64) Seed {
	salt := mix(n + golden)
	a, b, c, d := s.words()
	binary.LittleEndian.PutUint64(s[0:], mix(a^salt))
	binary.LittleEndian.PutUint64(s[8:], mix(b^(salt+golden)))
	binary.LittleEndian.PutUint64(s[16:], mix(c^(salt+golden+golden)))
	binary.LittleEndian.PutUint64(s[24:], mix(d^(salt+golden+golden+golden)))
	return s
}

func (s *Seed) words() (a, b, c, d uint64) {
	word := binary.LittleEndian
	return word.Uint64(s[0:]), word.Uint64(s[8:]), word.Uint64(s[16:]), word.Uint64(s[24:])
}

// A Generator is an algorithm for random numbers. A record names its own.
type Generator uint8

const (
	// ChaCha8 is for real games: the cards seen say nothing about those to come.
	ChaCha8 Generator = iota
	// SplitMix64 is for simulations and bots: quick to seed and to run.
	SplitMix64
)

var generatorNames = [...]string{ChaCha8: "chacha8", SplitMix64: "splitmix64"}

func (g Generator) String() string { return generatorNames[g] }

// Rand is a source of random numbers. A copy goes on independently.
type Rand struct {
	position uint64 // SplitMix64's whole state; for ChaCha8 it only shows that a number was drawn
	secure   bool
	chacha   rand.ChaCha8
}

// NewRand returns a [SplitMix64] source.
func NewRand(seed Seed) *Rand {
	r := new(Rand)
	r.Reset(seed, SplitMix64)
	return r
}

// Reset starts the source again from a seed.
func (r *Rand) Reset(seed Seed, g Generator) {
	r.position, r.secure = 0, g == ChaCha8
	if r.secure {
		r.chacha.Seed(seed)
		return
	}
	a, b, c, d := seed.words()
	r.position = a ^ bits.RotateLeft64(b, 16) ^ bits.RotateLeft64(c, 32) ^ bits.RotateLeft64(d, 48)
}

// copy spares a simulation the bulk of a source, which only ChaCha8 uses.
func (r *Rand) copy(from *Rand) {
	if r.position, r.secure = from.position, from.secure; r.secure {
		r.chacha = from.chacha
	}
}

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.position += golden
	if r.secure {
		return r.chacha.Uint64()
	}
	return mix(r.position)
}

// Intn returns a number from 0 to n-1, each exactly as likely. n must be positive.
func (r *Rand) Intn(n int) int { return int(r.below(uint64(n))) }

// below scales 64 bits by multiplying, and draws again on the rare ones that
// would favour some results.
func (r *Rand) below(n uint64) uint64 {
	for {
		r.position += golden // Uint64, written out because the compiler will not inline it
		x := mix(r.position)
		if r.secure {
			x = r.chacha.Uint64()
		}
		result, rest := bits.Mul64(x, n)
		if rest >= n || rest >= -n%n {
			return result
		}
	}
}

// shuffle is Fisher-Yates, from the last card down. One random number serves up
// to six cards: each multiplication yields a place and passes the rest on, and
// the test that keeps it exactly uniform is below's, on their product
// (Brackett-Rozinsky and Lemire, 2024).
func (r *Rand) shuffle(cards []card) {
	for n := len(cards); n > 1; {
		rest, product := r.Uint64(), batchProducts[n]
		if last := rest * product; last < product && last < -product%product {
			continue
		}
		for end := max(n-batch, 1); n > end; {
			var j uint64
			j, rest = bits.Mul64(rest, uint64(n))
			n--
			cards[n], cards[j] = cards[j], cards[n]
		}
	}
}

const batch = 6

// batchProducts counts the ways to fill a batch's places when n cards are left.
var batchProducts = func() (products [maxCards + 1]uint64) {
	for n := range products {
		products[n] = 1
		for k := n; k > max(n-batch, 1); k-- {
			products[n] *= uint64(k)
		}
	}
	return products
}()

const golden = 0x9e3779b97f4a7c15

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
