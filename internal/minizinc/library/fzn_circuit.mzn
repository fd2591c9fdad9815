% In MiniZinc no node of a circuit is its own successor, not even a lone one.
predicate fzn_circuit(array[int] of var int: xs) =
  forall(i in index_set(xs))(xs[i] in index_set(xs) /\ xs[i] != i) /\ xsolve_circuit(xs, xsolve_first(index_set(xs)));
