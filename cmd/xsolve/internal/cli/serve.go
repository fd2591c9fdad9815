package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/web"
	"github.com/xsolve/xsolve/internal/web/protocol"
	"github.com/xsolve/xsolve/internal/web/worker"
)

// pageWorkerVerb is the hidden verb by which serve starts the processes that solve.
const pageWorkerVerb = "page-worker"

func serveVerb() verb {
	return verb{
		name:    "serve",
		summary: "paste or draw a problem in your browser",
		about: `Prints the address of a page on this machine, and serves it until you press Ctrl-C.
There you can set a variant Sudoku, paint a tiling, or paste anything that xsolve reads.
On the default port it also answers the solver script of f-puzzles.`,
		examples: []example{
			{"xsolve serve", "then open the address that it prints"},
			{"xsolve serve --port 0 --timeout 1h", "on any free port, with time for long counts"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			limits := protocol.Limits{Memory: 2 << 30}
			port := flags.Uint16("port", web.DefaultPort, "the `number` of the port; 0 picks a free one")
			flags.VarP(parsed(&limits.Threads, parseThreads), "threads", "j", "use `n` threads for a request (default: all cores)")
			flags.Var(parsed(&limits.Time, parseDuration), "timeout", "stop each request after this `time` (default 10m)")
			flags.Var(parsed(&limits.Memory, parseSize), "memory", "stop a request that needs more than this `size` (default 2GiB)")
			return func(ctx context.Context, s *session, operands []string) error {
				if len(operands) > 0 {
					return errors.New("serve takes no input: drop the file on the page")
				}
				limits.Threads, limits.Time = cmp.Or(limits.Threads, s.threads), cmp.Or(limits.Time, 10*time.Minute)
				return serve(ctx, s, *port, limits)
			}
		},
	}
}

func serve(ctx context.Context, s *session, port uint16, limits protocol.Limits) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w; --port 0 picks a free port", err)
	}
	fmt.Fprintf(s.out, "http://%v/\n", listener.Addr())
	if err := s.stdout.Flush(); err != nil {
		return err
	}
	if s.terminal {
		fmt.Fprintln(s.log, "Open that address in your browser. Ctrl-C ends the server.")
	}
	return web.Serve(ctx, listener, worker.NewPool(ctx, limits, self, pageWorkerVerb))
}
