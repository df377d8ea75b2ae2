package figure

import "github.com/deckwright/deckwright/art/internal/geo"

// boughs returns a branch and, to the given depth, all that grow from it.
func boughs(c *canvas, from point, angle, length, depth int) []line {
	bend := c.Sign() * c.N(90, 200)
	l := curl(from.Corner(), angle-bend/8, length, bend, -bend)
	out := []line{l}
	for i := range 2 * min(depth, 1) {
		p, a := l.Along(22 + i*24)
		p.W = p.W * 3 / 4
		out = append(out, boughs(c, p, a+(i*2-1)*c.N(35, 60), length*c.N(48, 62)/100, depth-1)...)
	}
	return out
}

func tree(c *canvas) {
	var limbs []line
	for i := range 5 {
		limbs = append(limbs, boughs(c, at(i*9-18, 6).Wide(13), -160+i*35+c.N(-8, 8), c.N(135, 160), 2)...)
	}
	var fruit line
	for i, l := range limbs {
		if i%4 == 1 {
			fruit = append(fruit, l.Last())
		}
	}
	c.Mass(hide, tubes(limbs...)...)
	wood := []line{c.Shake(one("-38,-16! -32,30 -36,90 -62,156! 62,156! 34,96 32,30 40,-16! 20,-4! 8,-28! -10,-6!"), 4)}
	for _, side := range []int{-1, 1} {
		wood = append(wood, curl(at(side*24, 112).Wide(15), 90-side*40, 130, -side*150, side*90).Tube(), curl(at(side*30, 130).Wide(9), 90-side*100, 100, side*110, side*20).Tube())
	}
	c.Mass(hide, wood...)
	c.Crease(24, append(pairs("26,50 24,96 46,146|12,104 14,128 24,154|28,-4 20,8 6,14"), one("0,108 -3,130 1,154"))...)
	if c.Odds(65) {
		c.Dark(pairs("4,34! 28,18! 24,38")...)
		glare(c, 16, 31, 8)
		c.Halo(at(0, 74), 40)
		c.Lit(c.Shake(one("-16,62! -9,66! -5,54! 0,66! 6,55! 9,67! 16,62! 12,90! 7,82! 2,98! -4,83! -11,92!"), 2))
	} else {
		c.Halo(at(0, 56), 60)
		eye(c, at(0, 56), 90, 27)
	}
	if c.Odds(60) {
		for _, p := range fruit {
			c.Halo(p, 13)
		}
		c.Sparks(55, fruit...)
	}
}

func fungus(c *canvas) {
	dome := c.N(44, 84)
	mushroom(c, at(-74, 156), -c.N(10, 24), c.N(48, 64), dome)
	mushroom(c, at(76, 156), c.N(10, 24), c.N(40, 68), dome)
	mushroom(c, at(c.N(-14, 14), 156), c.N(-8, 8), 104, dome)
	if c.Odds(60) {
		mushroom(c, at(c.Sign()*44, 158), c.N(-20, 20), 26, dome)
	}
	c.Sparks(26, cloud(c, at(0, 20), 140, 70, 26)[8:]...)
}

func mushroom(c *canvas, foot point, lean, scale, dome int) {
	c.In(foot, lean, scale, func() {
		w, sway := c.N(92, 118), c.N(-16, 16)
		c.Halo(at(0, -170), 130)
		c.Fill(c.Either(`fill="`+c.Glow.String()+`"`, `stroke="#fff" stroke-width="8"`), geo.Oval(at(0, -188), w-4, 27))
		var gills, threads []line
		for a := -10; a < 195; a += 1200 / max(scale, 40) {
			rim := point{X: geo.Sin(a+90) * (w - 5) / 64, Y: geo.Sin(a) * 26 / 64}.Add(0, -188)
			gills = append(gills, line{rim, at(0, -196)})
			if scale > 99 && c.Odds(55) {
				threads = append(threads, line{rim, rim.Add(0, c.N(20, 76))})
			}
		}
		c.Score(26, gills...)
		c.Fill(c.Either(`fill="`+c.Core.String()+`"`, `fill="#fff"`), tubesOf(threads, 16)...)
		c.Mass(bone, line{at(0, 0).Wide(30).Corner(), at(sway, -50).Wide(18), at(sway/2, -120).Wide(13), at(0, -196).Wide(15).Corner()}.Tube())
		if scale > 99 {
			c.Score(16, line{at(-14, -4), at(sway-7, -50), at(sway/2-4, -110)}, line{at(12, -4), at(sway+5, -44), at(sway/2+4, -90)})
			c.Mass(bone, append(one("-13,-150! 14,-150!"), tatters(c, one("29,-124 0,-120 -27,-124"), 5, 90, 22)...).Move(sway/3, 0))
		}
		c.Mass(cloth, append(line{at(-w-4, -182).Corner(), at(-w*2/3, -200-dome/2), at(0, -202-dome), at(w*2/3, -200-dome/2)},
			shag(c, line{at(w+4, -182), at(w/2, -199), at(-w/2, -199), at(-w-4, -182)}, 8, -90, 7)...))
		var warts []line
		for _, p := range cloud(c, at(0, -206-dome*4/10), w*6/10, dome*3/10, 3+scale/12) {
			warts = append(warts, geo.Oval(p, c.N(4, 8), c.N(3, 4)))
		}
		c.Lit(warts...)
	})
}
