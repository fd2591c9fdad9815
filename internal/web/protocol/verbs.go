package protocol

import (
	"bytes"
	"context"
	"io"
	"runtime"
	"slices"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/render/trace"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku/format"
)

// verbs has, for each verb, the function that returns its last event.
var verbs = map[string]func(context.Context, *call) (Event, error){
	"unpack":     unpack,
	"read":       read,
	"palette":    palette,
	"solve":      solveOrList,
	"count":      count,
	"estimate":   estimate,
	"candidates": candidates,
	"why":        why,
	"minimize":   minimize,
	"steps":      steps,
	"check":      check,
	"export":     export,
	"draw":       drawPicture,
	"trace":      replay,
}

const (
	// checkTime is each engine's share in a check, which a person waits for.
	checkTime = 2 * time.Second
	// estimateTime is what an estimate spends.
	estimateTime = 2 * time.Second
)

// unpack turns a file's bytes into text, as the readers would.
func unpack(_ context.Context, c *call) (Event, error) {
	decoded, err := text.Decode(bytes.NewReader(c.File))
	if err != nil {
		return Event{}, err
	}
	content, err := io.ReadAll(io.LimitReader(decoded, MaxText+1))
	switch {
	case err != nil:
		return Event{}, err
	case len(content) > MaxText:
		return Event{}, text.TooMany("bytes", "MaxText", MaxText)
	case !utf8.Valid(content):
		content, _ = charmap.Windows1252.NewDecoder().Bytes(content) // It takes every byte.
	}
	c.output.text.Write(content)
	return plainResult(struct{}{})
}

func solveOrList(ctx context.Context, c *call) (Event, error) {
	report := func(r app.Record) { c.send(Event{Solution: &r}) }
	return result(app.Solve(ctx, app.SolveRequest{
		Request: c.request(), Limit: c.Limit, Distinct: c.Distinct,
		Each: func(r app.Record) error { report(r); return nil }, Improved: report,
	}))
}

func count(ctx context.Context, c *call) (Event, error) {
	r := app.CountRequest{Request: c.request(), Limit: c.Limit, Distinct: c.Distinct}
	if p := kind.AsSudoku(r.Problem.Instance); p == nil || !p.IsClassic() || c.Limit > 0 {
		return result(app.Count(ctx, r))
	}
	// The 9x9 kernel tells no progress, so it counts up to each power of ten in turn.
	for r.Limit = 100_000; ; r.Limit *= 10 {
		found, err := app.Count(ctx, r)
		if err != nil || *found.Complete || found.Stopped != "" {
			return result(found, err)
		}
		c.send(Event{Progress: &Progress{Solutions: found.Count, Nodes: found.Nodes}})
	}
}

func estimate(ctx context.Context, c *call) (Event, error) {
	return result(app.Estimate(ctx, app.EstimateRequest{Request: c.request(), Effort: estimateTime}))
}

func candidates(ctx context.Context, c *call) (Event, error) {
	return result(app.CountCandidates(ctx, c.request(), c.Limit))
}

func why(ctx context.Context, c *call) (Event, error) { return result(app.Why(ctx, c.request())) }

func minimize(ctx context.Context, c *call) (Event, error) {
	return result(app.Minimize(ctx, app.MinimizeRequest{Request: c.request(), Format: format.YAML}))
}

func steps(ctx context.Context, c *call) (Event, error) {
	return result(app.Steps(ctx, app.StepsRequest{Request: c.request(), Limit: int(c.Limit)}))
}

func check(ctx context.Context, c *call) (Event, error) {
	r := app.CheckRequest{Request: c.request(), Comparison: app.Comparison{Limit: c.Limit, Timeout: checkTime}}
	if runtime.GOARCH == "wasm" && r.Problem.Err == nil { // gophersat never gives way, so there no timer could stop it.
		r.Solvers = slices.DeleteFunc(crosscheck.Engines(r.Problem.Instance.Solvable()), func(s crosscheck.Solver) bool { return s.Name() == "sat" })
	}
	return result(app.Check(ctx, r))
}

func export(ctx context.Context, c *call) (Event, error) {
	return result(app.Export(ctx, app.ExportRequest{Request: c.request(), Format: c.To, To: &c.output}))
}

// drawPicture draws the problem, with the request's solution if that is one.
func drawPicture(ctx context.Context, c *call) (Event, error) {
	r := c.request()
	drawer, drawn := r.Problem.Instance.(kind.Drawer)
	claims, read := r.Problem.Instance.(kind.ClaimReader)
	if c.Solution == nil || !drawn || !read || drawer.Drawable() != nil {
		return result(app.Draw(ctx, app.DrawRequest{Request: r, Show: app.ShowPuzzle, To: &c.output}))
	}
	solution, err := claims.UnmarshalSolution(ctx, c.Solution)
	if err == nil {
		err = r.Problem.Instance.Solvable().Verify(solution)
	}
	if err == nil {
		err = drawer.Draw(&c.output, solution, solve.Possibilities{})
	}
	return result(app.Record{Input: r.Problem.Input, Index: r.Problem.Index, Status: kind.Solved}, err)
}

func replay(ctx context.Context, c *call) (Event, error) {
	r, err := app.Trace(ctx, app.TraceRequest{Request: c.request(), Settings: trace.Settings{Limit: 1}})
	if err == nil {
		err = r.Trace.WriteHTML(&c.output)
	}
	return result(r, err)
}
