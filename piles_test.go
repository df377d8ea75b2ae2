package deckwright

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func numeral(f Face) string { return strconv.Itoa(int(f)) }

// bench is a layout with every kind of pile.
type bench struct {
	Piles
	deck, stock, fan, heap, secret, hand Pile
}

func newBench(faces []Face, seed string) *bench {
	l := NewLayout(faces, numeral)
	b := &bench{
		deck: l.Pile("deck", FaceDown|Ordered), stock: l.Pile("stock", FaceDown|Ordered),
		fan: l.Pile("fan", FaceUp|Ordered), heap: l.Pile("heap", FaceUp), secret: l.Pile("secret", FaceDown),
		hand: l.SeatPiles("hand", 3, OwnerSees),
	}
	b.Start(l, Setup{Seats: 3, Seed: SeedOf(seed)})
	b.Unbox(l.all, b.deck)
	b.Shuffle(b.deck)
	return b
}

func (b *bench) where(faces ...Face) Cards {
	return b.layout.Where(func(f Face) bool { return slices.Contains(faces, f) })
}

// worlds samples what a seat thinks possible.
func (b *bench) worlds(seat Seat, n int) map[string]int {
	sight, r, counts := b.Sight(seat), NewRand(SeedOf("worlds")), map[string]int{}
	var world Piles
	for range n {
		world.Sample(sight, r)
		counts[inside{&world}.Deal()]++
	}
	return counts
}

func TestOrderIsKept(t *testing.T) {
	b := newBench(Faces(6), "order")
	b.Arrange(b.deck, []Face{5, 4, 3, 2, 1, 0})
	b.Deal(2, b.deck, b.fan)
	if drawn := b.Draw(b.deck, b.stock); drawn != 3 {
		t.Errorf("drew %d", drawn)
	}
	b.Move(1, b.deck, b.fan)
	b.MoveUnder(b.stock, b.fan)
	b.MoveAll(b.fan, b.deck)
	if got := b.Faces(b.deck, nil); !slices.Equal(got, []Face{1, 5, 4, 3, 2, 0}) {
		t.Errorf("the deck is %v", got)
	}
}

func TestSamplesAreExactlyUniformUnderVoids(t *testing.T) {
	b := newBench(Faces(7), "voids")
	b.Arrange(b.deck, []Face{2, 3, 0, 1, 4, 5, 6})
	for seat := range Seat(3) {
		b.Deal(2, b.deck, b.hand.Of(seat))
	}
	b.Lacks(b.hand.Of(0), b.where(0, 1))
	b.Lacks(b.hand.Of(1), b.where(4, 5, 6))
	// Seat 1 takes two of 0 to 3, seat 0 two of what is left of 2 to 6, and three cards remain for 2 and 1 places.
	mustBeUniform(t, b.worlds(NoSeat, 20_000), (1*10+4*6+1*3)*3)
}

func TestCardsHiddenTogetherStayTogether(t *testing.T) {
	b := newBench(Faces(5), "block")
	b.Arrange(b.deck, []Face{0, 1})
	b.Deal(2, b.deck, b.heap)
	b.MoveAll(b.heap, b.stock)
	b.Shuffle(b.stock)
	b.MoveUnder(b.stock, b.deck)
	b.Deal(4, b.deck, b.hand.Of(1))
	// The hand has all of 2, 3 and 4, and one of the two that went under.
	mustBeUniform(t, b.worlds(0, 1000), 2)
	if parts := split(b.Sight(0).groups); len(parts) != 2 {
		t.Errorf("cards seen were not struck from the other sets, which leaves %d parts to count", len(parts))
	}
	b.Move(b.Faces(b.hand.Of(1), nil)[0], b.hand.Of(1), b.heap)
	if known := b.Sight(0).Faces(b.deck); !slices.Equal(known, b.Faces(b.deck, nil)) {
		t.Errorf("the last card follows by elimination, but seat 0 knows %v", known)
	}
}

func TestOfTwoCopiesTheKnownOneMoves(t *testing.T) {
	var sights []*Sight
	for _, hidden := range []Face{1, 2} {
		b := newBench([]Face{1, 1, 2, 3}, "copies")
		b.Arrange(b.deck, []Face{1, hidden})
		b.Draw(b.deck, b.heap)
		b.MoveAll(b.heap, b.hand.Of(1))
		b.Draw(b.deck, b.hand.Of(1))
		b.Move(1, b.hand.Of(1), b.heap)
		mustBeUniform(t, b.worlds(0, 1000), 6)
		sights = append(sights, b.Sight(0))
	}
	if !reflect.DeepEqual(sights[0], sights[1]) {
		t.Error("the sight shows whether the other copy is held")
	}
}

func TestTangledKnowledgeFallsBackToPossibleWorlds(t *testing.T) {
	l := NewLayout(Faces(120), numeral)
	deck, row := l.Pile("deck", FaceDown|Ordered), l.SeatPiles("hand", 8, OwnerSees)
	var p, world Piles
	p.Start(l, Setup{Seats: 8})
	p.Unbox(l.all, deck)
	p.Arrange(deck, Faces(120))
	for seat := range Seat(8) {
		p.Deal(15, deck, row.Of(seat))
		p.Lacks(row.Of(seat), l.Where(func(f Face) bool { return (Seat(f/15)+8-seat)%8 > 1 }))
	}
	sight, r, deals := p.Sight(NoSeat), NewRand(Seed{}), map[string]bool{}
	for range 50 {
		world.Sample(sight, r)
		mustFit(t, &world, sight)
		deals[inside{&world}.Deal()] = true
	}
	if sight.parts[0].ways != nil || len(deals) < 50 {
		t.Errorf("%d different deals from a table of %d", len(deals), len(sight.parts[0].ways))
	}
}

func mustFit(t *testing.T, p *Piles, s *Sight) {
	t.Helper()
	for _, err := range []error{inside{p}.Conserved(), inside{p}.Fits(s)} {
		if err != nil {
			t.Fatalf("%v\n%s", err, inside{p}.Deal())
		}
	}
}

// meddle does one random thing to the cards.
func meddle(p *Piles, r *Rand) {
	l := p.layout
	from, to := Pile(r.Intn(len(l.piles))), Pile(r.Intn(len(l.piles)))
	if from == to || p.Len(from) == 0 {
		return
	}
	face := p.Pick(p.In(from), r)
	switch op := r.Intn(12); {
	case op < 3 && l.isOrdered(from):
		p.Deal(1+r.Intn(min(3, p.Len(from))), from, to)
	case op == 3 && l.isOrdered(from):
		p.Shuffle(from)
	case op == 4:
		p.MoveUnder(from, to)
	case op == 5:
		p.Show(face, from, Only(Seat(r.Intn(3))))
	case op == 6 && !p.Holds(to, face):
		p.Lacks(to, l.copies[face])
	default:
		p.Move(face, from, to)
	}
}

func TestKnowledgeStaysTrueWhateverHappens(t *testing.T) {
	faces := []Face{0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7}
	var world, forgetful Piles
	for game := range 400 {
		b := newBench(faces, fmt.Sprint(game))
		forgetful.Copy(&b.Piles)
		inside{&forgetful}.Forget()
		r := NewRand(SeedOf(fmt.Sprint("ops", game)))
		for range 60 {
			same := *r
			meddle(&b.Piles, r)
			meddle(&forgetful, &same)
			if got, want := (inside{&forgetful}).Deal(), (inside{&b.Piles}).Deal(); got != want {
				t.Fatalf("without memory the cards lie\n%s\nand with it\n%s", got, want)
			}
			sight := b.Sight(Seat(r.Intn(4) - 1))
			mustFit(t, &b.Piles, sight)
			world.Sample(sight, r)
			mustFit(t, &world, sight)
		}
	}
}

func TestMisuseNamesThePile(t *testing.T) {
	for want, misuse := range map[string]func(b *bench){
		"3 is not in seat 1's hand":         func(b *bench) { b.Move(3, b.hand.Of(1), b.heap) },
		"the stock has 0 cards, not 1":      func(b *bench) { b.Draw(b.stock, b.heap) },
		"the heap is not declared Ordered":  func(b *bench) { b.Shuffle(b.heap) },
		"too few of 2 in the deck":          func(b *bench) { b.Arrange(b.deck, []Face{2, 2}) },
		"the deck lacks 0, but it is there": func(b *bench) { b.Lacks(b.deck, b.where(0)) },
		"at most 128":                       func(*bench) { NewLayout(Faces(129), numeral) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("want %q, got %q", want, got)
				}
			}()
			misuse(newBench(Faces(4), "misuse"))
		}()
	}
}
