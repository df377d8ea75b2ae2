// Package headless runs Chromium without a window, to draw pictures and measure pages.
package headless

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/deckwright/deckwright/internal/program"
)

// patience is far longer than any one step takes: it only ends a hang.
const patience = 3 * time.Minute

// Options start the Chromium at a path, so that it does no work of its own on the network.
func Options(path string) []chromedp.ExecAllocatorOption {
	return append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.StartTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
}

// A Browser is a Chromium with one tab and an empty profile. It reaches only this machine.
type Browser struct {
	ctx   context.Context
	close func()

	mu     sync.Mutex
	errors []chromedp.ConsoleMessage
}

// Start starts a browser. Without Chromium, its error is a [*program.Missing].
func Start() (*Browser, error) {
	path, err := program.Chromium.Find()
	if err != nil {
		return nil, err
	}
	options := append(Options(path), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("force-color-profile", "srgb"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	b := &Browser{ctx: ctx, close: func() { closeTab(); stop() }}
	if err := chromedp.Do(ctx); err != nil {
		b.Close()
		return nil, fmt.Errorf("%s did not start: %w", path, err)
	}
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err == nil && (m.Type == "error" || m.IsException()) {
				b.mu.Lock()
				b.errors = append(b.errors, m)
				b.mu.Unlock()
			}
		}
	}()
	return b, nil
}

// Close ends the browser.
func (b *Browser) Close() { b.close() }

// A Lazy is a browser that is started when it is first needed.
type Lazy struct {
	browser *Browser
	err     error
}

// Get returns the browser, or why it cannot be started.
func (l *Lazy) Get() (*Browser, error) {
	if l.browser == nil && l.err == nil {
		l.browser, l.err = Start()
	}
	return l.browser, l.err
}

// Close ends the browser, if it was started. The next Get starts another.
func (l *Lazy) Close() {
	if l.browser != nil {
		l.browser.Close()
	}
	*l = Lazy{}
}

// Errors returns the errors that the console has shown since it was last asked.
func (b *Browser) Errors() []chromedp.ConsoleMessage {
	b.mu.Lock()
	defer b.mu.Unlock()
	errors := slices.Clone(b.errors)
	b.errors = nil
	return errors
}

func run[T any](b *Browser, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Go opens an address, and waits for it to load.
func (b *Browser) Go(address string) error {
	_, err := run(b, chromedp.Navigate(address))
	return err
}

// Resize sets the viewport, and whether there is a finger or a mouse.
func (b *Browser) Resize(width, height int, touch bool) error {
	if _, err := run(b, chromedp.EmulateViewport(int64(width), int64(height))); err != nil {
		return err
	}
	_, err := chromedp.Call(b.ctx, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: touch})
	return err
}

// Call calls a JavaScript function with arguments as JSON, and awaits its result.
func Call[T any](b *Browser, function string, args ...any) (result T, err error) {
	var list strings.Builder
	encoder := json.NewEncoder(&list)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(append([]any{}, args...)); err != nil {
		return result, err
	}
	return run(b, chromedp.Evaluate[T]("(async () => ("+function+")(..."+list.String()+"))()", chromedp.EvalAwaitPromise))
}

// Screenshot returns the viewport as a PNG.
func (b *Browser) Screenshot() ([]byte, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	shot, err := chromedp.Call(ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)})
	return shot.Data, err
}
