predicate fzn_diffn(array[int] of var int: x, array[int] of var int: y, array[int] of var int: dx, array[int] of var int: dy) =
  xsolve_boxes([true | v in x], array1d(x), array1d(dx), array1d(y), array1d(dy));
