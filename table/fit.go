package table

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// A box is room for text on a card, in hundredths of the card's width. The
// sizes match card.css.
type box struct {
	width, height float64
	largest       float64 // type size
	spread        float64 // of its typeface, against the text face
}

var (
	nameBox       = box{72, 16, 8, 1.3}
	bareBox       = box{80, 56, 24, 1.3}
	textBox       = box{86, 48, 6.6, 1.04}
	bannerTextBox = box{86, 38, 7, 1.04}
	shortTextBox  = box{86, 35, 6.2, 1.04}
)

const (
	leading      = 1.2
	paragraphGap = 0.35
)

// fitted sets the largest type at which paragraphs fit a box. It estimates from
// the letters, so the page needs no script and prints as it looks.
func fitted(b box, paragraphs ...string) g.Node {
	size := b.largest
	for size > 1 && b.heightOf(paragraphs, size) > b.height {
		size *= 0.96
	}
	return Style(fmt.Sprintf("font-size:%.1fcqw", math.Floor(size*10)/10))
}

func (b box) heightOf(paragraphs []string, size float64) (height float64) {
	room := b.width / (size * b.spread) // in ems
	for _, paragraph := range paragraphs {
		lines, used := 0.0, room
		for word := range strings.FieldsSeq(paragraph) {
			width := ems(word)
			if used += ems(" ") + width; used > room {
				// A word longer than the line breaks anywhere, and wastes up to a letter a line.
				spans := 1.0
				if width > room {
					spans = math.Ceil(width / max(room-1, 1))
				}
				lines, used = lines+spans, width-(spans-1)*(room-1)
			}
		}
		if lines > 0 {
			height += (lines*leading + paragraphGap) * size
		}
	}
	return height - paragraphGap*size
}

func ems(text string) (width float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" iljtfrI.,:;'!()", r):
			width += 0.33
		case strings.ContainsRune("mwMW@%—…", r) || r > unicode.MaxLatin1 && !unicode.In(r, unicode.Latin, unicode.Punct):
			width += 1.02
		case unicode.IsUpper(r):
			width += 0.72
		default:
			width += 0.6
		}
	}
	return width
}
