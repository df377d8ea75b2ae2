package deckwright

import (
	"fmt"
	"math"
	"testing"
)

// Every record depends on these numbers.
func TestRandIsPinned(t *testing.T) {
	if got := NewRand(Seed{}).Uint64(); got != 0xe220a8397b1dcdaf {
		t.Errorf("SplitMix64 from 0 starts with %#x, not its published value", got)
	}
	for g, want := range map[Generator]string{
		ChaCha8:    "[9 13 8 10 11 3 1 6 7 2 4 12 0 5] 24 1169166862934692151",
		SplitMix64: "[11 1 10 6 12 4 7 9 8 2 3 0 5 13] 2 2646584022036431898",
	} {
		var r Rand
		r.Reset(SeedOf("7").Derive(3), g)
		cards := []card{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}
		r.shuffle(cards)
		if got := fmt.Sprintf("%v %d %d", cards, r.Intn(52), r.Uint64()); got != want {
			t.Errorf("%s gives %q", g, got)
		}
	}
}

func TestSeedText(t *testing.T) {
	if seed := NewSeed(); SeedOf(seed.String()) != seed || seed == NewSeed() {
		t.Errorf("seed %s does not round-trip, or came twice", seed)
	}
}

// mustBeUniform fails if the counts are not those of equally likely results, by
// a chi-squared test at about five standard deviations.
func mustBeUniform(t *testing.T, counts map[string]int, results int) {
	t.Helper()
	if len(counts) != results {
		t.Fatalf("%d different results, want %d", len(counts), results)
	}
	total, chi2 := 0, 0.0
	for _, n := range counts {
		total += n
	}
	for _, n := range counts {
		want := float64(total) / float64(results)
		chi2 += (float64(n) - want) * (float64(n) - want) / want
	}
	if free := float64(results - 1); chi2 > free+5*math.Sqrt(2*free) {
		t.Errorf("chi-squared is %.0f with %.0f degrees of freedom", chi2, free)
	}
}

func TestShuffleIsUniform(t *testing.T) {
	r, orders, ends := NewRand(SeedOf("shuffle")), map[string]int{}, map[string]int{}
	for range 30_000 {
		five, nine := []card{0, 1, 2, 3, 4}, []card{0, 1, 2, 3, 4, 5, 6, 7, 8}
		r.shuffle(five)
		r.shuffle(nine)
		orders[string(five)]++
		ends[string([]card{nine[0], nine[8]})]++ // placed by different random numbers
	}
	mustBeUniform(t, orders, 120)
	mustBeUniform(t, ends, 72)
}

func TestPickIsNthOfIntn(t *testing.T) {
	var p Piles
	p.Start(NewLayout(Faces(maxCards), numeral), Setup{})
	sets, a := NewRand(SeedOf("sets")), NewRand(SeedOf("pick"))
	b := *a
	for i := range 20_000 {
		sparse := sets.Uint64()
		set := Cards{sparse&sets.Uint64() | 1, sets.Uint64() * uint64(i%2)}
		var faces []Face
		for c := range set.all() {
			faces = append(faces, Face(c))
		}
		if got, want := p.Pick(set, a), faces[b.Intn(len(faces))]; got != want {
			t.Fatalf("from %x, picked %d, want %d", set, got, want)
		}
	}
}
