package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/xsolve/xsolve/internal/web/protocol"
	"github.com/xsolve/xsolve/internal/web/worker"
)

// TestMain lets the test binary be its own worker.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "worker" {
		m.Run()
	} else if err := worker.Serve(os.Stdin, os.Stdout); err != nil {
		os.Exit(1)
	}
}

const (
	unique  = "1.3..4.....3..2."
	endless = "sudoku: 1" // to count
)

var usual = protocol.Limits{Threads: 1, Memory: 1 << 30, Time: 30 * time.Second}

func serve(t *testing.T, limits protocol.Limits) (address string, _ *worker.Pool) {
	t.Helper()
	pool := worker.NewPool(t.Context(), limits, os.Args[0], "worker")
	server := httptest.NewServer(Handler(pool))
	t.Cleanup(server.Close)
	return server.URL, pool
}

func request(verb, text string) string {
	body, _ := json.Marshal(protocol.Request{Version: protocol.Version, Verb: verb, Text: text})
	return string(body)
}

// send posts a body, or without one gets. The headers come in pairs.
func send(ctx context.Context, t *testing.T, address, body string, headers ...string) *http.Response {
	t.Helper()
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, address, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	if body == "" {
		r.Method = http.MethodGet
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func expect(t *testing.T, response *http.Response, status int, want string) {
	t.Helper()
	if got, err := io.ReadAll(response.Body); err != nil || response.StatusCode != status || !strings.Contains(string(got), want) {
		t.Errorf("got %s with %.300s (%v), want %d with %s", response.Status, got, err, status, want)
	}
}

func TestOnlyThePageIsAnswered(t *testing.T) {
	address, _ := serve(t, usual)
	count := request("count", unique)
	for _, c := range []struct {
		path, body string
		headers    []string
		status     int
		want       string
	}{
		{"/", "", nil, 200, "<title>xsolve"},
		{"/api", count, nil, 200, `"count":"1"`},
		{"/api", count, []string{"Origin", address}, 200, `"count":"1"`},
		{"/api", count, []string{"Host", "localhost:1", "Origin", "http://localhost:1"}, 200, `"count":"1"`},
		{"/", "", []string{"Host", "other.example"}, 403, "only to the names"},
		{"/api", count, []string{"Host", "localhost.example", "Origin", "http://localhost.example"}, 403, "only to the names"},
		{"/api", count, []string{"Origin", "https://other.example"}, 403, "its own page"},
		{"/api", count, []string{"Origin", "https://f-puzzles.com"}, 403, "its own page"},
		{"/api", count, []string{"Origin", "http://127.0.0.1:1"}, 403, "its own page"},
		{"/api", count, []string{"Origin", "null"}, 403, "its own page"},
		{"/server.go", "", nil, 404, ""},
		{"/api", "[", nil, 400, "cannot read the request"},
		{"/api", `{"version":1,"verb":"count","path":"x"}`, nil, 400, "unknown field"},
		{"/api", `{"verb":"count"}`, nil, 400, "version 1"},
		{"/api", strings.Repeat(" ", protocol.MaxRequest+1), nil, 413, "MaxRequest"},
	} {
		response := send(t.Context(), t, address+c.path, c.body, c.headers...)
		if expect(t, response, c.status, c.want); response.Header.Get("Content-Security-Policy") != policy {
			t.Errorf("%s has no policy", c.path)
		}
	}
}

func TestTheStaticSiteHasTheServersPolicy(t *testing.T) {
	index, err := fs.ReadFile(Files(), "index.html")
	if want, _, _ := strings.Cut(policy, "; frame-ancestors"); err != nil || !strings.Contains(string(index), `content="`+want+`"`) {
		t.Errorf("index.html lacks %s (%v)", want, err)
	}
}

// takeTurns takes turns of the pool for the rest of a test, as soon as they are free.
func takeTurns(t *testing.T, pool *worker.Pool, n int) {
	t.Helper()
	for deadline := time.Now().Add(usual.Time / 2); n > 0; {
		if end, err := pool.Admit(t.Context()); err == nil {
			t.Cleanup(end)
			n--
		} else if time.Now().After(deadline) {
			t.Fatal("a request keeps its turn")
		}
	}
}

func TestHangingUpEndsTheSearchAndFreesItsTurn(t *testing.T) {
	t.Parallel()
	address, pool := serve(t, usual)
	ctx, hangUp := context.WithCancel(t.Context())
	first, err := bufio.NewReader(send(ctx, t, address+"/api", request("count", endless)).Body).ReadString('\n')
	if hangUp(); err != nil || !strings.HasPrefix(first, `{"progress":`) {
		t.Fatalf("got %q, %v", first, err)
	}
	takeTurns(t, pool, worker.MaxRunning)
	expect(t, send(t.Context(), t, address+"/api", request("count", unique)), 503, "MaxRunning")
}

func TestARequestPastALimitEndsAlone(t *testing.T) {
	for want, c := range map[string]struct {
		limits protocol.Limits
		text   string
	}{
		`"stopped":"stopped at the time limit`:  {protocol.Limits{Threads: 1, Memory: 1 << 30, Time: 300 * time.Millisecond}, endless},
		"stopped at the memory limit of 16 MiB": {protocol.Limits{Threads: 1, Memory: 16 << 20, Time: time.Minute}, "{board: 150x150, pieces: pentominoes, fill: false}"},
	} {
		address, _ := serve(t, c.limits)
		expect(t, send(t.Context(), t, address+"/api", request("count", c.text)), 200, want)
		expect(t, send(t.Context(), t, address+"/api", request("read", unique)), 200, `"kind":"sudoku"`)
	}
}

func TestAWorkerThatFailsIsAnError(t *testing.T) {
	server := httptest.NewServer(Handler(worker.NewPool(t.Context(), usual, fmt.Sprint(t.TempDir(), "/missing"))))
	defer server.Close()
	for range worker.MaxRunning + 1 {
		expect(t, send(t.Context(), t, server.URL+"/api", request("count", unique)), 200, `{"error":{"message":"the solver failed`)
	}
}
