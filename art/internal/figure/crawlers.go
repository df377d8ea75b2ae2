package figure

import "github.com/deckwright/deckwright/art/internal/geo"

// jointed returns the plates of an arthropod's leg, each swollen near its
// root, through the given joints.
func jointed(width int, joints ...point) []line {
	var out []line
	for i, p := range joints[:len(joints)-1] {
		q, w := joints[i+1], max(width-i, 2)
		end := q.Wide(w * 2 / 3).Corner()
		if i == len(joints)-2 {
			end.W = 0
		}
		out = append(out, line{p.Wide(w / 2).Corner(), p.To(q, 40).Go(p.Angle(q)-90, 4).Wide(w), end}.Tube())
	}
	return out
}

func web(c *canvas) {
	var threads []line
	hub := at(0, -30)
	for a := 15; a < 360; a += 30 {
		threads = append(threads, line{hub, hub.Go(a, 260)})
	}
	for r := 90; r < 200; r += 32 {
		var turn line
		for a := 15; a <= 375; a += 30 {
			turn = append(turn, hub.Go(a, r).Corner(), hub.Go(a+15, r*91/100))
		}
		threads = append(threads, turn)
	}
	c.Loose(func() {
		c.Trace(`stroke-width="3" opacity=".5" stroke="`+c.Either(c.Core.String(), "#fff")+`"`, threads...)
	})
}

func spider(c *canvas) {
	if c.Odds(50) {
		web(c)
	}
	w, h := c.N(44, 62), c.N(56, 76)
	belly := at(0, 20-h)
	if c.Odds(50) {
		c.Flat(hide, geo.Pair(line{belly.Add(8, -h), belly.Add(w*3/4, -h*2/3), belly.Add(w, 10)}.Thorns(5, -80, 26, 6)...)...)
	}
	c.Mass(hide, geo.Oval(belly, w, h))
	c.Stretch(belly, 0, w*2, h*3/2, func() {
		c.Crease(20, pairs("16,-54 36,-30 42,0|22,40 34,26 40,10")...)
		c.Halo(point{}, 50)
		c.Lit(pick(c, pairs("0,-44! 15,-36! 3,-8! 15,22! 0,30!"), pairs("0,-46! 18,-50! 0,-34!|0,-24! 26,-32! 0,-10!|0,0! 24,-8! 0,14!|0,24! 14,18! 0,34!"),
			pairs("0,-52! 5,-10! 0,34!|10,-20! 28,-34! 14,-6!|10,6! 28,4! 11,16!"))...)
	})
	raised := c.Odds(40)
	c.Mirror(func() {
		for i, text := range []string{"24,30 76,-92 122,-118 150,-30", "30,40 104,-46 146,-14 156,96", "32,52 96,6 130,56 122,154", "26,62 70,40 88,92 66,154"} {
			l := c.Shake(one(text), 6)
			if i == 3 && raised {
				l = c.Shake(one("26,62 72,84 84,26 58,-22"), 6)
			}
			c.Mass(hide, append(jointed(7+i/2, l...), l[1:3].Thorns(4, -50, 11, 2)...)...)
		}
	})
	c.In(at(0, 56), c.N(-8, 8), c.N(100, 120), func() {
		c.Mass(hide, sym("0,-40 18,-38! 28,-46! 29,-30! 42,-28! 37,-14! 44,0! 32,16 0,28"))
		c.Mass(bone, geo.Pair(curl(at(15, 38).Wide(6), 70, 40, 60, 150).Tube())...)
		c.Mass(hide, pairs("2,16 14,10 25,20 22,40 8,42")...)
		glare(c, 12, -3, 9)
		glare(c, 27, -14, 5)
		c.Lit(geo.Pair(geo.Oval(at(7, -19), 3, 3), geo.Oval(at(17, -26), 2, 2))...)
	})
}

func insect(c *canvas) {
	c.Mirror(func() {
		for i := range 2 {
			c.Stretch(at(14, -14+i*12), c.N(-56, -44)+i*38, c.N(104, 116)-i*14, c.N(90, 130), func() {
				c.Skin(one("0,0! 50,-18 120,-20 156,-4! 132,4! 122,16! 102,13! 84,24! 64,15! 44,18!"))
				c.Flat(hide, tubesOf(many("0,0 60,-17 120,-19 156,-4|4,0 70,-4 122,15|4,0 50,3 84,23"), 32)...)
			})
		}
	})
	tail := curl(at(0, 34).Wide(26), 90, c.N(130, 160), -60, c.N(120, 330))
	c.Mass(hide, append(append(tail.Thorns(6, -60, 16, 5), tail.Thorns(6, 60, 16, 5)...), tail.Tube())...)
	c.Crease(34, tail.Rings(8)...)
	c.Mirror(func() {
		c.Mass(hide, append(jointed(6, c.Shake(one("18,30 56,58 70,104 46,142"), 7)...), jointed(6, c.Shake(one("20,18 78,40 108,84 100,134"), 7)...)...)...)
	})
	c.Mass(hide, sym("0,-44 22,-38! 46,-44! 36,-18! 28,14 16,40! 0,50!"))
	c.Crease(26, many("-32,-16 0,-2 32,-16|-27,2 0,16 27,2|-21,20 0,33 21,20")...)
	scythes := c.Odds(35)
	c.Both(func() {
		wrist := at(c.N(88, 104), c.N(-24, 22))
		c.Mass(hide, jointed(8, at(28, -10), at(62, 26), wrist, wrist.Add(4, -8))...)
		c.In(wrist, c.N(-15, 40), 100, func() {
			if scythes {
				c.Mass(bone, one("-8,4! 2,-22 30,-16 46,24 40,76! 32,36! 25,36! 26,18! 18,18! 16,2!"))
				return
			}
			c.Mass(cloth, one("0,6 -15,-10 -20,-38 -8,-66! -8,-44! -3,-40! -5,-32! 1,-24! 7,-34! 4,-42! 9,-48! 4,-78! 22,-52 21,-16"))
		})
	})
	c.In(at(0, -58), c.N(-12, 12), 105, func() { pick(c, brainHead, mantisHead)(c) })
}

func brainHead(c *canvas) {
	var feelers []line
	var tips line
	for a := -170; a < 0; a += 20 {
		l := curl(at(0, -12).Go(a, 22).Wide(3), a, c.N(36, 54), c.N(-140, 140), c.N(-140, 140))
		feelers, tips = append(feelers, l.Tube()), append(tips, l.Last())
	}
	c.Flat(hide, feelers...)
	c.Sparks(50, tips...)
	c.Halo(at(0, -12), 64)
	c.Mass(bone, sym("0,-44! 14,-46 24,-36! 33,-26 31,-12! 30,2 18,10! 10,22 0,24"))
	c.Score(22, append(pairs("5,-36 14,-36 12,-26 24,-26|5,-20 12,-14 20,-18 28,-10|4,-6 10,2 16,-6 24,0|3,8 8,12 14,9"), one("0,-44 0,-10 0,22"))...)
}

func mantisHead(c *canvas) {
	c.Flat(hide, geo.Pair(curl(at(6, -20).Wide(3), -80, 100, 0, c.N(120, 330)).Tube())...)
	c.Mass(bone, geo.Pair(curl(at(12, 16).Wide(5), 55, 36, 80, 170).Tube())...)
	c.Mass(hide, sym("0,-34! 10,-22! 34,-28 34,-8 16,12 0,30!"))
	glare(c, 20, -12, 12)
	c.Cut(18, pairs("2,-18 5,0 2,20")...)
}
