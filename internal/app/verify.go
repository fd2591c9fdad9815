package app

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/solve"
)

// A VerifyRequest asks whether what solve printed is right.
type VerifyRequest struct {
	Request
	// Answers is solve's output, as text or JSON. Verify takes those about the problem.
	Answers *kind.Transcript
	// Next is the problem that follows in the input, or nil.
	Next *input.Problem
}

// A Verification has no Valid if there was nothing to check. If the answer is
// not valid, Error says why.
type Verification struct {
	Record
	Valid *bool `json:"valid,omitzero"`
}

// Verify checks solutions without search. Count tells how many hold.
func Verify(ctx context.Context, r VerifyRequest) (Verification, error) {
	c, reader, err := beginAs[kind.ClaimReader](r.Request, "verify")
	t := r.Answers
	if t.Last, t.Next = r.Next == nil, nil; !t.Last {
		t.Next = r.Next.Instance
	}
	claims := jsonClaims(ctx, t, r.Problem.Index, reader)
	if !atJSON(t) {
		if err == nil && !t.Last && c.sudoku() == nil {
			err = errors.New("text does not tell which problem of the input a solution is for: give --problem, or solve with --json")
		}
		if claims = skipLines(t); err == nil {
			claims = reader.Claims(ctx, t)
		}
	}
	v := verifier{call: c, seen: map[[sha256.Size]byte]bool{}}
	wrong, first := errors.New("there is no answer for it"), true
	for claim := range claims {
		if first {
			wrong, first = nil, false
		}
		if err = cmp.Or(err, ctx.Err()); solve.Stopped(err) {
			break
		}
		if wrong == nil && err == nil {
			if wrong = v.check(claim); wrong != nil {
				wrong = fmt.Errorf("the answer on line %d: %w", claim.Line, wrong)
			}
		}
	}
	if err != nil {
		return Verification{Record: c.failure(err)}, err
	}
	result := c.verification(kind.Solved, wrong)
	if result.Count = fmt.Sprint(v.checked); wrong == nil && v.checked == 0 {
		result.Status, result.Valid = kind.Unknown, nil
		result.Stopped = tellStop(v.absent, `where there is none, "xsolve prove" can show it`)
	}
	return result, nil
}

func (c *call) verification(status kind.Status, wrong error) Verification {
	v := Verification{c.record(status), new(wrong == nil)}
	if wrong != nil {
		v.Status, v.Error = kind.Error, wrong.Error()
	}
	return v
}

// A verifier checks the claims about one problem.
type verifier struct {
	*call
	checked int64 // solutions that hold
	absent  error // why there is no solution to check
	seen    map[[sha256.Size]byte]bool
}

func (v *verifier) check(c kind.Claim) error {
	switch {
	case c.Err != nil:
		return c.Err
	case c.Count != "" && c.Count != fmt.Sprint(v.checked):
		return fmt.Errorf("it counts %s solutions, but %d are listed", c.Count, v.checked)
	case c.Status == kind.None && v.checked > 0:
		return errors.New("it says none, after a solution")
	case c.Solution == nil:
		v.absent = fmt.Errorf("the answer is %q, which holds no solution to check", c.Status)
		return nil
	}
	if err := v.solvable.Verify(c.Solution); err != nil {
		return err
	}
	if cost := v.stated(v.solvable.Cost(c.Solution)); c.Cost != nil && *c.Cost != cost {
		return fmt.Errorf("the solution costs %d, not %d", cost, *c.Cost)
	}
	if kind.AsCover(v.instance) != nil {
		slices.Sort(c.Solution)
	}
	// Twin options read the same as text, and so may their solutions.
	digest := sha256.Sum256(fmt.Append(nil, c.Solution))
	if v.seen[digest] && !c.MayRepeat {
		return errors.New("the solution is listed twice")
	}
	v.seen[digest] = true
	v.checked++
	return nil
}

// atJSON reports whether the line opens an object, and is no item's name.
func atJSON(t *kind.Transcript) bool {
	inner, ok := strings.CutPrefix(t.Line, "{")
	return ok && (inner == "" || strings.HasPrefix(strings.TrimSpace(inner), `"`))
}

// jsonClaims takes the objects with a problem's index. Those without one are about
// the last problem, or else one each. The reader is nil if the problem is bad.
func jsonClaims(ctx context.Context, t *kind.Transcript, index int, reader kind.ClaimReader) iter.Seq[kind.Claim] {
	return func(yield func(kind.Claim) bool) {
		for first := true; t.More(); first = false {
			var r struct {
				Index    int
				Status   kind.Status
				Solution *json.RawMessage
				Cost     *int64
				Count    json.Number // as a string or a number
			}
			err := json.Unmarshal([]byte(t.Line), &r)
			if !first && err == nil && r.Index != index && (r.Index != 0 || !t.Last) {
				return
			}
			found := kind.Claim{Line: t.Number(), Status: r.Status, Cost: r.Cost, Count: string(r.Count), Err: err}
			if r.Solution != nil && err == nil && reader != nil {
				found.Solution, found.Err = reader.UnmarshalSolution(ctx, *r.Solution)
			}
			if t.Advance(); !yield(found) {
				return
			}
		}
	}
}

// skipLines passes over the line that answers a bad problem; after the last problem, over all.
func skipLines(t *kind.Transcript) iter.Seq[kind.Claim] {
	return func(func(kind.Claim) bool) {
		for first := true; t.More() && (first || t.Last); first = false {
			t.Advance()
		}
	}
}
