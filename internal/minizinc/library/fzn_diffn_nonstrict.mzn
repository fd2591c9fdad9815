% A box without area may lie anywhere, as an absent one may.
predicate fzn_diffn_nonstrict(array[int] of var int: x, array[int] of var int: y, array[int] of var int: dx, array[int] of var int: dy) =
  xsolve_boxes([dx[i] != 0 /\ dy[i] != 0 | i in index_set(x)], array1d(x), array1d(dx), array1d(y), array1d(dy));
