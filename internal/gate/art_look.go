package gate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckwright/deckwright/internal/artwork"
)

// examined is a picture's measures. They outlast its pixels.
type examined struct {
	*artwork.Picture
	file string
	// The kit has no letters to draw, and an icon may well be one.
	recipe, readable bool

	palette     artwork.Palette
	print       *artwork.Fingerprint // nil if the picture could not be drawn
	blank, blob bool
	flat        string
}

func (e *examined) resembles(other *examined) bool {
	return e == other || e.print != nil && other.print != nil && e.print.Likeness(other.print) >= alike
}

// look examines each picture once. What a missing program leaves undone is in the error.
func (j *artJudge) look(slots []slot) (count int, skipped error) {
	var all []*examined
	byName := map[string]*examined{}
	for i, s := range slots {
		if s.name == "" {
			continue
		}
		if byName[s.name] == nil {
			byName[s.name] = &examined{file: s.name, recipe: s.recipe}
			all = append(all, byName[s.name])
		}
		slots[i].examined = byName[s.name]
		slots[i].readable = slots[i].readable || !s.recipe && !s.icon
	}
	var undrawn, unread error
	for batch := range slices.Chunk(all, 32) { // to bound the pixels in memory
		drawErr, readErr := j.examine(batch)
		undrawn, unread = cmp.Or(undrawn, drawErr), cmp.Or(unread, readErr)
	}
	if undrawn != nil && unread != nil {
		return len(all), fmt.Errorf("%w; and %w", undrawn, unread)
	}
	return len(all), cmp.Or(undrawn, unread)
}

func (j *artJudge) examine(batch []*examined) (undrawn, unread error) {
	var recipes, files, readable []*artwork.Picture
	for _, e := range batch {
		data, _, err := j.Edition.Pack.File(e.file)
		if err == nil {
			e.Picture, err = artwork.Open(data)
		}
		if err != nil { // though baking has passed it
			return fmt.Errorf("the picture %s: %w", e.file, err), nil
		}
		if e.recipe {
			recipes = append(recipes, e.Picture)
		} else {
			files = append(files, e.Picture)
		}
		if e.readable {
			readable = append(readable, e.Picture)
		}
	}
	undrawn = cmp.Or(artwork.Draw(recipes, artwork.Thumbnail, &j.chromium), artwork.Draw(files, artwork.Legible, &j.chromium))
	unread = artwork.Read(readable)
	for _, e := range batch {
		if e.Pixels != nil {
			e.palette, e.print, e.blank, e.blob, e.flat = e.Palette(), e.Fingerprint(), e.IsBlank(), e.IsBlobAsInk(), e.FlatColour()
			e.Pixels = nil
		}
	}
	return undrawn, unread
}
