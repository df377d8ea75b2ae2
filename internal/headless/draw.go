package headless

import (
	"context"
	"net"
	"net/http"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Show opens a document that needs no other file, and waits for its typefaces.
func (b *Browser) Show(html []byte) error {
	// It is served, as a Chromium installed as a snap cannot read a temporary file.
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	pages := http.NewServeMux()
	pages.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write(html) // Go reports a broken load
	})
	server := &http.Server{Handler: pages}
	go func() { _ = server.Serve(listener) }()
	defer func() { _ = server.Close() }()
	if err := b.Go("http://" + listener.Addr().String()); err != nil {
		return err
	}
	_, err = Call[bool](b, "async () => { document.body.offsetWidth; await document.fonts.ready; return true }")
	return err
}

// Zoom sets the viewport, and how many pixels of a screenshot one CSS pixel takes.
func (b *Browser) Zoom(width, height int, scale float64) error {
	_, err := run(b, chromedp.EmulateViewport(int64(width), int64(height), chromedp.EmulateScale(scale)))
	return err
}

// Photograph returns the viewport as a JPEG.
func (b *Browser) Photograph() ([]byte, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	shot, err := chromedp.Call(ctx, page.CaptureScreenshot,
		page.CaptureScreenshotParams{Format: page.CaptureScreenshotFormatJpeg, Quality: new(int64(92))})
	return shot.Data, err
}

// PDF prints the document on the paper that its stylesheet names.
func (b *Browser) PDF() ([]byte, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	printed, err := chromedp.Call(ctx, page.PrintToPDF,
		page.PrintToPDFParams{PrintBackground: new(true), PreferCSSPageSize: new(true), GenerateTaggedPDF: new(false)})
	return printed.Data, err
}
