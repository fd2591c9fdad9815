package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/web/protocol"
)

//go:embed page.js
var editTimer string

type pageBench struct {
	*bench
	manifest, site, chromium string
	every, requests          int
}

func pageSuite(flags *pflag.FlagSet) func(*bench) error {
	var p pageBench
	flags.StringVar(&p.manifest, "manifest", "", "the `table` of the suite variants, whose f-puzzles are edited")
	flags.StringVar(&p.site, "site", "", "the `folder` of a built static site, to measure that too")
	flags.StringVar(&p.chromium, "chromium", "chromium", "the `path` of Chromium")
	flags.IntVar(&p.every, "every", 1, "take every `n`th puzzle; 0 takes none")
	flags.IntVar(&p.requests, "requests", 10_000, "follow the server's memory over `n` requests, on Linux")
	return func(b *bench) error {
		p.bench = b
		return p.run()
	}
}

func (p *pageBench) run() error {
	ctx, stop := context.WithCancel(context.Background())
	server := exec.CommandContext(ctx, p.xsolve, "serve", "--port", "0")
	defer server.Wait() //nolint:errcheck // It is killed.
	defer stop()
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return err
	}
	address, err := bufio.NewReader(stdout).ReadString('\n')
	if address = strings.TrimSpace(address); err == nil && p.requests > 0 {
		err = p.followMemory(address, server.Process.Pid)
	}
	if err != nil || p.every == 0 {
		return err
	}
	p.header("Milliseconds until verdict and candidates are drawn", "Puzzles", "Median", "90th percentile", "Over 3 s")
	if err := p.timeEdits(ctx, "Server", address); err != nil || p.site == "" {
		return err
	}
	host := httptest.NewServer(http.FileServer(http.Dir(p.site)))
	defer host.Close()
	if err := p.timeEdits(ctx, "Static site", host.URL); err != nil {
		return err
	}
	return p.weighSite()
}

// timeEdits opens each puzzle in Chromium, removes a clue, and undoes that.
func (p *pageBench) timeEdits(ctx context.Context, name, address string) error {
	rows, err := readManifest(p.manifest)
	if err != nil {
		return err
	}
	rows = slices.DeleteFunc(rows, func(row map[string]string) bool {
		return !strings.HasPrefix(row["format"], "fpuzzles") || row["required"] != "yes"
	})
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(p.chromium), chromedp.StartTimeout(p.timeout),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, release := chromedp.NewExecAllocator(ctx, options...)
	defer release()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1280, 800), chromedp.Navigate(address)); err != nil {
		return err
	}
	var removing, restoring []float64
	for group := range slices.Chunk(rows, p.every) {
		text, err := os.ReadFile(filepath.Join(filepath.Dir(p.manifest), group[0]["file"]))
		if err != nil {
			return err
		}
		quoted, _ := json.Marshal(string(text))
		took, err := chromedp.Run(ctx, chromedp.Evaluate[[]float64](fmt.Sprintf("%s(%s)", editTimer, quoted), chromedp.EvalAwaitPromise))
		if err != nil {
			return fmt.Errorf("%s: %w", group[0]["file"], err)
		}
		if len(took) > 0 {
			removing, restoring = append(removing, took[0]), append(restoring, took[1])
		}
	}
	p.spread(name+": a clue is removed", removing)
	p.spread(name+": it is put back", restoring)
	return nil
}

func (p *pageBench) spread(name string, milliseconds []float64) {
	slices.Sort(milliseconds)
	n := len(milliseconds)
	inTime, _ := slices.BinarySearch(milliseconds, 3000)
	p.row(name, strconv.Itoa(n), figure(milliseconds[n/2]), figure(milliseconds[n*9/10]), strconv.Itoa(n-inTime))
}

func (p *pageBench) weighSite() error {
	p.header("Static site", "kB", "kB with gzip")
	files, err := os.ReadDir(p.site)
	for _, file := range files {
		content, err := os.ReadFile(filepath.Join(p.site, file.Name()))
		if err != nil {
			return err
		}
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(content) // A buffer takes any write.
		_ = w.Close()
		p.row(file.Name(), figure(float64(len(content))/1000), figure(float64(packed.Len())/1000))
	}
	return err
}

// followMemory sends small requests, good and bad, and now and then one that it abandons.
func (p *pageBench) followMemory(address string, server int) error {
	verbs := []string{"read", "solve", "candidates", "why", "count", "draw", "steps"}
	texts := []string{"1.3..4.....3..2.", "12343412........", "1.3..4...2.3..2.", "{board: 4x4, pieces: {set: dominoes, count: 8}}", "a b\na\nb", "sudoku: 2"}
	p.header("Requests", "Server, MB", "Its workers, MB")
	for i := 1; i <= p.requests; i++ {
		r, patience := protocol.Request{Version: protocol.Version, Verb: verbs[i%len(verbs)], Text: texts[i%len(texts)]}, p.timeout
		abandoned := i%200 == 50
		if abandoned {
			r.Verb, r.Text, patience = "count", "sudoku: 1", 20*time.Millisecond
		}
		body, _ := json.Marshal(r)
		response, err := (&http.Client{Timeout: patience}).Post(address+"api", "application/json", bytes.NewReader(body))
		if err == nil {
			_, err = io.Copy(io.Discard, response.Body)
			_ = response.Body.Close() // It was only read.
		}
		if err != nil && !abandoned {
			return err
		}
		if i%max(p.requests/5, 1) == 0 {
			p.row(strconv.Itoa(i), figure(resident(strconv.Itoa(server))), figure(resident(children(server)...)))
		}
	}
	return nil
}

func children(process int) (ids []string) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", process))
	for _, list := range lists {
		content, _ := os.ReadFile(list) // Its thread may have ended.
		ids = append(ids, strings.Fields(string(content))...)
	}
	return ids
}

// resident returns the megabytes that some processes hold now.
func resident(ids ...string) (megabytes float64) {
	for _, id := range ids {
		var size, pages int
		content, _ := os.ReadFile("/proc/" + id + "/statm") // One that has ended holds nothing.
		_, _ = fmt.Sscan(string(content), &size, &pages)
		megabytes += float64(pages*os.Getpagesize()) / 1e6
	}
	return megabytes
}
