//go:build stockart

package figure

// A site whose cards need only the stock figures is built without the rest, which
// would add a tenth to its first load.
var (
	families = stock
	things   map[string]thing
)
