predicate fzn_regular(array[int] of var int: xs, int: Q, int: S, array[int, int] of int: d, int: q0, set of int: F) =
  forall(x in xs)(x in 1..S) /\ xsolve_regular(xs, 1, S, array1d(d), q0, F);
