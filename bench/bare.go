package main

import (
	"math/bits"
	"runtime"
)

// This is random Hearts with no engine: no piles, views, events, moves or interfaces. It
// shows what the work itself costs. A set of cards is a word, with bit suit*13 + rank.

const (
	suit       = 1<<13 - 1
	heartCards = suit << 26
	queen      = 1 << (3*13 + 10)
	twoOfClubs = 1
)

// A splitMix is the generator that the engine's simulations use.
type splitMix uint64

func (s *splitMix) below(n int) int {
	*s += 0x9e3779b97f4a7c15
	x := uint64(*s)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	high, _ := bits.Mul64(x^x>>31, uint64(n))
	return int(high)
}

// pick finds its card with no branch, as the engine does.
func (s *splitMix) pick(cards uint64) uint64 {
	const everyByte = 0x0101010101010101
	w := cards - cards>>1&0x5555555555555555
	w = w&0x3333333333333333 + w>>2&0x3333333333333333
	tally := (w + w>>4) & 0x0f0f0f0f0f0f0f0f * everyByte
	over := tally + 127*everyByte - uint64(s.below(int(tally>>56)))*everyByte
	shift := bits.TrailingZeros64(over&(128*everyByte)|1<<63) & 56
	return uint64(fromTop[uint8(cards>>shift)][over>>shift&7]) << shift
}

var fromTop = func() (table [256][8]uint8) {
	for b := range table {
		for rest := uint8(b); rest != 0; rest &= rest - 1 {
			table[b][bits.OnesCount8(rest)-1] = rest & -rest
		}
	}
	return table
}()

func prefer(cards, these uint64) uint64 {
	if cards&these != 0 {
		return cards & these
	}
	return cards
}

func bareDeal(r *splitMix) (hands [4]uint64) {
	var deck [52]uint8
	for i := range deck {
		j := r.below(i + 1)
		deck[i], deck[j] = deck[j], uint8(i)
	}
	for i, card := range deck {
		hands[i&3] |= 1 << (card & 63)
	}
	if travel := r.below(4); travel > 0 {
		var passed [4]uint64
		for i := range 12 {
			card := r.pick(hands[i&3])
			hands[i&3] ^= card
			passed[(i+travel)&3] |= card
		}
		for seat, cards := range passed {
			hands[seat] |= cards
		}
	}
	return hands
}

func bareGame(r *splitMix) (points [4]int) {
	hands, leader, broken := bareDeal(r), 0, false
	for hands[leader]&twoOfClubs == 0 {
		leader++
	}
	for trick := range 13 {
		legal, fallback := hands[leader], ^uint64(0)
		if trick == 0 {
			legal, fallback = twoOfClubs, ^uint64(heartCards|queen)
		} else if !broken {
			legal = prefer(legal, ^uint64(heartCards))
		}
		best := r.pick(legal)
		hands[leader] ^= best
		led, table, winner := uint64(suit)<<(bits.TrailingZeros64(best)/13*13), best, leader
		for i := 1; i < 4; i++ {
			seat := (leader + i) & 3
			card := r.pick(prefer(prefer(hands[seat], led), fallback))
			hands[seat] ^= card
			if table |= card; card&led > best {
				best, winner = card, seat
			}
		}
		stake := bits.OnesCount64(table&heartCards) + 13*bits.OnesCount64(table&queen)
		points[winner] += stake
		leader, broken = winner, broken || stake > 0
	}
	if points[0] == 26 || points[1] == 26 || points[2] == 26 || points[3] == 26 {
		for seat := range points {
			points[seat] = 26 - points[seat]
		}
	}
	return points
}

func bareGames() (int, error) {
	const games = 200_000
	var r splitMix
	for range games {
		runtime.KeepAlive(bareGame(&r))
	}
	return games, nil
}
