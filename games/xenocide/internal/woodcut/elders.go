package main

// Vast and scaly, with glassy eyes and webbed hands, it flings its arms about the monolith.
func dagon(b *block) {
	b.night()
	b.moon(at(-70, 62), 46)
	monolith := shape("-176,370! -166,112! -138,74! -108,106! -92,370!")
	b.edged(stock, stock, 6, monolith)
	b.bone(15, monolith)
	for _, carving := range points("-136,126 -136,152 -134,240 -134,338") {
		b.fill(ink, almond(carving, 14, 7, 0), wedge(carving.toward(0, 22), 180, 12, 7))
	}
	b.wing(at(62, 170), points("6,38 62,16 120,30 166,72 192,134 194,206 160,270"))
	b.limb(path("30,220,24 -40,226,17 -104,196,11"))
	webbedHand(b, at(-108, 194), 196)
	b.body(16, shape("20,150 90,120 138,180 160,260 164,370! -14,370! -16,290 -6,220"))
	b.scales(shape("104,190 128,190 146,260 150,350 50,350 70,300 120,260"), 13)
	b.cut(4.4, between(9, "-6,236 14,246 40,240 | -10,346 14,356 42,350")...)
	b.limb(path("92,226,31 52,286,22 30,298,20 -40,296,15 -92,284,12"))
	b.scales(shape("84,212 110,222 100,250 66,282 58,262"), 11)
	webbedHand(b, at(-96, 284), 184)
	b.body(20, shape("-78,112! -52,82 0,62 60,68 104,104 114,156 88,200 30,216 -30,206 -70,176! -30,176 26,152! -24,122"))
	b.teeth(ink, path("-74,113 -26,122 16,146"), 9, 22)
	b.teeth(ink, path("10,162 -30,177 -68,176"), 9, 22)
	b.cut(4.4, paths("-70,106 -22,113 24,138 38,156 | 34,162 -24,186 -60,184")...)
	b.cut(4.4, between(4, "58,124 66,158 48,198 | 92,116 102,150 88,184")...)
	b.dot(ink, at(14, 98), 27)
	b.dot(stock, at(14, 98), 22)
	b.ring(ink, at(14, 98), 17, 1.4)
	b.fill(ink, almond(at(11, 98), 16, 6.5, 90))
	b.line(9, path("-18,88 8,76 46,78"))
	b.cut(3, path("-52,98 -44,94 -38,98"))
	b.sea(344)
}

func webbedHand(b *block, wrist point, angle float64) {
	var tips curve
	for finger := range 4 {
		tips = append(tips, wrist.toward(angle-45+30*float64(finger), 50))
	}
	b.edged(stock, stock, 3, append(curve{wrist}, tips...))
	b.wing(wrist, tips)
	b.claws(wrist.wide(6), angle, 90, 60, -4, 4)
	b.dot(ink, wrist, 13)
}

// The King in Yellow, in scalloped tatters and the Pallid Mask, under Carcosa's twin suns and black stars.
func hastur(b *block) {
	b.rays(at(0, 104), 62, 104, 64)
	b.stars("-170,40,13 -112,18,8 168,36,11 112,22,7")
	for _, sun := range points("-136,88,24 136,84,16") {
		b.ring(ink, sun, sun.w, 2.4)
		b.ring(ink, sun, sun.w-6, 1)
	}
	b.faint(func() {
		b.mirrored(func() {
			b.fill(ink, shape("112,350! 116,270! 124,240! 132,270! 134,310! 146,310! 148,236! 157,196! 166,236! 168,320! 176,320! 177,280! 184,256! 191,280! 194,350!"))
			b.line(3, between(5, "60,358 198,358 | 20,392 130,392")...)
		})
	})
	for _, rag := range []string{
		"-50,230,20 -84,300,17 -118,350,10 -160,356,5 -176,334,0.6", "50,230,20 88,296,17 112,352,10 152,372,5 178,356,0.6",
		"-30,250,20 -52,320,16 -66,366,9 -104,388,0.6", "30,250,20 54,316,16 56,364,9 88,392,0.6",
		"-12,260,17 -22,330,14 -14,368,8 -34,396,0.6", "14,260,17 16,320,14 26,362,8 12,394,0.6",
	} {
		b.limb(path(rag))
	}
	b.body(9, symmetric("0,130 40,150 54,220 56,286! 42,270! 34,306! 20,280! 10,318! 0,290!"))
	b.mirrored(func() {
		b.cut(2.6, between(4, "5,210 7,250 9,296 | 38,204 45,236 48,268")...)
		sleeve := shape("36,146! 72,164 96,194 128,180! 130,226 122,284! 112,244! 102,300! 92,250! 78,278! 70,234! 56,244! 44,200")
		b.solid(sleeve)
		b.cut(2.6, between(5, "52,176 58,204 60,228 | 122,192 123,220 121,252")...)
		b.stalk(path("122,190,6 138,170,5"))
		b.claws(at(138, 170).wide(2.8), -52, 96, 36, -18, 5)
	})
	b.body(9, symmetric("0,56 30,66 44,104 46,136 72,166! 52,168! 50,190! 32,180! 22,206! 10,192! 0,220!"))
	b.fill(stock, symmetric("0,80 20,84 27,108 20,138 0,160!"))
	b.mirrored(func() {
		b.fill(ink, shape("5,110! 13,102 23,104! 15,113"))
		b.line(2.4, paths("14,112 15,124 13,138 | 2,112 3,124 0,128")...)
		b.cut(2, paths("34,110 32,140 10,172 | 42,146 34,162 24,184")...)
	})
	b.line(2.6, path("-8,141 0,138 8,141"))
	b.solid(symmetric("0,2! 8,52! 22,18! 24,56! 46,30! 33,88! 0,80"))
	b.cut(3, path("-32,76 0,68 32,76"))
	b.fill(stock, almond(at(0, 54), 8, 3.4, 90))
}

// A squat spider with a sly and nearly human face, forever bridging the gulf.
func atlachNacha(b *block) {
	b.faint(func() { b.web(middle, 200, 1.5, 16) })
	b.mirrored(func() {
		for _, leg := range []string{
			"30,180,10 92,92,7! 104,44,5! 76,6,0.6", "36,196,10 132,128,7.5! 172,110,5! 190,40,0.6",
			"38,216,10 134,190,7.5! 180,236,5! 186,320,0.6", "30,238,10 104,250,7.5! 128,318,5! 92,394,0.6",
		} {
			b.limb(path(leg))
			for _, joint := range points(leg)[1:3] {
				b.solid(star(joint, joint.w+5, 7, 0.7))
				b.dot(stock, joint, 2)
			}
		}
	})
	b.body(24, symmetric("0,34! 36,52 64,100 58,152 30,186 0,194"))
	b.mirrored(func() { b.cut(6, between(4, "0,78 10,70 22,68 | 0,156 22,140 46,138")...) })
	b.solid(star(at(0, 232), 68, 34, 0.82))
	b.round(30, at(0, 232), func() { b.fill(stock, wedge(at(0, 186), -90, 13, 1)) })
	b.mirrored(func() { b.limb(path("18,270,10 30,300,9 24,326,5 6,346,0.6")) })
	b.fill(stock, symmetric("0,198! 20,191 37,208 38,238 24,266 0,280"))
	b.mirrored(func() {
		b.fill(ink, shape("6,230! 18,220 33,219! 23,233"))
		b.dot(stock, at(19, 226), 2.4)
		b.dot(ink, at(9, 209), 4)
		b.dot(ink, at(23, 205), 3.2)
		b.line(2, paths("4,230 5,242 8,247 0,251 | 14,239 24,240 33,233")...)
	})
	b.fill(ink, symmetric("0,259 12,257 25,249! 14,265 0,270"))
	b.teeth(stock, path("-18,255 0,260 18,255"), 6, 7)
}

// Squat, furred and pot-bellied, part toad, part bat and part sloth, with lids half lowered.
func tsathoggua(b *block) {
	b.night()
	b.mirrored(func() {
		b.solid(shape("44,84! 70,36 116,10! 120,62 96,112!"))
		b.cut(3, between(5, "62,76 80,46 108,22 | 92,96 108,66 112,34")...)
	})
	b.ground(366)
	b.solid(symmetric("0,120 90,140 134,200 146,290 110,360 0,368"))
	b.mirrored(func() {
		b.shaggy(path("90,140 134,200 144,260"), 16, 50)
		b.body(18, oval(at(142, 308), 58, 40, -66))
		b.fur(oval(at(142, 308), 40, 22, -66), at(150, 230), 9)
		b.claws(at(140, 352).wide(7), 40, 90, 40, 14, 3)
	})
	belly := oval(at(0, 288), 88, 72, 0)
	b.bone(24, belly)
	b.line(2.2, between(4, "-56,246 0,258 56,246 | -62,318 0,340 62,318")...)
	b.dot(ink, at(0, 320), 4)
	b.mirrored(func() {
		b.stalk(path("102,184,25 116,240,21 84,276,15"))
		b.shaggy(path("128,200 138,244 112,282"), 12, 50)
		b.fur(shape("92,180 120,184 130,236 104,266 100,236"), at(80, 100), 8)
		for _, claw := range paths("78,266,6 50,270,5 28,290,0.6 | 80,278,6 56,288,5 42,312,0.6 | 86,286,6 70,302,4.5 66,324,0.6") {
			b.stalk(claw)
		}
	})
	b.body(13, symmetric("0,74 26,70 54,58 84,80 108,126 112,164 76,204 0,220"))
	b.mirrored(func() {
		b.ring(stock, at(52, 100), 24, 2.4)
		b.fill(stock, shape("30,102! 74,98! 66,114 52,119 38,115"))
		b.fill(ink, almond(at(52, 104), 13, 4, 90))
		b.cut(2, paths("34,94 52,88 70,91 | 30,126 52,132 78,120")...)
		b.cut(5, path("8,126 12,130 18,130"))
		b.cut(2.2, between(3, "0,190 44,186 88,168 | 0,210 34,206 68,194")...)
		for _, wart := range points("92,130,3 82,140,2 12,96,2.4 6,110,1.6 64,142,2.4 44,143,1.6") {
			b.ring(stock, wart, wart.w, 1.4)
		}
	})
	b.cut(10, path("-104,146 -60,164 0,160 60,164 104,146"))
	b.mirrored(func() { b.teeth(stock, path("30,163 60,165 92,153"), 13, 15) })
	b.pale(path("6,166,13 12,192,11 4,216,7 14,236,4 24,232,1").outline(0))
	b.line(2, path("7,166 12,192 5,214"))
	for _, offering := range points("-30,366 14,372") {
		b.placed(offering, offering.x/2, 1, func() { skull(b) })
	}
}

func skull(b *block) {
	outline := symmetric("0,-22 16,-16 20,0 12,10! 10,21! 0,21")
	b.edged(stock, stock, 5, outline)
	b.pale(outline)
	b.mirrored(func() {
		b.dot(ink, at(8, -2), 5.4)
		b.rule(ink, 1.4, path("3,14 3,21"))
	})
	b.fill(ink, wedge(at(0, 10), -90, 7, 3))
}
