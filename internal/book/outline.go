package book

import (
	"slices"
	"strconv"
	"strings"
)

var matter = strings.Fields(`preface prologue epilogue introduction foreword afterword appendix contents footnotes endnotes
	interlude advertisement acknowledgements glossary index`)

// isMatter reports a heading that stands outside the run of chapters.
func isMatter(text string) bool {
	key := nameKey(text)
	return slices.ContainsFunc(key[:min(len(key), 3)], func(word string) bool { return slices.Contains(matter, word) })
}

// dropContents leaves out a table of contents whose entries stand apart like headings.
// They are a run with next to no text, each of which comes again.
func dropContents(found []*candidate) []*candidate {
	const mostWords = 60
	name := func(c *candidate) string {
		if c.numbered {
			return c.label + " " + strconv.Itoa(c.number)
		}
		return strings.Join(nameKey(c.text), " ")
	}
	start := slices.IndexFunc(found, func(c *candidate) bool { return strings.HasSuffix(name(c), "contents") }) + 1
	if start == 0 {
		return found
	}
	last := map[string]int{}
	for i, c := range found {
		last[name(c)] = i
	}
	end := start
	for i, listed := start, map[string]bool{}; i < len(found) && !listed[name(found[i])] && found[i].words <= mostWords; i++ {
		if listed[name(found[i])] = true; last[name(found[i])] > i {
			end = i + 1
		}
	}
	return slices.Delete(found, start, end)
}

// dropStrays leaves out bare numbers that belong to no run, such as an initial under a letter.
func dropStrays(found []*candidate) []*candidate {
	const mostSkipped = 2
	last := map[int]int{}
	return slices.DeleteFunc(found, func(c *candidate) bool {
		if !c.numbered || c.label != "" {
			return false
		}
		follows := func(n int) bool { return c.number > n && c.number <= n+1+mostSkipped }
		if c.number > 1 && !c.spaced && len(last) > 0 && !follows(0) && !follows(last[c.rank()]) {
			return true
		}
		last[c.rank()] = c.number
		return false
	})
}

// The ranks of numbered headings, outermost first.
const (
	volumeRank = iota
	partRank
	labelledRank
	titledRank
	bareRank
)

func (c *candidate) rank() int {
	switch {
	case c.label == "volume":
		return volumeRank
	case divisions[c.label]:
		return partRank
	case c.label != "":
		return labelledRank
	case c.title != "":
		return titledRank
	}
	return bareRank
}

// prominence orders titles.
func (c *candidate) prominence() int {
	switch {
	case c.spaced:
		return 2
	case c.capitals:
		return 1
	}
	return 0
}

// outline gives each heading its end.
func outline(found []*candidate, lines int) (chapters []*chapter) {
	markRuns(found)
	collection := markStories(found)
	var open []*candidate
	for i, c := range found {
		c.end = lines
		if at := slices.IndexFunc(open, func(outer *candidate) bool { return ends(outer, c, found[i+1:], collection) }); at >= 0 {
			for _, closed := range open[at:] {
				closed.end = c.line
			}
			open = open[:at]
		}
		c.aside = !c.numbered && !c.story && slices.ContainsFunc(open, func(outer *candidate) bool {
			return outer.numbered && outer.rank() > partRank || !outer.numbered && outer.hasProse
		})
		open, chapters = append(open, c), append(chapters, c.chapter)
	}
	return chapters
}

// markRuns finds the titles that interrupt a run of numbers.
func markRuns(found []*candidate) {
	last := map[int]int{} // the latest heading of each rank that nothing has closed
	for i, c := range found {
		if !c.numbered || c.rank() <= partRank {
			if c.numbered {
				clear(last)
			}
			continue
		}
		if at, ok := last[c.rank()]; ok && (c.number > found[at].number || c.label != found[at].label) {
			for _, title := range found[at+1 : i] {
				title.inRun = true
			}
		}
		for inner := c.rank(); inner <= bareRank; inner++ {
			delete(last, inner)
		}
		last[c.rank()] = i
	}
}

// markStories reports whether the book is a collection: its numbers start again
// under a title, with no volume or chapter to explain it.
func markStories(found []*candidate) (collection bool) {
	var stories []*candidate
	from := 0
	for i, c := range found {
		if !c.numbered {
			continue
		}
		if titles := found[from:i]; len(titles) > 0 && !titles[0].inRun && c.rank() > partRank {
			stories = append(stories, storyTitle(titles))
			collection = collection || from > 0 && found[from-1].rank() >= c.rank()
		}
		from = i + 1
	}
	for _, title := range stories {
		title.story = collection && !isMatter(title.text)
	}
	return collection
}

// storyTitle is the last of the most prominent.
func storyTitle(titles []*candidate) *candidate {
	best := titles[0]
	for _, title := range titles {
		if title.prominence() >= best.prominence() {
			best = title
		}
	}
	return best
}

// ends reports whether a heading closes an open one.
func ends(open, c *candidate, later []*candidate, collection bool) bool {
	switch {
	case open.numbered && c.numbered:
		// A run of bare numbers may have a title on some of them.
		return c.rank() <= open.rank() || open.rank() == titledRank && c.number == open.number+1 && !restartsUnder(open, c, later)
	case open.numbered && open.rank() <= partRank:
		return false
	case open.numbered:
		return c.story || isMatter(c.text) && c.prominence() > 0 || !c.inRun && c.spaced && c.gap >= open.gap && (c.capitals || collection)
	case c.numbered:
		return !open.story || c.rank() <= partRank
	case c.inRun && open.story:
		return false
	case open.spaced && !open.hasProse && open.words > 0 && !open.story && !isMatter(open.text):
		// A title with only an epigraph heads the pieces that follow.
		return c.story || c.spaced && (!c.hasProse || isMatter(c.text))
	}
	return c.story || c.prominence() >= open.prominence()
}

// restartsUnder reports whether a bare number is a section of a titled chapter,
// which shows in that chapter's successor being still to come.
func restartsUnder(open, c *candidate, later []*candidate) bool {
	return slices.ContainsFunc(later, func(next *candidate) bool {
		return next.numbered && next.rank() == open.rank() && next.number == c.number
	})
}
