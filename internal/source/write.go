package source

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Write returns a checked value as YAML on one line.
func Write(value any, s *Shape) string {
	switch v := value.(type) {
	case string:
		return quote(v)
	case *Reference:
		return quote(v.Node.Text)
	case []any:
		return "[" + WriteItems(v, s) + "]"
	case map[string]any:
		return writeTable(v, s)
	}
	return fmt.Sprint(value)
}

// WriteItems returns a list without its brackets.
func WriteItems(list []any, s *Shape) string {
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = Write(item, s.Of)
		if s.Of.Form == Effect && strings.HasPrefix(items[i], "{") {
			items[i] = items[i][1 : len(items[i])-1] // in a list, one pair needs no braces
		}
	}
	return strings.Join(items, ", ")
}

func writeTable(table map[string]any, s *Shape) string {
	var entries []string
	if s.Form == Map {
		for _, key := range slices.Sorted(maps.Keys(table)) {
			entries = append(entries, quote(key)+": "+Write(table[key], s.Of))
		}
	}
	for _, f := range s.Fields {
		switch value, ok := table[f.Name]; {
		case !ok:
		case s.Form == Effect && f.Shape.takesNothing():
			return f.Name
		case f.Short && len(table) == 1:
			return Write(value, f.Shape)
		default:
			entries = append(entries, f.Name+": "+Write(value, f.Shape))
		}
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

var (
	plainText = regexp.MustCompile(`^[\pL\pN][\pL\pN_./'-]*( [\pL\pN][\pL\pN_./'-]*)*$`)
	notText   = regexp.MustCompile(`^(?i:null|true|false|yes|no|on|off|[0-9][0-9_.e-]*|0[xob].*)$`)
)

func quote(text string) string {
	if plainText.MatchString(text) && !notText.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
