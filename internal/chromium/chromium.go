// Package chromium drives a real browser as a person would, for tests.
package chromium

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/program"
)

// A Page is one tab. Its methods fail the test, as does any error in its console.
type Page struct {
	t   *testing.T
	ctx context.Context

	mu       sync.Mutex
	errors   []string
	forgiven bool
}

// patience is far longer than anything takes: it ends a hang, and times nothing.
const patience = 60 * time.Second

// InsecureHost is a made-up name that the browser takes for 127.0.0.1 without
// trusting it, as a phone does not trust a laptop on the wifi.
const InsecureHost = "laptop.test"

// Open starts a browser with an empty profile. It skips the test in short mode,
// and where there is no Chromium and DECKWRIGHT_CHROMIUM names none.
func Open(t *testing.T, width, height int) *Page {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests do not run with -short")
	}
	path, err := program.Chromium.Find()
	if err != nil {
		t.Skip(err)
	}
	options := append(headless.Options(path), chromedp.Flag("host-resolver-rules", "MAP "+InsecureHost+" 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	if unseen() {
		options = append(options, chromedp.WindowSize(16, 16))
	}
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(cancel)
	return newPage(ctx, t, width, height)
}

// unseen holds when no screenshot is wanted. Pages are then laid out at their size in a tiny
// window, as painting them in software would be a third of the tests' work.
func unseen() bool { return os.Getenv("DECKWRIGHT_SHOTS") == "" }

// Tab opens another tab of the same browser.
func (p *Page) Tab(width, height int) *Page { return newPage(p.ctx, p.t, width, height) }

func newPage(parent context.Context, t *testing.T, width, height int) *Page {
	ctx, cancel := chromedp.NewContext(parent)
	p := &Page{t: t, ctx: ctx}
	if err := chromedp.Do(ctx); err != nil { // the browser lives as long as the context that starts it
		t.Fatal(err)
	}
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			// Once the test is over, its server is stopped under any stream still open.
			if err == nil && t.Context().Err() == nil && (m.Type == "error" || m.Type == "warning" || m.Type == chromedp.ConsoleException) {
				p.mu.Lock()
				p.errors = append(p.errors, m.Text+" "+m.URL)
				p.mu.Unlock()
			}
		}
	}()
	t.Cleanup(func() {
		cancel()
		p.mu.Lock()
		defer p.mu.Unlock()
		if len(p.errors) > 0 && !p.forgiven {
			t.Errorf("the console shows:\n%s", strings.Join(p.errors, "\n"))
		}
	})
	p.Resize(width, height)
	return p
}

// Forgive stops the console from failing the test, for one that breaks things on purpose.
func (p *Page) Forgive() { p.forgiven = true }

// Run runs a chromedp action.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

// Eval returns the value of a JavaScript expression, which is formatted first.
func Eval[T any](p *Page, format string, args ...any) T {
	p.t.Helper()
	return Run(p, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
}

// holds evaluates a condition. It does not hold in a page that is left meanwhile.
func (p *Page) holds(condition chromedp.Action[bool]) bool {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, condition)
	if err != nil && !leftPage.MatchString(err.Error()) {
		p.t.Fatal(err)
	}
	return result
}

var leftPage = regexp.MustCompile(`target navigated|context was destroyed|Cannot find (default execution )?context|Promise was collected`)

// Until waits for a JavaScript expression to be true.
func (p *Page) Until(format string, args ...any) {
	p.t.Helper()
	condition := chromedp.Evaluate[bool]("!!(" + fmt.Sprintf(format, args...) + ")")
	for start := time.Now(); !p.holds(condition); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			p.t.Fatalf("never true: %s\nThe page says: %s", fmt.Sprintf(format, args...), p.Text("body"))
		}
	}
}

// Settle waits until no request is under way and nothing is moving.
func (p *Page) Settle() {
	p.t.Helper()
	p.Until(`document.readyState === "complete" && document.fonts.status === "loaded" &&
		(!document.body.dataset.save || document.body.ariaBusy === "false") &&
		document.getAnimations().every((a) => a.playState !== "running" || ["effect", "drift"].includes(a.animationName))`)
}

// Resize sets the viewport. One as narrow as a phone also gets a touch screen.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	var options []chromedp.EmulateViewportOption
	if width < 700 {
		options = append(options, chromedp.EmulateTouch, chromedp.EmulateMobile)
	}
	if unseen() {
		options = append(options, func(m *emulation.SetDeviceMetricsOverrideParams, _ *emulation.SetTouchEmulationEnabledParams) {
			m.DontSetVisibleSize = new(true)
		})
	}
	Run(p, chromedp.EmulateViewport(int64(width), int64(height), options...))
}

// Go opens an address.
func (p *Page) Go(url string) {
	p.t.Helper()
	Run(p, chromedp.Navigate(url))
	p.Settle()
}

// Reload reloads the page.
func (p *Page) Reload() {
	p.t.Helper()
	Run(p, chromedp.Reload())
	p.Settle()
}

// Count returns how many elements match.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, "document.querySelectorAll(%q).length", selector)
}

// Text returns the visible text of the first match, or "".
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, `document.querySelector(%q)?.innerText ?? ""`, selector)
}

// Middle returns the middle of an element, which must not be under another.
func (p *Page) Middle(selector string) (x, y float64) {
	p.t.Helper()
	at := Eval[[]float64](p, `(() => {
		const element = document.querySelector(%q);
		element?.scrollIntoView({block: "nearest"});
		const box = element?.getBoundingClientRect();
		const at = box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
		return box && element.contains(document.elementFromPoint(...at)) ? at : [];
	})()`, selector)
	if len(at) == 0 {
		p.t.Fatalf("%s is missing or covered. The page says: %s", selector, p.Text("body"))
	}
	return at[0], at[1]
}

// catchMiss notes where the next click lands, and swallows it if the page has moved under it,
// as when a reload scrolls back. Its value is whether the screen takes touches.
const catchMiss = `((selector) => {
	globalThis.pressed = "not yet";
	addEventListener("click", (click) => {
		globalThis.pressed = [click.target, document.elementFromPoint(click.x, click.y)].some((e) => e?.closest(selector)) ? "hit" : "missed";
		if (globalThis.pressed === "hit") return;
		click.preventDefault();
		click.stopImmediatePropagation();
	}, {once: true, capture: true});
	return navigator.maxTouchPoints > 0;
})(%q)`

// Press clicks an element, or on a touch screen taps it.
func (p *Page) Press(selector string) {
	p.t.Helper()
	for tries := 1; ; tries++ {
		x, y := p.Middle(selector)
		if Eval[bool](p, catchMiss, selector) {
			Run(p, chromedp.TapXY(x, y))
		} else {
			Run(p, chromedp.MouseClickXY(x, y))
		}
		p.Until(`globalThis.pressed !== "not yet"`)
		if !p.holds(chromedp.Evaluate[bool](`globalThis.pressed === "missed"`)) {
			break
		} else if tries == 3 {
			p.t.Fatalf("%s keeps moving from under the pointer", selector)
		}
	}
	p.holds(chromedp.Evaluate[bool]("new Promise((done) => setTimeout(done, 0, true))", chromedp.EvalAwaitPromise)) // a link's hashchange is still to come
	p.Settle()
}

// Key presses a key.
func (p *Page) Key(key string) {
	p.t.Helper()
	Run(p, chromedp.KeyEvent(key))
	p.Settle()
}

// Shoot saves a screenshot if DECKWRIGHT_SHOTS names a folder for them.
func (p *Page) Shoot(name string) {
	p.t.Helper()
	if dir := os.Getenv("DECKWRIGHT_SHOTS"); dir != "" {
		time.Sleep(300 * time.Millisecond) // for pictures to arrive
		name = fmt.Sprintf("%s-%d.png", name, Eval[int](p, "innerWidth"))
		if err := os.WriteFile(filepath.Join(dir, name), Run(p, chromedp.CaptureScreenshot()), 0o644); err != nil {
			p.t.Fatal(err)
		}
	}
}

// Drag drags from one point to another, with the mouse or a finger.
func (p *Page) Drag(fromX, fromY, toX, toY float64) {
	p.t.Helper()
	touch := Eval[bool](p, "navigator.maxTouchPoints > 0")
	const steps = 8
	for step := range steps + 2 {
		part := min(float64(step)/steps, 1)
		x, y := fromX+part*(toX-fromX), fromY+part*(toY-fromY)
		phase := min(step, 1) + step/(steps+1)
		if !touch {
			kind := []input.DispatchMouseEventType{"mousePressed", "mouseMoved", "mouseReleased"}[phase]
			Run(p, chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
			continue
		}
		fingers := []*input.TouchPoint{{X: x, Y: y}}[:1-phase/2]
		kind := []input.DispatchTouchEventType{"touchStart", "touchMove", "touchEnd"}[phase]
		p.touch(kind, fingers...)
	}
	p.Settle()
}

// Emulate sets the media type, such as print, and a media feature. Either may be "".
func (p *Page) Emulate(media, feature, value string) {
	p.t.Helper()
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: features}); err != nil {
		p.t.Fatal(err)
	}
}

func (p *Page) touch(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
	p.t.Helper()
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...)}
	if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event); err != nil {
		p.t.Fatal(err)
	}
}

// Hold keeps a finger on an element until a JavaScript expression is true.
func (p *Page) Hold(selector, until string) {
	p.t.Helper()
	x, y := p.Middle(selector)
	p.touch("touchStart", &input.TouchPoint{X: x, Y: y})
	p.Until("%s", until)
	p.touch("touchEnd")
	p.Settle()
}
