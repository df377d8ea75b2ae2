package service

import "time"

// A Period is a stretch of time in which a quest can be done once. It includes its start and not its end.
type Period struct {
	Key        string // tells it from every other
	Start, End time.Time
}

// Day returns the day, in UTC, that a moment lies in.
func Day(at time.Time) Period {
	year, month, day := at.UTC().Date()
	start := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return Period{start.Format(time.DateOnly), start, start.AddDate(0, 0, 1)}
}

// Week returns the week, from Monday, that a moment lies in.
func Week(at time.Time) Period {
	monday := Day(at.UTC().AddDate(0, 0, -(int(at.UTC().Weekday())+6)%7))
	return Period{"week-" + monday.Key, monday.Start, monday.Start.AddDate(0, 0, 7)}
}
