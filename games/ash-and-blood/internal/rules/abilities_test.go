package rules

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A behaviour tests a card that has an ability with the number n.
type behaviour func(t *testing.T, c *Card, n int)

var passives = map[string]behaviour{
	"charge": func(t *testing.T, c *Card, _ int) {
		e := from(t, Described{Hand: []string{c.ID}}, lane())
		e.Plays(0, "play "+c.ID, "attack 1")
		e.is(e.side(1).Health, 30-c.Attack)
	},
	"revenant": func(t *testing.T, c *Card, _ int) {
		e := from(t, lane(as(c.ID, 15, 5)), lane(body(9, 40)))
		e.Plays(0, "attack 1")
		e.is(e.view(0).Hand()[0].Move(), "raise "+c.ID)
		e.Refuses(0, "play "+c.ID, "you have no")
		e.Plays(0, "raise "+c.ID)
		e.shows(0, "%d/1", c.Attack)
		e.is(e.side(0).Mana, 8-c.Cost)
		e.round()
		e.Plays(0, "attack 1")
		e.shows(0, "")
		e.is(e.logged(Returned), []string{c.ID})
	},
	"ward": func(t *testing.T, c *Card, n int) {
		e := from(t, lane(body(4, 9), body(1, 9), body(0, 9)), lane(as(c.ID, 0, 9)))
		e.Plays(0, "attack 1", "attack 2", "attack 3")
		e.shows(1, "0/%d", 5+n)
	},
	"hexsong": func(t *testing.T, c *Card, n int) {
		e := from(t, lane(as(c.ID, 1, 20)), lane(body(4, 9)))
		e.Plays(0, "attack 1", "end")
		e.shows(0, "1/16")
		e.shows(1, "%d/8", 4-n)
		e.Plays(1, "attack 1")
		e.shows(1, "%d/7", 4-2*n)
	},
	"venom": func(t *testing.T, c *Card, n int) {
		e := from(t, lane(as(c.ID, 1, 9), as(c.ID, 0, 9)), lane(body(0, 9), body(0, 9)))
		e.Plays(0, "attack 1", "attack 2")
		e.shows(1, "0/8+%d 0/9", n)
	},
	"lifedrain": func(t *testing.T, c *Card, n int) {
		e := from(t, Described{Health: new(10), Lane: []Standing{as(c.ID, 1, 9)}}, lane(body(1, 9)))
		e.Plays(0, "attack 1", "end")
		e.Plays(1, "attack 1") // hitting back is not attacking
		e.is(e.side(0).Health, 10+n)
	},
	"frenzy": func(t *testing.T, c *Card, n int) {
		e := from(t, lane(body(2, 9), body(0, 9)), lane(as(c.ID, 1, 9)))
		e.Plays(0, "attack 1", "attack 2")
		e.shows(0, "2/8 0/%d", 8-n)
		e.shows(1, "%d/7", 1+n)
	},
	"scorch": func(t *testing.T, c *Card, n int) {
		e := from(t, Described{Hand: []string{c.ID}}, lane(body(1, 9)))
		e.Plays(0, "play "+c.ID)
		e.is(e.side(1).Health, 30-n)
	},
	"howl": func(t *testing.T, c *Card, n int) {
		e := from(t, Described{Hand: []string{c.ID}, Lane: []Standing{body(1, 2), {}, body(3, 4)}}, lane(body(1, 1)))
		e.Plays(0, "play "+c.ID)
		e.shows(0, "%d/2 %d/%d %d/4", 1+n, c.Attack, c.Health, 3+n)
		e.shows(1, "1/1")
	},
	"arc": func(t *testing.T, c *Card, n int) {
		e := from(t, Described{Hand: []string{c.ID}, Lane: []Standing{body(1, 1)}}, lane(body(1, 9), body(1, 9)))
		e.Plays(0, "play "+c.ID)
		e.shows(1, "1/9 1/%d", 9-n)
		e = from(t, Described{Hand: []string{c.ID}}, lane())
		e.Plays(0, "play "+c.ID)
		e.is(e.side(1).Health, 30)
	},
	"insight": func(t *testing.T, c *Card, n int) {
		e := from(t, Described{Hand: []string{c.ID}}, lane())
		e.Plays(0, "play "+c.ID)
		e.is(e.held(0), n)
	},
	"bulwark": func(t *testing.T, c *Card, n int) {
		e := from(t, lane(Standing{Card: c.ID}), lane())
		e.Plays(0, "end")
		e.is(e.side(0).Armor, n)
		e.Plays(1, "end")
		e.is(e.side(0).Armor, n)
	},
	"regrowth": func(t *testing.T, c *Card, n int) {
		e := from(t, lane(as(c.ID, 0, 20)), lane(body(n+1, 9)))
		e.Plays(0, "attack 1")
		e.round()
		e.shows(0, "0/19")
		e.round()
		e.round()
		e.shows(0, "0/20")
	},
	"cinder": func(t *testing.T, c *Card, n int) {
		e := from(t, lane(body(1, 9), body(1, 9)), lane(as(c.ID, 0, 2)))
		e.Plays(0, "attack 1")
		e.is(e.side(0).Health, 30)
		e.Plays(0, "attack 2")
		e.is(e.side(0).Health, 30-n)
	},
	"harvest": func(t *testing.T, c *Card, n int) {
		e := from(t, lane(body(1, 1), as(c.ID, 1, 9)), lane(body(1, 1)))
		e.Plays(0, "attack 1") // an enemy dies too, and does not count
		e.shows(0, "- %d/9", 1+n)
	},
}

// used has a 1/9 use its active, beside a 2/2 and against three enemies.
func used(t *testing.T, c *Card) example {
	t.Helper()
	own := Described{Health: new(10), Lane: []Standing{as(c.ID, 1, 9), {}, body(2, 2)}}
	e := from(t, own, lane(Standing{}, body(0, 9), body(5, 9), body(5, 9)))
	e.Plays(0, "active")
	e.is(e.side(0).Mana, 7)
	return e
}

// unopposed returns the enemy hero's health after an active against an empty lane.
func unopposed(t *testing.T, c *Card) int {
	t.Helper()
	e := from(t, lane(Standing{Card: c.ID}), lane())
	e.Plays(0, "active")
	return e.side(1).Health
}

var actives = map[string]behaviour{
	"burn": func(t *testing.T, c *Card, n int) {
		used(t, c).shows(1, "- 0/%d 5/9 5/9", 9-n)
		is(t, unopposed(t, c), 30-n)
	},
	"snipe": func(t *testing.T, c *Card, n int) {
		used(t, c).shows(1, "- 0/9 5/9 5/%d", 9-n)
		is(t, unopposed(t, c), 30-n)
	},
	"heal":    func(t *testing.T, c *Card, n int) { is(t, used(t, c).side(0).Health, 10+n) },
	"guard":   func(t *testing.T, c *Card, n int) { is(t, used(t, c).side(0).Armor, n) },
	"draw":    func(t *testing.T, c *Card, n int) { is(t, used(t, c).held(0), n) },
	"bleed":   func(t *testing.T, c *Card, n int) { is(t, used(t, c).side(1).Health, 30-n) },
	"rally":   func(t *testing.T, c *Card, n int) { used(t, c).shows(0, "%d/9 - %d/2", 1+n, 2+n) },
	"fortify": func(t *testing.T, c *Card, n int) { used(t, c).shows(0, "1/%d - 2/%d", 9+n, 2+n) },
	"poison":  func(t *testing.T, c *Card, n int) { used(t, c).shows(1, "- 0/9+%d 5/9+%[1]d 5/9+%[1]d", n) },
	"silence": func(t *testing.T, c *Card, n int) {
		e := used(t, c)
		e.round()
		e.shows(1, "- 0/9 %d/9 %[1]d/9", 5-n)
	},
	"freeze": func(t *testing.T, c *Card, _ int) {
		e := used(t, c)
		e.Plays(0, "end")
		e.Refuses(1, "attack 3", "stunned")
		e.Plays(1, "attack 2", "attack 4", "end")
		e.Plays(0, "end")
		e.Plays(1, "attack 3")
	},
	"summon": func(t *testing.T, c *Card, _ int) {
		e := used(t, c)
		e.shows(0, "1/9 1/1 2/2")
		e.is(e.logged(Arrived), "[familiar]")
		e.Refuses(0, "attack 2", "arrived this turn")
		full := append([]Standing{{Card: c.ID}}, slices.Repeat([]Standing{body(1, 1)}, 4)...)
		from(t, lane(full...), lane()).Refuses(0, "active", "lane is full")
	},
}

func TestPassives(t *testing.T) { testEach(t, reflect.TypeFor[Passive](), passives, 0) }

func TestActives(t *testing.T) { testEach(t, reflect.TypeFor[Active](), actives, 1) }

// testEach takes the words from the content's type, so that a new one cannot go untested.
func testEach(t *testing.T, kind reflect.Type, tests map[string]behaviour, line int) {
	for field := range kind.Fields() {
		if field.Anonymous {
			continue
		}
		word := field.Tag.Get("json")
		t.Run(word, func(t *testing.T) {
			c, n := having(word)
			if c == nil || tests[word] == nil {
				t.Fatal("it needs a card and a test")
			}
			tests[word](t, c, n)
			for _, c := range game.Collectible() {
				if n, ok := abilitiesOf(c)[word]; ok {
					checkText(t, c, line, word, n)
				}
			}
		})
	}
}

func checkText(t *testing.T, c *Card, line int, word string, n int) {
	t.Helper()
	for _, theme := range baked.Themes() {
		text := theme.Rules(c.ID)[line].String()
		numbered := n == 0 || strings.Contains(text, " "+strconv.Itoa(n)) || n == 1 && strings.Contains(text, "a card")
		if !strings.Contains(text, theme.Word(word)) || !numbered {
			t.Errorf("%s has %s %d, but says %q", c.ID, word, n, text)
		}
	}
}
