package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/scene"
)

var plants = map[string]family{
	"bloom":      {bloom, scene.Land},
	"bramble":    {bramble, scene.Land},
	"espalier":   {espalier, scene.Land},
	"fruit-tree": {fruitTree, scene.Land},
	"scarecrow":  {scarecrow, scene.Land},
	"seedling":   {seedling, scene.Land},
}

func leaf(stalk point, angle, length int) line {
	return line{stalk.Corner(), stalk.Go(angle-22, length/2), stalk.Go(angle, length).Corner(), stalk.Go(angle+22, length/2)}
}

// foliage paints a clump of leaves.
func foliage(c *canvas, centre point, rx, ry int) {
	var leaves []line
	for _, p := range cloud(c, centre, rx, ry, 6+rx/5) {
		leaves = append(leaves, leaf(p, centre.Angle(p)+c.N(-30, 30), c.N(24, 36)))
	}
	c.Mass(hide, geo.Oval(centre, rx, ry))
	c.Flat(cloth, leaves...)
}

func fruit(c *canvas, where ...point) {
	var pears []line
	for _, p := range where {
		pears = append(pears, sym("0,-10 4,-6 9,6 0,13").Move(p.XY()))
	}
	c.Flat(gold, pears...)
}

func bloom(c *canvas) {
	c.Mass(hide, leaf(at(0, 150), -155, 130), leaf(at(0, 150), -28, 130))
	stem := one("0,160,10 -10,90,8 4,30,8 0,-60,9")
	c.Mass(bone, stem.Tube())
	c.Score(16, stem.Rings(16)...)
	c.Mass(cloth, spokes(at(0, -42), 11, leaf(point{}, 0, 118))...)
	c.Both(func() {
		c.Mass(flesh, one("12,-78 34,-104 62,-76 80,-10 68,22! 36,4 14,-10"))
		c.Score(22, many("4,-66 30,-56 52,-26 62,6|30,-56 38,-84|38,-46 64,-46|44,-38 32,-10")...)
	})
	c.Mass(bone, limbs("0,-58,7 0,-112,8!")...)
	c.Halo(at(0, -120), 50)
	c.Sparks(28, cloud(c, at(0, -136), 56, 24, 20)...)
}

func bramble(c *canvas) {
	c.In(at(10, 112), 16, 74, func() { skullFace(c) })
	for i := range 6 {
		side := i%2*2 - 1
		cane := curl(at(side*(110-i*16), 160).Wide(9), -90+side*c.N(0, 20), c.N(270, 380), -side*40, -side*c.N(300, 520))
		c.Mass(pick(c, hide, wood), append(append(cane.Thorns(9, 70, 18, 4), cane.Thorns(8, -70, 16, 4)...), cane.Tube())...)
		p, a := cane.Along(30)
		c.Flat(cloth, leaf(p, a+60, 36), leaf(p, a-60, 32))
		c.Lit(spokes(p, 3, disc(4, 0, 3))...)
	}
}

func espalier(c *canvas) {
	c.Mass(stone, sym("0,-150 90,-128 152,-96! 152,160! 0,160!"))
	c.Score(14, many("-152,-70 152,-70|-152,-14 152,-14|-152,42 152,42|-152,98 152,98")...)
	c.Dark(sym("0,-30 40,-10 50,50 50,160! 0,160!"))
	c.Vein(40, pairs("48,30 50,90 48,156")...)
	c.Mirror(func() {
		for i := range 4 {
			y := -34 + i*44
			hand := at(132-c.N(0, 14), y-52)
			c.Mass(wood, line{at(8, y+14).Wide(10), at(54, y).Wide(8), at(104, y-6).Wide(6), hand.Wide(4)}.Tube())
			c.In(hand, 14, 20, func() { c.Flat(flesh, openHand()...) })
			c.Flat(cloth, leaf(at(52, y-4), -70, 30), leaf(at(84, y-6), -110, 26))
			fruit(c, at(72+i%2*24, y+18))
		}
	})
	c.Mass(wood, append(geo.Pair(limbs("6,110,14 30,142,10 76,158,0")...), sym("0,-56! 10,-54! 30,-30 17,26 26,80 18,160! 0,160!"))...)
	c.Score(18, many("-8,-20 -4,40 -12,110|10,10 8,70 6,140")...)
	c.In(at(0, -84), 12, 104, func() {
		longHair(hide)(c)
		womanHead(c)
		wreath(c)
	})
}

func fruitTree(c *canvas) {
	c.Mass(wood, limbs("0,164,30! -6,110,16 6,50,15 -4,-30,9|2,60,10 -50,20,8 -84,-20,4|4,44,10 54,10,8 82,-26,4")...)
	c.Score(18, many("-8,150 -12,110 -2,60|10,146 4,110")...)
	for _, p := range one("0,-88 -78,-42 78,-46 0,-30") {
		foliage(c, p, 54, 38)
		fruit(c, cloud(c, p.Add(0, 14), 46, 30, 4)...)
	}
}

func scarecrow(c *canvas) {
	c.Mass(wood, bars("0,-40,6 0,160,6|-140,-16,5 140,-30,5")...)
	c.Flat(gold, append(append(claws(at(108, -26), 10, 30, 20), claws(at(-108, -16), 170, 30, -20)...), claws(at(0, 76), 90, 44, 0)...)...)
	c.Mass(cloth, append(append(one("-110,-30! 0,-40 110,-42!"), tatters(c, one("110,-10 70,-4 40,0"), 4, 90, 26)...),
		append(tatters(c, one("44,70 0,66 -44,74"), 5, 90, 30), tatters(c, one("-40,4 -70,2 -110,2"), 4, 90, 26)...)...))
	c.Flat(bone, append(bars("-42,44,3 42,40,3"), poly("10,-10 30,-12 32,12 12,14"))...)
	c.In(at(4, -74), 16, 112, func() {
		sackHead(c)
		brimmedHat(c)
	})
	c.In(at(-108, -46), 0, 30, func() { raven(c) })
}

func seedling(c *canvas) {
	c.In(at(0, 92), -10, 128, func() { skullFace(c) })
	c.Halo(at(0, -70), 120)
	c.Mass(cloth, append(limbs("-4,30,7 8,-20,6 -2,-70,5"), leaf(at(-2, -66), -150, 116), leaf(at(-2, -68), -42, 124), leaf(at(6, -12), -8, 62))...)
	c.Vein(20, many("-6,-68 -50,-96 -92,-118|2,-72 40,-108 80,-142")...)
	c.Score(24, polys("-4,26 -18,44 -12,58|-4,26 14,42")...)
}
