package rules

import (
	"cmp"
	"slices"
)

// BestPayments returns up to three payments with no card to spare, best first.
func (n *Numbers) BestPayments(held Bundle, due int) []Bundle {
	if due <= 0 {
		return nil
	}
	var lean []Bundle
	for _, m := range n.appendPayments(nil, held, due) {
		if p := unpack(m).Cards; n.Total(p)-n.value[n.byValue(p, nil)[0]] < due {
			lean = append(lean, p)
		}
	}
	slices.SortFunc(lean, n.comparePayments)
	return lean[:min(3, len(lean))]
}

func (n *Numbers) comparePayments(a, b Bundle) int {
	differ := a ^ b
	earlier := differ & -differ
	return cmp.Or(
		cmp.Compare(n.Total(a), n.Total(b)),
		cmp.Compare(a.Len(), b.Len()),
		cmp.Compare(n.Having(a, Dream).Len(), n.Having(b, Dream).Len()),
		cmp.Compare(b&earlier, a&earlier),
	)
}
