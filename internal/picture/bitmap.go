package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"
)

type format struct {
	name, mime, ext string
	config          func(io.Reader) (image.Config, error)
	decode          func(io.Reader) (image.Image, error)
}

var (
	pngFormat  = &format{"PNG", "image/png", ".png", png.DecodeConfig, png.Decode}
	jpegFormat = &format{"JPEG", "image/jpeg", ".jpg", jpeg.DecodeConfig, jpeg.Decode}
	webpFormat = &format{"WebP", "image/webp", ".webp", webp.DecodeConfig, webp.Decode}
)

// bitmapFormat returns nil for anything but a PNG, JPEG or WebP.
func bitmapFormat(data []byte) *format {
	switch {
	case bytes.HasPrefix(data, []byte("\x89PNG\r\n\x1a\n")):
		return pngFormat
	case bytes.HasPrefix(data, []byte("\xff\xd8\xff")):
		return jpegFormat
	case len(data) >= 12 && string(data[:4]) == "RIFF" && string(data[8:12]) == "WEBP":
		return webpFormat
	}
	return nil
}

// check judges the size from the header, and only then decodes.
func (f *format) check(data []byte, pixelsLeft int) (Info, error) {
	c, err := f.config(bytes.NewReader(data))
	if err != nil {
		return Info{}, f.damaged(err)
	}
	switch {
	case c.Width < 1 || c.Height < 1:
		return Info{}, refuse("the %s has no pixels", f.name)
	case c.Width > MaxSide || c.Height > MaxSide || c.Width*c.Height > pixelsLeft:
		return Info{}, refuse("the %s is %d × %d pixels; the limits are %d a side and %d million in all",
			f.name, c.Width, c.Height, MaxSide, MaxPixels/1_000_000)
	}
	if f == webpFormat {
		if err := checkChunks(data, c); err != nil {
			return Info{}, err
		}
	}
	if _, err := f.decode(bytes.NewReader(data)); err != nil {
		return Info{}, f.damaged(err)
	}
	return Info{MIME: f.mime, Ext: f.ext, Width: c.Width, Height: c.Height, Data: data}, nil
}

func (f *format) damaged(err error) error {
	return refuse("the %s is damaged or cut short (%v)", f.name, err)
}

// checkChunks finds what the WebP decoder does not look for before it
// allocates: a missing tail, and a frame larger than the header's canvas.
func checkChunks(data []byte, canvas image.Config) error {
	end := int64(binary.LittleEndian.Uint32(data[4:])) + 8
	if end > int64(len(data)) {
		return webpFormat.damaged(io.ErrUnexpectedEOF)
	}
	for at := int64(12); at+8 <= end; {
		size := int64(binary.LittleEndian.Uint32(data[at+4:]))
		if at+8+size > end {
			return webpFormat.damaged(io.ErrUnexpectedEOF)
		}
		switch string(data[at : at+4]) {
		case "ANIM":
			return refuse("the WebP is animated; save one frame")
		case "VP8 ", "VP8L":
			alone := io.MultiReader(bytes.NewReader(data[:12]), bytes.NewReader(data[at:]))
			c, err := webp.DecodeConfig(alone)
			if err != nil || c.Width != canvas.Width || c.Height != canvas.Height {
				return webpFormat.damaged(errors.New("its frame does not match its header"))
			}
		}
		at += 8 + size + size&1
	}
	return nil
}
