predicate fzn_regular_set(array[int] of var int: xs, int: Q, set of int: S, array[int, int] of int: d, int: q0, set of int: F) =
  forall(x in xs)(x in S) /\ xsolve_regular(xs, min(S), card(S), array1d(d), q0, F);
