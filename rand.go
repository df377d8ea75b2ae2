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
	for i := 0; i < len(s); i += 8 {
		binary.LittleEndian.PutUint64(s[i:], mix(binary.LittleEndian.Uint64(s[i:])^salt))
		salt += golden
	}
	return s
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
	for i := 0; i < len(seed); i += 8 {
		r.position ^= bits.RotateLeft64(binary.LittleEndian.Uint64(seed[i:]), 2*i)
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
	var places [6]uint64
	for n := len(cards); n > 1; {
		batch, rest, product := places[:min(len(places), n-1)], r.Uint64(), uint64(1)
		for i := range batch {
			batch[i], rest = bits.Mul64(rest, uint64(n-i))
			product *= uint64(n - i)
		}
		if rest < product && rest < -product%product {
			continue
		}
		for _, j := range batch {
			n--
			cards[n], cards[j] = cards[j], cards[n]
		}
	}
}

const golden = 0x9e3779b97f4a7c15

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
