predicate fzn_disjunctive_strict_opt(array[int] of var opt int: start, array[int] of var int: duration) =
  forall(d in duration)(d >= 0) /\ xsolve_no_overlap([occurs(s) | s in start], [deopt(s) | s in start], duration);
