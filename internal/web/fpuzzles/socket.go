// Package fpuzzles answers the user script that connects the editor f-puzzles to a solver.
// The messages are those of dclamage's SudokuSolver, which the script comes with.
package fpuzzles

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/sync/semaphore"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/web/worker"
)

// The limits of the socket.
const (
	MaxSockets = 16
	MaxMessage = 1 << 20 // bytes, both packed and unpacked
)

// stallTime bounds the wait for the script to take a reply.
const stallTime = 30 * time.Second

var origins = []string{"https://f-puzzles.com", "https://*.f-puzzles.com"}

type message struct {
	Nonce    int64  `json:"nonce"`
	Command  string `json:"command"`
	DataType string `json:"dataType"`
	Data     string `json:"data"` // the puzzle's JSON, packed with lz-string
}

// A reply has the fields of its type.
type reply struct {
	Nonce   int64  `json:"nonce"`
	Type    string `json:"type"`
	Message string `json:"message,omitzero"`

	Solution              []int         `json:"solution,omitzero"`
	SolutionsPerCandidate []json.Number `json:"solutionsPerCandidate,omitzero"`
	*Count
	*Estimate
	*Logic
}

// Handler takes sockets from f-puzzles, and from no other site.
func Handler(pool *worker.Pool) http.Handler {
	places := semaphore.NewWeighted(MaxSockets)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !places.TryAcquire(1) {
			http.Error(w, fmt.Sprintf("%d sockets are open already (MaxSockets)", MaxSockets), http.StatusServiceUnavailable)
			return
		}
		defer places.Release(1)
		socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: origins})
		if err != nil {
			return // Accept has told the client.
		}
		defer socket.CloseNow() //nolint:errcheck // It is closed either way.
		socket.SetReadLimit(MaxMessage)
		converse(r.Context(), socket, pool)
	})
}

// converse answers messages until the socket closes. Each cancels the one before.
func converse(ctx context.Context, socket *websocket.Conn, pool *worker.Pool) {
	var running sync.WaitGroup
	for cancel := func() {}; ; {
		_, data, err := socket.Read(ctx)
		cancel()
		if running.Wait(); err != nil {
			return
		}
		var m message
		err = json.Unmarshal(data, &m)
		send := func(r reply) {
			ctx, cancel := context.WithTimeout(ctx, stallTime)
			defer cancel()
			r.Nonce = m.Nonce
			_ = wsjson.Write(ctx, socket, r) // That closes the socket, which Read then reports.
		}
		work, stop := context.WithCancel(ctx)
		cancel = stop
		running.Go(func() {
			var last reply
			if err == nil {
				last, err = answer(work, m, solver{pool, send})
			}
			switch {
			case work.Err() != nil:
			case err != nil:
				send(reply{Type: "invalid", Message: app.Explain(err)})
			default:
				send(last)
			}
		})
	}
}
