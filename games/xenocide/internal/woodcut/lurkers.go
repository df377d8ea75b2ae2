package main

// A rat with a bearded human face and tiny human hands, among the wrong angles of the witch's garret.
func brownJenkin(b *block) {
	b.faint(func() {
		b.line(2.4, between(15, "-190,300 -120,30 | -40,250 30,8")...)
		b.line(2.4, between(13, "34,10 190,110 | -10,150 196,260")...)
	})
	b.rule(ink, 3, path("-192,330 -122,24! 32,6! 194,108"), path("32,6 -30,230"))
	b.ground(362)
	b.limb(path("120,330,13 168,312,11 182,255,9 160,195,7 150,140,5.5 170,105,4 186,122,2.5 174,136,1"))
	b.limb(path("-50,215,17 -98,248,11 -128,222,7"))
	humanHand(b, at(-131, 216), -22)
	back := shape("-60,150 0,128 66,150 122,212 146,290 124,346 40,358 -36,340 -66,280 -76,210")
	b.solid(back)
	b.shaggy(path("0,128 66,150 122,212 146,290 128,340"), 15, 48)
	b.fur(shape("10,140 62,158 112,214 130,270 80,236 30,250 -10,320 -46,290 -54,230 0,200"), at(-50, 110), 8.5)
	b.cut(5, path("112,262 66,246 28,276 26,320 52,346"))
	b.fur(shape("48,274 84,262 120,288 112,324 60,322"), at(40, 200), 10)
	b.stalk(path("90,350,10 40,356,8 6,358,6"))
	b.claws(at(10, 357).wide(4), 178, 44, 32, -14, 4)
	b.limb(path("6,222,19 -14,280,12 -62,290,7"))
	humanHand(b, at(-68, 290), -84)
	b.placed(at(-48, 128), -10, 1.12, func() { jenkinsFace(b) })
}

func humanHand(b *block, wrist point, angle float64) {
	b.placed(wrist, angle, 1, func() {
		hand := shape("-7,3! -11,-9 -22,-20 -20,-24 -10,-17! -14,-39 -9,-40 -5,-23! -3,-45 2,-45 3,-23! 9,-42 13,-40 9,-20! 18,-32 21,-29 12,-12 7,3!")
		b.edged(stock, stock, 4, hand)
		b.pale(hand)
		b.line(1.2, paths("-6,-14 0,-9 1,-2 | -2,-17 8,-14")...)
	})
}

func jenkinsFace(b *block) {
	b.mirrored(func() {
		b.solid(oval(at(50, -48), 29, 23, -52))
		b.fill(stock, oval(at(51, -49), 22, 16, -52))
		b.line(2, between(5, "38,-34 44,-50 54,-66 | 42,-30 56,-36 67,-50")...)
	})
	b.solid(symmetric("0,-62 32,-52 50,-20 52,16 58,30! 46,34! 48,54! 35,52! 32,76! 20,70! 13,92! 6,86! 0,106!"))
	b.fill(stock, symmetric("0,-33! 14,-45 31,-36 39,-10 36,12 27,26! 12,20 0,22"))
	b.mirrored(func() {
		b.line(6, path("4,-11 18,-21 36,-24"))
		b.fill(ink, shape("8,-6! 20,-14 33,-14! 23,-3"))
		b.dot(stock, at(20, -9), 2)
		b.line(1.5, paths("9,1 21,2 33,-5 | 13,6 23,7 32,2 | 11,12 21,15 28,24 | 4,-26 13,-31 26,-31 | 3,-22 2,-12")...)
		b.line(2.4, path("5,-6 6,6 11,14 0,21"))
		b.cut(1.7, between(6, "3,58 4,76 1,94 | 42,14 43,28 41,44")...)
		b.rule(ink, 1, paths("50,18 70,12 92,14 | 52,24 72,24 90,32")...)
	})
	b.fill(stock, symmetric("0,32 14,31 29,25! 17,44 0,50"))
	b.teeth(ink, path("26,30 14,42 0,46 -14,42 -26,30"), 8, 13)
	b.mirrored(func() { b.edged(stock, ink, 1, wedge(at(11, 32), 94, 25, 3.6)) })
}

// Black, lean and faceless, with horns that curve inward, bat's wings and a barbed tail.
func nightGaunt(b *block) {
	b.night()
	b.moon(at(0, 170), 128)
	peaks := shape("-190,392! -160,318! -142,350! -116,296! -84,366! -60,344! -30,388! 70,388! 104,340! 122,360! 152,300! 190,392!")
	b.body(10, peaks)
	b.placed(at(-6, 176), 9, 0.95, func() {
		b.mirrored(func() {
			b.wing(at(92, -122), points("186,-118 184,-36 138,14 80,22 18,-10"))
			b.stalk(path("16,-48,9 62,-66,6 92,-122,5"), curl(at(92, -122).wide(4), -80, 26, -60, -30))
		})
		b.stalk(path("0,50,7 14,110,5 56,146,4 100,128,3.4 100,88,2.6 116,62,2"))
		b.solid(shape("132,38! 128,76! 118,64! 102,62!"))
		b.limb(path("-10,46,12 -50,84,8 -54,90,7 -26,128,5 -38,164,3.5"), path("8,46,12 22,100,8 22,108,6.5 8,150,4.5 16,180,3.5"))
		b.claws(at(-38, 162).wide(2.6), 105, 70, 22, 20, 3)
		b.claws(at(16, 178).wide(2.6), 85, 70, 22, 20, 3)
		b.solid(symmetric("0,-84 7,-80 9,-62 34,-52 30,-22 13,14 20,44 0,62"))
		b.mirrored(func() {
			b.cut(2.2, between(5, "3,-34 14,-30 26,-38 | 3,2 8,3 13,-2")...)
			b.cut(2, paths("3,-52 14,-55 28,-50 | 16,30 10,38 4,50")...)
			b.stalk(path("30,-48,8 52,-8,5 54,0,5 66,40,3.4"))
			b.claws(at(66, 40).wide(2.6), 72, 84, 33, 26, 4)
			b.stalk(path("10,-110,7 30,-124,6 31,-146,4 11,-164,0.6"))
		})
		b.solid(symmetric("0,-122 16,-114 18,-96 9,-76 0,-69"))
		b.cut(3.4, path("4,-116 12,-106 10,-88"))
	})
}

// A crustacean with membranous wings, whose head is a convoluted ellipsoid covered in short antennae.
func miGo(b *block) {
	b.stars("-170,50,12 -120,24,7 176,240,8 -184,130,6 10,18,7")
	b.faint(func() {
		b.line(2.4, between(7, "-196,330 -110,290 0,330 110,300 196,336 | -150,384 -60,374 0,384 80,376 150,386")...)
	})
	b.wing(at(14, 160), points("-10,50 40,14 92,30 84,130"))
	b.wing(at(34, 176), points("96,36 160,34 194,90 184,156 120,196"))
	b.stalk(paths("30,230,6 6,290,4! 24,350,1 | 70,240,6 92,296,4! 70,356,1")...)
	spine := path("150,330,7 166,286,15 136,236,27 70,208,38 0,190,40 -40,166,30")
	b.stalk(curl(at(150, 328).wide(8), 130, 56, 70, 40))
	spine.every(24, func(p point, heading, _ float64) {
		b.solid(wedge(p.toward(heading+90, p.w-3), heading+120, 18, 7))
		b.body(p.w*0.6, oval(p, p.w*0.42+12, p.w, heading))
	})
	for _, leg := range []string{"84,232,9 132,284,6! 118,330,4! 134,376,1", "44,226,9 62,292,6.5! 40,334,4! 52,382,1", "6,220,9 -18,280,6.5! -8,330,4! -36,378,1"} {
		b.limb(path(leg))
		b.ring(stock, points(leg)[1], 4, 1.6)
	}
	b.limb(path("-36,180,10 -96,208,7! -134,178,7"), path("-18,204,10 -58,252,7! -96,246,7"))
	pincer(b, at(-132, 180), -42)
	brainCylinder(b, at(-140, 316))
	pincer(b, at(-92, 244), -128)
	head := at(-70, 116)
	oval(head, 56, 42, 40).every(11, func(p point, heading, _ float64) {
		feeler := curl(p.wide(2), heading-90+b.vary(-14, 14), b.vary(13, 23), b.vary(-40, 40), 0)
		b.fill(ink, feeler.outline(0))
		b.dot(ink, feeler[len(feeler)-1], 2.6)
	})
	b.fill(ink, oval(head, 58, 44, 40))
	b.within(oval(head, 53, 39, 40), func() { convolutions(b, stock, head, 58, 8.5) })
}

func convolutions(b *block, paint string, centre point, r, step float64) {
	for d := step * 0.6; d < r; d += step {
		phase, lobes := b.vary(0, 360), float64(int(d/4.4)+2)
		b.rule(paint, step*0.36, trace(120, func(t float64) point {
			return centre.toward(phase+340*t, d+step*0.36*sine(360*t*lobes))
		}))
	}
}

func pincer(b *block, wrist point, angle float64) {
	b.placed(wrist, angle, 1, func() {
		b.body(9, shape("0,4 -17,-10 -22,-36 -4,-68! -7,-42 0,-26! 8,-38 6,-58! 20,-34 15,-8"))
	})
}

func brainCylinder(b *block, centre point) {
	b.placed(centre, -6, 1, func() {
		b.edged(stock, stock, 5, shape("-32,-42! 32,-42! 32,46! -32,46!"))
		b.pale(shape("-27,-30! 27,-30! 27,34! -27,34!"))
		b.solid(shapes("-31,-40! 31,-40! 31,-27! -31,-27! | -31,28! 31,28! 31,46! -31,46!")...)
		brain := shape("-21,0 -13,-15 8,-17 21,-4 16,9 4,10! 3,24! -2,24! -4,10!")
		b.fill(ink, brain)
		b.rule(stock, 1.4, paths("-15,2 -12,-7 -5,-4 -3,-12 | 2,-11 8,-7 3,-1 12,3 15,-4 | -9,5 -3,2")...)
		for _, socket := range points("-16,37 0,37 16,37") {
			b.dot(stock, socket, 3.4)
		}
	})
}

// It pours up out of the farm's well, while the trees claw at the sky, each bough tipped with flame.
func colourOutOfSpace(b *block) {
	b.night()
	b.edged(stock, stock, 8, shape("-44,300! -40,230 -84,160 -130,90 -100,24 0,4 100,24 130,90 84,160 40,230 44,300!"))
	b.ground(358)
	b.solid(shape("92,360! 92,312! 84,312! 120,272! 142,272! 142,256! 152,256! 152,272! 166,272! 190,312! 182,312! 182,360!"))
	b.fill(stock, shapes("104,322! 118,322! 118,340! 104,340! | 154,322! 168,322! 168,340! 154,340! | 129,326! 143,326! 143,360! 129,360!")...)
	b.rule(stock, 1.6, path("90,313 184,313"))
	bough(b, at(-136, 362).wide(13), -98, 70, 5)
	for _, tongue := range []string{
		"-40,300,1 -32,240,4 -62,184,7 -112,128,9 -122,70,7 -94,40,5 -72,58,3 -88,74,0.5",
		"40,300,1 32,246,4 58,190,7 110,140,9 126,84,7 104,48,5 78,60,3 92,80,0.5",
		"-26,300,1 -16,240,3 -34,186,6 -74,140,6 -86,102,4 -68,96,0.5", "26,300,1 18,240,3 32,190,6 72,146,6 88,110,4 70,100,0.5",
		"-12,300,1 -4,244,3 -16,196,4 -40,156,3 -38,132,0.5", "12,300,1 8,250,2 10,206,4 34,164,4 38,136,0.5",
		"0,300,1 2,250,2 -4,200,3 6,166,3 0,138,0.5",
	} {
		b.limb(path(tongue))
	}
	globe := at(0, 74)
	b.round(18, globe, func() { b.fill(ink, curl(globe.toward(0, 36).wide(5), -16, 36, 80, -160).outline(0)) })
	b.dot(stock, globe, 35)
	convolutions(b, ink, globe, 32, 7.4)
	for _, mote := range points("-52,134,3 54,136,3 -22,140,2 20,142,2.4 -100,92,2 -54,22,3 58,22,3 -140,40,3 146,46,2.4") {
		b.dot(ink, mote, mote.w)
	}
	b.solid(symmetric("0,304 40,300 62,290! 62,356! 36,370 0,374"))
	b.solid(append(arc(at(0, 150), 158, 64, 116), arc(at(0, 134), 158, 116, 64)...))
	b.rule(stock, 2.2, paths("-62,312 0,328 62,312 | -62,334 0,351 62,334 | -40,322 -40,304 | 0,328 0,310 | 40,322 40,304 | -20,327 -20,348 | 22,327 22,348 | -52,318 -52,338 | 52,318 52,338 | -38,346 -38,368 | 2,352 2,374 | 40,346 40,368")...)
}

func bough(b *block, from point, angle, length float64, forks int) {
	knee := from.toward(angle+b.vary(-32, 32), length/2).wide(from.w * 0.78)
	tip := from.toward(angle, length).wide(from.w * 0.6)
	b.fill(ink, curve{from, knee, tip}.smooth(false).outline(0))
	if forks == 1 {
		b.solid(almond(tip.toward(-90, 6), 7, 2.6, -90))
		return
	}
	bough(b, tip, angle-b.vary(10, 30), length*0.6, forks-1)
	bough(b, tip, angle+b.vary(22, 40), length*0.72, forks-1)
}
