% A task of length 0 may lie anywhere, as an absent one may.
predicate fzn_disjunctive_opt(array[int] of var opt int: start, array[int] of var int: duration) =
  xsolve_no_overlap([occurs(start[i]) /\ duration[i] > 0 | i in index_set(start)], [deopt(s) | s in start], duration);
