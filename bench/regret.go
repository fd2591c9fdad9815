package main

// Regret is the time of auto over that of the best engine or switch that a user
// could have named instead.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/dlx"
)

// The target: auto takes at most so many times the best, plus so many seconds.
const regretFactor, regretSeconds = 3, 0.05

type regretBench struct {
	*bench
	match, threads, save string
	cpu                  bool
	above                float64
}

func regretSuite(flags *pflag.FlagSet) func(*bench) error {
	var r regretBench
	flags.StringVar(&r.match, "match", "", "only the instances that match this `regexp`, such as 'held out' or 'queens 13'")
	flags.StringVar(&r.threads, "threads", "1", "the `number` of threads for every run")
	flags.StringVar(&r.save, "save", "", "write the instances into this `folder`, and run nothing")
	flags.BoolVar(&r.cpu, "cpu", false, "go by processor time, which suits one thread on a busy machine")
	flags.Float64Var(&r.above, "above", 1, "look only for a regret above this `factor`, which saves time")
	return func(b *bench) error {
		r.bench = b
		return r.run()
	}
}

func (r *regretBench) run() error {
	match, err := regexp.Compile(r.match)
	if err != nil {
		return err
	}
	r.header("Instance", "auto", "Best", "Its time", "Regret", "On target")
	regrets, misses := map[string][]float64{}, map[string]int{}
	for _, f := range families() {
		set := map[bool]string{false: "tuned", true: "held out"}[f.heldOut]
		for _, size := range f.sizes {
			title := fmt.Sprintf("%s %d, %s", f.name, size, set)
			if !match.MatchString(title) {
				continue
			}
			if r.save != "" {
				if err := os.WriteFile(filepath.Join(r.save, fmt.Sprintf("%s-%d.%s", f.name, size, f.verb)), []byte(f.text(size)), 0o600); err != nil {
					return err
				}
				continue
			}
			auto, best, way, err := r.compare(f.verb, f.text(size))
			if err != nil {
				return err
			}
			verdict := "yes"
			if auto > regretFactor*best+regretSeconds {
				verdict = "**no**"
				misses[set]++
			}
			regrets[set] = append(regrets[set], auto/best)
			r.row(title, figure(auto), way, figure(best), times(auto/best), verdict)
		}
	}
	r.header("Families", "Instances", "Off target", "Mean regret", "Worst")
	for _, set := range []string{"tuned", "held out"} {
		if all := regrets[set]; all != nil {
			r.row(set, fmt.Sprint(len(all)), fmt.Sprint(misses[set]), times(geometricMean(all)), times(slices.Max(all)))
		}
	}
	return nil
}

// compare returns the seconds of auto and of the best way to answer, which may be auto.
// Each way is stopped once it is slower than the best before it.
func (r *regretBench) compare(verb, text string) (auto, best float64, bestWay string, err error) {
	path, err := r.write("instance", []byte(text))
	if err != nil {
		return 0, 0, "", err
	}
	var ways []string
	for _, engine := range dlx.Engines() {
		ways = append(ways, "--engine "+engine)
	}
	if verb == "count" {
		ways = append(ways, "--no-symmetry", "--no-memo")
	}
	hurried, agreed := *r.bench, ""
	auto, best = r.timeout.Seconds(), r.timeout.Seconds()
	for k, way := range ways {
		t, err := hurried.measure(r.own(append([]string{verb, "--json", "--threads", r.threads, path}, strings.Fields(way)...)...))
		if errors.Is(err, context.DeadlineExceeded) {
			continue
		}
		var answer struct{ Status, Count string }
		if err = errors.Join(err, json.Unmarshal([]byte(t.stdout), &answer)); err != nil {
			return 0, 0, "", err
		}
		if agreed != "" && agreed != fmt.Sprint(answer) {
			return 0, 0, "", fmt.Errorf("%s answers %v, and another way %s", way, answer, agreed)
		}
		seconds := t.seconds
		if agreed = fmt.Sprint(answer); r.cpu {
			seconds = t.cpuSeconds
		}
		if seconds < best {
			best, bestWay, hurried.timeout = seconds, way, min(hurried.timeout, time.Duration(t.seconds*float64(time.Second)))
		}
		if k == 0 {
			auto, hurried.timeout = seconds, time.Duration(float64(hurried.timeout)/r.above)
		}
	}
	return auto, best, bestWay, nil
}
