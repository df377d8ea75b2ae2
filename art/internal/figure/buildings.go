package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/scene"
)

var buildings = map[string]family{
	"barrow":  {barrow, scene.Land},
	"bridge":  {bridge, scene.Sea},
	"furnace": {furnace, scene.Land},
	"gate":    {gate, scene.Land},
	"hall":    {hall, scene.Land},
	"shrine":  {shrine, scene.Land},
	"stair":   {stair, scene.Space},
	"stall":   {stall, scene.Land},
	"tent":    {tent, scene.Land},
	"well":    {well, scene.Land},
	"window":  {roseWindow, scene.Aloft},
}

// courses scores brickwork within a rectangle.
func courses(c *canvas, x, y, w, h int) {
	var joints []line
	for row := range h / 22 {
		top := y + row*22
		joints = append(joints, line{at(x, top), at(x+w, top)})
		for left := x + 10 + row%2*17; left < x+w-4; left += 34 {
			joints = append(joints, line{at(left, top), at(left, top+22)})
		}
	}
	c.Score(15, joints...)
}

// archway returns a pointed opening that stands on the ground.
func archway(top, half int) line {
	return line{at(0, top).Corner(), at(half*3/4, top+half*2/3), at(half, top+half*3/2), at(half, 160).Corner(), at(0, 160).Corner()}.Sym()
}

func barrow(c *canvas) {
	c.Mass(cloth, sym("0,-50 80,-24 136,60 158,160! 0,160!"))
	c.Cut(16, fur(c, at(0, 20), 110, 50, 30, -90, 14)...)
	c.Dark(geo.Box(-40, 40, 80, 120))
	c.In(at(0, 100), 0, 100, func() {
		antlers(c, bone, at(8, -12), 40)
		glare(c, 10, 0, 6)
	})
	c.Mass(stone, polys("-70,160 -64,44 -38,42 -38,160|38,160 40,42 66,46 72,160|-14,-46 -10,-116 8,-126 16,-46|-76,-18 -82,-76 -62,-80 -52,-32|56,-32 66,-84 82,-72 78,-18")...)
	c.Mass(stone, poly("-84,48 -76,14 70,10 86,46"))
	c.Vein(20, curl(at(-30, 30), 0, 60, 700, 200), curl(at(30, 28), 180, 60, 700, 200))
}

func bridge(c *canvas) {
	c.Loose(func() {
		c.Mass(stone, one("-210,44! -100,10 -8,0! 2,16! -12,26! -4,42! -56,60 -84,160! -124,160! -150,92 -190,100 -210,160!"),
			one("210,44! 100,10 30,2! 38,20! 24,30! 34,46! 64,70 84,160! 124,160! 150,92 190,100 210,160!"))
		c.Score(18, many("-200,60 -100,28 -14,18|200,60 100,28 40,20|-120,70 -88,70|-118,100 -80,100|84,100 120,100|88,70 120,70")...)
		c.Flat(hide, bars("-170,34,3 -170,6,3|-130,20,3 -130,-8,3|-90,10,3 -90,-18,3|-200,16,2 -80,-16,2|90,10,3 90,-18,3|130,20,3 130,-8,3|170,34,3 170,6,3|200,16,2 80,-16,2")...)
	})
	c.Mass(stone, polys("6,62 24,58 26,78 10,82|-14,98 0,92 6,108 -8,112|20,112 34,114 30,128 18,124")...)
}

func furnace(c *canvas) {
	for _, x := range []int{-70, 66} {
		flame(c, at(x, -98), 38)
		c.Mass(hide, geo.Box(x-15, -92, 30, 150), geo.Box(x-20, -100, 40, 14))
	}
	c.Mass(stone, sym("0,-124! 30,-124! 34,-70 92,-6 116,160! 0,160!"))
	courses(c, -88, 6, 176, 154)
	c.Mass(steel, limbs("-38,-68,6! 0,-62,6 38,-68,6!|-92,-4,6! 0,4,6 92,-4,6!")...)
	c.Halo(at(0, 96), 150)
	c.Mass(hide, archway(22, 64))
	c.Fire(archway(36, 52))
	flame(c, at(0, 150), 70)
	c.Dark(bars("-30,54,3 -30,160,3|0,38,3 0,160,3|30,54,3 30,160,3|-52,104,3 52,104,3")...)
	light(c, -18, -32, 6)
	light(c, 18, -32, 6)
}

func gate(c *canvas) {
	c.Mass(stone, append(one("-100,160! -100,-84!"), append(battlements(-100, 100, -104, 6), at(100, 160).Corner())...))
	courses(c, -100, -80, 200, 242)
	c.Mass(hide, archway(-72, 80))
	c.Fire(archway(-58, 68))
	c.Halo(at(0, 110), 110)
	var grid []line
	for x := -50; x <= 50; x += 25 {
		grid = append(grid, line{at(x, -54+max(x, -x)*2/3).Wide(4), at(x, 88).Wide(4), at(x, 112)}.Hard().Tube())
	}
	c.Mass(hide, append(grid, bars("-56,-4,4 56,-4,4|-68,34,4 68,34,4|-68,72,4 68,72,4")...)...)
	turret(c, at(-122, 160), 22, 250, 2)
	turret(c, at(122, 160), 22, 250, 2)
}

func hall(c *canvas) {
	turret(c, at(0, 40), 17, 140, 1)
	c.Mass(hide, geo.Box(84, -54, 18, 70), poly("-152,50 -118,-16 118,-16 152,50"))
	c.Mass(stone, geo.Box(-138, 50, 276, 110))
	c.Mass(bone, poly("0,-52 62,26 62,160 0,160").Sym())
	c.Flat(wood, append(geo.Pair(bars("0,-58,6 74,36,6|58,26,4 58,160,4|56,70,3 24,30,3")...), bars("-60,28,4 60,28,4|-60,72,4 60,72,4")...)...)
	c.Halo(at(0, 124), 70)
	c.Dark(archway(80, 28), disc(0, 0, 15))
	c.Lit(append(pairs("80,80! 94,80! 94,112! 80,112!|108,80! 122,80! 122,112! 108,112!"), archway(88, 21), disc(0, 0, 9))...)
}

func shrine(c *canvas) {
	c.Mass(stone, poly("0,-118 70,-56 70,112 92,116 92,134 112,138 112,160 0,160").Sym())
	c.Mass(hide, poly("0,-142 100,-54 88,-40 0,-114").Sym())
	c.Dark(sym("0,-80! 36,-48 48,0 48,104! 0,104!"))
	c.Halo(at(0, 0), 110)
	c.Flat(gold, hoop(0, -26, 24, 24, 2))
	c.Mass(bone, sym("0,-42 13,-32 12,-12! 24,4 22,60 30,102! 0,102!"))
	c.Score(16, pairs("20,14 8,34 0,22|8,50 12,98")...)
	for _, p := range one("-76,92 62,88 92,114") {
		c.In(p, 0, 22, func() { taper(c); flame(c, at(0, -66), 70) })
	}
}

func stair(c *canvas) {
	for i := 13; i >= 0; i-- {
		scale := 112 - i*7
		c.In(at(geo.Sin(i*34-50)*(84-i*3)/1024, 122-i*30+i*i*9/10), 0, scale, func() {
			c.Mass(stone, poly("-56,-12 56,-12 68,4 66,26 -66,26 -68,4"))
			c.Gleam(poly("-56,-12 56,-12 68,4 -68,4"))
		})
	}
	c.Halo(at(24, -134), 70)
	c.Lit(sym("0,-156! 11,-142 12,-118! 0,-118!").Move(24, 0))
}

func stall(c *canvas) {
	c.Mass(hide, geo.Box(-108, -60, 216, 150))
	c.In(at(0, 14), 0, 120, func() { hoodBack(c); shadowHead(c) })
	c.Mass(wood, append(bars("-112,-70,6 -112,160,6|112,-70,6 112,160,6"), geo.Box(-116, 84, 232, 76), geo.Box(-130, 72, 260, 14))...)
	c.Score(18, many("-60,88 -60,158|0,88 0,158|60,88 60,158")...)
	for i := range 6 {
		x := -138 + i*46
		c.Mass([]stuff{cloth, bone}[i%2], line{at(x*3/4, -124).Corner(), at((x+46)*3/4, -124).Corner(), at(x+46, -62).Corner(), at(x+23, -44), at(x, -62).Corner()})
	}
	c.In(at(-76, 44), 0, 24, func() { flask(c) })
	c.In(at(76, -10), 0, 26, func() { lantern(c) })
}

func tent(c *canvas) {
	c.In(at(0, -96), 0, 42, func() { banner(c) })
	c.Mass(bone, sym("0,10! 104,10! 126,160! 0,160!"))
	c.Flat(cloth, pairs("46,10! 72,10! 88,160! 58,160!")...)
	c.Mass(cloth, sym("0,-84! 50,-30 120,6! 118,30! 88,22! 60,34! 30,24! 0,36!"))
	c.Halo(at(0, 120), 70)
	c.Fire(sym("0,46! 14,110 40,160! 0,160!"))
}

func well(c *canvas) {
	c.Mass(wood, bars("-80,-84,7 -80,80,7|80,-84,7 80,80,7|-96,-34,6 104,-34,6|104,-34,3 106,-6,3 128,-6,3")...)
	c.Mass(hide, poly("0,-138 70,-130 120,-70 0,-76").Sym())
	c.Cut(18, many("-84,-110 0,-116 84,-110|-100,-90 0,-96 100,-90")...)
	c.Mass(stone, one("-98,64! 98,64! 102,160! -102,160!"))
	courses(c, -98, 94, 196, 66)
	c.Mass(stone, oval(0, 64, 104, 26))
	c.Dark(oval(0, 62, 84, 17))
	glare(c, 16, 64, 8)
	c.Flat(bone, append(bars("0,-30,2 0,4,2"), geo.Box(-18, -43, 36, 18))...)
	c.Mass(wood, poly("-18,2 18,2 13,32 -13,32"))
}

func roseWindow(c *canvas) {
	c.Halo(point{}, 200)
	c.Mass(stone, disc(0, 0, 144))
	c.Score(18, spokes(point{}, 20, one("126,0 144,0"))...)
	c.Dark(disc(0, 0, 126))
	c.Mass(glass, spokes(point{}, 10, one("38,-6! 86,-22 120,0! 86,22 38,6!"))...)
	c.Flat(cloth, spokes(point{}, 10, poly("58,0 80,-12 100,0 80,12"))...)
	c.Flat(gold, append(spokes(point{}, 10, disc(106, 34, 9)), disc(0, 0, 31))...)
	c.Lit(spokes(point{}, 6, one("4,0! 16,-7 26,0! 16,7"))...)
}
