package stats

// batches is a prime, so that games which take seats or decks in rotation are
// spread evenly among them.
const batches = 61

// Sums is a total, kept apart by batch of games. The spread between batches
// gives its error in constant memory, however a game's observations depend on
// one another, and two runs on the same seeds pair up batch by batch.
type Sums [batches]int64

// Add counts a value from the game with this number.
func (s *Sums) Add(game int, value int64) { s[game%batches] += value }

// Merge adds other games' sums.
func (s *Sums) Merge(other *Sums) {
	for i := range s {
		s[i] += other[i]
	}
}

// Total adds up the batches.
func (s *Sums) Total() (total int64) {
	for _, n := range s {
		total += n
	}
	return total
}

// A Ratio is one total over another, such as wins over games.
type Ratio struct{ Top, Bottom Sums }

// Add counts one observation from a game.
func (r *Ratio) Add(game int, value int64) {
	r.Top.Add(game, value)
	r.Bottom.Add(game, 1)
}

// Merge adds other games' observations.
func (r *Ratio) Merge(other *Ratio) {
	r.Top.Merge(&other.Top)
	r.Bottom.Merge(&other.Bottom)
}

// residuals returns the ratio, and each batch's part in its error.
func (r *Ratio) residuals() (value float64, parts [batches]float64) {
	bottom := float64(max(r.Bottom.Total(), 1))
	value = float64(r.Top.Total()) / bottom
	for i := range parts {
		parts[i] = (float64(r.Top[i]) - value*float64(r.Bottom[i])) / bottom
	}
	return value, parts
}

// Mean returns the ratio with its error.
func (r *Ratio) Mean() Mean { return r.Since(&Ratio{}) }

// Since returns how far the ratio has moved from another. Whatever luck the two
// share, through being played on the same seeds, cancels out.
func (r *Ratio) Since(before *Ratio) Mean {
	now, parts := r.residuals()
	then, earlier := before.residuals()
	var used, squares float64
	for i := range parts {
		if r.Bottom[i] > 0 || before.Bottom[i] > 0 {
			used++
			squares += (parts[i] - earlier[i]) * (parts[i] - earlier[i])
		}
	}
	return Mean{now - then, squares * used / max(used-1, 1), used - 1}
}

// Rate returns the interval of a ratio of successes to trials, seen over so many
// games. Trials within a game may go together, so they count only for as many
// independent ones as the batches bear out.
func (r *Ratio) Rate(games int64, alpha float64) Estimate {
	m, trials := r.Mean(), r.Bottom.Total()
	independent := float64(games)
	if trials > games && m.Variance > 0 {
		independent = min(float64(trials), m.Value*(1-m.Value)/m.Variance)
	}
	return Wilson(m.Value, independent, alpha)
}
