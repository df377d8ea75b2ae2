package generic

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/table"
)

// facts are the plain values in a view's JSON. A list with one for each seat is
// shown beside the seats, and "prompt" tells the player what to do.
type facts struct {
	prompt string
	shared []fact
	bySeat [dw.MaxSeats][]fact
}

type fact struct{ name, value string }

func readFacts(s *table.Scene) facts {
	f := facts{prompt: s.Words("table.yours")}
	var fields map[string]any
	text, _ := json.Marshal(s.View) // gametest holds views to this
	_ = json.Unmarshal(text, &fields)
	add := func(to *[]fact, name string, value any) {
		switch v := value.(type) {
		case bool:
			*to = append(*to, fact{name, s.Words(map[bool]string{true: "table.yes", false: "table.no"}[v])})
		case float64:
			*to = append(*to, fact{name, strconv.FormatFloat(v, 'f', -1, 64)})
		case string:
			if v != "" {
				*to = append(*to, fact{name, v})
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		switch list, _ := fields[name].([]any); {
		case name == "prompt":
			f.prompt = fmt.Sprint(fields[name])
		case len(list) >= len(s.Names):
			for seat := range s.Names {
				add(&f.bySeat[seat], name, list[seat])
			}
		default:
			add(&f.shared, name, fields[name])
		}
	}
	return f
}

func factList(list []fact) g.Node {
	return Dl(Class("facts"), g.Map(list, func(f fact) g.Node { return Div(Dt(g.Text(spaced(f.name))), Dd(g.Text(f.value))) }))
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }
