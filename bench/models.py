"""The problems of models_problems.go for CP-SAT, on one worker.

usage: python models.py PROBLEM DATA.json LINEARIZATION_LEVEL SECONDS

Prints one JSON object, or null if it runs out of time. Its times leave out
starting Python and stating the model.
"""
import itertools
import json
import sys
import time

from ortools.sat.python import cp_model


def roster(m, data, rule=lambda name: []):
    nurses, days, shifts = range(data["N"][0]), range(data["D"][0]), range(4)
    x = [[[m.NewBoolVar("") for _ in shifts] for _ in days] for _ in nurses]
    cost = []
    for n in nurses:
        off = [day[0] for day in x[n]]
        for d in days:
            at = n * len(days) + d
            m.AddExactlyOne(x[n][d])
            cost += [data["cost"][4 * at + s] * x[n][d][s] for s in shifts]
            if data["leave"][at]:
                m.AddBoolOr([off[d]]).OnlyEnforceIf(rule(f"leave of nurse {n + 1} on day {d + 1}"))
            if d + 1 in days:
                for today, tomorrow in (2, 1), (3, 1), (3, 2):
                    m.AddBoolOr([x[n][d][today].Not(), x[n][d + 1][tomorrow].Not()]).OnlyEnforceIf(rule("shifts rotate forward"))
            if d + 5 in days:
                m.AddBoolOr(off[d:d + 6]).OnlyEnforceIf(rule("at most five days running"))
            if d % 7 == 5:
                split = m.NewBoolVar("")
                m.AddBoolOr([off[d], off[d + 1].Not(), split])
                m.AddBoolOr([off[d].Not(), off[d + 1], split])
                cost.append(3 * split)
            if d + 2 in days:
                single = m.NewBoolVar("")
                m.AddBoolOr([off[d].Not(), off[d + 1], off[d + 2].Not(), single])
                cost.append(2 * single)
        workload = rule(f"workload of nurse {n + 1}")
        m.AddLinearConstraint(len(days) - sum(off), 14, 17).OnlyEnforceIf(workload)
        m.Add(sum(day[3] for day in x[n]) <= 5).OnlyEnforceIf(workload)
    for d in days:
        for s in shifts[1:]:
            staff, where = [x[n][d][s] for n in nurses], f"cover of shift {s} on day {d + 1}"
            m.Add(sum(staff) == data["need"][4 * d + s]).OnlyEnforceIf(rule(where))
            m.AddBoolOr(staff[:7]).OnlyEnforceIf(rule("senior " + where))
    return sum(cost)


def why(m, data):
    guards = {}

    def rule(name):
        if name not in guards:
            guards[name] = m.NewBoolVar(name)
            m.AddAssumption(guards[name])
        return [guards[name]]

    roster(m, data, rule)


def bins(m, data):
    sizes, most = data["w"], 26
    x = [[m.NewBoolVar("") for _ in range(min(item + 1, most))] for item in range(len(sizes))]
    used = [m.NewBoolVar("") for _ in range(most)]
    for places in x:
        m.AddExactlyOne(places)
    loads = [m.NewIntVar(0, 150, "") for _ in range(most)]
    for b in range(most):
        m.Add(sum(size * places[b] for size, places in zip(sizes, x) if b < len(places)) == loads[b])
        m.Add(loads[b] <= 150 * used[b])
        if b > 0:
            m.AddImplication(used[b], used[b - 1])
    m.Add(sum(loads) == sum(sizes))
    return sum(used)


def knapsack(m, data):
    take = [m.NewBoolVar("") for _ in data["weight"]]
    m.Add(cp_model.LinearExpr.WeightedSum(take, data["weight"]) <= 1500)
    return -cp_model.LinearExpr.WeightedSum(take, data["value"])


def no_overlap(m, tasks):
    """A literal for each pair makes CP-SAT 9.6 several times faster than its own AddNoOverlap."""
    for (a, a_length), (b, b_length) in itertools.combinations(tasks, 2):
        first = m.NewBoolVar("")
        m.Add(a + a_length <= b).OnlyEnforceIf(first)
        m.Add(b + b_length <= a).OnlyEnforceIf(first.Not())


def seconds(m, data):
    week, tasks, lateness = 7 * 24 * 60 * 60, [], []
    for length, release, due in zip(data["length"], data["release"], data["due"]):
        start, late = m.NewIntVar(release, week, ""), m.NewIntVar(0, week + length, "")
        tasks.append((start, length))
        m.AddMaxEquality(late, [0, start + length - due])
        lateness.append(late)
    no_overlap(m, tasks)
    return sum(lateness)


def ft10(m, data):
    machines, lengths = data["n_machines"][0], data["job_task_duration"]
    starts = [m.NewIntVar(0, sum(lengths), "") for _ in lengths]
    queues = [[] for _ in range(machines)]
    for i, machine in enumerate(data["job_task_machine"]):
        queues[machine].append((starts[i], lengths[i]))
        if i % machines > 0:
            m.Add(starts[i] >= starts[i - 1] + lengths[i - 1])
    for queue in queues:
        no_overlap(m, queue)
    makespan = m.NewIntVar(0, sum(lengths), "")
    m.AddMaxEquality(makespan, [starts[i] + lengths[i] for i in range(machines - 1, len(lengths), machines)])
    return makespan


def golomb(m, data):
    n = data["m"][0]
    marks, distances = [0] + [m.NewIntVar(1, n * n, "") for _ in range(n - 1)], []
    for i, mark in enumerate(marks):
        for earlier in marks[:i]:
            distances.append(m.NewIntVar(1, n * n, ""))
            m.Add(distances[-1] == mark - earlier)
    m.AddAllDifferent(distances)
    m.Add(marks[1] < marks[-1] - marks[-2])
    return marks[-1]


class FirstSolution(cp_model.CpSolverSolutionCallback):
    seconds = 0

    def on_solution_callback(self):
        self.seconds = self.seconds or self.WallTime()


def main(problem, path, level, limit):
    m, solver, first = cp_model.CpModel(), cp_model.CpSolver(), FirstSolution()
    with open(path) as file:
        cost = {f.__name__: f for f in (roster, why, bins, knapsack, seconds, ft10, golomb)}[problem](m, json.load(file))
    if cost is not None:
        m.Minimize(cost)
    solver.parameters.num_search_workers = 1
    solver.parameters.linearization_level = int(level)
    solver.parameters.max_time_in_seconds = float(limit)
    start = time.process_time()
    status = solver.Solve(m, first)
    result = {"CPUSeconds": time.process_time() - start, "Seconds": solver.WallTime(), "FirstSeconds": first.seconds}
    if status == cp_model.OPTIMAL:
        result["Cost"] = round(solver.ObjectiveValue())
    elif status == cp_model.INFEASIBLE:
        result["Rules"] = [m.Proto().variables[i].name for i in solver.SufficientAssumptionsForInfeasibility()]
    else:
        result = None
    print(json.dumps(result))


main(*sys.argv[1:])
