package main

// A heart of tentacles.
func blood(b *block) {
	b.fill(ink, symmetric("0,84! 42,30 112,16 174,58 188,138 146,228 70,298 0,352!"))
	b.fill(ink, path("0,290,44 4,344,20 -10,378,11 -40,386,7 -56,364,5 -42,350,2").outline(0))
	b.mirrored(func() {
		b.fill(stock, path("14,304,1 66,244,7 122,180,9 138,112,9 102,72,8 62,90,7 60,130,6 90,142,5 100,118,3").outline(0))
		b.fill(stock, path("0,270,1 18,230,5 44,196,6 34,170,5 16,180,2").outline(0))
		for _, sucker := range points("110,236,5 134,206,6 154,170,7 163,128,8 154,86,8 128,54,7 94,44,6") {
			b.dot(stock, sucker, sucker.w)
		}
	})
}

// A diamond round a slit pupil.
func dream(b *block) {
	b.fill(ink, symmetric("0,2! 76,108 172,200! 76,292 0,398!"))
	b.fill(stock, almond(middle, 122, 76, 0))
	b.fill(ink, almond(middle, 84, 23, 90))
	b.mirrored(func() { b.line(9, arc(middle, 58, -56, 56)) })
}

// A club gone to spores.
func swarm(b *block) {
	b.fill(ink, symmetric("0,170 18,180 18,290 62,390! 0,384"))
	for _, lobe := range points("0,108 -94,238 94,238") {
		b.dot(ink, lobe, 82)
	}
	b.dot(ink, middle, 50)
	for _, pore := range points("-22,84,21 30,110,14 -8,138,10 -122,228,20 -78,266,13 -72,214,9 112,218,19 112,270,12 70,244,10") {
		b.dot(stock, pore, pore.w)
	}
	b.mirrored(func() {
		for _, spore := range points("124,108,21 170,134,11 118,48,13 168,70,9 76,16,8 116,356,12") {
			b.dot(ink, spore, spore.w)
		}
	})
}

// A spade with a keyhole.
func void(b *block) {
	b.fill(ink, symmetric("0,2! 66,84 152,160 176,242 132,310 66,312 22,280! 34,344 72,394! 0,394!"))
	b.dot(stock, at(0, 158), 40)
	b.fill(stock, shape("-14,170! 14,170! 34,262! -34,262!"))
}

// chained binds a mark, and leaves enough of it clear to be known.
func chained(mark func(*block)) func(*block) {
	return func(b *block) {
		b.group(`opacity=".7"`, func() { mark(b) })
		b.chain(path("-176,350 176,200"), 96)
	}
}

func medal(b *block) {
	b.mirrored(func() { b.fill(ink, shape("20,4! 116,4! 44,150! -20,110!")) })
	centre := at(0, 256)
	b.edged(ink, stock, 10, star(centre, 140, 20, 0.9))
	b.ring(stock, centre, 104, 8)
	b.eye(centre, 82, 0)
}

func seal(b *block) {
	b.ring(ink, middle, 192, 7)
	b.ring(ink, middle, 178, 2.4)
}

func eyeBack(b *block) {
	seal(b)
	b.round(16, middle, func() { b.fill(ink, wedge(at(0, 96), -90, 66, 12)) })
	b.dot(stock, middle, 106)
	b.ring(ink, middle, 100, 5)
	b.edged(stock, ink, 8, almond(middle, 84, 48, 0))
	b.fill(ink, almond(middle, 50, 15, 90))
}

func coilBack(b *block) {
	b.round(6, middle, func() { b.tentacle(curl(middle.toward(0, 30).wide(25), -14, 290, 96, 400)) })
	b.solid(circle(middle, 52))
	b.eye(middle, 42, 0)
}

func starBack(b *block) {
	b.fill(ink, star(middle, 198, 8, 0.42))
	b.round(8, middle, func() {
		b.fill(stock, curve{at(0, 26), middle.toward(-68, 74), middle})
		b.dot(ink, middle.toward(-67.5, 150), 9)
	})
	b.solid(circle(middle, 26))
}

func webBack(b *block) { b.web(middle, 196, 4.4, 10) }

func gateBack(b *block) {
	for step := range 5 {
		size := 196 - 33*float64(step)
		b.rule(ink, 7, curve{middle.toward(0, size), middle.toward(90, size), middle.toward(180, size), middle.toward(270, size), middle.toward(0, size)})
	}
	b.dot(ink, at(0, 188), 17)
	b.fill(ink, shape("-6,192! 6,192! 14,230! -14,230!"))
}
