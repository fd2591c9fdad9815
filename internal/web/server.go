// Package web is the page's server: a second face of package app, beside the command.
//
// It serves the files of the page, answers the requests of package protocol at /api,
// and answers the user script of f-puzzles on a socket. All solving happens in the
// processes of package worker. The page's source is in the folder page.
package web

import (
	"context"
	"embed"
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/web/fpuzzles"
	"github.com/xsolve/xsolve/internal/web/protocol"
	"github.com/xsolve/xsolve/internal/web/worker"
)

// DefaultPort is the one that the user script of f-puzzles connects to.
const DefaultPort = 4545

//go:embed static
var static embed.FS

// Files returns those of the page.
func Files() fs.FS {
	files, _ := fs.Sub(static, "static") // The name is valid.
	return files
}

// policy is the content security policy. index.html repeats it for the static site,
// but for frame-ancestors, which only a header can give.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// replayPolicy is that of the frame for a replay, which is one file with its script
// inside. The sandbox gives it an origin of its own, which the server refuses.
const replayPolicy = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; " +
	"sandbox allow-scripts; frame-ancestors 'self'"

// stallTime bounds the wait for a client to send or to take bytes.
const stallTime = 30 * time.Second

// Serve answers on a listener until the context ends.
func Serve(ctx context.Context, listener net.Listener, pool *worker.Pool) error {
	server := &http.Server{
		Handler: Handler(pool), ReadHeaderTimeout: stallTime, IdleTimeout: 2 * time.Minute,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })() // Serve tells of any fault.
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Handler answers requests that are addressed to this machine, and come from no other site.
func Handler(pool *worker.Pool) http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(Files()))
	routes.Handle("POST /api", api{pool})
	socket := fpuzzles.Handler(pool)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		if r.URL.Path == "/replay.html" {
			header.Set("Content-Security-Policy", replayPolicy)
		}
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-cache")
		switch origin := r.Header.Get("Origin"); {
		case !isLoopback(r.Host): // A site can point a name of its own at this machine.
			refuse(w, http.StatusForbidden, errors.New("xsolve answers only to the names localhost and 127.0.0.1"))
		case r.URL.Path == "/" && strings.EqualFold(r.Header.Get("Upgrade"), "websocket"):
			socket.ServeHTTP(w, r)
		case origin != "" && origin != "http://"+r.Host:
			refuse(w, http.StatusForbidden, errors.New("xsolve answers only its own page"))
		default:
			routes.ServeHTTP(w, r)
		}
	})
}

func isLoopback(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	return slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, name)
}

const eventsType = "application/x-ndjson"

func refuse(w http.ResponseWriter, status int, err error) {
	w.Header().Set("Content-Type", eventsType)
	w.WriteHeader(status)
	_, _ = w.Write(protocol.Failure(err).Line()) // There is nobody else to tell.
}

// An api answers the requests of package protocol. A client stops one by hanging up.
type api struct{ pool *worker.Pool }

func (a api) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	end, err := a.pool.Admit(r.Context())
	if err != nil {
		refuse(w, http.StatusServiceUnavailable, err)
		return
	}
	defer end()
	// A client that stalls must not keep its turn. Setting a deadline fails only on a closed connection.
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(stallTime))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, protocol.MaxRequest))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		refuse(w, http.StatusRequestEntityTooLarge, text.TooMany("bytes", "MaxRequest", protocol.MaxRequest))
		return
	}
	var request protocol.Request
	if err == nil {
		request, err = protocol.Parse(body)
	}
	if err != nil {
		refuse(w, http.StatusBadRequest, err)
		return
	}
	_ = connection.SetReadDeadline(time.Time{})
	w.Header().Set("Content-Type", eventsType)
	send := func(line []byte) error {
		_ = connection.SetWriteDeadline(time.Now().Add(stallTime))
		if _, err := w.Write(line); err != nil {
			return err
		}
		return connection.Flush()
	}
	if err := a.pool.Answer(r.Context(), request, send); err != nil {
		_ = send(protocol.Failure(err).Line()) // The client may be gone.
	}
}
