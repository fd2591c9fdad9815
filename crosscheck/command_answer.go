package crosscheck

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
)

// A commandAnswer reads a program's output into a hearing.
type commandAnswer struct {
	*hearing
	form         solve.Form[*exactcover.Problem, exactcover.Solution]
	expectedCode int
}

var (
	knuthCost  = regexp.MustCompile(`The optimum cost is \$(\d+)`)
	knuthCount = regexp.MustCompile(`Altogether (\d+) solution`)
	bareCount  = regexp.MustCompile(`^(\d+)(\+?)$`)
)

func (a *commandAnswer) read(out output) error {
	if bytes.HasPrefix(bytes.TrimSpace(out.stdout), []byte("{")) {
		return a.readRecords(out)
	}
	if out.cut {
		return fmt.Errorf("it printed too much: %w", sat.ErrGaveUp)
	}
	both := slices.Concat(out.stdout, []byte("\n"), out.stderr)
	if match := knuthCost.FindSubmatch(both); match != nil {
		// The count beside it is of improvements, not of solutions.
		cost, err := strconv.ParseInt(string(match[1]), 10, 64)
		a.Cost, a.Count = &cost, big.NewInt(1)
		return err
	}
	if match := knuthCount.FindSubmatch(both); match != nil {
		return a.readCount(string(match[1]), true)
	}
	for _, line := range []string{lastLine(out.stdout), lastLine(out.stderr)} {
		if match := bareCount.FindStringSubmatch(line); match != nil {
			return a.readCount(match[1], match[2] == "")
		}
		if line == "unknown" {
			a.expectedCode = 3
			return sat.ErrGaveUp
		}
	}
	return errors.New("it printed neither a count nor JSON" + out.complaint())
}

func (a *commandAnswer) readCount(digits string, exact bool) error {
	n, ok := new(big.Int).SetString(digits, 10)
	if !ok || n.Sign() < 0 {
		return fmt.Errorf("its count %s is no number", text.Quote(digits))
	}
	if !exact && n.Sign() == 0 && a.Count.Sign() == 0 {
		return sat.ErrGaveUp // "At least none" says nothing.
	}
	return a.count(n, exact)
}

// A record holds the fields of xsolve's JSON that make a claim.
type record struct {
	Status, Error string
	Solution      exactcover.Solution
	Count         json.Number
	Complete      *bool
	Cost          *int64
	Optimal       bool
}

func (a *commandAnswer) readRecords(out output) error {
	// Knuth's format leaves unusable options out, so its numbers are not ours.
	var written []int
	for k := range a.form.Problem.NumOptions() {
		if a.form.Problem.Usable(k) {
			written = append(written, k)
		}
	}
	for line := range bytes.Lines(out.stdout) {
		var r record
		if len(bytes.TrimSpace(line)) == 0 || out.cut && !bytes.HasSuffix(line, []byte("\n")) {
			continue
		}
		if err := json.Unmarshal(line, &r); err != nil {
			return fmt.Errorf("it printed %s: %w", text.Quote(line), err)
		}
		if err := a.readRecord(r, written); err != nil {
			return err
		}
	}
	if a.Count.Sign() == 0 && !a.Complete {
		return errors.New("its JSON holds no solution, count or status")
	}
	return nil
}

func (a *commandAnswer) readRecord(r record, written []int) error {
	switch r.Status {
	case "error":
		return fmt.Errorf("it reports the error %s", text.Quote(r.Error))
	case "unknown":
		a.expectedCode = 3
		return sat.ErrGaveUp
	case "none":
		a.expectedCode = 1
		return a.count(new(big.Int), true)
	}
	if r.Solution != nil {
		if err := a.readSolution(r, written); err != nil {
			return err
		}
	}
	if r.Count == "" {
		return nil
	}
	exact := r.Complete == nil || *r.Complete
	a.listedAll = exact && string(r.Count) == strconv.Itoa(len(a.solutions))
	return a.readCount(string(r.Count), exact)
}

func (a *commandAnswer) readSolution(r record, written []int) error {
	options := exactcover.Solution{}
	for _, number := range r.Solution {
		if number < 1 || number > len(written) {
			return fmt.Errorf("its solution has option %d, which does not exist", number)
		}
		options = append(options, written[number-1])
	}
	slices.Sort(options)
	solution, err := a.form.Decode(options)
	if err != nil {
		return err
	}
	if err := a.add(solution); err != nil {
		return err
	}
	switch cost := a.form.Problem.TotalCost(options); {
	case r.Cost != nil && *r.Cost != cost:
		return fmt.Errorf("its solution costs %d, not %d", cost, *r.Cost)
	case r.Optimal && a.form.Problem.HasCosts():
		return a.cheapest(solution, cost, nil)
	}
	return nil
}
