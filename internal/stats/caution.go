package stats

// Caution labels a rate by the size of its sample.
func Caution(sample int) string {
	switch {
	case sample < 20:
		return "insufficient"
	case sample < 100:
		return "low"
	case sample < 400:
		return "moderate"
	}
	return "adequate"
}
