//go:build js

// Wasm is the solver of the static site. It runs in a web worker, and defines one function there:
//
//	xsolve(request, send)
//
// Send gets each event as a line of JSON, and then null. The page stops a search by ending the worker.
package main

import (
	"context"
	"syscall/js"
	"time"

	"github.com/xsolve/xsolve/internal/web/protocol"
)

// A browser gives WebAssembly one thread, and a phone not much memory.
var limits = protocol.Limits{Threads: 1, Memory: 512 << 20, Time: time.Hour}

func main() {
	js.Global().Set("xsolve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() {
			answer(args[0].String(), func(e protocol.Event) { args[1].Invoke(string(e.Line())) })
			args[1].Invoke(nil)
		}()
		return nil
	}))
	select {}
}

func answer(request string, send func(protocol.Event)) {
	if r, err := protocol.Parse([]byte(request)); err != nil {
		send(protocol.Failure(err))
	} else {
		protocol.Answer(context.Background(), r, limits, send)
	}
}
