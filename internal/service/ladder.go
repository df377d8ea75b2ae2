package service

import "math"

// Rating is an Elo ladder.
type Rating struct {
	Start int    `json:"start" range:"0..10000"`
	K     int    `json:"k" range:"1..400" help:"The most that one match moves a rating"`
	Scale int    `json:"scale" range:"1..10000" help:"The lead at which a player is ten times as likely to win as to lose"`
	Tiers []Tier `json:"tiers" range:"1..20" help:"From the lowest, which starts at 0"`
}

// A Tier is a band of ratings.
type Tier struct {
	ID        string `json:"id" is:"key"`
	Name      Words  `json:"name" range:"1..40"`
	From      int    `json:"from" range:"0..10000"`
	Divisions []int  `json:"divisions,omitempty" range:"0..4" each:"1..10000" help:"Where each division after its lowest starts. The highest is I"`
}

// A Rank is where a rating stands on the ladder.
type Rank struct {
	Tier     string `json:"tier"`
	Division int    `json:"division,omitempty"` // 1 is the highest; 0 in a tier that has none
	Name     Words  `json:"name"`               // such as Silver II
	From     int    `json:"from"`
	Next     int    `json:"next,omitempty"` // the rating of the next rank; 0 at the top
}

var numerals = [...]Words{"", " I", " II", " III", " IV", " V"}

// Ranks lists the ladder from the bottom.
func (r Rating) Ranks() (ranks []Rank) {
	for _, tier := range r.Tiers {
		for i, from := range append([]int{tier.From}, tier.Divisions...) {
			division := 0
			if len(tier.Divisions) > 0 {
				division = len(tier.Divisions) + 1 - i
			}
			if len(ranks) > 0 {
				ranks[len(ranks)-1].Next = from
			}
			ranks = append(ranks, Rank{Tier: tier.ID, Division: division, Name: tier.Name + numerals[division], From: from})
		}
	}
	return ranks
}

// Rank returns a rating's.
func (r Rating) Rank(rating int) Rank {
	rank, _ := find(r.Ranks(), func(rank Rank) bool { return rank.Next == 0 || rating < rank.Next })
	return rank
}

// After returns a rating after a match. The score is 1 for a win, 0 for a loss and a half for a draw.
func (r Rating) After(own, opponent int, score float64) int {
	expected := 1 / (1 + math.Pow(10, float64(opponent-own)/float64(r.Scale)))
	return max(0, own+int(math.Round(float64(r.K)*(score-expected))))
}

// Reset returns what a rating becomes in the next season, rounded down.
func (c *Content) Reset(rating int) int {
	return (rating*c.Seasons.Keep + c.Rating.Start*(100-c.Seasons.Keep)) / 100
}

// Progress is what play earns apart from money.
type Progress struct {
	XPPerLevel int      `json:"xp_per_level" range:"1..1000000"`
	Unlocks    []Unlock `json:"unlocks,omitempty" help:"Every other leader is open from the start, and its starter deck may be chosen"`
}

// An Unlock opens a leader.
type Unlock struct {
	Level  int    `json:"level" range:"2..1000"`
	Leader string `json:"leader" is:"card"`
}

// Level returns the level, from 1, that some XP reach.
func (p Progress) Level(xp int) int { return xp/p.XPPerLevel + 1 }

// Locked returns the leaders that are closed at a level, with the level that opens each.
func (p Progress) Locked(level int) map[string]int {
	locked := map[string]int{}
	for _, u := range p.Unlocks {
		if u.Level > level {
			locked[u.Leader] = u.Level
		}
	}
	return locked
}
