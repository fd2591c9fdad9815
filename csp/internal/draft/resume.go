package draft

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// Resume reverses Build, with the given domains. The draft shares no helper that it gets with the old ones.
func Resume(net *network.Network, domains []network.Domain, notes Notes) *Draft {
	notes.Rules, notes.Origins, notes.Preferences = slices.Clip(notes.Rules), slices.Clip(notes.Origins), slices.Clip(notes.Preferences)
	notes.Guidance.Hint, notes.Guidance.Branchings = slices.Clip(notes.Guidance.Hint), slices.Clip(notes.Guidance.Branchings)
	d := &Draft{Variables: make([]network.Variable, len(domains)), constraints: slices.Clip(net.Constraints), notes: notes}
	for x, v := range net.Variables {
		d.Variables[x] = network.Variable{Name: v.Name, Domain: domains[x], Helper: v.Helper}
	}
	for i, name := range notes.Rules {
		remember(&d.ruleNumbers, name, int32(i+1))
	}
	for i, x := range net.Objective.Vars {
		Scope{Draft: d}.addTerm(&d.cost, net.Objective.Coeffs[i], x)
	}
	return d
}
