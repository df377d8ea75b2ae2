// Package decklist reads a deck as people and other programs write one, and
// writes it as a list or a share code.
package decklist

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/deckwright/deckwright/internal/textfile"
)

// Limits on a list, legal or not.
const (
	MaxBytes  = 1 << 20
	MaxCopies = 999
	MaxSize   = 1000 // copies in all
)

// A List is a decklist before its names are looked up.
type List struct {
	Name    string
	Entries []Entry
	// Unmarked says that only a blank line sets the sideboard apart.
	Unmarked bool
}

// An Entry is one line of a list. A name may have several.
type Entry struct {
	Line   int // from 1
	Copies int
	Name   string // without its count, set or comment
	Zone   Zone
	Text   string // the whole line, in case what was stripped is part of a name
}

// A Zone is the part of a list that an entry is in.
type Zone int

// The zones.
const (
	Main Zone = iota
	Leader
	Side
	companion // which a list repeats in its sideboard
	about
)

// Parse reads plain text as Arena, MTGO and deck sites write it, MTGO's .dek or Cockatrice's .cod.
func Parse(data []byte) (List, error) {
	if len(data) > MaxBytes {
		return List{}, fmt.Errorf("the list is over the limit of %d MiB", MaxBytes>>20)
	}
	text, err := textfile.ReadProse(bytes.NewReader(data))
	if err != nil {
		return List{}, fmt.Errorf("the list cannot be read: %w", err)
	}
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		return parseXML(text)
	}
	var p parser
	for i, line := range strings.Split(text, "\n") {
		if err := p.read(i+1, tidy(line)); err != nil {
			return List{}, err
		}
	}
	return p.finish(), nil
}

var invisible = strings.NewReplacer("\ufeff", "", "\u200b", "", "\x1a", "")

// tidy also drops the empty cells that a spreadsheet leaves at the end of a row.
func tidy(line string) string {
	return strings.TrimRight(strings.TrimSpace(norm.NFKC.String(invisible.Replace(line))), ",; \t")
}

type parser struct {
	List
	zone   Zone
	marked bool  // the list has a heading or an SB: prefix
	gaps   []int // how many entries came before each blank line
}

var zones = map[string]Zone{
	"deck": Main, "main": Main, "mainboard": Main, "maindeck": Main, "main deck": Main, "cards": Main,
	"commander": Leader, "commanders": Leader, "leader": Leader,
	"sideboard": Side, "side": Side, "sb": Side, "maybeboard": Side, "considering": Side,
	"companion": companion, "about": about,
}

var (
	heading  = regexp.MustCompile(`^(?://+|#+)?\s*\[?([\pL ]+?)\]?:?\s*(?:\(\d+\))?:?$`)
	titled   = regexp.MustCompile(`(?i)^(?:(?://|#)?\s*(?:deck ?)?name\s*:|deck\s*:)\s*(.+)$`)
	prefixed = regexp.MustCompile(`^(\pL+):\s*(.+)$`)
	columns  = regexp.MustCompile(`(?i)^(?:"?(?:count|copies|qty|quantity|amount|card|name|card name)"?\s*[,;]?\s*){2}$|^sep=$`)
	bullet   = regexp.MustCompile(`^[-*•]\s+`)
	remark   = regexp.MustCompile(`\s+#.*$`)
	badCell  = regexp.MustCompile(`^#(?:DIV/0!|N/A\b|NAME\?|NUM!|REF!|VALUE!)`)

	// A count has no leading zero, which tells it from a collector's number.
	countFirst = regexp.MustCompile(`^"?(0|-?[1-9]\d*)(?:\.0+)?"?(?:\s*[xX×*]\s+|[x×]|\s*[,;]\s*|\s+)(\S.*)$`)
	countLast  = regexp.MustCompile(`^(.*?\S)(?:\s+[xX]\s*|\s*[×*]\s*|\s*[,;\t]\s*)"?(0|[1-9]\d*)"?$`)
	setBefore  = regexp.MustCompile(`^\[[\w:-]*\]\s*`)
	setAfter   = regexp.MustCompile(`\s+(?:\([\w-]*\)|\[[\w:-]+\])(?:\s+[\w★-]+)?(?:\s+\*\w+\*)*$`)
)

func (p *parser) read(number int, line string) error {
	if line == "" {
		if p.gaps = append(p.gaps, len(p.Entries)); p.zone != Side && (p.zone == about || p.inZone()) {
			p.zone = Main
		}
		return nil
	}
	if fault := badCell.FindString(line); fault != "" { // or it would pass for a comment
		return fmt.Errorf("line %d: %s is a spreadsheet's error, not a count", number, fault)
	}
	if p.takeHeading(line) || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "```") {
		return nil
	}
	e := Entry{Line: number, Copies: 1, Zone: p.zone, Text: bullet.ReplaceAllString(line, "")}
	if parts := prefixed.FindStringSubmatch(e.Text); parts != nil {
		if zone, ok := zones[strings.ToLower(parts[1])]; ok && zone != about {
			e.Zone, e.Text, p.marked = zone, parts[2], p.marked || zone == Side
		}
	}
	name, count := remark.ReplaceAllString(e.Text, ""), "1"
	if parts := countFirst.FindStringSubmatch(name); parts != nil {
		count, name = parts[1], parts[2]
	} else if parts := countLast.FindStringSubmatch(name); parts != nil {
		name, count = parts[1], parts[2]
	}
	e.Name = strings.Trim(setAfter.ReplaceAllString(setBefore.ReplaceAllString(name, ""), ""), `" `)
	return p.add(e, count)
}

// inZone reports whether the zone under way has an entry yet.
func (p *parser) inZone() bool {
	return len(p.Entries) > 0 && p.Entries[len(p.Entries)-1].Zone == p.zone
}

func (p *parser) takeHeading(line string) bool {
	if parts := heading.FindStringSubmatch(line); parts != nil {
		if zone, ok := zones[strings.ToLower(parts[1])]; ok {
			p.zone, p.marked = zone, true
			return true
		}
	}
	if parts := titled.FindStringSubmatch(line); parts != nil {
		p.Name = parts[1]
		return true
	}
	if name, ok := strings.CutPrefix(line, "Name "); ok && p.zone == about {
		p.Name = name
	}
	return p.zone == about || strings.HasSuffix(line, ":") || columns.MatchString(line)
}

func (l *List) add(e Entry, count string) (err error) {
	if e.Copies, err = strconv.Atoi(strings.TrimSpace(count)); err != nil || e.Copies < 0 || e.Copies > MaxCopies {
		return fmt.Errorf("line %d: a count is from 0 to %d, not %.20q", e.Line, MaxCopies, count)
	}
	l.Entries = append(l.Entries, e)
	return nil
}

// sideboardSize is the most that MTGO's sideboard holds.
const sideboardSize = 15

func (p *parser) finish() List {
	// People also leave blank lines between kinds of card, so only one gap, before a
	// small last part, is MTGO's.
	gaps := slices.DeleteFunc(slices.Compact(p.gaps), func(at int) bool { return at == 0 || at == len(p.Entries) })
	if !p.marked && len(gaps) == 1 {
		main, side := p.Entries[:gaps[0]], p.Entries[gaps[0]:]
		if p.Unmarked = copies(side) <= sideboardSize && copies(side) < copies(main); p.Unmarked {
			for i := range side {
				side[i].Zone = Side
			}
		}
	}
	list := List{Name: p.Name, Unmarked: p.Unmarked}
	for _, e := range p.Entries {
		if e.Zone == companion {
			if slices.ContainsFunc(p.Entries, func(other Entry) bool { return other.Zone == Side && other.Name == e.Name }) {
				continue
			}
			e.Zone = Side
		}
		list.Entries = append(list.Entries, e)
	}
	return list
}

func copies(entries []Entry) (n int) {
	for _, e := range entries {
		n += e.Copies
	}
	return n
}
