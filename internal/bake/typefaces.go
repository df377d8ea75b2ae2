package bake

import (
	"strconv"
	"strings"
)

// quoteTypefaces quotes the names in a checked theme that hold a digit, as CSS
// would refuse a bare Source Sans 3. The rest stay bare, as serif must.
func quoteTypefaces(theme map[string]any) {
	fonts, _ := theme["fonts"].(map[string]any)
	for token, value := range fonts {
		list, _ := value.(string)
		names := strings.Split(list, ",")
		for i, name := range names {
			if bare := strings.TrimSpace(name); strings.ContainsAny(bare, "0123456789") {
				names[i] = strings.Replace(name, bare, strconv.Quote(bare), 1)
			}
		}
		fonts[token] = strings.Join(names, ",")
	}
}
