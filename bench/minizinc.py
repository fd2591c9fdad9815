"""Gives CP-SAT a FlatZinc file that was flattened for xsolve, with the same global constraints.

    python minizinc.py -f -s -t MILLISECONDS FILE

It prints the protocol's status lines without the solution, and the time of the solver alone.
"""
import re
import sys

from ortools.sat.python import cp_model

WIDE = 10**9
model, names = cp_model.CpModel(), {"true": 1, "false": 0}
Domain = cp_model.Domain


def values(source):
    """Reads a list of expressions. An array becomes a list, and a set a Domain."""
    stack = [[]]
    for token in re.findall(r"[][{}]|-?\d+\.\.-?\d+|-?\w+", source):
        if token in "[{":
            stack.append([])
            continue
        if token in "]}":
            value = stack.pop() if token == "]" else Domain.FromValues(stack.pop())
        elif ".." in token:
            value = Domain(*map(int, token.split("..")))
        else:
            value = names[token] if token in names else int(token)
        stack[-1].append(value)
    return stack[0]


def var(x):
    return model.NewConstant(x) if isinstance(x, int) else x


def negated(literals):
    return [var(x).Not() for x in literals]


def within(total, domain, truth=None, both_ways=False):
    stated = model.AddLinearExpressionInDomain(total + var(0), domain)
    if truth is not None:
        stated.OnlyEnforceIf(var(truth))
    if both_ways:
        model.AddLinearExpressionInDomain(total + var(0), domain.Complement()).OnlyEnforceIf(negated([truth]))


def clause(literals, truth=1):
    model.AddBoolOr(literals + negated([truth]))
    if not isinstance(truth, int) or truth == 0:
        model.AddBoolAnd(negated(literals)).OnlyEnforceIf(negated([truth]))


def equals(x, value):
    truth = model.NewBoolVar("")
    within(x, Domain(value, value), truth, True)
    return truth


def shifted(x, first):
    if first == 0:
        return var(x)
    moved = model.NewIntVar(-WIDE, WIDE, "")
    model.Add(moved == x - first)
    return moved


def intervals(present, starts, lengths):
    def interval(there, start, length):
        end = start + length if isinstance(length, int) else model.NewIntVar(-WIDE, WIDE, "")
        return model.NewOptionalIntervalVar(start, length, end, var(there), "")
    return list(map(interval, present, starts, lengths))


def lex(xs, ys, strict):
    level = var(1)  # true while the arrays are equal so far
    for x, y in zip(xs, ys):
        following = model.NewBoolVar("")
        model.Add(var(x) <= y).OnlyEnforceIf(level)
        model.Add(var(x) < y).OnlyEnforceIf([level, following.Not()])
        level = following
    if strict:
        model.AddBoolOr([level.Not()])


def circuit(successors, first, loops):
    nodes = range(len(successors))
    model.AddCircuit([(i, j, equals(successors[i], j + first)) for i in nodes for j in nodes if loops or i != j])


def regular(xs, first, symbols, following, start, accepting):
    ends = accepting.FlattenedIntervals()
    final = [state for low, high in zip(ends[::2], ends[1::2]) for state in range(low, high + 1)]
    model.AddAutomaton(list(map(var, xs)), start, final, [(k // symbols + 1, k % symbols + first, to) for k, to in enumerate(following) if to])


def packing(bins, sizes, loads, first):
    model.Add(sum(loads) == sum(sizes))
    for k, load in enumerate(loads):
        model.Add(sum(size * equals(x, k + first) for x, size in zip(bins, sizes)) == load)


def element(index, first, array, result):
    model.AddElement(shifted(index, first), list(map(var, array)), var(result))


RELATIONS = {"eq": Domain(0, 0), "ne": Domain(0, 0).Complement(), "le": Domain(cp_model.INT_MIN, 0), "lt": Domain(cp_model.INT_MIN, -1)}
OTHERS = {
    "bool2int": lambda a, b: model.Add(var(a) == b),
    "bool_xor": lambda a, b, r=1: model.AddBoolXOr([var(a), var(b)] + negated([r])),
    "bool_not": lambda a, b: model.Add(var(a) + b == 1),
    "bool_clause": lambda xs, ys: clause(xs + negated(ys)),
    "bool_clause_reif": lambda xs, ys, r: clause(xs + negated(ys), r),
    "array_bool_or": clause,
    "array_bool_and": lambda xs, r: clause(negated(xs), 1 - r if isinstance(r, int) else r.Not()),
    "set_in": within,
    "set_in_reif": lambda x, domain, r: within(x, domain, r, True),
    "int_times": lambda x, y, z: model.AddMultiplicationEquality(z, [x, y]),
    "int_div": lambda x, y, z: model.AddDivisionEquality(z, x, y),
    "int_mod": lambda x, y, z: model.AddModuloEquality(z, x, y),
    "int_abs": lambda x, z: model.AddAbsEquality(z, x),
    "int_max": lambda x, y, z: model.AddMaxEquality(z, [x, y]),
    "int_min": lambda x, y, z: model.AddMinEquality(z, [x, y]),
    "array_int_maximum": model.AddMaxEquality,
    "array_int_minimum": model.AddMinEquality,
    "xsolve_element": element,
    "xsolve_all_different": model.AddAllDifferent,
    "xsolve_table": lambda xs, flat: model.AddAllowedAssignments(list(map(var, xs)), list(zip(*[iter(flat)] * len(xs)))),
    "xsolve_regular": regular,
    "xsolve_inverse": lambda f, first_f, g, first_g: model.AddInverse([shifted(x, first_g) for x in f], [shifted(x, first_f) for x in g]),
    "xsolve_lex_less": lambda xs, ys: lex(xs, ys, True),
    "xsolve_lex_lesseq": lambda xs, ys: lex(xs, ys, False),
    "xsolve_circuit": lambda xs, first: circuit(xs, first, False),
    "xsolve_subcircuit": lambda xs, first: circuit(xs, first, True),
    "xsolve_bin_packing": packing,
    "xsolve_no_overlap": lambda *tasks: model.AddNoOverlap(intervals(*tasks)),
    "xsolve_no_overlap_2d": lambda there, x, w, y, h: model.AddNoOverlap2D(intervals(there, x, w), intervals(there, y, h)),
    "xsolve_cumulative": lambda there, x, length, demands, most: model.AddCumulative(intervals(there, x, length), demands, most),
}


def constrain(name, args):
    comparison = re.fullmatch(r"(?:int|bool)_(lin_)?(eq|ne|le|lt)(_reif|_imp)?", name)
    if not comparison:
        OTHERS[name](*args)
        return
    linear, relation, suffix = comparison.groups()
    total = sum(k * x for k, x in zip(args[0], args[1])) - args[2] if linear else args[0] - args[1]
    within(total, RELATIONS[relation], args[-1] if suffix else None, suffix == "_reif")


def read(line):
    if call := re.match(r"constraint (\w+)\(([^)]*)\)", line):
        constrain(call[1], values(call[2]))
    elif goal := re.match(r"solve.* (minimize|maximize) (\w+);", line):
        (model.Minimize if goal[1] == "minimize" else model.Maximize)(values(goal[2])[0])
    elif assigned := re.match(r"(?:var|array)[^:]*: (\w+).* = (.*);", line):
        names[assigned[1]] = values(assigned[2])[0]
    elif declared := re.match(r"var ([^:]*): (\w+)", line):
        domain = {"bool": "0..1", "int": f"-{WIDE}..{WIDE}"}.get(declared[1], declared[1])
        names[declared[2]] = model.NewIntVarFromDomain(values(domain)[0], "")


def main():
    with open(sys.argv[-1], encoding="utf-8") as lines:
        for line in lines:
            read(line)
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.max_time_in_seconds = int(sys.argv[-2]) / 1000
    status = solver.Solve(model)
    if status == cp_model.MODEL_INVALID:
        sys.exit(model.Validate())
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        print("----------")
        print(f"%%%mzn-stat: objective={round(solver.ObjectiveValue())}")
    print({cp_model.OPTIMAL: "==========", cp_model.INFEASIBLE: "=====UNSATISFIABLE====="}.get(status, ""))
    print(f"%%%mzn-stat: microseconds={round(solver.WallTime() * 1e6)}")


main()
