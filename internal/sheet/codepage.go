package sheet

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// codePages are the encodings that can be guessed, likeliest first.
var codePages = []string{
	"windows-1252", "cp850", "macintosh", "windows-1250", "windows-1251", "shift_jis", "gbk", "euc-kr",
}

// guessCodePage picks the encoding under which the text reads most like words.
func guessCodePage(data []byte) string {
	sample := aroundHighBytes(data)
	best, bestScore := "", math.MinInt
	for i, name := range codePages {
		runes := []rune(" " + decodeAs(encodingNamed(name), sample) + " ")
		score := 0
		if i == 0 {
			score++ // by far the commonest
		}
		for j := 1; j < len(runes)-1; j++ {
			if runes[j] >= utf8.RuneSelf {
				score += plausibility(runes[j-1], runes[j], runes[j+1])
			}
		}
		if score > bestScore {
			best, bestScore = name, score
		}
	}
	return best
}

// aroundHighBytes drops long runs of ASCII, which all code pages read alike.
func aroundHighBytes(data []byte) []byte {
	var sample []byte
	for i := 0; i < len(data) && len(sample) < sampleBytes; i++ {
		if data[max(i-2, 0)]|data[max(i-1, 0)]|data[i]|data[min(i+1, len(data)-1)] >= utf8.RuneSelf {
			sample = append(sample, data[i])
		}
	}
	return sample
}

// plausibility scores a character between its neighbours. One that takes two
// bytes scores about double.
func plausibility(before, r, after rune) int {
	switch {
	case r == utf8.RuneError || unicode.IsControl(r) || unicode.Is(unicode.Co, r):
		return -8
	case !unicode.IsLetter(r):
		return signPlausibility(before, r, after)
	case unicode.IsUpper(r) && unicode.IsLower(before):
		return -4
	case unicode.Is(unicode.Latin, r):
		return latinPlausibility(before, r, after)
	case isASCIILetter(before) || isASCIILetter(after):
		return -3
	case !unicode.IsLetter(before) && !unicode.IsLetter(after):
		return 0
	case r >= 'ぁ' && r <= 'ー':
		return 6
	case unicode.Is(unicode.Hangul, r) && !unicode.Is(unicode.Han, before) && !unicode.Is(unicode.Han, after):
		return 4
	case unicode.Is(unicode.Han, r) && !unicode.Is(unicode.Hangul, before) && !unicode.Is(unicode.Hangul, after):
		return 3
	case r >= 'а' && r <= 'я':
		return 2
	case r >= 'А' && r <= 'Я':
		return 1
	}
	return 0
}

func latinPlausibility(before, r, after rune) int {
	lower := unicode.ToLower(r)
	switch {
	case !unicode.IsLetter(before) && !unicode.IsLetter(after):
		if strings.ContainsRune("àéèÀÉÈ", r) { // words of one letter
			return 2
		}
		return -1
	case !isASCIILetter(before) && !isASCIILetter(after):
		return 0
	case r == 'é':
		return 3
	case strings.ContainsRune("àáâãäåæçèêíñóôöøùúûüßąćčęłńřśšżž", lower):
		return 2
	case strings.ContainsRune("ëìîïòõœěůőű", lower):
		return 1
	}
	return 0
}

func signPlausibility(before, r, after rune) int {
	inWord := unicode.IsLetter(before) && unicode.IsLetter(after)
	switch {
	case r == '’' && unicode.IsLetter(before):
		return 3
	case r == '…' && before == ' ':
		return 1
	case inWord && strings.ContainsRune("–—…\u00a0", r):
		return 1
	case inWord:
		return -3
	case strings.ContainsRune("“”„‘’«»–—…•€£°×½±¿¡©®™\u00a0、。，！？", r):
		return 2
	}
	return -1
}

func isASCIILetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
