package rules

import (
	"cmp"
	"slices"
)

// BestPayments returns up to three payments with no card to spare, best first.
func BestPayments(held Bundle, due int) []Bundle {
	if due <= 0 {
		return nil
	}
	var lean []Bundle
	for _, m := range appendPayments(nil, held, 0, due) {
		if p := unpack(m).Cards; p.Total()-p.lowest().Value() < due {
			lean = append(lean, p)
		}
	}
	slices.SortFunc(lean, comparePayments)
	return lean[:min(3, len(lean))]
}

func comparePayments(a, b Bundle) int {
	differ := a ^ b
	earlier := differ & -differ
	return cmp.Or(
		cmp.Compare(a.Total(), b.Total()),
		cmp.Compare(a.Len(), b.Len()),
		cmp.Compare(a.Of(Dream).Len(), b.Of(Dream).Len()),
		cmp.Compare(b&earlier, a&earlier),
	)
}
