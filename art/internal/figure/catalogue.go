//go:build !stockart

package figure

import "maps"

var (
	families = merge(stock, herd, bugs, swimmers, fliers, plants, buildings, fixtures, heavens, engines, siegeworks, fleet)
	things   = merge(weapons, gear, tools, lights, treasures, vessels)
)

func merge[T any](tables ...map[string]T) map[string]T {
	all := map[string]T{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}
