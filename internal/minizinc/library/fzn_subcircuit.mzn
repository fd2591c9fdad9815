predicate fzn_subcircuit(array[int] of var int: xs) =
  forall(x in xs)(x in index_set(xs)) /\ xsolve_subcircuit(xs, xsolve_first(index_set(xs)));
