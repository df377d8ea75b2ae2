package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/scene"
)

var swimmers = map[string]family{"eel": {eel, scene.Sea}}

// fin paints a fan of n spines, webbed between them.
func fin(c *canvas, root point, angle, spread, length, n int) {
	skin := line{root.Corner()}
	var spines []line
	for i := range n {
		a, reach := angle+spread*i/(n-1), length*(760+geo.Sin(i*180/(n-1))/4)/1000+c.N(-4, 4)
		skin = append(skin, root.Go(a, reach).Corner())
		if i < n-1 {
			skin = append(skin, root.Go(a+spread/(2*n-2), reach*76/100))
		}
		spines = append(spines, geo.Spike(root, a, reach*118/100, 3))
	}
	c.Skin(skin)
	c.Flat(hide, spines...)
}

// scales paints rows of scales within an ellipse.
func scales(c *canvas, centre point, rx, ry, n int) {
	var arcs []line
	for _, p := range cloud(c, centre, rx, ry, n) {
		arcs = append(arcs, line{p.Add(-5, 0), p.Add(0, 5), p.Add(5, 0)})
	}
	c.Cut(18, arcs...)
}

func fish(c *canvas) {
	c.Mirror(func() {
		fin(c, at(76, 56), -85, 85, c.N(56, 76), 5)
		c.Loose(func() { c.Mass(hide, one("-2,0! 44,16 90,42 112,90 118,170! -2,170!")) })
		scales(c, at(76, 88), 24, 40, 18)
	})
	c.Mass(bone, sym("0,40 40,50 42,100 32,160! 0,160!"))
	c.Score(20, many("-41,84 0,96 41,84|-41,100 0,112 41,100|-38,116 0,127 38,116")...)
	c.Stretch(at(0, -24), c.N(-10, 10), c.N(94, 112), c.N(94, 108), func() {
		fin(c, at(0, -44), -135, 90, c.N(64, 86), 7)
		c.Both(func() { fin(c, at(44, 0), -58, 96, c.N(70, 84), 5) })
		gape := c.N(0, 22)
		c.Mass(hide, append(one("0,-76! 26,-62 50,-34 60,4 58,36"), one("38,66 0,80").Move(0, gape)...).Sym())
		mouth := append(one("0,6 26,12 46,40!"), one("26,52 0,58").Move(0, gape)...).Sym()
		c.Fill(c.Either(`stroke-width="14" stroke="`+c.Main.String()+`" fill="`+c.Night.String()+`"`, `stroke-width="14" stroke="#000" fill="#fff"`), mouth)
		c.Halo(at(0, 40), 30)
		c.Fill(c.Either(`fill="url(#b)"`, `fill="#000"`), append(one("-40,30 -24,11 0,6 24,11 40,30").Thorns(10, 90, 23, 3),
			line{at(-40, 46), at(-24, 53+gape), at(0, 58+gape), at(24, 53+gape), at(40, 46)}.Thorns(9, -90, 22, 3)...)...)
		c.Crease(24, pairs("6,-14 10,-40 4,-66|12,-26 28,-42 48,-38|46,6 52,18 52,32|4,-4 8,-7 12,-3")...)
		c.Both(func() {
			c.Halo(at(34, -18), 38)
			c.Dark(geo.Oval(at(34, -18), 17, 16))
			c.Lit(geo.Oval(at(34, -18), 12, 12))
			c.Dark(geo.Oval(at(33, -18), 3, 7))
			c.Flat(hide, one("14,-20! 28,-38 54,-34! 34,-28"), curl(at(46, 44).Wide(4), 50, 90, 160, -380).Tube())
		})
	})
}

func serpent(c *canvas) {
	if c.Odds(50) {
		c.In(at(-14, 40), 0, 92, func() { c.Both(func() { batWing(c, at(10, 20)) }) })
	}
	tail := curl(at(104, 160).Wide(15), -70, c.N(120, 170), -200, c.N(300, 520))
	hump := one("-146,168,13 -134,116,14 -106,104,15 -84,168,16")
	c.Flat(cloth, append(tail.Thorns(6, 60, 16, 6), hump.Thorns(6, -60, 18, 6)...)...)
	c.Mass(hide, tail.Tube(), hump.Tube())
	c.Cut(14, append(tail.Rings(7), hump.Rings(7)...)...)
	neck := append(c.Shake(one("-10,176,32 26,116,31 10,58,28 -48,10,25 -62,-48,22"), 7), one("-24,-84,20 10,-76,18")...)
	c.Mass(cloth, neck.Thorns(15, -58, c.N(24, 40), 9)...)
	c.Mass(hide, neck.Tube())
	belly := neck.Edge(58)
	c.Mass(bone, belly.Tube())
	c.Score(16, belly.Rings(20)...)
	c.Cut(16, neck.Edge(-45).Rings(17)...)
	c.In(at(10, -76), c.N(-10, 26), c.N(108, 126), func() { dragonHead(c) })
}

func dragonHead(c *canvas) {
	gape := c.N(14, 36)
	if c.Odds(50) {
		fin(c, at(-6, 4), 110, 110, 56, 5)
	}
	c.Halo(at(40, 22), 50)
	c.In(at(4, 10), gape, 100, func() {
		c.Flat(cloth, curl(at(10, -3).Wide(4), -14, 80, 110, -220).Tube())
		c.Flat(bone, one("24,1 76,1").Thorns(6, -95, 11, 2)...)
		c.Mass(hide, one("-18,-8! 30,0 80,-1! 76,9! 66,20! 62,11! 30,15! 12,28! 12,18! -14,28! -8,16!"))
	})
	c.Flat(bone, append(one("28,7 76,7").Thorns(6, 95, 11, 2), one("74,4! 77,25! 83,4!"))...)
	c.Mass(hide, one("-22,-18! 4,-28! 2,-38! 26,-28! 44,-17! 70,-14! 76,-24! 84,-12! 94,-4 92,12! 84,5! 50,7 26,4 6,12! -26,14! -14,4! -36,-4!"))
	horn := curl(at(-2, -22).Wide(7), -150, c.N(56, 84), -c.N(40, 130), c.N(60, 220))
	c.Mass(bone, horn.Tube(), curl(at(-12, -6).Wide(5), -175, 40, 0, 60).Tube())
	c.Score(11, horn.Rings(6)...)
	c.Crease(20, many("12,-22 28,-21 44,-12|46,-6 60,-8 72,-5|76,-8 82,-7 85,-3|22,-2 8,0 -4,8")...)
	c.Halo(at(28, -13), 24)
	c.Lit(one("17,-18! 30,-16 38,-11! 25,-9"))
}

func eel(c *canvas) {
	body := one("30,-84,26 -36,-84,27 -70,-30,27 -20,26,27 50,66,27 40,130,27 0,170,26")
	c.Mass(cloth, append(body.Thorns(20, 60, 24, 8), limbs("-90,170,14 -116,110,11 -132,60,0")...)...)
	c.Mass(hide, body.Tube())
	for t := 10; t < 90; t += 9 {
		p, _ := body.Along(t)
		c.Sparks(c.N(16, 34), cloud(c, p, 18, 18, 3)...)
	}
	c.Flat(bone, append(one("60,-82 134,-92").Thorns(7, 95, 22, 3), one("54,-58 118,-30").Thorns(6, -90, 20, 3)...)...)
	c.Mass(hide, one("4,-108 56,-124 110,-112 142,-92! 90,-88 48,-74! 80,-48 124,-30! 76,-28 14,-56"))
	c.Crease(22, many("14,-96 8,-82 14,-68|2,-96 -4,-82 2,-68")...)
	light(c, 80, -105, 5)
}
