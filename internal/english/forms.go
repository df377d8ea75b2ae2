package english

import (
	"slices"
	"strings"
)

// irregular lists each word's forms that no rule gives, after the word itself.
var irregular = table(`be am is are was were been being 's|have has had 's 'd|do does did done|go goes went gone|would 'd
	arise arose arisen|awake awoke awoken|bear bore borne|beat beaten|become became|begin began begun|bend bent|bind bound
	bite bit bitten|bleed bled|blow blew blown|break broke broken|bring brought|build built|burn burnt|buy bought|catch caught
	choose chose chosen|cleave cleft clove cloven|cling clung|come came|creep crept|deal dealt|die dying|dig dug|draw drew drawn
	dream dreamt|drink drank drunk|drive drove driven|dwell dwelt|eat ate eaten|fall fell fallen|feed fed|feel felt|fight fought
	find found|flee fled|fling flung|fly flew flown|forbid forbade forbidden|forget forgot forgotten|forgive forgave forgiven
	forsake forsook forsaken|freeze froze frozen|get got gotten|give gave given|grow grew grown|hang hung|hear heard|hide hid hidden
	hold held|keep kept|kneel knelt|know knew known|lay laid|lead led|leap leapt|learn learnt|leave left|lend lent|lie lay lain lying
	light lit|lose lost|make made|mean meant|meet met|pay paid|rend rent|ride rode ridden|ring rang rung|rise rose risen|run ran
	say said|see saw seen|seek sought|sell sold|send sent|shake shook shaken|shine shone|shoot shot|show shown|shrink shrank shrunk
	sing sang sung|sink sank sunk|sit sat|slay slew slain|sleep slept|slide slid|smite smote smitten|speak spoke spoken|spend spent
	spin spun|spring sprang sprung|stand stood|steal stole stolen|stick stuck|sting stung|stride strode|strike struck stricken
	swear swore sworn|sweep swept|swim swam swum|swing swung|take took taken|teach taught|tear tore torn|tell told|think thought
	throw threw thrown|tie tying|tread trod trodden|understand understood|wake woke woken|wear wore worn|weave wove woven|weep wept
	win won|write wrote written|child children|foot feet|knife knives|life lives|man men|woman women|self selves|thief thieves
	tooth teeth|wife wives|wolf wolves|elf elves|dwarf dwarves|staff staves|half halves|calf calves|leaf leaves|mouse mice`)

// fixed words have no inflections: "the" must not give "thing", nor "a" give "as".
var fixed = set(`a an the i we us you he she it they me him her them my our your his its their this that these those who which what
	to of in on at by for as or an and but so no not if up out off one all any some than then there here with from be have do go
	is was are were has had can could would should will may might must how why when where just only even ever never`)

func table(text string) map[string][]string {
	forms := map[string][]string{}
	for entry := range strings.SplitSeq(strings.ReplaceAll(text, "\n", "|"), "|") {
		words := strings.Fields(entry)
		forms[words[0]] = words[1:]
	}
	return forms
}

// Forms returns a word, in lower case, with its plural, its tenses and its -ise or
// -ize spelling. Inflecting a listed word, rather than stemming the text, keeps
// "process" from finding "procession". A form that is no real word does no harm.
func Forms(word string) []string {
	forms := append([]string{word}, irregular[word]...)
	switch {
	case word == "have":
		return append(forms, "having")
	case word == "do" || word == "go":
		return append(forms, word+"ing")
	case fixed[word] || len(word) < 3:
		return forms
	}
	forms = append(forms, regular(word)...)
	for _, pair := range [][2]string{{"ise", "ize"}, {"isation", "ization"}, {"our", "or"}} {
		for i, ending := range pair {
			if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) > 2 {
				other := stem + pair[1-i]
				forms = append(append(forms, other), regular(other)...)
			}
		}
	}
	return forms
}

func isVowel(letter byte) bool { return strings.IndexByte("aeiou", letter) >= 0 }

func regular(word string) []string {
	n := len(word)
	last, stem := word[n-1], word[:n-1]
	switch {
	case last == 'y' && !isVowel(word[n-2]):
		return []string{stem + "ies", stem + "ied", word + "ing"}
	case last == 'e' && strings.IndexByte("eyo", word[n-2]) >= 0:
		return []string{word + "s", word + "d", word + "ing"}
	case last == 'e':
		return []string{word + "s", word + "d", stem + "ing"}
	case strings.IndexByte("sxz", last) >= 0 || strings.HasSuffix(word, "ch") || strings.HasSuffix(word, "sh"):
		return []string{word + "es", word + "ed", word + "ing"}
	case last == 'o':
		return []string{word + "s", word + "es", word + "ed", word + "ing"}
	}
	plain := []string{word + "s", word + "ed", word + "ing"}
	if isVowel(last) || last == 'w' || last == 'y' || !isVowel(word[n-2]) || isVowel(word[n-3]) {
		return plain
	}
	doubled := []string{word + "s", word + string(last) + "ed", word + string(last) + "ing"}
	if !strings.ContainsAny(word[:n-2], "aeiouy") { // one syllable: "scar" gives "scarred", never "scared"
		return doubled
	}
	return append(plain, doubled[1:]...) // it depends on the stress, which spelling does not show
}

// Family returns the forms of every word that this one could be a form of, so that
// "burning" gives "burnt" too. It errs towards too many, which suits a search.
func Family(word string) []string {
	family := Forms(word)
	bases := []string{}
	for base, forms := range irregular {
		if slices.Contains(forms, word) {
			bases = append(bases, base)
		}
	}
	for cut := max(3, len(word)-4); cut < len(word) && !fixed[word]; cut++ {
		bases = append(bases, word[:cut], word[:cut]+"e", word[:cut]+"y")
	}
	for _, base := range bases {
		if forms := Forms(base); slices.Contains(forms, word) {
			family = append(family, forms...)
		}
	}
	return family
}
