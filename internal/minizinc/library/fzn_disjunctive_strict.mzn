predicate fzn_disjunctive_strict(array[int] of var int: start, array[int] of var int: duration) =
  forall(d in duration)(d >= 0) /\ xsolve_no_overlap([true | s in start], start, duration);
