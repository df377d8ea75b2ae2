// Package qrcode draws a link for a phone's camera. Both drawings are black on
// white whatever the theme, which is what every camera reads.
package qrcode

import (
	"fmt"
	"strings"

	"rsc.io/qr"
)

// margin is the blank border that the standard asks for, in squares.
const margin = 4

// SVG draws a link as a picture.
func SVG(link string) (string, error) {
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return "", err
	}
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%s"/></svg>`, code.Size+2*margin, path.String()), nil
}

// Text draws a link for a terminal, two squares to a character. Without colour it
// takes the terminal to be dark.
func Text(link string, colour bool) (string, error) {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return "", err
	}
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	start, end := "", "\n"
	if colour {
		start, end = "\x1b[97;40m", "\x1b[0m\n"
	}
	var text strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		text.WriteString(start)
		for x := -margin; x < code.Size+margin; x++ {
			text.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		text.WriteString(end)
	}
	return text.String(), nil
}
