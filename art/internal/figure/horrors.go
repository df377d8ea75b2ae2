package figure

import (
	"slices"

	"github.com/deckwright/deckwright/art/internal/geo"
)

// tendrils returns n limbs that writhe outwards from a point.
func tendrils(c *canvas, from point, n, width, length int) []line {
	out, turn := make([]line, n), c.N(0, 359)
	for i := range out {
		a, hook := turn+i*360/n+c.N(-10, 10), c.Sign()*c.N(430, 700)
		out[i] = curl(from.Go(a, 30).Wide(width), a+hook/16, c.N(length*8/10, length), -hook/2, hook)
	}
	return out
}

func orbs(c *canvas) {
	c.Mass(hide, tubes(tendrils(c, point{}, c.N(5, 7), 9, 170)...)...)
	turn := c.N(0, 359)
	for ring, r := range []int{116, 90, 62} {
		n := c.N(6, 7) - ring/2
		var spheres, gleams []line
		var centres line
		for i := range n {
			size := c.N(9, 18) + ring*10
			p := point{}.Go(turn+ring*28+i*360/n+c.N(-12, 12), r+c.N(-10, 12)).Wide(size)
			spheres, centres = append(spheres, geo.Oval(p, size, size)), append(centres, p)
			gleams = append(gleams, line{p.Go(10, size*8/10), p.Go(50, size*8/10), p.Go(95, size*8/10)})
		}
		c.Mass(pick(c, cloth, []stuff{bone, steel, hide}[ring]), spheres...)
		c.Cut(22, gleams...)
		for i, p := range centres {
			if ring == 2 || ring == 1 && i%2 == 0 {
				x, y := p.XY()
				eye(c, at(x*11/10, y*11/10), c.N(-30, 30), p.W*55/100/geo.Unit)
			}
		}
	}
	c.Mass(hide, geo.Oval(point{}, 47, 47))
	c.Crease(22, many("-36,-16 0,-35 36,-16|-34,18 0,34 34,18")...)
	eye(c, point{}, pick(c, 0, 0, 90, -14), 34)
}

func chaos(c *canvas) {
	tentacles(c, cloth, tendrils(c, point{}, c.N(6, 8), 12, 190)...)
	tentacles(c, hide, tendrils(c, point{}, c.N(5, 7), 20, 165)...)
	var flesh line
	var folds []line
	r := c.N(44, 54)
	for a := 0; a < 350; a += 30 {
		flesh = append(flesh, point{}.Go(a, r+12).Corner(), point{}.Go(a+15, r+c.N(20, 34)))
		folds = append(folds, line{point{}.Go(a+8, r+3), point{}.Go(a+13, r+11), point{}.Go(a+22, r+19)})
	}
	c.Mass(hide, flesh)
	c.Crease(24, folds...)
	c.Stretch(point{}, c.N(0, 179), c.N(82, 100), 104, func() {
		c.Fill(c.Either(`stroke-width="16" stroke="`+c.Main.String()+`" fill="`+c.Night.String()+`"`, `stroke-width="16" stroke="#000" fill="#fff"`), geo.Oval(point{}, r, r))
		c.Halo(point{}, r)
		twist := c.N(-22, 22)
		for row, reach := range []int{r * 6 / 10, r} {
			var teeth []line
			for a := row * 12; a < 360; a += 30 - row*10 {
				teeth = append(teeth, geo.Spike(point{}.Go(a, reach), a+180+twist, reach*c.N(32, 52)/100, 3+row*2))
			}
			c.Fill(c.Either(`fill="url(#b)"`, `fill="#000"`), teeth...)
		}
		c.Lit(geo.Oval(point{}, 7, 7))
	})
}

func wisp(c *canvas) {
	heart, turn := at(0, c.N(-36, -10)), c.Sign()
	c.Halo(heart, 190)
	for layer, length := range []int{175, 140, 96} {
		var tongues, threads []line
		n := c.N(6, 8)
		for i := range n {
			a := layer*25 + i*360/n + c.N(-10, 10)
			l := curl(heart.Go(a, 14).Wide(17-layer*4), a, length*(c.N(85, 105)*1024+geo.Sin(a)*22)/102400, turn*c.N(260, 340), -turn*c.N(260, 520))
			l[0].W /= 3
			tongues, threads = append(tongues, l.Tube()), append(threads, l[:len(l)-1])
		}
		switch layer {
		case 0:
			c.Mass(cloth, tongues...)
			c.Cut(24, threads...)
		case 1:
			c.Fill(c.Either(`opacity=".7" fill="`+c.Glow.String()+`"`, `fill="url(#l)" stroke-width="7" stroke="#fff"`), tongues...)
		default:
			c.Lit(tongues...)
		}
	}
	c.Halo(heart, 80)
	var star line
	for i := range 16 {
		star = append(star, heart.Go(i*45/2, []int{62, 13, 34, 13}[i%4]).Corner())
	}
	c.Fill(c.Either(`fill="#fff"`, `fill="#fff" stroke="#000" stroke-width="20" paint-order="stroke"`), star)
	c.Lit(geo.Oval(heart, 7, 7))
	c.Sparks(36, cloud(c, heart, 150, 135, 30)[14:]...)
}

func skull(c *canvas) {
	switch c.N(0, 3) {
	case 0:
		c.Both(func() { c.In(at(0, 14), 48, 92, func() { sword(c) }) })
	case 1:
		c.Stretch(at(0, 60), 0, 210, 150, func() { flame(c, point{}, 100) })
	case 2:
		c.Mirror(func() { featherWing(c, at(40, 40)) })
	default:
		tentacles(c, hide, tendrils(c, at(0, 10), 7, 13, 165)...)
	}
	c.Stretch(at(0, 4), c.N(-12, 12), c.N(135, 160), c.N(142, 160), func() {
		dress := c.N(0, 3)
		if dress < 2 {
			horns(c, pick(c, hide, bone), at(28, -34), 66)
		}
		skullFace(c)
		if dress == 2 {
			crown(c, at(0, -34), 40)
		}
	})
}

// skullFace is about 84 wide and 120 tall, with its eyes at the origin.
func skullFace(c *canvas) {
	drop := c.N(0, 12)
	c.Dark(geo.Box(-27, 20, 54, 26+drop))
	c.Mass(bone, slices.Concat(one("0,47!").Move(0, drop), one("22,43!").Move(0, drop), one("28,18! 34,18!"), one("32,48 14,66 0,67").Move(0, drop)).Sym())
	c.Score(13, geo.Pair(one("3,46 3,56").Move(0, drop), one("9,45 9,55").Move(0, drop), one("15,44 15,53").Move(0, drop))...)
	c.Mass(bone, sym("0,-56 28,-48 42,-24 39,-2! 43,12 34,23! 25,25 21,42! 0,45"))
	c.Dark(append(pairs("6,2! 18,-7 34,-10! 34,4 25,13 12,11"), sym("0,10! 5,19 7,28! 0,25!"))...)
	c.Score(15, append(pairs("5,-4 16,-13 34,-16|37,-14 34,-26 36,-36|16,18 26,19 35,15|6,33 6,45|12,32 12,44|17,31 17,43"), one("0,33 0,46"), one("-21,35 0,36 21,35"),
		c.Shake(one("10,-54 14,-42 7,-35 12,-24"), 3).Hard())...)
	c.Halo(at(20, 2), 18)
	c.Halo(at(-20, 2), 18)
	c.Lit(geo.Pair(geo.Oval(at(20, 2), 3, 3))...)
}
