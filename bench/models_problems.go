package main

import (
	"slices"

	"github.com/xsolve/xsolve/csp"
)

// modelData holds a problem's numbers by name. A scalar is a list of one, and a
// table lies row after row.
type modelData map[string][]int

// A modelProblem is stated as a Go programmer would, with no thought for the
// engine. models.py has the same problems for CP-SAT.
type modelProblem struct {
	name        string
	model, data string          // as the manifest names them
	complete    func(modelData) // adds what no data file holds
	state       func(*csp.Builder, modelData)
}

const whyProblem = "why"

func modelProblems() []modelProblem {
	return []modelProblem{
		{"roster", "everyday/roster.mzn", "everyday/roster.dzn", nil, stateRoster},
		{"bins", "everyday/bins.mzn", "everyday/bins.dzn", nil, stateBins},
		{"knapsack", "everyday/knapsack.mzn", "-", knapsackData, stateKnapsack},
		{"seconds", "everyday/seconds.mzn", "-", secondsData, stateSeconds},
		{"ft10", "jobshop/jobshop.mzn", "jobshop/jobshop_ft10.dzn", nil, stateJobShop},
		{"golomb", "golomb/golomb.mzn", "golomb/10.dzn", nil, stateGolomb},
		{whyProblem, "everyday/roster.mzn", "everyday/roster.dzn", grantTooMuchLeave, stateRoster},
	}
}

// grantTooMuchLeave gives five of the seven seniors day 10 off.
func grantTooMuchLeave(data modelData) {
	for nurse := range 5 {
		data["leave"][nurse*data["D"][0]+9] = 1
	}
}

func stateRoster(b *csp.Builder, data modelData) {
	const off, night, shifts, seniors = 0, 3, 4, 7
	nurses, days := data["N"][0], data["D"][0]
	byDay := make([][]csp.Var, days)
	for n := range nurses {
		month := make([]csp.Var, days)
		for d := range month {
			month[d] = b.Range("shift", off, night)
			byDay[d] = append(byDay[d], month[d])
		}
		for d, shift := range month {
			b.Penalize(csp.Index(data["cost"][(n*days+d)*shifts:][:shifts], shift))
			if data["leave"][n*days+d] == 1 {
				b.Rulef("leave of nurse %d on day %d", n+1, d+1).Require(csp.Eq(shift, off))
			}
			if d+1 < days {
				b.Rule("shifts rotate forward").If(csp.Ne(month[d+1], off)).Require(csp.Ge(month[d+1], shift))
			}
			if d+5 < days {
				b.Rule("at most five days running").Require(csp.Ge(csp.CountOf(month[d:d+6], off), 1))
			}
			if d%7 == 5 {
				b.Rule("whole weekends").Prefer(3, csp.Eq(csp.Eq(shift, off), csp.Eq(month[d+1], off)))
			}
			if d+2 < days {
				b.Rule("no single days").If(csp.Eq(shift, off), csp.Eq(month[d+2], off)).Prefer(2, csp.Eq(month[d+1], off))
			}
		}
		b.Rulef("workload of nurse %d", n+1).Require(
			csp.Between(csp.Sub(days, csp.CountOf(month, off)), 14, 17), csp.Le(csp.CountOf(month, night), 5))
	}
	for d, day := range byDay {
		for s := 1; s < shifts; s++ {
			b.Rulef("cover of shift %d on day %d", s, d+1).Require(csp.Eq(csp.CountOf(day, s), data["need"][d*shifts+s]))
			b.Rulef("senior cover of shift %d on day %d", s, d+1).Require(csp.Ge(csp.CountOf(day[:seniors], s), 1))
		}
	}
}

func stateBins(b *csp.Builder, data modelData) {
	const most, capacity = 26, 150
	var bins, loads []csp.Var
	for item := range data["w"] {
		bins = append(bins, b.Range("bin", 1, min(item+1, most)))
	}
	for range most {
		loads = append(loads, b.Range("load", 0, capacity))
	}
	b.BinPacking(bins, data["w"], loads, 1)
	b.Penalize(csp.MaxOf(bins))
}

func knapsackData(data modelData) {
	for i := range 50 {
		data["weight"] = append(data["weight"], 20+i*37%81)
		data["value"] = append(data["value"], 20+i*53%79)
	}
}

func stateKnapsack(b *csp.Builder, data modelData) {
	take := make([]csp.Cond, len(data["weight"]))
	for i := range take {
		take[i] = b.Bool("take")
	}
	b.Require(csp.Le(csp.Dot(data["weight"], take), 1500))
	b.Reward(csp.Dot(data["value"], take))
}

func secondsData(data modelData) {
	for i := 1; i <= 12; i++ {
		length, release := 3600+i*7919%40000, i*104729%150000
		data["length"] = append(data["length"], length)
		data["release"] = append(data["release"], release)
		data["due"] = append(data["due"], release+length+i*15485863%30000)
	}
}

func stateSeconds(b *csp.Builder, data modelData) {
	const week = 7 * 24 * 60 * 60
	var tasks []csp.Task
	for i, length := range data["length"] {
		task := csp.NewTask(b.Range("start", data["release"][i], week), length)
		b.Penalize(csp.Max(0, csp.Sub(task.End(), data["due"][i])))
		tasks = append(tasks, task)
	}
	b.NoOverlap(tasks...)
}

func stateJobShop(b *csp.Builder, data modelData) {
	machines, lengths := data["n_machines"][0], data["job_task_duration"]
	horizon := 0
	for _, length := range lengths {
		horizon += length
	}
	tasks, queues := make([]csp.Task, len(lengths)), make([][]csp.Task, machines)
	for i, machine := range data["job_task_machine"] {
		tasks[i] = csp.NewTask(b.Range("start", 0, horizon), lengths[i])
		queues[machine] = append(queues[machine], tasks[i])
	}
	var ends []csp.Expr
	for job := range slices.Chunk(tasks, machines) {
		for i, task := range job[1:] {
			b.Require(csp.Ge(task.Start, job[i].End()))
		}
		ends = append(ends, job[len(job)-1].End())
	}
	for _, queue := range queues {
		b.NoOverlap(queue...)
	}
	b.Penalize(csp.MaxOf(ends))
}

func stateGolomb(b *csp.Builder, data modelData) {
	n := data["m"][0]
	marks := []csp.Var{b.Var("mark", 0)}
	var distances []csp.Var
	for i := 1; i < n; i++ {
		mark := b.Range("mark", 1, n*n)
		b.Require(csp.Gt(mark, marks[i-1]))
		for _, earlier := range marks {
			distances = append(distances, b.Define("distance", csp.Sub(mark, earlier)))
		}
		marks = append(marks, mark)
	}
	b.AllDifferent(distances...)
	b.Require(csp.Lt(marks[1], csp.Sub(marks[n-1], marks[n-2]))) // of a ruler and its mirror image, one
	b.Penalize(csp.Of(marks[n-1]))
}
