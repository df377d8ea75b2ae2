package server

import (
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/route"
)

var Statuses = statuses

func (s *Server) Routes() []route.Route { return s.routes }

// APIRoutes are named as in openapi.yaml.
func (s *Server) APIRoutes() (patterns []string) {
	for _, r := range s.routes {
		if method, path, ok := strings.Cut(r.Pattern, " "+apiRoot); ok {
			patterns = append(patterns, method+" "+path)
		}
	}
	slices.Sort(patterns)
	return patterns
}
