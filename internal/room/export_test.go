package room

// Thinking counts the bots that this server has set thinking.
func (h *Hall) Thinking() (bots int) {
	for _, r := range h.cached() {
		r.mu.Lock()
		for range r.thinking.All() {
			bots++
		}
		r.mu.Unlock()
	}
	return bots
}
