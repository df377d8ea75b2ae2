package tour

// markKeys takes the screen with most that is not yet covered, until nothing is left.
func markKeys(screens []Screen) {
	covered := map[string]bool{}
	for {
		best, most := 0, 0
		for i, s := range screens {
			if n := len(s.beyond(covered)); n > most {
				best, most = i, n
			}
		}
		if most == 0 {
			return
		}
		screens[best].Key = true
		for feature := range screens[best].beyond(covered) {
			covered[feature] = true
		}
	}
}

// beyond returns what a screen shows that is not covered. An open dialog hides the rest.
func (s Screen) beyond(covered map[string]bool) map[string]bool {
	shown, fresh := s.features, map[string]bool{}
	if s.Open != "" {
		shown = []string{"#" + s.Open}
	}
	for _, feature := range shown {
		if !covered[feature] {
			fresh[feature] = true
		}
	}
	return fresh
}
