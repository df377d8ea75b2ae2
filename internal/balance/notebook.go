package balance

import (
	"strconv"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/probe"
)

// A notebook takes the facts of one game at a time, and files them in a sample.
type notebook struct {
	probe.Seal
	sample *sample
	team   bool // the seats win together, so their cards count as one hand

	number  int
	outcome dw.Outcome
	first   dw.Seat
	length  int
	unit    string // "" if the length is unknown
	hands   [dw.MaxSeats]hand
}

// A hand is every card that a seat drew in one game.
type hand struct {
	cards map[string]use
	early int // how many draws, up to earlyDraws
}

type use struct{ early, played bool }

// earlyDraws is how many of a seat's draws are taken to be pure luck. Later ones
// depend on how the game has gone.
const earlyDraws = 10

func newNotebook(g dw.Game, into *sample) *notebook {
	n := &notebook{sample: into, team: g.Info().Cooperative}
	for seat := range n.hands {
		n.hands[seat].cards = map[string]use{}
	}
	return n
}

// read starts on a game that has ended, or been conceded.
func (n *notebook) read(number int, end dw.State, outcome dw.Outcome, moves int, log *dw.Log) {
	n.number, n.outcome, n.first, n.length, n.unit = number, outcome, 0, moves, "moves"
	for seat := range n.hands {
		clear(n.hands[seat].cards)
		n.hands[seat].early = 0
	}
	reporter, reports := end.(dw.Reporter)
	if end.ToMove() != dw.Nobody {
		n.unit, n.first = "", dw.NoSeat
	} else if reports {
		reporter.Report(log.Uncensored(), n)
	}
}

func (n *notebook) hand(seat dw.Seat) *hand {
	if n.team {
		seat = 0
	}
	return &n.hands[seat]
}

func (n *notebook) Drew(seat dw.Seat, card string) {
	h := n.hand(seat)
	used := h.cards[card]
	if h.early < earlyDraws {
		h.early, used.early = h.early+1, true
	}
	h.cards[card] = used
}

func (n *notebook) Played(seat dw.Seat, card string) {
	h := n.hand(seat)
	h.cards[card] = use{early: h.cards[card].early, played: true}
}

func (n *notebook) First(seat dw.Seat) { n.first = seat }

func (n *notebook) Length(length int, unit string) { n.length, n.unit = length, unit }

func (n *notebook) Number(name, part string, value int) {
	n.sample.observe(key{topic: topic{name, true}, part: part}, mean, n.number, value)
}

func (n *notebook) Flag(name, part string, yes bool) {
	n.sample.observe(key{topic: topic{name, true}, part: part}, rate, n.number, one(yes))
}

func (n *notebook) Label(name, value string) { n.sample.label(topic{name, true}, n.number, value) }

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (n *notebook) won(seat dw.Seat) int { return one(n.outcome.Winners.Has(seat)) }

// file adds the game, which was played in one of a run's cells.
func (n *notebook) file(r *run, at int) {
	s, c := n.sample, &r.cells[at]
	note := func(t topic, part string, f form, value int) {
		s.observe(key{topic: t, part: part}, f, n.number, value)
	}
	s.games++
	note(topic{name: WinRate}, "", rate, n.won(c.subject))
	if n.first != dw.NoSeat {
		note(topic{name: FirstSeat}, "", rate, n.won(n.first))
	}
	if n.unit != "" {
		s.unit = n.unit
		note(topic{name: Length}, "", mean, n.length)
		entry(s.lengths, n.length)[n.won(c.subject)]++
	}
	n.fileEnding(c.subject)
	for seat := range dw.Seat(n.outcome.Seats) {
		if n.team && seat > 0 {
			break
		}
		note(seatWins, strconv.Itoa(int(seat)), rate, n.won(seat))
		note(seatScores, strconv.Itoa(int(seat)), mean, n.outcome.Scores[seat])
		if len(n.hands[seat].cards) > 0 {
			entry(s.strata, place{at, seat}).add(n.hands[seat], n.won(seat))
		}
		if c.decks[0] != c.decks[1] {
			note(topic{name: Decks}, r.decks[c.decks[seat]], rate, n.won(seat))
			matchup := entry(s.matchups, [2]int{c.decks[seat], c.decks[1-seat]})
			matchup.games, matchup.wins = matchup.games+1, matchup.wins+int64(n.won(seat))
		}
	}
}

// unexplained stands for the reason of a game that gives none.
const unexplained = "no reason given"

func (n *notebook) fileEnding(subject dw.Seat) {
	reason := n.outcome.Reason
	if reason == "" {
		reason = unexplained
	}
	n.sample.label(topic{name: Ending}, n.number, reason)
	if n.won(subject) == 0 {
		n.sample.label(topic{name: Loss}, n.number, reason)
	}
}
