package server

import (
	"maps"
	"slices"
)

var Statuses = statuses

func Routes() []string { return slices.Sorted(maps.Keys(new(host).routes())) }
