// Package picture recognises an author's PNG, JPEG, WebP or SVG, and refuses
// one that is damaged, too large, or able to run script or fetch anything.
package picture

import "fmt"

// The limits on one picture.
const (
	MaxBytes    = 16 << 20   // the file
	MaxSide     = 8192       // a bitmap's width or height
	MaxPixels   = 25_000_000 // a bitmap, or all the bitmaps in one SVG
	MaxElements = 50_000     // in an SVG as written
	MaxExpanded = 500_000    // in an SVG once every <use> is replaced by its target
	MaxDepth    = 100        // of an SVG's nesting
)

// Info describes a picture that passed Check.
type Info struct {
	MIME, Ext     string // such as "image/png" and ".png"
	Width, Height int    // in pixels
	Data          []byte // the bytes to serve; may share memory with the input
}

// Error says why a picture was refused. Line and Column count from 1, and are
// 0 when the cause has no place in a text.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message)
}

func refuse(format string, args ...any) *Error {
	return &Error{Message: fmt.Sprintf(format, args...)}
}

// Check recognises a picture by its content. Every error is an *Error.
func Check(data []byte) (Info, error) {
	if len(data) == 0 {
		return Info{}, refuse("the file is empty")
	}
	if len(data) > MaxBytes {
		return Info{}, refuse("the file has %d bytes; the limit is %d MiB", len(data), MaxBytes>>20)
	}
	if f := bitmapFormat(data); f != nil {
		return f.check(data, MaxPixels)
	}
	return checkSVG(data)
}
