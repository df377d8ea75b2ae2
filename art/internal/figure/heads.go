package figure

import "github.com/deckwright/deckwright/art/internal/geo"

// A head is about 52 units wide and 72 tall, about the origin. Its hair may
// hang behind the shoulders.
type head struct{ draw, behind func(*canvas) }

var heads = map[string]head{
	"alien":    {draw: alienHead},
	"bearded":  {draw: beardedHead},
	"child":    {draw: childHead},
	"crone":    {croneHead, longHair(bone)},
	"elder":    {draw: elderHead},
	"elf":      {elfHead, longHair(bone)},
	"fire":     {draw: fireHead},
	"ghoul":    {draw: ghoulHead},
	"helm":     {draw: func(c *canvas) { c.In(point{}, 0, 84, func() { helm(c, steel) }) }},
	"lens":     {draw: lensHead},
	"man":      {draw: manHead},
	"mirror":   {draw: mirrorHead},
	"ogre":     {draw: ogreHead},
	"puffball": {draw: puffballHead},
	"robot":    {draw: robotHead},
	"sack":     {draw: sackHead},
	"shadow":   {draw: shadowHead},
	"skull":    {draw: func(c *canvas) { c.In(at(0, -2), 0, 54, func() { skullFace(c) }) }},
	"vampire":  {draw: vampireHead},
	"visor":    {draw: visorHead},
	"woman":    {womanHead, longHair(hide)},
}

// skins holds the stuff of bare hands, for the heads that are not flesh.
var skins = map[string]stuff{
	"alien": stone, "ghoul": stone, "lens": gold, "robot": steel, "shadow": hide, "skull": bone, "vampire": bone,
}

// face paints skin lit from the left, with a jaw of the given half-width.
func face(c *canvas, s stuff, jaw int) {
	c.Mass(s, line{at(0, -34), at(19, -28), at(25, -6), at(jaw+5, 16), at(jaw-6, 30), at(0, 35)}.Sym())
	c.Shade(line{at(14, -30).Corner(), at(25, -6), at(jaw+5, 16), at(jaw-6, 30), at(2, 35).Corner(), at(jaw-8, 22), at(13, 10).Corner(), at(19, 2)},
		one("2,-6! 6,12! 0,15! -4,13! 2,11!"))
}

// gaze paints eyes under brows that slope by the frown.
func gaze(c *canvas, frown int) {
	c.Shade(pairs("2,-8! 12,-11 22,-7! 18,3 8,2")...)
	c.Fill(c.Either(`fill="`+c.Core.Mix(c.Haze, 30).String()+`"`, `fill="#000"`), pairs("5,-2! 11,-5 18,-3! 12,0")...)
	look := c.N(-2, 2)
	c.Dark(disc(11+look, -3, 3), disc(-11+look, -3, 3))
	c.Score(18, pairs("4,-2 11,-5 20,-3")...)
	c.Score(32, geo.Pair(line{at(2, -9+frown), at(12, -11), at(22, -9-frown/2)})...)
}

func longHair(s stuff) func(*canvas) {
	return func(c *canvas) { c.Mass(s, sym("0,-42 26,-34 35,0 38,34 48,62! 30,54! 20,64! 0,50!")) }
}

func parted(c *canvas, s stuff) {
	c.Mass(s, one("-4,-41 20,-37 30,-14 28,20! 21,-10 6,-22 -5,-29! -16,-18 -22,-4 -27,22! -31,-12 -22,-35"))
}

func cropped(c *canvas, s stuff) {
	c.Mass(s, one("-26,0! -30,-22 -18,-38! -14,-44! -4,-41! 6,-47! 12,-40! 24,-38! 30,-20 26,0! 20,-18! 12,-22! 8,-17! 0,-24! -8,-18! -12,-23! -21,-17!"))
}

func manHead(c *canvas) {
	c.Flat(flesh, oval(25, 2, 4, 8), oval(-25, 2, 4, 8))
	face(c, flesh, 19)
	gaze(c, 3)
	c.Score(20, one("-9,23 0,21 9,23"))
	c.Score(10, many("-4,28 4,28|-18,4 -13,18")...)
	cropped(c, pick(c, hide, wood))
}

func beardedHead(c *canvas) {
	face(c, flesh, 20)
	gaze(c, 3)
	s := pick(c, hide, wood)
	c.Mass(s, sym("0,15! 12,14 25,2! 27,26 16,44! 10,41! 0,52!"))
	c.Dark(one("-8,24! 0,21 8,24! 0,26"))
	cropped(c, s)
}

func elderHead(c *canvas) {
	face(c, flesh, 18)
	gaze(c, 1)
	c.Score(10, many("-12,-18 0,-20 12,-18|-10,-23 0,-25 10,-23")...)
	c.Mass(bone, append(pairs("21,-22! 32,-10 33,14! 23,6!"), sym("0,18! 14,16 24,4! 24,34 12,58 0,78!"))...)
	c.Score(11, append(pairs("8,34 8,48 4,60|17,24 16,42"), one("-6,25 6,25"))...)
	c.Flat(bone, pairs("0,14! 12,16 21,31! 9,23 0,20!|3,-9! 12,-15 25,-9! 12,-10")...)
}

func womanHead(c *canvas) {
	face(c, flesh, 15)
	gaze(c, 1)
	c.Flat(cloth, sym("0,21! 3,20 7,22! 0,25"))
	parted(c, hide)
}

func croneHead(c *canvas) {
	face(c, flesh, 14)
	gaze(c, -2)
	c.Score(18, one("-8,23 0,22 8,23"))
	c.Score(10, append(pairs("6,13 11,19 12,26|8,5 14,6 19,3"), one("-9,-17 9,-17"))...)
	parted(c, bone)
}

func childHead(c *canvas) {
	c.Flat(flesh, oval(26, 5, 6, 7), oval(-26, 5, 6, 7))
	c.Mass(flesh, sym("0,-30 20,-24 26,2 19,22 0,30"))
	c.Shade(one("18,-24! 26,2 19,22 0,30! 16,16 20,0"), oval(-14, 13, 5, 2), poly("1,4 4,12 -2,12"))
	c.Dark(oval(10, 1, 5, 5), oval(-10, 1, 5, 5))
	c.Lit(disc(9, 0, 1), disc(-11, 0, 1))
	c.Score(16, append(pairs("4,-10 16,-7"), one("-5,20 0,19 5,20"))...)
	cropped(c, wood)
}

func pointedEars(c *canvas, s stuff) { c.Flat(s, pairs("22,-6! 46,-24! 34,4 22,12!")...) }

func elfHead(c *canvas) {
	face(c, flesh, 14)
	gaze(c, 3)
	c.Score(16, one("-6,22 6,22"))
	parted(c, bone)
	pointedEars(c, flesh)
}

func vampireHead(c *canvas) {
	pointedEars(c, bone)
	face(c, bone, 14)
	c.Shade(pairs("22,4! 12,12 11,24! 17,16")...)
	gaze(c, 5)
	glare(c, 11, -2, 5)
	c.Dark(one("-11,19! 0,21 11,18! 0,27"))
	c.Lit(pairs("4,21! 8,20! 6,29!")...)
	c.Mass(hide, sym("0,-42 20,-37 28,-18 25,-2! 20,-22! 10,-26 0,-15!"))
}

func ghoulHead(c *canvas) {
	pointedEars(c, stone)
	face(c, stone, 15)
	c.Dark(append(pairs("3,-4! 12,-12 22,-8! 18,4 8,4|1,8! 5,14! 1,14!"), sym("0,18 13,17! 8,32 0,36"))...)
	glare(c, 12, -3, 5)
	c.Flat(bone, append(one("-11,18 11,18").Thorns(5, 90, 8, 2), one("-7,33 7,33").Thorns(3, -90, 6, 2)...)...)
}

func ogreHead(c *canvas) {
	pointedEars(c, flesh)
	c.Mass(flesh, sym("0,-34 17,-28 24,-6 36,14 28,36 0,42"))
	c.Shade(one("14,-28! 24,-6 36,14 28,36 0,42! 24,28 27,12 18,0"))
	gaze(c, 6)
	c.Dark(append(pairs("2,9! 8,7! 6,12!"), one("-20,27! 0,20 20,27! 0,29"))...)
	c.Flat(bone, pairs("11,28! 19,8! 20,28!")...)
}

func alienHead(c *canvas) {
	c.Mass(stone, sym("0,-54 28,-44 34,-14 18,18 0,38!"))
	c.Dark(pairs("4,6! 12,-10 30,-16! 22,2")...)
	glare(c, 16, -5, 6)
	c.Vein(14, append(pairs("8,-20 14,-34 12,-46"), one("0,-16 0,-48"))...)
	c.Score(14, pairs("2,18 2,30|7,16 6,25")...)
}

func shadowHead(c *canvas) {
	c.Dark(oval(0, 0, 25, 34))
	glare(c, 11, -2, 7)
}

func fireHead(c *canvas) {
	flame(c, at(0, 34), 84)
	c.Dark(append(pairs("3,-4! 12,-14 23,-18! 19,-2! 17,16! 12,1!|1,4! 4,12! 1,12!"), poly("-12,17 -7,21 -4,16 0,21 4,16 7,21 12,17 8,40 4,34 0,48 -4,34 -8,40"))...)
	c.Lit(disc(13, -7, 1), disc(-13, -7, 1))
}

func mirrorHead(c *canvas) {
	c.Mass(gold, oval(0, 0, 27, 36))
	c.Mass(glass, oval(0, 0, 22, 31))
	c.Gleam(poly("-19,6 8,-28 16,-20 -16,18"), poly("-10,24 20,-10 21,-4 -6,27"))
	c.Score(9, polys("6,2 -4,-8 -8,-28|6,2 20,10|6,2 0,16 4,30|6,2 14,-22")...)
}

func lensHead(c *canvas) {
	c.Mass(gold, bars("14,-20,15 58,-62,11|54,-58,15 68,-72,16|-16,-16,8 -52,-44,6")...)
	c.Mass(gold, append(spokes(at(0, -6), 14, poly("40,-5 51,-3 51,3 40,5")), disc(0, -6, 45))...)
	c.Dark(disc(0, -6, 37))
	c.Mass(glass, disc(0, -6, 33))
	eye(c, at(0, -6), 0, 24)
	c.Gleam(one("-28,-12! -18,-30 2,-36! -14,-24"))
}

func puffballHead(c *canvas) {
	c.Mass(bone, disc(-30, 18, 13), disc(30, 20, 11), disc(24, -40, 14))
	c.Mass(bone, oval(0, -6, 38, 38))
	c.Dots(c.Dusk, 26, cloud(c, at(0, -22), 28, 17, 14)...)
	c.Dark(oval(13, -2, 4, 6), oval(-13, -2, 4, 6), oval(0, 17, 8, 10))
	c.Halo(at(0, 18), 30)
	c.Sparks(24, cloud(c, at(40, 4), 50, 36, 24)...)
}

func sackHead(c *canvas) {
	c.Mass(bone, sym("0,-34 24,-28 29,2 14,28! 24,42! 8,38! 0,44!"))
	c.Dark(pairs("4,0! 12,-14! 21,1!")...)
	glare(c, 12, -3, 4)
	c.Score(16, many("-18,11 0,19 18,11|-12,11 -13,19|-4,14 -4,23|4,14 4,23|12,11 13,19|-14,29 14,29")...)
}

func visorHead(c *canvas) {
	c.Mass(steel, append(pairs("26,-12! 35,-8! 35,14! 26,18!"), sym("0,-40 22,-33 30,-8 26,22! 12,38! 0,38!"))...)
	c.Flat(cloth, sym("0,-41! 6,-40! 5,-20! 0,-20!"))
	c.Dark(sym(pick(c, "0,-14! 26,-16! 23,6! 0,14!", "0,-12! 26,-14! 24,2! 7,6! 6,26! 0,26!")))
	c.Halo(at(0, -4), 36)
	c.Lit(sym("0,-7! 21,-10! 19,-3! 0,2!"))
	c.Score(14, pairs("12,18 11,30|17,15 16,25")...)
}

func robotHead(c *canvas) {
	c.Flat(steel, pairs("22,-10! 34,-52! 32,8!")...)
	c.Mass(steel, poly("0,-34 18,-32 26,-16 24,16 12,34 0,34").Sym())
	c.Dark(disc(0, -8, 15))
	light(c, 0, -8, 7)
	c.Score(18, many("-12,16 12,16|-10,22 10,22|-8,28 8,28")...)
}
