package figure

import "github.com/deckwright/deckwright/art/internal/geo"

// sword points up, and runs from y = -170 to 140.
func sword(c *canvas) {
	w := c.N(10, 15)
	edge := pick(c, "0,-170! 10,-140! 11,40! 15,50! 9,72! 0,72!", "0,-170! 13,-110 9,-10 12,72! 0,72!",
		"0,-170! 12,-128! 9,-100! 14,-92! 9,-50! 14,-42! 9,0! 17,44! 9,54! 9,72! 0,72!")
	c.Stretch(point{}, 0, w*10, 100, func() {
		c.Mass(steel, sym(edge))
		c.Shade(one(edge))
	})
	c.Vein(24, one("0,-110 0,60"))
	c.Flat(hide, geo.Box(-5, 76, 10, 50))
	c.Cut(14, many("-5,92 5,88|-5,101 5,97|-5,110 5,106|-5,119 5,115")...)
	c.Mass(gold, sym(pick(c, "0,56! 12,68! 34,64 50,44! 44,72 14,82! 0,92!", "0,60! 10,68! 38,70! 44,62! 54,75! 44,88! 38,80! 10,82! 0,90!", "0,54! 14,66 36,70 48,98! 30,82 10,82! 0,90!")),
		sym("0,120! 10,130! 0,146!"))
	c.Lit(sym("0,67! 5,75! 0,83!"))
}

func blade(c *canvas) {
	switch c.N(0, 2) {
	case 0:
		c.Mirror(func() { featherWing(c, at(12, 10)) })
	case 1:
		c.Mirror(func() { c.In(at(46, 44), 202, 76, func() { sword(c) }) })
	default:
		c.Mirror(func() {
			vines := []line{curl(at(30, 150).Wide(9), -30, c.N(230, 280), -260, c.N(380, 560)), curl(at(10, 140).Wide(7), -50, 200, -200, 420)}
			c.Mass(hide, append(append(vines[0].Thorns(9, 70, 15, 3), vines[1].Thorns(8, -70, 13, 3)...), tubes(vines...)...)...)
		})
	}
	c.Halo(at(0, 30), 110)
	c.Stretch(at(0, -8), 180+c.N(-6, 6), 128, 102, func() { sword(c) })
	c.Mass(hide, c.Shake(one("-84,170 -62,134 -34,128 -16,114 18,118 40,132 66,136 88,170"), 5).Hard())
	c.Vein(20, many("0,120! -8,132! -4,140! -18,152!|4,120! 16,134! 30,140! 34,152!")...)
}

func chalice(c *canvas) {
	s, w := pick(c, gold, gold, steel), c.N(54, 74)
	switch c.N(0, 2) {
	case 0:
		flame(c, at(0, -44), 76)
	case 1:
		c.Halo(at(0, -70), 100)
		tentacles(c, cloth, curl(at(-24, -30).Wide(12), -100, 150, 100, -c.N(440, 620)), curl(at(24, -30).Wide(12), -80, 150, -100, c.N(440, 620)), curl(at(0, -30).Wide(12), -70, 150, -260, 520))
	default:
		c.Halo(at(0, -70), 110)
		c.Vein(30, pairs("16,-42 30,-66 22,-84|40,-42 56,-72 48,-104 60,-128")...)
		eye(c, at(0, -104), 0, 30)
	}
	c.Mass(hide, sym("0,140! 84,140! 88,148! 104,148! 108,170! 0,170!"))
	handle := curl(at(w-22, 30).Wide(6), 10, c.N(140, 170), -c.N(230, 330), pick(c, -420, 380))
	c.Mass(s, geo.Pair(append(handle.Thorns(5, 60, 13, 3), handle.Tube())...)...)
	c.Mass(s, sym("0,40! 16,44! 8,62 9,70! 20,80! 9,90! 12,110 34,128 56,134! 56,142! 0,142!"))
	c.Mass(s, line{at(0, -40).Corner(), at(w+6, -44).Corner(), at(w-2, -24), at(w-c.N(6, 18), 16), at(24, 44), at(0, 52)}.Sym())
	c.Stretch(point{}, 0, w*100/64, 100, func() {
		c.Score(20, append(pairs("8,48 18,34 22,20|20,43 34,30 42,16|6,104 12,122 30,135"), many("-63,-26 0,-18 63,-26|-54,10 0,20 54,10")...)...)
		c.Dark(append(pairs("36,-16! 45,-6! 35,8! 27,-3!"), sym("0,-16! 14,0! 0,17!"))...)
		c.Halo(point{}, 30)
		c.Lit(append(pairs("36,-11! 40,-5! 35,2! 31,-4!"), sym("0,-10! 8,0! 0,11!"), sym("0,74! 5,80! 0,86!"), geo.Oval(at(0, -43), 64, 6))...)
	})
}

func tower(c *canvas) {
	c.Halo(at(0, -30), 140)
	roof := c.N(0, 2)
	for _, x := range []int{-84, 80, -46, 44} {
		if c.Odds(85) {
			turret(c, at(x+c.N(-8, 8), 120), c.N(11, 16), c.N(170, 215)-max(x, -x), roof)
		}
	}
	c.Mass(hide, append(one("-92,130! -92,84!"), append(battlements(-92, 92, 76, 9), at(92, 130).Corner())...))
	turret(c, at(c.N(-8, 8), 120), c.N(21, 28), c.N(195, 215), roof)
	c.Mass(hide, c.Shake(one("-150,170 -124,134 -100,116 -60,122 -20,116 30,120 70,114 104,120 126,142 152,170"), 5).Hard())
	c.Crease(26, many("-98,122! -88,138! -96,156!|-56,126! -48,140! -58,156!|66,120! 58,138! 68,154!|100,126! 96,140! 108,156!")...)
	c.Halo(at(0, 104), 44)
	c.Lit(sym("0,84! 9,96 10,118! 0,118!"))
	c.Vein(26, many("-14,124 14,124|-14,132 22,132|-12,140 32,140|-18,148 34,148")...)
	var bats []line
	for range c.N(2, 5) {
		bats = append(bats, sym("0,-1! 5,-5! 13,-1! 6,-1! 0,4!").Map(geo.Place(at(c.Sign()*c.N(60, 140), c.N(-140, -60)), c.N(-30, 30), 90, 90).Apply))
	}
	c.Dark(bats...)
}

func battlements(left, right, y, n int) line {
	var l line
	for i := range 2*n - 1 {
		l = append(l, at(left+(right-left)*i/(2*n-1), y+i%2*7), at(left+(right-left)*(i+1)/(2*n-1), y+i%2*7))
	}
	return l.Hard()
}

func turret(c *canvas, foot point, w, h, roof int) {
	c.In(foot, 0, 100, func() {
		top := line{at(w+5, -h), at(w+5, 16-h), at(w-2, 26-h), at(w+3, 0), at(-w-3, 0), at(2-w, 26-h), at(-w-5, 16-h), at(-w-5, -h)}.Hard()
		switch roof {
		case 0:
			flame(c, at(0, -h-6), w*3/2)
			top = append(top, battlements(-w-5, w+5, -h-8, 3)...)
		case 1:
			c.Mass(cloth, line{at(0, -h-w*3).Corner(), at(w/3, -h-w), at(w+9, -h).Corner()}.Sym())
		default:
			top = append(top, line{at(-w-2, -h-w*2), at(-w/2, -h-4), at(0, -h-w*5/2), at(w/2, -h-4), at(w+2, -h-w*2)}.Hard()...)
		}
		c.Mass(hide, top)
		var panes, courses []line
		for y := 44 - h; y < -50; y += c.N(34, 46) {
			panes = append(panes, sym("0,-9! 3,-4! 3,8! 0,8!").Move(c.N(-w/4, w/4), y))
			courses = append(courses, line{at(-w, y+17), at(w, y+17)})
		}
		c.Cut(14, append(courses, line{at(-w-4, 15-h), at(w+4, 15-h)})...)
		c.Lit(panes...)
	})
}
