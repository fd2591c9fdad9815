// Package csp solves constraint problems over finite integer domains.
//
// A [Builder] collects variables and constraints into a [Model]. [Solutions],
// [Count] and [Cheapest] search it, with one of two engines: "propagate", the
// fast default, or "csp", the textbook's AC-3 followed by backtracking, whose
// every step can be watched with [Observe]. [AC3] runs the first half alone.
//
// [ToCover] and [ToCNF] lower a model to an exact-cover problem or a formula
// with the same number of solutions, and [FromCover] goes the other way.
package csp
