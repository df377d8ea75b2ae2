package pack

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text is words in a theme, with the glossary's terms marked.
type Text []Span

// A Span is a run of text.
type Span struct {
	Text string
	Term string // the key of the term that it is, if any
}

func (text Text) String() string {
	var s strings.Builder
	for _, span := range text {
		s.WriteString(span.Text)
	}
	return s.String()
}

// Word returns a term's word, or the key itself if the theme has no such term.
func (t *Theme) Word(term string) string { return cmp.Or(t.Terms[term].Word, term) }

// Say returns the theme's words for a key. The arguments are names and values in
// turn, and fill the words' placeholders:
//
//	{name}          an argument, or else a term; {Name} capitalises it
//	{term.plural}   a term's plural
//	{n.signed}      a number with its + or −
//	{n|one|many}    by whether the argument n is 1 or true; # stands for it
//
// What is missing shows between ⟦ and ⟧.
func (t *Theme) Say(key string, args ...any) Text {
	named := make(map[string]any, len(args)/2)
	for i := 0; i+1 < len(args); i += 2 {
		named[fmt.Sprint(args[i])] = args[i+1]
	}
	return t.say(key, named, nil)
}

// Help returns a term's glossary entry.
func (t *Theme) Help(term string) string { return t.fill(t.Terms[term].Help, nil, nil).String() }

func missing(what string) Text { return Text{{Text: "⟦" + what + "⟧"}} }

func (t *Theme) say(key string, args map[string]any, used map[string]bool) Text {
	template, ok := t.Words[key]
	if !ok {
		return missing(key)
	}
	return t.fill(template, args, used)
}

func (t *Theme) fill(template string, args map[string]any, used map[string]bool) (text Text) {
	for template != "" {
		before, rest, _ := strings.Cut(template, "{")
		placeholder, after, closed := strings.Cut(rest, "}")
		if !closed {
			return append(text, Span{Text: template})
		}
		text = append(append(text, Span{Text: before}), t.expand(placeholder, args, used)...)
		template = after
	}
	return text
}

func (t *Theme) expand(placeholder string, args map[string]any, used map[string]bool) Text {
	written, forms, chooses := strings.Cut(placeholder, "|")
	name, plural := strings.CutSuffix(strings.ToLower(written), ".plural")
	name, signed := strings.CutSuffix(name, ".signed")
	arg, given := args[name]
	if used != nil {
		used[name] = true
	}
	var text Text
	switch term, isTerm := t.Terms[name]; {
	case chooses:
		one, many, _ := strings.Cut(forms, "|")
		if n := plain(arg); n == "1" || n == "true" {
			many = one
		}
		return Text{{Text: strings.ReplaceAll(many, "#", plain(arg))}}
	case given && signed:
		return Text{{Text: strings.Replace("+"+plain(arg), "+-", "−", 1)}}
	case given:
		if text, _ = arg.(Text); text == nil {
			text = Text{{Text: plain(arg)}}
		}
	case isTerm && plural:
		text = Text{{cmp.Or(term.Plural, t.Word(name)+"s"), name}}
	case isTerm:
		text = Text{{t.Word(name), name}}
	default:
		return missing(placeholder)
	}
	if first, _ := utf8.DecodeRuneInString(written); unicode.IsUpper(first) {
		return capitalised(text)
	}
	return text
}

func capitalised(text Text) Text {
	text = slices.Clone(text)
	for i, span := range text {
		if first, size := utf8.DecodeRuneInString(span.Text); size > 0 {
			text[i].Text = string(unicode.ToUpper(first)) + span.Text[size:]
			break
		}
	}
	return text
}

func plain(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case float64: // how JSON's whole numbers arrive
		return strconv.FormatFloat(v, 'f', -1, 64)
	case Text:
		return v.String()
	}
	return fmt.Sprint(value)
}

// Rules returns a card's rules text: a line for its keywords, then one for each
// ability. An effect is worded by "effect.KIND", a keyword by its term. A
// parameter that the words leave out shows between ⟦ and ⟧, which baking refuses,
// so the text cannot fall behind the behaviour.
func (t *Theme) Rules(id string) (lines []Text) {
	fields := t.pack.fields[id]
	var line Text
	keywords, _ := fields["keywords"].([]any)
	for i, keyword := range keywords {
		kind, amount := onlyEntry(keyword)
		if i > 0 {
			line = append(line, Span{Text: ", "})
		}
		line = append(line, capitalised(t.keyword(kind, amount))...)
	}
	if line != nil {
		lines = append(lines, append(line, Span{Text: "."}))
	}
	abilities, _ := fields["abilities"].([]any)
	for _, ability := range abilities {
		sentence := capitalised(t.phrase(ability))
		if last, _ := utf8.DecodeLastRuneInString(sentence.String()); !strings.ContainsRune(".!?…:。", last) {
			sentence = append(sentence, Span{Text: "."})
		}
		lines = append(lines, sentence)
	}
	return lines
}

// keyword is a term and its one value. One with several is worded like an effect.
func (t *Theme) keyword(kind string, value any) Text {
	table, isTable := value.(map[string]any)
	switch {
	case len(table) > 0:
		return t.effect(kind, value)
	case isTable || value == nil:
		return t.expand(kind, nil, nil)
	}
	return slices.Concat(t.expand(kind, nil, nil), Text{{Text: " "}}, t.phrase(value))
}

func onlyEntry(effect any) (kind string, parameters any) {
	table, _ := effect.(map[string]any)
	if len(table) == 0 {
		return plain(effect), nil
	}
	kind = slices.Min(slices.Collect(maps.Keys(table)))
	return kind, table[kind]
}

// parametersOf names an effect's parameters. A lone one is "it", and those of a
// table inside are "outer.inner", unless that table is itself an effect.
func (t *Theme) parametersOf(value any) map[string]any {
	table, ok := value.(map[string]any)
	if !ok {
		return map[string]any{"it": value}
	}
	named := make(map[string]any, len(table))
	for name, value := range table {
		if inner, ok := value.(map[string]any); ok && !t.isEffect(inner) {
			for part, value := range t.parametersOf(inner) {
				named[strings.ToLower(name)+"."+part] = value
			}
		} else {
			named[strings.ToLower(name)] = value
		}
	}
	return named
}

func (t *Theme) isEffect(table map[string]any) bool {
	kind, _ := onlyEntry(table)
	_, worded := t.Words["effect."+kind]
	return len(table) == 1 && worded
}

// phrase words an effect, a list of them, or one parameter.
func (t *Theme) phrase(value any) (text Text) {
	switch v := value.(type) {
	case []any:
		for i, item := range v {
			if i == 0 {
				text = t.phrase(item)
			} else {
				text = slices.Concat(text, t.joinBefore(item), t.phraseAfter(v[i-1], item))
			}
		}
		return text
	case map[string]any:
		if len(v) != 1 {
			return missing("a way to word a list of tables")
		}
		return t.effect(onlyEntry(v))
	case string:
		if _, isCard := t.pack.fields[v]; isCard {
			return Text{{Text: t.Look(v).Name}}
		}
		if _, ok := t.Terms[v]; ok {
			return Text{{t.Word(v), v}}
		}
		return t.Say("word." + v)
	}
	return Text{{Text: plain(value)}}
}

// phraseAfter words an effect that may repeat the one before it.
func (t *Theme) phraseAfter(before, effect any) Text {
	kind, _ := onlyEntry(effect)
	if _, worded := t.Words["effect.again."+kind]; worded && reflect.DeepEqual(before, effect) {
		return t.Say("effect.again." + kind)
	}
	return t.phrase(effect)
}

// joinBefore is the words before an effect that follows another.
func (t *Theme) joinBefore(effect any) Text {
	kind, _ := onlyEntry(effect)
	if _, worded := t.Words["effect.join."+kind]; worded {
		return t.Say("effect.join." + kind)
	}
	return t.Say("effect.join")
}

func (t *Theme) effect(kind string, parameters any) Text {
	if _, worded := t.Words["effect."+kind]; !worded {
		return missing("effect." + kind)
	}
	named := t.parametersOf(parameters)
	if inner, ok := parameters.(map[string]any); ok && len(inner) == 1 && strings.Contains(t.Words["effect."+kind], "{it}") {
		named = map[string]any{"it": inner} // the effect wraps one other effect
	}
	args, used := make(map[string]any, len(named)), map[string]bool{}
	for name, value := range named {
		args[name] = t.phrase(value)
	}
	text := t.say("effect."+kind, args, used)
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if !used[name] {
			text = append(text, missing("{"+name+"} in effect."+kind)...)
		}
	}
	return text
}
