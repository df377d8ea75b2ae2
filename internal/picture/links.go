package picture

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// Photoshop writes img/png.
var bitmapTypes = []string{"image/png", "image/jpeg", "image/jpg", "image/webp", "img/png"}

// link accepts a place in the same file and, where one may stand, an
// embedded bitmap.
func (r *reader) link(target string, bitmap bool) error {
	target = strings.Trim(target, space)
	switch {
	case target == "", target[0] == '#':
		return nil
	case hasPrefix(target, "javascript:"):
		return errors.New("a javascript: URL is not allowed: it runs script")
	case !hasPrefix(target, "data:"):
		return fmt.Errorf("the outside URL %s is not allowed; embed what it names, or remove it", quote(target))
	}
	head, body, _ := strings.Cut(target[len("data:"):], ",")
	kind, encoded := strings.CutSuffix(strings.ToLower(head), ";base64")
	if !bitmap || !encoded || !slices.Contains(bitmapTypes, kind) {
		return fmt.Errorf("the data: URL %s is not allowed; only an image may be embedded, as base64 PNG, JPEG or WebP", quote(head))
	}
	return r.embedded(body)
}

func (r *reader) embedded(body string) error {
	if plain, err := url.PathUnescape(body); err == nil {
		body = plain
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(body), ""), "="))
	f := bitmapFormat(data)
	if err != nil || f == nil {
		return errors.New("an embedded image is not a PNG, JPEG or WebP")
	}
	info, err := f.check(data, r.pixelsLeft)
	if err != nil {
		return fmt.Errorf("in an embedded image, %w", err)
	}
	r.pixelsLeft -= info.Width * info.Height
	return nil
}

// css checks a style sheet or an attribute's value. It also looks inside
// comments and strings, so it need not agree with a browser on where they end.
func (r *reader) css(text string) error {
	text = unescape(text)
	for i := range len(text) {
		rest := text[i:]
		// These take a URL as a bare string.
		for _, word := range [...]string{"@import", "image-set(", "image(", "src("} {
			if hasPrefix(rest, word) {
				return fmt.Errorf("the CSS %s is not allowed: it can fetch an outside URL", quote(word))
			}
		}
		if hasPrefix(rest, "url(") {
			if err := r.cssURL(rest[len("url("):]); err != nil {
				return err
			}
		}
	}
	return nil
}

// cssURL checks the URL with which text begins.
func (r *reader) cssURL(text string) error {
	text = strings.TrimLeft(text, space)
	end := ")"
	if text != "" && (text[0] == '"' || text[0] == '\'') {
		end, text = text[:1], text[1:]
	}
	for _, safe := range [...]string{"#", "data:font/", "data:application/font-", "data:application/x-font-"} {
		if hasPrefix(text, safe) {
			return nil
		}
	}
	target, _, _ := strings.Cut(text, end)
	return r.link(target, true)
}

// unescape resolves the CSS escapes that can spell a keyword. Any other
// becomes an underscore, so that it cannot pass for a quote or a bracket.
func unescape(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	var b strings.Builder
	for {
		before, rest, found := strings.Cut(s, `\`)
		b.WriteString(before)
		if !found || rest == "" {
			return b.String()
		}
		head := rest[:min(6, len(rest))]
		digits := len(head) - len(strings.TrimLeft(head, "0123456789abcdefABCDEF"))
		c, n := uint64(rest[0]), 1
		if digits > 0 {
			c, _ = strconv.ParseUint(rest[:digits], 16, 32)
			n = digits
			if strings.HasPrefix(rest[n:], "\r\n") {
				n += 2
			} else if n < len(rest) && strings.Contains(space, rest[n:n+1]) {
				n++
			}
		}
		if lower := c | 0x20; c != '-' && (lower < 'a' || lower > 'z') {
			c = '_'
		}
		b.WriteByte(byte(c))
		s = rest[n:]
	}
}

func hasPrefix(s, lower string) bool {
	return len(s) >= len(lower) && s[0]|0x20 == lower[0]|0x20 && strings.EqualFold(s[:len(lower)], lower)
}
