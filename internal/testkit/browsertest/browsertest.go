// Package browsertest opens pages in headless Chromium. A test fails if its page
// logs an error, or asks for anything but its own file or what lies under its address.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/xsolve/xsolve/internal/testkit/testenv"
)

// A Browser is a running Chromium. Starting one is slow, so let subtests share it.
type Browser struct{ ctx context.Context }

// Start starts Chromium for the length of a test. Without it, the test is skipped.
func Start(t *testing.T) *Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(t, "chromium")),
		chromedp.StartTimeout(2*time.Minute),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // It refuses to run as root otherwise.
	}
	allocator, release := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(release)
	ctx, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return &Browser{ctx}
}

// A Page is open in a tab.
type Page struct {
	t       *testing.T
	ctx     context.Context
	address string

	mutex  sync.Mutex
	faults []string
}

// Open saves content under a name, whose extension tells its type, and opens
// it in a window of 1280 by 800.
func (b *Browser) Open(t *testing.T, name string, content []byte) *Page {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return b.Visit(t, address.String())
}

// Visit opens an address in a window of 1280 by 800.
func (b *Browser) Visit(t *testing.T, address string) *Page {
	t.Helper()
	p := &Page{t: t, address: address}
	tab, closeTab := chromedp.NewContext(b.ctx, chromedp.WithListener(p.listen))
	ctx, cancel := context.WithTimeout(tab, 3*time.Minute)
	p.ctx = ctx
	t.Cleanup(func() {
		closeTab()
		cancel()
		p.mutex.Lock()
		defer p.mutex.Unlock()
		for _, fault := range p.faults {
			t.Error(fault)
		}
	})
	p.Do(chromedp.EmulateViewport(1280, 800), chromedp.Navigate(p.address))
	return p
}

func (p *Page) listen(event any) {
	var fault string
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		details, _ := json.Marshal(e.ExceptionDetails)
		fault = fmt.Sprintf("exception: %s", details)
	case *runtime.EventConsoleAPICalled:
		fault = fmt.Sprint("the page called console.", e.Type)
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			fault = "console error: " + e.Entry.Text
		}
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(e.Request.URL, p.address) && !strings.HasPrefix(e.Request.URL, "data:") {
			fault = "request for " + e.Request.URL
		}
	}
	if fault != "" {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.faults = append(p.faults, fault)
	}
}

// Do runs actions, then waits until the page has drawn their effect.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
	Eval[bool](p, `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`)
}

// Click clicks the first element that a CSS selector matches.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Type presses keys, which package kb of chromedp can name.
func (p *Page) Type(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// Drag presses the mouse at the first point, and lets go at the last.
func (p *Page) Drag(points ...[2]float64) {
	p.t.Helper()
	first, last := points[0], points[len(points)-1]
	actions := []chromedp.Action[chromedp.Void]{chromedp.MouseEvent(chromedp.MousePressed, first[0], first[1], chromedp.ButtonLeft, chromedp.ClickCount(1))}
	for _, at := range points[1:] {
		actions = append(actions, chromedp.MouseEvent(chromedp.MouseMoved, at[0], at[1], chromedp.ButtonLeft))
	}
	p.Do(append(actions, chromedp.MouseEvent(chromedp.MouseReleased, last[0], last[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))...)
}

// Await waits until a JavaScript expression is true. If that takes long, the test fails with the page's text.
func (p *Page) Await(expression string) {
	p.t.Helper()
	for deadline := time.Now().Add(40 * time.Second); !Eval[bool](p, "Boolean("+expression+")"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("never true: %s\n%s", expression, Eval[string](p, `document.body.innerText.replace(/\s+/g, " ")`))
		}
	}
}

// Text returns the text of all that a CSS selector matches, joined.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.textContent).join("")`, selector))
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// CheckWidths fails the test if the page scrolls sideways in a narrow or a wide
// window. If XSOLVE_SCREENSHOTS names a directory, it saves both views there.
func (p *Page) CheckWidths(name string) {
	p.t.Helper()
	for _, width := range []int64{390, 1280} {
		p.Do(chromedp.EmulateViewport(width, 800))
		if excess := Eval[int](p, `document.documentElement.scrollWidth - innerWidth`); excess > 0 {
			p.t.Errorf("the page is %d pixels too wide for a window of %d", excess, width)
		}
		if directory := os.Getenv("XSOLVE_SCREENSHOTS"); directory != "" {
			png, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(100))
			if err == nil {
				err = os.WriteFile(filepath.Join(directory, fmt.Sprintf("%s-%d.png", name, width)), png, 0o600)
			}
			if err != nil {
				p.t.Fatal(err)
			}
		}
	}
}
