package tune

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
)

const rulesFile = "rules.yaml"

// A knob is one thing to turn: a number of the source, or several that move together.
type knob struct {
	balance.Tunable
	numbers []number
}

// A number is a whole number as it is written in the source.
type number struct {
	file, card string
	node       *source.Node
	value      int
}

// turned returns a number after so many steps. One that starts outside its range
// may move towards it.
func (k *knob) turned(n number, steps int) int {
	return min(max(n.value+steps*cmp.Or(k.Step, 1), min(k.Min, n.value)), max(k.Max, n.value))
}

// travel counts the steps in a direction after which no number moves any further.
func (k *knob) travel(direction int) (steps int) {
	for _, n := range k.numbers {
		room := k.Max - n.value
		if direction < 0 {
			room = n.value - k.Min
		}
		steps = max(steps, room/cmp.Or(k.Step, 1))
	}
	return steps
}

// bySuspicion puts first the knobs that are likeliest to matter: any outside its
// own range, then those of the whole game, then those of the most decisive cards.
func bySuspicion(knobs []knob, cards []balance.Card) {
	rank := map[string]int{}
	for i, c := range cards {
		rank[c.ID] = i - len(cards)
	}
	suspicion := func(k knob) int {
		switch {
		case slices.ContainsFunc(k.numbers, func(n number) bool { return n.value < k.Min || n.value > k.Max }):
			return -len(cards) - 2
		case k.Cards == "" || k.Together:
			return -len(cards) - 1
		}
		return rank[k.numbers[0].card]
	}
	slices.SortStableFunc(knobs, func(a, b knob) int { return suspicion(a) - suspicion(b) })
}

// Check finds the faults in a game's list of tunable numbers.
func Check(lab *balance.Lab, baked *bake.Baked) error {
	_, err := findKnobs(lab, baked)
	return err
}

func findKnobs(lab *balance.Lab, baked *bake.Baked) (knobs []knob, err error) {
	var findings finding.List
	taken := map[finding.Place]bool{} // an alias shares its anchor's number
	for _, t := range lab.Tunables() {
		numbers, why := findNumbers(lab, baked, t)
		if t.Min >= t.Max {
			why = "min must be below max"
		}
		if why != "" {
			findings.Addf(t.Node.At, balance.BadPlan, t.Field, "%s cannot be tuned: %s", t.Field, why)
			continue
		}
		first := len(knobs)
		for _, n := range numbers {
			if taken[n.node.At] {
				continue
			}
			if taken[n.node.At] = true; !t.Together || len(knobs) == first {
				knobs = append(knobs, knob{Tunable: t})
			}
			knobs[len(knobs)-1].numbers = append(knobs[len(knobs)-1].numbers, n)
		}
	}
	return knobs, findings.Err()
}

// findNumbers returns the numbers that a tunable stands for, or why there are none.
func findNumbers(lab *balance.Lab, baked *bake.Baked, t balance.Tunable) (numbers []number, why string) {
	var owners []number
	if text, own := baked.Texts[rulesFile]; own && t.Cards == "" {
		owners = append(owners, number{file: rulesFile, node: source.Parse(baked.Folder.File(rulesFile), text, new(finding.List))})
	}
	ids := lab.Select(t.Cards)
	for _, c := range baked.Cards {
		if id := fmt.Sprint(c.Value["id"]); t.Cards != "" && c.File != "" && slices.Contains(ids, id) {
			owners = append(owners, number{file: c.File, card: id, node: c.Node})
		}
	}
	if why = "this folder has no " + rulesFile + " of its own"; t.Cards != "" {
		why = fmt.Sprintf("no card of this folder has the id, type or group %q", t.Cards)
	}
	for _, n := range owners {
		if n.node, why = follow(n.node, t.Field); n.node == nil {
			continue
		}
		var err error
		if n.value, err = strconv.Atoi(n.node.Text); err != nil {
			return nil, fmt.Sprintf("it is not a whole number at %s", n.node.At)
		}
		numbers = append(numbers, n)
	}
	if len(numbers) > 0 {
		return numbers, ""
	}
	return nil, why
}

// follow returns the value at the end of a path such as seats.1.hand_limit.
func follow(n *source.Node, path string) (found *source.Node, why string) {
	for name := range strings.SplitSeq(path, ".") {
		next := n.Get(name)
		if i, err := strconv.Atoi(name); err == nil && n.Kind == source.List && i >= 0 && i < len(n.Items) {
			next = n.Items[i]
		}
		if next == nil {
			var keys []string
			for _, key := range n.Keys {
				keys = append(keys, key.Text)
			}
			return nil, fmt.Sprintf("%q is not written at %s%s", name, n.At, finding.Hint(name, keys))
		}
		n = next
	}
	return n, ""
}

// A Change is a new value for one number of the source.
type Change struct {
	finding.Place
	Card  string `json:"card,omitempty"`
	Field string `json:"field"`
	From  int    `json:"from"`
	To    int    `json:"to"`

	number number
}

// A setting is how many steps each knob is turned.
type setting []int

func (s setting) with(knob, steps int) setting {
	s = slices.Clone(s)
	s[knob] = steps
	return s
}

// changes returns what a setting does to the source, and its size: the share of
// its range that each number moves, added up.
func changes(knobs []knob, s setting) (list []Change, size float64) {
	list = []Change{}
	for i, k := range knobs {
		for _, n := range k.numbers {
			if to := k.turned(n, s[i]); to != n.value {
				list = append(list, Change{n.node.At, n.card, k.Field, n.value, to, n})
				size += float64(max(to-n.value, n.value-to)) / float64(k.Max-k.Min)
			}
		}
	}
	return list, size
}

// rewrite returns the changed files. Only the digits change, so comments and
// layout stay as they were.
func rewrite(texts map[string]string, list []Change) map[string][]byte {
	// From the right, so that a longer number does not move those still to do.
	list = slices.SortedFunc(slices.Values(list), func(a, b Change) int { return b.Column - a.Column })
	files := map[string][]byte{}
	for _, c := range list {
		text := texts[c.number.file]
		if edited, ok := files[c.number.file]; ok {
			text = string(edited)
		}
		at := offset(text, c.Place)
		files[c.number.file] = []byte(text[:at] + strings.Replace(text[at:], c.number.node.Text, strconv.Itoa(c.To), 1))
	}
	return files
}

// offset finds a place in bytes, counting lines as the YAML reader does.
func offset(text string, at finding.Place) int {
	line, column := 1, 1
	for i, r := range text {
		if line == at.Line && column == at.Column {
			return i
		}
		if column++; strings.ContainsRune("\n\u0085\u2028\u2029", r) {
			line, column = line+1, 1
		}
	}
	return len(text)
}
