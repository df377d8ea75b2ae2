package main

// A congeries of iridescent globes, frothing through the gate that it also is.
func yogSothoth(b *block) {
	b.rays(at(0, 190), 110, 200, 96)
	b.ground(368)
	b.mirrored(func() {
		b.body(13, shape("92,370! 98,76! 140,76! 152,370!"))
		b.rule(stock, 1.8, paths("96,150 116,156! 122,172 | 150,300 126,292! 120,306! 96,310")...)
	})
	b.body(12, shape("-160,76! -154,36! 0,28 156,36! 162,76! 0,72"))
	for _, g := range points(`-150,190,15 158,150,12 -172,150,8 176,196,7 -66,96,24 62,98,20 0,92,28 -108,150,27 106,168,31 -112,232,24
		118,246,20 -70,318,23 66,320,27 0,336,20 -28,368,10 28,372,7 150,286,9 -146,280,11 -62,150,33 56,142,30 -66,262,37 68,250,35 0,292,33`) {
		globe(b, g)
	}
	for _, g := range points("-66,262,24 68,250,23 56,142,18 -108,150,17 66,320,16 0,92,17") {
		b.eye(g, g.w, b.vary(-24, 24))
	}
	b.body(20, circle(at(0, 198), 62))
	b.eye(at(0, 198), 50, 0)
	b.round(24, at(0, 198), func() { b.fill(ink, wedge(at(0, 172), 90, 10, 1.5)) })
	b.ring(ink, at(0, 198), 26, 2.4)
	for _, g := range points("-58,206,11 52,290,9 -30,138,9 64,196,8 -34,322,8") {
		globe(b, g)
	}
}

// globe reads its radius as the centre's width.
func globe(b *block, g point) {
	b.dot(stock, g, g.w+gap)
	b.dot(ink, g, g.w)
	b.dot(stock, g.toward(light, g.w*0.1), g.w*0.8)
	var bands []curve
	for r := g.w * 0.72; r > g.w*0.3; r -= 4.4 {
		bands = append(bands, arc(g.toward(light, g.w*0.12), r, 30, 220))
	}
	b.line(2.4, bands...)
}

// The Black Pharaoh out of Egypt, with no face but a three-lobed burning eye.
func nyarlathotep(b *block) {
	b.rays(at(0, 150), 118, 190, 72)
	b.ring(ink, at(0, 150), 114, 2)
	b.mirrored(func() {
		b.pale(shape("96,330! 152,236! 198,330!"))
		b.fill(ink, shape("152,236! 198,330! 166,330!"))
		b.rule(ink, 1, between(8, "146,248 154,248 | 102,322 166,322")...)
		b.tentacle(path("60,330,17 112,362,14 160,356,10 180,376,6 160,390,3 146,380,0.6"), path("24,340,16 46,376,11 86,386,6 108,378,0.6"))
	})
	b.body(9, symmetric("0,210 60,224 118,242 136,272! 104,330! 60,362! 0,394!"))
	for _, r := range []float64{126, 108, 90} {
		b.rule(stock, 2, arc(at(0, 220), r, 16, 164))
	}
	b.teeth(stock, arc(at(0, 220), 106, 16, 164), 8, 13)
	arc(at(0, 220), 117, 16, 164).every(12, func(bead point, _, _ float64) { b.dot(stock, bead, 3.6) })
	b.teeth(stock, arc(at(0, 220), 129, 128, 52), 10, 16)
	nemes := symmetric("0,42 40,50 66,80 104,190! 62,222! 58,296! 28,296! 26,220! 0,220!")
	b.edged(stock, stock, 6, nemes)
	b.edged(stock, ink, 3, nemes)
	b.within(nemes, func() {
		b.mirrored(func() {
			b.rule(ink, 7, between(9, "30,104 60,84 90,62 | 26,206 70,204 110,200")...)
			b.rule(ink, 7, paths("8,96 10,40 | 20,96 30,44 | 30,98 54,56")...)
			b.rule(ink, 5, between(8, "20,220 70,220 | 20,290 70,290")...)
		})
	})
	b.mirrored(func() { b.solid(oval(at(46, 146), 17, 8, -76)) })
	b.solid(symmetric("0,206! 9,206! 13,262 0,272"))
	b.rule(stock, 1.6, between(6, "-9,222 0,227! 9,222 | -11,256 0,262! 11,256")...)
	b.edged(ink, stock, 3.4, symmetric("0,96 43,102! 43,150 30,192 0,214"))
	b.cut(2.6, path("38,150 28,184 10,204"))
	b.pale(symmetric("0,90 45,96! 45,106! 0,101"))
	b.solid(symmetric("0,26 9,32 15,54 6,80 4,104! 0,104!"))
	b.cut(3, path("0,42 0,90"))
	b.round(3, at(0, 156), func() {
		b.fill(stock, shape("0,153! -12,138 -6,124 0,112! 6,124 12,138"))
		b.fill(ink, almond(at(0, 136), 11, 3, 90))
	})
}

// An octopus's head over a scaly body, with prodigious claws and long, narrow wings, risen from the sea.
func cthulhu(b *block) {
	b.rays(at(0, 120), 70, 122, 72)
	b.mirrored(func() {
		b.wing(at(128, 34), points("194,96 194,196 164,270 100,230 66,170"))
		b.limb(path("70,190,14 92,110,9 128,34,6"))
		b.stalk(curl(at(128, 34).wide(6), -60, 34, -80, -50))
	})
	b.solid(symmetric("0,150 60,160 106,186 118,250 112,360! 0,360!"))
	b.fill(stock, symmetric("0,190 60,196 92,240 100,300 96,362! 0,362!"))
	b.faint(func() { b.line(2, between(18, "-70,204 0,214 70,204 | -104,340 0,350 104,340")...) })
	b.mirrored(func() {
		b.limb(path("96,204,27 134,262,21 140,280,19 136,312,17"))
		b.scales(shape("80,196 100,190 122,240 112,256"), 11)
	})
	b.sea(346)
	b.mirrored(func() { b.claws(at(136, 310).wide(8), 88, 96, 54, 14, 4) })
	head := symmetric("0,22 38,32 62,68 60,108 52,130 58,156 44,190 0,200")
	b.edged(stock, stock, 5, head)
	b.body(24, head)
	b.mirrored(func() {
		b.cut(2.4, paths("4,122 8,90 4,52 | 12,116 24,92 24,64")...)
		b.fill(stock, shape("11,146! 26,130 51,120! 44,142 28,150"))
		b.fill(ink, almond(at(32, 138), 14, 3.2, 90))
		b.cut(3.6, paths("6,138 22,120 52,108")...)
		b.cut(2, paths("14,155 32,158 50,148")...)
	})
	b.tentacle(paths(`44,170,12 66,206,10 68,246,8 84,280,6 82,306,3.4 70,298,0.6 | -44,170,12 -66,204,10 -74,244,8 -68,276,6 -80,298,3.4 -90,286,0.6
		| 28,178,13 44,226,12 42,276,10 60,322,7 52,350,4 36,342,0.6 | -28,178,13 -46,226,12 -40,272,10 -54,316,7 -74,334,4 -82,320,0.6
		| -10,176,12 -18,232,12 -10,286,10 -24,336,7 -18,368,4 -2,364,0.6 | 10,176,12 14,224,12 20,268,10 8,308,7 16,336,4 28,326,0.6`)...)
}

// Boundless chaos, gnawing at the centre of all things to the whine of flutes.
func azathoth(b *block) {
	b.faint(func() {
		b.round(30, middle, func() { b.line(3.2, trace(20, func(t float64) point { return middle.toward(70*t, 100+98*t) })) })
	})
	b.round(7, middle, func() {
		b.limb(curl(middle.toward(26, 78).wide(13), 40, 100, 60, -330))
		b.tentacle(curl(middle.toward(0, 70).wide(22), -8, 190, 84, 330))
	})
	mass := trace(140, func(t float64) point { return middle.toward(360*t, 99+6*sine(2520*t)+4*sine(3960*t+50)) })
	b.body(12, mass)
	for i := range 9 {
		angle := 40*float64(i) + b.vary(-6, 6)
		b.eye(middle.toward(angle, 79), b.vary(11, 20), angle+90)
	}
	b.dot(stock, middle, 61)
	b.teeth(ink, circle(middle, 62), 17, 26)
	b.ring(ink, middle, 34, 3)
	b.teeth(ink, circle(middle, 34), 11, 15)
	b.solid(star(middle, 16, 8, 0.5))
	b.mirrored(func() {
		b.solid(shape("196,396! 136,396! 150,372 154,350 152,334 166,318 184,312! 182,338 192,366"))
		b.fill(stock, oval(at(163, 338), 8, 5, -70))
		b.cut(2.2, between(3, "162,374 158,384 152,394 | 178,346 182,368 188,392")...)
		b.stalk(path("160,342,2.4 118,318,3 108,312,7"), path("166,368,6 142,358,4 136,332,3"))
	})
}

// She has read the prayer backwards, and the chain parts in her hands.
func heretic(b *block) {
	b.rays(at(0, 62), 22, 62, 24)
	b.faint(func() {
		b.line(5, arc(at(0, 200), 186, -50, 230))
		b.line(2, arc(at(0, 200), 174, -46, 226))
	})
	b.body(12, symmetric("0,200 56,222 74,290 104,384! 66,374! 50,394! 20,382! 0,396!"))
	b.mirrored(func() {
		b.cut(3, between(4, "30,330 34,356 36,380 | 58,280 72,326 88,370")...)
		b.chain(path("126,96 160,130 170,190 160,250"), 24)
		b.chain(path("112,82 70,72 22,60"), 24)
		fist := shape("113,150! 114,112 104,100 101,84 104,74! 110,69 115,72! 121,68 125,73! 131,71 134,77! 139,78 138,96 130,112 134,150!")
		b.edged(stock, stock, 5, fist)
		b.bone(6, fist)
		b.line(2, paths("115,72 114,82 115,90 | 125,73 123,82 123,91 | 134,77 131,84 130,92 | 102,86 112,90 124,94 | 108,98 116,97 122,101")...)
		b.solid(shape("109,114! 135,114! 136,126! 108,126!"))
		b.body(12, shape("40,226! 84,200 102,140! 146,136! 146,200 126,266 100,300! 94,272! 66,282!"))
		b.cut(2.6, paths("116,154 108,206 70,244 | 132,160 126,216 100,258")...)
	})
	b.solid(star(at(0, 58), 20, 8, 0.36))
	b.body(10, symmetric("0,98! 30,118 50,160 56,206 38,238 0,256!"))
	b.fill(stock, symmetric("0,136! 20,148 29,176 22,208 0,228"))
	b.mirrored(func() {
		b.fill(ink, shape("0,132! 10,154 24,172 26,206! 36,170 24,140"))
		b.line(3, path("4,173 12,168 22,170"))
		b.fill(ink, almond(at(13, 178), 8, 3.6, -6))
		b.cut(2.2, path("40,170 38,206 14,238"))
	})
	b.line(1.8, path("2,178 4,194 -3,197"))
	b.fill(ink, symmetric("0,205 4,204 10,206! 4,211 0,212"))
	b.mirrored(func() {
		b.edged(stock, stock, 3, shape("0,288! 22,276 50,280! 50,334! 22,330 0,342!"))
		b.rule(ink, 2, shape("0,289! 22,278 48,282! 48,332! 22,328 0,340!"))
		b.line(2, between(5, "7,296 22,289 41,291 | 7,326 22,319 41,321")...)
	})
}
