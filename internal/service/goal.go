package service

import "slices"

// The periods of a quest. Days start at midnight UTC, and weeks on Monday.
const (
	Daily    = "daily"
	Weekly   = "weekly"
	Seasonal = "season"
)

// What a [Goal] can count. Only matches that pay count, and of may name a queue for the first three.
const (
	CountMatches   = "matches"
	CountWins      = "wins"
	CountScore     = "score"     // the seat's, at the end
	CountPlayed    = "played"    // the cards that the rules report it played; of names their types
	CountStatistic = "statistic" // the numbers that the rules report for the whole match; of names them
	CountScenarios = "scenarios" // every completion; of names the scenarios
	CountCleared   = "cleared"   // the same, but each scenario once
)

// A Goal is something to do a number of times.
type Goal struct {
	Count  string   `json:"count" choices:"matches wins score played statistic scenarios cleared"`
	Of     []string `json:"of,omitempty" range:"0..50" each:"1..64" help:"Only these queues, card types, statistics or scenarios"`
	Target int      `json:"target" range:"1..100000"`
}

// Counts reports whether a deed of this kind, about this subject, brings the goal nearer.
func (g Goal) Counts(kind, subject string) bool {
	return g.Count == kind && (len(g.Of) == 0 || slices.Contains(g.Of, subject))
}

// An Offer is a reward for a goal.
type Offer struct {
	ID     string `json:"id" is:"key"`
	Name   Words  `json:"name" range:"1..80"`
	Help   Words  `json:"help,omitempty" range:"0..300"`
	Goal   Goal   `json:"goal"`
	Reward Reward `json:"reward"`
}

// A Quest is an offer that comes round again.
type Quest struct {
	Offer
	Period string `json:"period" choices:"daily weekly season"`
}

// A PlannedEvent is an offer that is made once. Its dates count from the day that
// the server first runs, so that no server starts with events that have ended.
type PlannedEvent struct {
	Offer
	Flag      string `json:"flag" is:"id" help:"It is shown while this is on"`
	AfterDays int    `json:"after_days,omitempty" range:"0..3650" help:"From the server's first day to its start"`
	Days      int    `json:"days" range:"1..3650"`
}
