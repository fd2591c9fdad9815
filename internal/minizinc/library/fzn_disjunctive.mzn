% A task of length 0 may lie anywhere, as an absent one may.
predicate fzn_disjunctive(array[int] of var int: start, array[int] of var int: duration) =
  forall(d in duration)(d >= 0) /\ xsolve_no_overlap([d > 0 | d in duration], start, duration);
