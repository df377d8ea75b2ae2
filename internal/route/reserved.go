package route

import "slices"

var reserved = []string{
	"api", "auth", "console", "dev", "health", "join", "journey", "lab", "metrics", "operations", "ready", "static", "studio", "watch",
}

// Reserved reports an id that no game can have, because the server's own addresses start with it.
func Reserved(id string) bool { return slices.Contains(reserved, id) }
