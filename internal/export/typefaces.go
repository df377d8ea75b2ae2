package export

import (
	"slices"
	"strings"

	"github.com/deckwright/deckwright/pack"
)

// needless reports that a file is a typeface, or its licence, that none of the themes names.
func needless(file string, themes ...*pack.Theme) bool {
	name, isTypeface := strings.CutPrefix(file, "static/fonts/")
	name, _, _ = strings.Cut(name, ".")
	family := strings.ReplaceAll(strings.TrimSuffix(name, "-OFL"), "-", " ")
	return isTypeface && !slices.ContainsFunc(themes, func(t *pack.Theme) bool {
		for _, list := range t.Fonts {
			if strings.Contains(strings.ToLower(list), family) {
				return true
			}
		}
		return false
	})
}
