package figure

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/art/internal/paint"
	"github.com/deckwright/deckwright/art/internal/scene"
)

// A Subject is a figure with all that a recipe adds to it.
type Subject struct {
	Figure, Head, Hat, Pose, Made, With string
	Holds, Effects                      []string
	Count                               int
}

var stuffs = map[string]stuff{
	"bone": bone, "cloth": cloth, "glass": glass, "gold": gold, "shadow": hide, "steel": steel, "stone": stone, "wood": wood,
}

func names[T any](table map[string]T) []string { return slices.Sorted(maps.Keys(table)) }

// Stock returns the figures from which a seed chooses.
func Stock() []string { return names(stock) }

// Parts returns the sorted names that each field of a subject takes.
func Parts() map[string][]string {
	figures := slices.Concat(names(families), names(things), names(bodies))
	slices.Sort(figures)
	return map[string][]string{
		"figure": figures, "head": names(heads), "hat": names(hats), "pose": names(poses),
		"holds": names(things), "made": names(stuffs), "effects": names(effects),
	}
}

// Check reports parts that do not go together.
func (s Subject) Check() error {
	_, isPerson := bodies[s.Figure]
	switch {
	case !isPerson && (s.Head+s.Hat+s.Pose != "" || len(s.Holds) > 0):
		return fmt.Errorf("only a person takes head, hat, pose or holds: choose the figure from %s", strings.Join(names(bodies), ", "))
	case len(s.Holds) > 2:
		return errors.New("a person holds at most two things")
	case len(s.Effects) > 3:
		return errors.New("a picture takes at most three effects")
	case s.Count < 0 || s.Count >= len(ranks):
		return fmt.Errorf("count is %d: give 1 to %d", s.Count, len(ranks)-1)
	}
	return nil
}

// Setting returns where the subject is.
func (s Subject) Setting() scene.Setting {
	if _, ok := things[s.Figure]; ok {
		return scene.Aloft
	}
	return families[s.Figure].setting
}

// Where each of a count of figures goes, from back to front: in ranks on the
// ground, and in flocks above it.
var (
	ranks = [][]paint.Spot{
		2: spots("-62,0,76 52,0,88"),
		3: spots("-98,0,70 98,0,70 0,0,90"),
		4: spots("-120,0,58 124,0,62 -46,0,74 46,0,82"),
		5: spots("-140,0,54 140,0,54 -78,0,68 78,0,68 0,0,84"),
		6: spots("-150,0,46 150,0,48 -100,0,58 100,0,60 -38,0,70 40,0,76"),
		7: spots("-160,0,42 160,0,42 -116,0,52 116,0,52 -62,0,64 62,0,64 0,0,78"),
	}
	flocks = [][]paint.Spot{
		2: spots("-68,-54,56 42,32,74"),
		3: spots("-92,-72,42 96,-56,48 -6,40,70"),
		4: spots("-100,-70,38 50,-96,34 104,30,44 -30,40,64"),
		5: spots("-104,-84,32 96,-92,36 -108,70,38 108,66,42 0,0,60"),
		6: spots("-116,-60,28 -10,-116,26 108,-76,32 -98,80,38 108,70,40 0,10,56"),
		7: spots("-120,-56,26 -30,-118,24 92,-100,28 130,4,28 -100,76,34 76,96,38 -4,0,54"),
	}
)

// spots reads places written "x,y,scale".
func spots(text string) []paint.Spot {
	var out []paint.Spot
	for _, p := range one(text) {
		x, y := p.XY()
		out = append(out, paint.Spot{X: x, Y: y, Scale: p.W / at(1, 0).X})
	}
	return out
}

// Draw paints the subject, fitted to the picture.
func (s Subject) Draw(c *canvas) {
	anchor := s.Setting().Anchor()
	fitted := func() { c.Fit(anchor, func() { s.drawOne(c) }) }
	accompanied := s.With != "" && s.With != "none"
	switch {
	case s.Count > 1 && anchor == 0:
		c.Repeat(anchor, flocks[s.Count], fitted)
	case s.Count > 1:
		c.Repeat(anchor, ranks[s.Count], fitted)
	case accompanied:
		c.Repeat(anchor, spots("-26,0,94"), fitted)
	default:
		fitted()
	}
	if accompanied {
		// Scaling about the ground sets the companion down on it.
		c.Repeat(scene.Land.Anchor(), spots("84,0,50"), func() { Subject{Figure: s.With}.Draw(c) })
	}
}

func (s Subject) drawOne(c *canvas) {
	for _, name := range s.Effects {
		if behind := effects[name].behind; behind != nil {
			c.Loose(func() { behind(c) })
		}
	}
	c.Made(stuffs[s.Made], func() {
		if b, ok := bodies[s.Figure]; ok {
			person(c, b, s)
		} else if t, ok := things[s.Figure]; ok {
			t.show(c)
		} else {
			families[s.Figure].draw(c)
		}
	})
	for _, name := range s.Effects {
		if before := effects[name].before; before != nil {
			c.Loose(func() { before(c) })
		}
	}
}

// A thing is drawn upright within 145 units of the middle. It can be a figure
// by itself, or be held.
type thing struct {
	draw func(*canvas)
	lean int // degrees, when shown alone
	// It is held at this height on its middle line, at this scale, by this arm.
	grip, scale int
	arm         arm
}

func (t thing) show(c *canvas) {
	c.Halo(point{}, 150)
	c.In(point{}, t.lean+c.N(-4, 4), 100+max(t.lean, -t.lean)/2, func() { t.draw(c) })
}

func (t thing) hold(c *canvas, hand point) {
	c.Made("", func() {
		c.In(hand, t.arm.tilt, t.scale, func() {
			c.In(at(0, -t.grip), 0, 100, func() { t.draw(c) })
		})
	})
}
