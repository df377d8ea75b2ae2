package figure

import (
	"cmp"
	"slices"

	"github.com/deckwright/deckwright/art/internal/geo"
)

// A body is a person's clothes and build, seen from the thighs up, with the
// shoulders at y = 0.
type body struct {
	back, front    func(*canvas) // behind and before the arms' roots
	shoulders      func(*canvas) // over the arms
	sleeve, hand   stuff
	width, brawn   int // half-widths of the shoulders and of an arm
	head           string
	headY, headFit int
}

var bodies = map[string]body{
	"brute":   {front: bruteChest, sleeve: flesh, hand: flesh, width: 84, brawn: 25, head: "ogre", headY: -52, headFit: 100},
	"lady":    {front: gown, shoulders: shawl, sleeve: hide, hand: flesh, width: 46, brawn: 11, head: "woman", headY: -58, headFit: 116},
	"noble":   {back: highCollar, front: doublet, sleeve: hide, hand: bone, width: 54, brawn: 13, head: "man", headY: -58, headFit: 116},
	"priest":  {front: vestments, shoulders: mantle, sleeve: cloth, hand: flesh, width: 54, brawn: 17, head: "elder", headY: -56, headFit: 114},
	"rogue":   {back: cape, front: jerkin, shoulders: scarf, sleeve: hide, hand: flesh, width: 50, brawn: 12, head: "man", headY: -58, headFit: 116},
	"soldier": {back: cape, front: cuirass, shoulders: pauldrons, sleeve: steel, hand: steel, width: 58, brawn: 14, head: "man", headY: -58, headFit: 112},
	"trooper": {back: powerPack, front: hardSuit, shoulders: shoulderPads, sleeve: hide, hand: steel, width: 60, brawn: 15, head: "visor", headY: -56, headFit: 112},
	"urchin":  {front: smock, shoulders: scarf, sleeve: cloth, hand: flesh, width: 40, brawn: 10, head: "child", headY: -56, headFit: 134},
	"worker":  {front: apron, sleeve: cloth, hand: flesh, width: 56, brawn: 15, head: "man", headY: -58, headFit: 116},
	"wraith":  {back: rags, front: ribs, shoulders: shroud, sleeve: hide, hand: bone, width: 48, brawn: 8, head: "skull", headY: -58, headFit: 116},
}

// An arm is the right elbow and hand, measured from the point of the shoulder,
// and the tilt of what it holds.
type arm struct {
	elbow, hand point
	tilt        int
}

var (
	hanging  = arm{at(12, 62), at(10, 116), 0}
	onHip    = arm{at(36, 56), at(-4, 96), 0}
	carrying = arm{at(12, 62), at(40, 52), 3}
	showing  = arm{at(16, 66), at(42, 30), 4}
	lifting  = arm{at(34, 28), at(50, -26), 0}
	guarding = arm{at(16, 58), at(4, 80), -6}
	aiming   = arm{at(22, 62), at(-14, 74), 48}

	poses = map[string]arm{
		"stand": hanging, "akimbo": onHip,
		"pray":  {at(8, 66), at(-42, 44), 0},
		"raise": {at(38, -8), at(52, -64), 0},
		"reach": {at(20, 52), at(58, 34), 0},
	}
)

func person(c *canvas, b body, s Subject) {
	hat, head := hats[s.Hat], heads[cmp.Or(s.Head, b.head)]
	if b.hand == flesh {
		b.hand = cmp.Or(skins[s.Head], flesh)
	}
	tilt := c.N(-9, 9)
	onNeck := func(draw func(*canvas)) {
		if draw != nil {
			c.In(at(0, b.headY), tilt, b.headFit, func() { draw(c) })
		}
	}
	held := append(slices.Clone(s.Holds), "", "")
	right, left := things[held[0]], things[held[1]]
	rightArm, leftArm := armFor(c, right, s.Pose), armFor(c, left, s.Pose)
	onLeft := func(draw func()) { c.Stretch(point{}, 0, -100, 100, draw) }

	// Only the head must survive a crop, so that the face can be large.
	c.In(at(0, 10), c.N(-4, 4), 122-b.brawn/2, func() {
		c.Loose(func() {
			if b.back != nil {
				b.back(c)
			}
			onNeck(hat.behind)
			if !hat.covers {
				onNeck(head.behind)
			}
			c.Mass(b.hand, geo.Box(-12, -36, 24, 40))
			b.front(c)
			b.reach(c, rightArm)
			onLeft(func() { b.reach(c, leftArm) })
			if b.shoulders != nil {
				b.shoulders(c)
			}
		})
		onNeck(head.draw)
		onNeck(hat.draw)
		c.Loose(func() {
			b.grasp(c, rightArm, right)
			onLeft(func() { b.grasp(c, leftArm, left) })
		})
	})
}

func armFor(c *canvas, held thing, pose string) arm {
	if held.draw != nil {
		return held.arm
	}
	if a, ok := poses[pose]; ok {
		return a
	}
	return pick(c, hanging, onHip)
}

// handAt keeps a broad person's hands in, so that what they hold is in the picture.
func (b body) handAt(a arm) point { return a.hand.Add(min(b.width, 68), 0) }

// reach paints the right arm as far as the wrist.
func (b body) reach(c *canvas, a arm) {
	elbow, hand := a.elbow.Add(b.width, 0), b.handAt(a)
	shoulder, wrist := at(b.width-10, 6), elbow.To(hand, 82)
	c.Mass(b.sleeve,
		line{shoulder.Wide(b.brawn + 2), shoulder.To(elbow, 45).Wide(b.brawn + 3), elbow.Wide(b.brawn - 1)}.Tube(),
		line{elbow.Wide(b.brawn), wrist.Wide(b.brawn * 4 / 5).Corner()}.Tube())
	c.Score(18, line{shoulder.To(elbow, 60).To(wrist, 25), elbow.To(wrist, 22)})
	if b.sleeve != flesh {
		c.Flat(wood, line{elbow.To(hand, 64).Wide(b.brawn), wrist.Wide(b.brawn)}.Hard().Tube())
	}
}

// grasp paints the right hand, and the thing in it if there is one.
func (b body) grasp(c *canvas, a arm, t thing) {
	hand, size := b.handAt(a), 80+b.brawn*2
	if t.draw == nil {
		c.In(hand, a.elbow.Angle(a.hand)+90, size/5, func() { c.Flat(b.hand, openHand()...) })
		return
	}
	t.hold(c, hand)
	if a != guarding {
		c.In(hand, a.tilt, size, func() {
			c.Flat(b.hand, one("-11,-9 2,-12 11,-8 11,9 0,12 -12,7"))
			c.Score(11, many("-1,-5 11,-4|-1,0 11,1|-1,6 10,6")...)
		})
	}
}

// openHand points up, with its palm at the origin, and is 200 units long.
func openHand() []line {
	return append(limbs("-28,-10,11 -42,-56,10 -44,-92,7|-9,-20,11 -14,-72,10 -11,-112,7|11,-20,11 17,-70,10 16,-106,7|28,-6,11 43,-44,9 47,-76,6|-22,34,15 -56,12,12 -74,-16,8"),
		one("-38,-22 0,-32 38,-18 34,30 22,66! -24,66! -36,26"))
}
